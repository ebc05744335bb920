/** What follows from the numerical rank of a matrix. */

import { columnRange, type Dense } from "../../../src/dense.ts";
import type { Tolerance } from "../../../src/linalg/pseudoinverse.ts";
import { toNumber } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { eps } from "../numeric/constants.ts";
import { toFinite } from "../numeric/shapes.ts";
import { shapeOf } from "./complex.ts";
import { factorOf } from "./factors.ts";
import { singularSystem, singularValues } from "./svd.ts";

/** The given tolerance, or `max(size(a)) * eps(norm(a))`. */
export function toTolerance(name: string, a: Matrix, given: Value | undefined): Tolerance {
  if (given !== undefined) {
    const limit = toNumber(given, `${name}: the tolerance`);
    return () => limit;
  }
  const spacingAt = (x: number): number =>
    a.class === "single" ? Number(eps(Matrix.row([x], "single"))) : eps(x);
  return (largest) => Math.max(a.rows, a.columns) * spacingAt(largest);
}

function countAbove(values: Float64Array, tolerance: Tolerance): number {
  const limit = tolerance(values[0] ?? 0);
  return values.filter((value) => value > limit).length;
}

function columnsOf(vectors: Dense, first: number, end: number, source: Matrix): Matrix {
  const range = columnRange(vectors, first, end);
  return factorOf({ ...range, data: range.data.slice() }, source);
}

/**
 * The number of singular values above `tolerance`, by default `max(size(A)) * eps(norm(A))`.
 * @gives finite, whole, nonnegative
 */
export function rank(a: Value, tolerance?: Value): number {
  const source = toFinite(shapeOf(a), "rank: A");
  return countAbove(singularValues(a, "rank"), toTolerance("rank", source, tolerance));
}

/**
 * An orthonormal basis of the range of `A`, with the tolerance of `rank`.
 * @gives same class
 */
export function orth(a: Value, tolerance?: Value): Matrix {
  const source = toFinite(a, "orth: A");
  const { u, values } = singularSystem("orth", source, false);
  return columnsOf(u, 0, countAbove(values, toTolerance("orth", source, tolerance)), source);
}

/**
 * An orthonormal basis of the null space of `A`, with the tolerance of `rank`.
 * @gives same class
 */
export function null_(a: Value, tolerance?: Value): Matrix {
  const source = toFinite(a, "null: A");
  const { v, values } = singularSystem("null", source, source.rows < source.columns);
  return columnsOf(v, countAbove(values, toTolerance("null", source, tolerance)), v.columns, source);
}
