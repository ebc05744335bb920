// Expected values come from the formulas in plain.ts.
import fc from "fast-check";
import {
  assign,
  braces,
  colon,
  dist,
  getwb,
  ind2vec,
  Matrix,
  type Network,
  networkFromJSON,
  newgrnn,
  newkelm,
  newpnn,
  newrbf,
  posterior,
  setwb,
  sim,
  vec2ind,
} from "radbas";
import { expect, test } from "vitest";
import { capture } from "../support/capture.ts";
import { relativeGap } from "../support/gap.ts";
import {
  combine,
  dot,
  matrixOf,
  oneHot,
  randomColumns,
  responses,
  shares,
  squaredDistance,
  uniform,
} from "./plain.ts";

/** Small sizes, and those around each length of block, tile and batch. */
const size = (...edges: number[]) =>
  fc.oneof(
    fc.integer({ min: 1, max: 13 }),
    ...edges.map((edge) => fc.integer({ min: edge - 4, max: edge + 5 })),
  );

const problem = fc
  .record({
    R: fc.constantFrom(1, 2, 3, 5, 8, 9, 33),
    S: fc.integer({ min: 1, max: 5 }),
    Q: size(64, 128, 256, 512),
    N: size(32, 256),
    spread: fc.constantFrom(0.01, 0.05, 0.3, 2),
    seed: fc.integer(),
  })
  .map(({ R, S, Q, N, spread, seed }) => {
    const draw = uniform(seed);
    const T = randomColumns(S, Q, () => 2 * draw() - 1);
    return {
      P: randomColumns(R, Q, draw),
      T,
      X: randomColumns(R, N, draw),
      spread: spread * Math.sqrt(R),
      draw,
    };
  });

const check = (predicate: (p: typeof problem extends fc.Arbitrary<infer P> ? P : never) => void) =>
  fc.assert(fc.property(problem, predicate), { seed: 1, numRuns: 80, endOnFailure: true });

test("a GRNN gives the weighted mean of its targets", () => {
  check(({ P, T, X, spread }) => {
    const expected = X.flatMap((x) =>
      combine(
        T,
        shares(P, x, () => spread),
      ),
    );
    expect(
      relativeGap(sim(newgrnn(matrixOf(P), matrixOf(T), spread), matrixOf(X)).data, expected),
    ).toBeLessThan(1e-12);
  });
});

test("each neuron may have a bias of its own", () => {
  check(({ P, T, X, spread, draw }) => {
    const spreads = P.map(() => spread * (0.5 + draw()));
    const biases = Matrix.column(spreads.map((s) => Math.sqrt(Math.LN2) / s));
    const net = assign(newgrnn(matrixOf(P), matrixOf(T)), "b", braces(1), biases);
    const expected = X.flatMap((x) =>
      combine(
        T,
        shares(P, x, (j) => spreads[j]),
      ),
    );
    expect(relativeGap(sim(net, matrixOf(X)).data, expected)).toBeLessThan(1e-11);
  });
});

test("a radial-basis layer gives the weighted sum of its responses", () => {
  check(({ P, T, X, spread }) => {
    const net = assign(
      newgrnn(matrixOf(P), matrixOf(T), spread),
      "layers",
      braces(1),
      "transferFcn",
      "radbas",
    );
    const actual = sim(net, matrixOf(X)).data;
    const expected = X.flatMap((x) =>
      combine(
        T,
        responses(P, x, () => spread),
      ),
    );
    expect(relativeGap([1e-290, ...actual], [1e-290, ...expected])).toBeLessThan(1e-12);
  });
});

test("a PNN picks the largest class sum, and even its tiny probabilities are right", () => {
  check(({ P, T, X, spread, draw }) => {
    const classes = T[0].length + 1;
    const labels = P.map(() => 1 + Math.floor(classes * draw()));
    const net = newpnn(matrixOf(P), ind2vec(labels, classes), spread);
    const targets = oneHot(labels, classes);
    const expected = X.map((x) =>
      combine(
        targets,
        shares(P, x, () => spread),
      ),
    );
    const winners = capture(() => vec2ind(sim(net, matrixOf(X)))).result;
    expect([...winners.data]).toEqual(expected.map((p) => 1 + p.indexOf(Math.max(...p))));
    const actual = posterior(net, matrixOf(X)).data;
    const worst = expected
      .flat()
      .reduce((most, p, i) => Math.max(most, Math.abs(actual[i] - p) / (p + 1e-290)), 0);
    expect(worst).toBeLessThan(1e-11);
  });
});

test("dist gives Euclidean distances", () => {
  check(({ P, X }) => {
    const expected = X.flatMap((x) => P.map((p) => Math.sqrt(squaredDistance(p, x))));
    expect(relativeGap(dist(P, matrixOf(X)).data, expected)).toBeLessThan(1e-15);
  });
});

const sum = (x: number[]) => x.reduce((a, b) => a + b);

test.each([
  ["rbf", [0.7], (x: number[], y: number[]) => Math.exp(-squaredDistance(x, y) / 0.7)],
  ["lin", [], dot],
  ["poly", [0.5, 3], (x: number[], y: number[]) => (dot(x, y) + 0.5) ** 3],
  ["poly", [-2, 2], (x: number[], y: number[]) => (dot(x, y) - 2) ** 2],
  [
    "wav",
    [2, 3, 4],
    (x: number[], y: number[]) =>
      Math.cos((4 * (sum(x) - sum(y))) / 3) * Math.exp(-squaredDistance(x, y) / 2),
  ],
])("a KELM with the %s kernel %j solves (K + I/C)·w = t", (name, parameters, kernel) => {
  for (const Q of [1, 2, 17, 35, 301]) {
    const draw = uniform(Q);
    const [P, T] = [randomColumns(3, Q, draw), randomColumns(2, Q, draw)];
    const net = newkelm(matrixOf(P), matrixOf(T), 5, name, parameters);
    const { data } = net.LW.get(2, 1);
    const weights = P.map((_, j) => [data[2 * j], data[2 * j + 1]]);
    const fitted = P.flatMap((x) =>
      combine(
        weights,
        P.map((p) => kernel(p, x)),
      ),
    );
    expect(
      relativeGap(
        fitted.map((y, i) => y + data[i] / 5),
        T.flat(),
      ),
    ).toBeLessThan(1e-10);
    expect(relativeGap(sim(net, matrixOf(P)).data, fitted)).toBeLessThan(1e-10);
  }
});

test("the exponential is within two units in the last place", () => {
  // At a bias of sqrt(ln 2), a neuron x away answers 2^-(x²), and these squares are exact.
  const net = newrbf(
    [
      [0, 1e6],
      [0, 0],
    ],
    [1, 0],
    [
      [0, 1e6],
      [0, 0],
    ],
  );
  assign(assign(net, "LW", braces(2), [1, 0]), "b", braces(2), 0);
  const xs = Array.from({ length: 4096 }, (_, i) => i / 4096);
  const actual = sim(net, [xs, xs.map(() => 0)]).data;
  expect(Math.max(...xs.map((x, i) => Math.abs(actual[i] / 2 ** -(x * x) - 1)))).toBeLessThan(
    2 * Number.EPSILON,
  );
});

test("a tie between classes goes to the first, in many dimensions too", () => {
  // Every query is equally far from a sample of class 1 and its mirror image in class 2.
  const draw = uniform(5);
  const half = randomColumns(12, 256, () => Math.floor(4 * draw()) / 3);
  const P = [...half.map((p) => [0.3, ...p]), ...half.map((p) => [-0.3, ...p])];
  const X = randomColumns(12, 300, draw).map((x) => [0, ...x]);
  const net = newpnn(matrixOf(P), ind2vec(P.map((_, j) => (j < 256 ? 1 : 2))), 1);
  expect(new Set(vec2ind(sim(net, matrixOf(X))).data)).toEqual(new Set([1]));
});

test.each([1e5, 1e20, 1e200])("a query %d away still goes to the nearest class", (far) => {
  const net = newpnn([0, 1, 2], ind2vec([1, 2, 3]));
  expect(posterior(net, [-far, far]).toArray()).toEqual([
    [1, 0],
    [0, 0],
    [0, 1],
  ]);
});

test("a NaN query spoils its own column only, also among many", () => {
  const draw = uniform(9);
  const [P, T, X] = [randomColumns(2, 600, draw), randomColumns(1, 600, draw), randomColumns(2, 400, draw)];
  const net = newgrnn(matrixOf(P), matrixOf(T), 0.01);
  const clean = sim(net, matrixOf(X)).data;
  for (const j of [0, 77, 399]) X[j][j % 2] = Number.NaN;
  const spoilt = sim(net, matrixOf(X)).data;
  expect([...spoilt.keys()].filter((j) => !(Math.abs(spoilt[j] - clean[j]) < 1e-14))).toEqual([0, 77, 399]);
});

test("a winner by one part in a billion is found, although screening is coarser than that", () => {
  const draw = uniform(6);
  const half = randomColumns(12, 256, draw);
  const P = [...half.map((p) => [0.3, ...p]), ...half.map((p) => [-0.3, ...p])];
  const X = randomColumns(12, 300, draw).map((x, j) => [j % 2 ? -1e-9 : 1e-9, ...x]);
  const net = newpnn(matrixOf(P), ind2vec(P.map((_, j) => (j < 256 ? 1 : 2))), 1);
  expect([...vec2ind(sim(net, matrixOf(X))).data]).toEqual(X.map((_, j) => 1 + (j % 2)));
});

test("a GRNN of the old kind gives the weighted mean near its samples, and 0 where they all underflow", () => {
  const json = JSON.stringify(newgrnn([0, 2], [4, 14]))
    .replace("radbasn", "radbas")
    .replace("dotprod", "normprod");
  expect(relativeGap(networkFromJSON(json)([0.5, 100]).data, [6, 0])).toBeLessThan(1e-15);
});

test.each([
  [1e200, [2, 2]],
  [1e-200, [0, 5]],
])("a GRNN with spread %d gives the limit of its formula", (spread, expected) => {
  expect([...newgrnn([0, 1, 2], [0, 1, 5], spread)([0.25, 2]).data]).toEqual(expected);
});

test("a NaN among the weights reaches the outputs that it is connected to, however far its centre is", () => {
  const net = () =>
    newrbf(
      [0, 1, 2],
      [
        [1, 2, 4],
        [3, 1, 0],
      ],
      [0, 2],
    );
  const isNaNAt = (changed: Network) => [...changed(1e3).data].map(Number.isNaN);
  expect(isNaNAt(assign(net(), "IW", braces(1), [":"], Number.NaN))).toEqual([true, true]);
  expect(isNaNAt(assign(net(), "LW", braces(2), [2, 1], Number.NaN))).toEqual([false, true]);
});

test("a NaN that is written into a network later reaches its outputs, by whichever way it comes", () => {
  const net = () => newgrnn(colon(0, 999), colon(0, 999), 0.1);
  const lent = net();
  const { data } = lent.LW.get(2, 1);
  expect(lent(0).data[0]).toBeCloseTo(0);
  data[999] = Number.NaN;
  expect(lent(0).data[0]).toBeNaN();
  expect(setwb(net(), assign(getwb(net()), [3000], Number.NaN))(0).data[0]).toBeNaN();
});

test("a query gets the same answer alone as among others", () => {
  check(({ P, T, X, spread }) => {
    const net = newgrnn(matrixOf(P), matrixOf(T), spread);
    const few = X.slice(0, 6);
    expect(few.flatMap((x) => [...net(matrixOf([x])).data])).toEqual([...net(matrixOf(few)).data]);
  });
});
