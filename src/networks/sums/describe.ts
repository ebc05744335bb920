/** Puts a request's centres, weights and rates into the workspace, arranged as its plan says, and tells the kernel. */
import { type Dense, dense, largestMagnitude, pickColumns, pickRows } from "../../dense.ts";
import { Block } from "../../kernels/block.ts";
import type { Workspace } from "../../kernels/workspace.ts";
import { packRows, padded } from "../point-set.ts";
import type { PairwisePlan } from "./plan.ts";
import { liftCentres } from "./product-form.ts";
import type { SumsRequest } from "./request.ts";

/** Uploads the transpose of `weights`, with each output's run padded with zeros. */
function uploadRuns(space: Workspace, weights: Dense): number {
  const { at, columnStep } = space.matrix(padded(weights.columns), weights.rows);
  for (let s = 0; s < weights.rows; s++)
    for (let j = weights.columns; j < columnStep; j++) space.heap[at + s * columnStep + j] = 0;
  space.write(new Block(at, weights.rows, weights.columns, columnStep, 1), weights);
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

function inOrder(matrix: Dense, order: Int32Array | undefined): Dense {
  return order ? pickColumns(matrix, order) : matrix;
}

export function describeSums(space: Workspace, request: SumsRequest, plan: PairwisePlan): void {
  const { centres, scales, rates, queries, need } = request;
  const { blockLength, centreOrder } = plan;
  const { kernels } = space;

  // Packing the centres pays only when queries share them four at a time.
  const packed = queries.columns >= 4;
  let centresAt: number;
  if ("products" in plan) centresAt = liftCentres(space, request, plan.products, centreOrder);
  else {
    const block = space.upload(centreOrder ? pickRows(centres, centreOrder) : centres);
    centresAt = packed ? packRows(space, block) : block.at;
  }

  const weights = inOrder(request.weights, centreOrder);
  const weightsAt = uploadRuns(space, weights);
  if (plan.method === "screening")
    space.singlesFrom(weightsAt).set(space.heap.subarray(weightsAt, space.top));
  const ratesAt = space.allocate(rates.length);
  for (let r = 0; r < rates.length; r++) space.heap[ratesAt + r] = rates[r];

  // biome-ignore format: one line per operand
  kernels.describeSums(
    centresAt, packed, centres.rows, centres.columns, blockLength,
    weightsAt, weights.rows, largestMagnitude(weights.data),
    ratesAt, rates.length,
    need === "winner", need !== "sums",
  );
  if (scales) {
    const run = uploadRuns(space, inOrder({ rows: 1, columns: scales.length, data: scales }, centreOrder));
    kernels.useScales(
      run,
      scales.reduce((a, b) => Math.min(a, b)),
    );
  }
  if (centreOrder && weights.rows > 1)
    kernels.useOutputRanges(space.upload(outputRanges(weights, blockLength)).at);
  if ("boxes" in plan) kernels.useTree(space.upload(plan.boxes).at);
  if ("products" in plan) kernels.useProducts(plan.products.single, plan.products.wide);
  if (plan.method === "shortlist") {
    const { points, margin } = plan.shortlist;
    kernels.useShortlist(space.upload(inOrder(points, centreOrder)).at, margin);
  }
  if (plan.method === "moments") {
    const { coefficients, scale } = plan.moments;
    kernels.useMoments(packRows(space, space.upload(coefficients)), coefficients.columns, scale);
  }
}
