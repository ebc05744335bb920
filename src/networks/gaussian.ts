/**
 * A Gaussian neuron answers exp(−(b·d)²) at distance d, where b is its bias. The kernels work in base 2,
 * so they take it as 2^(−rate·d²).
 */

/** The bias that makes a neuron answer 1/2 at the distance `spread`. */
export function biasOf(spread: number): number {
  return Math.sqrt(Math.LN2) / spread;
}

/** The rate is kept finite and positive, so that a distance of 0 always gives 1, and an infinite one 0. */
export function rateOf(bias: number): number {
  return Math.min(Math.max((bias * bias) / Math.LN2, Number.MIN_VALUE), Number.MAX_VALUE);
}
