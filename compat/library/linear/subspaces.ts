/** What follows from the numerical rank of a matrix. */

import { unfilled } from "#platform/memory";
import { columnRange, type Dense } from "../../../src/dense.ts";
import { multiply } from "../../../src/linalg/product.ts";
import { pseudoinverse, type Tolerance } from "../../../src/linalg/pseudoinverse.ts";
import { compute } from "../../language/engine.ts";
import { mismatch, toNumber } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { allowedCount } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";
import { isComplex } from "../complex/lift.ts";
import { eps } from "../numeric/constants.ts";
import { toFinite, toPlanar } from "../numeric/shapes.ts";
import { shapeOf, throughBlocks } from "./complex.ts";
import { factorOf } from "./factors.ts";
import { singularSystem, singularValues } from "./svd.ts";

/** The given tolerance, or `max(size(a)) * eps(norm(a))`. */
function toTolerance(name: string, a: Matrix, given: Value | undefined): Tolerance {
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

/** The number of singular values above `tolerance`, by default `max(size(A)) * eps(norm(A))`. */
export function rank(a: Value, tolerance?: Value): number {
  const source = toFinite(shapeOf(a), "rank: A");
  return countAbove(singularValues(a, "rank"), toTolerance("rank", source, tolerance));
}

/** An orthonormal basis of the range of `A`, with the tolerance of `rank`. */
export function orth(a: Value, tolerance?: Value): Matrix {
  const source = toFinite(a, "orth: A");
  const { u, values } = singularSystem("orth", source, false);
  return columnsOf(u, 0, countAbove(values, toTolerance("orth", source, tolerance)), source);
}

/** An orthonormal basis of the null space of `A`, with the tolerance of `rank`. */
export function null_(a: Value, tolerance?: Value): Matrix {
  const source = toFinite(a, "null: A");
  const { v, values } = singularSystem("null", source, source.rows < source.columns);
  return columnsOf(v, countAbove(values, toTolerance("null", source, tolerance)), v.columns, source);
}

/**
 * The Moore-Penrose pseudoinverse. Singular values up to the tolerance of `rank` count as zero.
 * @gives same class
 */
export function pinv(a: Value, tolerance?: Value): Matrix {
  const source = toFinite(shapeOf(a), "pinv: A");
  const limit = toTolerance("pinv", source, tolerance);
  const invert = (real: Matrix): Matrix =>
    factorOf(
      compute("pinv", () => pseudoinverse(real, limit, unfilled(real.count))),
      real,
    );
  return isComplex(a)
    ? throughBlocks(a, "pinv: A", (blocks) => invert(toFinite(blocks, "pinv: A")))
    : invert(source);
}

/** The least-squares solution of `A*X = B` that has the smallest norm, with the tolerance of `rank`. */
export function lsqminnorm(a: Value, b: Value, tolerance?: Value): Matrix {
  const [left, right] = [toFinite(a, "lsqminnorm: A"), toPlanar(b, "lsqminnorm: B")];
  if (left.rows !== right.rows) throw mismatch("lsqminnorm: B", `${left.rows} rows long, as A is`, b);
  allowedCount([left.columns, right.columns]);
  const limit = toTolerance("lsqminnorm", left, tolerance);
  return factorOf(
    compute("lsqminnorm", () => multiply(pseudoinverse(left, limit), right)),
    left,
    right,
  );
}
