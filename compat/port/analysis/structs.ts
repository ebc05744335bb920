/**
 * Struct literals. MATLAB builds a struct by assigning to one field after another, whereas TypeScript needs all of an
 * object's fields where it is made. Assignments that follow each other move into the literal. For a field that is
 * assigned further down, before anything could notice its absence, the literal holds a blank.
 */
import type { Action, Routine, StructLiteral, Term, Variable } from "../program.ts";
import {
  bodiesOf,
  constantOf,
  eachAction,
  eachTermIn,
  isCallOf,
  library,
  propertyName,
  targetsOf,
  termsOf,
  textOf,
} from "../terms.ts";
import { readsOf } from "./flow.ts";

type Assigning = Action & { kind: "assign" };

/** `s.a.b = value`, or if it is `partial`, an assignment to a part of `s.a.b`. */
interface FieldWrite {
  variable: Variable;
  path: string[];
  partial: boolean;
  root: Term;
  /** The other steps and the value. */
  operands: Term[];
}

function fieldWriteOf(action: Action): FieldWrite | undefined {
  if (action.kind !== "assign" || !isCallOf(action.value, "assign")) return undefined;
  const [root, ...rest] = action.value.args;
  const names = rest.slice(0, -1).map(propertyName);
  const path = names.slice(0, names.includes(undefined) ? names.indexOf(undefined) : undefined).map(String);
  const { variable } = action.target;
  if (path.length === 0 || variable.storage === "shared") return undefined;
  return { variable, path, partial: path.length < names.length, root, operands: rest.slice(path.length) };
}

function newLiteral(): StructLiteral {
  return { kind: "struct", labels: [], args: [] };
}

/** The innermost literal on a path, and the names that are left. None are left if the path ends at or inside a value. */
function follow(
  literal: StructLiteral,
  path: readonly string[],
): { holder: StructLiteral; left: string[]; isLast: boolean } {
  const at = literal.labels.findIndex(({ name }) => name === path[0]);
  if (at < 0) return { holder: literal, left: [...path], isLast: true };
  const inner = literal.args[at];
  if (inner.kind !== "struct" || inner.spreadsCells) return { holder: literal, left: [], isLast: false };
  const found = path.length > 1 ? follow(inner, path.slice(1)) : { holder: inner, left: [""], isLast: false };
  return { ...found, isLast: found.isLast && at === literal.labels.length - 1 };
}

/** Adds a field, inside new literals for all but the last of its names. */
function addField(
  holder: StructLiteral,
  [name, ...inner]: readonly string[],
  value: Term,
  source?: Action,
): StructLiteral {
  const nested = inner.length > 0 ? newLiteral() : undefined;
  holder.labels.push({ name, place: source?.place });
  holder.args.push(nested ?? value);
  return nested ? addField(nested, inner, value, source) : holder;
}

/** Moves the assignments from `block[from]` on into the literal, with the comments between them. Gives their number. */
function absorb(literal: StructLiteral, variable: Variable, block: readonly Action[], from: number): number {
  let taken = from;
  for (let i = from; i < block.length; i++) {
    const action = block[i];
    if (action.kind === "comment" || action.kind === "blank") continue;
    const write = fieldWriteOf(action);
    if (write?.variable !== variable || write.partial || readsOf(write.operands) & variable.bit) break;
    const { holder, left, isLast } = follow(literal, write.path);
    if (!isLast) break;
    const { labels } = addField(holder, left, write.operands[0], action);
    const [label, next] = [labels[labels.length - 1], block[i + 1]];
    holder.labels[holder.labels.length - 1].above = block.slice(taken, i);
    if (next?.kind === "comment" && next.trailing) label.beside = block[++i] && next.text;
    taken = i + 1;
  }
  return taken - from;
}

/** Whether a term reads more of the variable than the fields that have been assigned. */
function readsMore(term: Term, variable: Variable, literal: StructLiteral): boolean {
  const path: string[] = [];
  let holder = term;
  for (; isCallOf(holder, "field") && propertyName(holder.args[1]); holder = holder.args[0])
    path.unshift(String(propertyName(holder.args[1])));
  if (holder.kind === "variable")
    return holder.variable === variable && (path.length === 0 || follow(literal, path).left.length > 0);
  return "args" in holder && holder.args.some((argument) => readsMore(argument, variable, literal));
}

function copyOf(literal: StructLiteral): StructLiteral {
  return {
    ...literal,
    labels: [...literal.labels],
    args: literal.args.map((term) => (term.kind === "struct" ? copyOf(term) : term)),
  };
}

function outline({ labels, args }: StructLiteral): string {
  return labels
    .map(({ name }, i) => (args[i].kind === "struct" ? `${name}(${outline(args[i])})` : name))
    .join();
}

/**
 * Adds a blank for each field that a block assigns, and tells whether it got to the end. It stops where the struct is
 * seen whole, and at a field that may stay unassigned. With `mayGrow`, an array that a loop grows counts as assigned.
 */
function reserve(
  literal: StructLiteral,
  variable: Variable,
  block: readonly Action[],
  sure: boolean,
  mayGrow: boolean,
): boolean {
  return block.every((action) => {
    const write = fieldWriteOf(action);
    const isOwn = write?.variable === variable;
    if ((isOwn ? write.operands : termsOf(action)).some((term) => readsMore(term, variable, literal)))
      return false;
    if (isOwn) {
      const { holder, left } = follow(literal, write.path);
      if (left.length === 0) return true;
      if (left[0] === "" || !(write.partial ? mayGrow : sure)) return false;
      addField(holder, left, { kind: "blank", args: [], grows: write.partial });
      return true;
    }
    if (["break", "continue", "leave", "try"].includes(action.kind)) return false;
    if (targetsOf(action).some((target) => target.variable === variable)) return false;
    if (action.kind !== "if")
      return bodiesOf(action).every((body) => reserve(literal, variable, body, false, mayGrow));
    const isTotal = action.branches.some(({ test }) => !test);
    const ends = action.branches.map(({ body }) => {
      const end = copyOf(literal);
      return reserve(end, variable, body, sure && isTotal, false) ? end : undefined;
    });
    const [first] = ends;
    if (!first || !ends.every((end) => end && outline(end) === outline(first))) return false;
    Object.assign(literal, first);
    return true;
  });
}

/** `struct('a', 1, 'b', {{2}})` as a literal. */
function literalOf(call: Term): StructLiteral | undefined {
  if (!isCallOf(call, "struct") || call.args.length % 2 === 1 || call.count) return undefined;
  const names = call.args.flatMap((term, i) => (i % 2 === 0 ? (propertyName(term) ?? []) : []));
  const values = call.args.filter((_, i) => i % 2 === 1);
  if (new Set(names).size < values.length || values.some(({ kind }) => kind === "spread")) return undefined;
  const contentOf = (term: Term): Term | undefined => {
    const [row, ...others] = isCallOf(term, "cellOf") ? term.args : [];
    const items = row?.kind === "list" && others.length === 0 ? row.args : [];
    const isOne = items.length === 1 && items[0].kind !== "spread";
    return isOne && !(isCallOf(items[0], "cellOf") && items[0].args.length === 0) ? items[0] : undefined;
  };
  const isNoCell = (term: Term): boolean =>
    ["literal", "numbers", "closure", "handle"].includes(term.kind) ||
    (term.kind === "operator" && !term.name.endsWith("transpose")) ||
    isCallOf(term, "colon", "zeros", "struct") ||
    (isCallOf(term, "horzcat", "vertcat") && term.args.every(isNoCell));
  const labels = names.map((name) => ({ name }));
  if (values.every((term) => contentOf(term) || isNoCell(term)))
    return { kind: "struct", labels, args: values.map((term) => contentOf(term) ?? term) };
  return values.some((term) => isCallOf(term, "cellOf"))
    ? undefined
    : { kind: "struct", labels, args: values, spreadsCells: true };
}

/** The names of the fields that a routine assigns in a variable, if it assigns nothing else to it. */
function fieldsAssigned({ body }: Routine, variable: Variable): Set<string> | undefined {
  const paths = new Set<string>();
  let isAll = variable.storage === "local";
  eachAction(body, (action) => {
    if (!targetsOf(action).some((target) => target.variable === variable)) return;
    const write = fieldWriteOf(action);
    if (write) paths.add(write.path.join("."));
    else isAll = false;
  });
  return isAll ? paths : undefined;
}

/** Whether the literal has just these fields, in the order in which the routine first assigns them. */
function replacesAll(literal: StructLiteral, paths: ReadonlySet<string> | undefined): boolean {
  const all = [...(paths ?? [])].map((path) => path.split("."));
  const order = [...new Set(all.map(([name]) => name))].join();
  return (
    all.every((path) => follow(literal, path).left.length === 0) &&
    order === literal.labels.map(({ name }) => name).join()
  );
}

export function isEmptyMatrix(term: Term): boolean {
  return (
    isCallOf(term, "zeros") && term.args.length === 2 && term.args.every((size) => constantOf(size) === 0)
  );
}

/** If `block[at]` starts a struct, the assignment that makes it whole, and the number of actions that this replaces. */
function gatherAt(
  routine: Routine,
  block: readonly Action[],
  at: number,
  withBlanks: boolean,
): [Assigning, number] | undefined {
  const action = block[at];
  if (action.kind !== "assign" || action.target.variable.storage === "shared") return undefined;
  const { target, value, place } = action;
  const write = fieldWriteOf(action);
  const isMade = value.kind === "struct" && !value.spreadsCells;
  const isNew = isMade || isEmptyMatrix(value) || write?.root.kind === "literal";
  // In a loop, the struct of the last pass is as good as new if this pass assigns all of its fields.
  const isReused = write?.root.kind === "variable" && write.root.unset !== undefined;
  if (!isNew && !isReused) return undefined;
  const literal = isMade ? copyOf(value) : newLiteral();
  const from = write ? at : at + 1;
  const taken = absorb(literal, target.variable, block, from);
  if (taken === 0 && !isMade) return undefined;
  if (withBlanks) reserve(literal, target.variable, block.slice(from + taken), true, isNew);
  if (!isNew && !replacesAll(literal, fieldsAssigned(routine, target.variable))) return undefined;
  return [{ kind: "assign", target, value: literal, place }, from - at + taken];
}

/** `struct([])` or `struct('a', {}, 'b', {})`. */
function isEmptyStructs(term: Term): term is Term & { kind: "library" } {
  if (!isCallOf(term, "struct") || term.count) return false;
  const fits = (argument: Term, i: number): boolean =>
    i % 2 === 0
      ? propertyName(argument) !== undefined
      : isCallOf(argument, "cellOf") && argument.args.length === 0;
  return term.args.length === 1
    ? isEmptyMatrix(term.args[0])
    : term.args.length % 2 === 0 && term.args.every(fits);
}

export function gatherStructs(routine: Routine, withBlanks: boolean): void {
  const convert = (term: Term): void => {
    const literal = literalOf(term);
    if (literal) Object.assign(term, literal);
    else if (isEmptyStructs(term)) Object.assign(term, library("emptyStructs", ...term.args.filter(textOf)));
  };
  eachTermIn(routine.body, convert);
  const gatherIn = (block: Action[]): void => {
    for (let at = 0; at < block.length; at++) {
      const gathered = gatherAt(routine, block, at, withBlanks);
      if (gathered) block.splice(at, gathered[1], gathered[0]);
      // After an error in a `try`, the script goes on with the fields that it had assigned by then.
      const action = block[at];
      for (const body of action.kind === "try" ? [action.handler] : bodiesOf(action)) gatherIn(body);
    }
  };
  gatherIn(routine.body);
}
