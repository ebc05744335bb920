import type { Operation } from "../../../../src/kernels/elementwise.ts";
import { dispatch } from "../../../language/dispatch.ts";
import { fuse } from "../../../language/operators/fusion.ts";
import { asMatrix } from "../../../language/values/convert.ts";
import type { Matrix } from "../../../language/values/matrix.ts";
import type { Logical, Value } from "../../../language/values/value.ts";

function testEach(name: string, test: Operation, value: Value): Matrix {
  const source = asMatrix(value, `${name}: the argument`);
  return fuse(test, source, 0, source.size, "logical");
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
    : (dispatch("isnan", x) ?? testEach("isnan", "notANumber", x));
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
    ? Math.abs(x) === Infinity
    : (dispatch("isinf", x) ?? testEach("isinf", "infinite", x));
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
    : (dispatch("isfinite", x) ?? testEach("isfinite", "finite", x));
}
