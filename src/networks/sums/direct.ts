import { columnRange, type Dense, dense, largestMagnitude, pickColumns, pickRows } from "../../dense.ts";
import { Block } from "../../kernels/block.ts";
import { type Workspace, withWorkspace } from "../../kernels/workspace.ts";
import { reportProgress } from "../../progress.ts";
import { packRows, padded } from "../point-set.ts";
import { planSums } from "./plan.ts";
import { liftQueries, packSingles } from "./product-form.ts";
import type { SumsRequest, Visit } from "./request.ts";

/** A batch of queries holds at most this many elements, and takes about a tenth of a second. */
const BATCH_ELEMENTS: number = 2 ** 20;
const BATCH_OPERATIONS: number = 2 ** 31;

/** Uploads the transpose of `weights`, with each output's run padded with zeros. */
function uploadRuns(space: Workspace, weights: Dense): number {
  const { at, columnStep } = space.matrix(padded(weights.columns), weights.rows);
  for (let s = 0; s < weights.rows; s++)
    for (let j = weights.columns; j < columnStep; j++) space.heap[at + s * columnStep + j] = 0;
  space.write(new Block(at, weights.rows, weights.columns, columnStep, 1), weights);
  return at;
}

function singlesAt({ heap }: Workspace, at: number): Float32Array {
  return new Float32Array(heap.buffer, 8 * at);
}

function uploadSingles(space: Workspace, centres: Dense): number {
  const at = space.allocate(4 * Math.ceil(centres.rows / 8) * centres.columns);
  packSingles(singlesAt(space, at), centres);
  return at;
}

/** A column per block of centres: where the outputs that have weights there start and end. It is never empty. */
function outputRanges({ rows, columns, data }: Dense, blockLength: number): Dense {
  const ranges = dense(2, Math.ceil(columns / blockLength));
  for (let block = 0; block < ranges.columns; block++) {
    let first = rows - 1;
    let last = 0;
    for (let j = block * blockLength; j < Math.min((block + 1) * blockLength, columns); j++) {
      for (let s = 0; s < first; s++) if (data[j * rows + s] !== 0) first = s;
      for (let s = rows - 1; s > last; s--) if (data[j * rows + s] !== 0) last = s;
    }
    ranges.data.set([first, Math.max(first, last) + 1], 2 * block);
  }
  return ranges;
}

/** Computes every response that can count. Returns the error of the product form, if it is used. */
export function sumDirectly(request: SumsRequest, visit: Visit): number {
  const { blockLength, centreOrder, queryOrder, boxes, products, moments } = planSums(request);
  const { rates, queries, need, leaveOneOut = false } = request;
  const arrange = (matrix: Dense): Dense => (centreOrder ? pickColumns(matrix, centreOrder) : matrix);
  const unordered = products?.centres ?? request.centres;
  const centres = centreOrder ? pickRows(unordered, centreOrder) : unordered;
  const weights = arrange(request.weights);
  const scales = request.scales && arrange({ rows: 1, columns: centres.rows, data: request.scales });

  const { rows: count, columns: dimension } = centres;
  const exponents = products?.exponents ?? false;
  const resultLength = 1 + rates.length * (1 + weights.rows);
  const batchLength = Math.min(
    queries.columns,
    Math.ceil(BATCH_ELEMENTS / (dimension + resultLength)),
    padded(Math.max(512, BATCH_OPERATIONS / (count * (dimension + 10 * rates.length)))),
  );

  // If a thread is lost, the work resumes with this batch, so that no query is visited twice.
  let first = 0;
  withWorkspace((space) => {
    const panels = products?.single ? uploadSingles(space, centres) : packRows(space, space.upload(centres));
    const scalesAt = scales ? uploadRuns(space, scales) : 0;
    const leastScale = scales ? scales.data.reduce((a, b) => Math.min(a, b)) : 1;
    const weightsAt = uploadRuns(space, weights);
    if (products?.single) singlesAt(space, weightsAt).set(space.heap.subarray(weightsAt, space.top));
    const largestWeight = largestMagnitude(weights.data);
    const rangesAt =
      centreOrder && weights.rows > 1 ? space.upload(outputRanges(weights, blockLength)).at : 0;
    const coefficientsAt = moments ? packRows(space, space.upload(moments.coefficients)) : 0;
    const boxesAt = boxes ? space.upload(boxes).at : 0;
    const ratesAt = space.allocate(rates.length);
    const queriesAt = space.allocate(dimension * padded(batchLength));
    const resultsAt = space.allocate(resultLength * batchLength);
    const { heap, kernels } = space;
    for (let r = 0; r < rates.length; r++) heap[ratesAt + r] = rates[r];

    for (; first < queries.columns; first += batchLength) {
      const end = Math.min(first + batchLength, queries.columns);
      const batch = queryOrder
        ? pickColumns(queries, queryOrder.subarray(first, end))
        : columnRange(queries, first, end);
      if (products)
        liftQueries(
          products.single ? singlesAt(space, queriesAt) : heap.subarray(queriesAt),
          batch,
          products.origin,
        );
      else heap.set(batch.data, queriesAt);

      // biome-ignore format: one line per operand
      kernels.sumResponses(
        resultsAt, queriesAt, end - first, leaveOneOut ? first : -1,
        panels, count, dimension, products ? (products.single ? 2 : 1) : 0, exponents,
        scalesAt, leastScale,
        weightsAt, weights.rows,
        ratesAt, rates.length,
        coefficientsAt, moments?.coefficients.columns ?? 0, moments?.scale ?? 0,
        blockLength, rangesAt, boxesAt, largestWeight, need === "winner", need !== "sums" && !exponents,
      );

      for (let j = first, at = resultsAt; j < end; j++, at += resultLength) {
        const query = queryOrder ? queryOrder[j] : j;
        visit(query, products ? Math.max(0, heap[at] + products.lengths[query]) : heap[at], heap, at + 1);
      }
      if (end < queries.columns) reportProgress(end / queries.columns);
    }
  });
  return products?.error ?? 0;
}
