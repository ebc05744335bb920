import { minus } from "../../../language/operators/arithmetic.ts";
import { transpose } from "../../../language/operators/transpose.ts";
import { toChoice } from "../../../language/options.ts";
import { mismatch, toInteger, toMatrix, toNumber } from "../../../language/values/convert.ts";
import { isText } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { chooseAxis } from "../../arrays/lanes.ts";
import { thinQr } from "../../linear/householder.ts";
import { mtimes } from "../../linear/index.ts";
import { floatClass, likeFloats, resultOf } from "../classes.ts";
import { powersOf } from "../polynomials/fit.ts";
import { axisOf, copyNumbers, mapLanes } from "../reductions/lanes.ts";
import { meanOf } from "../reductions/sums.ts";
import { toPlanar } from "../shapes.ts";
import { movmean, movmedian } from "../summaries/moving.ts";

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

/** The mean under a bell whose deviation is a fifth of the window, of the elements that are there and not NaN. */
function gaussianMeans(source: Matrix, window: Value, dimension: number): Matrix {
  const width = toInteger(window, "smoothdata: the window", 1);
  const axis = axisOf(source, dimension);
  const [before, after] = [Math.floor(width / 2), Math.ceil(width / 2) - 1].map((reach) =>
    Math.min(reach, axis.length),
  );
  const bell = Float64Array.from({ length: before + 1 }, (_, k) => Math.exp(-0.5 * ((5 * k) / width) ** 2));
  const data = mapLanes(axis, axis.length, (x, y) => {
    for (let i = 0; i < x.length; i++) {
      let weight = 0;
      for (let k = Math.max(0, i - before); k <= i + after && k < x.length; k++) {
        if (Number.isNaN(x[k])) continue;
        y[i] += bell[Math.abs(k - i)] * x[k];
        weight += bell[Math.abs(k - i)];
      }
      y[i] /= weight;
    }
  });
  return resultOf(source.size, data, floatClass(source));
}

/**
 * `smoothdata(x, dim, method, window)` smooths by `'movmean'`, `'movmedian'` or `'gaussian'`, and skips NaN. `dim`
 * may be left out, but the method and the window may not.
 */
export function smoothdata(x: Value, ...options: Value[]): Numeric {
  const source = toMatrix(x, "smoothdata: x");
  const dimension = chooseAxis(source.size, isText(options[0]) ? undefined : options.shift(), "smoothdata");
  const method = toChoice(options[0], "smoothdata: the method", ["movmean", "movmedian", "gaussian"]);
  if (options.length !== 2)
    throw mismatch(
      "smoothdata: the number of arguments after the method",
      "1, the window",
      options.length - 1,
    );
  if (method === "gaussian") return gaussianMeans(source, options[1], dimension);
  return { movmean, movmedian }[method](
    likeFloats(source.copy(), source),
    options[1],
    dimension + 1,
    "omitnan",
  );
}
