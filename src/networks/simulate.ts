/** A network's outputs. Gaussian layers are recognised and summed in one pass; all else runs layer by layer. */
import { allFinite, type Dense, dense } from "../dense.ts";
import { classScores, TIED } from "./class-scores.ts";
import { runLayers } from "./layers.ts";
import { INPUT, type Layer, type Net, type Underflow } from "./net.ts";
import { applySteps, reverseSteps } from "./processing.ts";
import { addOffsets, type GaussianLayer, weightedMeans, weightedSums } from "./respond.ts";
import { markWinners, transferOf } from "./transfer.ts";

export interface SimulationOptions {
  /** It overrides the net's own. The default is "exact". */
  readonly underflow?: Underflow;
  /** Hears how many of a PNN's exact answers MATLAB would have lost to underflow, if any. */
  readonly onUnderflow?: (underflowed: number, queries: number) => void;
  /** The caller knows that no weight or bias is NaN, which saves a pass over them. */
  readonly checked?: boolean;
}

/** The arrays of two layers of which the first is Gaussian and the second weighs only that. */
export function gaussianLayerOf({ layers }: Net): GaussianLayer | undefined {
  if (layers.length !== 2) return undefined;
  const [hidden, last] = layers;
  const [inner] = hidden.connections;
  const [outer] = last.connections;
  const isGaussian =
    hidden.connections.length === 1 &&
    inner.source === INPUT &&
    inner.weightFunction === "dist" &&
    hidden.netInput === "netprod" &&
    (hidden.transfer === "radbas" || hidden.transfer === "radbasn") &&
    last.connections.length === 1 &&
    outer.source === 0 &&
    last.netInput === "netsum" &&
    !(inner.delays || outer.delays);
  return isGaussian && hidden.bias
    ? { centres: inner.weights, biases: hidden.bias.data, weights: outer.weights }
    : undefined;
}

/** Whether two Gaussian layers answer with the winner among plain sums of responses, as a PNN's do. */
export function isProbabilistic([hidden, last]: readonly Layer[]): boolean {
  const plainSums = hidden.transfer === "radbas" && last.connections[0].weightFunction === "dotprod";
  return plainSums && !last.bias && last.transfer === "compet";
}

function hasNaN({ centres, biases, weights }: GaussianLayer): boolean {
  return [centres.data, biases, weights.data].some((values) => !allFinite(values) && values.includes(NaN));
}

/** The Gaussian layer that is summed in one pass, if the net has one. */
export function fusedLayerOf(net: Net, checked: boolean = false): GaussianLayer | undefined {
  const gaussian = gaussianLayerOf(net);
  if (!gaussian || net.layers[1].connections[0].weightFunction !== "dotprod") return undefined;
  // The sums pass over centres that are too far to count, so they could miss a NaN that MATLAB would spread.
  return checked || !hasNaN(gaussian) ? gaussian : undefined;
}

function classify(
  layer: GaussianLayer,
  inputs: Dense,
  underflow: Underflow,
  options: SimulationOptions,
): Dense {
  const { scores, underflowed } = classScores(layer, inputs, "winner");
  if (underflow === "matlab") {
    for (const query of underflowed) scores.data.fill(0, query * scores.rows, (query + 1) * scores.rows);
  } else if (underflowed.length > 0) options.onUnderflow?.(underflowed.length, inputs.columns);
  markWinners(scores.data, scores.rows, TIED);
  return scores;
}

function lastLayerOutput(net: Net, inputs: Dense, options: SimulationOptions): Dense {
  const { layers } = net;
  const last = layers[layers.length - 1];
  if (inputs.columns === 0) return dense(last.size, 0);
  const gaussian = fusedLayerOf(net, options.checked);
  if (!gaussian) return runLayers(layers, inputs);

  if (isProbabilistic(layers))
    return classify(gaussian, inputs, options.underflow ?? net.underflow ?? "exact", options);
  const outputs = (layers[0].transfer === "radbasn" ? weightedMeans : weightedSums)(gaussian, inputs);
  if (last.bias) addOffsets(outputs, last.bias.data);
  if (last.transfer !== "purelin") transferOf(last.transfer)(outputs.data, outputs.rows);
  return outputs;
}

/** The outputs, in a new matrix, for inputs with `net.input.size` rows and a sample in each column. */
export function simulate(net: Net, inputs: Dense, options: SimulationOptions = {}): Dense {
  return reverseSteps(net.output.steps, lastLayerOutput(net, applySteps(net.input.steps, inputs), options));
}
