/** As in TypeScript, a test or an assignment narrows the field of a struct variable, until the variable itself changes. */

import type { Reference, Term, Variable } from "../program.ts";
import { isCallOf, newVariable, propertyName } from "../terms.ts";
import { is, isNothing, may, NOTHING, type Type, typeOf } from "../types/type.ts";
import type { Inference } from "./context.ts";
import type { Flow } from "./flow.ts";

type Named = [holder: Reference, name: string];

/** The struct variable and the field in a call of `field` or `isfield`, if the struct's fields are known. */
export function namedIn({ types }: Inference, term: Term, called: "field" | "isfield"): Named | undefined {
  const [holder, name] = isCallOf(term, called) ? term.args : [];
  if (holder?.kind !== "variable" || holder.variable.storage === "shared" || holder.variable.given)
    return undefined;
  const [type, text] = [types.of(holder), propertyName(name)];
  return text !== undefined && is(type, "Struct") && type.fields ? [holder, text] : undefined;
}

/** Lets a struct variable have a field of this type, which it may lack. */
export function allowField(inference: Inference, [{ variable }, name]: Named, type: Type = NOTHING): void {
  const declared = inference.types.declared(variable).fields;
  const known = declared?.get(name);
  if (known && !known.optional) return;
  const added = isNothing(type) && isNothing(known?.type ?? NOTHING) ? inference.unknown : type;
  const fields = new Map(declared).set(name, { type: added, optional: true });
  inference.store(variable, typeOf(["Struct"], { fields }));
}

/** Records that a field is there, as it is in the struct type `holder`. In the flow, it stands as a variable of its own. */
export function markPresent(
  { presence }: Inference,
  flow: Flow,
  variable: Variable,
  name: string,
  holder: Type,
): void {
  const type = holder.fields?.get(name)?.type;
  const marks = presence.get(variable) ?? new Map<string, Variable>();
  const mark = marks.get(name) ?? newVariable(name, "local");
  presence.set(variable, marks.set(name, mark));
  if (type) flow?.set(mark, type);
}

export function forgetPresent({ presence }: Inference, flow: Flow, variable: Variable): void {
  for (const mark of presence.get(variable)?.values() ?? []) flow?.delete(mark);
}

/** The type that a test or an assignment has left to the field in a read, if it is sure to be there. */
export function presentType(inference: Inference, read: Term): Type | undefined {
  const { presence, flow, remembers } = inference;
  const named = remembers ? undefined : namedIn(inference, read, "field");
  const mark = named && presence.get(named[0].variable)?.get(named[1]);
  const type = mark && flow?.get(mark);
  return type && !may(type, "undefined") ? type : undefined;
}
