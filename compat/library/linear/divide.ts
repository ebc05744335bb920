import { type Dense, transposed } from "../../../src/dense.ts";
import { solveLeastSquares, solveSquare } from "../../../src/linalg/solve.ts";
import { dispatch } from "../../language/dispatch.ts";
import { compute } from "../../language/engine.ts";
import { MatlabError } from "../../language/errors.ts";
import { ldivide, rdivide } from "../../language/operators/arithmetic.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { countOf } from "../../language/values/inspect.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import { allowedCount, formatSize } from "../../language/values/size.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { asRealBlocks, fromRealBlocks, isComplex } from "../complex/lift.ts";
import { asRealColumns, shapeOf } from "./complex.ts";
import { resultOf, toOperand } from "./operands.ts";
import { checkCondition, warnOfRank } from "./warnings.ts";

/** `copies` is 2 for the real blocks of a complex system, whose rank is twice its own. */
function solve(caller: string, a: Dense, b: Dense, copies: number = 1): Dense {
  allowedCount([a.columns, b.columns]);
  if (a.rows === a.columns) {
    const { x, rcond } = compute(caller, () => solveSquare(a, b));
    checkCondition(rcond);
    return x;
  }
  const { x, rank, tolerance } = compute(caller, () => solveLeastSquares(a, b));
  if (rank < Math.min(a.rows, a.columns)) warnOfRank(Math.ceil(rank / copies), tolerance / copies);
  return x;
}

/** `a \ b` where either is complex, and their sizes agree. */
function solveComplex(caller: string, left: Value, right: Value): Numeric {
  const [a, b] = [
    asRealBlocks(left, `${caller}: the matrix`),
    asRealColumns(right, `${caller}: the other side`),
  ];
  return fromRealBlocks(resultOf(solve(caller, a, b, 2), a, b), b.columns);
}

function toOperands(caller: string, left: Value, right: Value, shared: "rows" | "columns"): [Matrix, Matrix] {
  const a = toOperand(shapeOf(left), `${caller}: the first argument`);
  const b = toOperand(shapeOf(right), `${caller}: the second argument`);
  if (a[shared] === b[shared]) return [a, b];
  throw new MatlabError(
    `${caller}: both matrices must have the same number of ${shared}, but they are ${formatSize(a.size)} and ` +
      `${formatSize(b.size)}.${shared === "columns" ? " To divide element by element, use ./ instead." : ""}`,
    "MATLAB:dimagree",
  );
}

/**
 * `a \ b`: solves a·x = b. A square system is solved by substitution if it is triangular, by Cholesky if it is
 * positive definite, and otherwise by LU. Any other gives the basic least-squares
 * solution by pivoted QR, which has at most rank(a) entries that are not zero.
 */
export function mldivide(a: number | boolean, b: number | boolean): number;
export function mldivide(a: Matrix, b: Value): Matrix;
export function mldivide(a: Value, b: Matrix): Matrix;
export function mldivide(a: Value, b: Value): Numeric;
export function mldivide(left: Value, right: Value): Numeric {
  const overloaded = dispatch("mldivide", left, right);
  if (overloaded !== undefined) return overloaded;
  if (countOf(left) === 1) return ldivide(left, right);
  const [a, b] = toOperands("mldivide", left, right, "rows");
  if (isComplex(left) || isComplex(right)) return solveComplex("mldivide", left, right);
  return resultOf(solve("mldivide", a, b), a, b);
}

/** `b / a`: solves x·a = b, as `(a' \ b')'`. */
export function mrdivide(b: number | boolean, a: number | boolean): number;
export function mrdivide(b: Matrix, a: Value): Matrix;
export function mrdivide(b: Value, a: Matrix): Matrix;
export function mrdivide(b: Value, a: Value): Numeric;
export function mrdivide(left: Value, right: Value): Numeric {
  const overloaded = dispatch("mrdivide", left, right);
  if (overloaded !== undefined) return overloaded;
  if (typeof right === "number" || countOf(right) === 1) return rdivide(left, right);
  const [b, a] = toOperands("mrdivide", left, right, "columns");
  if (isComplex(left) || isComplex(right))
    return transpose(solveComplex("mrdivide", transpose(right), transpose(left)));
  return resultOf(transposed(solve("mrdivide", transposed(a), transposed(b))), a, b);
}

/**
 * Solves A·X = B, as `A \ B`.
 * @gives same class
 */
export function linsolve(A: Value, B: Value): Numeric {
  return mldivide(A, B);
}
