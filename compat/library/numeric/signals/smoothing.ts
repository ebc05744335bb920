import { minus } from "../../../language/operators/arithmetic.ts";
import { transpose } from "../../../language/operators/transpose.ts";
import { toChoice } from "../../../language/options.ts";
import { mismatch, toInteger, toMatrix, toNumber } from "../../../language/values/convert.ts";
import { isText } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Value } from "../../../language/values/value.ts";
import { mtimes } from "../../solve/index.ts";
import { thinQr } from "../linear/householder.ts";
import { powersOf } from "../polynomials/fit.ts";
import { copyNumbers } from "../reductions/lanes.ts";
import { meanOf } from "../reductions/sums.ts";
import { toPlanar } from "../shapes.ts";

/**
 * A column of moving averages over an odd `span` (by default 5), which narrows evenly at the ends and skips NaN.
 * A span below 1 is a share of the length. The only method is `'moving'`.
 */
export function smooth(y: Value, ...options: Value[]): Matrix {
  const { data } = toMatrix(y, "smooth: y");
  if (isText(options.at(-1))) toChoice(options.pop(), "smooth: the method", ["moving"]);
  if (options.length > 1) throw mismatch("smooth: the argument after the span", "'moving'", options[1]);
  const span = toNumber(options[0] ?? 5, "smooth: the span");
  if (!(span > 0)) throw mismatch("smooth: the span", "positive", span);
  const half = Math.floor((Math.floor(span < 1 ? Math.ceil(span * data.length) : span) - 1) / 2);
  const kept = new Float64Array(data.length);
  const means = data.map((_, i) => {
    const reach = Math.min(half, i, data.length - 1 - i);
    return meanOf(kept, 0, copyNumbers(data, i - reach, i + reach + 1, kept));
  });
  return new Matrix(data.length, 1, means);
}

/** A vector, or each column, less its least-squares polynomial: of degree 1 (`'linear'`), 0 (`'constant'`) or `n`. */
export function detrend(x: Value, degree: Value = 1): Matrix {
  const source = toPlanar(x, "detrend: x");
  if (source.rows === 1 && source.columns !== 1) return transpose(detrend(transpose(source), degree));
  const n = isText(degree)
    ? +(toChoice(degree, "detrend: the trend", ["constant", "linear"]) === "linear")
    : toInteger(degree, "detrend: the degree", 0);
  const times = Float64Array.from({ length: source.rows }, (_, i) => (2 * i + 1) / source.rows - 1);
  const [basis] = thinQr(powersOf(times, Math.min(n, source.rows)));
  return minus(source, mtimes(basis, mtimes(transpose(basis), source)));
}
