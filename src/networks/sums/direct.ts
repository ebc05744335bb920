import { columnRange, type Dense, dense, largestMagnitude, pickColumns, pickRows } from "../../dense.ts";
import { Block } from "../../kernels/block.ts";
import { type Workspace, withWorkspace } from "../../kernels/workspace.ts";
import { reportProgress } from "../../progress.ts";
import { packRows, padded } from "../point-set.ts";
import { type Plan, planSums } from "./plan.ts";
import { liftCentres, liftQueries, type Products } from "./product-form.ts";
import type { SumsRequest, Visit } from "./request.ts";

/** A batch of queries holds at most this many elements, and takes about a tenth of a second. */
const BATCH_ELEMENTS: number = 2 ** 20;
const BATCH_OPERATIONS: number = 2 ** 31;

/** The kernel's `Measure`. */
const MEASURES: Readonly<Record<"differences" | "products" | "singleProducts" | "unpacked", number>> = {
  differences: 0,
  products: 1,
  singleProducts: 2,
  unpacked: 3,
};

function measureOf({ queries }: SumsRequest, products: Products | undefined): number {
  if (products) return products.single ? MEASURES.singleProducts : MEASURES.products;
  // Packing the centres pays only when queries share them four at a time.
  return queries.columns < 4 ? MEASURES.unpacked : MEASURES.differences;
}

/** Uploads the transpose of `weights`, with each output's run padded with zeros. */
function uploadRuns(space: Workspace, weights: Dense): number {
  const { at, columnStep } = space.matrix(padded(weights.columns), weights.rows);
  for (let s = 0; s < weights.rows; s++)
    for (let j = weights.columns; j < columnStep; j++) space.heap[at + s * columnStep + j] = 0;
  space.write(new Block(at, weights.rows, weights.columns, columnStep, 1), weights);
  return at;
}

/** The memory from `at` on, as numbers of the products' precision. */
function viewFrom({ heap }: Workspace, at: number, { single }: Products): Float64Array | Float32Array {
  return new (single ? Float32Array : Float64Array)(heap.buffer as ArrayBuffer, 8 * at);
}

/** Uploads the centres in the plan's order, and in the layout that its measure reads. */
function uploadCentres(space: Workspace, request: SumsRequest, { centreOrder, products }: Plan): number {
  const { centres } = request;
  if (products) {
    const at = space.allocate(8 * Math.ceil(centres.rows / 8) * (centres.columns + 1));
    liftCentres(viewFrom(space, at, products), request, products, centreOrder);
    return at;
  }
  const block = space.upload(centreOrder ? pickRows(centres, centreOrder) : centres);
  return measureOf(request, products) === MEASURES.unpacked ? block.at : packRows(space, block);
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
  const plan = planSums(request);
  const { blockLength, centreOrder, queryOrder, boxes, products, moments } = plan;
  const { centres, rates, queries, need, leaveOneOut = false } = request;
  const arrange = (matrix: Dense): Dense => (centreOrder ? pickColumns(matrix, centreOrder) : matrix);
  const weights = arrange(request.weights);
  const scales = request.scales && arrange({ rows: 1, columns: centres.rows, data: request.scales });

  const count = centres.rows;
  const dimension = centres.columns + (products ? 1 : 0);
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
    const panels = uploadCentres(space, request, plan);
    const scalesAt = scales ? uploadRuns(space, scales) : 0;
    const leastScale = scales ? scales.data.reduce((a, b) => Math.min(a, b)) : 1;
    const weightsAt = uploadRuns(space, weights);
    if (products?.single) viewFrom(space, weightsAt, products).set(space.heap.subarray(weightsAt, space.top));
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
      if (products) liftQueries(viewFrom(space, queriesAt, products), batch, products);
      else heap.set(batch.data, queriesAt);

      // biome-ignore format: one line per operand
      kernels.sumResponses(
        resultsAt, queriesAt, end - first, leaveOneOut ? first : -1,
        panels, count, dimension, measureOf(request, products), exponents,
        scalesAt, leastScale,
        weightsAt, weights.rows,
        ratesAt, rates.length,
        coefficientsAt, moments?.coefficients.columns ?? 0, moments?.scale ?? 0,
        blockLength, rangesAt, boxesAt, largestWeight, need === "winner", need !== "sums" && !exponents,
      );

      for (let j = first, at = resultsAt; j < end; j++, at += resultLength) {
        const query = queryOrder ? queryOrder[j] : j;
        visit(
          query,
          products ? Math.max(0, heap[at] + products.queryLengths[query]) : heap[at],
          heap,
          at + 1,
        );
      }
      if (end < queries.columns) reportProgress(end / queries.columns);
    }
  });
  return products?.error ?? 0;
}
