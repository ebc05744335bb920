/** Sparse matrices are stored full; only a flag says that MATLAB would hold them sparse. */
import { MatlabError } from "../../language/errors.ts";
import { fitToClass } from "../../language/values/classes.ts";
import { toInteger, toMatrix } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { toSize } from "../../language/values/dimensions.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { toIntegers } from "./along-dimension.ts";
import { eye, toPlaneMatrix } from "./diagonals.ts";

function markSparse(matrix: Matrix): Matrix {
  matrix.sparse = true;
  return matrix;
}

function fromTriplets(i: Value, j: Value, v: Value | undefined, size: readonly Value[]): Matrix {
  const rows = toIntegers(i, "sparse: a row index", 1);
  const columns = toIntegers(j, "sparse: a column index", 1);
  const { data: values, class: valueClass } = toMatrix(v, "sparse: the values");
  const lengths = [rows.length, columns.length, values.length];
  const count = lengths.find((length) => length !== 1) ?? 1;
  if (lengths.some((length) => length !== 1 && length !== count)) {
    throw new MatlabError(`sparse: i, j and the values must be equally long, not ${lengths.join(", ")}.`);
  }
  const [height, width] = [rows, columns].map((indices, d) => {
    const largest = indices.reduce((a, b) => Math.max(a, b), 0);
    return size.length === 0 ? largest : toInteger(size[d], `sparse: ${"mn"[d]}`, largest);
  });
  const result = new Matrix(height, width, undefined, valueClass === "logical" ? "logical" : "double");
  for (let k = 0; k < count; k++) {
    result.data[rows[k % rows.length] - 1 + (columns[k % columns.length] - 1) * height] +=
      values[k % values.length];
  }
  fitToClass(result.data, result.class);
  return result;
}

/**
 * `sparse(A)`; `sparse(m, n)` of zeros; or `sparse(i, j, v, m, n, nzmax)`, which sums the values of repeated positions.
 * @gives same class
 */
export function sparse(first: Value, second?: Value, v?: Value, m?: Value, n?: Value, nzmax?: Value): Matrix {
  if (second === undefined) return markSparse(toPlaneMatrix(first, "sparse: the array").copy());
  if (v === undefined) return markSparse(Matrix.of(toSize([first, second], "sparse")));
  if (nzmax !== undefined) toInteger(nzmax, "sparse: nzmax", 0);
  return markSparse(
    fromTriplets(
      first,
      second,
      v,
      [m, n].filter((length) => length !== undefined),
    ),
  );
}

/**
 * The sparse identity matrix: `(n)`, `(m, n)` or `([m n])`.
 * @gives double
 */
export function speye(...size: Value[]): Matrix {
  return markSparse(eye(...size));
}

/**
 * `x` as an ordinary, not sparse, array.
 * @gives same class, same size
 */
export function full(x: number): number;
export function full(x: Matrix): Matrix;
export function full(x: Numeric): Numeric;
export function full(x: Value): Value;
export function full(x: Value): Value {
  return x instanceof Matrix ? Matrix.of(x.size, x.data.slice(), x.class) : copy(x);
}

/** Whether MATLAB would hold `x` sparse. */
export function issparse(x: Value): boolean {
  return x instanceof Matrix && x.sparse;
}
