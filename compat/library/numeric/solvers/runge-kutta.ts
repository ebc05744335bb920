/** Runge-Kutta pairs whose last stage is the next step's first, with Shampine's interpolants and step control. */
import { warn } from "../../../language/warnings.ts";
import { addMultiple } from "../../linear/vectors.ts";
import { eps } from "../constants.ts";

export type Derivative = (t: number, y: Float64Array) => Float64Array;

interface StepControl {
  readonly relative: number;
  /** For each component, the size below which its error is held to an absolute bound. */
  readonly floors: Float64Array;
  readonly longest: number;
  readonly first: number;
}

/** An accepted step, and the solution at any time within it. */
export interface Step {
  readonly start: number;
  readonly end: number;
  at(t: number): Float64Array;
}

export interface Pair {
  /** The solver's name. */
  readonly name: string;
  readonly order: number;
  /** The most that a step's first failure shortens it by. */
  readonly shrink: number;
  /** How many points each step adds to a result by default. */
  readonly refine: number;
  readonly nodes: readonly number[];
  readonly stages: readonly (readonly number[])[];
  readonly error: readonly number[];
  /** Each stage's weight as a polynomial in the fraction of the step, from the first power up. */
  readonly interpolant: readonly (readonly number[])[];
}

/** Orders 5 and 4, by Dormand and Prince (1980). */
export const DORMAND_PRINCE: Pair = {
  name: "ode45",
  order: 5,
  shrink: 0.1,
  refine: 4,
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
export const BOGACKI_SHAMPINE: Pair = {
  name: "ode23",
  order: 3,
  shrink: 0.5,
  refine: 1,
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

function advance(
  y: Float64Array,
  h: number,
  weights: readonly number[],
  slopes: readonly Float64Array[],
): Float64Array {
  const result = y.slice();
  for (const [k, weight] of weights.entries()) addMultiple(h * weight, slopes[k], 0, result, 0, y.length);
  return result;
}

/** The largest of `changes`, each relative to the size of its component before or after a step. */
function relativeSize(
  changes: Float64Array,
  before: Float64Array,
  after: Float64Array,
  floors: Float64Array,
): number {
  return changes.reduce(
    (worst, change, i) =>
      Math.max(worst, Math.abs(change) / Math.max(Math.abs(before[i]), Math.abs(after[i]), floors[i])),
    0,
  );
}

/** The step length that suits the slope at the start, but is at most `limit`. */
export function startingStep(
  { order }: Pair,
  y: Float64Array,
  slope: Float64Array,
  relative: number,
  floors: Float64Array,
  limit: number,
): number {
  return Math.min(limit, (0.8 * relative ** (1 / order)) / relativeSize(slope, y, y, floors) || limit);
}

/** The steps from `t` to `final`. They stop early, with a warning, if the tolerance cannot be met. */
export function* stepsOf(
  pair: Pair,
  f: Derivative,
  t: number,
  final: number,
  y: Float64Array,
  control: StepControl,
): Generator<Step> {
  const { relative, floors, longest } = control;
  let slope = f(t, y);
  for (let length = control.first, failures = 0; t !== final; ) {
    const shortest = 16 * eps(t);
    length = Math.min(longest, Math.max(shortest, length));
    const end =
      failures === 0 && 1.1 * length >= Math.abs(final - t) ? final : t + Math.sign(final - t) * length;
    const [start, before, h, slopes] = [t, y, end - t, [slope]];
    let after = before;
    for (const [k, weights] of pair.stages.entries()) {
      after = advance(before, h, weights, slopes);
      slopes.push(f(start + pair.nodes[k] * h, after));
    }
    const error = relativeSize(
      advance(new Float64Array(y.length), h, pair.error, slopes),
      before,
      after,
      floors,
    );
    const fitting = 0.8 * (relative / error) ** (1 / pair.order);
    if (!(error <= relative)) {
      if (length <= shortest) {
        return warn(
          `${pair.name}: stopped at t = ${t}, where no step is short enough to meet the tolerances.`,
          `MATLAB:${pair.name}:IntegrationTolNotMet`,
        );
      }
      length = Math.abs(h) * (failures++ === 0 ? Math.max(pair.shrink, fitting || 0) : 0.5);
      continue;
    }
    const weightsAt = (s: number): number[] =>
      pair.interpolant.map((terms) => terms.reduceRight((sum, term) => (sum + term) * s, 0));
    yield {
      start,
      end,
      at: (time) => (time === end ? after : advance(before, h, weightsAt((time - start) / h), slopes)),
    };
    length = Math.abs(h) * (failures === 0 ? Math.min(5, fitting) : 1);
    [t, y, slope, failures] = [end, after, slopes[pair.stages.length], 0];
  }
}
