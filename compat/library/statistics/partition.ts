import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { mismatch, simplifyNumeric, toInteger } from "../../language/values/convert.ts";
import { Instance } from "../../language/values/instance.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { FunctionHandle, Numeric, Value } from "../../language/values/value.ts";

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
    this.TrainSize = simplifyNumeric(Matrix.row(this.#tests.map(({ length }) => samples.length - length)));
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
    const set = i === undefined && this.NumTestSets === 1 ? 1 : toInteger(i, `${part}: the set's number`, 1);
    if (set > this.NumTestSets)
      throw mismatch(`${part}: the set's number`, `at most ${this.NumTestSets}`, set);
    const result = new Matrix(this.NumObservations, 1, undefined, "logical");
    if (part === "training") for (const sample of this.#samples) result.data[sample] = 1;
    for (const sample of this.#tests[set - 1]) result.data[sample] = part === "test" ? 1 : 0;
    return result;
  }
}
