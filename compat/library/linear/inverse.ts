import { estimateCondition, solveSquare } from "../../../src/linalg/solve.ts";
import { compute } from "../../language/engine.ts";
import { simplifyNumeric } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { asRealBlocks, isComplex } from "../complex/lift.ts";
import { shapeOf, throughBlocks } from "./complex.ts";
import { resultOf, toSquare } from "./operands.ts";
import { checkCondition } from "./warnings.ts";

/**
 * The inverse of a square matrix. That of a singular one is all Inf, with a warning.
 * @gives same class, same size
 */
export function inv(A: Matrix): Matrix;
export function inv(A: Value): Numeric;
export function inv(A: Value): Numeric {
  const a = toSquare(shapeOf(A), "inv: A");
  if (isComplex(A)) return throughBlocks(A, "inv: A", inv);
  const { x, rcond } = compute("inv", () => solveSquare(a));
  checkCondition(rcond);
  if (rcond === 0 && !x.data.every(Number.isFinite)) x.data.fill(Infinity);
  return A instanceof Matrix ? resultOf(x, a) : simplifyNumeric(resultOf(x, a));
}

/** An estimate of the reciprocal of the condition number in the 1-norm: near 1 if A is well conditioned. */
export function rcond(A: Value): number {
  const a = toSquare(shapeOf(A), "rcond: A");
  if (isComplex(A)) return rcond(asRealBlocks(A, "rcond: A"));
  return compute("rcond", () => estimateCondition(a));
}

/** An estimate, from below, of the condition number in the 1-norm. */
export function condest(A: Value): number {
  return 1 / rcond(A);
}
