import { Cell } from "../values/cell.ts";
import { toAxis } from "../values/dimensions.ts";
import { Matrix } from "../values/matrix.ts";
import type { Size } from "../values/size.ts";
import type { StringArray } from "../values/string-array.ts";
import type { Chars, Logical, Numeric, Plain, Value } from "../values/value.ts";
import { join } from "./join.ts";

function isNumber(value: Value): value is number {
  return typeof value === "number";
}

function filled(size: Size, numbers: readonly number[]): Matrix {
  const result = Matrix.unwritten(size);
  const elements = result.writable();
  for (let i = 0; i < numbers.length; i++) elements[i] = numbers[i];
  return result;
}

/**
 * `[a, b, ...]`: the values side by side. Empty arrays are left out.
 * @gathers
 */
export function horzcat(...values: (Numeric | Logical)[]): Matrix;
export function horzcat(...values: string[]): string;
export function horzcat(...values: Plain[]): Chars;
export function horzcat(first: Cell, ...values: (Cell | Plain)[]): Cell;
export function horzcat(first: StringArray, ...values: (StringArray | Plain)[]): StringArray;
export function horzcat(...values: Value[]): Value;
export function horzcat(...values: Value[]): Value {
  if (values.length > 0 && values.every(isNumber)) return filled([1, values.length], values);
  if (values.length > 0 && values.every((value) => typeof value === "string")) {
    return values.reduce((text, next) => text + next);
  }
  return join("horzcat", 1, values);
}

/**
 * `[a; b; ...]`: the values one above another. Empty arrays are left out.
 * @gathers
 */
export function vertcat(...values: (Numeric | Logical)[]): Matrix;
export function vertcat(...values: Plain[]): Chars;
export function vertcat(first: Cell, ...values: (Cell | Plain)[]): Cell;
export function vertcat(first: StringArray, ...values: (StringArray | Plain)[]): StringArray;
export function vertcat(...values: Value[]): Value;
export function vertcat(...values: Value[]): Value {
  if (values.length > 0 && values.every(isNumber)) return filled([values.length, 1], values);
  return join("vertcat", 0, values);
}

/**
 * The values joined along dimension `dim`.
 * @gives same class
 * @gathers
 */
export function cat(dim: Value, ...values: (Numeric | Logical)[]): Matrix;
export function cat(dim: Value, ...values: Value[]): Value;
export function cat(dim: Value, ...values: Value[]): Value {
  return join("cat", toAxis(dim, "cat: dim"), values);
}

/**
 * `{a, b; c, d}` is `cellOf([a, b], [c, d])`. The cell holds copies.
 * @helper
 */
export function cellOf(): Cell<Matrix>;
export function cellOf(...rows: string[][]): Cell<string>;
export function cellOf(...rows: number[][]): Cell<number>;
export function cellOf(...rows: Matrix[][]): Cell<Matrix>;
export function cellOf(...rows: Numeric[][]): Cell<Numeric>;
export function cellOf(...rows: Value[][]): Cell;
export function cellOf(...rows: Value[][]): Cell {
  return join("vertcat", 0, [new Cell([0, 0], []), ...rows.map((row) => Cell.row(row))]) as Cell;
}
