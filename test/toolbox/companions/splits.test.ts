import { Cell, crossvalind, divideblock, divideind, divideint, dividerand, rng } from "radbas";
import { beforeEach, expect, test } from "vitest";
import { expectNear } from "../../support/gap.ts";

// Random splits are compared with a plain statement of MATLAB's methods, run in Octave on the same stream.
const groups = [2, 1, 2, 1, 2, 2, 1, 1, 2, 1];
const lists = (parts) => parts.map(({ data }) => [...data]);
const marked = ({ data }) => [...data.keys()].filter((i) => data[i]).map((i) => i + 1);

beforeEach(() => {
  rng(3);
});

test("dividerand cuts one shuffle into three sorted rows", () => {
  expect(lists(dividerand.outputs(3, 10))).toEqual([
    [3, 4, 7, 8, 9, 10],
    [1, 2],
    [5, 6],
  ]);
});

test("given data, a division gives its columns and then their indices", () => {
  expect(lists(divideblock.outputs(6, [10, 20, 30, 40], 2, 0, 2))).toEqual([
    [10, 20],
    [],
    [30, 40],
    [1, 2],
    [],
    [3, 4],
  ]);
});

test("every sample is in exactly one set, however the ratios round", () => {
  for (const divide of [dividerand, divideblock, divideint]) {
    expect(
      lists(divide.outputs(3, 3, 0, 0.5, 0.5))
        .flat()
        .sort(),
    ).toEqual([1, 2, 3]);
    expect(() => divide(5, 1, -1, 1)).toThrow(/valRatio/);
  }
});

test("divideint spreads the sets evenly, and divideind drops indices past Q", () => {
  expect(lists(divideint.outputs(3, 8, 2, 1, 1))).toEqual([
    [1, 4, 5, 8],
    [2, 6],
    [3, 7],
  ]);
  expect(lists(divideind.outputs(3, 4, [1, 2], [], [4, 5]))).toEqual([[1, 2], [], [4]]);
});

test("crossvalind deals each group into the folds in turn", () => {
  expectNear(
    crossvalind("Kfold", groups, 3),
    [1, 1, 2, 2, 3, 2, 2, 3, 1, 1].map((fold) => [fold]),
    0,
  );
});

test.each([
  ["HoldOut", 10, 0.35, [2, 5, 6]],
  ["LeaveMOut", groups, 2, [1, 4, 9, 10]],
])("crossvalind's %s gives logical sets that complement each other", (method, N, amount, expected) => {
  const [train, held] = crossvalind.outputs(2, method, N, amount);
  expect([marked(held), held.class]).toEqual([expected, "logical"]);
  expectNear(
    train.data,
    held.data.map((x) => 1 - x),
    0,
  );
});

test("crossvalind's resubstitution sets may overlap", () => {
  expect(crossvalind.outputs(2, "resub", 10, [0.3, 0.8]).map(marked)).toEqual([
    [1, 2, 3, 4, 7, 8, 9, 10],
    [2, 5, 6],
  ]);
});

test("crossvalind leaves out the classes that are not named", () => {
  const labels = Cell.row(["a", "b", "c", "a", "b", "c"]);
  expect(marked(crossvalind("Kfold", labels, 2, "Classes", Cell.row(["a", "c"])))).toEqual([1, 3, 4, 6]);
  expect(() => crossvalind("LeaveMOut", labels, 3)).toThrow(/has 2 samples/);
});
