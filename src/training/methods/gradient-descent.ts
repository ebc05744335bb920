import type { Epochs } from "../epochs.ts";
import type { Objective } from "../objective.ts";
import { combine, norm, scale, vectorsLike } from "../vectors.ts";

export interface DescentParameters {
  /** The learning rate. */
  readonly lr: number;
  /** The momentum: the share of each step that repeats the one before. */
  readonly mc?: number;
}

export interface AdaptiveParameters extends DescentParameters {
  readonly lr_inc: number;
  readonly lr_dec: number;
  /** A step that multiplies the performance by more than this is rejected. */
  readonly max_perf_inc: number;
}

/** Steps of a fixed rate down the gradient: traingd, and with momentum traingdm. */
export function* gradientDescent(
  objective: Objective,
  weights: Float64Array,
  { lr, mc = 0 }: DescentParameters,
): Epochs {
  const [gradient, step] = vectorsLike(weights, 2);
  let perf = objective.evaluate(weights, gradient);
  scale(step, -lr, gradient);
  for (;;) {
    yield { weights, perf, states: { gradient: norm(gradient) } };
    combine(step, mc, step, -(1 - mc) * lr, gradient);
    combine(weights, 1, weights, 1, step);
    perf = objective.evaluate(weights, gradient);
  }
}

/** The same with a rate that grows while the performance falls: traingda, and with momentum traingdx. */
export function* adaptiveDescent(
  objective: Objective,
  weights: Float64Array,
  parameters: AdaptiveParameters,
): Epochs {
  const { mc = 0, lr_inc, lr_dec, max_perf_inc } = parameters;
  let { lr } = parameters;
  const [gradient, step, trial, trialGradient] = vectorsLike(weights, 4);
  let perf = objective.evaluate(weights, gradient);
  scale(step, -lr, gradient);
  for (;;) {
    yield { weights, perf, states: { gradient: norm(gradient), lr } };
    combine(step, mc, step, -(1 - mc) * lr, gradient);
    combine(trial, 1, weights, 1, step);
    // Few steps are rejected, so the gradient is worth taking in the same pass.
    const trialPerf = objective.evaluate(trial, trialGradient);
    if (trialPerf / perf <= max_perf_inc) {
      if (trialPerf < perf) lr *= lr_inc;
      weights.set(trial);
      gradient.set(trialGradient);
      perf = trialPerf;
    } else {
      lr *= lr_dec;
      scale(step, -lr, gradient);
    }
  }
}
