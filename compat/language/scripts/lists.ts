/** Arrays from lists of any length. JavaScript cannot pass more than about 100,000 values as arguments. */
import { join } from "../operators/join.ts";
import { mismatch } from "../values/convert.ts";
import { copy } from "../values/copy.ts";
import { toAxis } from "../values/dimensions.ts";
import { Matrix } from "../values/matrix.ts";
import type { Chars, Logical, Numeric, Plain, Value } from "../values/value.ts";

/**
 * `[1 2; 3 4]` is `matrixOf([[1, 2], [3, 4]])`.
 * @helper
 */
export function matrixOf(rows: readonly (readonly number[])[]): Matrix {
  const columns = rows[0]?.length ?? 0;
  const matrix = new Matrix(rows.length, columns);
  rows.forEach((row, i) => {
    if (row.length !== columns)
      throw mismatch(`matrixOf: the length of row ${i + 1}`, String(columns), row.length);
    for (let j = 0; j < columns; j++) matrix.data[i + j * rows.length] = row[j];
  });
  return matrix;
}

function isNumber(value: Value): value is number {
  return typeof value === "number";
}

/**
 * `[c{:}]` or `[s.name]`: `horzcat` of a list.
 * @helper
 */
export function horzcatAll(values: readonly (Numeric | Logical)[]): Matrix;
export function horzcatAll(values: readonly Plain[]): Chars;
export function horzcatAll(values: readonly Value[]): Value;
export function horzcatAll(values: readonly Value[]): Value {
  return values.length > 0 && values.every(isNumber) ? Matrix.row(values) : join("horzcat", 1, values);
}

/**
 * `vertcat(c{:})`: `vertcat` of a list.
 * @helper
 */
export function vertcatAll(values: readonly (Numeric | Logical)[]): Matrix;
export function vertcatAll(values: readonly Plain[]): Chars;
export function vertcatAll(values: readonly Value[]): Value;
export function vertcatAll(values: readonly Value[]): Value {
  return values.length > 0 && values.every(isNumber) ? Matrix.column(values) : join("vertcat", 0, values);
}

/**
 * `cat(dim, c{:})`: `cat` of a list.
 * @helper
 */
export function catAll(dim: Value, values: readonly (Numeric | Logical)[]): Matrix;
export function catAll(dim: Value, values: readonly Value[]): Value;
export function catAll(dim: Value, values: readonly Value[]): Value {
  return join("cat", toAxis(dim, "cat: dim"), values);
}

/**
 * A copy of each value in a list.
 * @helper
 */
export function copyEach<Item extends Value>(values: readonly Item[]): Item[];
export function copyEach(values: readonly Value[]): Value[] {
  return values.map((value) => copy(value));
}
