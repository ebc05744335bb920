/** The toolbox's data: a matrix with a sample in each column, or a cell array of such matrices. */
import { copySpaced } from "../../../src/dense.ts";
import { MatlabError } from "../../language/errors.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toMatrix } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { formatSize, sameSize } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";

/** A two-dimensional array of numbers. Text is refused, not read as character codes. */
export function toNumericMatrix(value: Value | undefined, subject: string): Matrix {
  const matrix = toMatrix(value, subject);
  if (matrix.class !== "char" && matrix.size.length === 2) return matrix;
  throw mismatch(subject, "a numeric matrix", value);
}

/** The same, with the matrices of a cell array joined into one: a row of cells per signal, and a column per time step. */
export function toJoined(value: Value | undefined, subject: string): Matrix {
  if (!(value instanceof Cell)) return toNumericMatrix(value, subject);
  const blocks = value.items.map((item) => toNumericMatrix(item, `${subject}'s elements`));
  const signals = value.rows;
  const height = blocks.slice(0, signals).reduce((sum, { rows }) => sum + rows, 0);
  const width = blocks.reduce((sum, { columns }, k) => (k % signals === 0 ? sum + columns : sum), 0);
  const joined = new Matrix(height, width);
  let [top, left] = [0, 0];
  blocks.forEach(({ rows, columns, data }, k) => {
    if (rows !== blocks[k % signals].rows || columns !== blocks[k - (k % signals)].columns)
      throw mismatch(subject, "cells whose matrices line up in rows and columns", value);
    for (let j = 0; j < columns; j++)
      copySpaced(data, j * rows, 1, joined.data, top + (left + j) * height, 1, rows);
    top += rows;
    if (k % signals === signals - 1) [top, left] = [0, left + columns];
  });
  return joined;
}

/** Applies `transform` to a matrix, or to each matrix of a cell array. */
export function mapData(
  value: Value,
  subject: string,
  transform: (matrix: Matrix) => Matrix,
): Matrix | Cell<Matrix> {
  if (!(value instanceof Cell)) return transform(toNumericMatrix(value, subject));
  return new Cell<Matrix>(
    value.size,
    value.items.map((item) => transform(toNumericMatrix(item, `${subject}'s elements`))),
  );
}

/** Targets and outputs, which must have one size. */
export function toPair(caller: string, targets: Value, outputs: Value): [targets: Matrix, outputs: Matrix] {
  const T = toJoined(targets, `${caller}: the targets`);
  const Y = toJoined(outputs, `${caller}: the outputs`);
  if (sameSize(T.size, Y.size)) return [T, Y];
  throw new MatlabError(
    `${caller}: the targets are ${formatSize(T.size)} and the outputs ${formatSize(Y.size)}, but they must have one size.`,
  );
}
