import { times } from "../../language/operators/arithmetic.ts";
import { mismatch, toMatrix } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { formatSize, sameSize } from "../../language/values/size.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { chooseAxis } from "../arrays/along-dimension.ts";
import { toPlaneMatrix } from "../arrays/diagonals.ts";
import { isvector } from "../arrays/size.ts";
import { bilinearly, isComplex, linearly } from "../complex/lift.ts";
import { conj } from "../numeric/elementwise/parts.ts";
import { axisOf } from "../numeric/reductions/lanes.ts";
import { sum } from "../numeric/reductions/sums.ts";
import { floatClass, resultOf, scalarLike, toFloats } from "../numeric/result-class.ts";
import { checkSquare } from "../numeric/shapes.ts";
import { innerProduct } from "./vectors.ts";

/** Two arrays of one size. With no dimension given, a row and a column of one length also match. */
function toPair(name: string, a: Value, b: Value, dim: Value | undefined): [Matrix, Matrix] {
  const [x, y] = [toFloats(a, `${name}: A`), toFloats(b, `${name}: B`)];
  if (sameSize(x.size, y.size) || (dim === undefined && isvector(x) && isvector(y) && x.count === y.count))
    return [x, y];
  throw mismatch(`${name}: B`, `${formatSize(x.size)}, as A is`, b);
}

/**
 * The inner product of two vectors, or of the columns of two arrays (or along `dim`).
 * @gives same class
 */
export function dot(a: Value, b: Value, dim?: Value): Numeric {
  if (isComplex(a) || isComplex(b)) return bilinearly(conj(a), b, (x, y) => dot(x, y, dim));
  const [x, y] = toPair("dot", a, b, dim);
  if (dim !== undefined) return sum(times(x, y), dim);
  return isvector(x) ? scalarLike(innerProduct(x.data, 0, y.data, 0, x.count), x, y) : sum(times(x, y));
}

/**
 * The cross product along `dim`, by default the first dimension of length 3.
 * @gives same class
 */
export function cross(a: Value, b: Value, dim?: Value): Matrix {
  if (isComplex(a) || isComplex(b)) return bilinearly(a, b, (x, y) => cross(x, y, dim));
  const [x, y] = toPair("cross", a, b, dim);
  const { inner, length } = axisOf(
    x,
    dim === undefined ? x.size.indexOf(3) : chooseAxis(x.size, dim, "cross"),
  );
  if (length !== 3) throw mismatch("cross: A", "of length 3 in the dimension of the product", a);
  const data = x.data.map((_, i) => {
    const k = Math.floor(i / inner) % 3;
    const next = i + (((k + 1) % 3) - k) * inner;
    const last = i + (((k + 2) % 3) - k) * inner;
    return x.data[next] * y.data[last] - x.data[last] * y.data[next];
  });
  return resultOf(sameSize(x.size, y.size) ? x.size : [1, 3], data, floatClass(x, y));
}

/**
 * The Kronecker product: a copy of `B` for each element of `A`, multiplied by it.
 * @gives same class, two dimensions
 */
export function kron(a: Value, b: Value): Matrix {
  if (isComplex(a) || isComplex(b)) return bilinearly(a, b, kron);
  const [x, y] = [toPlaneMatrix(a, "kron: A"), toPlaneMatrix(b, "kron: B")];
  const blocks = times(
    Matrix.of([1, x.rows, 1, x.columns], x.data, x.class),
    Matrix.of([y.rows, 1, y.columns], y.data, y.class),
  );
  const result = new Matrix(x.rows * y.rows, x.columns * y.columns, blocks.data, blocks.class);
  result.sparse = x.sparse || y.sparse;
  return result;
}

/**
 * The sum of the diagonal of a square matrix.
 * @gives same class, scalar
 */
export function trace(a: Value): Numeric {
  if (isComplex(a)) return linearly(a, trace);
  const source = checkSquare(toMatrix(a, "trace: A"), "trace: A");
  const diagonal = Array.from({ length: source.rows }, (_, k) => k * (source.rows + 1));
  return sum(source.pick(diagonal, [source.rows, 1]));
}

/** Whether a matrix equals its transpose. */
export function issymmetric(a: Value): boolean {
  if (isComplex(a)) return issymmetric(a.re) && issymmetric(a.im);
  const { data, rows, columns } = toPlaneMatrix(a, "issymmetric: A");
  if (rows !== columns) return false;
  for (let j = 0; j < rows; j++)
    for (let i = 0; i <= j; i++) if (data[i + j * rows] !== data[j + i * rows]) return false;
  return true;
}
