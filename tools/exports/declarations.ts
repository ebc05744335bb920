/** The library's source as syntax trees, in which a name can be followed to its declaration. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parseSync } from "rolldown/utils";

/** A node of an ESTree, with the members that are used here. Which it has depends on its `type`. */
export interface Node {
  readonly type: string;
  readonly start: number;
  readonly name: string;
  readonly value: unknown;
  readonly regex?: { pattern: string };
  readonly computed?: boolean;
  readonly id: Node;
  readonly key: Node;
  readonly init?: Node;
  readonly body: Node;
  readonly callee: Node;
  readonly object: Node;
  readonly property: Node;
  readonly argument: Node;
  readonly left: Node;
  readonly right: Node;
  readonly source?: Node;
  readonly declaration?: Node;
  readonly imported?: Node;
  readonly exported?: Node;
  readonly local: Node;
  readonly params: Node[];
  readonly arguments: Node[];
  readonly elements: (Node | null)[];
  readonly declarations?: Node[];
  readonly specifiers?: Node[];
}

/** A node, and the file that it stands in. */
export interface Placed {
  readonly node: Node;
  readonly file: string;
  /** What the parameters and constants of the functions around it stand for. */
  readonly bound?: ReadonlyMap<string, Placed>;
}

export function childrenOf(node: Node): Node[] {
  return Object.entries(node).flatMap(([key, value]) =>
    /^type[AP]|^returnType$/.test(key) ? [] : [value].flat().filter((item) => item?.type),
  );
}

const flattened: Map<Node, Node[]> = new Map();

/** A node and all that is in it, apart from types. */
export function nodesIn(node: Node): Node[] {
  const nodes = flattened.get(node) ?? [node, ...childrenOf(node).flatMap(nodesIn)];
  flattened.set(node, nodes);
  return nodes;
}

export function isFunction({ type }: Node): boolean {
  return /^(?:Arrow)?Function(?:Declaration|Expression)$/.test(type);
}

/** How many names are followed, one to the next, in search of a list. */
const MOST_STEPS: number = 12;

const modules: Map<string, Node[]> = new Map();

function statementsOf(file: string): Node[] {
  const statements =
    modules.get(file) ?? (parseSync(file, readFileSync(file, "utf8")).program.body as unknown as Node[]);
  modules.set(file, statements);
  return statements;
}

/** The function, or the value of the constant, that a name stands for at the top of a file. */
export function declarationOf(name: string, file: string): Placed | undefined {
  // The catalogue is written from what is found here, so it is absent from a fresh clone.
  if (file.endsWith(".generated.ts")) return undefined;
  for (const statement of statementsOf(file)) {
    const {
      source,
      specifiers = [],
      declaration = statement,
      type,
    } = { ...statement, declaration: statement.declaration ?? undefined };
    if (declaration.type === "FunctionDeclaration" && declaration.id.name === name)
      return { node: declaration, file };
    const init = declaration.declarations?.find(({ id }) => id.name === name)?.init;
    if (init) return { node: init, file };
    const path = String(source?.value).startsWith(".") ? join(file, "..", String(source?.value)) : "";
    const specifier = specifiers.find(({ exported, local }) => (exported ?? local).name === name);
    const found =
      path &&
      (specifier || type === "ExportAllDeclaration") &&
      declarationOf((specifier?.imported ?? specifier?.local)?.name ?? name, path);
    if (found) return found;
  }
  return undefined;
}

/** The words in a node and in the constants that it names: text, keys, and with a `*` the pieces of patterns. */
export function wordsIn({ node, file }: Placed, seen: Set<Node> = new Set()): string[] {
  if (seen.has(node)) return [];
  seen.add(node);
  return nodesIn(node).flatMap((part) => {
    if (part.regex) return part.regex.pattern.match(/[A-Za-z]\w+/g)?.map((word) => `${word}*`) ?? [];
    if (part.type === "Literal")
      return typeof part.value === "string" && /^[\w-]+$/.test(part.value) ? part.value : [];
    if (part.type === "Property") return part.key.name ?? [];
    const named =
      part.type === "Identifier" && /^[A-Z_]{2,}$/.test(part.name) && declarationOf(part.name, file);
    return named ? wordsIn(named, seen) : [];
  });
}

/** What an identifier stands for. */
export function meaningOf({ node, file, bound }: Placed): Placed | undefined {
  return node.type === "Identifier" ? (bound?.get(node.name) ?? declarationOf(node.name, file)) : undefined;
}

/** A function as it is called with `args`, so that its parameters and constants can be looked up. */
export function calledWith(f: Placed, args: readonly Placed[]): Placed {
  const bound = new Map(f.bound);
  const called = { ...f, bound };
  f.node.params.forEach((parameter, i) => {
    const hasDefault = parameter.type === "AssignmentPattern";
    bound.set(
      (hasDefault ? parameter.left : parameter).name,
      args[i] ?? { ...f, node: hasDefault ? parameter.right : f.node.body },
    );
  });
  for (const { type, id, init } of nodesIn(f.node.body))
    if (type === "VariableDeclarator" && init && !nodesIn(init).some(({ name }) => name === id.name))
      bound.set(id.name, { ...called, node: init });
  return called;
}

/** The words that a list may have, if it is made of literals, constants and their keys. */
export function listIn(list: Placed, depth: number = 0): string[] | undefined {
  const { node } = list;
  if (node.type === "Literal") return typeof node.value === "string" ? [node.value] : undefined;
  if (node.type === "Property") return node.computed ? undefined : [node.key.name ?? String(node.key.value)];
  const named = meaningOf(list);
  if (named) return depth < MOST_STEPS ? listIn(named, depth + 1) : undefined;
  const method = node.type === "CallExpression" ? node.callee.property?.name : undefined;
  const isWhole =
    /^(?:(?:Array|Object|Conditional|Parenthesized|TSAs|TSSatisfies)Expression|SpreadElement)$/.test(
      node.type,
    );
  const parts =
    method === "keys"
      ? node.arguments
      : method === "slice" || method === "filter"
        ? [node.callee.object]
        : isWhole
          ? childrenOf(node).slice(Number(node.type === "ConditionalExpression"))
          : undefined;
  const lists = parts?.map((part) => listIn({ ...list, node: part }, depth));
  return lists?.every((words) => words !== undefined) ? lists.flat() : undefined;
}
