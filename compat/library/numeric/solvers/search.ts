import { write } from "../../../language/console.ts";
import { toChoice } from "../../../language/options.ts";
import { toNumber } from "../../../language/values/convert.ts";
import type { Struct } from "../../../language/values/struct.ts";
import type { Value } from "../../../language/values/value.ts";
import { OPTIMISER_SETTINGS, readSettings, toObjective } from "./settings.ts";

/** A solver's outputs. The flag is 1 if it converged, 0 if it reached a limit, and negative if it failed. */
export type Outcome<X> = [x: X, value: number, flag: number, output: Struct];

/** A function of one variable at one point. */
export interface Sample {
  readonly x: number;
  readonly value: number;
}

/** The bookkeeping of one run of an optimiser: its tolerances, its limits and what it prints. */
export class Search {
  readonly tolX: number;
  readonly tolFun: number;
  readonly #name: string;
  readonly #objective: (x: Value) => number;
  readonly #display: string;
  readonly #maxEvaluations: number;
  readonly #maxIterations: number;
  #evaluations: number = 0;
  #iterations: number = 0;

  /** `rest` is the options struct, then further arguments for `f`. */
  constructor(
    name: string,
    f: Value,
    [options = [], ...parameters]: readonly Value[],
    usual: { tolX: number; limit: number },
  ) {
    const given = readSettings(name, options, OPTIMISER_SETTINGS);
    this.#name = name;
    this.#objective = toObjective(name, f, parameters);
    this.#display = toChoice(given.Display ?? "notify", `${name}: Display`, [
      "off",
      "none",
      "notify",
      "final",
      "iter",
    ]);
    this.tolX = toNumber(given.TolX ?? usual.tolX, `${name}: TolX`);
    this.tolFun = toNumber(given.TolFun ?? 1e-4, `${name}: TolFun`);
    this.#maxEvaluations = toNumber(given.MaxFunEvals ?? usual.limit, `${name}: MaxFunEvals`);
    this.#maxIterations = toNumber(given.MaxIter ?? usual.limit, `${name}: MaxIter`);
  }

  get exhausted(): boolean {
    return this.#evaluations >= this.#maxEvaluations || this.#iterations >= this.#maxIterations;
  }

  evaluate(x: Value): number {
    this.#evaluations++;
    return this.#objective(x);
  }

  sample(x: number): Sample {
    return { x, value: this.evaluate(x) };
  }

  /** Counts an iteration whose best value is `best`. */
  step(best: number): void {
    this.#iterations++;
    if (this.#display !== "iter") return;
    const row = (...cells: (string | number)[]): void =>
      write(`${cells.map((cell) => `${cell}`.padStart(14)).join("")}\n`);
    if (this.#iterations === 1) row("Iteration", "Func-count", "f(x)");
    row(this.#iterations, this.#evaluations, best.toPrecision(6));
  }

  finish<X>(
    x: X,
    value: number,
    algorithm: string,
    failure?: readonly [flag: number, reason: string],
  ): Outcome<X> {
    const limit = [0, "stopped at MaxFunEvals or MaxIter before it converged"] as const;
    const [flag, reason] = failure ?? (this.exhausted ? limit : [1, "converged"]);
    const message = `${this.#name} ${reason}.`;
    if (this.#display === "final" || this.#display === "iter" || (this.#display === "notify" && flag !== 1))
      write(`${message}\n`);
    return [
      x,
      value,
      flag,
      { iterations: this.#iterations, funcCount: this.#evaluations, algorithm, message },
    ];
  }
}
