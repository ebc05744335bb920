import type { Program, Routine, Variable } from "../program.ts";
import { eachAction, eachTermIn, targetsOf } from "../terms.ts";

/** The shared variables that a script may use, or let a function use, before it has assigned them. */
function usedUnset({ body }: Routine, shared: readonly Variable[]): Set<Variable> {
  const waiting = new Set(shared);
  const used = new Set<Variable>();
  const use = (variable: Variable): void => void (waiting.has(variable) && used.add(variable));
  for (const action of body) {
    eachTermIn([action], (term) => {
      if (term.kind === "variable") use(term.variable);
      else if (term.kind === "routine" || term.kind === "handle") waiting.forEach(use);
    });
    if (action.kind === "assign") waiting.delete(action.target.variable);
    else eachAction([action], (inner) => targetsOf(inner).forEach(({ variable }) => void use(variable)));
  }
  return used;
}

/** Marks the global variables that the scripts set up before they call a function, so that `[]` is no part of their types. */
export function markSetFirst({ scripts, shared }: Program): void {
  const used = scripts.map((script) => usedUnset(script, shared));
  const assigned = new Set(
    scripts.flatMap(({ body }) => body.flatMap(targetsOf).map(({ variable }) => variable)),
  );
  for (const variable of shared)
    variable.setFirst = assigned.has(variable) && !used.some((set) => set.has(variable));
}
