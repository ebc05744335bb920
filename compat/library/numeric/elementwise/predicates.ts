import { applyToEach } from "../../../../src/kernels/elementwise.ts";
import { toMatrix } from "../../../language/values/convert.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Logical, Value } from "../../../language/values/value.ts";

/** The elements to test, and a logical array for the answers. */
function prepare(name: string, value: Value): [Float64Array, Matrix] {
  const { data, size } = toMatrix(value, `${name}: the argument`);
  return [data, Matrix.of(size, undefined, "logical")];
}

/** Which elements are NaN. */
export function isnan(x: number): boolean;
export function isnan(x: Matrix): Matrix;
export function isnan(x: Value): Logical;
export function isnan(x: Value): Logical {
  if (typeof x === "number") return Number.isNaN(x);
  const [data, result] = prepare("isnan", x);
  applyToEach("notANumber", data, result.data);
  return result;
}

/** Which elements are Inf or -Inf. */
export function isinf(x: number): boolean;
export function isinf(x: Matrix): Matrix;
export function isinf(x: Value): Logical;
export function isinf(x: Value): Logical {
  if (typeof x === "number") return Math.abs(x) === Infinity;
  const [data, result] = prepare("isinf", x);
  for (let i = 0, flags = result.data; i < data.length; i++)
    flags[i] = Math.abs(data[i]) === Infinity ? 1 : 0;
  return result;
}

/** Which elements are neither infinite nor NaN. */
export function isfinite(x: number): boolean;
export function isfinite(x: Matrix): Matrix;
export function isfinite(x: Value): Logical;
export function isfinite(x: Value): Logical {
  if (typeof x === "number") return Number.isFinite(x);
  const [data, result] = prepare("isfinite", x);
  for (let i = 0, flags = result.data; i < data.length; i++) flags[i] = Number.isFinite(data[i]) ? 1 : 0;
  return result;
}
