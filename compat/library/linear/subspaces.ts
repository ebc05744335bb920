/** What follows from the numerical rank of a matrix. */
import { rdivide } from "../../language/operators/arithmetic.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { mismatch, toNumber } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { asDoubles, floatClass, likeFloats } from "../numeric/classes.ts";
import { eps } from "../numeric/constants.ts";
import { toFinite, toPlanar } from "../numeric/shapes.ts";
import { mldivide } from "./divide.ts";
import { thinQr } from "./householder.ts";
import { rcond } from "./inverse.ts";
import { mtimes } from "./mtimes.ts";
import { completeBasis, singularValues, thinSvd } from "./svd.ts";

/** How many singular values exceed the tolerance, by default `max(size(a)) * eps(norm(a))`. */
function countAbove(name: string, a: Matrix, values: Float64Array, tolerance: Value | undefined): number {
  const usual = Math.max(a.rows, a.columns) * Number(eps(Matrix.row([values[0] ?? 0], floatClass(a))));
  const limit = toNumber(tolerance ?? usual, `${name}: the tolerance`);
  return values.filter((value) => value > limit).length;
}

function columnRange({ rows, data }: Matrix, start: number, end: number): Matrix {
  return new Matrix(rows, end - start, data.slice(start * rows, end * rows));
}

/** The number of singular values above `tolerance`, by default `max(size(A)) * eps(norm(A))`. */
export function rank(a: Value, tolerance?: Value): number {
  const source = toFinite(a, "rank: A");
  return countAbove("rank", source, singularValues(source), tolerance);
}

/** An orthonormal basis of the range of `A`, with the tolerance of `rank`. */
export function orth(a: Value, tolerance?: Value): Matrix {
  const source = toFinite(a, "orth: A");
  const { u, values } = thinSvd(source);
  return likeFloats(columnRange(u, 0, countAbove("orth", source, values, tolerance)), source);
}

/** An orthonormal basis of the null space of `A`, with the tolerance of `rank`. */
export function null_(a: Value, tolerance?: Value): Matrix {
  const source = toFinite(a, "null: A");
  const { v, values } = thinSvd(source);
  return likeFloats(
    columnRange(completeBasis(v), countAbove("null", source, values, tolerance), v.rows),
    source,
  );
}

function pseudoinverse(name: string, a: Matrix, tolerance: Value | undefined): Matrix {
  if (a.count === 0) return new Matrix(a.columns, a.rows);
  if (a.rows < a.columns) return transpose(pseudoinverse(name, transpose(a), tolerance));
  const [q, r] = thinQr(a);
  // Where no singular value comes near the tolerance, R's inverse does the work of the far slower SVD.
  const invertible =
    tolerance === undefined && a.class !== "single" && rcond(r) > 10 * a.count * Number.EPSILON;
  if (invertible) return mldivide(r, transpose(q));
  const { u, values, v } = thinSvd(r);
  const count = countAbove(name, a, values, tolerance);
  const scaled = rdivide(columnRange(v, 0, count), Matrix.row(values.subarray(0, count)));
  return mtimes(scaled, transpose(mtimes(q, columnRange(u, 0, count))));
}

/** The Moore-Penrose pseudoinverse. Singular values up to the tolerance of `rank` count as zero. */
export function pinv(a: Value, tolerance?: Value): Matrix {
  const source = toFinite(a, "pinv: A");
  return likeFloats(pseudoinverse("pinv", source, tolerance), source);
}

/** The least-squares solution of `A*X = B` that has the smallest norm, with the tolerance of `rank`. */
export function lsqminnorm(a: Value, b: Value, tolerance?: Value): Matrix {
  const [left, right] = [toFinite(a, "lsqminnorm: A"), toPlanar(b, "lsqminnorm: B")];
  if (left.rows !== right.rows) throw mismatch("lsqminnorm: B", `${left.rows} rows long, as A is`, b);
  return likeFloats(mtimes(pseudoinverse("lsqminnorm", left, tolerance), asDoubles(right)), left, right);
}
