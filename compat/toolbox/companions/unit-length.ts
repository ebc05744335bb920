import { transpose } from "../../language/operators/transpose.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { toNumericMatrix } from "./data.ts";

function unitColumns({ rows, columns, data }: Matrix): Matrix {
  const result = new Matrix(rows, columns);
  const finite = data.map((x) => (Number.isFinite(x) ? x : 0));
  for (let start = 0; start < data.length; start += rows) {
    let squares = 0;
    for (let i = start; i < start + rows; i++) squares += finite[i] * finite[i];
    const length = Math.sqrt(squares);
    for (let i = start; i < start + rows; i++) {
      result.data[i] = length > 0 ? data[i] / length : data[i] + 1 / Math.sqrt(rows);
    }
  }
  return result;
}

/**
 * Scales each column to length 1. A column of zeros becomes one of equal entries.
 * @gives same class
 */
export function normc(X: Value): Matrix {
  return unitColumns(toNumericMatrix(X, "normc: X"));
}

/**
 * Scales each row to length 1. A row of zeros becomes one of equal entries.
 * @gives same class
 */
export function normr(X: Value): Matrix {
  return transpose(unitColumns(transpose(toNumericMatrix(X, "normr: X"))));
}
