/** The measures of a network's error, under MATLAB's names. Errors are in the units of the targets. */
import type { Dense } from "../dense.ts";
import { rowRanges } from "../rows.ts";

export const MEASURES = ["mse", "sse", "mae", "sae", "crossentropy"] as const;

export type Measure = (typeof MEASURES)[number];

export interface Performance {
  readonly measure: Measure;
  /** The share, from 0 to 1, that goes to the size of the weights instead of the error. */
  readonly regularization: number;
  /** "standard" scales each output's errors as if its targets spanned 2, and "percent" as if they spanned 1. */
  readonly normalization: "none" | "standard" | "percent";
}

/** What a measure adds up. The cross-entropy of a single output counts both of its classes. */
export type Loss = "squared" | "absolute" | "crossEntropy" | "binaryCrossEntropy";

export function lossOf(measure: Measure, outputs: number): Loss {
  if (measure === "crossentropy") return outputs === 1 ? "binaryCrossEntropy" : "crossEntropy";
  return measure === "mse" || measure === "sse" ? "squared" : "absolute";
}

/** Whether the measure is a mean rather than a sum. */
export function isMean(measure: Measure): boolean {
  return measure !== "sse" && measure !== "sae";
}

/** The loss of output `y` for target `t`. */
export function lossTerm(loss: Loss, t: number, y: number): number {
  if (loss === "squared") return (t - y) * (t - y);
  if (loss === "absolute") return Math.abs(t - y);
  const target = Math.max(Math.min(t, 1), 0);
  const output = Math.max(Math.min(y, 1 - Number.EPSILON), Number.EPSILON);
  return -target * Math.log(output) - (loss === "crossEntropy" ? 0 : (1 - target) * Math.log(1 - output));
}

/** What normalization multiplies each output's loss by. The targets' own range serves where `configured` has no usable one. */
export function normalizingFactors(
  { measure, normalization }: Performance,
  targets: Dense,
  configured?: Dense,
): Float64Array {
  const factors = new Float64Array(targets.rows).fill(1);
  if (normalization === "none" || measure === "crossentropy") return factors;
  const ranges = [...(configured?.rows === targets.rows ? [configured] : []), rowRanges(targets)];
  return factors.map((_, i) => {
    const width = ranges
      .map(({ rows, data }) => data[rows + i] - data[i])
      .find((span) => span > 0 && span < Infinity);
    const factor = width ? (normalization === "standard" ? 2 : 1) / width : 1;
    return lossOf(measure, targets.rows) === "squared" ? factor * factor : factor;
  });
}

/** The error's part of the performance. An unknown target or output is left out of both the sum and the count. */
export function weightedError(
  { measure, regularization }: Performance,
  targets: Dense,
  outputs: Dense,
  rowWeights: Float64Array,
  errorWeights?: Dense,
): number {
  const loss = lossOf(measure, targets.rows);
  let sum = 0;
  let count = 0;
  for (let at = 0; at < targets.data.length; ) {
    for (let i = 0; i < targets.rows; i++, at++) {
      const term =
        lossTerm(loss, targets.data[at], outputs.data[at]) * (errorWeights ? errorWeights.data[at] : 1);
      if (Number.isNaN(term)) continue;
      sum += rowWeights[i] * term;
      count++;
    }
  }
  return (1 - regularization) * (isMean(measure) ? sum / count : sum);
}

/** Regularization's term for the weights, whose gradient is added to `gradient` if that is given. */
export function weightPenalty(
  { measure, regularization }: Performance,
  weights: Float64Array,
  gradient?: Float64Array,
): number {
  if (regularization === 0) return 0;
  const factor = regularization / (isMean(measure) ? weights.length : 1);
  const isAbsolute = lossOf(measure, 0) === "absolute";
  let sum = 0;
  for (let i = 0; i < weights.length; i++) {
    const weight = weights[i];
    sum += isAbsolute ? Math.abs(weight) : weight * weight;
    if (gradient) gradient[i] += factor * (isAbsolute ? Math.sign(weight) : 2 * weight);
  }
  return factor * sum;
}
