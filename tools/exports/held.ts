/** Which of a function's arguments its variables and expressions may hold. */
import { childrenOf, isFunction, type Node } from "./declarations.ts";

/** The arguments that a variable may hold: the one at `from`, all from there on in their order, or some of those. */
export interface Held {
  readonly from: number;
  readonly kind: "one" | "list" | "some";
}

export type Scope = Map<string, Held>;

const PICKS: RegExp =
  /^(?:at|filter|find|findLast|flat|map|pop|shift|slice|splice|toReversed|toLowerCase|toUpperCase|replace|trim)$/;

export function part({ from, kind }: Held, offset: number, wanted: Held["kind"]): Held {
  return kind === "list" ? { from: from + offset, kind: wanted } : { from, kind: "some" };
}

export function someOf(all: readonly (Held | undefined)[]): Held | undefined {
  const found = all.filter((held) => held !== undefined);
  return found.length > 0 ? { from: Math.min(...found.map(({ from }) => from)), kind: "some" } : undefined;
}

/** The arguments that an expression may give as they are. */
export function heldBy(scope: Scope, node: Node): Held | undefined {
  if (node.type === "Identifier") return scope.get(node.name);
  if (node.type === "MemberExpression") {
    const list = node.property.name === "length" ? undefined : heldBy(scope, node.object);
    return list && typeof node.property.value === "number"
      ? part(list, node.property.value, "one")
      : someOf([list]);
  }
  if (node.type === "CallExpression") {
    // A function may give its arguments back, as one that splits the options off does. A conversion does not.
    const isConversion = /^(?!toText$)(?:to|is|as)[A-Z]|^parseOptions$|Of$/.test(node.callee.name ?? "");
    const isPick = PICKS.test(node.callee.property?.name);
    return isConversion
      ? undefined
      : someOf((isPick ? [node.callee.object] : node.arguments).map((item) => heldBy(scope, item)));
  }
  if (isFunction(node) || /^(?:Binary|Unary)Expression$|^TemplateLiteral$/.test(node.type)) return undefined;
  const parts = childrenOf(node).slice(Number(node.type === "ConditionalExpression"));
  const [only, ...others] = parts.flatMap((item) => heldBy(scope, item) ?? []);
  return others.length === 0 && !/^(?:Array|Object)Expression$/.test(node.type)
    ? only
    : someOf([only, ...others]);
}

export function bind(scope: Scope, pattern: Node | undefined | null, held: Held | undefined): void {
  if (!pattern || !held) return;
  if (pattern.type === "Identifier")
    scope.set(
      pattern.name,
      scope.has(pattern.name) ? (someOf([held, scope.get(pattern.name)]) ?? held) : held,
    );
  else if (pattern.type === "ArrayPattern")
    pattern.elements.forEach(
      (item, i) => void bind(scope, item, part(held, i, item?.type === "RestElement" ? "list" : "one")),
    );
  else if (pattern.type === "AssignmentPattern") bind(scope, pattern.left, held);
  else
    for (const inner of childrenOf(pattern))
      bind(scope, inner, pattern.type === "RestElement" ? held : someOf([held]));
}
