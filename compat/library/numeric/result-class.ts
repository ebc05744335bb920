import { fitToClass, isIntegerClass, type MatrixClass } from "../../language/values/classes.ts";
import { mismatch, toMatrix } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Size } from "../../language/values/size.ts";
import type { Numeric, Value } from "../../language/values/value.ts";

/** The argument of a function that MATLAB does not define for integers. */
export function toFloats(value: Value | undefined, subject: string): Matrix {
  const matrix = toMatrix(value, subject);
  if (matrix.class === "double" || !isIntegerClass(matrix.class)) return matrix;
  throw mismatch(subject, "double or single (convert it with double)", value);
}

/** The class of a result that may have fractions: single if any argument is, else double. */
export function floatClass(...args: Matrix[]): MatrixClass {
  return args.some((matrix) => matrix.class === "single") ? "single" : "double";
}

/** The class of a result that keeps its argument's: only logicals and chars become double. */
export function numberClass(matrix: Matrix): MatrixClass {
  return matrix.class === "logical" || matrix.class === "char" ? "double" : matrix.class;
}

/** Takes over results that were computed in doubles, rounding them in place to their class. */
export function resultOf(size: Size, data: Float64Array, resultClass: MatrixClass): Matrix {
  return Matrix.of(size, fitToClass(data, resultClass), resultClass).seal();
}

/** A fresh result that was computed in doubles, as single if any of the arguments is. */
export function likeFloats(result: Matrix, ...args: Matrix[]): Matrix {
  return resultOf(result.size, result.data, floatClass(...args));
}

/** The same numbers as doubles, sharing their storage. */
export function asDoubles({ size, elements }: Matrix): Matrix {
  return Matrix.of(size, elements);
}

/** One number, as single if any of the arguments is. */
export function scalarLike(value: number, ...args: Matrix[]): Numeric {
  return floatClass(...args) === "double" ? value : Matrix.row([Math.fround(value)], "single");
}
