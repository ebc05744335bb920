import { call, callOutputs } from "../../../language/call.ts";
import { ComplexArray } from "../../../language/complex/complex-array.ts";
import { write } from "../../../language/console.ts";
import { isTrue } from "../../../language/control.ts";
import { MatlabError } from "../../../language/errors.ts";
import { toChoice } from "../../../language/options.ts";
import { str2func } from "../../../language/scripts/handles.ts";
import { Cell } from "../../../language/values/cell.ts";
import { mismatch, toMatrix, toNumber } from "../../../language/values/convert.ts";
import { copy } from "../../../language/values/copy.ts";
import { toFunction } from "../../../language/values/handle.ts";
import { countOf, isText } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Struct } from "../../../language/values/struct.ts";
import type { FunctionHandle, Value } from "../../../language/values/value.ts";
import { toSwitch } from "../switches.ts";
import { readOptimiserSettings, toFunctions } from "./settings.ts";

/** A solver's outputs. The flag is positive if it converged, 0 if it reached a limit, and negative if it failed. */
export type Outcome<X> = [x: X, value: number, flag: number, output: Struct];

export type Ending = readonly [flag: number, reason: string];

/** How far a run has come, as an output function is told. */
export type Phase = "init" | "iter" | "done";

/** A function of one variable at one point. */
export interface Sample {
  readonly x: number;
  readonly value: number;
}

/** A solver's defaults. `limit` is for the iterations, and for the evaluations unless they have their own. */
interface Usual {
  readonly tolX: number;
  readonly tolFun?: number;
  readonly limit: number;
  readonly evaluations?: number;
  readonly display?: string;
  /** Whether the solver has no place at which to call output and plot functions. */
  readonly refusesWatchers?: boolean;
}

/** The bookkeeping of one run of an optimiser: its options, its limits, what it prints and whom it tells. */
export class Search {
  readonly name: string;
  readonly options: Partial<Record<string, Value>>;
  readonly tolX: number;
  readonly tolFun: number;
  readonly maxIterations: number;
  /** The best value after each iteration. */
  readonly history: number[] = [];
  evaluations: number = 0;
  /** Whether an output function has asked for the run to end. */
  isStopped: boolean = false;
  readonly #objective: FunctionHandle;
  readonly #parameters: readonly Value[];
  readonly #watchers: readonly FunctionHandle[];
  readonly #display: string;
  readonly #maxEvaluations: number;

  /** `rest` is the options struct, then further arguments for `f`. */
  constructor(name: string, f: Value, [options = [], ...parameters]: readonly Value[], usual: Usual) {
    this.name = name;
    this.options = readOptimiserSettings(name, options);
    // A cell holds the function and then further arguments.
    const [objective, ...bound] = f instanceof Cell ? f.items : [f];
    this.#objective = isText(objective)
      ? str2func(objective)
      : toFunction(objective, `${name}: the function`);
    this.#parameters = [...bound, ...parameters];
    this.#watchers = ["OutputFcn", "PlotFcn"].flatMap((option) =>
      toFunctions(this.options[option] ?? [], `${name}: ${option}`),
    );
    if (usual.refusesWatchers && this.isWatched)
      throw new MatlabError(`${name}: OutputFcn and PlotFcn are not implemented.`);
    const displays = [
      "off",
      "none",
      "notify",
      "final",
      "iter",
      "notify-detailed",
      "final-detailed",
      "iter-detailed",
      "diagnose",
    ];
    this.#display = toChoice(this.options.Display ?? usual.display ?? "notify", `${name}: Display`, displays)
      .replace("-detailed", "")
      .replace("diagnose", "iter");
    this.tolX = this.number("TolX", usual.tolX);
    this.tolFun = this.number("TolFun", usual.tolFun ?? 1e-4);
    this.#maxEvaluations = this.number("MaxFunEvals", usual.evaluations ?? usual.limit);
    this.maxIterations = this.number("MaxIter", usual.limit);
  }

  get exhausted(): boolean {
    return (
      this.isStopped || this.evaluations >= this.#maxEvaluations || this.history.length >= this.maxIterations
    );
  }

  get isWatched(): boolean {
    return this.#watchers.length > 0;
  }

  number(option: string, usual: number): number {
    return toNumber(this.options[option] ?? usual, `${this.name}: ${option}`);
  }

  isOn(option: string): boolean {
    return toSwitch(this.options[option] ?? false, `${this.name}: ${option}`);
  }

  /** One of `choices`, by default the first. */
  choice<const Choice extends string>(option: string, choices: readonly Choice[]): Choice {
    return toChoice(this.options[option] ?? choices[0], `${this.name}: ${option}`, choices);
  }

  /** The objective's value. Where that is complex, the point is outside its domain and the result is NaN. */
  evaluate(x: Value): number {
    return this.#toReal(this.evaluateArray(x));
  }

  /** The function's value as it gives it. */
  evaluateArray(x: Value): Value {
    this.evaluations++;
    return call(this.#objective, x, ...this.#parameters);
  }

  /** The values of all the rows of `X`, from one call. */
  evaluateRows(X: Matrix): Float64Array {
    this.evaluations += X.rows;
    const values = toMatrix(
      call(this.#objective, X, ...this.#parameters),
      `${this.name}: the function's value`,
    );
    if (values.count === X.rows) return values.data.slice();
    throw mismatch(
      `${this.name}: a vectorised function's value`,
      `${X.rows} numbers, one for each row`,
      values,
    );
  }

  withGradient(x: Value): [value: number, gradient: Float64Array] {
    this.evaluations++;
    const [value, slopes] = callOutputs(this.#objective, 2, [x, ...this.#parameters]);
    const gradient = toMatrix(
      slopes instanceof ComplexArray ? slopes.re : slopes,
      `${this.name}: the gradient`,
    );
    if (gradient.count === countOf(x)) return [this.#toReal(value), gradient.data.slice()];
    throw mismatch(`${this.name}: the gradient`, `${countOf(x)} numbers`, gradient);
  }

  sample(x: number): Sample {
    return { x, value: this.evaluate(x) };
  }

  /** Counts an iteration whose best value is `best`. */
  step(best: number): void {
    this.history.push(best);
    if (this.#display !== "iter") return;
    const row = (...cells: (string | number)[]): void =>
      write(`${cells.map((cell) => `${cell}`.padStart(14)).join("")}\n`);
    if (this.history.length === 1) row("Iteration", "Func-count", "f(x)");
    row(this.history.length, this.evaluations, best.toPrecision(6));
  }

  /** Lets `tell` call each output and plot function, and say whether that one asks for the run to end. */
  notify(tell: (watcher: FunctionHandle) => boolean): void {
    for (const watcher of this.#watchers) this.isStopped = tell(watcher) || this.isStopped;
  }

  /** Calls the output functions as `stop = f(x, values, phase)`, or without an `x`. At the end they get the `history` too. */
  report(phase: Phase, x: Value | undefined, values: Struct): void {
    this.notify((watcher) => {
      const all: Struct = { iteration: this.history.length, funccount: this.evaluations, ...values };
      if (phase === "done") all.history = Matrix.row(this.history);
      return isTrue(
        call(
          watcher,
          ...(x === undefined ? [] : [copy(x)]),
          copy(all),
          phase,
          ...(x === undefined ? [] : this.#parameters),
        ),
      );
    });
  }

  /** Tells the output functions of a solver with one current point that it has ended, and sums up. */
  finish<X extends Value>(x: X, value: number, algorithm: string, ending?: Ending): Outcome<X> {
    const outcome = this.conclude(x, value, algorithm, ending);
    this.report("done", x, { fval: value });
    return outcome;
  }

  conclude<X>(x: X, value: number, algorithm: string, ending?: Ending): Outcome<X> {
    const limit: Ending = this.isStopped
      ? [-1, "was stopped by an output function"]
      : [0, "stopped at MaxFunEvals or MaxIter before it converged"];
    const [flag, reason] = ending ?? (this.exhausted ? limit : [1, "converged"]);
    const message = `${this.name} ${reason}.`;
    if (this.#display === "final" || this.#display === "iter" || (this.#display === "notify" && flag < 1))
      write(`${message}\n`);
    return [
      x,
      value,
      flag,
      { iterations: this.history.length, funcCount: this.evaluations, algorithm, message },
    ];
  }

  #toReal(value: Value): number {
    if (typeof value === "number") return value;
    return value instanceof ComplexArray && countOf(value) === 1
      ? NaN
      : toNumber(value, `${this.name}: the function's value`);
  }
}
