import { MatlabError } from "../../language/errors.ts";
import { index } from "../../language/indexing/read.ts";
import { toChoice } from "../../language/options.ts";
import { mismatch, toMatrix } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { describe } from "../../language/values/inspect.ts";
import { Instance } from "../../language/values/instance.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { sprintf } from "../text/sprintf.ts";
import type { Grouping } from "./groups.ts";
import { group, levelsLike, toLabels } from "./groups.ts";

/** What a classifier has been asked and has answered so far. The first class is the positive one. It is a handle. */
export class ClassPerformance extends Instance {
  readonly #truth: Grouping;
  readonly #classLabels: Value;
  /** A row for each answer, the last for no known class; a column for each true class. */
  readonly #counts: Matrix;
  #lastCorrectRate: number = NaN;
  #validations: number = 0;

  constructor(truth: Value) {
    super();
    const labels = toLabels(truth, "classperf: the true labels");
    this.#truth = group(labels);
    this.#classLabels = levelsLike(truth, this.#truth.levels);
    this.#counts = new Matrix(this.#truth.levels.length + 1, this.#truth.levels.length);
  }

  /** Counts the answers for the samples that `tested` picks. */
  record(answers: Value, tested: Value): void {
    const actual = toMatrix(index(Matrix.column(this.#truth.codes), tested), "classperf").data;
    const { codes } = group(toLabels(answers, "classperf: the answers"), this.#truth.levels);
    if (codes.length !== actual.length)
      throw mismatch("classperf: the answers", `${actual.length} labels`, answers);
    const { rows, data } = this.#counts;
    for (const [k, code] of codes.entries())
      if (actual[k] > 0) data[(code || rows) - 1 + (actual[k] - 1) * rows]++;
    this.#lastCorrectRate =
      codes.filter((code, k) => code === actual[k]).length / codes.filter((code) => code > 0).length;
    this.#validations++;
  }

  #properties(): Struct {
    const { rows, data } = this.#counts;
    const count = (fits: (answer: number, actual: number) => boolean): number =>
      data.reduce((all, n, k) => (fits(k % rows, Math.floor(k / rows)) ? all + n : all), 0);
    const total = count(() => true);
    const classified = count((answer) => answer < rows - 1);
    const correct = count((answer, actual) => answer === actual);
    const tp = data[0];
    const fn = count((answer, actual) => actual === 0 && answer > 0);
    // An answer of no known class counts against either side.
    const tn = count((answer, actual) => actual > 0 && answer > 0 && answer < rows - 1);
    const fp = total - tp - fn - tn;
    return {
      ClassLabels: copy(this.#classLabels),
      GroundTruth: Matrix.column(this.#truth.codes),
      NumberOfObservations: this.#truth.codes.length,
      ValidationCounter: this.#validations,
      CountingMatrix: this.#counts.copy(),
      CorrectRate: correct / classified,
      ErrorRate: (classified - correct) / classified,
      LastCorrectRate: this.#lastCorrectRate,
      LastErrorRate: 1 - this.#lastCorrectRate,
      InconclusiveRate: (total - classified) / total,
      ClassifiedRate: classified / total,
      Sensitivity: tp / (tp + fn),
      Specificity: tn / (tn + fp),
      PositivePredictiveValue: tp / (tp + fp),
      NegativePredictiveValue: tn / (tn + fn),
      Prevalence: (tp + fn) / total,
      DiagnosticTable: new Matrix(2, 2, Float64Array.of(tp, fn, fp, tn)),
    };
  }

  override get className(): string {
    return "classperformance";
  }

  override fieldNames(): readonly string[] {
    return Object.keys(this.#properties());
  }

  override getField(name: string): Value {
    return this.#properties()[toChoice(name, "classperf: the property", this.fieldNames())];
  }

  override setField(name: string): void {
    throw new MatlabError(`classperf: the property ${name} cannot be set.`);
  }

  override copy(): this {
    return this;
  }

  override toString(): string {
    return Object.entries(this.#properties())
      .map(
        ([name, value]) =>
          `${name.padStart(27)}: ${typeof value === "number" ? sprintf("%.4g", value) : describe(value)}`,
      )
      .join("\n");
  }
}

/**
 * Keeps a classifier's score. `cp = classperf(truth)` starts, and `classperf(cp, answers, tested)` adds the answers for
 * the tested samples; `classperf(truth, answers)` does both. Read `cp.CorrectRate`, `cp.Sensitivity` and the like.
 */
export function classperf(truth: Value, answers?: Value, tested: Value = ":"): ClassPerformance {
  const performance = truth instanceof ClassPerformance ? truth : new ClassPerformance(truth);
  if (answers !== undefined) performance.record(answers, tested);
  return performance;
}
