/** Estimates of what rounding costs a network's outputs. Each is relative to the largest target of its output. */
import type { Dense } from "../dense.ts";
import { rowRanges } from "../rows.ts";

/**
 * The error past which a fit on Gaussians is refused. Only an extreme C or spread causes such an error, and a
 * script's search may try one in passing, so the limit is generous.
 */
export const USABLE_GAUSSIANS: number = 1e-3;

/** The worst of the outputs' errors, each over its largest target. It is NaN if one of them is. */
export function relativeToTargets(errors: Float64Array, targets: Dense): number {
  const { rows, data } = rowRanges(targets);
  return errors.reduce(
    (worst, error, s) => Math.max(worst, error === 0 ? 0 : error / Math.max(-data[s], data[rows + s])),
    0,
  );
}

/** The error of Σ wⱼ·kⱼ, where no kⱼ exceeds `bounds[j]` and each term is rounded independently. */
export function roundingError({ rows, data }: Dense, bounds: Float64Array, targets: Dense): number {
  const errors = new Float64Array(rows);
  for (let j = 0, at = 0; j < bounds.length; j++)
    for (let s = 0; s < rows; s++) errors[s] = Math.hypot(errors[s], Number.EPSILON * data[at++] * bounds[j]);
  return relativeToTargets(errors, targets);
}
