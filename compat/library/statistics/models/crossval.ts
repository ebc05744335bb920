/** Cross-validation of classifiers and of a script's own functions. */

import { call } from "../../../language/call.ts";
import { MatlabError } from "../../../language/errors.ts";
import { assign } from "../../../language/indexing/assign.ts";
import { index } from "../../../language/indexing/read.ts";
import { plus } from "../../../language/operators/arithmetic.ts";
import { vertcat } from "../../../language/operators/concatenate.ts";
import { transpose } from "../../../language/operators/transpose.ts";
import { parseOptions, toChoice } from "../../../language/options.ts";
import { Cell } from "../../../language/values/cell.ts";
import { asMatrix, mismatch, toInteger, toMatrix } from "../../../language/values/convert.ts";
import { toFunction } from "../../../language/values/handle.ts";
import { isText, sizeOf } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { FunctionHandle, Numeric, Value } from "../../../language/values/value.ts";
import { mean } from "../../numeric/reductions/sums.ts";
import { toSwitch } from "../../numeric/switches.ts";
import { ReadOnlyObject } from "../../read-only.ts";
import { isTable } from "../../tables/variable.ts";
import { cvpartition } from "../cvpartition.ts";
import { toLabels } from "../groups.ts";
import { Partition } from "../partition.ts";
import { FittedClassifier } from "./classifier.ts";

export const PARTITION_OPTIONS: readonly string[] = [
  "KFold",
  "Holdout",
  "Leaveout",
  "CVPartition",
  "Partition",
];

/** The partition that the options ask for, by default of 10 folds. `samples` is their number, or labels to stratify by. */
export function requestedPartition(
  caller: string,
  options: Partial<Record<string, Value>>,
  samples: Value,
  count: number,
): Partition {
  const { KFold, Holdout, Leaveout = false, CVPartition = options.Partition } = options;
  if (PARTITION_OPTIONS.filter((name) => name in options).length > 1)
    throw new MatlabError(`${caller}: give only one of ${PARTITION_OPTIONS.join(", ")}.`);
  if (CVPartition instanceof Partition && CVPartition.NumObservations === count) return CVPartition;
  if (CVPartition !== undefined)
    throw mismatch(`${caller}: the partition`, `a cvpartition of the ${count} observations`, CVPartition);
  if (toSwitch(Leaveout, `${caller}: Leaveout`)) return cvpartition(count, "LeaveOut");
  return Holdout === undefined
    ? cvpartition(samples, "KFold", KFold)
    : cvpartition(samples, "HoldOut", Holdout);
}

/** A classifier that has been trained once for each set of a partition. */
export class CrossValidated extends ReadOnlyObject {
  readonly KFold: number;
  readonly Partition: Partition;
  readonly Trained: Cell<FittedClassifier>;
  readonly whole: FittedClassifier;

  constructor(whole: FittedClassifier, options: Partial<Record<string, Value>>) {
    super();
    const { classes } = whole.training;
    this.whole = whole.copy();
    this.Partition = requestedPartition("crossval", options, Matrix.column(classes), classes.length);
    this.KFold = this.Partition.NumTestSets;
    this.Trained = Cell.column(
      Array.from({ length: this.KFold }, (_, k) => whole.trainedOn(this.Partition.training(k + 1))),
    );
  }

  override get className(): string {
    return "ClassificationPartitionedModel";
  }

  override fieldNames(): readonly string[] {
    return ["KFold", "Partition", "Trained", "ClassNames", "NumObservations", "X", "Y"];
  }

  override getField(name: string): Value {
    return this.fieldNames().indexOf(name) > 2 ? this.whole.getField(name) : super.getField(name);
  }

  /** Each row's class and scores by the classifier that did not see it. Rows that are never tested have NaN. */
  heldOut(): [classes: Float64Array, scores: Matrix] {
    const { X, levels } = this.whole.training;
    const classes = new Float64Array(X.rows).fill(NaN);
    let scores: Value = plus(new Matrix(X.rows, levels.length), NaN);
    for (const [k, classifier] of this.Trained.items.entries()) {
      const marks = this.Partition.test(k + 1);
      const [found, shares] = classifier.classify(index(X, marks, ":"));
      for (let i = 0, next = 0; i < X.rows; i++) if (marks.data[i]) classes[i] = found[next++];
      scores = assign(scores, [marks, ":"], shares);
    }
    return [classes, asMatrix(scores, "The scores")];
  }
}

/** For each set of the partition that the options ask for, `visit`'s result for the training and test rows of the arrays. */
function overFolds<Result>(
  arrays: readonly Value[],
  options: Partial<Record<string, Value>>,
  visit: (training: Value[], test: Value[]) => Result,
): Result[] {
  const tables = arrays.map((array) =>
    sizeOf(array)[0] === 1 && !isTable(array) ? transpose(array) : array,
  );
  const [count] = sizeOf(tables[0]);
  if (tables.some((table) => sizeOf(table)[0] !== count))
    throw new MatlabError("crossval: all the data must have the same number of rows.");
  let partition = requestedPartition("crossval", options, options.Stratify ?? count, count);
  return Array.from({ length: toInteger(options.MCReps ?? 1, "crossval: MCReps", 1) }).flatMap(
    (_, repeat) => {
      if (repeat > 0) partition = partition.repartition();
      const rowsOf = (marks: Matrix): Value[] => tables.map((table) => index(table, marks, ":"));
      return Array.from({ length: partition.NumTestSets }, (_, k) =>
        visit(rowsOf(partition.training(k + 1)), rowsOf(partition.test(k + 1))),
      );
    },
  );
}

function meanLoss(
  criterion: Value,
  arrays: readonly Value[],
  options: Partial<Record<string, Value>>,
): number {
  const isSquared = toChoice(criterion, "crossval: the criterion", ["mse", "mcr"]) === "mse";
  const predictor = toFunction(options.Predfun, "crossval: Predfun");
  const losses = overFolds(arrays, options, (training, test) => {
    const actual = toLabels(test[test.length - 1], "crossval: y");
    const predicted = toLabels(
      call(predictor, ...training, ...test.slice(0, -1)),
      "crossval: the predictions",
    );
    if (predicted.length !== actual.length)
      throw new MatlabError(
        `crossval: Predfun gave ${predicted.length} predictions for ${actual.length} rows.`,
      );
    return actual.map((value, i) =>
      isSquared ? (Number(value) - Number(predicted[i])) ** 2 : +(value !== predicted[i]),
    );
  });
  return Number(mean(losses.flat()));
}

/**
 * `crossval(classifier)` trains it again for each of 10 stratified folds, for `kfoldLoss` and `kfoldPredict`.
 * `crossval('mse', X, y, 'Predfun', f)`, or `'mcr'`, is the mean loss of `f(Xtrain, ytrain, Xtest)`. `crossval(f, X, ...)`
 * has a row with `f(Xtrain, ..., Xtest, ...)` for each fold. Options: `'KFold'`, `'Holdout'`, `'Leaveout'` or
 * `'CVPartition'`; for functions also `'Stratify'` and `'MCReps'`.
 */
export function crossval(subject: FittedClassifier, ...options: Value[]): CrossValidated;
export function crossval(subject: string, ...args: Value[]): number;
export function crossval(subject: FunctionHandle, ...args: Value[]): Matrix;
export function crossval(subject: Value, ...args: Value[]): CrossValidated | Numeric;
export function crossval(subject: Value, ...args: Value[]): CrossValidated | Numeric {
  if (subject instanceof FittedClassifier)
    return new CrossValidated(subject, parseOptions("crossval", args, PARTITION_OPTIONS));
  const arrays = args.splice(0, args.some(isText) ? args.findIndex(isText) : args.length);
  const options = parseOptions("crossval", args, [
    ...PARTITION_OPTIONS,
    "Stratify",
    "MCReps",
    "Options",
    ...(isText(subject) ? ["Predfun"] : []),
  ]);
  if (arrays.length === 0 || !(isText(subject) || typeof subject === "function"))
    throw mismatch(
      "crossval: the first argument",
      "a classifier, or 'mse', 'mcr' or a function with data after it",
      subject,
    );
  if (typeof subject !== "function") return meanLoss(subject, arrays, options);
  const rows = overFolds(arrays, options, (training, test) =>
    Matrix.row(toMatrix(call(subject, ...training, ...test), "crossval: the function's value").data),
  );
  return asMatrix(vertcat(...rows), "crossval");
}
