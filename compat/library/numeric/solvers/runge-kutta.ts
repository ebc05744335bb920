/** Explicit Runge-Kutta pairs, with Shampine's interpolants. */

import { addMultiple } from "../../linear/vectors.ts";
import type { Derivative, Method, Trial } from "./stepping.ts";

/** A Runge-Kutta pair whose last stage is the next step's first. */
interface Tableau {
  readonly nodes: readonly number[];
  readonly stages: readonly (readonly number[])[];
  readonly error: readonly number[];
  /** Each stage's weight as a polynomial in the fraction of the step, from the first power up. */
  readonly interpolant: readonly (readonly number[])[];
}

/** Orders 5 and 4, by Dormand and Prince (1980). */
const DORMAND_PRINCE: Tableau = {
  nodes: [1 / 5, 3 / 10, 4 / 5, 8 / 9, 1, 1],
  stages: [
    [1 / 5],
    [3 / 40, 9 / 40],
    [44 / 45, -56 / 15, 32 / 9],
    [19372 / 6561, -25360 / 2187, 64448 / 6561, -212 / 729],
    [9017 / 3168, -355 / 33, 46732 / 5247, 49 / 176, -5103 / 18656],
    [35 / 384, 0, 500 / 1113, 125 / 192, -2187 / 6784, 11 / 84],
  ],
  error: [71 / 57600, 0, -71 / 16695, 71 / 1920, -17253 / 339200, 22 / 525, -1 / 40],
  interpolant: [
    [1, -183 / 64, 37 / 12, -145 / 128],
    [0, 0, 0, 0],
    [0, 1500 / 371, -1000 / 159, 1000 / 371],
    [0, -125 / 32, 125 / 12, -375 / 64],
    [0, 9477 / 3392, -729 / 106, 25515 / 6784],
    [0, -11 / 7, 11 / 3, -55 / 28],
    [0, 3 / 2, -4, 5 / 2],
  ],
};

/** Orders 3 and 2, by Bogacki and Shampine (1989). */
const BOGACKI_SHAMPINE: Tableau = {
  nodes: [1 / 2, 3 / 4, 1],
  stages: [[1 / 2], [0, 3 / 4], [2 / 9, 1 / 3, 4 / 9]],
  error: [-5 / 72, 1 / 12, 1 / 9, -1 / 8],
  interpolant: [
    [1, -4 / 3, 5 / 9],
    [0, 1, -2 / 3],
    [0, 4 / 3, -8 / 9],
    [0, -1, 1],
  ],
};

export function advance(
  y: Float64Array,
  h: number,
  weights: readonly number[],
  slopes: readonly Float64Array[],
): Float64Array {
  const result = y.slice();
  for (const [k, weight] of weights.entries()) addMultiple(h * weight, slopes[k], 0, result, 0, y.length);
  return result;
}

function attemptPair(
  pair: Tableau,
  f: Derivative,
  t: number,
  y: Float64Array,
  slope: Float64Array,
  h: number,
): Trial {
  const slopes = [slope];
  let after = y;
  for (const [k, weights] of pair.stages.entries()) {
    after = advance(y, h, weights, slopes);
    slopes.push(f(t + pair.nodes[k] * h, after));
  }
  const weightsAt = (s: number): number[] =>
    pair.interpolant.map((terms) => terms.reduceRight((sum, term) => (sum + term) * s, 0));
  return {
    after,
    slope: slopes[pair.stages.length],
    error: advance(new Float64Array(y.length), h, pair.error, slopes),
    at: (fraction) => advance(y, h, weightsAt(fraction), slopes),
  };
}

export const ODE45: Method = {
  name: "ode45",
  order: 5,
  shrink: 0.1,
  refine: 4,
  attempt: (...step) => attemptPair(DORMAND_PRINCE, ...step),
};

export const ODE23: Method = {
  name: "ode23",
  order: 3,
  shrink: 0.5,
  refine: 1,
  attempt: (...step) => attemptPair(BOGACKI_SHAMPINE, ...step),
};
