/**
 * Conversions between the forms of a value. `subject` opens the error message and names the function
 * and the argument, as in `"sum: dim"`. Results may share storage with the argument: only read them.
 */

import { dispatch } from "../dispatch.ts";
import { MatlabError } from "../errors.ts";
import { Cell } from "./cell.ts";
import { isMatrixClass } from "./classes.ts";
import { Collection } from "./collection.ts";
import { toMatrixIfForeign } from "./foreign.ts";
import { asCell } from "./foreign-cell.ts";
import { Grid } from "./grid.ts";
import { describe, isText } from "./inspect.ts";
import { Instance } from "./instance.ts";
import { InstanceArray } from "./instance-array.ts";
import { Matrix } from "./matrix.ts";
import { asInteger } from "./size.ts";
import { StringArray } from "./string-array.ts";
import { isStruct } from "./struct.ts";
import { StructArray } from "./struct-array.ts";
import { matrixToRows, textToMatrix } from "./text.ts";
import type { ArrayValue, Chars, Logical, Numeric, Value } from "./value.ts";

/** The error for an argument that is not what the function takes. */
export function mismatch(subject: string, expected: string, value: Value | undefined): MatlabError {
  return new MatlabError(
    `${subject} must be ${expected}, but it is ${describe(value)}.`,
    "radbas:badArgument",
  );
}

/** `mismatch`, for a value that may be a complex array: the one kind of object that has a numeric class. */
function refusal(subject: string, expected: string, value: Value | undefined): MatlabError {
  const isComplex = value instanceof Collection && isMatrixClass(value.className);
  return mismatch(subject, isComplex ? "real, not complex" : expected, value);
}

/** Any numeric, logical or char value as a `Matrix` to be read. Its `data` may belong to other matrices too. */
export function toMatrix(value: Value | undefined, subject: string): Matrix {
  return value instanceof Matrix ? value.borrow() : asMatrix(value, subject);
}

/** `toMatrix`, except that a `Matrix` comes back itself, to be changed, copied or read through `elements`. */
export function asMatrix(value: Value | undefined, subject: string): Matrix {
  if (value instanceof Matrix) return value;
  if (typeof value === "number" || typeof value === "boolean") {
    const scalar = new Matrix(1, 1, undefined, typeof value === "number" ? "double" : "logical");
    scalar.writable()[0] = +value;
    return scalar;
  }
  if (typeof value === "string") return textToMatrix(value);
  const matrix = isStruct(value) ? undefined : toMatrixIfForeign(value, subject);
  if (matrix) return matrix;
  throw refusal(subject, "numeric", value);
}

/** Any value but a function handle or a `Collection`, in the form that has a size and elements. `simplify` undoes it. */
export function toArrayValue(value: Value | undefined, subject: string): ArrayValue {
  return value instanceof Matrix ? value.borrow() : asArrayValue(value, subject);
}

/** `toArrayValue`, except that a `Matrix` comes back itself, as from `asMatrix`. */
export function asArrayValue(value: Value | undefined, subject: string): ArrayValue {
  if (value instanceof Matrix || value instanceof Grid) return value;
  if (isStruct(value)) return new StructArray([1, 1], [value]);
  if (value instanceof Collection) throw refusal(subject, "a numeric, cell, struct or string array", value);
  if (value instanceof Instance) return new InstanceArray([1, 1], [value]);
  if (typeof value === "function") throw mismatch(subject, "an array", value);
  const given = asCell(value);
  return given instanceof Cell ? given : asMatrix(given, subject);
}

/** A 1×1 double as a number; any other matrix as it is. */
export function simplifyNumeric(matrix: Matrix): Numeric {
  return matrix.count === 1 && matrix.class === "double" && !matrix.sparse ? matrix.elements[0] : matrix;
}

/** A 1×1 logical as a boolean; any other matrix as it is. */
export function simplifyLogical(matrix: Matrix): Logical {
  return matrix.count === 1 && matrix.class === "logical" ? matrix.elements[0] !== 0 : matrix;
}

/** A row of chars, or 0×0 chars, as a string; any other matrix as it is. */
export function simplifyChars(matrix: Matrix): Chars {
  const { rows, columns, size } = matrix;
  if (matrix.class !== "char" || size.length > 2) return matrix;
  if (rows === 0 && columns === 0) return "";
  return rows === 1 && columns > 0 ? matrixToRows(matrix)[0] : matrix;
}

/** The lightest form of an array: a number, boolean, string, plain struct or object where one will do. */
export function simplify(array: ArrayValue): Value {
  if (array instanceof Matrix) {
    if (array.class === "char") return simplifyChars(array);
    return array.class === "logical" ? simplifyLogical(array) : simplifyNumeric(array);
  }
  if (array.count === 1 && (array instanceof StructArray || array instanceof InstanceArray)) {
    return array.items[0] ?? array;
  }
  return array;
}

/** One number, of any numeric class or logical. */
export function toNumber(value: Value | undefined, subject: string): number {
  if (typeof value === "number") return value;
  const matrix = value instanceof Grid || isStruct(value) ? undefined : asMatrix(value, subject);
  if (matrix?.count === 1 && matrix.class !== "char") return matrix.elements[0];
  throw mismatch(subject, "a single number", value);
}

/** One whole number that is at least `minimum`. */
export function toInteger(value: Value | undefined, subject: string, minimum: number = -Infinity): number {
  const number = toNumber(value, subject);
  if (Number.isInteger(number) && number >= minimum) return asInteger(number);
  throw mismatch(
    subject,
    minimum === -Infinity ? "a whole number" : `a whole number, ${minimum} or more`,
    number,
  );
}

/** One piece of text, given as chars or as a string. */
export function toText(value: Value | undefined, subject: string): string {
  if (typeof value === "string") return value;
  if (!isText(value)) throw mismatch(subject, "text", value);
  return (value instanceof StringArray ? value.items[0] : matrixToRows(toMatrix(value, subject))[0]) ?? "";
}

/** Several pieces of text: the rows of a char matrix, or the elements of a cell or string array. */
export function toTexts(value: Value | undefined, subject: string): string[] {
  if (isText(value)) return [toText(value, subject)];
  if (value instanceof Matrix && value.class === "char") return matrixToRows(value);
  if (value instanceof StringArray) return value.items.map((item) => item ?? "");
  const cell = asCell(value);
  if (cell instanceof Cell) return cell.items.map((item) => toText(item, `${subject}'s elements`));
  const labels = value instanceof Instance ? dispatch<Value>("cellstr", value) : undefined;
  if (labels !== undefined) return toTexts(labels, subject);
  throw mismatch(subject, "text or a cell array of text", value);
}
