/** Which handles a port can call as plain functions. */
import { entryOf, isVoid } from "../library/catalogue.ts";
import type { Closure, Routine } from "../program.ts";
import { isCallOf } from "../terms.ts";
import { declarable } from "../types/declared.ts";
import { joinAll } from "../types/join.ts";
import { type Callee, is, type Type } from "../types/type.ts";
import type { Types } from "./types.ts";

export function isClosure(callee: Callee): callee is Closure {
  return "kind" in callee;
}

function givesNothing({ args: [body] }: Closure): boolean {
  if (body.kind === "routine") return body.routine.outputs.length === 0;
  return body.kind === "library" && isVoid(entryOf(body.name));
}

/** Whether a function is sure to have one output and no more. */
export function givesOne(callee: Callee): boolean {
  if (!isClosure(callee)) return callee.outputs.length === 1 && !callee.nargout;
  const [body] = callee.args;
  if (body.kind === "library") return !entryOf(body.name).outputs;
  return body.kind === "routine" ? givesOne(body.routine) : body.kind !== "apply" && body.kind !== "spread";
}

/** Whether an anonymous function must be told how many outputs are wanted, to pass that on to the call in its body. */
export function forwardsCount(types: Types, closure: Closure): boolean {
  const [body] = closure.args;
  if (body.kind === "spread") return true;
  if (!types.countsOutputs || !types.escaped.has(closure) || givesNothing(closure)) return false;
  if (body.kind === "apply") return ["call", undefined].includes(types.meanings.get(body));
  if (body.kind === "routine") return !givesOne(body.routine);
  if (body.kind !== "library" || isCallOf(body, "unsupported")) return false;
  const { outputs, command } = entryOf(body.name);
  return outputs !== undefined || command === true;
}

/** The function with several outputs that a handle stands for or calls, while all calls of the handle can be seen. */
export function severalOf(types: Types, callee: Callee): Routine | undefined {
  const body = isClosure(callee) ? callee.args[0] : undefined;
  const routine = isClosure(callee) ? body?.kind === "routine" && body.routine : callee;
  return routine && routine.outputs.length > 1 && !routine.nargout && !types.escaped.has(callee)
    ? routine
    : undefined;
}

/** That function, if the handle returns the whole tuple. An anonymous function does so only if a call needs it. */
export function tupleOf(types: Types, [callee]: readonly Callee[] = []): Routine | undefined {
  return callee && (!isClosure(callee) || types.tupled.has(callee)) ? severalOf(types, callee) : undefined;
}

/** Whether a function takes its parameters and returns one value or a tuple, as any JavaScript function does. */
export function isOrdinary(types: Types, callee: Callee): boolean {
  if (callee.rest) return false;
  if (!isClosure(callee)) return givesOne(callee) || severalOf(types, callee) !== undefined;
  const [body] = callee.args;
  // What a call in the body means is found later in the pass, so it cannot decide.
  const mayForward = body.kind === "apply" && types.countsOutputs && types.escaped.has(callee);
  return !givesNothing(callee) && !mayForward && !forwardsCount(types, callee);
}

export function areInterchangeable(types: Types, callees: readonly Callee[]): boolean {
  return callees.every(
    (callee) =>
      isOrdinary(types, callee) &&
      callee.parameters.length === callees[0].parameters.length &&
      (callees.length === 1 || !tupleOf(types, [callee])),
  );
}

/** The functions that a value may be, if it is sure to be one of them and they share a signature. */
export function knownCallees(types: Types, type: Type): readonly Callee[] | undefined {
  const { callees } = type;
  return callees && is(type, "FunctionHandle") && areInterchangeable(types, callees) ? callees : undefined;
}

export function resultOfAny(types: Types, callees: readonly Callee[]): Type {
  return declarable(joinAll(callees.map((callee) => types.resultOf(callee))));
}
