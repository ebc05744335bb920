import { MatlabError } from "./errors.ts";
import type { FunctionHandle, Value } from "./values/value.ts";

/** An object that is called like a function. A network is one, and has a property named `outputs` already. */
interface CallableObject {
  callOutputs(count: number, args: readonly Value[]): readonly Value[];
}

function isCallableObject(f: FunctionHandle): f is FunctionHandle & CallableObject {
  return "callOutputs" in f;
}

/** Refuses a call that wants more outputs than the function gave. */
export function checkOutputs(name: string, wanted: number, given: number): void {
  if (given < wanted) {
    throw new MatlabError(`${name}: too many output arguments; this call gives ${given}.`, "MATLAB:maxlhs");
  }
}

/** Calls any function for `count` outputs. With a count of 0 it may still give one, which becomes `ans`. */
export function callOutputs(f: FunctionHandle, count: number, args: readonly Value[]): readonly Value[] {
  if (isCallableObject(f)) return f.callOutputs(count, args);
  if (f.outputs) return f.outputs(count, ...args);
  const result = f(...args);
  const results = result === undefined ? [] : [result];
  checkOutputs(f.source ?? f.name, count, results.length);
  return results;
}

/** Calls any function for its first output. */
export function call(f: FunctionHandle, ...args: Value[]): Value {
  const result = f(...args);
  if (result === undefined) {
    throw new MatlabError(`${f.source ?? f.name}: the function gives no output.`, "MATLAB:maxlhs");
  }
  return result;
}
