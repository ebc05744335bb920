import { dispatch } from "../../language/dispatch.ts";
import { MatlabError } from "../../language/errors.ts";
import { power } from "../../language/operators/arithmetic.ts";
import { toInteger } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { isComplex } from "../complex/lift.ts";
import { shapeOf, throughBlocks } from "./complex.ts";
import { inv } from "./inverse.ts";
import { mtimes } from "./mtimes.ts";
import { identity, resultOf, toOperand } from "./operands.ts";

function matrixPower(base: Value, exponent: Value): Numeric {
  if (countOf(base) === 1 && countOf(exponent) === 1) return power(base, exponent);
  const a = toOperand(shapeOf(base), "mpower: the base");
  if (a.rows !== a.columns || countOf(exponent) !== 1) {
    throw new MatlabError(
      "mpower: ^ takes a square matrix and one whole exponent. To raise element by element, use .^ instead.",
      "MATLAB:mpower:notScalarAndSquareMatrix",
    );
  }
  const n = toInteger(exponent, "mpower: the exponent of a matrix");
  if (isComplex(base)) return throughBlocks(base, "mpower: the base", (blocks) => mpower(blocks, n));
  let result: Matrix | undefined;
  for (let left = Math.abs(n), square = n < 0 ? inv(a) : resultOf(a.copy(), a); left > 0; ) {
    if (left % 2 === 1) result = result ? mtimes(result, square) : square;
    left = Math.floor(left / 2);
    if (left > 0) square = mtimes(square, square);
  }
  return result ?? resultOf(identity(a.rows), a);
}

/**
 * `a ^ b`, for two numbers or for a square matrix and a whole exponent.
 * @gives complex
 */
export function mpower(a: number | boolean, b: number | boolean): number;
export function mpower(a: Matrix, b: Value): Matrix;
export function mpower(a: Value, b: Value): Numeric;
export function mpower(a: Value, b: Value): Numeric {
  return typeof a === "number" && typeof b === "number"
    ? power(a, b)
    : (dispatch("mpower", a, b) ?? matrixPower(a, b));
}
