/** Measures of how well predictions match the truth. With several outputs, each counts equally. */
import { type Dense, meanSquaredDifference } from "../dense.ts";
import { DataError } from "../errors.ts";
import { rowMoments } from "../rows.ts";
import { checkPaired, runAs, toNumbers } from "./arguments.ts";
import { classesOf } from "./fit.ts";
import type { Label } from "./model.ts";

/** Both lists have a number for each sample, or both an array. */
export interface Metric {
  (actual: readonly ArrayLike<number>[], predicted: readonly ArrayLike<number>[]): number;
  (actual: ArrayLike<number>, predicted: ArrayLike<number>): number;
}

/** @__NO_SIDE_EFFECTS__ */
function metric(name: string, measure: (actual: Dense, predicted: Dense) => number): Metric {
  return (actual: unknown, predicted: unknown): number =>
    runAs(name, () => {
      checkPaired(["actual", "predicted"], actual, predicted);
      const [t, y] = [toNumbers(actual, "actual"), toNumbers(predicted, "predicted")];
      if (t.rows === y.rows) return measure(t, y);
      throw new DataError(`each sample has ${t.rows} actual values and ${y.rows} predicted ones.`);
    });
}

function meanOf(values: Float64Array): number {
  return values.reduce((sum, x) => sum + x) / values.length;
}

/** The mean squared error. */
export const mse: Metric = metric("mse", (t, y) => meanSquaredDifference(t.data, y.data));

/** The root of the mean squared error. */
export const rmse: Metric = metric("rmse", (t, y) => Math.sqrt(meanSquaredDifference(t.data, y.data)));

/** The mean absolute error. */
export const mae: Metric = metric("mae", (t, y) => meanOf(t.data.map((x, i) => Math.abs(x - y.data[i]))));

/** The mean absolute error in percent of the actual values. It is infinite if one of them is 0 and is missed. */
export const mape: Metric = metric(
  "mape",
  (t, y) => 100 * meanOf(t.data.map((x, i) => (x === y.data[i] ? 0 : Math.abs((x - y.data[i]) / x)))),
);

/** R², the share of the variance that is explained. An output that never varies counts 1 if it is met, and else 0. */
export const r2: Metric = metric("r2", (t, y) => {
  const [, deviations] = rowMoments(t);
  const residuals = new Float64Array(t.rows);
  for (let at = 0; at < t.data.length; at++) residuals[at % t.rows] += (t.data[at] - y.data[at]) ** 2;
  const explained = (residual: number, s: number): number =>
    deviations[s] > 0 ? 1 - residual / (deviations[s] ** 2 * (t.columns - 1)) : +(residual === 0);
  return meanOf(residuals.map(explained));
});

export interface Confusion<Class extends Label> {
  /** The labels that occur in either list, in ascending order. */
  readonly labels: Class[];
  /** `counts[i][j]` is the number of samples of class i that were put in class j. */
  readonly counts: number[][];
  /** For each class, the share of those put in it that belong there; 0 if none was. */
  readonly precision: number[];
  /** For each class, the share of its samples that were put in it; 0 if it has none. */
  readonly recall: number[];
  readonly f1: number[];
}

function checkedClasses<Class extends Label>(actual: ArrayLike<Class>, predicted: ArrayLike<Class>): Class[] {
  checkPaired(["actual", "predicted"], actual, predicted);
  return classesOf([...classesOf(actual, "actual"), ...classesOf(predicted, "predicted")], "labels");
}

/** The share of the labels that are right. */
export function accuracy<Class extends Label>(actual: ArrayLike<Class>, predicted: ArrayLike<Class>): number {
  runAs("accuracy", () => checkedClasses(actual, predicted));
  return meanOf(Float64Array.from(actual, (label, j) => +(label === predicted[j])));
}

/** The confusion matrix, with each class's precision, recall and F1 score. */
export function confusion<Class extends Label>(
  actual: ArrayLike<Class>,
  predicted: ArrayLike<Class>,
): Confusion<Class> {
  const labels = runAs("confusion", () => checkedClasses(actual, predicted));
  const places = new Map(labels.map((label, i) => [label, i]));
  const counts = labels.map(() => labels.map(() => 0));
  for (let j = 0; j < actual.length; j++) counts[places.get(actual[j]) ?? 0][places.get(predicted[j]) ?? 0]++;
  const precision = labels.map((_, i) => counts[i][i] / counts.reduce((sum, row) => sum + row[i], 0) || 0);
  const recall = counts.map((row, i) => row[i] / row.reduce((sum, count) => sum + count) || 0);
  const f1 = precision.map((p, i) => (2 * p * recall[i]) / (p + recall[i]) || 0);
  return { labels, counts, precision, recall, f1 };
}
