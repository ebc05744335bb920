/**
 * Networks that MATLAB saved and figures that it printed, on other people's data. A tolerance is ten times
 * the gap that a plain implementation in Octave leaves, or 1e-12 of the largest value if that is more.
 */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import {
  assign,
  braces,
  colon,
  copy,
  crossvalind,
  eq,
  index,
  minus,
  mse,
  newgrnn,
  newpnn,
  newrb,
  newrbe,
  not,
  postmnmx,
  premnmx,
  rand,
  randperm,
  rng,
  sim,
  tramnmx,
} from "radbas";
import { expect, test } from "vitest";
import { capture } from "../support/capture.ts";
import { expectNear, relativeGap } from "../support/gap.ts";

const read = (file) => JSON.parse(readFileSync(join(process.env.RADBAS_REFERENCE, "matlab", file), "utf8"));
const { cases } = read("recorded.json");

function load(id) {
  const { inputs, recorded } = cases.find((entry) => entry.id === id);
  return { ...inputs, ...(inputs.file && read(inputs.file)), recorded };
}

const zeroPattern = (weights) => weights.flat().map((weight) => weight === 0);
const outputLayer = (net) => [...net.LW.get(2, 1).data, ...net.b.get(2).data];
const recordedLayer = ({ LW, b2 }) => [...LW[0], ...b2[0]];

/** The network with MATLAB's output layer in place of its own. */
function withRecordedLayer(net, recorded) {
  return assign(assign(copy(net), "LW", braces(2, 1), recorded.LW), "b", braces(2), recorded.b2);
}

function expectHiddenBias(net, recorded) {
  expect(new Set(net.b.get(1).data)).toEqual(new Set([recorded.b1]));
}

test("newrb picks MATLAB's 500 centres in order, and gives them MATLAB's weights", () => {
  const { P, T, goal, spread, MN, recorded } = load("newrb-net-control500");
  const { result: net } = capture(() => newrb(P, T, goal, spread, MN));
  expectNear(net.IW.get(1), recorded.IW, 0);
  expectHiddenBias(net, recorded);
  expect(relativeGap(outputLayer(net), recordedLayer(recorded))).toBeLessThan(3.9e-12);
  expectNear(sim(net, P), sim(withRecordedLayer(net, recorded), P), 1e-9);
});

test("newrb on a symmetric grid picks MATLAB's 18 centres, and drops one of the two that tie", () => {
  const { P, T, goal, spread, recorded } = load("newrb-net-curve18");
  const { result: net } = capture(() => newrb(P, T, goal, spread));
  expectNear(net.IW.get(1), recorded.IW, 0);
  expectHiddenBias(net, recorded);
  const dropped = recorded.IW.flat().filter((_, i) => outputLayer(net)[i] === 0);
  expect([[5], [-6]]).toContainEqual(dropped);
  expectNear(sim(net, P), sim(withRecordedLayer(net, recorded), P), 8.1e-10);
});

test.each([
  ["newrbe-net-mushroom-bio", 1e-12, 1e-12],
  ["newrbe-net-mushroom-eps", 1e-12, 1e-12],
  ["newrbe-net-power22", 1e-12, 1e-12],
  ["newrbe-net-power1604", 8.2e-5, 4.5e-6],
])("%s: newrbe zeroes the same weights as MATLAB, and agrees in the others", (id, weightGap, outputGap) => {
  const { P, T, X = P, spread, recorded } = load(id);
  const { result: net } = capture(() => newrbe(P, T, spread));
  expectHiddenBias(net, recorded);
  expect(zeroPattern(outputLayer(net))).toEqual(zeroPattern(recordedLayer(recorded)));
  expect(relativeGap(outputLayer(net), recordedLayer(recorded))).toBeLessThan(weightGap);
  expect(relativeGap(sim(net, X), recorded.Y ?? sim(withRecordedLayer(net, recorded), X))).toBeLessThan(
    outputGap,
  );
});

test("newrbe on 401 inputs prints as MATLAB's does, after the same random split", () => {
  const { P, T, spread, seed, skip, recorded } = load("newrbe-sim-spectra");
  rng(seed);
  rand(1, skip);
  const order = randperm(60);
  const [train, held] = [colon(1, 50), colon(51, 60)].map((part) => index(order, part));
  const net = newrbe(index(P, ":", train), index(T, train), spread);
  expectNear(sim(net, index(P, ":", held)), recorded.Y, 5e-5);
});

test.each(["newgrnn-sim-2020", "newgrnn-sim-2018", "newgrnn-sim-2010b"])("%s: MATLAB's errors", (id) => {
  const { P, T, X, spread, mint, maxt, t_test, recorded } = load(id);
  const errors = minus(t_test, postmnmx(sim(newgrnn(P, T, spread), X), mint, maxt));
  expect(relativeGap(errors, recorded.error)).toBeLessThan(1e-12);
});

test("a cross-validated GRNN has MATLAB's folds and all 80 of its errors", () => {
  const { P, T, seed, skip, fold, recorded } = load("newgrnn-cv-2010b");
  rng(seed);
  rand(1, skip);
  const folds = crossvalind("Kfold", 12, 4);
  expectNear(folds.data, fold, 0);
  const errors = [1, 2, 3, 4].map((k) => {
    const held = eq(folds, k);
    const [pn, minp, maxp, tn, mint, maxt] = premnmx.outputs(
      6,
      index(P, ":", not(held)),
      index(T, ":", not(held)),
    );
    const X = tramnmx(index(P, ":", held), minp, maxp);
    return colon(0.1, 0.1, 2).data.map((spread) =>
      mse(minus(index(T, ":", held), postmnmx(sim(newgrnn(pn, tn, spread), X), mint, maxt))),
    );
  });
  // MATLAB printed four decimals.
  expectNear(errors, recorded.mse, 5.1e-5);
});

test("newpnn given class numbers builds MATLAB's network, whose outputs are all 1", () => {
  const { P, T, X, spread, recorded } = load("newpnn-net-labels-as-T");
  const { result: net } = capture(() => newpnn(P, T, spread));
  expectHiddenBias(net, recorded);
  expectNear(net.LW.get(2, 1), recorded.LW, 0);
  expectNear(sim(net, X), recorded.Y, 0);
});
