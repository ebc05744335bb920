/** Matrices for other libraries. The other way needs no call: every function takes their matrices. */
import type { Matrix as MlMatrix } from "ml-matrix";
import { mlMatrixClass } from "#platform/ml-matrix";
import type { Value } from "../../language/values/value.ts";
import { toPlaneMatrix } from "../arrays/diagonals.ts";

/** What is needed of a mathjs instance, so that mathjs is never loaded from here. */
export interface MatrixMaker<Result> {
  matrix(rows: number[][]): Result;
}

/**
 * A copy of a numeric value as an ml-matrix `Matrix`.
 * @helper
 */
export function toMlMatrix(value: Value): MlMatrix {
  const matrix = toPlaneMatrix(value, "toMlMatrix: the value");
  const Result = mlMatrixClass();
  return matrix.count === 0 ? new Result(matrix.rows, matrix.columns) : new Result(matrix.toArray());
}

/**
 * A copy of a numeric value as a two-dimensional matrix of the mathjs instance `math`.
 * @helper
 */
export function toMathjs<Result>(value: Value, math: MatrixMaker<Result>): Result {
  return math.matrix(toPlaneMatrix(value, "toMathjs: the value").toArray());
}
