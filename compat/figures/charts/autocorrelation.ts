/** How a series depends on its own past, by which scripts choose a network's lags. */

import { index } from "../../language/indexing/read.ts";
import { minus } from "../../language/operators/arithmetic.ts";
import { colon } from "../../language/operators/colon.ts";
import { horzcat } from "../../language/operators/concatenate.ts";
import { parseOptions } from "../../language/options.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { mismatch, toInteger, toNumber } from "../../language/values/convert.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { ones } from "../../library/arrays/filled.ts";
import { mldivide } from "../../library/linear/divide.ts";
import { mean } from "../../library/numeric/reductions/sums.ts";
import { shapedLike, toVector } from "../../library/numeric/shapes.ts";
import { lagmatrix, xcorr } from "../../library/numeric/signals/correlation.ts";
import { grid } from "../commands/appearance.ts";
import { currentAxes } from "../commands/desktop.ts";
import { line } from "../commands/lines.ts";
import { stem } from "../commands/points.ts";
import { caption } from "./panels.ts";

type Correlations = [values?: Matrix, lags?: Matrix, bounds?: Matrix];

function toSeries(
  caller: string,
  y: Value,
  options: readonly Value[],
): [series: Matrix, lags: number, width: number] {
  const series = toVector(y, `${caller}: y`);
  const pairs = options.length === 1 ? ["NumLags", ...options] : options;
  const { NumLags = Math.min(20, series.count - 1), NumSTD = 2 } = parseOptions(caller, pairs, [
    "NumLags",
    "NumSTD",
  ]);
  const most = toInteger(NumLags, `${caller}: the number of lags`, 1);
  if (most >= series.count)
    throw mismatch(`${caller}: the number of lags`, `less than ${series.count}`, most);
  return [series, most, toNumber(NumSTD, `${caller}: NumSTD`)];
}

function givenOrDrawn(
  count: number,
  name: string,
  series: Matrix,
  values: Float64Array,
  bound: number,
): Correlations {
  const lags = values.map((_, k) => k);
  if (count > 0)
    return [shapedLike(series, values), shapedLike(series, lags), shapedLike(series, [bound, -bound])];
  stem(lags, values, "filled", "Color", "r", "MarkerSize", 4);
  for (const level of [bound, -bound]) line([0.5, lags.length - 1], [level, level], "Color", "b");
  caption(currentAxes(), `${name} Function`, "Lag", name, false);
  grid("on");
  return [];
}

/**
 * `[acf, lags, bounds] = autocorr(y, lags)`: a series' autocorrelation at 0 to `lags` (20) steps, also given as
 * `'NumLags'`, and the bounds of `'NumSTD'` (2) standard errors for white noise. As a statement it draws them.
 * @command
 * @nargout
 */
export const autocorr: Multiple<[y: Value, ...options: Value[]], Correlations> = multiple(
  "autocorr",
  (count, y, ...options): Correlations => {
    const [series, most, width] = toSeries("autocorr", y, options);
    const values = xcorr(minus(series, mean(series)), most, "coeff").data.subarray(most);
    return givenOrDrawn(count, "Sample Autocorrelation", series, values, width / Math.sqrt(series.count));
  },
);

/**
 * The partial autocorrelation, in the forms of `autocorr`: at each lag, the last coefficient of a least-squares
 * autoregression of that order, with a constant.
 * @command
 * @nargout
 */
export const parcorr: Multiple<[y: Value, ...options: Value[]], Correlations> = multiple(
  "parcorr",
  (count, y, ...options): Correlations => {
    const [series, most, width] = toSeries("parcorr", y, options);
    const lagged = lagmatrix(series, colon(0, most));
    const values = Float64Array.from({ length: most + 1 }, (_, order) => {
      if (order === 0) return 1;
      const rows = colon(order + 1, series.count);
      const design = horzcat(ones(rows.count, 1), index(lagged, rows, colon(2, order + 1)));
      return mldivide(design, index(lagged, rows, 1)).data[order];
    });
    return givenOrDrawn(
      count,
      "Sample Partial Autocorrelation",
      series,
      values,
      width / Math.sqrt(series.count - 1),
    );
  },
);
