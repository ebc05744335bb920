/** Matrices that have names. */

import { assign } from "../../language/indexing/assign.ts";
import { index } from "../../language/indexing/read.ts";
import type { MatrixClass } from "../../language/values/classes.ts";
import { toInteger, toMatrix } from "../../language/values/convert.ts";
import { sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { byParts, isComplex } from "../complex/lift.ts";
import { conj } from "../numeric/elementwise/parts.ts";
import { ones } from "./filled.ts";

/** A matrix from a function of the 0-based row and column. */
function tabulate(
  rows: number,
  columns: number,
  element: (i: number, j: number) => number,
  elementClass?: MatrixClass,
): Matrix {
  const result = new Matrix(rows, columns, undefined, elementClass);
  for (let j = 0, k = 0; j < columns; j++) {
    for (let i = 0; i < rows; i++) result.data[k++] = element(i, j);
  }
  return result;
}

function oddMagic(n: number, i: number, j: number): number {
  return n * ((i + j + (n + 1) / 2) % n) + ((i + 2 * j + 1) % n) + 1;
}

/** Counts along the rows, and counts backwards on the diagonals of each 4×4 block. */
function doublyEvenMagic(n: number, i: number, j: number): number {
  const forwards = i * n + j + 1;
  return ((i + 1) & 2) === ((j + 1) & 2) ? n * n + 1 - forwards : forwards;
}

/** Strachey's method: four odd squares, with some elements exchanged between the upper and lower halves. */
function singlyEvenMagic(n: number, i: number, j: number): number {
  const half = n / 2;
  const band = (n - 2) / 4;
  const row = i % half;
  const inBand = j < band || j > n - band;
  const exchanged = inBand !== (n > 2 && row === band && (j === 0 || j === band));
  const isLower = i >= half !== exchanged;
  const quarter = j < half ? (isLower ? 3 : 0) : isLower ? 1 : 2;
  return oddMagic(half, row, j % half) + quarter * half * half;
}

/**
 * An n×n magic square.
 * @gives double
 */
export function magic(n: Value): Matrix {
  const side = Math.max(0, toInteger(n, "magic: n"));
  const element = side % 2 === 1 ? oddMagic : side % 4 === 0 ? doublyEvenMagic : singlyEvenMagic;
  return tabulate(side, side, (i, j) => element(side, i, j));
}

/**
 * The n×n Hilbert matrix, `1 / (i + j - 1)`.
 * @gives double
 */
export function hilb(n: Value): Matrix {
  const side = toInteger(n, "hilb: n", 0);
  return tabulate(side, side, (i, j) => 1 / (i + j + 1));
}

/**
 * The n×n matrix of Pascal's triangle.
 * @gives same class
 */
export function pascal(n: Value): Matrix {
  const result = ones(toInteger(n, "pascal: n", 0));
  const { rows, data } = result;
  for (let k = rows; k < data.length; k++) if (k % rows > 0) data[k] = data[k - 1] + data[k - rows];
  return result;
}

/**
 * The matrix that is constant along its diagonals, with first column `c` and first row `r` (by default `c`). One complex
 * vector is the first row of a Hermitian matrix.
 * @gives same class
 */
export function toeplitz(c: Value, r?: Value): Matrix {
  if (r === undefined) return toeplitz(isComplex(c) ? assign(conj(c), [1], index(c, 1)) : c, c);
  if (isComplex(c) || isComplex(r)) return byParts(c, r, toeplitz);
  const column = toMatrix(c, "toeplitz: the column");
  const row = toMatrix(r, "toeplitz: the row");
  const element = (i: number, j: number): number => (i >= j ? column.data[i - j] : row.data[j - i]);
  return tabulate(column.count, row.count, element, column.class === row.class ? row.class : "double");
}

/**
 * The matrix that is constant along its antidiagonals, with first column `c` and last row `r` (by default zeros).
 * @gives same class
 */
export function hankel(c: Value, r?: Value): Matrix {
  if (isComplex(c) || isComplex(r)) return byParts(c, r ?? Matrix.of(sizeOf(c)), hankel);
  const { count, data } = toMatrix(c, "hankel: the column");
  const row = r === undefined ? new Float64Array(count) : toMatrix(r, "hankel: the row").data;
  return tabulate(count, row.length, (i, j) => (i + j < count ? data[i + j] : row[i + j - count + 1]));
}

/**
 * The Vandermonde matrix, whose columns are falling powers of `v`.
 * @gives same class
 */
export function vander(v: Value): Matrix {
  const { count, data } = toMatrix(v, "vander: the vector");
  const result = ones(count);
  for (let k = result.count - count - 1; k >= 0; k--)
    result.data[k] = result.data[k + count] * data[k % count];
  return result;
}
