// The metrics' expected values are worked out by hand from their definitions.

import { expect, test } from "vitest";
import {
  accuracy,
  confusion,
  crossValidate,
  gridSearch,
  grnn,
  mae,
  mape,
  mse,
  pnn,
  r2,
  rmse,
  split,
} from "../../src/index.ts";
import { expectNear } from "../support/gap.ts";

const samples = Array.from({ length: 30 }, (_, j) => [j]);
const targets = samples.map(([x]) => Math.sin(x / 3));
const labels = samples.map(([x]) => (x < 10 ? "few" : "many"));

test("the metrics of errors follow their definitions", () => {
  const [actual, predicted] = [
    [1, 2, 6],
    [2, 2, 3],
  ];
  const values = [mse, rmse, mae, mape, r2].map((metric) => metric(actual, predicted));
  expectNear(values, [10 / 3, Math.sqrt(10 / 3), 4 / 3, 50, 1 - 10 / 14]);
  expectNear(
    r2(
      [
        [1, 5],
        [3, 5],
      ],
      [
        [2, 5],
        [2, 5],
      ],
    ),
    0.5,
  );
  expect(() => mse([1, 2], [1])).toThrow(/mse: predicted must be an array of length 2/);
});

test("a confusion matrix has the true classes in its rows", () => {
  const [actual, predicted] = [
    ["a", "a", "a", "b"],
    ["a", "a", "b", "b"],
  ];
  expect(accuracy(actual, predicted)).toBe(0.75);
  const { f1, ...rest } = confusion(actual, predicted);
  expect(rest).toEqual({
    labels: ["a", "b"],
    counts: [
      [2, 1],
      [0, 1],
    ],
    precision: [1, 0.5],
    recall: [2 / 3, 1],
  });
  expectNear(f1, [0.8, 2 / 3]);
});

test("a split is a partition that its seed decides, and gives each label its share", () => {
  const { train, test: held } = split(samples, labels, { test: 0.3, seed: 4 });
  expect([...train.indices, ...held.indices].sort((a, b) => a - b)).toEqual([...samples.keys()]);
  expect([held.targets.filter((label) => label === "few").length, held.samples.length]).toEqual([3, 9]);
  expect(split(samples, labels, { test: 0.3, seed: 4 }).test).toEqual(held);
  expect(split(samples, labels, { test: 0.3, seed: 5 }).test).not.toEqual(held);
});

test("cross-validation predicts each sample by a model that has not seen it", () => {
  const remembering = (seen) => ({
    predict: (unseen) => unseen.map((x) => (seen.includes(x) ? 1e9 : x[0] + 2)),
  });
  const { score, scores, predictions } = crossValidate(samples, samples.flat(), remembering, { folds: 4 });
  expect([score, scores, predictions]).toEqual([4, [4, 4, 4, 4], samples.map(([x]) => x + 2)]);
});

test("a bad sample is named by its own number, not by its place in a fold", () => {
  expect(() => crossValidate(samples.with(17, [Number.NaN]), targets, grnn)).toThrow(/input 0 of sample 17/);
});

test("a grid search takes the lowest error or the highest accuracy, and refits on all the samples", () => {
  const search = gridSearch(samples, targets, { spread: [20, 1], scale: ["minmax", "none"] }, grnn);
  expect([search.best, search.trials.length, search.model.neurons]).toEqual([
    { spread: 1, scale: "none" },
    4,
    [30],
  ]);
  expect(search.score).toBe(crossValidate(samples, targets, (x, y) => grnn(x, y, search.best)).score);
  expect(gridSearch(samples, labels, { spread: [100, 1] }, pnn)).toMatchObject({
    metric: "accuracy",
    best: { spread: 1 },
  });
});
