import {
  Cell,
  confusion,
  ind2vec,
  Matrix,
  mae,
  meanabs,
  meansqr,
  mse,
  postreg,
  regression,
  roc,
  sae,
  sse,
  sumabs,
  sumsqr,
  toSvg,
} from "radbas";
import { expect, test } from "vitest";
import { capture } from "../../support/capture.ts";
import { expectNear } from "../../support/gap.ts";

// Expected values follow from the formulas.

test("error measures take errors or a pair, and leave NaN out of sum and count", () => {
  const e = [
    [1, -2],
    [NaN, 4],
  ];
  expect([mse(e), sse(e), mae(e), sae(e)]).toEqual([7, 21, 7 / 3, 7]);
  expect(mse([1, 2], [2, 5])).toBe(5);
  expect(mse(Cell.row([1, 2]), Cell.row([2, 5]))).toBe(5);
  expect(mae(Matrix.row([1], "uint8"), Matrix.row([3], "uint8"))).toBe(2);
});

test("error weights expand and multiply each term, but not the divisor", () => {
  expect(
    mse(
      [
        [1, 2],
        [3, 4],
      ],
      0,
      [[1], [0.5]],
    ),
  ).toBe((1 + 4 + 4.5 + 8) / 4);
});

test("error measures name themselves when they refuse", () => {
  expect(() => mse([1, 2], [1, 2, 3])).toThrow(/^mse: .*1×2.*1×3/);
  expect(() => sse("abc")).toThrow(/^sse: expected numeric data/);
  expect(() => mae([1], [2], "smoothing", 1)).toThrow(/'regularization'/);
});

test("sums of squares and magnitudes count only finite elements", () => {
  const x = Cell.row([
    [3, NaN],
    [[-4], [Infinity]],
  ]);
  expect([sumsqr.outputs(2, x), meansqr(x), sumabs(x), meanabs(x)]).toEqual([[25, 2], 12.5, 7, 3.5]);
});

test("confusion counts true classes by row, and rates by what was predicted", () => {
  const [c, cm, ind, per] = confusion.outputs(4, ind2vec([1, 1, 1, 2, 3]), ind2vec([1, 2, 1, 2, 2], 3));
  expect(c).toBe(0.4);
  expectNear(cm, [
    [2, 1, 0],
    [0, 1, 0],
    [0, 1, 0],
  ]);
  expectNear(ind.get(1, 1), [1, 3]);
  expectNear(per, [
    [1 / 3, 0, 1, 2 / 3],
    [0, 2 / 3, 1 / 3, 1],
    [0.2, 0, 0, 0.8],
  ]);
});

test("confusion reads one row as two classes, and drops NaN targets", () => {
  const [, cm, ind] = confusion.outputs(3, [0, NaN, 1, 1], [0.5, 1, 0.4, 0.9]);
  expectNear(cm, [
    [0, 1],
    [1, 1],
  ]);
  expectNear(ind.get(2, 2), 3);
  expect(capture(() => confusion([1, 2, 3], [1, 2, 3])).err).toMatch(/ind2vec/);
  expect(() => confusion([0, 1], [[0], [1]])).toThrow(/1×2.*2×1/);
});

test("roc lowers the threshold through every output", () => {
  const [tpr, fpr, thresholds] = roc.outputs(3, [0, 0, 1, 1], [0.1, 0.4, 0.35, 0.8]);
  expectNear(thresholds, [1, 0.8, 0.4, 0.35, 0.1, 0]);
  expectNear(tpr, [0, 0, 0.5, 0.5, 1, 1]);
  expectNear(fpr, [0, 0, 0, 0.5, 0.5, 1]);
  expect(roc(ind2vec([1, 2, 3]), ind2vec([1, 2, 3])).size).toEqual([1, 3]);
});

test("regression fits outputs to targets, row by row or together", () => {
  expectNear(regression.outputs(3, [0, 1, 2, NaN], [1, 2, 5, 0]), [Math.sqrt(12 / 13), 2, 2 / 3]);
  const T = [
    [0, 1],
    [2, 3],
  ];
  expectNear(
    regression.outputs(2, T, [
      [0, 2],
      [3, 2],
    ])[1],
    [[2], [-1]],
  );
  expectNear(regression.outputs(3, T, T, "one"), [1, 1, 0]);
});

test("postreg takes the outputs first, gives the slope first, and plots the fit", () => {
  expectNear(postreg.outputs(3, [1, 2, 5], [0, 1, 2]), [2, 2 / 3, Math.sqrt(12 / 13)]);
  expect(toSvg()).toContain("R = 0.96077");
});
