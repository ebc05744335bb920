import { transposed } from "../../../src/dense.ts";
import { transposeInto } from "../../../src/kernels/transpose.ts";
import { dispatch } from "../dispatch.ts";
import { MatlabError } from "../errors.ts";
import type { Cell } from "../values/cell.ts";
import { Collection } from "../values/collection.ts";
import { simplify, toArrayValue } from "../values/convert.ts";
import { Matrix } from "../values/matrix.ts";
import { formatSize } from "../values/size.ts";
import { unfilledMatrix } from "../values/unfilled.ts";
import type { Chars, Numeric, Value } from "../values/value.ts";

function flipped(a: Value): Value {
  if (a instanceof Collection && a.rearranged) return a.rearranged(transpose);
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

/** `a.'`: rows become columns. */
export function transpose(a: number): number;
export function transpose(a: Matrix): Matrix;
export function transpose(a: Numeric): Numeric;
export function transpose(a: Chars): Chars;
export function transpose(a: Cell): Cell;
export function transpose(a: Value): Value;
export function transpose(a: Value): Value {
  return typeof a === "number" || typeof a === "boolean" ? a : (dispatch("transpose", a) ?? flipped(a));
}

/** `a'`: the conjugate transpose, which for real numbers is `transpose`. */
export const ctranspose: typeof transpose = ((a: Value): Value =>
  dispatch("ctranspose", a) ?? transpose(a)) as typeof transpose;
