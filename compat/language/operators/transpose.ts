import { type Dense, transposed } from "../../../src/dense.ts";
import { transposeInto } from "../../../src/kernels/transpose.ts";
import { dispatch } from "../dispatch.ts";
import { MatlabError } from "../errors.ts";
import { isPooled } from "../values/allocator.ts";
import type { Cell } from "../values/cell.ts";
import { Collection } from "../values/collection.ts";
import { asArrayValue, simplify } from "../values/convert.ts";
import { type Deferred, Matrix } from "../values/matrix.ts";
import { formatSize } from "../values/size.ts";
import type { Chars, Numeric, Value } from "../values/value.ts";
import { deferred, Formula, isLarge } from "./fusion.ts";

/** The transpose of a matrix, not yet made. A matrix product reads `source` instead. */
export class Transposed implements Deferred {
  readonly source: Dense;

  constructor(source: Dense) {
    this.source = source;
  }

  evaluate(target: Float64Array): void {
    transposeInto(this.source, target);
  }
}

function transposeMatrix(matrix: Matrix): Matrix {
  const { rows, columns, count, deferred: pending } = matrix;
  const size = [columns, rows];
  const isVector = rows === 1 || columns === 1;
  if (!isLarge(count) || (isVector ? isPooled(count) : matrix.isExposed)) {
    const result = Matrix.unwritten(size, matrix.class);
    if (isVector) result.writable().set(matrix.elements);
    else transposeInto({ rows, columns, data: matrix.elements }, result.writable());
    return result;
  }
  if (isVector) return matrix.copy(size);
  if (pending instanceof Formula && typeof pending.expression === "object") {
    // A repeated column becomes a repeated row.
    const { expression } = pending;
    if (expression.kind === "column") return deferred({ ...expression, kind: "row" }, size, matrix.class);
    if (expression.kind === "row") return deferred({ ...expression, kind: "column" }, size, matrix.class);
  }
  return Matrix.defer(size, new Transposed({ rows, columns, data: matrix.share() }), matrix.class);
}

function flipped(a: Value): Value {
  if (a instanceof Collection && a.rearranged) return a.rearranged(transpose);
  const array = asArrayValue(a, "transpose: the argument");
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
  const result = transposeMatrix(array);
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
  a instanceof Matrix ? flipped(a) : (dispatch("ctranspose", a) ?? transpose(a))) as typeof transpose;
