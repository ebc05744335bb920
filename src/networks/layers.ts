/** Runs any network's layers one after another, on a batch of samples at a time, in the workspace. */
import { type Dense, dense, transposed } from "../dense.ts";
import type { Block } from "../kernels/block.ts";
import { type Workspace, withWorkspace } from "../kernels/workspace.ts";
import { productOf } from "../linalg/product.ts";
import { reportProgress } from "../progress.ts";
import { kernelFiller } from "./kernel.ts";
import { type Connection, INPUT, type Layer } from "./net.ts";
import { inBatches, PointSet } from "./point-set.ts";
import { transferOf } from "./transfer.ts";

/** Gives a connection's weighted input, as a new block, from the values of its source. */
type Weigher = (source: Block) => Block;

/** MATLAB's `normprod` moves every input but 0 this far away from it, which shows once responses are tiny. */
export const NORMPROD_NUDGE: number = 1e-20;

/** The inputs as `normprod` weighs them: each column over the sum of its magnitudes. A column of zeros stays. */
export function sharesOf({ rows, columns, data }: Dense): Dense {
  const shares = data.map((x) => x + NORMPROD_NUDGE * Math.sign(x));
  for (let start = 0; start < shares.length; start += rows) {
    let sum = 0;
    for (let i = start; i < start + rows; i++) sum += Math.abs(shares[i]);
    if (sum !== 0) for (let i = start; i < start + rows; i++) shares[i] /= sum;
  }
  return { rows, columns, data: shares };
}

/** A contiguous block's entries. The view lasts until the next allocation. */
function entriesOf(space: Workspace, { at, rows, columns }: Block): Float64Array {
  return space.heap.subarray(at, at + rows * columns);
}

function weigherOf(space: Workspace, { weightFunction, weights }: Connection): Weigher {
  if (typeof weightFunction === "object") {
    const fill = kernelFiller(space, transposed(weights), weightFunction);
    return (source) => {
      const values = space.matrix(weights.rows, source.columns);
      fill(values, space.download(source), false);
      return values;
    };
  }
  const uploaded = space.upload(weights);
  if (weightFunction === "dotprod") return (source) => productOf(space, uploaded, source);
  if (weightFunction === "normprod")
    return (source) => productOf(space, uploaded, space.upload(sharesOf(space.download(source))));

  const points = new PointSet(space, uploaded);
  const sign = weightFunction === "dist" ? 1 : -1;
  return (source) => {
    const distances = space.matrix(weights.rows, source.columns);
    points.fillSquaredDistances(distances, space.download(source));
    const entries = entriesOf(space, distances);
    for (let i = 0; i < entries.length; i++) entries[i] = sign * Math.sqrt(entries[i]);
    return distances;
  };
}

/** Adds `term` to the net input or multiplies by it. A term of one column, the bias, is repeated. */
function combine(netInput: Layer["netInput"], total: Float64Array, term: Float64Array): void {
  for (let at = 0; at < total.length; ) {
    if (netInput === "netsum") for (let i = 0; i < term.length; i++) total[at++] += term[i];
    else for (let i = 0; i < term.length; i++) total[at++] *= term[i];
  }
}

/** Uploads a layer's weights, and gives the function that finds its output from the input and the earlier outputs. */
function prepareLayer(space: Workspace, layer: Layer): (input: Block, outputs: readonly Block[]) => Block {
  const { size, connections, bias, netInput, transfer } = layer;
  const weighers = connections.map((link) => weigherOf(space, link));
  return (input, outputs) => {
    const terms = connections.map(({ source, delays, weights }, k) =>
      weighers[k](
        delays ? space.zeros(weights.columns, input.columns) : source === INPUT ? input : outputs[source],
      ),
    );
    const output = terms[0] ?? space.filled(size, input.columns, netInput === "netsum" ? 0 : 1);
    const total = entriesOf(space, output);
    for (let k = 1; k < terms.length; k++) combine(netInput, total, entriesOf(space, terms[k]));
    if (bias) combine(netInput, total, bias.data);
    transferOf(transfer)(total, size);
    return output;
  };
}

/** The last layer's output for processed inputs. Memory does not grow with neurons × samples. */
export function runLayers(layers: readonly Layer[], inputs: Dense): Dense {
  const result = dense(layers[layers.length - 1].size, inputs.columns);
  withWorkspace((space) => {
    const prepared = layers.map((layer) => prepareLayer(space, layer));
    const neurons = layers.reduce((count, { size }) => count + size, 0);
    const { top } = space;
    inBatches(inputs, neurons, (batch, first) => {
      if (first > 0) reportProgress(first / inputs.columns);
      const input = space.upload(batch);
      const outputs: Block[] = [];
      for (const run of prepared) outputs.push(run(input, outputs));
      result.data.set(entriesOf(space, outputs[outputs.length - 1]), first * result.rows);
      space.top = top;
    });
  });
  return result;
}
