/** The class scores of a probabilistic network, kept apart however far the query is. */
import { type Dense, dense, largestMagnitude, largestRow, pickColumns, pickRows } from "../dense.ts";
import { type GaussianLayer, requestFor } from "./respond.ts";
import { extentOf } from "./sums/extent.ts";
import type { SumsRequest } from "./sums/request.ts";
import { sumResponses } from "./sums/sum-responses.ts";

/** A response of 2^−1075 or less rounds to 0. */
export const UNDERFLOW_BITS: number = 1075;
/** Class scores this close, relatively, are a tie: the order of summation could explain the difference. */
export const TIED: number = 8 * Number.EPSILON;
/** A query is remote when its squared distance is this many times the centres' squared extent. */
export const REMOTE: number = 2 ** 20;

export interface ClassScores {
  /** Σ wⱼ·kⱼ per class, each column times a positive factor of its own. A query that is NaN gives NaN. */
  readonly scores: Dense;
  /** The queries to which every neuron's plain response is 0. */
  readonly underflowed: readonly number[];
}

function isCloseCall(scores: Dense, query: number, error: number): boolean {
  const winner = largestRow(scores, query);
  const start = query * scores.rows;
  const threshold = scores.data[start + winner] * (1 - 2 * error - 2 * TIED);
  for (let s = 0; s < scores.rows; s++) if (s !== winner && scores.data[start + s] >= threshold) return true;
  return false;
}

function noneNegative(values: Float64Array): boolean {
  for (let i = 0; i < values.length; i++) if (!(values[i] >= 0)) return false;
  return true;
}

/** Leaves out neurons that have no weight. Scores relative to one of those could all underflow. */
export function withoutSilentNeurons(layer: GaussianLayer): GaussianLayer {
  const { centres, biases, weights } = layer;
  const heard: number[] = [];
  for (let j = 0; j < weights.columns; j++) {
    let s = 0;
    while (s < weights.rows && weights.data[j * weights.rows + s] === 0) s++;
    if (s < weights.rows) heard.push(j);
  }
  if (heard.length === 0 || heard.length === weights.columns) return layer;
  return {
    centres: pickRows(centres, heard),
    biases: Float64Array.from(heard, (j) => biases[j]),
    weights: pickColumns(weights, heard),
  };
}

/** For a "winner", scores far below their column's largest may be inaccurate. */
export function classScores(network: GaussianLayer, queries: Dense, need: "ratios" | "winner"): ClassScores {
  const layer = withoutSilentNeurons(network);
  const classes = layer.weights.rows;
  const scores = dense(classes, queries.columns);
  const store = (query: number, sums: Float64Array, at: number): void => {
    for (let s = 0; s < classes; s++) scores.data[query * classes + s] = sums[at + 1 + s];
  };
  const redo = (chosen: number[], form: SumsRequest["form"]): void => {
    if (chosen.length === 0) return;
    const again = requestFor(layer, pickColumns(queries, chosen), need, form);
    sumResponses(again, (i, _nearest, sums, at) => store(chosen[i], sums, at));
  };

  // The bound on each response carries over to a score only if no weights cancel.
  const screen = queries.columns > 1 && noneNegative(layer.weights.data);
  const request = requestFor(layer, queries, need, screen ? "bounded" : "differences");
  const distances = new Float64Array(queries.columns);
  const error = sumResponses(request, (query, nearest, sums, at) => {
    store(query, sums, at);
    distances[query] = nearest;
  });

  const underflowed: number[] = [];
  const closeCalls: number[] = [];
  const remote: number[] = [];
  let remoteFrom: number | undefined;
  for (let query = 0; query < queries.columns; query++) {
    if (error > 0 && isCloseCall(scores, query, error)) closeCalls.push(query);
    if (distances[query] * request.rates[0] < UNDERFLOW_BITS) continue;
    const size = largestMagnitude(queries.data.subarray(query * queries.rows, (query + 1) * queries.rows));
    if (Number.isNaN(size)) scores.data.fill(Number.NaN, query * classes, (query + 1) * classes);
    else underflowed.push(query);
    remoteFrom ??= REMOTE * extentOf(layer.centres).squaredDiagonal;
    if (size < Infinity && distances[query] > remoteFrom && !request.scales) remote.push(query);
  }

  // The product form may get a close call wrong. Far away it is the better one: there the squared distances
  // round to the same number, or overflow, while their differences are still plain in the products.
  redo(closeCalls, "differences");
  redo(remote, "products");
  return { scores, underflowed };
}
