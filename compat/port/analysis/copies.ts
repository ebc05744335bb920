/**
 * Value semantics. `assign` and `remove` change their target in place, so a value is copied where it
 * gains a second holder and one of the two may later be changed like that.
 */
import type { Action, Assignment, Closure, Routine, Term, Variable, VariableSet } from "../program.ts";
import {
  eachAction,
  eachTerm,
  insertAtTop,
  isCallOf,
  lenderOf,
  library,
  propertyName,
  refer,
  targetsOf,
  termsOf,
} from "../terms.ts";
import { readsOf, setOf, solve } from "./flow.ts";
import { liveness } from "./liveness.ts";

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
  if (action.kind === "assign" && action.mutates)
    return after | captured | moved | action.target.variable.bit;
  if (action.kind === "load" && action.absent) return after | captured;
  const replaced = setOf(targetsOf(action).filter((target) => !target.unset));
  return (after & ~replaced) | captured | (after & replaced ? moved : 0n);
}

/** The terms whose values an assignment keeps as they are: its right side, or the fields of a struct literal there. */
function keptBy(action: Action): Term[] {
  if (action.kind !== "assign") return [];
  const leavesOf = (term: Term): Term[] => (term.kind === "struct" ? term.args.flatMap(leavesOf) : [term]);
  return leavesOf(storedBy(action));
}

function writesField(term: Term): term is Term & { kind: "library"; name: "assign" } {
  return isCallOf(term, "assign") && term.args.slice(1, -1).every(propertyName);
}

/** The value that an assignment stores. A port writes `s.name = value` without a copy, as it does `s = value`. */
function storedBy({ value }: Assignment): Term {
  return writesField(value) ? value.args[value.args.length - 1] : value;
}

/** For each assignment, the variables that it keeps once and nothing reads afterwards. Their values only change hands. */
function movesIn(routine: Routine): Map<Action, VariableSet> {
  const live = liveness(routine);
  const moves = new Map<Action, VariableSet>();
  let captured = 0n;
  eachAction(routine.body, (action) => {
    captured |= readsOf(closuresIn(action));
  });
  eachAction(routine.body, (action) => {
    if (action.kind !== "assign" || action.target.variable.bit === 0n) return;
    let [kept, twice, whole] = [0n, 0n, 0n];
    for (const term of keptBy(action)) {
      const bit = lenderOf(term)?.bit ?? 0n;
      twice |= kept & bit;
      kept |= bit;
      if (term.kind === "variable") whole |= bit;
    }
    moves.set(action, whole & ~(twice | live.after(action) | captured));
  });
  return moves;
}

function isChanged(variable: Variable, changed: VariableSet): boolean {
  return variable.storage === "shared" ? variable.mutated === true : (changed & variable.bit) !== 0n;
}

function copyKept(action: Assignment, changed: VariableSet, moved: VariableSet): void {
  const { variable } = action.target;
  const protect = (term: Term): Term => {
    if (term.kind === "struct") return Object.assign(term, { args: term.args.map(protect) });
    const lender = lenderOf(term);
    if (!lender || (lender.bit & moved) !== 0n) return term;
    const isHeld = variable.storage === "shared" || (action.mutates && lender === variable);
    return isHeld || isChanged(variable, changed) || isChanged(lender, changed)
      ? library("copy", term)
      : term;
  };
  const { value } = action;
  action.owns = ((lenderOf(storedBy(action))?.bit ?? 0n) & moved) !== 0n;
  if (writesField(value)) value.args[value.args.length - 1] = protect(storedBy(action));
  else action.value = protect(value);
}

/** A struct literal that is not itself what an assignment stores counts as a new value, so it must lend nothing. */
function copyFields(action: Action): void {
  const stored = new Set<Term>();
  const note = (term: Term): void =>
    void (term.kind === "struct" && stored.add(term) && term.args.forEach(note));
  if (action.kind === "assign") note(storedBy(action));
  for (const root of termsOf(action)) {
    eachTerm(root, (term) => {
      if (term.kind === "struct" && !stored.has(term))
        term.args = term.args.map((value) => (lenderOf(value) ? library("copy", value) : value));
    });
  }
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
    copyFields(action);
    if (action.kind === "assign") copyKept(action, owned.after(action), moves.get(action) ?? 0n);
  });
  const lent = routine.parameters.filter((parameter) => isChanged(parameter, owned.before(routine.body)));
  const { place } = routine;
  const copies = lent.map(
    (parameter): Action => ({
      kind: "assign",
      target: refer(parameter),
      value: library("copy", refer(parameter, "allowed")),
      place,
    }),
  );
  insertAtTop(routine.body, copies);
}
