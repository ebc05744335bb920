/** Shampine's control of the length of steps, for any one-step method with an estimate of its error. */

import { warn } from "../../../language/warnings.ts";
import { eps } from "../constants.ts";

export type Derivative = (t: number, y: Float64Array) => Float64Array;

export interface StepControl {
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

/** A step that has been tried: its result, the slope there, the estimate of its error, and its interpolant. */
export interface Trial {
  readonly after: Float64Array;
  readonly slope: Float64Array;
  readonly error: Float64Array;
  /** The solution at a fraction of the step. */
  at(fraction: number): Float64Array;
}

export interface Method {
  /** The solver's name. */
  readonly name: string;
  readonly order: number;
  /** The most that a step's first failure shortens it by. */
  readonly shrink: number;
  /** How many points each step adds to a result by default. */
  readonly refine: number;
  /** Tries a step of `h` from `y`, where the slope is known. */
  attempt(f: Derivative, t: number, y: Float64Array, slope: Float64Array, h: number): Trial;
}

/** A step may be so many times its planned length, if it then reaches the end. */
export const STRETCH: number = 1.1;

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
  { order }: Method,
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
  method: Method,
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
      failures === 0 && STRETCH * length >= Math.abs(final - t) ? final : t + Math.sign(final - t) * length;
    const [start, h] = [t, end - t];
    const trial = method.attempt(f, t, y, slope, h);
    const { after } = trial;
    const error = relativeSize(trial.error, y, after, floors);
    const fitting = 0.8 * (relative / error) ** (1 / method.order);
    if (!(error <= relative)) {
      if (length <= shortest) {
        return warn(
          `${method.name}: stopped at t = ${t}, where no step is short enough to meet the tolerances.`,
          `MATLAB:${method.name}:IntegrationTolNotMet`,
        );
      }
      length = Math.abs(h) * (failures++ === 0 ? Math.max(method.shrink, fitting || 0) : 0.5);
      continue;
    }
    yield { start, end, at: (time) => (time === end ? after : trial.at((time - start) / h)) };
    length = Math.abs(h) * (failures === 0 ? Math.min(5, fitting) : 1);
    [t, y, slope, failures] = [end, after, trial.slope, 0];
  }
}
