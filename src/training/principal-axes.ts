/** The start of a batch self-organising map: its grid laid along the directions in which the inputs vary most. */
import { type Dense, dense, indicesBelow, largestRow, pickColumns, transposed } from "../dense.ts";
import { multiply } from "../linalg/product.ts";
import { decomposeSymmetric } from "../linalg/symmetric-eigen.ts";
import { rowExtremes, rowMoments } from "../rows.ts";
import { knownColumns } from "./samples.ts";

export interface PrincipalAxes {
  readonly mean: Float64Array;
  /** A column for each direction, as long as the standard deviation along it. The longest comes first. */
  readonly axes: Dense;
}

/** The grid reaches this many standard deviations to each side of the mean. */
const REACH: number = 2.5;

/** The first `count` axes, or as many as there are inputs. Each points the way of its largest coordinate. */
export function principalAxes(inputs: Dense, count: number): PrincipalAxes {
  const centred = pickColumns(inputs, knownColumns(inputs, indicesBelow(inputs.columns)));
  const { rows, columns, data } = centred;
  const [mean] = rowMoments(centred);
  for (let at = 0; at < data.length; at++) data[at] -= mean[at % rows];
  const { values, vectors } = decomposeSymmetric(multiply(centred, transposed(centred)));
  const largestFirst = [...values.keys()].sort((a, b) => values[b] - values[a]).slice(0, count);
  const axes = pickColumns(vectors, largestFirst);
  const magnitudes = { ...axes, data: axes.data.map(Math.abs) };
  for (const [k, index] of largestFirst.entries()) {
    const sign = Math.sign(axes.data[largestRow(magnitudes, k) + k * rows]);
    const length = Math.sqrt(Math.max(0, values[index]) / columns);
    for (let i = 0; i < rows; i++) axes.data[i + k * rows] *= sign * length;
  }
  return { mean, axes };
}

/** The weights, a row for each neuron, that lay a grid's longest side along the first axis, and so on. */
export function spreadOverAxes(
  { mean, axes }: PrincipalAxes,
  sides: readonly number[],
  positions: Dense,
): Dense {
  const weights = dense(positions.columns, mean.length);
  const [low, high] = rowExtremes(positions);
  const longestFirst = [...sides.keys()].sort((a, b) => sides[b] - sides[a]).slice(0, axes.columns);
  for (let i = 0; i < weights.rows; i++) {
    for (let j = 0; j < mean.length; j++) {
      let weight = mean[j];
      for (const [k, d] of longestFirst.entries()) {
        const place =
          high[d] > low[d]
            ? (2 * (positions.data[d + i * positions.rows] - low[d])) / (high[d] - low[d]) - 1
            : 0;
        weight += REACH * place * axes.data[j + k * axes.rows];
      }
      weights.data[i + j * weights.rows] = weight;
    }
  }
  return weights;
}
