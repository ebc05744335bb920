/**
 * Arrays of structs. An assignment past the end of one fills the gap with structs whose fields are `[]`, which would
 * spoil the type of every field. This finds the assignments that leave no gap, and joins `r(k).a = 1; r(k).b = 2`.
 */

import type { Action, Routine, Term, Variable } from "../program.ts";
import {
  areSame,
  bodiesOf,
  constantOf,
  eachAction,
  isCallOf,
  library,
  propertyName,
  targetsOf,
  textOf,
} from "../terms.ts";
import { readsOf } from "./flow.ts";
import { isEmptyMatrix } from "./structs.ts";

/** `r(k)... = value`, with one subscript. */
interface ElementWrite {
  variable: Variable;
  root: Term;
  subscripts: Term & { kind: "list" };
  steps: Term[];
  value: Term;
}

function elementWriteOf(action: Action | undefined): ElementWrite | undefined {
  if (action?.kind !== "assign" || !isCallOf(action.value, "assign")) return undefined;
  const [root, subscripts, ...steps] = action.value.args;
  const [value, { variable }] = [steps.pop(), action.target];
  if (subscripts.kind !== "list" || subscripts.args.length !== 1 || !value || variable.storage === "shared")
    return undefined;
  return { variable, root, subscripts, steps, value };
}

function isEndOf(term: Term, variable: Variable): boolean {
  return term.kind === "end" && term.args[0].kind === "variable" && term.args[0].variable === variable;
}

function appends({
  subscripts: {
    args: [position],
  },
  variable,
}: ElementWrite): boolean {
  return (
    position.kind === "operator" &&
    position.name === "plus" &&
    isEndOf(position.args[0], variable) &&
    constantOf(position.args[1]) === 1
  );
}

/** Every action that assigns to each variable. */
function writesIn(block: readonly Action[]): Map<Variable, Action[]> {
  const writes = new Map<Variable, Action[]>();
  eachAction(block, (action) => {
    for (const { variable } of targetsOf(action))
      writes.get(variable)?.push(action) ?? writes.set(variable, [action]);
  });
  return writes;
}

/** Whether the elements of an array have no fields but these. */
function hasOnly(names: readonly string[], variable: Variable, writes: readonly Action[]): boolean {
  return (
    variable.storage === "local" &&
    writes.every((action) => {
      const write = elementWriteOf(action);
      if (write) return names.includes(String(propertyName(write.steps[0])));
      const value = action.kind === "assign" ? action.value : undefined;
      const declared = value && isCallOf(value, "emptyStructs") ? value.args.map(textOf).join() : undefined;
      return value !== undefined && (isEmptyMatrix(value) || declared === "" || declared === names.join());
    })
  );
}

/** Joins the assignments from `block[at]` on into one, if they give an element all its fields. */
function joinFields(block: Action[], at: number, writes: ReadonlyMap<Variable, Action[]>): void {
  const [action, first] = [block[at], elementWriteOf(block[at])];
  if (!first || action.kind !== "assign") return;
  const { variable, root, subscripts } = first;
  const literal: Term = { kind: "struct", labels: [], args: [] };
  let end = at;
  for (
    let write = elementWriteOf(block[end]);
    write?.variable === variable;
    write = elementWriteOf(block[end])
  ) {
    const [position] = write.subscripts.args;
    const name = write.steps.length === 1 ? propertyName(write.steps[0]) : undefined;
    const isSameElement =
      end === at || (appends(first) ? isEndOf(position, variable) : areSame(position, subscripts.args[0]));
    if (
      !name ||
      !isSameElement ||
      readsOf([write.value]) & variable.bit ||
      literal.labels.some((label) => label.name === name)
    )
      break;
    const { place } = block[end++];
    const next = block[end];
    const beside =
      next?.kind === "comment" && next.trailing && elementWriteOf(block[end + 1])
        ? block[end++] && next.text
        : undefined;
    literal.labels.push({ name, place, beside });
    literal.args.push(write.value);
  }
  const names = literal.labels.map(({ name }) => name);
  if (names.length === 0 || !hasOnly(names, variable, writes.get(variable) ?? [])) return;
  block.splice(at, end - at, { ...action, value: library("assign", root, subscripts, literal) });
}

/** The length that an array is made with, if it is made in one place and never loses an element. */
function lengthOf(variable: Variable, writes: ReadonlyMap<Variable, Action[]>): Term | undefined {
  const [made, ...others] = (writes.get(variable) ?? []).filter(
    (action) => !(action.kind === "assign" && isCallOf(action.value, "assign")),
  );
  if (
    variable.storage !== "local" ||
    others.length > 0 ||
    made?.kind !== "assign" ||
    !isCallOf(made.value, "repmat")
  )
    return undefined;
  const [, ...counts] = made.value.args;
  const length = counts.length === 2 ? counts.find((_, i) => constantOf(counts[1 - i]) === 1) : undefined;
  const reads = length ? readsOf([length]) : 0n;
  // Its variables must have their last values by then.
  const isSettled = [...writes].every(
    ([{ bit }, actions]) =>
      (bit & reads) === 0n ||
      actions.every(
        (action) => action.place.source === made.place.source && action.place.line < made.place.line,
      ),
  );
  return isSettled ? length : undefined;
}

/** Marks the assignments in a loop `for k = 1:n` to element `k` of an array that has one, or gains just that. */
function markCounted(loop: Action & { kind: "for" }, writes: ReadonlyMap<Variable, Action[]>): void {
  const [first, last, ...others] = isCallOf(loop.value, "colon") ? loop.value.args : [];
  const inLoop = writesIn(loop.body);
  if (constantOf(first) !== 1 || others.length > 0 || inLoop.has(loop.target.variable)) return;
  const only = (variable: Variable): boolean => (inLoop.get(variable) ?? []).every(elementWriteOf);
  const reached = new Set<Variable>();
  let maySkip = false;
  for (const outer of loop.body) {
    eachAction([outer], (action) => {
      maySkip ||= action.kind === "continue";
      const write = elementWriteOf(action);
      if (!write || !areSame(write.subscripts.args[0], loop.target) || !only(write.variable)) return;
      const length =
        write.steps.length > 0 && !reached.has(write.variable) ? lengthOf(write.variable, writes) : undefined;
      const isEveryPass = action === outer && !maySkip;
      write.subscripts.isInside ||=
        reached.has(write.variable) ||
        (length ? areSame(length, last) : isEveryPass && write.steps.length === 0);
      if (action === outer) reached.add(write.variable);
    });
  }
}

export function analyseElements({ body }: Routine): void {
  const writes = writesIn(body);
  const visit = (block: Action[], inTry: boolean): void => {
    for (let at = 0; at < block.length; at++) {
      if (!inTry) joinFields(block, at, writes);
      const action = block[at];
      const write = elementWriteOf(action);
      if (write?.steps.length === 0 && (appends(write) || constantOf(write.subscripts.args[0]) === 1))
        write.subscripts.isInside = true;
      for (const inner of bodiesOf(action)) visit(inner, inTry || action.kind === "try");
      if (action.kind === "for") markCounted(action, writes);
    }
  };
  visit(body, false);
}
