// The kernels against `simulate`, which shares no code with them, and against finite differences.
import fc from "fast-check";
import { expect, test } from "vitest";
import { indicesBelow } from "../../../src/dense.ts";
import { withWorkspace } from "../../../src/kernels/workspace.ts";
import {
  fitPort,
  PROCESS_FUNCTIONS,
  processedSize,
  simulate,
  weightCount,
  withWeightVector,
} from "../../../src/networks/index.ts";
import { Twister } from "../../../src/random/twister.ts";
import { NetObjective } from "../../../src/training/objective.ts";
import { MEASURES, weightedError, weightPenalty } from "../../../src/training/performance.ts";
import { prepareSamples } from "../../../src/training/samples.ts";
import { layeredNet, withFeedback } from "../../../src/training/wiring.ts";
import { relativeGap } from "../../support/gap.ts";

const SMOOTH = ["tansig", "logsig", "purelin", "softmax", "radbas", "elliotsig"];
const KINKED = ["poslin", "satlin", "satlins", "tribas", "hardlims"];

const layers = (maxSize) =>
  fc.array(
    fc.record({
      size: fc.integer({ min: 1, max: maxSize }),
      transfer: fc.constantFrom(...SMOOTH, ...KINKED),
    }),
    { maxLength: 3 },
  );

const problems = (measures, maxSize) =>
  fc.record({
    seed: fc.nat(),
    inputs: fc.integer({ min: 1, max: maxSize }),
    outputs: fc.integer({ min: 1, max: 3 }),
    count: fc.constantFrom(3, 9, 50, 270),
    hidden: layers(maxSize),
    last: fc.constantFrom(...SMOOTH),
    wiring: fc.constantFrom("chain", "cascade", "elman"),
    withoutBias: fc.integer({ min: 0, max: 5 }),
    performance: fc.record({
      measure: fc.constantFrom(...measures),
      regularization: fc.constantFrom(0, 0.2),
      normalization: fc.constantFrom("none", "standard"),
    }),
  });

/** A random network with data that has error weights, an unknown target and, with three outputs, a constant row. */
function make({ seed, inputs: R, outputs: S, count, hidden, last, wiring, withoutBias, performance }) {
  const random = new Twister(seed);
  const draw = (rows) => ({ rows, columns: count, data: random.fill(new Float64Array(rows * count)) });
  const samples = { inputs: draw(R), targets: draw(S), errorWeights: draw(S) };
  if (S === 3) for (let j = 0; j < count; j++) samples.targets.data[1 + 3 * j] = 0.5;
  samples.targets.data[0] = NaN;
  const scaling = [PROCESS_FUNCTIONS.removeconstantrows, PROCESS_FUNCTIONS.mapminmax];
  const classifies = performance.measure === "crossentropy";
  const output = fitPort(classifies ? [] : scaling, samples.targets);
  const top = { size: processedSize(output), transfer: classifies ? (S > 1 ? "softmax" : "logsig") : last };
  let net = layeredNet(
    fitPort(scaling, samples.inputs),
    [...hidden, top],
    output,
    wiring === "cascade" ? wiring : "chain",
  );
  if (wiring === "elman") net = withFeedback(net, [1]);
  net = {
    ...net,
    layers: net.layers.map((layer, i) => (i === withoutBias ? { ...layer, bias: undefined } : layer)),
  };
  const weights = random.fill(new Float64Array(weightCount(net))).map((u) => u - 0.5);
  const prepared = prepareSamples(net, samples, performance);
  const outputsAt = (w) => simulate(withWeightVector(net, w), samples.inputs);
  const valueAt = (w) =>
    weightedError(performance, samples.targets, outputsAt(w), prepared.rowWeights, samples.errorWeights) +
    weightPenalty(performance, w);
  const objectiveIn = (space, gaussNewton) =>
    new NetObjective(space, net, prepared, indicesBelow(count), performance, gaussNewton);
  return { samples, prepared, weights, outputsAt, valueAt, objectiveIn };
}

const STEP = 1e-7;
const moved = (weights, i, by) => weights.with(i, weights[i] + by);
const largest = (values) => Math.max(1, ...values.map(Math.abs));

test("the performance is that of the simulated outputs, and its gradient matches finite differences", () => {
  const property = fc.property(problems(MEASURES, 5), (problem) => {
    const { weights, valueAt, objectiveIn } = make(problem);
    const gradient = new Float64Array(weights.length);
    const value = withWorkspace((space) => objectiveIn(space, false).evaluate(weights, gradient));
    expect(relativeGap([value], [valueAt(weights)])).toBeLessThan(1e-13);
    const expected = weights.map(
      (_, i) => (valueAt(moved(weights, i, STEP)) - valueAt(moved(weights, i, -STEP))) / (2 * STEP),
    );
    expect(Math.max(...gradient.map((slope, i) => Math.abs(slope - expected[i])))).toBeLessThan(
      1e-6 * largest([value, ...expected]),
    );
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});

test("the curvature is JᵀJ of the finite-difference Jacobian, also over several blocks of pairs", () => {
  const property = fc.property(problems(["sse"], 12), (problem) => {
    const { samples, prepared, weights, outputsAt, objectiveIn } = make({
      ...problem,
      count: Math.min(problem.count, 50),
    });
    const { targets, errorWeights } = samples;
    const { regularization } = problem.performance;
    const jacobian = Array.from(weights, (_, i) => {
      const [above, below] = [STEP, -STEP].map((by) => outputsAt(moved(weights, i, by)).data);
      const rootWeight = (at) =>
        Number.isNaN(targets.data[at])
          ? 0
          : Math.sqrt(errorWeights.data[at] * prepared.rowWeights[at % targets.rows]);
      return above.map((y, at) => (rootWeight(at) * (y - below[at])) / (2 * STEP));
    });
    const { data } = withWorkspace((space) => {
      const curvature = space.zeros(weights.length, weights.length);
      const objective = objectiveIn(space, true);
      // The second call must not add to what the first has left.
      for (const _ of [1, 2]) objective.linearise(weights, weights.slice(), curvature);
      return space.download(curvature);
    });
    let [worst, scale] = [0, 1];
    for (const [j, right] of jacobian.entries()) {
      for (const [i, left] of jacobian.entries()) {
        let sum = 0;
        for (let at = 0; at < left.length; at++) sum += left[at] * right[at];
        const expected = (1 - regularization) * sum + (i === j ? regularization : 0);
        worst = Math.max(worst, Math.abs(data[i + j * weights.length] - expected));
        scale = Math.max(scale, expected);
      }
    }
    expect(worst).toBeLessThan(1e-6 * scale);
  });
  fc.assert(property, { seed: 2, numRuns: 60 });
});
