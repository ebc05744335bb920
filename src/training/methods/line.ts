import type { Objective } from "../objective.ts";
import { combine, dot, norm, scale, vectorsLike } from "../vectors.ts";

/** MATLAB's names for what its line searches take. */
export interface SearchParameters {
  /** The share of the promised decrease that a step must achieve (Armijo's condition). */
  readonly alpha: number;
  /** The share of the first slope that may be left after a step (Wolfe's condition). */
  readonly beta: number;
  /** The shortest first step. Steps up to `delta / scale_tol` count as none. */
  readonly delta: number;
  readonly scale_tol: number;
  /** How far an interpolated step stays from the ends of its bracket, as a share of that. */
  readonly gama: number;
  /** The least and the most of a step that is left when it is shortened. */
  readonly low_lim: number;
  readonly up_lim: number;
  readonly min_step: number;
  readonly max_step: number;
}

/** Chooses how far to go along a line. It gives 0 if it finds nothing lower. */
export type LineSearch = (line: Line, parameters: SearchParameters) => number;

/** The objective from the current weights on, along a direction, as a function of the step's length. */
export class Line {
  readonly weights: Float64Array;
  readonly gradient: Float64Array;
  /** The gradient before the last step. */
  readonly previousGradient: Float64Array;
  /** A method writes this before each search. It starts straight downhill. */
  readonly direction: Float64Array;
  perf: number;
  /** The last step, as a multiple of its direction, and its change in performance. They suggest the next one's size. */
  step: number = 0;
  change: number;
  readonly #objective: Objective;
  readonly #trial: Float64Array;
  readonly #trialGradient: Float64Array;
  /** The step at which `#trialGradient` was taken, and the value there. */
  #measured: number = NaN;
  #measuredValue: number = NaN;

  constructor(objective: Objective, weights: Float64Array) {
    this.#objective = objective;
    this.weights = weights;
    [this.gradient, this.previousGradient, this.direction, this.#trial, this.#trialGradient] = vectorsLike(
      weights,
      5,
    );
    this.perf = objective.evaluate(weights, this.gradient);
    this.change = this.perf;
    this.pointDownhill();
  }

  /** The slope at the start. */
  get slope(): number {
    return dot(this.gradient, this.direction);
  }

  get length(): number {
    return norm(this.direction);
  }

  pointDownhill(): void {
    scale(this.direction, -1, this.gradient);
  }

  valueAt(step: number): number {
    if (step === this.#measured) return this.#measuredValue;
    combine(this.#trial, 1, this.weights, step, this.direction);
    return this.#objective.evaluate(this.#trial);
  }

  /** It finds the value too, so `valueAt` costs nothing after it. */
  slopeAt(step: number): number {
    if (step !== this.#measured) {
      combine(this.#trial, 1, this.weights, step, this.direction);
      this.#measuredValue = this.#objective.evaluate(this.#trial, this.#trialGradient);
      this.#measured = step;
    }
    return dot(this.#trialGradient, this.direction);
  }

  advance(step: number): void {
    this.step = step;
    this.change = 0;
    this.previousGradient.set(this.gradient);
    if (step !== 0) {
      this.slopeAt(step);
      combine(this.weights, 1, this.weights, step, this.direction);
      this.gradient.set(this.#trialGradient);
      this.change = this.#measuredValue - this.perf;
      this.perf = this.#measuredValue;
    }
    this.#measured = NaN;
  }
}
