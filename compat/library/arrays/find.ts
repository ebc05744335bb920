import { unfilled } from "#platform/memory";
import { nonzeroOffsets } from "../../../src/kernels/offsets.ts";
import { toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import type { MatrixClass } from "../../language/values/classes.ts";
import { simplifyNumeric, toInteger, toMatrix } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Size } from "../../language/values/size.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { isComplex, magnitudes } from "../complex/lift.ts";
import { sumOf } from "../numeric/reductions/sums.ts";

/** The 1-based indices of at most `limit` nonzeros, taken from the start or from the end. */
function locate(data: Float64Array, limit: number, fromEnd: boolean): Float64Array {
  if (limit >= data.length) {
    const offsets = nonzeroOffsets(data);
    const indices = unfilled(offsets.length);
    for (let k = 0; k < indices.length; k++) indices[k] = offsets[k] + 1;
    return indices;
  }
  const found: number[] = [];
  const step = fromEnd ? -1 : 1;
  for (let i = fromEnd ? data.length - 1 : 0, stop = fromEnd ? -1 : data.length; i !== stop; i += step) {
    if (data[i] !== 0 && found.push(i + 1) === limit) break;
  }
  return new Float64Array(fromEnd ? found.reverse() : found);
}

function resultSize({ size, rows, columns }: Matrix, count: number): Size {
  if (size.length === 2 && rows === columns && rows <= 1) return [count, count];
  return size.length === 2 && rows === 1 ? [1, count] : [count, 1];
}

/**
 * The linear indices of the nonzeros of `x`, or of the first `n`, or with `'last'` of the last `n`.
 * `[row, column, value]` gives their subscripts and values.
 * @gives positions; positions; -
 */
export const find: Multiple<[x: Value, n?: Value, direction?: Value], [Numeric, Numeric?, Numeric?]> =
  multiple(
    "find",
    (count: number, x: Value, n?: Value, direction: Value = "first"): [Numeric, Numeric?, Numeric?] => {
      const matrix = toMatrix(isComplex(x) && count < 3 ? magnitudes(x) : x, "find: the array");
      const limit = n === undefined || n === Infinity ? Infinity : toInteger(n, "find: n", 1);
      const fromEnd =
        direction !== "first" && toChoice(direction, "find: the direction", ["first", "last"]) === "last";
      const indices = locate(matrix.data, limit, fromEnd);
      const size = resultSize(matrix, indices.length);
      const shaped = (data: Float64Array, elementClass?: MatrixClass): Numeric =>
        simplifyNumeric(Matrix.of(size, data, elementClass));
      if (count <= 1) return [shaped(indices)];
      const [rows, columns, values] = [0, 1, 2].map(() => new Float64Array(indices.length));
      for (let k = 0; k < indices.length; k++) {
        columns[k] = Math.ceil(indices[k] / matrix.rows);
        rows[k] = indices[k] - (columns[k] - 1) * matrix.rows;
        values[k] = matrix.data[indices[k] - 1];
      }
      return [shaped(rows), shaped(columns), shaped(values, matrix.class)];
    },
  );

/**
 * The number of nonzero elements.
 * @gives double, whole, nonnegative, finite
 */
export function nnz(x: Value): number {
  const { data, class: elementClass } = toMatrix(isComplex(x) ? magnitudes(x) : x, "nnz: the array");
  return elementClass === "logical" ? sumOf(data, 0, data.length) : nonzeroOffsets(data).length;
}

/**
 * The nonzero elements, as a column.
 * @gives same class
 */
export function nonzeros(x: Value): Matrix {
  const matrix = toMatrix(x, "nonzeros: the array");
  return Matrix.column(
    matrix.data.filter((element) => element !== 0),
    matrix.class,
  );
}
