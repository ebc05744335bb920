/** How a library function lets the classes of its arguments take over the call. */
import { call } from "./call.ts";
import { Instance } from "./values/instance.ts";
import type { FunctionHandle, Value } from "./values/value.ts";

/** The version of a function that the leftmost willing argument has. */
export function findOverload(name: string, args: readonly Value[]): FunctionHandle | undefined {
  for (const argument of args) {
    const overload = argument instanceof Instance && argument.overload?.(name, args);
    if (overload) return overload;
  }
  return undefined;
}

/**
 * The result of an argument's own version of a function, if it has one: `return dispatch("sum", x) ?? ...`. A library
 * function's declared type describes its results for built-in values, and this result passes under that type.
 */
export function dispatch<Result extends Value = never>(name: string, ...args: Value[]): Result | undefined {
  const overload = findOverload(name, args);
  return overload && (call(overload, ...args) as Result);
}
