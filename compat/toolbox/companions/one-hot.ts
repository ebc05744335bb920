/** Class numbers, and the one-hot columns that networks take and give. */

import { type Outputs, withOutputs } from "../../language/outputs.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toInteger } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { searchLanes } from "../../library/numeric/reductions/extremes.ts";
import { mapData, toNumericMatrix } from "./data.ts";

function oneHot(ind: Matrix, N: Value | undefined): Matrix {
  if (ind.rows > 1) throw mismatch("ind2vec: ind", "a row (samples are columns: try its transpose)", ind);
  const labels = ind.data;
  let largest = 0;
  for (let j = 0; j < labels.length; j++) {
    if (!(Number.isInteger(labels[j]) && labels[j] >= 1)) {
      throw mismatch(`ind2vec: ind(${j + 1})`, "a class number (1, 2, 3, ...)", labels[j]);
    }
    largest = Math.max(largest, labels[j]);
  }
  const rows = N === undefined ? largest : toInteger(N, "ind2vec: N", largest);
  const result = new Matrix(rows, labels.length);
  for (let j = 0; j < labels.length; j++) result.data[labels[j] - 1 + j * rows] = 1;
  result.sparse = true;
  return result;
}

/**
 * For a row of class numbers, columns that have a 1 in that row and 0 elsewhere. `N` sets the number of rows.
 * @gives double, two dimensions
 */
export function ind2vec(ind: Exclude<Value, Cell>, N?: Value): Matrix;
export function ind2vec(ind: Cell, N?: Value): Cell<Matrix>;
export function ind2vec(ind: Value, N?: Value): Matrix | Cell<Matrix>;
export function ind2vec(ind: Value, N?: Value): Matrix | Cell<Matrix> {
  return mapData(ind, "ind2vec: ind", (labels) => oneHot(labels, N));
}

/** The row of each column's largest entry. The first of equals wins, and NaN is skipped. */
export function winners({ rows, columns, data }: Matrix): Matrix {
  if (rows === 0) return new Matrix(0, columns);
  return new Matrix(1, columns, searchLanes({ data, inner: 1, length: rows, outer: columns }, 1)[1]);
}

function toIndices(vec: Exclude<Value, Cell>): Matrix;
function toIndices(vec: Cell): Cell<Matrix>;
function toIndices(vec: Value): Matrix | Cell<Matrix>;
function toIndices(vec: Value): Matrix | Cell<Matrix> {
  return mapData(vec, "vec2ind: vec", winners);
}

/**
 * The class number of each column: the row of its largest entry. `[ind, N] = vec2ind(vec)` counts the rows too.
 * @gives double
 * @gives row; -
 */
export const vec2ind: typeof toIndices & Outputs<[vec: Value], [ind: Matrix | Cell<Matrix>, N: number]> =
  withOutputs("vec2ind", toIndices, (_, vec: Value): [Matrix | Cell<Matrix>, number] => [
    toIndices(vec),
    toNumericMatrix(vec instanceof Cell ? vec.items[0] : vec, "vec2ind: vec").rows,
  ]);
