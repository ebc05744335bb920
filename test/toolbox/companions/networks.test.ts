import {
  assign,
  concur,
  dist,
  dotprod,
  getwb,
  mae,
  mandist,
  mse,
  negdist,
  netprod,
  netsum,
  newgrnn,
  newrbe,
  normprod,
  perform,
  radbas,
  setwb,
  sim,
} from "radbas";
import { expect, test } from "vitest";
import { expectNear } from "../../support/gap.ts";

// Expected values follow from the formulas.
const P = [
  [0, 1, 3],
  [1, 0, 2],
];
const T = [1, 4, 2];
const X = [
  [0.5, 2],
  [0, 1],
];
const hidden = (net) => radbas(netprod(dist(net.IW.get(1), X), concur(net.b.get(1), 2)));

test("the building blocks reproduce sim", () => {
  const [exact, grnn] = [newrbe(P, T), newgrnn(P, T)];
  expectNear(netsum(dotprod(exact.LW.get(2), hidden(exact)), exact.b.get(2)), sim(exact, X));
  expectNear(normprod(grnn.LW.get(2), hidden(grnn)), sim(grnn, X));
});

test("normprod divides by the sum of magnitudes, and gives 0 for a column of zeros", () => {
  expectNear(
    normprod(
      [4, 8],
      [
        [1, 0],
        [-3, 0],
      ],
    ),
    [-5, 0],
  );
});

test("negdist and mandist measure from rows to columns", () => {
  expectNear(negdist([0, 0], [[3], [4]]), -5);
  expectNear(mandist([0, 0], [[3], [-4]]), 7);
  expectNear(mandist(P), [
    [0, 2, 4],
    [2, 0, 4],
    [4, 4, 0],
  ]);
  expect(() => mandist([0, 0], [3, 4])).toThrow(/mandist: W is 1×2 and P is 1×2/);
});

test("getwb lists each layer's bias before its weights, and setwb changes a copy", () => {
  const net = newrbe([0, 2], [5, 7]);
  const changed = setwb(net, [1, 2, 3, 4, 5, 6, 7]);
  expectNear(changed.b.get(2), 5);
  expectNear(changed.IW.get(1), [[3], [4]]);
  expectNear(getwb(changed).data, [1, 2, 3, 4, 5, 6, 7]);
  expectNear(net.IW.get(1), [[0], [2]]);
  expect(() => setwb(net, [1])).toThrow(/7 numbers/);
});

test("perform uses the network's measure", () => {
  const net = newgrnn(P, T);
  expect([perform(net, [1, 2], [2, 5]), mae(net, [1, 2], [2, 5], [1, 0])]).toEqual([5, 0.5]);
  expect(perform(assign(net, "performFcn", "sse"), [1, 2], [2, 5])).toBe(10);
});

test("regularization mixes in the weights, and normalization divides by the targets' range", () => {
  const net = setwb(newgrnn(0, 0), [1, 2, 2]);
  expect(mse(net, [1, 5], [2, 2], "regularization", 0.5)).toBe((5 + 3) / 2);
  expect(mse(net, [1, 5], [2, 2], "normalization", "standard")).toBe(5 / 4);
});
