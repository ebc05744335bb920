/** Follows the arguments of a function through its source, to the places that read them as words or as any text. */
import { join } from "node:path";
import {
  calledWith,
  childrenOf,
  isFunction,
  listIn,
  meaningOf,
  type Node,
  nodesIn,
  type Placed,
  wordsIn,
} from "./declarations.ts";
import { bind, type Held, heldBy, part, type Scope, someOf } from "./held.ts";

const READS_TEXT: RegExp = /^(?:toTexts?|toChars|toFunction|toFieldName|str2func)$/;
/** The ways in which one function is followed, after which its arguments are given up. */
const MOST_VISITS: number = 40;

/** The functions that a call of something runs, each with the number of its parameters that are no arguments. */
export function bodiesOf(callee: Placed, skipped: number = 0): [Placed, number][] {
  const { node } = callee;
  const at = (inner: Node): Placed => ({ ...callee, node: inner });
  if (isFunction(node)) return [[callee, skipped]];
  const named = meaningOf(callee);
  if (named) return bodiesOf(named, skipped);
  if (/^TS/.test(node.type)) return childrenOf(node).flatMap((inner) => bodiesOf(at(inner), skipped));
  if (node.type !== "CallExpression") return [];
  if (/^(?:multiple|withOutputs)$/.test(node.callee.name))
    return node.arguments.flatMap((argument, i) =>
      bodiesOf(at(argument), Number(i === node.arguments.length - 1)),
    );
  // A factory returns the function.
  const factory = meaningOf(at(node.callee));
  if (!factory || !isFunction(factory.node)) return [];
  const called = calledWith(factory, node.arguments.map(at));
  const returned = childrenOf(factory.node.body).filter(
    ({ type, argument }) => type === "ReturnStatement" && argument,
  );
  return returned.flatMap(({ argument }) => bodiesOf({ ...called, node: argument }, skipped));
}

/** The calls of `toText` whose results are only compared, or are folded to one case as a keyword is. */
function keywordsIn(nodes: readonly Node[]): Set<Node> {
  return new Set(
    nodes.flatMap((node) => {
      if (node.type === "BinaryExpression") return [node.left, node.right];
      if (node.callee?.property?.name === "test") return node.arguments;
      return /^(?:to(?:Low|Upp)erCase|replace)$/.test(node.property?.name) ? [node.object] : [];
    }),
  );
}

export class Findings {
  /** The arguments that `toChoice` reads. */
  readonly chosen: Held[] = [];
  /** Those that may be any text. */
  readonly free: Held[] = [];
  readonly pairs: { held: Held; names?: string[] }[] = [];
  /** The words in the code that the arguments reach. */
  readonly words: Set<string> = new Set();
  /** Every call of `toChoice` that was met, with the function that it stands in. */
  readonly choices: { call: Placed; within: Node }[] = [];
  readonly #visits: Map<Node, Set<string>> = new Map();

  /** Follows a function that is given `args`, and then the `rest`. `site` tells one call of it from another. */
  follow(f: Placed, args: readonly (Held | undefined)[], rest?: Held, site: number = 0): void {
    const { node } = f;
    const [key, visits] = [JSON.stringify([args, rest, site]), this.#visits.get(node) ?? new Set<string>()];
    if (visits.size > MOST_VISITS) this.#giveUp([...args, rest]);
    if (visits.has(key) || visits.size > MOST_VISITS) return;
    this.#visits.set(node, visits.add(key));

    const scope: Scope = new Map();
    node.params.forEach((parameter, i) => {
      const kind = parameter.type === "RestElement" ? "list" : "one";
      const given = kind === "one" ? args[i] : someOf([...args.slice(i), rest]);
      bind(scope, parameter, i < args.length ? given : rest && part(rest, i - args.length, kind));
    });
    const nodes = nodesIn(node.body);
    for (const { callee } of nodes) {
      const isShifted = /^(?:shift|splice|unshift)$/.test(callee?.property?.name);
      if (isShifted) bind(scope, callee.object, someOf([heldBy(scope, callee.object)]));
    }
    for (const word of wordsIn(f)) this.words.add(word);
    const keywords = keywordsIn(nodes);
    for (const inner of nodes) {
      if (inner.type === "VariableDeclarator" && inner.init) bind(scope, inner.id, heldBy(scope, inner.init));
      else if (/^(?:AssignmentExpression|ForOfStatement)$/.test(inner.type))
        bind(scope, inner.left, someOf([heldBy(scope, inner.right)]));
      else if (
        /^(?:Call|New)Expression$/.test(inner.type) &&
        !(inner.callee.name === "toText" && keywords.has(inner))
      )
        this.#call(scope, { ...f, node: inner }, node);
    }
  }

  #giveUp(held: readonly (Held | undefined)[]): void {
    this.free.push(...held.filter((item) => item !== undefined));
  }

  #call(scope: Scope, call: Placed, within: Node): void {
    const { type, callee, arguments: given, start } = call.node;
    const at = (node: Node): Placed => ({ ...call, node });
    const held = given.map((argument) => heldBy(scope, argument));
    const list = callee.type === "MemberExpression" ? someOf([heldBy(scope, callee.object)]) : undefined;
    const isOutputs = callee.property?.name === "outputs";
    if (callee.name === "toChoice") {
      this.choices.push({ call, within });
      const words = listIn(at(given[2]));
      for (const word of words ?? []) this.words.add(word);
      if (held[0]) (words ? this.chosen : this.free).push(held[0]);
    } else if (callee.name === "parseOptions") {
      if (held[1]) this.pairs.push({ held: held[1], names: listIn(at(given[2])) });
    } else if (list) {
      for (const argument of given) {
        if (isFunction(argument)) bind(scope, argument.params[0], list);
        else for (const [body] of bodiesOf(at(argument))) this.follow(calledWith(body, []), [list]);
      }
    } else if (
      READS_TEXT.test(callee.name) ||
      (type === "NewExpression" && !/^(?:Matrix|Set|Map|(?:\w+\d+)?Array)$/.test(callee.name))
    ) {
      this.#giveUp(held);
    } else if (
      held.some(Boolean) ||
      given.flatMap(nodesIn).some(({ name }) => /^(?:options|given|settings|[A-Z][a-z]\w*)$/.test(name))
    ) {
      const [args, nodes] = [held.slice(Number(isOutputs)), given.slice(Number(isOutputs))];
      const spread = nodes.findIndex((node) => node.type === "SpreadElement");
      const rest =
        spread < 0 ? undefined : spread === nodes.length - 1 ? args[spread] : someOf(args.slice(spread));
      for (const [body, skipped] of bodiesOf(at(isOutputs ? callee.object : callee))) {
        if (body.file.includes(join("compat", "language")) || !body.file.includes("compat")) continue;
        const known = [...Array<undefined>(skipped), ...args.slice(0, spread < 0 ? undefined : spread)];
        const called = calledWith(body, skipped > 0 ? [] : nodes.map(at));
        // A function inside this one sees its variables too, and is read along with it.
        if (nodesIn(within).includes(body.node))
          for (const parameter of body.node.params) bind(scope, parameter, someOf(args));
        this.follow(called, known, rest, start);
      }
    }
  }
}
