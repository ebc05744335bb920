import { blockOf, span } from "../../language/indexing/selection.ts";
import { scatter } from "../../language/indexing/transfer.ts";
import { horzcat } from "../../language/operators/concatenate.ts";
import { deferred } from "../../language/operators/fusion.ts";
import { mismatch, toInteger, toMatrix } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { isComplex, linearly } from "../complex/lift.ts";
import { allocate, ones } from "./filled.ts";
import { isvector } from "./size.ts";

/** An argument that must have two dimensions. */
export function toPlaneMatrix(value: Value | undefined, subject: string): Matrix {
  const matrix = toMatrix(value, subject);
  if (matrix.size.length > 2) throw mismatch(subject, "a matrix of two dimensions", value);
  return matrix;
}

/**
 * The identity matrix, with the arguments of `zeros`.
 * @gives same class, given size, whole, nonnegative
 */
export function eye(...size: Value[]): Matrix {
  const model = size.some(isText) ? allocate("eye", size) : ones(...size);
  if (model.size.length > 2) throw mismatch("eye: the result", "a matrix of two dimensions", model);
  const result = deferred({ kind: "identity" }, model.size, model.class);
  result.sparse = model.sparse;
  return result;
}

/**
 * Diagonal `k` of a matrix, as a column; or, from a vector, the matrix that has it on diagonal `k`. By default `k` is 0.
 * @gives same class, two dimensions
 */
export function diag(x: Value, k: Value = 0): Matrix {
  if (isComplex(x)) return linearly(x, (part) => diag(part, k));
  const matrix = toPlaneMatrix(x, "diag: the array");
  const shift = toInteger(k, "diag: k");
  const [top, left] = [Math.max(-shift, 0), Math.max(shift, 0)];
  const { rows, columns, count, data } = matrix;
  if (rows === 0 && columns === 0) return matrix.copy();
  if (!isvector(matrix)) {
    const length = Math.max(0, Math.min(rows - top, columns - left));
    return matrix.pick(
      Array.from({ length }, (_, i) => top + i + (left + i) * rows),
      [length, 1],
    );
  }
  const side = count + top + left;
  const result = new Matrix(side, side, undefined, matrix.class);
  result.sparse = matrix.sparse;
  for (let i = 0; i < count; i++) result.data[top + i + (left + i) * side] = data[i];
  return result;
}

/**
 * The matrices placed along the diagonal of a matrix of zeros.
 * @gathers
 * @gives same class
 */
export function blkdiag(...blocks: Value[]): Matrix {
  const matrices = blocks.map((block) => toPlaneMatrix(block, "blkdiag: a block"));
  const height = matrices.reduce((total, matrix) => total + matrix.rows, 0);
  let top = 0;
  const strips = matrices.map((matrix) => {
    const strip = new Matrix(height, matrix.columns, undefined, matrix.class);
    strip.sparse = matrix.sparse;
    scatter(strip.data, blockOf(strip.size, [span(top, matrix.rows), span(0, matrix.columns)]), matrix.data);
    top += matrix.rows;
    return strip;
  });
  return horzcat(...strips);
}

function triangle(caller: "triu" | "tril", x: Value, k: Value): Matrix {
  if (isComplex(x)) return linearly(x, (part) => triangle(caller, part, k));
  const result = toPlaneMatrix(x, `${caller}: the array`).copy();
  const shift = toInteger(k, `${caller}: k`);
  const { rows, columns, data } = result;
  for (let j = 0; j < columns; j++) {
    const edge = j * rows + Math.min(rows, Math.max(0, j - shift + (caller === "triu" ? 1 : 0)));
    if (caller === "triu") data.fill(0, edge, (j + 1) * rows);
    else data.fill(0, j * rows, edge);
  }
  return result;
}

/**
 * The elements on and above diagonal `k` (by default 0), with zeros below.
 * @gives same class
 */
export function triu(x: Value, k: Value = 0): Matrix {
  return triangle("triu", x, k);
}

/**
 * The elements on and below diagonal `k` (by default 0), with zeros above.
 * @gives same class
 */
export function tril(x: Value, k: Value = 0): Matrix {
  return triangle("tril", x, k);
}
