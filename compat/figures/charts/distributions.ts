/** Plots of how a sample, such as a network's errors, is distributed. */

import { minus, times } from "../../language/operators/arithmetic.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { mismatch, toInteger, toMatrix } from "../../language/values/convert.ts";
import { countOf, isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { linspace } from "../../library/arrays/grids.ts";
import { prctile } from "../../library/numeric/reductions/order.ts";
import { std } from "../../library/numeric/reductions/spread.ts";
import { mean } from "../../library/numeric/reductions/sums.ts";
import { toVector } from "../../library/numeric/shapes.ts";
import { xcorr } from "../../library/numeric/signals/correlation.ts";
import { mad } from "../../library/numeric/summaries/moments.ts";
import { norminv, normpdf } from "../../library/statistics/normal.ts";
import { toPositive } from "../../toolbox/networks/arguments.ts";
import { grid } from "../commands/appearance.ts";
import { bar } from "../commands/bars.ts";
import { currentAxes } from "../commands/desktop.ts";
import { hist } from "../commands/histograms.ts";
import { line } from "../commands/lines.ts";
import { plot } from "../commands/plot.ts";
import { stairs, stem } from "../commands/points.ts";
import { toGraphics } from "../commands/targets.ts";
import type { Handles } from "../model/graphic-array.ts";
import { handleColumn } from "../model/graphic-array.ts";
import { caption } from "./panels.ts";

/** The numbers of a vector in rising order, without NaN. */
function toSample(caller: string, x: Value): Float64Array {
  const sample = toVector(x, `${caller}: x`).data.filter((value) => !Number.isNaN(value));
  if (sample.length === 0) throw mismatch(`${caller}: x`, "a vector with at least one number", x);
  return sample.sort();
}

/**
 * Draws a histogram in `bins` bins, by default the root of the sample's size, with the normal density that fits it.
 * @command
 */
export function histfit(x: Value, bins?: Value, distribution: Value = "normal"): Handles {
  toChoice(distribution, "histfit: the distribution", ["normal"]);
  const sample = toSample("histfit", x);
  const count = bins === undefined || countOf(bins) === 0 ? Math.ceil(Math.sqrt(sample.length)) : bins;
  const [counts, centres] = hist.outputs(2, sample, count);
  const [centre, deviation] = [Number(mean(sample)), Number(std(sample))];
  const along = linspace(centre - 3 * deviation, centre + 3 * deviation);
  const area = (sample.length * (sample[sample.length - 1] - sample[0])) / counts.count;
  const bars = bar(centres, counts, 1);
  const curve = line(along, times(area, normpdf(along, centre, deviation)), "Color", "r", "LineWidth", 2);
  return handleColumn([bars, curve].flatMap((handles) => toGraphics(handles, "histfit")));
}

/**
 * Draws the share of a sample that is at or below each value.
 * @command
 */
export function cdfplot(x: Value): Handles {
  const sample = toSample("cdfplot", x);
  const steps = stairs([sample[0], ...sample], [0, ...sample.map((_, k) => (k + 1) / sample.length)]);
  caption(currentAxes(), "Empirical CDF", "x", "F(x)", false);
  grid("on");
  return steps;
}

/**
 * Draws a sample against the normal distribution's quantiles, with the line through its quartiles.
 * @command
 */
export function qqplot(x: Value): Handles {
  const [sample, quantiles, fitted, ends] = againstNormal("qqplot", x);
  const plots = plot(quantiles, sample, "b+", ends, fitted, "r-.");
  const title = "QQ Plot of Sample Data versus Standard Normal";
  caption(currentAxes(), title, "Standard Normal Quantiles", "Quantiles of Input Sample", false);
  return plots;
}

const PROBABILITIES: readonly number[] = [0.001, 0.01, 0.05, 0.1, 0.25, 0.5, 0.75, 0.9, 0.95, 0.99, 0.999];

/**
 * Draws a sample against its probabilities, on a scale that puts a normal sample on a straight line.
 * @command
 */
export function normplot(x: Value): Handles {
  const [sample, quantiles, fitted, ends] = againstNormal("normplot", x);
  const plots = plot(sample, quantiles, "b+", fitted, ends, "r-.");
  currentAxes().rulers[1].put({
    Ticks: norminv([...PROBABILITIES]),
    TickLabels: PROBABILITIES.map(String),
  });
  caption(currentAxes(), "Normal Probability Plot", "Data", "Probability", false);
  grid("on");
  return plots;
}

/** A sorted sample, its standard normal quantiles, and the ends of the line through its quartiles on both scales. */
function againstNormal(
  caller: string,
  x: Value,
): [sample: Float64Array, quantiles: Float64Array, fitted: number[], ends: number[]] {
  const sample = toSample(caller, x);
  const quantiles = toMatrix(norminv(sample.map((_, k) => (k + 0.5) / sample.length)), caller).data;
  const [low, high] = [25, 75].map((p) => Number(prctile(sample, p)));
  const ends = [quantiles[0], -quantiles[0]];
  const slope = (high - low) / (2 * Number(norminv(0.75)));
  return [sample, quantiles, ends.map((z) => (low + high) / 2 + slope * z), ends];
}

type Autocorrelation = [acf?: Matrix, lags?: Matrix, bounds?: Matrix];

/**
 * `[acf, lags, bounds] = autocorr(y, lags)`: a series' autocorrelation at 0 to `lags` (20) steps, also given as
 * `'NumLags'`, and the bounds of two standard errors for white noise. As a statement it draws them.
 * @nargout
 */
export const autocorr: Multiple<[y: Value, ...options: Value[]], Autocorrelation> = multiple(
  "autocorr",
  (count, y, ...options): Autocorrelation => {
    const series = toVector(y, "autocorr: y");
    const pairs = options.length === 1 ? ["NumLags", ...options] : options;
    const { NumLags = Math.min(20, series.count - 1) } = parseOptions("autocorr", pairs, ["NumLags"]);
    const most = toInteger(NumLags, "autocorr: the number of lags", 1);
    if (most >= series.count)
      throw mismatch("autocorr: the number of lags", `less than ${series.count}`, most);
    const [acf, lags] = xcorr
      .outputs(2, minus(series, mean(series)), most, "coeff")
      .map(({ data }) => data.subarray(most));
    const bound = 2 / Math.sqrt(series.count);
    const shaped = series.rows === 1 ? Matrix.row : Matrix.column;
    if (count > 0) return [shaped(acf), shaped(lags), shaped([bound, -bound])];
    stem(lags, acf, "filled", "Color", "r", "MarkerSize", 4);
    for (const level of [bound, -bound]) line([0.5, most], [level, level], "Color", "b");
    caption(currentAxes(), "Sample Autocorrelation Function", "Lag", "Sample Autocorrelation", false);
    grid("on");
    return [];
  },
);

type Density = [density?: Matrix, points?: Matrix, bandwidth?: number];

/**
 * `[f, points, bandwidth] = ksdensity(x, points)`: a sample's density, as the mean of Gaussians about its values. The
 * default is 100 points, and the `'Bandwidth'` that suits normal data. As a statement it draws the density.
 * @nargout
 */
export const ksdensity: Multiple<[x: Value, ...options: Value[]], Density> = multiple(
  "ksdensity",
  (count, x, ...options): Density => {
    const sample = toSample("ksdensity", x);
    const n = sample.length;
    const given =
      options.length === 0 || isText(options[0])
        ? undefined
        : toVector(options.shift(), "ksdensity: the points");
    const deviation = Number(mad(sample, 1)) / 0.6745 || sample[n - 1] - sample[0];
    const { Bandwidth = deviation * (4 / (3 * n)) ** 0.2 || 1 } = parseOptions("ksdensity", options, [
      "Bandwidth",
    ]);
    const width = toPositive(Bandwidth, "ksdensity: Bandwidth");
    const points = given?.copy() ?? linspace(sample[0] - 3 * width, sample[n - 1] + 3 * width);
    const density = Matrix.of(
      points.size,
      points.data.map((point) => Number(mean(normpdf(sample, point, width)))),
    );
    if (count > 0) return [density, points, width];
    plot(points, density);
    return [];
  },
);
