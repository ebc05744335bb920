/**
 * Value semantics. `assign` and `remove` change their target in place, so a value is copied where it
 * gains a second holder and one of the two may later be changed like that.
 */
import type { Action, Closure, Routine, Term, Variable, VariableSet } from "../program.ts";
import { eachAction, eachTerm, insertAtTop, isCallOf, library, refer, targetsOf, termsOf } from "../terms.ts";
import { readsOf, setOf, solve } from "./flow.ts";
import { liveness } from "./liveness.ts";

/** The variable whose storage a term's value is, or is a part of. */
function lenderOf(term: Term): Variable | undefined {
  if (term.kind === "variable") return term.variable;
  return term.kind === "fallback" || isCallOf(term, "content", "field") ? lenderOf(term.args[0]) : undefined;
}

function closuresIn(action: Action): Closure[] {
  const closures: Closure[] = [];
  for (const root of termsOf(action))
    eachTerm(root, (term) => void (term.kind === "closure" && closures.push(term)));
  return closures;
}

/**
 * The variables that must be the only holder of their value before an action. What a function returns or
 * captures counts too, since its caller may change either the result or the argument.
 */
function mustOwn(action: Action, after: VariableSet, inFunction: boolean, moved: VariableSet): VariableSet {
  if (action.kind === "return") return setOf(action.values);
  const captured = inFunction ? readsOf(closuresIn(action)) : 0n;
  if (action.kind === "assign" && action.mutates) return after | captured | action.target.variable.bit;
  const replaced = setOf(targetsOf(action).filter((target) => !target.unset));
  return (after & ~replaced) | captured | (after & replaced ? moved : 0n);
}

/** The assignments `a = b` after which nothing reads `b`, with its bit. The value only changes hands. */
function movesIn(routine: Routine): Map<Action, VariableSet> {
  const live = liveness(routine);
  const moves = new Map<Action, VariableSet>();
  let captured = 0n;
  eachAction(routine.body, (action) => {
    captured |= readsOf(closuresIn(action));
  });
  eachAction(routine.body, (action) => {
    if (action.kind !== "assign" || action.value.kind !== "variable" || action.target.variable.bit === 0n)
      return;
    const { bit } = action.value.variable;
    if (bit & ~(live.after(action) | captured)) moves.set(action, bit);
  });
  return moves;
}

function isChanged(variable: Variable, changed: VariableSet): boolean {
  return variable.storage === "shared" ? variable.mutated === true : (changed & variable.bit) !== 0n;
}

function copyAssigned(action: Action & { kind: "assign" }, changed: VariableSet): void {
  const { variable } = action.target;
  const lender = lenderOf(action.value);
  if (
    lender &&
    (variable.storage === "shared" || isChanged(variable, changed) || isChanged(lender, changed))
  ) {
    action.value = library("copy", action.value);
  }
}

/** A called function may change a global while it holds the same value as an argument. */
function copySharedArguments(term: Term): void {
  if (term.kind !== "routine") return;
  term.args = term.args.map((argument) => {
    const lender = lenderOf(argument);
    return lender?.storage === "shared" && lender.mutated ? library("copy", argument) : argument;
  });
}

function protectClosure(closure: Closure, written: VariableSet, changed: VariableSet): void {
  for (const reference of closure.captures) {
    const { bit } = reference.variable;
    if (bit === 0n || (written & bit) !== 0n)
      closure.snapshots.push({ reference, copied: bit === 0n || (changed & bit) !== 0n });
  }
  if (lenderOf(closure.args[0])) closure.args = [library("copy", closure.args[0])];
}

/** Marks the variables that are changed in place. It must see every routine before `addCopies` sees any. */
export function markMutations(routine: Routine): void {
  eachAction(routine.body, (action) => {
    if (action.kind !== "assign" || !action.mutates) return;
    const { variable } = action.target;
    variable.mutated = true;
  });
}

export function addCopies(routine: Routine): void {
  const inFunction = routine.name !== "";
  const moves = movesIn(routine);
  const owned = solve(routine, {
    step: (action, after) => mustOwn(action, after, inFunction, moves.get(action) ?? 0n),
  });
  const written = solve(routine, { step: (action, after) => after | setOf(targetsOf(action)) });
  eachAction(routine.body, (action) => {
    // A compound action's own terms are evaluated before its blocks.
    const isSimple = !("body" in action || "branches" in action);
    const changed = isSimple
      ? owned.after(action) | (action.kind === "assign" && action.mutates ? action.target.variable.bit : 0n)
      : -1n;
    const rewritten = isSimple ? written.after(action) | setOf(targetsOf(action)) : -1n;
    for (const closure of closuresIn(action)) protectClosure(closure, rewritten, changed);
    for (const term of termsOf(action)) eachTerm(term, copySharedArguments);
    if (action.kind === "assign" && !moves.has(action)) copyAssigned(action, owned.after(action));
  });
  const lent = routine.parameters.filter((parameter) => isChanged(parameter, owned.before(routine.body)));
  const { place } = routine;
  const copies = lent.map(
    (parameter): Action => ({
      kind: "assign",
      target: refer(parameter),
      value: library("copy", refer(parameter)),
      place,
    }),
  );
  insertAtTop(routine.body, copies);
}
