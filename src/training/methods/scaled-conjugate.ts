import type { Epochs } from "../epochs.ts";
import type { Objective } from "../objective.ts";
import { combine, dot, norm, scale, vectorsLike } from "../vectors.ts";

export interface ScaledConjugateParameters {
  /** The length of the step from which the curvature is estimated. */
  readonly sigma: number;
  /** The first damping of that curvature. */
  readonly lambda: number;
}

/** Møller's scaled conjugate gradients (Neural Networks 6, 1993), or trainscg. They need no line search. */
export function* scaledConjugateGradients(
  objective: Objective,
  weights: Float64Array,
  { sigma, lambda }: ScaledConjugateParameters,
): Epochs {
  const [gradient, direction, trial, trialGradient] = vectorsLike(weights, 4);
  let perf = objective.evaluate(weights, gradient);
  scale(direction, -1, gradient);
  let damping = lambda;
  // After a rejected step the curvature is kept, and with it the damping that it already holds.
  let rejected = false;
  let heldDamping = 0;
  let curvature = 0;
  for (let epoch = 0; ; epoch++) {
    yield { weights, perf, states: { gradient: norm(gradient) } };
    const squaredLength = dot(direction, direction);
    if (!rejected) {
      const probe = sigma / Math.sqrt(squaredLength);
      combine(trial, 1, weights, probe, direction);
      objective.evaluate(trial, trialGradient);
      combine(trialGradient, 1, trialGradient, -1, gradient);
      curvature = dot(direction, trialGradient) / probe;
    }
    curvature += (damping - heldDamping) * squaredLength;
    if (curvature <= 0)
      [curvature, damping] = [damping * squaredLength - curvature, 2 * (damping - curvature / squaredLength)];

    const descent = -dot(direction, gradient);
    combine(trial, 1, weights, descent / curvature, direction);
    const trialPerf = objective.evaluate(trial, trialGradient);
    // The fall in performance, as a share of what the quadratic model promised.
    const quality = (2 * curvature * (perf - trialPerf)) / (descent * descent);
    rejected = !(quality >= 0);
    heldDamping = rejected ? damping : 0;
    if (!rejected) {
      const restarts = epoch % weights.length === 0;
      const kept = restarts
        ? 0
        : (dot(trialGradient, trialGradient) - dot(trialGradient, gradient)) / descent;
      combine(direction, -1, trialGradient, kept, direction);
      weights.set(trial);
      gradient.set(trialGradient);
      perf = trialPerf;
      if (quality >= 0.75) damping /= 4;
    }
    if (quality < 0.25) damping += (curvature * (1 - quality)) / (dot(direction, direction) || Infinity);
  }
}
