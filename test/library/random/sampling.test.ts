import { Cell, datasample, mvnrnd, randn, randsample, rng } from "radbas";
import { beforeEach, expect, test } from "vitest";
import { expectNear } from "../../support/gap.ts";

// Worked from MATLAB's recorded stream, 0.8147 0.9058 0.1270 0.9134 0.6324, and its randperm(6), 6 3 5 1 2 4.
beforeEach(() => {
  rng("default");
});

test("randsample takes many items from the start of a shuffle", () => {
  expectNear(randsample(6, 3), [[6], [3], [5]]);
  rng(0);
  expect(randsample(Cell.row([..."abcdef"]), 2).items).toEqual(["f", "c"]);
});

test("randsample draws a few items until enough differ, then shuffles them", () => {
  expectNear(randsample(100, 2), [[82], [91]]);
});

test("weights cut the unit interval into bins", () => {
  expectNear(randsample([10, 20, 30, 40], 5, true, [2, 0, 7, 1]), [30, 40, 10, 40, 30]);
  expect(() => randsample(3, 4)).toThrow(/without replacement/);
  expect(() => randsample(3, 1, true, [1, -1, 1])).toThrow(/weights/);
});

test("datasample takes rows with replacement, or slices along dim", () => {
  const [rows, positions] = datasample.outputs(
    2,
    [
      [1, 2],
      [3, 4],
    ],
    3,
  );
  expectNear(rows, [
    [3, 4],
    [3, 4],
    [1, 2],
  ]);
  expectNear(positions, [2, 2, 1]);
  expectNear(
    datasample(
      [
        [1, 2],
        [3, 4],
      ],
      1,
      2,
    ),
    [[2], [4]],
  );
});

test("without replacement, datasample never takes an item of weight 0", () => {
  const { data } = datasample([1, 2, 3, 4], 3, "Replace", false, "Weights", [1, 0, 5, 1]);
  expect([...data].sort()).toEqual([1, 3, 4]);
});

test("mvnrnd refuses a negative variance", () => {
  expect(() => mvnrnd([0, 0], [1, -1])).toThrow("free of negative variances");
});

test("mvnrnd multiplies normal draws by the covariance's Cholesky factor", () => {
  const [a, b, c, d] = randn(1, 4).data;
  rng(0);
  expectNear(
    mvnrnd(
      [1, 2],
      [
        [4, 2],
        [2, 10],
      ],
      2,
    ),
    [
      [1 + 2 * a, 2 + a + 3 * c],
      [1 + 2 * b, 2 + b + 3 * d],
    ],
  );
  rng(0);
  expectNear(mvnrnd([1, 2], [4, 9]), [1 + 2 * a, 2 + 3 * b]);
});

test("mvnrnd takes a singular covariance, and refuses an indefinite one", () => {
  const [x, y] = mvnrnd(
    [0, 0],
    [
      [1, 2],
      [2, 4],
    ],
  ).data;
  expectNear([Math.abs(x), y / x], [0.5376671395461, 2], 1e-13);
  expect(() =>
    mvnrnd(
      [0, 0],
      [
        [1, 2],
        [2, 1],
      ],
    ),
  ).toThrow(/semi-definite/);
});
