/** The arguments that the solvers of differential equations share. */

import { call, callOutputs } from "../../../language/call.ts";
import { mismatch, simplifyNumeric, toMatrix, toNumber } from "../../../language/values/convert.ts";
import { toFunction } from "../../../language/values/handle.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Value } from "../../../language/values/value.ts";
import { toVector } from "../shapes.ts";
import type { EventFunction } from "./events.ts";
import type { Derivative, Method, StepControl } from "./stepping.ts";
import { startingStep } from "./stepping.ts";

/** What a function of the problem is given after `t` and `y`. */
export type Further = (t: number) => readonly Value[];

export function toTimes(name: string, span: Value): Float64Array {
  const { data } = toVector(span, `${name}: tspan`);
  const direction = Math.sign(data[1] - data[0]);
  if (
    direction &&
    data.every((t, k) => Number.isFinite(t) && (k === 0 || Math.sign(t - data[k - 1]) === direction))
  )
    return data;
  throw mismatch(`${name}: tspan`, "two or more finite times that strictly increase or decrease", span);
}

export function toDerivative(name: string, f: Value, further: Further): Derivative {
  const handle = toFunction(f, `${name}: the function`);
  return (t, y) => {
    const slope = toMatrix(
      call(handle, t, simplifyNumeric(Matrix.column(y)), ...further(t)),
      `${name}: the function's value`,
    );
    if (slope.count === y.length) return slope.data.slice();
    throw mismatch(`${name}: the function's value`, `a column of ${y.length} numbers, as y0 is`, slope);
  };
}

export function toEventFunction(
  name: string,
  f: Value | undefined,
  further: Further,
): EventFunction | undefined {
  if (f === undefined) return undefined;
  const handle = toFunction(f, `${name}: Events`);
  return (t, y) =>
    callOutputs(handle, 3, [t, simplifyNumeric(Matrix.column(y)), ...further(t)]).map((output) =>
      toMatrix(output, `${name}: each output of Events`).data.slice(),
    );
}

/** The tolerances and the limits of the steps, for a solution that starts with `initial` and `slope`. */
export function toControl(
  method: Method,
  given: Partial<Record<"AbsTol" | "InitialStep" | "MaxStep" | "RelTol", Value>>,
  span: Float64Array,
  initial: Float64Array,
  slope: Float64Array,
): StepControl {
  const positive = (value: Value, setting: string): number => {
    const number = toNumber(value, `${method.name}: ${setting}`);
    if (number > 0) return number;
    throw mismatch(`${method.name}: ${setting}`, "positive", value);
  };
  const relative = Math.max(100 * Number.EPSILON, positive(given.RelTol ?? 1e-3, "RelTol"));
  const absolute = toMatrix(given.AbsTol ?? 1e-6, `${method.name}: AbsTol`);
  if (absolute.count !== 1 && absolute.count !== initial.length)
    throw mismatch(`${method.name}: AbsTol`, "one number, or one for each of y0", absolute);
  const floors = initial.map((_, i) => positive(absolute.data[i % absolute.count], "AbsTol") / relative);
  const longest = positive(given.MaxStep ?? Math.abs(span[span.length - 1] - span[0]) / 10, "MaxStep");
  const suitable = startingStep(method, initial, slope, relative, floors, Math.abs(span[1] - span[0]));
  return { relative, floors, longest, first: positive(given.InitialStep ?? suitable, "InitialStep") };
}
