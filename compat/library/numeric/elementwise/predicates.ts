import type { Operation } from "../../../../src/kernels/elementwise.ts";
import { dispatch } from "../../../language/dispatch.ts";
import { fuse, isLarge } from "../../../language/operators/fusion.ts";
import { asMatrix } from "../../../language/values/convert.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Logical, Value } from "../../../language/values/value.ts";

function isInfinite(x: number): boolean {
  return Math.abs(x) === Infinity;
}

function testEach(name: string, test: Operation, holds: (x: number) => boolean, value: Value): Matrix {
  const source = asMatrix(value, `${name}: the argument`);
  if (isLarge(source.count)) return fuse(test, source, 0, source.size, "logical");
  const result = Matrix.unwritten(source.size, "logical");
  const [x, y] = [source.elements, result.writable()];
  for (let i = 0; i < x.length; i++) y[i] = +holds(x[i]);
  return result;
}

/**
 * Which elements are NaN.
 * @gives logical, same size
 */
export function isnan(x: number): boolean;
export function isnan(x: Matrix): Matrix;
export function isnan(x: Value): Logical;
export function isnan(x: Value): Logical {
  return typeof x === "number"
    ? Number.isNaN(x)
    : (dispatch("isnan", x) ?? testEach("isnan", "notANumber", Number.isNaN, x));
}

/**
 * Which elements are Inf or -Inf.
 * @gives logical, same size
 */
export function isinf(x: number): boolean;
export function isinf(x: Matrix): Matrix;
export function isinf(x: Value): Logical;
export function isinf(x: Value): Logical {
  return typeof x === "number"
    ? isInfinite(x)
    : (dispatch("isinf", x) ?? testEach("isinf", "infinite", isInfinite, x));
}

/**
 * Which elements are neither infinite nor NaN.
 * @gives logical, same size
 */
export function isfinite(x: number): boolean;
export function isfinite(x: Matrix): Matrix;
export function isfinite(x: Value): Logical;
export function isfinite(x: Value): Logical {
  return typeof x === "number"
    ? Number.isFinite(x)
    : (dispatch("isfinite", x) ?? testEach("isfinite", "finite", Number.isFinite, x));
}
