/** Assignments to a part of a variable. */
import type { Term } from "../program.ts";
import { isCallOf, propertyName } from "../terms.ts";
import { is, isNothing, NOTHING, type Type, typeOf } from "../types/type.ts";
import { inferArguments } from "./calls.ts";
import type { Inference } from "./context.ts";
import { assignResult, removeResult, type Step, withField } from "./writes.ts";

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

/** How many steps lead through structs whose fields are known. Only the last may name a field that is missing. */
function countProperties(target: Type, [step, ...rest]: readonly Step[]): number {
  if (step?.kind !== "field" || step.name === undefined || !is(target, "Struct") || !target.fields) return 0;
  const field = target.fields.get(step.name);
  return 1 + (field && !field.optional ? countProperties(field.type, rest) : 0);
}

/** A call of `assign` or `remove`. Its type is that of the whole variable afterwards. */
export function inferAssignment(inference: Inference, term: Term & { kind: "library" }): Type {
  const [root, ...rest] = term.args;
  const stored = term.name === "assign" ? rest.pop() : undefined;
  const target = inference.type(root);
  const steps = rest.map((step) => inferStep(inference, step));
  const value = stored && inference.type(stored);
  const subscripts = steps.flatMap((step) => (step.kind === "field" ? [] : (step.subscripts ?? [])));
  if ([target, ...subscripts, ...(value ? [value] : [])].some(isNothing)) return NOTHING;
  const properties = countProperties(target, steps);
  inference.types.properties.set(term, properties);

  const change = (holder: Type, from: number): Type => {
    const step = steps[from];
    if (from < properties && step.kind === "field" && step.name !== undefined)
      return typeOf(["Struct"], {
        fields: withField(holder.fields, step.name, (old) => change(old, from + 1)),
      });
    if (from === steps.length && value) return value;
    inference.escape(holder);
    if (!value) return removeResult(holder, steps.slice(from));
    inference.escape(value);
    return assignResult(holder, steps.slice(from), value);
  };
  return change(target, 0);
}
