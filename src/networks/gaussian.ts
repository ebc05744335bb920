/**
 * A Gaussian neuron answers exp(−(b·d)²) at distance d, where b is its bias. The kernels work in base 2,
 * so they take it as 2^(−rate·d²).
 */

/** The bias that makes a neuron answer 1/2 at the distance `spread`. */
export function biasOf(spread: number): number {
  return Math.sqrt(Math.LN2) / spread;
}

/** The rate is kept finite, so that a distance of 0 gives 1 however narrow the neuron. */
export function rateOf(bias: number): number {
  return Math.min((bias * bias) / Math.LN2, Number.MAX_VALUE);
}
