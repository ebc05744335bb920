/** Splits, cross-validation and a grid search. All are seeded, and fit each model on its training samples alone. */
import { DataError } from "../errors.ts";
import { DEFAULT_FOLDS, inFolds, shuffled } from "../networks/index.ts";
import { inStage, inStages } from "../progress.ts";
import {
  checkOptions,
  checkPaired,
  isList,
  type Monitored,
  mismatch,
  runAs,
  type Sample,
  toChoice,
  toColumns,
  toInRange,
  toNumbers,
  toWhole,
} from "./arguments.ts";
import { classesOf } from "./fit.ts";
import { accuracy, mae, mape, mse, r2, rmse } from "./metrics.ts";
import type { Label } from "./model.ts";

export interface Shuffling {
  /** The same seed gives the same division. The default is 0. */
  readonly seed?: number;
  /** Gives each part its share of each label. It is the default for strings. */
  readonly stratify?: boolean;
}

export interface Part<Inputs, Target> {
  readonly samples: Inputs[];
  readonly targets: Target[];
  /** Where each of them stood, in ascending order. */
  readonly indices: number[];
}

/** The samples in a random order or, if stratified, class after class and at random within each. */
function orderOf(
  targets: ArrayLike<unknown>,
  { seed = 0, stratify = typeof targets[0] === "string" }: Shuffling,
): number[] {
  const order = Array.from(shuffled(targets.length, toWhole(seed, "seed", 0)));
  if (!stratify) return order;
  const groups = new Map<unknown, number[]>(
    classesOf(targets as ArrayLike<Label>, "targets").map((label) => [label, []]),
  );
  for (const j of order) groups.get(targets[j])?.push(j);
  return [...groups.values()].flat();
}

function partOf<Inputs, Target>(
  samples: readonly Inputs[],
  targets: ArrayLike<Target>,
  indices: number[],
): Part<Inputs, Target> {
  return { samples: indices.map((j) => samples[j]), targets: indices.map((j) => targets[j]), indices };
}

/** Holds out a random share of the samples, `test`, which is 0.2 by default. */
export function split<Inputs extends Sample, Target>(
  samples: readonly Inputs[],
  targets: ArrayLike<Target>,
  options: Shuffling & { readonly test?: number } = {},
): { train: Part<Inputs, Target>; test: Part<Inputs, Target> } {
  return runAs("split", () => {
    checkOptions(options, ["test", "seed", "stratify"]);
    checkPaired(["samples", "targets"], samples, targets);
    const total = samples.length;
    const held = Math.round(total * toInRange(options.test ?? 0.2, "test", 0, 1));
    if (held === 0 || held === total)
      throw new DataError(`holding out ${held} of ${total} samples leaves one part empty.`);
    // Taking evenly spaced places in the order gives each class its share, to within one sample.
    const heldBefore = (place: number): number => Math.round((place * held) / total);
    const chosen = new Set(
      orderOf(targets, options).filter((_, place) => heldBefore(place + 1) > heldBefore(place)),
    );
    const where = (isHeld: boolean): Part<Inputs, Target> =>
      partOf(
        samples,
        targets,
        [...samples.keys()].filter((j) => chosen.has(j) === isHeld),
      );
    return { train: where(false), test: where(true) };
  });
}

export type MetricName = "mse" | "rmse" | "mae" | "mape" | "r2" | "accuracy";

export interface ValidationOptions extends Shuffling, Monitored {
  /** The number of folds, 5 by default, or the fold of each sample. */
  readonly folds?: number | readonly number[];
  /** The default is `"accuracy"` for a classifier, and `"mse"` for any other model. */
  readonly metric?: MetricName;
}

interface Predictor<Prediction> {
  readonly predicts?: string;
  predict(samples: readonly Sample[]): Prediction[];
}

export interface Validated<Prediction> {
  readonly metric: MetricName;
  /** The metric over all of `predictions`. */
  readonly score: number;
  /** The metric in each fold. */
  readonly scores: number[];
  /** Each sample's prediction, by the model that was fitted without its fold. */
  readonly predictions: Prediction[];
}

/** Checks the data whole, so that an error names a sample by its own number and not by its place in a fold. */
function foldsFor(
  samples: readonly Sample[],
  targets: ArrayLike<unknown>,
  options: ValidationOptions,
): readonly number[] {
  checkOptions(options, ["folds", "metric", "seed", "stratify", "onProgress"]);
  checkPaired(["samples", "targets"], samples, targets);
  toColumns(samples, "samples", "input");
  if (Array.from(targets).some((target) => typeof target === "string"))
    classesOf(targets as ArrayLike<Label>, "targets");
  else toNumbers(targets, "targets");

  const { folds = Math.min(DEFAULT_FOLDS, samples.length) } = options;
  if (isList(folds)) {
    if (folds.length === samples.length && folds.every(Number.isInteger) && new Set(folds).size > 1)
      return folds;
    throw mismatch(
      "folds",
      `a whole number for each of the ${samples.length} samples, not all the same`,
      folds,
    );
  }
  const count = toWhole(folds, "folds", 2, Math.max(2, samples.length));
  const assigned = new Array<number>(samples.length);
  for (const [place, j] of orderOf(targets, options).entries()) assigned[j] = place % count;
  return assigned;
}

function validated<Inputs extends Sample, Target, Prediction>(
  fit: (samples: Inputs[], targets: Target[]) => Predictor<Prediction>,
  samples: readonly Inputs[],
  targets: ArrayLike<Target>,
  folds: readonly number[],
  wanted: MetricName | undefined,
): Validated<Prediction> {
  const metrics = { mse, rmse, mae, mape, r2, accuracy };
  let metric = wanted && toChoice(wanted, "metric", Object.keys(metrics) as MetricName[]);
  // The metric checks at run time that targets and predictions are of its kind.
  const scoreOf = (name: MetricName, actual: ArrayLike<Target>, predicted: Prediction[]): number =>
    (metrics[name] as (actual: unknown, predicted: unknown) => number)(actual, predicted);
  const predictions = new Array<Prediction>(samples.length);
  const scores = inFolds(folds, (train, test) => {
    const [seen, unseen] = [partOf(samples, targets, train), partOf(samples, targets, test)];
    const model = inStage(0, 0.9, () => fit(seen.samples, seen.targets));
    const predicted = inStage(0.9, 1, () => model.predict(unseen.samples));
    for (const [k, j] of test.entries()) predictions[j] = predicted[k];
    metric ??= model.predicts === "label" ? "accuracy" : "mse";
    return scoreOf(metric, unseen.targets, predicted);
  });
  metric ??= "mse";
  return { metric, score: scoreOf(metric, targets, predictions), scores, predictions };
}

/** Calls `fit` once for each fold, without that fold's samples, and measures its predictions for them. */
export function crossValidate<Inputs extends Sample, Target, Prediction>(
  samples: readonly Inputs[],
  targets: ArrayLike<Target>,
  fit: (samples: Inputs[], targets: Target[]) => Predictor<Prediction>,
  options: ValidationOptions = {},
): Validated<Prediction> {
  const work = (): Validated<Prediction> =>
    validated(fit, samples, targets, foldsFor(samples, targets, options), options.metric);
  return runAs("crossValidate", work, options);
}

/** One value from each of a grid's lists. */
export type Point<Grid extends Record<string, readonly unknown[]>> = {
  -readonly [Name in keyof Grid]: Grid[Name][number];
};

export interface Searched<Settings, Model> {
  readonly metric: MetricName;
  /** The first of the points with the best score: the highest R² or accuracy, or the lowest error. */
  readonly best: Settings;
  readonly score: number;
  /** The best point's model, fitted on all the samples. */
  readonly model: Model;
  /** Every point, with the grid's last list varying fastest. */
  readonly trials: { settings: Settings; score: number }[];
}

function pointsOf<Grid extends Record<string, readonly unknown[]>>(grid: Grid): Point<Grid>[] {
  if (typeof grid !== "object" || grid === null || isList(grid))
    throw mismatch("grid", "an object of arrays", grid);
  const extend = (points: object[], [name, values]: [string, readonly unknown[]]): object[] => {
    if (!Array.isArray(values) || values.length === 0)
      throw mismatch(`grid.${name}`, "an array of one or more values", values);
    return points.flatMap((point) => values.map((value) => ({ ...point, [name]: value })));
  };
  return Object.entries(grid).reduce(extend, [{}]) as Point<Grid>[];
}

/** Cross-validates `fit` at every combination of the grid's values, on the same folds. */
export function gridSearch<
  Inputs extends Sample,
  Target,
  const Grid extends Record<string, readonly unknown[]>,
  Model extends Predictor<unknown>,
>(
  samples: readonly Inputs[],
  targets: ArrayLike<Target>,
  grid: Grid,
  fit: (samples: Inputs[], targets: Target[], settings: Point<Grid>) => Model,
  options: ValidationOptions = {},
): Searched<Point<Grid>, Model> {
  const search = (): Searched<Point<Grid>, Model> => {
    const folds = foldsFor(samples, targets, options);
    const tryPoint = (
      settings: Point<Grid>,
    ): { settings: Point<Grid>; metric: MetricName; score: number } => {
      const { metric, score } = validated(
        (x, t) => fit(x, t, settings),
        samples,
        targets,
        folds,
        options.metric,
      );
      return { settings, metric, score };
    };
    const results = inStage(0, 0.95, () => inStages(pointsOf(grid), tryPoint));
    const sign = results[0].metric === "r2" || results[0].metric === "accuracy" ? -1 : 1;
    const { settings, metric, score } = results.reduce((best, next) =>
      sign * next.score < sign * best.score ? next : best,
    );
    const model = inStage(0.95, 1, () => fit([...samples], Array.from(targets), settings));
    return {
      metric,
      best: settings,
      score,
      model,
      trials: results.map(({ settings, score }) => ({ settings, score })),
    };
  };
  return runAs("gridSearch", search, options);
}
