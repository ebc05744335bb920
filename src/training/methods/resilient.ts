import type { Epochs } from "../epochs.ts";
import type { Objective } from "../objective.ts";
import { norm, vectorsLike } from "../vectors.ts";

export interface ResilientParameters {
  /** Each weight's first step size. */
  readonly delta0: number;
  readonly delt_inc: number;
  readonly delt_dec: number;
  readonly deltamax: number;
}

/** Rprop, or trainrp: each weight has a step size that grows while its derivative keeps its sign. */
export function* resilientPropagation(
  objective: Objective,
  weights: Float64Array,
  { delta0, delt_inc, delt_dec, deltamax }: ResilientParameters,
): Epochs {
  const [gradient, previous, sizes] = vectorsLike(weights, 3);
  let perf = objective.evaluate(weights, gradient);
  previous.set(gradient);
  sizes.fill(delta0);
  for (;;) {
    yield { weights, perf, states: { gradient: norm(gradient) } };
    for (let i = 0; i < weights.length; i++) {
      const agreement = gradient[i] * previous[i];
      sizes[i] = Math.min(sizes[i] * (agreement > 0 ? delt_inc : agreement < 0 ? delt_dec : 1), deltamax);
      weights[i] -= Math.sign(gradient[i]) * sizes[i];
    }
    previous.set(gradient);
    perf = objective.evaluate(weights, gradient);
  }
}
