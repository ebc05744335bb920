/** Conditions, and what each outcome tells of the variables in them. */

import type { Term } from "../program.ts";
import { constantOf, isCallOf } from "../terms.ts";
import { BOOLEAN, is, isNothing, may, NOTHING, type Type, typeOf, withoutUndefined } from "../types/type.ts";
import type { Inference } from "./context.ts";
import { markPresent, namedIn } from "./fields.ts";
import { type Flow, fork, merge } from "./flow.ts";
import { operatorResult } from "./operators.ts";
import { currentType } from "./variables.ts";

type Outcomes = [whenTrue: Flow, whenFalse: Flow];
type Logic = Term & { kind: "logic" };

const LOGICAL: Type = /* @__PURE__ */ typeOf(["boolean", "Matrix"], { facts: ["logical"] });

/** Whether `a | b` or `a & b` can be written with JavaScript's operator, given the type of an operand. */
function isScalar(type: Type): boolean {
  return isNothing(type) || is(type, "number", "boolean");
}

/** Reads code that may be skipped, starting from `flow`. */
function conditionally<Result>(inference: Inference, flow: Flow, read: () => Result): Result {
  const { conditional } = inference;
  Object.assign(inference, { flow, conditional: true });
  const result = read();
  inference.conditional = conditional;
  return result;
}

/** `either(a, () => b)`: inside the function, TypeScript forgets what was assigned to variables that may change. */
function inferDeferred(inference: Inference, term: Logic, flow: Flow): Outcomes {
  const { remembers, types } = inference;
  inference.remembers = (variable) => variable.constant === true || variable.bit === 0n;
  conditionally(inference, fork(flow), () => inference.type(term.args[1]));
  inference.remembers = remembers;
  types.deferred.add(term);
  types.terms.set(term, LOGICAL);
  return [flow, fork(flow)];
}

function inferLogic(inference: Inference, term: Logic, isWhole: boolean): Outcomes {
  const { types } = inference;
  const { operator, args } = term;
  // As the whole of a condition, `a & b` holds only if both hold throughout.
  const takesArrays = operator.length === 2 || (operator === "&" && isWhole);
  const isAnd = operator.startsWith("&");
  const left = inferCondition(inference, args[0], operator === "&" && isWhole);
  const either = merge(left);
  if (!takesArrays && !isScalar(types.of(args[0]))) return inferDeferred(inference, term, either);
  const right = conditionally(inference, left[isAnd ? 0 : 1], () =>
    inferCondition(inference, args[1], operator === "&" && isWhole),
  );
  if (!takesArrays && !isScalar(types.of(args[1]))) return inferDeferred(inference, term, either);
  types.terms.set(term, BOOLEAN);
  return isAnd ? [right[0], merge([left[1], right[1]])] : [merge([left[0], right[0]]), right[1]];
}

/** Infers a test. `isWhole` says that it is all of the condition of an `if` or a `while`. */
export function inferCondition(inference: Inference, term: Term, isWhole: boolean): Outcomes {
  const { types } = inference;
  if (term.kind === "logic") return inferLogic(inference, term, isWhole);
  if (
    term.kind === "operator" &&
    term.name === "not" &&
    (term.args[0].kind === "given" || term.args[0].kind === "logic" || isCallOf(term.args[0], "isfield"))
  ) {
    const [whenTrue, whenFalse] = inferCondition(inference, term.args[0], false);
    types.terms.set(term, operatorResult("not", [types.of(term.args[0])], false));
    return [whenFalse, whenTrue];
  }
  inference.type(term);
  const { flow } = inference;
  const constant = constantOf(term);
  if (constant !== undefined) return constant === 0 ? [undefined, flow] : [flow, undefined];
  const whenFalse = fork(flow);
  const asked = namedIn(inference, term, "isfield");
  if (asked) markPresent(inference, flow, asked[0].variable, asked[1], types.declared(asked[0].variable));
  if (term.kind !== "given") return [flow, whenFalse];
  const { variable } = term.args[0];
  const type = currentType(inference, variable);
  const missing = may(type, "undefined") ? flow?.get(variable) : NOTHING;
  if (missing) whenFalse?.set(variable, missing);
  return [flow?.set(variable, withoutUndefined(type)), whenFalse];
}

/** `a && b` or `a || b` as a value. */
export function logicResult(inference: Inference, term: Logic): Type {
  inference.flow = merge(inferLogic(inference, term, false));
  return inference.types.of(term);
}
