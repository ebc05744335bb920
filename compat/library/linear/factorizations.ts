import { dense, indicesBelow, pickRows, transposed } from "../../../src/dense.ts";
import { decomposeCholesky, decomposeLu } from "../../../src/linalg/factorizations.ts";
import { complexOf } from "../../language/complex/complex-array.ts";
import { compute } from "../../language/engine.ts";
import { MatlabError } from "../../language/errors.ts";
import { colon } from "../../language/operators/colon.ts";
import { toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { isComplex } from "../complex/lift.ts";
import { complexDeterminant, shapeOf } from "./complex.ts";
import { identity, resultOf, toOperand, toSquare } from "./operands.ts";

/**
 * The determinant, from the LU factors.
 * @gives scalar
 */
export function det(A: Value): number {
  const a = toSquare(shapeOf(A), "det: A");
  if (isComplex(A)) {
    const { re, im } = complexDeterminant(A, a.rows);
    return complexOf<number>(re + 0, im);
  }
  const { factors, sign } = compute("det", () => decomposeLu(a));
  let product = sign;
  for (let i = 0; i < a.rows; i++) product *= factors.data[i * (a.rows + 1)];
  return product + 0;
}

type LuFactors = [Matrix, Matrix?, Matrix?, Matrix?];

/**
 * LU factors with partial pivoting. `[L, U, P]` has P·A = L·U, with P as a row of indices after
 * `'vector'`; `[L, U]` has A = L·U; a single output holds both triangles. The fourth output of a sparse matrix,
 * the order of the columns, leaves them as they are.
 * @gives same class
 */
export const lu: Multiple<[A: Value, form?: Value], LuFactors> = multiple(
  "lu",
  (count, A, form = "matrix"): LuFactors => {
    const a = toOperand(A, "lu: A");
    const asVector = toChoice(form, "lu: the form", ["matrix", "vector"]) === "vector";
    const { factors, rows } = compute("lu", () => decomposeLu(a));
    if (count < 2) return [resultOf(factors, a)];

    const order = Math.min(a.rows, a.columns);
    const lower = dense(a.rows, order);
    const upper = dense(order, a.columns);
    for (let j = 0; j < a.columns; j++) {
      const column = factors.data.subarray(j * a.rows, (j + 1) * a.rows);
      upper.data.set(column.subarray(0, Math.min(j + 1, order)), j * order);
      if (j < order) lower.data.set(column.fill(0, 0, j).fill(1, j, j + 1), j * a.rows);
    }
    if (count === 2) {
      const places = indicesBelow(a.rows).sort((i, j) => rows[i] - rows[j]);
      return [resultOf(pickRows(lower, places), a), resultOf(upper, a)];
    }
    const permutation = asVector
      ? Matrix.row(rows.map((row) => row + 1))
      : resultOf(pickRows(identity(a.rows), rows), a);
    if (count === 3) return [resultOf(lower, a), resultOf(upper, a), permutation];
    const columns = asVector ? colon(1, a.columns) : resultOf(identity(a.columns), a);
    return [resultOf(lower, a), resultOf(upper, a), permutation, columns];
  },
);

/**
 * The Cholesky factor R with R'·R = A, or with `'lower'` its transpose. `[R, p]` does not fail: p is 0 if
 * A is positive definite, and otherwise the order at which it stops being so.
 * @gives same class
 */
export const chol: Multiple<[A: Value, triangle?: Value], [Matrix, number]> = multiple(
  "chol",
  (count, A, triangle = "upper") => {
    const a = toSquare(A, "chol: A");
    const lower = toChoice(triangle, "chol: the triangle", ["upper", "lower"]) === "lower";
    const factor = compute("chol", () => decomposeCholesky(lower ? a : transposed(a)));
    const failedAt = factor.rows < a.rows ? factor.rows + 1 : 0;
    if (failedAt > 0 && count < 2)
      throw new MatlabError("chol: A must be positive definite.", "MATLAB:posdef");
    return [resultOf(lower ? factor : transposed(factor), a), failedAt];
  },
);
