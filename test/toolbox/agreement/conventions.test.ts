/** MATLAB's defaults, stopping rules and network object, as its documentation and its saved networks show them. */
import {
  assign,
  braces,
  Cell,
  colon,
  field,
  ind2vec,
  Matrix,
  newgrnn,
  newpnn,
  newrb,
  newrbe,
  sim,
  sin,
} from "radbas";
import { expect, test } from "vitest";
import { capture } from "../../support/capture.ts";
import { expectNear } from "../../support/gap.ts";

const P = colon(0, 5);
const T = ind2vec([1, 2, 1, 2, 2, 1]);
const grow = (...args) => capture(() => newrb(...args));

test.each([
  ["Generalized Regression Neural Network", newgrnn, 1, ["radbasn", "purelin"], 0],
  ["Probabilistic Neural Network", newpnn, 0.1, ["radbas", "compet"], 0],
  ["Radial Basis Network, Exact", newrbe, 1, ["radbas", "purelin"], 2],
  ["Radial Basis Network", newrb, 1, ["radbas", "purelin"], 2],
])("%s has MATLAB's default spread and layers", (name, design, spread, transfers, offsets) => {
  const { result: net } = capture(() => design(P, T));
  expect([net.name, net.performFcn, net.numWeightElements]).toEqual([name, "mse", 24 + offsets]);
  expect(net.layers.items.map((layer) => layer.transferFcn)).toEqual(transfers);
  expect([net.b.get(1).get(6), net.b.get(2).count]).toEqual([0.8325546111576977 / spread, offsets]);
  expect([field(net, "iw").size, field(net, "lw").size, net.LW.get(2).size]).toEqual([
    [2, 1],
    [2, 2],
    [2, 6],
  ]);
});

test("newrb tests its goal only from the second neuron, and always adds the first", () => {
  const neurons = (...args) => grow(P, T, ...args).result.IW.get(1).rows;
  expect([neurons(1e9), neurons(0, 1, 0), neurons(0, 1, 1), neurons(0, 1, Infinity)]).toEqual([2, 1, 1, 6]);
});

test("newrb prints for 0 neurons and for multiples of DF, 50 by default, but never for 1", () => {
  const printed = (...args) =>
    [...grow(...args).out.matchAll(/neurons = (\d+)/g)].map((line) => Number(line[1]));
  expect(printed(P, T, 0, 1, 3, 1)).toEqual([0, 2, 3]);
  expect(printed(colon(1, 120), sin(colon(1, 120)))).toEqual([0, 50, 100]);
});

test("sim uses a bias that is assigned to each neuron", () => {
  const net = assign(newgrnn([0, 2], [0, 10]), "b", braces(1), [[1], [2]]);
  expectNear(net(1), 10 / (1 + Math.exp(3)));
});

test("cells of samples give cells of outputs, and integers count as doubles", () => {
  const net = newgrnn(Cell.row([0, 2]), Matrix.row([0, 10], "uint8"));
  const { size, items } = sim(net, Cell.row([0.5, Matrix.row([1], "int8")]));
  expect(size).toEqual([1, 2]);
  expectNear(items.map(Number), [2, 5]);
});
