/** Which variables are read again, and the assignments that this makes needless. */
import type { Action, Reference, Routine, Unpacking, VariableSet } from "../program.ts";
import { addVariable, eachAction, insertAtTop, library, refer, replaceActions, targetsOf } from "../terms.ts";
import { type Answers, readsIn, readsOf, setOf, solve } from "./flow.ts";

function isLive({ variable }: Reference, live: VariableSet): boolean {
  return variable.storage === "shared" || (live & variable.bit) !== 0n;
}

function step(action: Action, after: VariableSet): VariableSet {
  if (action.kind === "assign" && action.instead && !isLive(action.target, after))
    return after | readsOf(action.instead);
  const overwritten = setOf(targetsOf(action).filter((target) => !target.unset));
  return (after & ~overwritten) | readsIn(action);
}

export function liveness(routine: Routine): Answers {
  return solve(routine, { step, always: routine.workspace && readsOf([routine.workspace]) });
}

/** Drops what nothing reads: `ans`, `nargin`, the effect of `clear`, and names that `load` might bring in. */
export function prune(routine: Routine): void {
  const live = liveness(routine);
  replaceActions(routine.body, (action): Action[] => {
    const after = live.after(action);
    if (action.kind === "assign" && action.instead && !isLive(action.target, after)) {
      return action.instead.map((value) => ({ kind: "do", value, place: action.place }));
    }
    // While the others are kept, every named variable must be taken out of them.
    if (action.kind === "load" && !(action.others && isLive(action.others, after))) {
      action.targets = action.targets.filter((target) => isLive(target, after));
      action.others = undefined;
    }
    if (action.kind === "load" && action.contents && action.targets.length > 0) {
      const labels = action.targets.map(({ variable: { name } }) => ({ name }));
      const args = labels.flatMap(({ name }) => action.contents?.get(name) ?? []);
      action.value = library("checked", action.value, { kind: "struct", labels, args });
    }
    return [action];
  });
}

/** Leaves a gap for a variable that only takes unwanted outputs again and again, as `junk` does in `[junk, k] = max(x)`. */
export function dropUnwantedOutputs(routine: Routine): void {
  const unpackings: Unpacking[] = [];
  let [used, seen, repeated] = [0n, 0n, 0n];
  eachAction(routine.body, (action) => {
    const targets = setOf(targetsOf(action));
    used |= readsIn(action);
    repeated |= seen & targets;
    seen |= targets;
    if (action.kind === "unpack") unpackings.push(action);
  });
  for (const action of unpackings) {
    const kept = action.targets.map((target) =>
      target && isLive(target, used | ~repeated) ? target : undefined,
    );
    if (kept.some(Boolean)) action.targets = kept;
  }
}

/** Puts the statements of each script that nothing leaves early into the block around it. */
export function flatten(block: Action[]): void {
  replaceActions(block, (action) =>
    action.kind === "script" && action.label === "" ? action.body : [action],
  );
}

/** Gives a loop a counter of its own if its variable is assigned in it, or is needed outside it. */
export function separateCounters(routine: Routine): void {
  const live = liveness(routine);
  eachAction(routine.body, (loop) => {
    if (loop.kind !== "for") return;
    const { target, place } = loop;
    let needed = live.after(loop) | readsIn(loop);
    eachAction(loop.body, (action) => {
      needed |= setOf(targetsOf(action));
    });
    if (!isLive(target, needed)) return;
    const counter = addVariable(routine, target.variable.name, "local", true);
    loop.target = refer(counter);
    insertAtTop(loop.body, [{ kind: "assign", target, value: refer(counter), place }]);
  });
}
