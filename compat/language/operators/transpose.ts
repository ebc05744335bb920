import { MatlabError } from "../errors.ts";
import type { Cell } from "../values/cell.ts";
import { simplify, toArrayValue } from "../values/convert.ts";
import { Matrix } from "../values/matrix.ts";
import { formatSize } from "../values/size.ts";
import type { Chars, Numeric, Value } from "../values/value.ts";

/** The side of a tile that stays in the first-level cache while it is turned. */
const TILE: number = 32;

/** Transposes each `rows`×`columns` page of `source`. */
export function transposeData(source: Float64Array, rows: number, columns: number): Float64Array {
  const target = new Float64Array(source.length);
  for (let page = 0; page < source.length; page += rows * columns) {
    for (let left = 0; left < columns; left += TILE) {
      const right = Math.min(left + TILE, columns);
      for (let i = 0; i < rows; i++) {
        for (let j = left; j < right; j++) target[page + j + i * columns] = source[page + i + j * rows];
      }
    }
  }
  return target;
}

/** `a.'`: rows become columns. */
export function transpose(a: number): number;
export function transpose(a: Matrix): Matrix;
export function transpose(a: Numeric): Numeric;
export function transpose(a: Chars): Chars;
export function transpose(a: Cell): Cell;
export function transpose(a: Value): Value;
export function transpose(a: Value): Value {
  if (typeof a === "number" || typeof a === "boolean") return a;
  const array = toArrayValue(a, "transpose: the argument");
  if (array.size.length > 2) {
    throw new MatlabError(
      `transpose: a ${formatSize(array.size)} array has no transpose. Use permute.`,
      "MATLAB:transpose:NDArray",
    );
  }
  const { rows, columns } = array;
  if (!(array instanceof Matrix)) {
    const offsets = transposeData(Float64Array.from(array.items.keys()), rows, columns);
    return simplify(array.pick(offsets, [columns, rows]));
  }
  if (rows === 1 || columns === 1) return array.copy([columns, rows]);
  const result = new Matrix(columns, rows, transposeData(array.data, rows, columns), array.class);
  result.sparse = array.sparse;
  return result;
}

/** `a'`: the same as `transpose`, since all numbers are real. */
export const ctranspose: typeof transpose = transpose;
