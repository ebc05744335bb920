/** The one form of every network: input processing, layers, and output processing. It is plain data. */
import type { Dense } from "../dense.ts";
import type { Kernel } from "./kernel.ts";
import type { ProcessStep } from "./processing.ts";
import type { TransferName } from "./transfer.ts";

/** The `source` of a connection that reads the processed input rather than a layer. */
export const INPUT: -1 = -1;

/** How a row of weights meets a column of inputs. A `Kernel` is one of KELM's. */
export type WeightFunction = "dotprod" | "normprod" | "dist" | "negdist" | Kernel;

/** What a PNN answers when every response underflows: the class whose score is largest, or MATLAB's class 1. */
export type Underflow = "exact" | "matlab";

/** What a network learns from, a sample in each column. */
export interface Samples {
  readonly inputs: Dense;
  readonly targets: Dense;
}

export interface Connection {
  /** `INPUT`, or the 0-based number of a layer. Unless the connection is delayed, that is an earlier layer. */
  readonly source: number;
  /**
   * A delayed connection, as in an Elman network, reads its source at each of these earlier time steps, one below
   * the other. For a matrix of samples there are no earlier steps, and it reads zeros.
   */
  readonly delays?: readonly number[];
  readonly weightFunction: WeightFunction;
  /** A row per neuron, and a column per value that it reads. */
  readonly weights: Dense;
}

/** Its output is transfer(netInput(the weighted input of each connection, bias)). */
export interface Layer {
  /** The number of neurons. */
  readonly size: number;
  /** In ascending order of source, so the input comes first. */
  readonly connections: readonly Connection[];
  /** A column with one per neuron. */
  readonly bias: Dense | undefined;
  readonly netInput: "netsum" | "netprod";
  readonly transfer: TransferName;
}

/** The input or the output, as the user sees it. */
export interface Port {
  /** The number of values in a sample. It is 0 until the network has been configured for some data. */
  readonly size: number;
  /** The least and the greatest of each value in that data, as two columns. Radial networks do not record it. */
  readonly range?: Dense;
  /** Inputs pass through these in order. Targets do too, so outputs pass through them backwards. */
  readonly steps: readonly ProcessStep[];
}

/** Nothing writes to a net or its arrays, so nets may share them. A change makes a new net. */
export interface Net {
  readonly input: Port;
  /** The last one gives the output. */
  readonly layers: readonly Layer[];
  readonly output: Port;
  readonly underflow?: Underflow;
}

/** The weights and biases in the order of MATLAB's `getwb`: for each layer its bias, then its connections. */
export function weightArrays({ layers }: Net): Dense[] {
  return layers.flatMap(({ bias, connections }) => [
    ...(bias ? [bias] : []),
    ...connections.map(({ weights }) => weights),
  ]);
}

export function weightCount(net: Net): number {
  return weightArrays(net).reduce((count, { data }) => count + data.length, 0);
}

/** The net with each array of weights or biases replaced. They are visited in the order of `weightArrays`. */
export function mapWeights(net: Net, replace: (array: Dense) => Dense): Net {
  const layers = net.layers.map((layer) => ({
    ...layer,
    bias: layer.bias && replace(layer.bias),
    connections: layer.connections.map((link) => ({ ...link, weights: replace(link.weights) })),
  }));
  return { ...net, layers };
}

/** All weights and biases as one new vector. */
export function weightVector(net: Net): Float64Array {
  const vector = new Float64Array(weightCount(net));
  let start = 0;
  for (const { data } of weightArrays(net)) {
    vector.set(data, start);
    start += data.length;
  }
  return vector;
}

/** The net with a copy of a vector in the order of `weightVector` for its weights and biases. */
export function withWeightVector(net: Net, vector: Float64Array): Net {
  const own = vector.slice();
  let end = 0;
  return mapWeights(net, ({ rows, columns }) => {
    end += rows * columns;
    return { rows, columns, data: own.subarray(end - rows * columns, end) };
  });
}

export function withLayer(net: Net, index: number, changes: Partial<Layer>): Net {
  return { ...net, layers: net.layers.map((layer, i) => (i === index ? { ...layer, ...changes } : layer)) };
}

/** How many time steps back the net reads. */
export function longestDelay({ layers }: Net): number {
  return Math.max(
    0,
    ...layers.flatMap(({ connections }) => connections.flatMap(({ delays = [] }) => delays)),
  );
}
