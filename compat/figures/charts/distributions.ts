/** Plots of how a sample, such as a network's errors, is distributed. */

import { times } from "../../language/operators/arithmetic.ts";
import { toChoice } from "../../language/options.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { mismatch, toMatrix } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { linspace } from "../../library/arrays/grids.ts";
import { median, prctile } from "../../library/numeric/reductions/order.ts";
import { std } from "../../library/numeric/reductions/spread.ts";
import { mean } from "../../library/numeric/reductions/sums.ts";
import { toVector } from "../../library/numeric/shapes.ts";
import { norminv, normpdf } from "../../library/statistics/normal.ts";
import { grid } from "../commands/appearance.ts";
import { bar } from "../commands/bars.ts";
import { currentAxes } from "../commands/desktop.ts";
import { hist } from "../commands/histograms.ts";
import { line } from "../commands/lines.ts";
import { plot } from "../commands/plot.ts";
import { stairs } from "../commands/points.ts";
import { toGraphics } from "../commands/targets.ts";
import type { Handles } from "../model/graphic-array.ts";
import { handleColumn } from "../model/graphic-array.ts";
import { caption } from "./panels.ts";

/** The numbers of a vector in rising order, without NaN. */
export function toSample(caller: string, x: Value): Float64Array {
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
 * Draws the share of a sample that is at or below each value. A second output has its `min`, `max`, `mean`, `median` and `std`.
 * @command
 */
export const cdfplot: Multiple<[x: Value], [steps: Handles, statistics: Struct]> = multiple(
  "cdfplot",
  (_, x) => {
    const sample = toSample("cdfplot", x);
    const steps = stairs([sample[0], ...sample], [0, ...sample.map((_, k) => (k + 1) / sample.length)]);
    caption(currentAxes(), "Empirical CDF", "x", "F(x)", false);
    grid("on");
    const [least, most] = [sample[0], sample[sample.length - 1]];
    return [steps, { min: least, max: most, mean: mean(sample), median: median(sample), std: std(sample) }];
  },
);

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

type Cumulative = [share?: Matrix, values?: Matrix];

/**
 * `[f, x] = ecdf(y)`: the share of a sample that is at or below each of its values. The least value comes twice, first with 0.
 * As a statement it draws them.
 * @command
 * @nargout
 */
export const ecdf: Multiple<[y: Value], Cumulative> = multiple("ecdf", (count, y): Cumulative => {
  const sample = toSample("ecdf", y);
  const lasts = [...sample.keys()].filter((k) => sample[k] !== sample[k + 1]);
  const shares = Matrix.column([0, ...lasts.map((k) => (k + 1) / sample.length)]);
  const values = Matrix.column([sample[0], ...lasts.map((k) => sample[k])]);
  if (count > 0) return [shares, values];
  stairs(values, shares);
  caption(currentAxes(), "", "x", "F(x)", false);
  return [];
});
