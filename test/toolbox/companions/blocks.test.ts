import {
  Cell,
  combvec,
  con2seq,
  concur,
  elliotsig,
  gadd,
  gdivide,
  gmultiply,
  gsubtract,
  hardlim,
  hardlims,
  ind2vec,
  logsig,
  netprod,
  netsum,
  poslin,
  purelin,
  radbas,
  radbasn,
  satlin,
  satlins,
  seq2con,
  softmax,
  tansig,
  tribas,
  vec2ind,
} from "radbas";
import { expect, test } from "vitest";
import { expectNear } from "../../support/gap.ts";

// Expected values follow from the formulas.
const N = [-2, -0.5, 0, 0.5, 2];

test.each([
  ["radbas", radbas, N.map((n) => Math.exp(-n * n))],
  ["purelin", purelin, N],
  ["tansig", tansig, N.map(Math.tanh)],
  ["logsig", logsig, N.map((n) => (1 + Math.tanh(n / 2)) / 2)],
  ["elliotsig", elliotsig, [-2 / 3, -1 / 3, 0, 1 / 3, 2 / 3]],
  ["tribas", tribas, [0, 0.5, 1, 0.5, 0]],
  ["hardlim", hardlim, [0, 0, 1, 1, 1]],
  ["hardlims", hardlims, [-1, -1, 1, 1, 1]],
  ["poslin", poslin, [0, 0, 0, 0.5, 2]],
  ["satlin", satlin, [0, 0, 0, 0.5, 1]],
  ["satlins", satlins, [-1, -0.5, 0, 0.5, 1]],
])("%s follows its formula, keeps NaN and leaves its argument alone", (_, transfer, expected) => {
  const input = Float64Array.of(...N, NaN);
  expectNear(transfer(input), [...expected, NaN]);
  expect([...input]).toEqual([...N, NaN]);
  expect(transfer(N[1])).toBeCloseTo(expected[1], 14);
});

test("radbasn and softmax normalise each column without underflow or overflow", () => {
  const share = 1 / (1 + Math.exp(-1));
  expectNear(
    radbasn([
      [0, 100],
      [1, 200],
    ]),
    [
      [share, 1],
      [1 - share, 0],
    ],
  );
  expectNear(softmax([[1001], [1000]]), [[share], [1 - share]]);
});

test("netprod and netsum take a list or a cell", () => {
  expectNear(
    netprod(
      [
        [1, 2],
        [3, 4],
      ],
      concur([[2], [10]], 2),
    ),
    [
      [2, 4],
      [30, 40],
    ],
  );
  expectNear(
    netsum(
      Cell.row([
        [1, 2],
        [3, 4],
        [5, 6],
      ]),
    ),
    [9, 12],
  );
});

test("general arithmetic expands matrices and cells", () => {
  expectNear(gsubtract([1, 2], [[1], [2]]), [
    [0, 1],
    [-1, 0],
  ]);
  expect(gadd(Cell.row([1, 2]), Cell.column([10, 20])).items).toEqual([11, 21, 12, 22]);
  expect([gmultiply(Cell.row([1, 2]), 3).items, gdivide(6, 3)]).toEqual([[3, 6], 2]);
});

test("ind2vec is sparse and one-hot, and maps cells one by one", () => {
  expect(ind2vec([2, 1]).sparse).toBe(true);
  expectNear(ind2vec([2, 1], 3), [
    [0, 1],
    [1, 0],
    [0, 0],
  ]);
  expectNear(
    vec2ind(
      ind2vec(
        Cell.row([
          [1, 2],
          [3, 1],
        ]),
      ),
    ).get(2),
    [3, 1],
  );
});

test("ind2vec refuses what is not a row of class numbers", () => {
  expect(() => ind2vec([[1], [2]])).toThrow(/a row.*transpose/);
  for (const label of [0, 1.5, NaN])
    expect(() => ind2vec([1, label])).toThrow(/ind\(2\) must be a class number/);
  expect(() => ind2vec([1, 3], 2)).toThrow(/N must be/);
});

test("vec2ind takes the first of equals, skips NaN and gives 1 for a column with no winner", () => {
  expectNear(
    vec2ind([
      [0, NaN, 0, NaN, -3],
      [5, -1, 0, NaN, -2],
      [5, -2, 0, NaN, -4],
    ]),
    [2, 2, 1, 1, 2],
  );
});

test("combvec varies its first argument fastest", () => {
  expectNear(
    combvec(
      [
        [1, 2],
        [3, 4],
      ],
      [7, 8, 9],
    ),
    [
      [1, 2, 1, 2, 1, 2],
      [3, 4, 3, 4, 3, 4],
      [7, 7, 8, 8, 9, 9],
    ],
  );
});

test("con2seq and seq2con undo each other", () => {
  const X = [
    [1, 2, 3, 4],
    [5, 6, 7, 8],
  ];
  expect(con2seq(X).size).toEqual([1, 4]);
  expectNear(con2seq(Cell.column([X]), 2).get(2), [
    [3, 4],
    [7, 8],
  ]);
  expectNear(seq2con(con2seq(X)).get(1), X);
});
