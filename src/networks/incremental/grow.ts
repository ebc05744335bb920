import { type Dense, meanSquaredDifference, pickColumns, transposed } from "../../dense.ts";
import { type Workspace, withWorkspace } from "../../kernels/workspace.ts";
import { inStage, reportProgress } from "../../progress.ts";
import { rateOf } from "../gaussian.ts";
import { fitOutputLayer, type OutputLayer, toOutputLayer } from "../output-layer.ts";
import { addOffsets, weightedSums } from "../respond.ts";
import { Basis } from "./basis.ts";
import { Candidates } from "./candidates.ts";
import { ResponseMatrix } from "./response-matrix.ts";
import { RunningFit } from "./running-fit.ts";

export interface Growth {
  readonly inputs: Dense;
  readonly targets: Dense;
  readonly bias: number;
  /** Growth stops, from the second neuron on, when the mean squared error is below this. */
  readonly goal: number;
  readonly maxNeurons: number;
  /** Whether to report the error at this many neurons. An ill-conditioned design makes it costly. */
  wantsError(neurons: number): boolean;
  reportError(neurons: number, error: number): void;
}

export interface GrownNetwork extends OutputLayer {
  /** One in each row, in the order chosen. */
  readonly centres: Dense;
}

function fitNetwork({ inputs, targets, bias }: Growth, samples: readonly number[]): GrownNetwork {
  const centres = pickColumns(inputs, samples);
  const { weights, offsets } = fitOutputLayer({ inputs, centres, rate: rateOf(bias), targets });
  return { centres: transposed(centres), weights, offsets };
}

function errorOf({ inputs, targets, bias }: Growth, { centres, weights, offsets }: GrownNetwork): number {
  const sums = weightedSums({ centres, biases: new Float64Array(centres.rows).fill(bias), weights }, inputs);
  return meanSquaredDifference(addOffsets(sums, offsets.data).data, targets.data);
}

/** The error of the network with no neurons, which answers each output's mean. */
function varianceOf({ rows, columns, data }: Dense): number {
  let sum = 0;
  for (let s = 0; s < rows; s++) {
    let mean = 0;
    for (let at = s; at < data.length; at += rows) mean += data[at];
    mean /= columns;
    for (let at = s; at < data.length; at += rows) sum += (data[at] - mean) ** 2;
  }
  return sum / data.length;
}

function grow(space: Workspace, growth: Growth): GrownNetwork {
  const { inputs, targets, goal } = growth;
  const responses = new ResponseMatrix(space, inputs, rateOf(growth.bias));
  const limit = Math.max(1, Math.min(growth.maxNeurons, inputs.columns));
  // With no goal to stop it early, it is sure to need a basis and a condensed system of the full size.
  if (goal === 0) space.require((inputs.columns + limit) * limit);
  const fit = new RunningFit(space, targets);
  const outputs = space.upload(transposed(targets));
  const basis = new Basis(space, inputs.columns);
  const candidates = new Candidates(space, responses, basis, outputs);

  const samples: number[] = [];
  const quietly = <Result>(work: () => Result): Result =>
    inStage(samples.length / limit, samples.length / limit, work);

  for (;;) {
    const { sample, column } = candidates.take();
    const neurons = samples.push(sample);
    const directions = basis.size;
    const coordinates = basis.absorb(column);
    const isNew = basis.size > directions;
    if (isNew) fit.addDirection(column);
    fit.addNeuron(coordinates);

    // The last two systems are not overdetermined. Their error is whatever rounding leaves, and ties decide
    // their weights, so they are solved in full.
    const inFull = neurons + 1 >= inputs.columns;
    let network: GrownNetwork | undefined;
    let error = Infinity;
    if (growth.wantsError(neurons) || (goal > 0 && fit.leastError() < goal)) {
      network = inFull ? quietly(() => fitNetwork(growth, samples)) : undefined;
      error = quietly(() => (network ? errorOf(growth, network) : fit.error()));
      if (growth.wantsError(neurons)) growth.reportError(neurons, error);
    }
    if (neurons === limit || (neurons > 1 && error < goal)) {
      if (inFull) return network ?? quietly(() => fitNetwork(growth, samples));
      return {
        centres: transposed(pickColumns(inputs, samples)),
        ...toOutputLayer(quietly(() => fit.solution())),
      };
    }

    if (isNew) candidates.deflate(column);
    reportProgress(neurons / limit);
  }
}

/** MATLAB's newrb: adds the neuron that explains most of the targets, until the goal or the limit is reached. */
export function growNetwork(growth: Growth): GrownNetwork {
  growth.reportError(0, varianceOf(growth.targets));
  // The work starts over if a thread is lost, and must not then report a step twice.
  let reported = 0;
  const reportError = (neurons: number, error: number): void => {
    if (neurons > reported) growth.reportError(neurons, error);
    reported = Math.max(reported, neurons);
  };
  return withWorkspace((space) => grow(space, { ...growth, reportError }));
}
