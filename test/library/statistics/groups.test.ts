import {
  Cell,
  confusionmat,
  cvpartition,
  dummyvar,
  grp2idx,
  invoke,
  methodOrField,
  repartition,
  rng,
  tabulate,
  test as testSet,
  training,
} from "radbas";
import { expect, test } from "vitest";
import { capture } from "../../support/capture.ts";
import { expectNear } from "../../support/gap.ts";

// Expected values follow from the definitions.

test("grp2idx ranks numbers by size and text by first appearance", () => {
  const [g, names, levels] = grp2idx.outputs(3, [10, 2, NaN, 10]);
  expectNear(g, [[2], [1], [NaN], [2]]);
  expect([names.items, levels.toArray()]).toEqual([
    ["2", "10"],
    [[2], [10]],
  ]);
  expectNear(grp2idx(Cell.row(["z", "a", "", "z"])), [[1], [2], [NaN], [1]]);
});

test("confusionmat counts over the labels of both arguments, and skips missing ones", () => {
  const [C, order] = confusionmat.outputs(2, [5, 5, 0, NaN], [5, 7, 0, 0]);
  expectNear(C, [
    [1, 0, 0],
    [0, 1, 1],
    [0, 0, 0],
  ]);
  expectNear(order, [[0], [5], [7]]);
});

test("confusionmat follows a given order, which must be complete", () => {
  const [actual, predicted] = [Cell.row(["b", "a", "a"]), Cell.row(["b", "b", "a"])];
  expectNear(confusionmat(actual, predicted, "order", Cell.row(["a", "b"])), [
    [1, 1],
    [0, 1],
  ]);
  expect(() => confusionmat([1, 2], [1, 2], "Order", [1, 3])).toThrow(/every label/);
  expect(() => confusionmat([1, 2], [1, 2, 3])).toThrow(/2 labels/);
});

test("tabulate lists whole numbers that do not occur, and prints as a statement", () => {
  expectNear(tabulate([3, 1, 3, 3]), [
    [1, 1, 25],
    [2, 0, 0],
    [3, 3, 75],
  ]);
  expect(tabulate(Cell.row(["y", "n"])).items).toEqual(["y", "n", 1, 1, 50, 50]);
  expect(capture(() => tabulate.outputs(0, [0.5])).out).toBe(
    "  Value    Count   Percent\n    0.5        1    100.00%\n",
  );
});

test("dummyvar gives a block of columns for each grouping", () => {
  expectNear(dummyvar([3, 1]), [
    [0, 0, 1],
    [1, 0, 0],
  ]);
  expectNear(
    dummyvar([
      [1, 2],
      [2, NaN],
    ]),
    [
      [1, 0, 0, 1],
      [0, 1, NaN, NaN],
    ],
  );
  expect(() => dummyvar([0, 1])).toThrow(/dummyvar: each group number/);
});

const labels = Array.from({ length: 30 }, (_, i) => (i % 3 === 0 ? 1 : 2));
const chosen = (mask) =>
  labels
    .filter((_, i) => mask.data[i])
    .sort()
    .join("");

test.each([[30], [labels]])("the folds of a cvpartition test every sample once", (n) => {
  const c = cvpartition(n, "KFold", 4);
  expectNear(c.TestSize, [7, 8, 8, 7]);
  const sets = [1, 2, 3, 4].map((i) => testSet(c, i).data);
  expect(labels.map((_, j) => sets.reduce((sum, set) => sum + set[j], 0))).toEqual(labels.map(() => 1));
  expectNear(
    training(c, 2).data,
    sets[1].map((x) => 1 - x),
  );
  expectNear(invoke(methodOrField(c, "test"), 3).data, sets[2]);
});

test("a cvpartition of labels gives every set its share of each class", () => {
  expect(chosen(testSet(cvpartition(labels, "KFold", 5), 3))).toBe("112222");
  expect(chosen(testSet(cvpartition(labels, "HoldOut", 0.2)))).toBe("112222");
  expect(cvpartition(labels, "HoldOut", 7).TestSize).toBe(7);
});

test("repartition draws anew, and bad partitions are refused", () => {
  rng(1);
  const c = cvpartition(30, "HoldOut", 0.5);
  expect(repartition(c).test().data).not.toEqual(c.test().data);
  expect(cvpartition(5, "LeaveOut").NumTestSets).toBe(5);
  expect(() => cvpartition(3, "KFold", 4)).toThrow(/at most the 3 samples/);
  expect(() => testSet(cvpartition(9, "KFold", 3))).toThrow(/set's number/);
});
