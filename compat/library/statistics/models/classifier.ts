/** What all classifiers share: their labels, priors and predictions. Each kind is a `Learner`. */

import { MatlabError } from "../../../language/errors.ts";
import { field } from "../../../language/indexing/contents.ts";
import { index } from "../../../language/indexing/read.ts";
import { minus } from "../../../language/operators/arithmetic.ts";
import { horzcat } from "../../../language/operators/concatenate.ts";
import { toChoice } from "../../../language/options.ts";
import { Cell } from "../../../language/values/cell.ts";
import { mismatch, toMatrix, toText } from "../../../language/values/convert.ts";
import { copy } from "../../../language/values/copy.ts";
import { classOf, isText, sizeOf } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Struct } from "../../../language/values/struct.ts";
import type { Value } from "../../../language/values/value.ts";
import { double } from "../../arrays/casts.ts";
import { reshape } from "../../arrays/reshape.ts";
import { sumOf } from "../../numeric/reductions/sums.ts";
import { toVector } from "../../numeric/shapes.ts";
import { isTable } from "../../tables/variable.ts";
import type { Label } from "../groups.ts";
import { group, toLabels } from "../groups.ts";
import { completeRows } from "../observations.ts";
import { numberedNames, toPredictors } from "./data.ts";
import { FittedModel } from "./model.ts";

export interface Examples {
  readonly X: Matrix;
  /** Each row's class, from 0. */
  readonly classes: Float64Array;
  /** For each class. They add up to 1. */
  readonly priors: Float64Array;
}

export interface Learner {
  readonly caller: string;
  readonly className: string;
  /** Its options, which are also properties, with their defaults. */
  readonly defaults: Struct;
  /** Whether it uses rows that have NaN. */
  readonly takesGaps?: boolean;
  /** Gives the function from rows to the probabilities of their classes, and to a rank that settles ties if there is one. */
  fit(examples: Examples, options: Struct): (X: Matrix) => [scores: Matrix, preferred?: Matrix];
}

/** The rows that a classifier is trained on. */
export interface Training {
  readonly X: Matrix;
  readonly names: readonly string[];
  readonly classes: Float64Array;
  readonly levels: readonly Label[];
  /** The levels in the form of the script's labels, one in each row. */
  readonly classNames: Value;
  readonly prior: Value;
}

export function classCounts(classes: Float64Array, count: number): Float64Array {
  const counts = new Float64Array(count);
  for (const k of classes) counts[k]++;
  return counts;
}

function priorsOf({ classes, levels, prior }: Training, subject: string): Float64Array {
  const counts = classCounts(classes, levels.length);
  const isEmpirical = isText(prior) && toChoice(prior, subject, ["empirical", "uniform"]) === "empirical";
  const given = isText(prior)
    ? counts.map((count) => (isEmpirical ? count : 1))
    : toVector(prior, subject).data;
  if (given.length !== counts.length || !given.every((share) => share >= 0))
    throw mismatch(subject, `${counts.length} numbers, 0 or more`, prior);
  const shares = given.map((share, k) => (counts[k] > 0 ? share : 0));
  const total = sumOf(shares, 0, shares.length);
  return shares.map((share) => share / total);
}

/** A trained classifier. Setting one of its options trains it again. */
export class FittedClassifier extends FittedModel {
  readonly training: Training;
  readonly priors: Float64Array;
  readonly #learner: Learner;
  #options: Struct;
  #score: ReturnType<Learner["fit"]>;

  constructor(learner: Learner, training: Training, options: Struct, score?: ReturnType<Learner["fit"]>) {
    super();
    [this.#learner, this.training, this.#options] = [learner, training, options];
    this.priors = priorsOf(training, `${learner.caller}: Prior`);
    this.#score = score ?? learner.fit({ ...training, priors: this.priors }, options);
  }

  override get className(): string {
    return this.#learner.className;
  }

  override fieldNames(): readonly string[] {
    return [
      "ClassNames",
      "NumObservations",
      "Prior",
      "PredictorNames",
      "X",
      "Y",
      ...Object.keys(this.#options),
    ];
  }

  override getField(name: string): Value {
    const { X, names, classes, classNames } = this.training;
    if (name === "Y") return this.labelsOf(classes);
    const own = {
      ClassNames: classNames,
      NumObservations: X.rows,
      Prior: Matrix.row(this.priors),
      PredictorNames: Cell.row([...names]),
      X,
      ...this.#options,
    };
    return Object.hasOwn(own, name) ? field(own, name) : super.getField(name);
  }

  override setField(name: string, value: Value): void {
    if (!Object.hasOwn(this.#options, name)) super.setField(name);
    const options = { ...this.#options, [name]: copy(value) };
    this.#score = this.#learner.fit({ ...this.training, priors: this.priors }, options);
    this.#options = options;
  }

  override copy(): this {
    return new FittedClassifier(this.#learner, this.training, this.#options, this.#score) as this;
  }

  override toStruct(): Struct {
    const { X, classes, names, classNames, prior } = this.training;
    const options = { ...this.#options, ClassNames: classNames, Prior: prior };
    return { X, Y: this.labelsOf(classes), PredictorNames: Cell.row([...names]), options };
  }

  /** The same kind of classifier, trained on the rows that are marked. */
  trainedOn(marks: Matrix): FittedClassifier {
    const { X, classes } = this.training;
    const part = { X: index(X, marks, ":"), classes: classes.filter((_, i) => marks.data[i]) };
    return new FittedClassifier(this.#learner, { ...this.training, ...part }, this.#options);
  }

  /** The likeliest class of each row, from 0, and the probabilities. The first of equals wins, unless the learner prefers another. */
  classify(X: Matrix): [classes: Float64Array, scores: Matrix] {
    const [scores, preferred] = this.#score(X);
    const { rows, columns, data } = scores;
    const classes = new Float64Array(rows).map((_, i) => {
      let best = i;
      for (let at = i + rows; at < rows * columns; at += rows) {
        const lead = data[at] - data[best];
        if (lead > 1e-12 || (preferred && lead >= -1e-12 && preferred.data[at] < preferred.data[best]))
          best = at;
      }
      // A row without scores gets the likeliest class of all.
      return Number.isNaN(data[best]) ? this.priors.indexOf(Math.max(...this.priors)) : (best - i) / rows;
    });
    return [classes, scores];
  }

  labelsOf(classes: Float64Array): Value {
    return index(this.training.classNames, Matrix.column(classes.map((k) => k + 1)), ":");
  }

  override predictOutputs(_count: number, X: Value, options: readonly Value[]): Value[] {
    if (options.length > 0)
      throw mismatch("predict: the argument after a classifier's X", "left out", options[0]);
    const [classes, scores] = this.classify(toPredictors(X, this.training.names, "predict: X"));
    return [this.labelsOf(classes), scores, minus(1, scores)];
  }
}

/** Reads `X, Y`, `table, 'Y'` or `table, Y`. */
export function toLabelled(caller: string, data: Value, response: Value): [names: string[], labels: Value] {
  if (!isTable(data)) return [numberedNames(sizeOf(data)[1]), response];
  if (!isText(response)) return [[...data.names], response];
  const [name, formula] = toText(response, caller)
    .split("~")
    .map((side) => side.trim());
  return [
    formula?.split("+").map((each) => each.trim()) ?? data.names.filter((each) => each !== name),
    field(data, name),
  ];
}

export function toTraining(
  learner: Learner,
  data: Value,
  response: Value,
  { ClassNames, Prior = "empirical" }: { ClassNames?: Value; Prior?: Value },
): Training {
  const { caller } = learner;
  const [names, Y] = toLabelled(caller, data, response);
  const X = toPredictors(data, names, `${caller}: X`);
  const labels = toLabels(Y, `${caller}: Y`);
  if (labels.length !== X.rows)
    throw mismatch(`${caller}: Y`, `a label for each of the ${X.rows} rows of X`, Y);
  const source = ClassNames ?? Y;
  const listed = ClassNames === undefined ? labels : toLabels(ClassNames, `${caller}: ClassNames`);
  const column = classOf(source) === "char" ? source : reshape(source, [], 1);
  const firstRows = [...new Map(listed.map((label, i) => [label, i + 1] as const).reverse())].filter(
    ([label]) => label !== "" && !Number.isNaN(label),
  );
  // Classes stand in the order that is given, or else as `sort` would put them.
  const ranks =
    ClassNames !== undefined ? undefined : labels.categories ? toMatrix(double(column), caller).data : labels;
  firstRows.sort(([, i], [, j]) => (ranks ? (ranks[i - 1] < ranks[j - 1] ? -1 : 1) : i - j));
  const levels = firstRows.map(([label]) => label);
  const { codes } = group(labels, levels);
  const complete = completeRows(learner.takesGaps ? Matrix.column(codes) : horzcat(X, Matrix.column(codes)));
  if (!complete.data.includes(1))
    throw new MatlabError(`${caller}: no row has both a class and all of its predictors.`);
  const classes = codes.filter((_, i) => complete.data[i]).map((code) => code - 1);
  const classNames = copy(index(column, Matrix.column(firstRows.map(([, i]) => i)), ":"));
  return { X: index(X, complete, ":"), names, classes, levels, classNames, prior: copy(Prior) };
}
