/** Assignments to a part of a variable. */

import { keyOf } from "../../library/classes/keys.ts";
import type { Term } from "../program.ts";
import { isCallOf, propertyName } from "../terms.ts";
import {
  classOf,
  is,
  isNothing,
  LIST,
  NOTHING,
  needsNoCopy,
  type Type,
  typeOf,
  VALUE,
} from "../types/type.ts";
import { inferArguments } from "./calls.ts";
import type { Inference } from "./context.ts";
import { libraryResult, listOf } from "./library.ts";
import { isLent, propertyType, readable, storeByName, storeProperty, writable } from "./members.ts";
import { assignResult, removeResult, type Step, typeOfStep, withField } from "./writes.ts";

function inferStep(inference: Inference, term: Term): Step {
  if (term.kind !== "list" && !isCallOf(term, "braces"))
    return { kind: "field", name: propertyName(term), type: inference.type(term) };
  const { types, listAt } = inferArguments(inference, term.args);
  for (const type of types) inference.escape(type);
  const isInside = term.kind === "list" && term.isInside;
  return {
    kind: term.kind === "list" ? "paren" : "brace",
    subscripts: listAt < Infinity ? undefined : types,
    isInside,
  };
}

/**
 * How many steps lead through structs whose fields are known, and objects whose classes are. Only the last may name
 * a field that is missing, or a property that others may hold.
 */
function countProperties(inference: Inference, target: Type, [step, ...rest]: readonly Step[]): number {
  if (step?.kind !== "field" || step.name === undefined) return 0;
  const property = readable(inference, target, step.name);
  if (property) {
    const type = propertyType(inference, property);
    const deeper = countProperties(inference, type, rest);
    // A handle is changed where it is, and the property that holds it is only read.
    if (deeper > 0 && needsNoCopy(type)) return 1 + deeper;
    if (!writable(inference, target, step.name)) return 0;
    return isLent(property) ? 1 : 1 + deeper;
  }
  if (!is(target, "Struct") || !target.fields) return 0;
  const field = target.fields.get(step.name);
  return 1 + (field && !field.optional ? countProperties(inference, field.type, rest) : 0);
}

/** Steps that are taken by name when the line runs may lead to the property of any object. */
function storeAlong(inference: Inference, holder: Type, steps: readonly Step[], value: Type = VALUE): void {
  steps.forEach((step, i) => {
    if (step.kind !== "field" || (i === 0 && is(holder, "Struct", "undefined"))) return;
    storeByName(
      inference,
      step.name,
      i === steps.length - 1 ? value : VALUE,
      i === 0 ? classOf(holder) : undefined,
    );
  });
}

/** A call of `assign`, `assignEach` or `remove`. Its type is that of the whole variable afterwards. */
export function inferAssignment(inference: Inference, term: Term & { kind: "library" }): Type {
  const [root, ...rest] = term.args;
  const stored = term.name === "remove" ? undefined : rest.pop();
  const target = inference.type(root);
  const steps = rest.map((step) => inferStep(inference, step));
  const value = stored && inference.type(stored);
  const subscripts = steps.flatMap((step) => (step.kind === "field" ? [] : (step.subscripts ?? [])));
  if ([target, ...subscripts, ...(value ? [value] : [])].some(isNothing)) return NOTHING;
  if (term.name === "assignEach") {
    inference.escape(target);
    storeAlong(inference, target, steps);
    return libraryResult(term.name, listOf(target, ...steps.map(typeOfStep), LIST));
  }

  const properties = countProperties(inference, target, steps);
  const keys: string[] = [];
  inference.types.properties.set(term, properties);
  inference.types.keys.set(term, keys);
  const change = (holder: Type, from: number): Type => {
    const step = steps[from];
    if (from < properties && step.kind === "field" && step.name !== undefined) {
      const property = readable(inference, holder, step.name);
      keys.push(property ? keyOf(step.name, false) : step.name);
      if (!property)
        return typeOf(["Struct"], {
          fields: withField(holder.fields, step.name, (old) => change(old, from + 1)),
        });
      if (from === properties - 1 && isLent(property)) inference.types.lent.add(term);
      const isWhole = from === steps.length - 1 && value;
      storeProperty(
        inference,
        property,
        isWhole ? value : change(propertyType(inference, property), from + 1),
      );
      return holder;
    }
    if (from === steps.length && value) return value;
    if (isNothing(holder)) return holder;
    inference.escape(holder);
    storeAlong(inference, holder, steps.slice(from), value);
    if (!value) return removeResult(holder, steps.slice(from));
    inference.escape(value);
    return assignResult(holder, steps.slice(from), value);
  };
  return change(target, 0);
}
