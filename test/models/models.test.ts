// Expected values come from the formulas, written out here, or from the MATLAB-style functions that other tests check.
import * as matlab from "radbas";
import { describe, expect, test } from "vitest";
import {
  exactRbf,
  feedForward,
  grnn,
  incrementalRbf,
  kelm,
  modelFromJSON,
  pnn,
  rbf,
} from "../../src/index.ts";
import { randomColumns, uniform } from "../engine/plain.ts";
import { capture } from "../support/capture.ts";
import { expectNear } from "../support/gap.ts";

const draw = uniform(3);
const samples = randomColumns(2, 40, draw).map(([a, b]) => [a, 1000 + 50 * b]);
const targets = samples.map(([a, b]) => Math.sin(3 * a) + (b - 1000) / 50);
const labels = targets.map((t) => (t > 1.2 ? "high" : "low"));
const queries = randomColumns(2, 5, draw).map(([a, b]) => [a, 1000 + 60 * b]);
const asColumns = (list) => matlab.transpose(list);

test("scaling is part of a model and of its JSON", () => {
  const model = grnn(
    [
      [0, 1000],
      [2, 1000.5],
    ],
    [0, 10],
    { spread: 2, scale: "minmax" },
  );
  // The other sample is √8 away, so it answers 2^(−8/4).
  expectNear(model.predict([[0, 1000]]), [2]);
  expect(modelFromJSON(JSON.stringify(model)).predict([[0.3, 999]])).toEqual(model.predict([[0.3, 999]]));
});

describe.each([
  ["grnn", grnn, {}, (P) => matlab.newgrnn(P, targets, 0.7)],
  ["exactRbf", exactRbf, {}, (P) => matlab.newrbe(P, targets, 0.7)],
  ["incrementalRbf", incrementalRbf, { maxNeurons: 9 }, (P) => matlab.newrb(P, targets, 0, 0.7, 9)],
  ["rbf", rbf, { centres: 6 }, (P) => matlab.newrbf(P, targets, 6, 0.7)],
  ["kelm", kelm, { C: 50 }, (P) => matlab.newkelm(P, targets, 50, "rbf", 0.7 ** 2 / Math.LN2)],
])("%s", (_, fit, own, design) => {
  test("gives what the MATLAB-style network does on inputs scaled by hand, and prints nothing", () => {
    const {
      result: model,
      out,
      err,
    } = capture(() => fit(samples, targets, { ...own, spread: 0.7, scale: "standard" }));
    const [P, settings] = matlab.mapstd.outputs(2, asColumns(samples));
    const expected = capture(() => design(P)).result(matlab.mapstd.apply(asColumns(queries), settings));
    expectNear(model.predict(queries), expected, 0);
    expect(out + err).toBe("");
  });

  test("finds a spread that predicts well, and reports progress that rises to 1", () => {
    const heard = [];
    const model = fit(samples, targets, {
      ...own,
      spread: "auto",
      scale: "minmax",
      onProgress: (x) => heard.push(x),
    });
    const middle = model.predict([[0.5, 1025]])[0];
    expect(Math.abs(middle - Math.sin(1.5) - 0.5)).toBeLessThan(0.15);
    expect(heard.length).toBeGreaterThan(3);
    expect(heard).toEqual(heard.toSorted((a, b) => a - b));
    expect(heard.at(-1)).toBe(1);
  });

  test("classifies strings, with probabilities that agree with its predictions", () => {
    const model = fit(samples, labels, { ...own, spread: 0.5, scale: "minmax" });
    const probabilities = model.probabilities(samples);
    expect(model.labels).toEqual(["high", "low"]);
    expectNear(
      probabilities.map(([a, b]) => a + b),
      samples.map(() => 1),
    );
    expect(Math.min(...probabilities.flat())).toBeGreaterThanOrEqual(0);
    expect(model.predict(samples)).toEqual(probabilities.map(([a, b]) => (a >= b ? "high" : "low")));
    expect(model.predict(samples).filter((label, j) => label === labels[j]).length).toBeGreaterThan(33);
  });

  test("passes as a structured clone, and to and from a MATLAB-style network", () => {
    const model = fit(
      samples,
      targets.map((t) => [t, -t]),
      { ...own, scale: "minmax" },
    );
    const expected = model.predict(queries);
    expect(modelFromJSON(structuredClone(model.toJSON()), "vector").predict(queries)).toEqual(expected);
    const net = matlab.networkFromJSON(model);
    expect(asColumns(net(asColumns(queries))).toArray()).toEqual(expected);
    expect(net.input.processFcns.items).toEqual(["mapminmax"]);
    expect(modelFromJSON(net).predict(queries)).toEqual(expected);
  });
});

test("a PNN keeps its labels' types and order, and applies priors", () => {
  expect(pnn([[0], [1], [5]], ["low", "low", "high"], { spread: 1 }).predict([[0.4], [4]])).toEqual([
    "low",
    "high",
  ]);
  const model = modelFromJSON(
    JSON.stringify(pnn([[0], [0], [2]], [10, 10, 9], { spread: 1, priors: { 9: 3, 10: 1 } })),
  );
  expect([model.labels, model.predict([[1]])]).toEqual([[9, 10], [9]]);
  expectNear(model.probabilities([[1]]), [[0.75, 0.25]]);
});

test("a MATLAB-style PNN becomes a classifier of class numbers", () => {
  expect(
    modelFromJSON(matlab.newpnn([0, 5], matlab.ind2vec([2, 1]), 1), "label").predict([[1], [4]]),
  ).toEqual([2, 1]);
});

test("given centres are in the samples' own units", () => {
  const model = rbf(samples, targets, { centres: samples, spread: 0.3, scale: "minmax" });
  expectNear(model.predict(samples), targets, 1e-9);
});

test("tuning fits the scaling inside each fold", () => {
  // Left out, the outlier no longer squeezes the others together, and the narrow spread is then the better one.
  const x = [0, 1, 2, 3, 1000].map((value) => [value]);
  const y = [0, 1, 2, 3, 3];
  const errorOf = (spread) =>
    y.reduce((sum, t, j) => {
      const model = grnn(x.toSpliced(j, 1), y.toSpliced(j, 1), { spread, scale: "minmax" });
      return sum + (model.predict([x[j]])[0] - t) ** 2;
    }, 0);
  const spreads = [0.0005, 0.002, 0.01, 0.5, 3];
  const errors = spreads.map(errorOf);
  expect(grnn(x, y, { spread: spreads, scale: "minmax" }).spread).toBe(
    spreads[errors.indexOf(Math.min(...errors))],
  );
});

test("a linear KELM is ridge regression", () => {
  expectNear(kelm([[1], [2]], [2, 4], { kernel: "linear", C: 1 }).predict([[3]]), [(3 * 10) / 6]);
});

test("a model keeps no reference to its arguments", () => {
  const [x, y] = [
    [[0], [1]],
    [0, 1],
  ];
  const model = grnn(x, y);
  x[0][0] = y[0] = 9;
  expectNear(model.predict([[0]]), [1 / 3]);
});

test.each([
  [
    () =>
      grnn(
        [
          [0, 1],
          [2, Number.NaN],
        ],
        [1, 2],
      ),
    /grnn: samples\[1\]\[1\], input 1 of sample 1, .* NaN/,
  ],
  [() => grnn([[0, 1], [2]], [1, 2]), /samples\[1\] must be an array of the 2 inputs of sample 1/],
  [() => grnn([0, 1], [1, 2]), /samples\[0\] must be an array/],
  [() => grnn([[0], [1]], [1]), /targets must be an array of length 2/],
  [() => grnn([[0], [1]], [1, "2"]), /targets\[1\], of sample 1/],
  [() => grnn([[0], [1]], ["1.5", "2"]), /numbers written as text/],
  [() => grnn([], []), /one or more samples/],
  [() => grnn([[0]], [1], { spred: 1 }), /no option "spred"/],
  [() => grnn([[0]], [1], { spread: "auto" }), /one sample/],
  [() => grnn([[0]], [1]).predict([[null]]), /predict: samples\[0\]\[0\], input 0 of sample 0, .* null/],
  [() => pnn([[0], [1]], ["a", undefined]), /the label of sample 1/],
  [() => rbf([[0], [1]], [1, 2], {}), /centres must be/],
  [() => kelm([[0]], [1], { kernel: "linear", spread: 2 }), /no option "spread"/],
  [() => modelFromJSON(grnn([[0]], [1]), "label"), /"label", but it is "number"/],
  [() => modelFromJSON("{"), /not valid JSON/],
])("bad input is refused with its place: %#", (action, message) => expect(action).toThrow(message));

test("a feed-forward model learns a surface, the same for the same seed, and survives JSON", () => {
  const heard = [];
  const model = feedForward(samples, targets, {
    hidden: [4],
    epochs: 200,
    seed: 2,
    onProgress: (x) => heard.push(x),
  });
  expectNear(model.predict([[0.5, 1025]]), Math.sin(1.5) + 0.5, 0.01);
  expect(JSON.stringify(feedForward(samples, targets, { hidden: [4], epochs: 200, seed: 2 }))).toBe(
    JSON.stringify(model),
  );
  expect(modelFromJSON(JSON.stringify(model)).predict(queries)).toEqual(model.predict(queries));
  expect(heard.length).toBeGreaterThan(1);
});

test("a feed-forward classifier's probabilities are its softmax outputs", () => {
  const model = feedForward(samples, labels, { hidden: [5], validation: 0, epochs: 100 });
  expect(model.predict(samples)).toEqual(labels);
  expectNear(asColumns(model.probabilities(queries)), matlab.networkFromJSON(model)(asColumns(queries)));
});
