import { decompositions } from "#platform/decompositions";
import { transpose } from "../../language/operators/transpose.ts";
import { toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { toMatrix } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { likeFloats } from "../numeric/classes.ts";
import { columnOf, toFinite } from "../numeric/shapes.ts";
import { orthogonalFactor, thinQr, triangulate, upperFactor } from "./householder.ts";
import { mtimes } from "./mtimes.ts";

/** `A = u * diag(values) * v'`, with as many values as the shorter side of `A`, largest first. */
interface ThinSvd {
  readonly u: Matrix;
  readonly values: Float64Array;
  readonly v: Matrix;
}

/** Whether it pays to reduce a matrix to its triangular factor first. */
function isTall({ rows, columns }: Matrix): boolean {
  return rows >= 1.6 * columns && rows > columns;
}

export function singularValues(a: Matrix): Float64Array {
  if (a.count === 0) return new Float64Array(0);
  if (a.rows < a.columns) return singularValues(transpose(a));
  if (isTall(a)) return singularValues(upperFactor(triangulate(a), a.columns));
  const options = { computeLeftSingularVectors: false, computeRightSingularVectors: false };
  return Float64Array.from(new (decompositions().SingularValueDecomposition)(a.toArray(), options).diagonal);
}

export function thinSvd(a: Matrix): ThinSvd {
  if (a.count === 0)
    return { u: new Matrix(a.rows, 0), values: new Float64Array(0), v: new Matrix(a.columns, 0) };
  if (a.rows < a.columns) {
    const { u, values, v } = thinSvd(transpose(a));
    return { u: v, values, v: u };
  }
  if (isTall(a)) {
    const [q, r] = thinQr(a);
    const { u, values, v } = thinSvd(r);
    return { u: mtimes(q, u), values, v };
  }
  const result = new (decompositions().SingularValueDecomposition)(a.toArray());
  return {
    u: toMatrix(result.leftSingularVectors, "svd: U"),
    values: Float64Array.from(result.diagonal),
    v: toMatrix(result.rightSingularVectors, "svd: V"),
  };
}

/** Extends orthonormal columns to a square orthogonal matrix. */
export function completeBasis(basis: Matrix): Matrix {
  if (basis.rows === basis.columns) return basis;
  const full = orthogonalFactor(triangulate(basis), basis.rows);
  full.data.set(basis.data);
  return full;
}

export function diagonalMatrix(
  values: ArrayLike<number>,
  rows: number = values.length,
  columns: number = rows,
): Matrix {
  const result = new Matrix(rows, columns);
  for (let k = 0; k < values.length; k++) result.data[k * (rows + 1)] = values[k];
  return result;
}

/**
 * A column of singular values, largest first; or `[U, S, V] = svd(A)` with `A = U*S*V'`. `'econ'` drops the
 * columns of `U` and `V` beyond the shorter side of `A`; 0 drops only those of `U`.
 */
export const svd: Multiple<[a: Value, economy?: Value], Matrix[]> = multiple(
  "svd",
  (count: number, a: Value, economy?: Value): Matrix[] => {
    const source = toFinite(a, "svd: A");
    if (economy !== undefined && economy !== 0) toChoice(economy, "svd: the option", ["econ"]);
    if (count < 2) return [likeFloats(Matrix.column(singularValues(source)), source)];
    const thin = thinSvd(source);
    // The signs are arbitrary, but LAPACK's leading left vector nearly always starts with a negative number.
    if (thin.u.data[0] > 0) {
      for (const leading of [columnOf(thin.u, 0), columnOf(thin.v, 0)])
        leading.set(leading.map((value) => -value));
    }
    const u = economy === undefined ? completeBasis(thin.u) : thin.u;
    const v = economy === undefined || economy === 0 ? completeBasis(thin.v) : thin.v;
    return [u, diagonalMatrix(thin.values, u.columns, v.columns), v].map((factor) =>
      likeFloats(factor, source),
    );
  },
);
