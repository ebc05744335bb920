import { index } from "../../language/indexing/read.ts";
import { horzcat } from "../../language/operators/concatenate.ts";
import { mismatch } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { toPlaneMatrix } from "../arrays/diagonals.ts";
import { asDoubles } from "../numeric/result-class.ts";
import { toVector } from "../numeric/shapes.ts";

/** A numeric matrix with an observation in each row, read as doubles. It shares the argument's storage. */
export function toObservations(value: Value, subject: string): Matrix {
  if (isText(value)) throw mismatch(subject, "a numeric matrix", value);
  return asDoubles(toPlaneMatrix(value, subject));
}

/** A logical column that marks the rows without NaN. */
export function completeRows({ rows, data }: Matrix): Matrix {
  const complete = new Matrix(rows, 1, new Float64Array(rows).fill(1), "logical");
  for (let k = 0; k < data.length; k++) if (Number.isNaN(data[k])) complete.data[k % rows] = 0;
  return complete;
}

/** The rows that `complete` marks. There must be some, and no Inf among them. */
export function finiteRows(all: Matrix, complete: Matrix, subject: string): Matrix {
  const X = index(all, complete, ":");
  if (X.count > 0 && X.data.every(Number.isFinite)) return X;
  throw mismatch(subject, "free of Inf, with at least one row that has no NaN", all);
}

/** Puts results for the complete rows back in their places, with NaN in the others. */
export function restoreRows(values: Matrix, complete: Matrix): Matrix {
  const result = new Matrix(complete.rows, values.columns);
  let next = 0;
  for (let k = 0; k < result.count; k++)
    result.data[k] = complete.data[k % complete.rows] ? values.data[next++] : NaN;
  return result;
}

/** The rows of `X` and the entries of the vector `y` that have no NaN, and the marks of those. */
export function toRegressionData(
  caller: string,
  predictors: Value,
  responses: Value,
): [X: Matrix, y: Matrix, complete: Matrix] {
  const X = toObservations(predictors, `${caller}: X`);
  const y = Matrix.column(toVector(responses, `${caller}: y`).data);
  if (y.rows !== X.rows)
    throw mismatch(`${caller}: y`, `a number for each of the ${X.rows} rows of X`, responses);
  const complete = completeRows(horzcat(y, X));
  return [finiteRows(X, complete, `${caller}: X`), finiteRows(y, complete, `${caller}: y`), complete];
}
