/** How a series resembles itself, or another, at each lag. */

import { minus } from "../../../language/operators/arithmetic.ts";
import { toChoice } from "../../../language/options.ts";
import type { Multiple } from "../../../language/outputs.ts";
import { multiple } from "../../../language/outputs.ts";
import { mismatch, toInteger } from "../../../language/values/convert.ts";
import { countOf, isText } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Value } from "../../../language/values/value.ts";
import { mean } from "../reductions/sums.ts";
import { columnOf, toPlanar, toVector } from "../shapes.ts";

/** Σ x(n + lag)·y(n), with zeros outside the series. */
function laggedProduct(x: Float64Array, y: Float64Array, lag: number): number {
  let total = 0;
  const end = Math.min(y.length, x.length - lag);
  for (let n = Math.max(0, -lag); n < end; n++) total += x[n + lag] * y[n];
  return total;
}

type Lagged = [c: Matrix, lags: Matrix];

/**
 * `[c, lags] = xcorr(x, y, maxlag, scale)`: the cross-correlation of two vectors, or without `y` the autocorrelation, at
 * the lags from −`maxlag` to `maxlag`. `scale` is `'none'`, `'biased'`, `'unbiased'`, or `'coeff'` (`'normalized'`).
 * @gives same class
 */
export const xcorr: Multiple<[x: Value, ...options: Value[]], Lagged> = multiple(
  "xcorr",
  (_, x, ...options): Lagged => {
    const scales = ["none", "biased", "unbiased", "coeff", "normalized"] as const;
    const scale = toChoice(isText(options.at(-1)) ? options.pop() : "none", "xcorr: the scale", scales);
    const first = toVector(x, "xcorr: x");
    const hasY = options.length > 1 || (options.length === 1 && countOf(options[0]) > 1);
    const [a, b] = [first.data, hasY ? toVector(options.shift(), "xcorr: y").data : first.data];
    if (options.length > 1) throw mismatch("xcorr: the argument after maxlag", "a scale", options[1]);
    if (scale !== "none" && a.length !== b.length)
      throw mismatch("xcorr: the scale", "'none' for vectors of unequal length", scale);
    const n = Math.max(a.length, b.length);
    const reach =
      options.length === 0 || countOf(options[0]) === 0
        ? n - 1
        : Math.abs(toInteger(options[0], "xcorr: maxlag"));
    const energy = Math.sqrt(laggedProduct(a, a, 0) * laggedProduct(b, b, 0));
    const lags = new Matrix(1, 2 * reach + 1).data.map((_, k) => k - reach);
    const c = lags.map((lag) => {
      const divisors = {
        none: 1,
        biased: n,
        unbiased: Math.max(1, n - Math.abs(lag)),
        coeff: energy,
        normalized: energy,
      };
      return laggedProduct(a, b, lag) / divisors[scale];
    });
    return [first.rows === 1 ? Matrix.row(c) : Matrix.column(c), Matrix.row(lags)];
  },
);

/**
 * `xcorr` of the vectors less their means.
 * @gives same class; double
 */
export const xcov: Multiple<[x: Value, ...options: Value[]], Lagged> = multiple(
  "xcov",
  (_, x, ...options): Lagged => {
    const centred = (series: Value): Value => minus(series, mean(toVector(series, "xcov: each series")));
    const hasY = options.length > 0 && !isText(options[0]) && countOf(options[0]) > 1;
    return xcorr.outputs(2, centred(x), ...(hasY ? options.with(0, centred(options[0])) : options));
  },
);

/**
 * A column for each lag and each column of `x`: the series delayed by that many steps, with NaN where it is unknown.
 * @gives same class
 */
export function lagmatrix(x: Value, lags: Value): Matrix {
  const given = toPlanar(x, "lagmatrix: x");
  const series = given.rows === 1 ? Matrix.column(given.data) : given;
  const steps = Array.from(toVector(lags, "lagmatrix: the lags").data, (lag) =>
    toInteger(lag, "lagmatrix: each lag"),
  );
  const result = new Matrix(series.rows, series.columns * steps.length);
  for (let j = 0; j < result.columns; j++) {
    const [source, target] = [columnOf(series, j % series.columns), columnOf(result, j)];
    const lag = steps[Math.floor(j / series.columns)];
    for (let i = 0; i < target.length; i++) target[i] = source[i - lag] ?? NaN;
  }
  return result;
}
