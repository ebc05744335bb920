/** Arguments that must have a certain shape. */

import { allFinite } from "../../../src/dense.ts";
import { index } from "../../language/indexing/read.ts";
import { mismatch, simplifyNumeric, toMatrix } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { padSize } from "../arrays/along-dimension.ts";
import { toPlaneMatrix } from "../arrays/diagonals.ts";
import { isvector } from "../arrays/size.ts";
import { toFloats } from "./result-class.ts";

/** A row, a column or an empty matrix. */
export function toVector(value: Value | undefined, subject: string): Matrix {
  const matrix = toMatrix(value, subject);
  if (isvector(matrix) || matrix.count === 0) return matrix;
  throw mismatch(subject, "a vector", value);
}

/** A two-dimensional matrix of floating-point numbers. */
export function toPlanar(value: Value | undefined, subject: string): Matrix {
  return toPlaneMatrix(toFloats(value, subject), subject);
}

/** A matrix that can be decomposed: two-dimensional and finite. */
export function toFinite(value: Value | undefined, subject: string): Matrix {
  const matrix = toPlanar(value, subject);
  if (allFinite(matrix.data)) return matrix;
  const flaw = matrix.data.find((element) => !Number.isFinite(element));
  throw mismatch(`${subject}'s every element`, "finite", flaw);
}

export function checkSquare(matrix: Matrix, subject: string): Matrix {
  if (matrix.size.length === 2 && matrix.rows === matrix.columns) return matrix;
  throw mismatch(subject, "a square matrix", matrix);
}

/** One column of a matrix, by its number from 0, sharing its storage. */
export function columnOf({ data, rows }: Matrix, j: number): Float64Array {
  return data.subarray(j * rows, (j + 1) * rows);
}

/** The elements at one position, from 1, along a dimension that is counted from 0. */
export function sliceAlong(matrix: Matrix, dimension: number, position: number): Numeric {
  const subscripts = padSize(matrix.size, dimension + 1).map((_, d) => (d === dimension ? position : ":"));
  return simplifyNumeric(toMatrix(index(matrix, ...subscripts), "A slice"));
}

/** The position that `k` mirrors, in a line that is reflected at both ends. */
export function reflected(k: number, length: number): number {
  const phase = (k < 0 ? -1 - k : k) % (2 * length);
  return Math.min(phase, 2 * length - 1 - phase);
}

/** A row or a column, as the model is. */
export function shapedLike({ rows }: Matrix, values: ArrayLike<number>): Matrix {
  return rows === 1 ? Matrix.row(values) : Matrix.column(values);
}
