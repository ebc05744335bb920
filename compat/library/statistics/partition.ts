import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { mismatch, simplifyNumeric, toInteger, toMatrix } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Instance } from "../../language/values/instance.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { FunctionHandle, Numeric, Value } from "../../language/values/value.ts";
import { columnOf } from "../numeric/shapes.ts";

/** How samples are dealt into test sets: a list of 0-based samples for each set. */
type Deal = () => number[][];

type Property = "Type" | "NumObservations" | "NumTestSets" | "TrainSize" | "TestSize";

const PROPERTIES: readonly Property[] = ["Type", "NumObservations", "NumTestSets", "TrainSize", "TestSize"];

/** Training and test sets for cross-validation, as `cvpartition` makes them. It cannot be changed. */
export class Partition extends Instance {
  readonly Type: string;
  readonly NumObservations: number;
  readonly NumTestSets: number;
  readonly TrainSize: Numeric;
  readonly TestSize: Numeric;
  /** The samples that have a label, and so take part. */
  readonly #samples: readonly number[];
  readonly #tests: readonly number[][];
  readonly #deal: Deal;

  constructor(type: string, count: number, samples: readonly number[], deal: Deal) {
    super();
    this.#samples = samples;
    this.#tests = deal();
    this.#deal = deal;
    this.Type = type;
    this.NumObservations = count;
    this.NumTestSets = this.#tests.length;
    this.TrainSize = simplifyNumeric(
      Matrix.row(this.#tests.map(({ length }) => samples.length - (type === "resubstitution" ? 0 : length))),
    );
    this.TestSize = simplifyNumeric(Matrix.row(this.#tests.map(({ length }) => length)));
  }

  override get className(): string {
    return "cvpartition";
  }

  /** A logical column that marks the training samples of set `i`. */
  training(i?: Value): Matrix {
    return this.#mark("training", i);
  }

  /** A logical column that marks the test samples of set `i`. */
  test(i?: Value): Matrix {
    return this.#mark("test", i);
  }

  /** A partition of the same kind, drawn anew. */
  repartition(): Partition {
    return new Partition(this.Type, this.NumObservations, this.#samples, this.#deal);
  }

  override fieldNames(): readonly string[] {
    return PROPERTIES;
  }

  override getField(name: string): Value {
    if (name === "training" || name === "test") return this.#mark(name, undefined);
    return this[toChoice(name === "N" ? "NumObservations" : name, "cvpartition: the property", PROPERTIES)];
  }

  override getMethod(name: string): FunctionHandle | undefined {
    return name === "training" || name === "test" ? (i?: Value) => this.#mark(name, i) : undefined;
  }

  override setField(name: string): void {
    throw new MatlabError(`cvpartition: the property ${name} cannot be set.`);
  }

  override copy(): Partition {
    return this;
  }

  override toString(): string {
    return PROPERTIES.map((name) => `${name.padStart(19)}: ${String(this[name])}`).join("\n");
  }

  #mark(part: "training" | "test", i: Value | undefined): Matrix {
    const subject = `${part}: the set's number`;
    const isAll = isText(i) ? toChoice(i, subject, ["all"]) : i === undefined && this.NumTestSets === 1;
    const sets = isAll ? this.#tests.map((_, k) => k + 1) : toMatrix(i, subject).data;
    const result = new Matrix(this.NumObservations, sets.length, undefined, "logical");
    for (const [j, set] of sets.entries()) {
      if (toInteger(set, subject, 1) > this.NumTestSets)
        throw mismatch(subject, `at most ${this.NumTestSets}`, set);
      const marks = columnOf(result, j);
      if (part === "training") for (const sample of this.#samples) marks[sample] = 1;
      for (const sample of this.#tests[set - 1])
        marks[sample] = +(part === "test" || this.Type === "resubstitution");
    }
    return result;
  }
}
