/** Lays a network and a set of samples out for the kernels. src/kernels/assembly/training/layout.ts has the plan. */
import type { Block } from "../kernels/block.ts";
import { type Exports as Kernels, trainingBinary } from "../kernels/training.generated.ts";
import type { Workspace } from "../kernels/workspace.ts";
import { INPUT, type Net, weightCount } from "../networks/net.ts";
import type { TransferName } from "../networks/transfer.ts";
import { type Loss, lossTerm } from "./performance.ts";
import type { PreparedSamples } from "./samples.ts";
import { CACHE_LINE, planTiles, roundUp } from "./tiles.ts";

/** The kernels know these by their positions. */
// biome-ignore format: a list of names
const TRANSFERS: readonly TransferName[] = [
  "purelin", "tansig", "logsig", "softmax", "radbas", "elliotsig",
  "tribas", "poslin", "satlin", "satlins", "hardlim", "hardlims",
];
const LOSSES: readonly Loss[] = ["squared", "absolute", "crossEntropy", "binaryCrossEntropy"];

/**
 * Passes follow each other so closely that the workers stay awake. So one of a few microseconds is worth sharing, and
 * is reported at the least cost for which the pool shares a job.
 */
function reportedCost(nanoseconds: number): number {
  return nanoseconds > 5e3 ? Math.max(nanoseconds, 2e4) : nanoseconds;
}

interface Link {
  readonly layer: number;
  readonly start: number;
  readonly source: number;
  readonly bias: boolean;
  readonly depth: number;
}

/** Why back-propagation cannot run on this network, or `undefined` if it can. */
export function obstacleToGradients({ layers }: Net): string | undefined {
  for (const [i, { transfer, netInput, connections, bias }] of layers.entries()) {
    const weighting = connections.find(({ weightFunction }) => weightFunction !== "dotprod")?.weightFunction;
    if (weighting) return `layer ${i + 1} uses ${typeof weighting === "string" ? weighting : "a kernel"}`;
    if (netInput !== "netsum") return `layer ${i + 1} uses ${netInput}`;
    if (!TRANSFERS.includes(transfer)) return `layer ${i + 1} uses ${transfer}`;
    if (!bias && connections.every(({ delays, weights }) => delays || weights.columns === 0))
      return `layer ${i + 1} has neither an input nor a bias`;
  }
  return undefined;
}

/** A bias joins the connection after it as one more column. A delayed connection reads zeros, so it needs no link. */
function linksOf({ layers }: Net): Link[] {
  const links: Link[] = [];
  let end = 0;
  for (const [layer, { size, bias, connections }] of layers.entries()) {
    if (size === 0) continue;
    if (bias) {
      links.push({ layer, start: end, source: INPUT, bias: true, depth: 1 });
      end += size;
    }
    for (const [k, { source, delays, weights }] of connections.entries()) {
      const start = end;
      end += weights.data.length;
      if (delays || weights.columns === 0) continue;
      if (bias && k === 0)
        links[links.length - 1] = {
          layer,
          start: start - size,
          source,
          bias: true,
          depth: 1 + weights.columns,
        };
      else links.push({ layer, start, source, bias: false, depth: weights.columns });
    }
  }
  return links;
}

/** The forward and backward passes of one network over one set of samples. They last as long as the workspace's job. */
export class Passes {
  /** The number of known targets. */
  errorCount: number = 0;
  readonly #space: Workspace;
  readonly #kernels: Kernels;
  readonly #record: number;
  readonly #weights: number;
  readonly #shares: number;
  /** The rough nanoseconds for the loss, for its gradient too, and for JᵀJ as well. */
  readonly #costs: readonly number[];
  /** The loss of the outputs that have no neuron. */
  #constantLoss: number = 0;

  /** `gaussNewton` makes room for what JᵀJ needs. */
  constructor(
    space: Workspace,
    net: Net,
    samples: PreparedSamples,
    columns: Int32Array,
    loss: Loss,
    gaussNewton: boolean,
  ) {
    const kernels = space.link<Kernels>(trainingBinary);
    this.#space = space;
    this.#kernels = kernels;
    const count = weightCount(net);
    const neurons = net.layers.reduce((sum, { size }) => sum + size, 0);
    const outputs = net.layers[net.layers.length - 1].size;
    const inputs = samples.inputs.rows;

    const links = linksOf(net);
    const recordSize = kernels.recordSize();
    const record = space.allocate(recordSize);
    this.#record = record;
    this.#weights = space.allocate(count);
    // biome-ignore format: one line per part
    kernels.describeNetwork(
      record,
      space.allocate(recordSize * net.layers.length), net.layers.length,
      space.allocate(recordSize * links.length), links.length,
      this.#weights, count,
    );
    for (const [i, { layer, start, source, bias, depth }] of links.entries())
      kernels.describeLink(record, i, layer, start, source, bias, depth);

    // The number of sums for JᵀJ follows from the layers' sizes, before their rows have places.
    this.#describeLayers(net, 0);
    const pairSums = gaussNewton ? kernels.pairSumCount(record) : 0;
    const forwardCost = columns.length * (0.08 * count + neurons);
    this.#costs = [forwardCost, 1.6 * forwardCost, 2 * forwardCost + 0.1 * columns.length * pairSums];
    const shareSize = roundUp(1 + count + pairSums, CACHE_LINE);
    const { tiles, width, shareCount } = planTiles(
      columns.length,
      inputs + 3 * neurons,
      this.#costs[gaussNewton ? 2 : 1],
      shareSize,
    );

    const { rowsOfOnes, firstSet } = this.#describeLayers(net, width);
    const areaSize = firstSet + neurons * width * (gaussNewton ? 1 + outputs : 1);
    const areas = space.matrix(areaSize, shareCount);
    for (let share = 0; share < shareCount; share++)
      for (const row of rowsOfOnes)
        space.heap.fill(1, areas.place(row, share), areas.place(row + width, share));
    this.#shares = space.allocate(shareCount * shareSize);
    kernels.describeAreas(record, areas.at, areaSize, neurons * width, shareCount, this.#shares, shareSize);

    const data = space.zeros(width * (1 + inputs + 2 * outputs), tiles);
    const scaling = space.allocate(2 * outputs);
    for (const { neuron, gain, offset } of samples.outputRows)
      if (neuron !== undefined) space.heap.set([gain, offset], scaling + 2 * neuron);
    this.#fillTiles(data, width, outputs, samples, columns, loss);
    kernels.describeData(record, data.at, tiles, width, inputs, LOSSES.indexOf(loss), scaling);
  }

  /** Gives each layer its rows in an area. The sets of sensitivities come last. */
  #describeLayers({ layers }: Net, width: number): { rowsOfOnes: number[]; firstSet: number } {
    // A linear layer's outputs are its net inputs.
    const heights = layers.map(({ size, transfer }) => 1 + (transfer === "purelin" ? size : 2 * size));
    const firstSet = width * heights.reduce((sum, height) => sum + height);
    const rowsOfOnes: number[] = [];
    let top = 0;
    let sensitivity = firstSet;
    for (const [i, { size, transfer }] of layers.entries()) {
      rowsOfOnes.push(top);
      const output = top + width;
      top += width * heights[i];
      this.#kernels.describeLayer(
        this.#record,
        i,
        size,
        TRANSFERS.indexOf(transfer),
        top - width * size,
        output,
        sensitivity,
      );
      sensitivity += width * size;
    }
    return { rowsOfOnes, firstSet };
  }

  /** Each column of `data` is a tile. */
  #fillTiles(
    data: Block,
    width: number,
    outputs: number,
    samples: PreparedSamples,
    columns: Int32Array,
    loss: Loss,
  ): void {
    const { heap } = this.#space;
    const { inputs, targets, errorWeights, outputRows, rowWeights } = samples;
    for (let n = 0; n < columns.length; n++) {
      const j = columns[n];
      const at = data.place(n % width, Math.floor(n / width));
      heap[at] = 1;
      for (let i = 0; i < inputs.rows; i++) heap[at + (1 + i) * width] = inputs.data[i + j * inputs.rows];
      for (let i = 0; i < targets.rows; i++) {
        const target = targets.data[i + j * targets.rows];
        if (Number.isNaN(target)) continue;
        this.errorCount++;
        const weight = rowWeights[i] * (errorWeights ? errorWeights.data[i + j * targets.rows] : 1);
        const { neuron, offset } = outputRows[i];
        if (neuron === undefined) this.#constantLoss += weight * lossTerm(loss, target, offset);
        else {
          heap[at + (1 + inputs.rows + neuron) * width] = target;
          heap[at + (1 + inputs.rows + outputs + neuron) * width] = weight;
        }
      }
    }
  }

  /**
   * The sum of the weighted losses. If they are given, `gradient` gets `factor` times its gradient, and the
   * contiguous `gaussNewton` gets `factor` times JᵀJ. It must start as zeros.
   */
  run(weights: Float64Array, factor: number, gradient?: Float64Array, gaussNewton?: Block): number {
    const { heap } = this.#space;
    heap.set(weights, this.#weights);
    const order = gaussNewton ? 2 : gradient ? 1 : 0;
    const loss = this.#kernels.evaluate(
      this.#record,
      order,
      gaussNewton?.at ?? 0,
      factor,
      reportedCost(this.#costs[order]),
    );
    if (gradient)
      for (let i = 0, at = this.#shares + 1; i < gradient.length; i++) gradient[i] = factor * heap[at + i];
    return loss + this.#constantLoss;
  }
}
