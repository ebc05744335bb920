// The methods that take over on large problems. Expected values come from the formulas in plain.ts.
import { assign, braces, ind2vec, newgrnn, newpnn, posterior, tunespread, vec2ind } from "radbas";
import { describe, expect, test } from "vitest";
import { transposed } from "../../src/dense.ts";
import { choosePlan } from "../../src/networks/sums/plan.ts";
import type { SumsRequest } from "../../src/networks/sums/request.ts";
import { sumResponses } from "../../src/networks/sums/sum-responses.ts";
import { relativeGap } from "../support/gap.ts";
import {
  type Columns,
  combine,
  matrixOf,
  oneHot,
  randomColumns,
  responses,
  shares,
  uniform,
} from "./plain.ts";

/** The request behind a network's call, to check that a test reaches the method that it is about. */
const requestOf = (
  P: Columns,
  T: Columns,
  X: Columns,
  spreads: number[],
  need: SumsRequest["need"],
): SumsRequest => ({
  centres: transposed(matrixOf(P)),
  weights: matrixOf(T),
  queries: matrixOf(X),
  rates: spreads.map((spread) => spread ** -2),
  need,
  form: spreads.length > 1 ? "differences" : "bounded",
});

const meansAt = (P: Columns, T: Columns, x: number[], spread: number) =>
  combine(
    T,
    shares(P, x, () => spread),
  );
const leftOut = (P: Columns, T: Columns, spread: number) =>
  P.map((x, j) => meansAt(P.toSpliced(j, 1), T.toSpliced(j, 1), x, spread));
function leaveOneOutError(P: Columns, T: Columns, spread: number) {
  const squares = leftOut(P, T, spread).flatMap((y, j) => y.map((v, s) => (v - T[j][s]) ** 2));
  return squares.reduce((a, b) => a + b) / squares.length;
}
const winnerOf = (scores: number[]) => 1 + scores.indexOf(Math.max(...scores));
/** Every 37th index and the last few, which keeps the plain formulas quick. */
const someOf = (items: unknown[]) => [...items.keys()].filter((j) => j % 37 === 0 || j >= items.length - 5);

describe.each([
  { R: 1, Q: 9, N: 5 },
  { R: 3, Q: 301, N: 70 },
])("every method, forced where it would not be chosen: %j", ({ R, Q, N }) => {
  const draw = uniform(Q);
  const [P, X, T] = [randomColumns(R, Q, draw), randomColumns(R, N, draw), randomColumns(2, Q, draw)];

  test.each(["differences", "tree", "shortlist", "products", "screening", "moments", "series"] as const)(
    "%s gives the formula's shares within the bound that it reports",
    (method) => {
      const spreads = method === "moments" ? [0.7, 0.2] : [0.7];
      const request = requestOf(P, T, X, spreads, method === "screening" ? "winner" : "ratios");
      const plan = choosePlan(request, method);
      expect(plan.method).toBe(method);

      const ratios = [];
      const bound = sumResponses(
        request,
        (j, _, sums, at) => (ratios[j] = sums[at + 1] / sums[at + 2]),
        plan,
      );
      const expected = X.map((x) => meansAt(P, T, x, 0.7)).map(([a, b]) => a / b);
      expect(relativeGap(ratios, expected)).toBeLessThan(1e-14 + 2 * bound);
    },
  );
});

describe("the series for few inputs", () => {
  test.each([
    { spans: [1], S: 1, Q: 1001, N: 770, spread: 0.3 },
    { spans: [1], S: 3, Q: 3000, N: 2050, spread: 0.07 },
    { spans: [1, 1], S: 1, Q: 2049, N: 2047, spread: 0.5 },
    { spans: [0.1, 2], S: 2, Q: 4001, N: 4002, spread: 0.4 },
    { spans: [1, 0, 1], S: 1, Q: 1500, N: 1503, spread: 1 },
    { spans: [1, 0.5, 0.2], S: 2, Q: 3000, N: 3001, spread: 2 },
    { spans: [1, 1, 1, 1], S: 1, Q: 2000, N: 2000, spread: 100 },
  ])("give a GRNN's means, far from the origin too: %j", ({ spans, S, Q, N, spread }) => {
    const draw = uniform(Q);
    const points = (count: number, reach: number) =>
      Array.from({ length: count }, () => spans.map((span, r) => 1e4 * r + reach * span * (draw() - 0.5)));
    const [P, X, T] = [points(Q, 1), points(N, 1.1), randomColumns(S, Q, () => 2 * draw() - 1)];
    expect(choosePlan(requestOf(P, T, X, [spread], "ratios")).method).toBe("series");

    const { data } = newgrnn(matrixOf(P), matrixOf(T), spread)(matrixOf(X));
    const actual = someOf(X).flatMap((j) => [...data.subarray(j * S, (j + 1) * S)]);
    const expected = someOf(X).flatMap((j) => meansAt(P, T, X[j], spread));
    expect(relativeGap(actual, expected)).toBeLessThan(1e-13);
  });

  test("keep the digits of probabilities as small as 1e-40", () => {
    const draw = uniform(1);
    const [P, X] = [randomColumns(1, 3000, draw), randomColumns(1, 3000, draw)];
    const labels = P.map(([p]) => (p < 0.95 ? 1 : 2));
    const T = oneHot(labels, 2);
    expect(choosePlan(requestOf(P, T, X, [0.07], "ratios")).method).toBe("series");

    const net = newpnn(matrixOf(P), ind2vec(labels), 0.07);
    const { data } = posterior(net, matrixOf(X));
    const expected = someOf(X).map((j) => meansAt(P, T, X[j], 0.07));
    expect(Math.min(...expected.flat())).toBeLessThan(1e-40);
    expect(Math.max(...someOf(X).map((j, i) => Math.abs(data[2 * j + 1] / expected[i][1] - 1)))).toBeLessThan(
      1e-12,
    );
    const winners = vec2ind(net(matrixOf(X))).data;
    expect(someOf(X).map((j) => winners[j])).toEqual(expected.map(winnerOf));
  });

  test.each([Number.NaN, Infinity, 1e6])("let a query of %d affect no other", (odd) => {
    const draw = uniform(2);
    const [P, T, X] = [
      randomColumns(2, 2000, draw),
      randomColumns(1, 2000, draw),
      randomColumns(2, 2000, draw),
    ];
    const net = newgrnn(matrixOf(P), matrixOf(T), 1);
    const clean = net(matrixOf(X)).data;
    X[300][0] = odd;
    X[1999][1] = odd;
    const spoilt = net(matrixOf(X)).data;
    expect([...spoilt.keys()].filter((j) => !(Math.abs(spoilt[j] - clean[j]) < 1e-13))).toEqual([300, 1999]);
    expect(Number.isNaN(spoilt[300])).toBe(odd !== 1e6);
  });
});

describe("the moments for many spreads", () => {
  test.each([
    { R: 1, S: 1, Q: 703, count: 40 },
    { R: 4, S: 2, Q: 901, count: 70 },
    { R: 11, S: 1, Q: 770, count: 300 },
  ])(
    "give a GRNN's leave-one-out errors, from the nearest sample's to the mean's: %j",
    ({ R, S, Q, count }) => {
      const draw = uniform(Q);
      const [P, T] = [randomColumns(R, Q, draw), randomColumns(S, Q, draw)];
      P[5] = P[400];
      P[9] = P[9].map((p) => p + 0.5);
      const spreads = Array.from({ length: count }, (_, i) => 0.02 * 1e3 ** (i / count));
      expect(choosePlan(requestOf(P, T, P, spreads, "ratios")).method).toBe("moments");

      const errors = tunespread.outputs(2, "grnn", matrixOf(P), matrixOf(T), spreads)[1].data;
      for (const i of [0, count >> 2, count >> 1, count - 1]) {
        expect(relativeGap([errors[i]], [leaveOneOutError(P, T, spreads[i])])).toBeLessThan(1e-13);
      }
    },
  );

  test("give a PNN's leave-one-out errors", () => {
    const draw = uniform(3);
    const P = randomColumns(3, 1201, draw);
    const labels = P.map(([p]) => 1 + Math.floor(2 * p + draw()));
    const T = oneHot(labels, 3);
    const spreads = Array.from({ length: 50 }, (_, i) => 0.03 * (i + 1));
    expect(choosePlan(requestOf(P, T, P, spreads, "winner")).method).toBe("moments");

    const errors = tunespread.outputs(2, "pnn", matrixOf(P), ind2vec(labels), spreads)[1].data;
    for (const i of [0, 7, 30]) {
      const wrong = leftOut(P, T, spreads[i]).filter((scores, j) => winnerOf(scores) !== labels[j]);
      expect(errors[i]).toBe(wrong.length / P.length);
    }
  });
});

describe("screening in single precision", () => {
  test.each([
    { R: 2, classes: 3, spread: 0.1 },
    { R: 7, classes: 2, spread: 5 },
    { R: 32, classes: 10, spread: 0.1 },
    { R: 40, classes: 150, spread: 0.7 },
  ])("finds the winners: %j", ({ R, classes, spread }) => {
    const draw = uniform(R);
    const [P, X] = [randomColumns(R, 1027, draw), randomColumns(R, 301, draw)];
    const labels = P.map((_, j) => 1 + (j % classes));
    const T = oneHot(labels, classes);
    expect(choosePlan(requestOf(P, T, X, [spread], "winner")).method).toBe("screening");

    const winners = vec2ind(newpnn(matrixOf(P), ind2vec(labels), spread)(matrixOf(X)));
    expect([...winners.data]).toEqual(X.map((x) => winnerOf(meansAt(P, T, x, spread))));
  });

  test("gives way when a prior is beyond its range", () => {
    const draw = uniform(4);
    const near = randomColumns(8, 300, () => 0.1 * draw());
    const P = [...near, ...near.map((p) => p.map((v) => v + 1))];
    const net = newpnn(matrixOf(P), ind2vec(P.map((_, j) => (j < 300 ? 1 : 2))), 0.2, "Prior", [1e-40, 1]);
    // The other class is about 8 away, squared, so its responses are near 2^−200, or 1e-60.
    expect(new Set(vec2ind(net(matrixOf(near))).data)).toEqual(new Set([1]));
  });
});

describe("the shortlist for many inputs and a narrow spread", () => {
  const draw = uniform(8);
  const X = randomColumns(21, 259, draw);
  // Each query has a few neighbours that all count, and one of them is repeated.
  const neighbours = [0, 1, 2].flatMap(() => X.map((x) => x.map((v) => v + 0.02 * draw())));
  const P = [...randomColumns(21, 500, draw), ...neighbours, ...neighbours.slice(0, 30)];
  const T = randomColumns(2, P.length, () => 2 * draw() - 1);

  test.each([0.004, 0.03, 0.08])("gives a GRNN's means at spread %d", (spread) => {
    expect(choosePlan(requestOf(P, T, X, [spread], "ratios")).method).toBe("shortlist");
    const actual = newgrnn(matrixOf(P), matrixOf(T), spread)(matrixOf(X)).data;
    const expected = X.flatMap((x) => meansAt(P, T, x, spread));
    expect(relativeGap(actual, expected)).toBeLessThan(1e-13);
  });

  test("gives plain sums, however small", () => {
    const far = randomColumns(21, 259, draw);
    expect(choosePlan({ ...requestOf(P, T, far, [0.06], "sums"), form: "differences" }).method).toBe(
      "shortlist",
    );
    const net = assign(newgrnn(matrixOf(P), matrixOf(T), 0.06), "layers", braces(1), "transferFcn", "radbas");
    const actual = net(matrixOf(far)).data;
    const expected = far.flatMap((x) =>
      combine(
        T,
        responses(P, x, () => 0.06),
      ),
    );
    expect(Math.max(...expected.map((y, i) => Math.abs(actual[i] / y - 1)))).toBeLessThan(1e-11);
  });

  test("finds a distant centre whose target is large enough to count", () => {
    const targets = P.map((_, j) => [j === 7 ? 1e200 : 1]);
    expect(choosePlan(requestOf(P, targets, X, [0.07], "ratios")).method).toBe("shortlist");
    const actual = newgrnn(matrixOf(P), matrixOf(targets), 0.07)(matrixOf(X)).data;
    const expected = X.flatMap((x) => meansAt(P, targets, x, 0.07));
    expect(Math.max(...expected)).toBeGreaterThan(2);
    expect(Math.max(...expected.map((y, i) => Math.abs(actual[i] / y - 1)))).toBeLessThan(1e-11);
  });

  test("gives a PNN's winners", () => {
    const labels = P.map((_, j) => 1 + (j % 5));
    const classes = oneHot(labels, 5);
    expect(choosePlan(requestOf(P, classes, X, [0.01], "winner")).method).toBe("shortlist");
    const winners = vec2ind(newpnn(matrixOf(P), ind2vec(labels), 0.01)(matrixOf(X)));
    expect([...winners.data]).toEqual(X.map((x) => winnerOf(meansAt(P, classes, x, 0.01))));
  });

  test("gives leave-one-out errors", () => {
    const spreads = [0.01, 0.05];
    expect(choosePlan(requestOf(P, T, P, spreads, "ratios")).method).toBe("shortlist");
    const errors = tunespread.outputs(2, "grnn", matrixOf(P), matrixOf(T), spreads)[1].data;
    expect(
      relativeGap(
        errors,
        spreads.map((spread) => leaveOneOutError(P, T, spread)),
      ),
    ).toBeLessThan(1e-13);
  });
});
