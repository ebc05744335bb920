import { transposed } from "../../../src/dense.ts";
import { transposeInto } from "../../../src/kernels/transpose.ts";
import { MatlabError } from "../errors.ts";
import type { Cell } from "../values/cell.ts";
import { simplify, toArrayValue } from "../values/convert.ts";
import { Matrix } from "../values/matrix.ts";
import { formatSize } from "../values/size.ts";
import { unfilledMatrix } from "../values/unfilled.ts";
import type { Chars, Numeric, Value } from "../values/value.ts";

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
    const offsets = transposed({ rows, columns, data: Float64Array.from(array.items.keys()) }).data;
    return simplify(array.pick(offsets, [columns, rows]));
  }
  if (rows === 1 || columns === 1) return array.copy([columns, rows]);
  const result = unfilledMatrix([columns, rows], array.class);
  transposeInto(array, result.data);
  result.sparse = array.sparse;
  return result;
}

/** `a'`: the same as `transpose`, since all numbers are real. */
export const ctranspose: typeof transpose = transpose;
