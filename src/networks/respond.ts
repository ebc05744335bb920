/** What a layer of Gaussian neurons and its output weights answer to queries. */
import { columnHasNaN, type Dense, dense } from "../dense.ts";
import { rateOf } from "./gaussian.ts";
import type { SumsRequest } from "./sums/request.ts";
import { sumResponses } from "./sums/sum-responses.ts";

export interface GaussianLayer {
  /** One in each row. */
  readonly centres: Dense;
  /** One per centre. */
  readonly biases: Float64Array;
  /** A row per output and a column per centre. */
  readonly weights: Dense;
}

/** The request for a layer's sums. Equal biases become one rate, and unequal ones a scale each. */
export function requestFor(
  { centres, biases, weights }: GaussianLayer,
  queries: Dense,
  need: SumsRequest["need"],
  form: SumsRequest["form"],
): SumsRequest {
  const first = biases[0];
  let equal = 1;
  while (equal < biases.length && biases[equal] === first) equal++;
  const scales = equal < biases.length ? biases.map(rateOf) : undefined;
  return { centres, scales, rates: [scales ? 1 : rateOf(first)], weights, queries, need, form };
}

/** Σ wⱼ·kⱼ: the output of a radial-basis network, before its output bias. */
export function weightedSums(layer: GaussianLayer, queries: Dense): Dense {
  const outputs = layer.weights.rows;
  const result = dense(outputs, queries.columns);
  // Fitted weights can be huge and cancel, which would magnify the error of the product form.
  sumResponses(requestFor(layer, queries, "sums", "differences"), (query, _nearest, sums, at) => {
    const unknown = sums[at] === 0 && columnHasNaN(queries, query);

    for (let s = 0; s < outputs; s++)
      result.data[query * outputs + s] = unknown ? Number.NaN : sums[at + 1 + s];
  });
  return result;
}

/** Σ wⱼ·kⱼ / Σ kⱼ: the output of a GRNN. Far from every centre, it is the nearest one's weight. */
export function weightedMeans(layer: GaussianLayer, queries: Dense): Dense {
  const outputs = layer.weights.rows;
  const result = dense(outputs, queries.columns);
  sumResponses(requestFor(layer, queries, "ratios", "bounded"), (query, _nearest, sums, at) => {
    for (let s = 0; s < outputs; s++) result.data[query * outputs + s] = sums[at + 1 + s] / sums[at];
  });
  return result;
}

/** Adds the bias of each output, in place. */
export function addOffsets(outputs: Dense, offsets: Float64Array): Dense {
  const { rows, data } = outputs;
  for (let s = 0; s < offsets.length; s++)
    for (let at = s; at < data.length; at += rows) data[at] += offsets[s];
  return outputs;
}
