/** The object inside a method: where it can be `this`, and which properties its constructor is sure to assign. */

import { constructorOf, isHandle } from "../classes.ts";
import type { Action, Class, Routine, Term, Variable } from "../program.ts";
import { eachAction, eachTermIn, isCallOf, lenderOf, propertyName, targetsOf, termsOf } from "../terms.ts";
import { isEmptyMatrix } from "./structs.ts";

type Assigning = Action & { kind: "assign" };

/** The statement that gives the object to the script's variable for it, perhaps as a copy. */
function bindingIn({ body, self }: Routine): Assigning | undefined {
  const isSelf = (term: Term): boolean =>
    isCallOf(term, "copy") ? isSelf(term.args[0]) : term.kind === "variable" && term.variable === self;
  return body.find((action): action is Assigning => action.kind === "assign" && isSelf(action.value));
}

function changesProperty(action: Action): boolean {
  const [, step] =
    action.kind === "assign" && action.mutates && "args" in action.value ? action.value.args : [];
  return step !== undefined && step.kind !== "list" && !isCallOf(step, "braces");
}

/** Calls the object `this`, unless the method replaces it or works on a copy. It needs the copies and the identifiers. */
export function nameSelf(routine: Routine): void {
  const { owner, role, body } = routine;
  const binding = bindingIn(routine);
  if (!owner || !binding) return;
  const { variable } = binding.target;
  const isInPlace = isHandle(owner) || role === "constructor" || role === "set";
  if (isInPlace && isCallOf(binding.value, "copy")) [binding.value] = binding.value.args;

  let isOwn = variable.storage === "shared" || isCallOf(binding.value, "copy");
  eachAction(body, (action) => {
    isOwn ||=
      action !== binding &&
      !changesProperty(action) &&
      targetsOf(action).some((target) => target.variable === variable);
  });
  eachTermIn(body, (term) => {
    isOwn ||=
      !isHandle(owner) &&
      variable.mutated === true &&
      term.kind === "closure" &&
      term.captures.some((read) => read.variable === variable);
  });
  if (!isOwn) variable.identifier = "this";
}

/** Whether a term uses more of the object than these properties. */
function usesMore(term: Term, object: Variable, assigned: ReadonlySet<string>): boolean {
  if (
    isCallOf(term, "field") &&
    term.args[0].kind === "variable" &&
    assigned.has(String(propertyName(term.args[1])))
  )
    return false;
  if (term.kind === "variable") return term.variable === object;
  return "args" in term && term.args.some((part) => usesMore(part, object, assigned));
}

/** Drops the `[]` of each property that the constructor assigns before anything could read it. */
export function dropUnseenDefaults({ construct, parent, properties, routine }: Class): void {
  const binding = construct && !constructorOf(parent) ? bindingIn(construct.routine) : undefined;
  if (!construct || binding?.target.variable.identifier !== "this") return;
  const object = binding.target.variable;
  const assigned = new Set<string>();
  for (const action of construct.routine.body.slice(construct.routine.body.indexOf(binding) + 1)) {
    const args = action.kind === "assign" && isCallOf(action.value, "assign") ? action.value.args : [];
    const name = args.length === 3 && lenderOf(args[0]) === object ? propertyName(args[1]) : undefined;
    let stops = false;
    if (name !== undefined && properties.get(name)?.variable) {
      stops = usesMore(args[2], object, assigned);
      if (!stops) assigned.add(name);
    } else {
      eachAction([action], (inner) => {
        stops ||= inner.kind === "return" || termsOf(inner).some((term) => usesMore(term, object, assigned));
      });
    }
    if (stops) break;
  }
  routine.body = routine.body.filter(
    (action) =>
      action.kind !== "assign" || !assigned.has(action.target.variable.name) || !isEmptyMatrix(action.value),
  );
}
