/** Reading and assigning variables. */

import type { Reference, Term, Variable } from "../program.ts";
import { narrowed } from "../types/declared.ts";
import { join } from "../types/join.ts";
import { apartFrom, EMPTY } from "../types/shapes.ts";
import {
  has,
  isNothing,
  may,
  type Type,
  typeOf,
  UNDEFINED,
  withFacts,
  withoutUndefined,
} from "../types/type.ts";
import type { Inference } from "./context.ts";
import { forgetPresent, markPresent } from "./fields.ts";

/** The type of a variable at the point at hand, which includes `undefined` if TypeScript thinks so. */
export function currentType(inference: Inference, variable: Variable): Type {
  const { types, flow, remembers } = inference;
  if (variable.given) return variable.given;
  if (isNothing(types.declared(variable))) inference.store(variable, inference.unknown);
  const declared = types.declared(variable);
  if (variable.storage === "shared") return declared;
  const whole = types.optional.has(variable) ? join(declared, UNDEFINED) : declared;
  if (!flow) return whole;
  const known = flow.get(variable) ?? UNDEFINED;
  if (isNothing(known)) return isNothing(inference.unknown) ? known : declared;
  const isForgotten = remembers !== undefined && !remembers(variable);
  if (!isForgotten && !may(known, "undefined")) return narrowed(declared, known);
  // Until an assignment narrows a variable, TypeScript sees all the forms that it is declared with.
  const forms = [...known.forms, ...(isForgotten ? whole : declared).forms];
  return narrowed(declared, typeOf(forms, known));
}

/**
 * A variable that holds 1, such as the number of outputs, is a setting that the port's owner may raise. If the arrays
 * that it sizes were taken for scalars, their matrix products would be written as element-wise ones.
 */
function asSetting(type: Type): Type {
  return type.constant === 1 ? typeOf(type.forms, { ...type, constant: undefined }) : type;
}

export function readVariable(inference: Inference, reference: Reference): Type {
  const { variable, unset } = reference;
  const { types, flow, conditional } = inference;
  const type = asSetting(currentType(inference, variable));
  if (!may(type, "undefined")) return type;
  inference.note(types.optional, variable);
  const mayBeUnset = unset !== undefined && !has(type, "set");
  types.unsure.set(reference, mayBeUnset || types.unsure.get(reference) === true);
  if (unset === "allowed") return type;
  const checked = withoutUndefined(type);
  // In code that cannot be reached, TypeScript narrows nothing.
  if (!conditional && flow) {
    types.checkedFirst.add(reference);
    flow.set(variable, checked);
  }
  return checked;
}

/** With a `field`, JavaScript assigns to that property and leaves the variable as it is. */
export function assignVariable(inference: Inference, variable: Variable, type: Type, field?: string): void {
  if (field === undefined) forgetPresent(inference, inference.flow, variable);
  else markPresent(inference, inference.flow, variable, field, type);
  inference.store(variable, type);
  if (variable.storage !== "shared") inference.flow?.set(variable, type);
}

/** Records that a variable has just been used as no handle can be. */
export function noteData({ flow, conditional }: Inference, { variable }: Reference): void {
  const known = conditional ? undefined : flow?.get(variable);
  if (known) flow?.set(variable, withFacts(known, "data"));
}

/** Records that a variable has been checked not to be 0×0. */
export function noteGrown({ flow }: Inference, term: Term): void {
  const known = term.kind === "variable" && flow?.get(term.variable);
  if (known)
    flow?.set(term.variable, typeOf(known.forms, { ...known, shapes: apartFrom(known.shapes, EMPTY) }));
}
