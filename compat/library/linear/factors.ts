/** The arguments and results of decompositions, between MATLAB's values and the engine's arrays. */

import { type Dense, dense } from "../../../src/dense.ts";
import { complexOf } from "../../language/complex/complex-array.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import { allowedCount } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";
import { isComplex } from "../complex/lift.ts";
import { asDoubles, floatClass, resultOf } from "../numeric/result-class.ts";
import { checkSquare, toFinite } from "../numeric/shapes.ts";

/** A finite square matrix, which is real if it has no `im`. */
export interface SquareParts {
  readonly re: Matrix;
  readonly im?: Matrix;
}

/** Numbers that are real if they have no `im`. */
export interface Numbers {
  readonly re: Float64Array;
  readonly im?: Float64Array;
}

export function toSquareParts(value: Value | undefined, subject: string): SquareParts {
  const toPart = (part: Value | undefined): Matrix => checkSquare(toFinite(part, subject), subject);
  return isComplex(value) ? { re: toPart(value.re), im: toPart(value.im) } : { re: toPart(value) };
}

/** The matrix as a value again, in double precision. */
export function doublesOf({ re, im }: SquareParts): Value {
  return im ? complexOf(asDoubles(re), asDoubles(im)) : asDoubles(re);
}

/** Wraps what the engine computed from `sources`. It is single if one of them is, and never sparse. */
export function factorOf({ rows, columns, data }: Dense, ...sources: Matrix[]): Matrix {
  return resultOf([rows, columns], data, floatClass(...sources));
}

/** `factorOf` for numbers that may be complex. */
export function complexFactorOf(
  { re, im }: Numbers,
  rows: number,
  columns: number,
  ...sources: Matrix[]
): Matrix {
  const wrap = (data: Float64Array): Matrix => factorOf({ rows, columns, data }, ...sources);
  return im?.some((x) => x !== 0) ? complexOf<Matrix>(wrap(re), wrap(im)) : wrap(re);
}

export function asColumn(data: Float64Array): Dense {
  return { rows: data.length, columns: 1, data };
}

export function asDiagonal(
  values: Float64Array,
  rows: number = values.length,
  columns: number = rows,
): Dense {
  allowedCount([rows, columns]);
  const result = dense(rows, columns);
  for (let k = 0; k < values.length; k++) result.data[k * (rows + 1)] = values[k];
  return result;
}
