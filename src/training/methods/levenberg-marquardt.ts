import type { Epochs } from "../epochs.ts";
import type { NetObjective } from "../objective.ts";
import { combine, dot, norm, vectorsLike } from "../vectors.ts";
import { DampedSystem } from "./damped-system.ts";

export interface MarquardtParameters {
  /** The first damping. */
  readonly mu: number;
  readonly mu_dec: number;
  readonly mu_inc: number;
  readonly mu_max: number;
}

const LEAST_MU: number = 1e-20;

/** Damped Gauss-Newton steps on β·(the performance) + α·‖weights‖². */
class MarquardtSteps {
  readonly system: DampedSystem;
  readonly gradient: Float64Array;
  perf: number;
  mu: number;
  readonly #objective: NetObjective;
  readonly #weights: Float64Array;
  readonly #trial: Float64Array;
  readonly #parameters: MarquardtParameters;

  constructor(objective: NetObjective, weights: Float64Array, parameters: MarquardtParameters) {
    this.#objective = objective;
    this.#weights = weights;
    this.#parameters = parameters;
    [this.gradient, this.#trial] = vectorsLike(weights, 2);
    this.system = new DampedSystem(objective.space, weights.length);
    this.perf = objective.linearise(weights, this.gradient, this.system.curvature);
    this.mu = parameters.mu;
  }

  get stop(): "mu" | undefined {
    return this.mu >= this.#parameters.mu_max ? "mu" : undefined;
  }

  /** Raises the damping until a step does good, and takes that step. Returns false if none does. */
  advance(alpha: number, beta: number): boolean {
    const weights = this.#weights;
    const trial = this.#trial;
    const { mu_dec, mu_inc, mu_max } = this.#parameters;
    const current = beta * this.perf + alpha * dot(weights, weights);
    for (; this.mu <= mu_max && this.mu < Infinity; this.mu *= mu_inc) {
      combine(trial, -beta / 2, this.gradient, -alpha, weights);
      if (!this.system.solve(beta, this.mu + alpha, trial)) continue;
      combine(trial, 1, weights, 1, trial);
      if (!(beta * this.#objective.evaluate(trial) + alpha * dot(trial, trial) < current)) continue;
      weights.set(trial);
      this.perf = this.#objective.linearise(weights, this.gradient, this.system.curvature);
      this.mu = Math.max(this.mu * mu_dec, LEAST_MU);
      return true;
    }
    return false;
  }
}

/** The Levenberg-Marquardt method, or trainlm. */
export function* levenbergMarquardt(
  objective: NetObjective,
  weights: Float64Array,
  parameters: MarquardtParameters,
): Epochs {
  const steps = new MarquardtSteps(objective, weights, parameters);
  for (;;) {
    yield {
      weights,
      perf: steps.perf,
      states: { mu: steps.mu, gradient: norm(steps.gradient) },
      stop: steps.stop,
    };
    steps.advance(0, 1);
  }
}

function halfRatio(numerator: number, denominator: number): number {
  return denominator === 0 ? 1 : numerator / (2 * denominator);
}

/**
 * Bayesian regularization (MacKay, Neural Computation 4, 1992), or trainbr. After each step it weighs the error
 * against the weights anew, from the number of parameters that the data determines, `gamk`.
 */
export function* bayesianRegularization(
  objective: NetObjective,
  weights: Float64Array,
  parameters: MarquardtParameters,
): Epochs {
  const steps = new MarquardtSteps(objective, weights, parameters);
  let gamk = weights.length;
  let ssX = dot(weights, weights);
  let alpha = halfRatio(gamk, ssX);
  let beta = halfRatio(objective.errorCount - gamk, steps.perf);
  if (beta <= 0) beta = 1;
  for (;;) {
    const states = { mu: steps.mu, gradient: norm(steps.gradient), gamk, ssX };
    yield { weights, perf: steps.perf, states, stop: steps.stop };
    if (!steps.advance(alpha, beta)) continue;
    gamk = weights.length - alpha * steps.system.traceOfInverse(beta, alpha);
    ssX = dot(weights, weights);
    alpha = halfRatio(gamk, ssX);
    beta = halfRatio(objective.errorCount - gamk, steps.perf);
  }
}
