/** Making and walking the parts of a `Program`. */
import { isValidName } from "../language/values/struct.ts";
import type { Action, Literal, Reference, Routine, Term, Variable } from "./program.ts";
import { shapeOfSize } from "./types/shapes.ts";
import { BOOLEAN, numberType, STRING, type Type, typeOf, UNDEFINED } from "./types/type.ts";

export function newVariable(name: string, storage: Variable["storage"], given?: Type): Variable {
  return { name, storage, bit: 0n, hidden: false, identifier: name, given };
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

export function numberTerm(value: number, code: string = String(value)): Literal {
  return { kind: "literal", code, type: numberType(value), value };
}

/** Text as a string literal. Editors take U+2028 and U+2029 for line ends, so they are escaped too. */
export function quoted(text: string): string {
  return JSON.stringify(text).replace(/[\u2028\u2029]/g, (char) => `\\u${char.charCodeAt(0).toString(16)}`);
}

export function textTerm(text: string): Term {
  const shapes = shapeOfSize([Math.min(text.length, 1), text.length]);
  const type = typeOf(text === ":" ? ["colon"] : STRING.forms, { constant: text, shapes });
  return { kind: "literal", code: quoted(text), type };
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

/** The value of literal text. */
export function textOf(term: Term | undefined): string | undefined {
  return term?.kind === "literal" && typeof term.type.constant === "string" ? term.type.constant : undefined;
}

/** The name of a field that is written out, if JavaScript can read it with a dot and finds nothing inherited. */
export function propertyName(term: Term | undefined): string | undefined {
  const name = textOf(term);
  return name !== undefined && isValidName(name) && !(name in Object.prototype) ? name : undefined;
}

/** The variable whose storage a term's value may be, or be a part of. */
export function lenderOf(term: Term): Variable | undefined {
  if (term.kind === "variable") return term.variable;
  if (term.kind !== "fallback" && !isCallOf(term, "content", "field")) return undefined;
  const [holder] = term.args;
  // `s(k).name` does not copy the element.
  return lenderOf(holder.kind === "apply" && isCallOf(term, "field") ? holder.args[0] : holder);
}

export function isCallOf<Name extends string>(
  term: Term,
  ...names: Name[]
): term is Term & { kind: "library"; name: Name } {
  return term.kind === "library" && names.some((name) => name === term.name);
}

/** Whether two terms are written alike, of literals, local variables, their parts and operators, and so have one value. */
export function areSame(a: Term, b: Term): boolean {
  if (a.kind === "variable")
    return b.kind === "variable" && a.variable === b.variable && a.variable.storage !== "shared";
  if (a.kind === "literal") return b.kind === "literal" && a.code === b.code;
  const isAlike =
    (a.kind === "operator" && b.kind === "operator" && a.name === b.name) ||
    (a.kind === "apply" && b.kind === "apply" && a.indexes) ||
    (isCallOf(a, "field") && isCallOf(b, "field"));
  return isAlike && a.args.length === b.args.length && a.args.every((part, i) => areSame(part, b.args[i]));
}

/** Whether a term gives the same value wherever it stands, and does nothing else. */
export function isConstant(term: Term): boolean {
  if (term.kind === "literal" || term.kind === "numbers" || term.kind === "export") return true;
  const isBuilt =
    term.kind === "operator" ||
    isCallOf(
      term,
      "horzcat",
      "vertcat",
      "colon",
      "zeros",
      "ones",
      "cell",
      "cellOf",
      "string",
      "struct",
      "conformed",
      "blankValue",
    );
  return (isBuilt || term.kind === "list") && "args" in term && term.args.every(isConstant);
}

export function eachTerm(term: Term, visit: (term: Term) => void): void {
  visit(term);
  if ("count" in term && term.count) eachTerm(term.count, visit);
  if ("args" in term) for (const argument of term.args) eachTerm(argument, visit);
}

/** Visits every term in a block, however deep. */
export function eachTermIn(block: readonly Action[], visit: (term: Term) => void): void {
  eachAction(block, (action) => {
    for (const root of termsOf(action)) eachTerm(root, visit);
  });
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
export function replaceActions(block: Action[], replace: (action: Action) => Action[]): void {
  for (const action of block.splice(0)) {
    for (const body of bodiesOf(action)) replaceActions(body, replace);
    for (const replacement of replace(action)) block.push(replacement);
  }
}

/** Adds actions at the start of a block, below the comments that open it. */
export function insertAtTop(block: Action[], actions: readonly Action[]): void {
  const first = block.findIndex(({ kind }) => kind !== "comment");
  block.splice(first < 0 ? block.length : first, 0, ...actions);
}
