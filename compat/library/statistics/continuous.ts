/** Student's t, chi-square and F distributions. Their arguments expand as in `+`. */

import { plus } from "../../language/operators/arithmetic.ts";
import type { Arithmetic } from "../../language/operators/broadcast.ts";
import { broadcastSize } from "../../language/operators/broadcast.ts";
import { toChoice } from "../../language/options.ts";
import { simplifyNumeric } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { binary } from "../numeric/elementwise/binary.ts";
import { floatClass, resultOf, toFloats } from "../numeric/result-class.ts";
import { betaln, gammainc } from "../numeric/special/gamma.ts";
import { normcdf, norminv, normpdf } from "./normal.ts";
import { criticalT, fisherTail, threshold } from "./student.ts";

/** The probability that Student's variable with `freedom` degrees of freedom is at most `t`. */
export function studentBelow(t: number, freedom: number): number {
  if (!(freedom > 0)) return NaN;
  if (freedom === Infinity) return Number(normcdf(t));
  const tail = fisherTail(t * t, 1, freedom) / 2;
  return t < 0 ? tail : 1 - tail;
}

/** Applies a function of numbers to arguments that expand as in `+`. */
function expanded(caller: string, args: readonly Value[], scalar: (...numbers: number[]) => number): Numeric {
  const arrays = args.map((arg) => toFloats(arg, `${caller}: each argument`));
  const size = arrays.map((array) => array.size).reduce((a, b) => broadcastSize(caller, a, b));
  const columns = arrays.map((array) => plus(Matrix.of(size), array).data);
  const data = columns[0].map((_, i) => scalar(...columns.map((column) => column[i])));
  return simplifyNumeric(resultOf(size, data, floatClass(...arrays)));
}

function isUpper(caller: string, tail: Value | undefined): boolean {
  return tail !== undefined && toChoice(tail, `${caller}: the last argument`, ["upper"]) === "upper";
}

/** The quantile of a distribution on the positive numbers, from whichever of its tails is the smaller. */
function quantileOf(p: number, tail: (x: number, upper: boolean) => number): number {
  if (!(p >= 0 && p <= 1) || Number.isNaN(tail(1, false))) return NaN;
  if (p === 0 || p === 1) return p === 0 ? 0 : Infinity;
  return threshold((x) => (p < 0.5 ? tail(x, false) >= p : tail(x, true) <= 1 - p));
}

/** Student's density: `tpdf(x, freedom)`. */
export const tpdf: Arithmetic = binary("tpdf", (x, freedom) => {
  if (freedom === Infinity) return Number(normpdf(x));
  if (!(freedom > 0)) return NaN;
  return (
    Math.exp(-betaln(0.5, freedom / 2) - ((freedom + 1) / 2) * Math.log1p((x * x) / freedom)) /
    Math.sqrt(freedom)
  );
});

/**
 * Student's probability of `x` or less, or with `'upper'` of more.
 * @gives same class
 */
export function tcdf(x: number, freedom: number, tail?: Value): number;
export function tcdf(x: Matrix, freedom: Value, tail?: Value): Matrix;
export function tcdf(x: Value, freedom: Value, tail?: Value): Numeric;
export function tcdf(x: Value, freedom: Value, tail?: Value): Numeric {
  const sign = isUpper("tcdf", tail) ? -1 : 1;
  return binary("tcdf", (t, v) => studentBelow(sign * t, v))(x, freedom);
}

/** The inverse of `tcdf`: `tinv(p, freedom)`. */
export const tinv: Arithmetic = binary("tinv", (p, freedom) => {
  if (!(p >= 0 && p <= 1 && freedom > 0)) return NaN;
  if (p === 0 || p === 0.5 || p === 1 || freedom === Infinity) return Number(norminv(p));
  return Math.sign(p - 0.5) * criticalT(2 * Math.min(p, 1 - p), freedom);
});

function chiSquareTail(x: number, freedom: number, upper: boolean): number {
  if (!(freedom > 0) || Number.isNaN(x)) return NaN;
  return gammainc(Math.max(x, 0) / 2, freedom / 2, upper ? "upper" : "lower");
}

/**
 * The chi-square probability of `x` or less, or with `'upper'` of more.
 * @gives same class
 */
export function chi2cdf(x: number, freedom: number, tail?: Value): number;
export function chi2cdf(x: Matrix, freedom: Value, tail?: Value): Matrix;
export function chi2cdf(x: Value, freedom: Value, tail?: Value): Numeric;
export function chi2cdf(x: Value, freedom: Value, tail?: Value): Numeric {
  const upper = isUpper("chi2cdf", tail);
  return binary("chi2cdf", (limit, v) => chiSquareTail(limit, v, upper))(x, freedom);
}

/** The inverse of `chi2cdf`: `chi2inv(p, freedom)`. */
export const chi2inv: Arithmetic = binary("chi2inv", (p, freedom) =>
  quantileOf(p, (x, upper) => chiSquareTail(x, freedom, upper)),
);

function ratioTail(x: number, numerator: number, denominator: number, upper: boolean): number {
  if (!(numerator > 0 && denominator > 0)) return NaN;
  const f = Math.max(x, 0);
  return upper ? fisherTail(f, numerator, denominator) : fisherTail(1 / f, denominator, numerator);
}

/**
 * The F distribution's probability of `x` or less, or with `'upper'` of more.
 * @gives same class
 */
export function fcdf(x: Value, numerator: Value, denominator: Value, tail?: Value): Numeric {
  const upper = isUpper("fcdf", tail);
  return expanded("fcdf", [x, numerator, denominator], (f, a, b) => ratioTail(f, a, b, upper));
}

/**
 * The inverse of `fcdf`.
 * @gives same class
 */
export function finv(p: Value, numerator: Value, denominator: Value): Numeric {
  return expanded("finv", [p, numerator, denominator], (level, a, b) =>
    quantileOf(level, (x, upper) => ratioTail(x, a, b, upper)),
  );
}
