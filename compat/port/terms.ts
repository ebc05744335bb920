/** Making and walking the parts of a `Program`. */
import { BOOLEAN, COLON, NOTHING, NUMBER, STRING, type Type, UNDEFINED, WHOLE } from "./library/types.ts";
import type { Action, Reference, Routine, Term, Variable } from "./program.ts";

export function newVariable(name: string, storage: Variable["storage"], type: Type = NOTHING): Variable {
  return { name, storage, bit: 0n, hidden: false, identifier: name, type };
}

/** A new variable that the analyses of `routine` follow. */
export function addVariable(
  routine: Routine,
  name: string,
  storage: Variable["storage"],
  hidden: boolean,
): Variable {
  const variable = { ...newVariable(name, storage), bit: 1n << BigInt(routine.variables.length), hidden };
  routine.variables.push(variable);
  return variable;
}

export function refer(variable: Variable, unset?: Reference["unset"]): Reference {
  return { kind: "variable", variable, unset };
}

export function library(name: string, ...args: Term[]): Term {
  return { kind: "library", name, args };
}

export function numberTerm(value: number, code: string = String(value)): Term {
  return { kind: "literal", code, type: Number.isSafeInteger(value) ? WHOLE : NUMBER, value };
}

/** Text as a string literal. Editors take U+2028 and U+2029 for line ends, so they are escaped too. */
export function quoted(text: string): string {
  return JSON.stringify(text).replace(/[\u2028\u2029]/g, (char) => `\\u${char.charCodeAt(0).toString(16)}`);
}

export function textTerm(text: string): Term {
  return { kind: "literal", code: quoted(text), type: text === ":" ? COLON : STRING };
}

export function booleanTerm(value: boolean): Term {
  return { kind: "literal", code: String(value), type: BOOLEAN, value: Number(value) };
}

export function undefinedTerm(): Term {
  return { kind: "literal", code: "undefined", type: UNDEFINED };
}

export function emptyTerm(): Term {
  return library("zeros", numberTerm(0), numberTerm(0));
}

export function listTerm(args: Term[]): Term {
  return { kind: "list", args };
}

/** The value of a literal number. */
export function constantOf(term: Term | undefined): number | undefined {
  return term?.kind === "literal" ? term.value : undefined;
}

export function isCallOf<Name extends string>(
  term: Term,
  ...names: Name[]
): term is Term & { kind: "library"; name: Name } {
  return term.kind === "library" && names.some((name) => name === term.name);
}

export function eachTerm(term: Term, visit: (term: Term) => void): void {
  visit(term);
  if ("count" in term && term.count) eachTerm(term.count, visit);
  if ("args" in term) for (const argument of term.args) eachTerm(argument, visit);
}

/** The terms that an action evaluates itself, apart from those in its blocks. */
export function termsOf(action: Action): Term[] {
  if (action.kind === "if") return action.branches.flatMap((branch) => branch.test ?? []);
  if (action.kind === "return") return action.values;
  return "value" in action ? [action.value] : [];
}

export function targetsOf(action: Action): Reference[] {
  if (action.kind === "load") return action.others ? [...action.targets, action.others] : action.targets;
  if (action.kind === "unpack") return action.targets.filter((target) => target !== undefined);
  return "target" in action ? [action.target] : [];
}

export function bodiesOf(action: Action): Action[][] {
  if (action.kind === "if") return action.branches.map((branch) => branch.body);
  if (action.kind === "try") return [action.body, action.handler];
  return "body" in action ? [action.body] : [];
}

export function eachAction(block: readonly Action[], visit: (action: Action) => void): void {
  for (const action of block) {
    visit(action);
    for (const body of bodiesOf(action)) eachAction(body, visit);
  }
}

/** Replaces each action of a block, and of the blocks inside it, by those that `replace` gives. */
export function rewrite(block: Action[], replace: (action: Action) => Action[]): void {
  for (const action of block.splice(0)) {
    for (const body of bodiesOf(action)) rewrite(body, replace);
    block.push(...replace(action));
  }
}

/** Adds actions at the start of a block, below the comments that open it. */
export function insertAtTop(block: Action[], actions: readonly Action[]): void {
  const first = block.findIndex(({ kind }) => kind !== "comment");
  block.splice(first < 0 ? block.length : first, 0, ...actions);
}
