/** The weights from which training starts. The random numbers are drawn in MATLAB's order. */
import { type Dense, dense } from "../dense.ts";
import { processedRange } from "../networks/configure.ts";
import { type Connection, INPUT, type Layer, type Net } from "../networks/net.ts";
import type { TransferName } from "../networks/transfer.ts";
import type { RandomSource } from "../random/source.ts";

type Interval = readonly [low: number, high: number];

/** The net inputs over which a transfer function's output changes most. The others have no such bound. */
const ACTIVE_INPUTS: Partial<Record<TransferName, Interval>> = {
  tansig: [-2, 2],
  elliotsig: [-2, 2],
  logsig: [-4, 4],
  radbas: [-2, 2],
  tribas: [-1, 1],
  satlin: [0, 1],
  satlins: [-1, 1],
  hardlim: [0, 0],
  hardlims: [0, 0],
};

/** Their outputs count as running from −1 to 1, and all the others' from 0 to 1. */
const SIGNED: readonly TransferName[] = ["tansig", "elliotsig", "satlins", "hardlims", "purelin"];

/** Uniform draws between −1 and 1. */
function symmetricDraws(rows: number, columns: number, random: RandomSource): Dense {
  return { rows, columns, data: random.fill(new Float64Array(rows * columns)).map((u) => 2 * u - 1) };
}

/** The range of each value that a connection reads. An end without a bound counts as −1 or 1. */
export function sourceRanges(net: Net, { source, weights }: Connection): Interval[] {
  if (source !== INPUT)
    return new Array(weights.columns).fill([SIGNED.includes(net.layers[source].transfer) ? -1 : 0, 1]);
  const { rows, data } = processedRange(net.input);
  const bounded = (end: number, otherwise: number): number => (Number.isFinite(end) ? end : otherwise);
  return Array.from({ length: rows }, (_, j) => [bounded(data[j], -1), bounded(data[rows + j], 1)]);
}

/**
 * Nguyen and Widrow's rule (IJCNN 1990) spreads the neurons' active regions evenly over the sources' ranges.
 * It writes the weights of the sources that vary, and the biases.
 */
function spreadActiveRegions(
  weights: Dense,
  bias: Dense,
  ranges: Interval[],
  active: Interval,
  random: RandomSource,
): void {
  const varying = [...ranges.keys()].filter((j) => ranges[j][0] !== ranges[j][1]);
  if (varying.length === 0) return;
  const size = weights.rows;
  const draws = symmetricDraws(size, varying.length, random).data;
  const magnitude = 0.7 * size ** (1 / varying.length);
  const halfWidth = (active[1] - active[0]) / 2;
  for (let i = 0; i < size; i++) {
    const length = Math.sqrt(varying.reduce((sum, _, k) => sum + draws[i + k * size] ** 2, 0));
    // The bias for sources and net inputs that run from −1 to 1, which each source's own range then shifts.
    let offset = size === 1 ? 0 : magnitude * ((2 * i) / (size - 1) - 1) * Math.sign(draws[i]);
    for (const [k, j] of varying.entries()) {
      const [low, high] = ranges[j];
      const weight = magnitude * (draws[i + k * size] / length);
      const gain = 2 / (high - low);
      weights.data[i + j * size] = halfWidth * weight * gain;
      offset += weight * (1 - high * gain);
    }
    bias.data[i] = halfWidth * offset + (active[0] + active[1]) / 2;
  }
}

/** A layer with new weights by Nguyen and Widrow's rule or, where that does not apply, uniform between −1 and 1. */
export function nguyenWidrow(net: Net, layer: Layer, random: RandomSource): Layer {
  const { size, connections, netInput, transfer } = layer;
  const ranges = connections.flatMap((link) => sourceRanges(net, link));
  const isWeightedSum =
    netInput === "netsum" && connections.every((link) => link.weightFunction === "dotprod");
  const active = layer.bias && isWeightedSum ? ACTIVE_INPUTS[transfer] : undefined;
  const weights = active ? dense(size, ranges.length) : symmetricDraws(size, ranges.length, random);
  const bias = layer.bias && (active ? dense(size, 1) : symmetricDraws(size, 1, random));
  if (active && bias) spreadActiveRegions(weights, bias, ranges, active, random);

  let end = 0;
  const split = connections.map((link) => {
    const start = end;
    end += link.weights.data.length;
    return {
      ...link,
      weights: { rows: size, columns: link.weights.columns, data: weights.data.subarray(start, end) },
    };
  });
  return { ...layer, bias, connections: split };
}

export function withRandomWeights(net: Net, random: RandomSource): Net {
  return { ...net, layers: net.layers.map((layer) => nguyenWidrow(net, layer, random)) };
}
