/** Conversions between classes, and tests of class. */

import { dispatch } from "../../language/dispatch.ts";
import { toChoice } from "../../language/options.ts";
import {
  fitToClass,
  isIntegerClass,
  isMatrixClass,
  type MatrixClass,
} from "../../language/values/classes.ts";
import {
  mismatch,
  simplifyLogical,
  simplifyNumeric,
  toMatrix,
  toText,
} from "../../language/values/convert.ts";
import { isCell } from "../../language/values/foreign-cell.ts";
import { classOf } from "../../language/values/inspect.ts";
import { Instance } from "../../language/values/instance.ts";
import { InstanceArray } from "../../language/values/instance-array.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { StringArray } from "../../language/values/string-array.ts";
import { checkTruthValues } from "../../language/values/truth.ts";
import type { Logical, Numeric, Value } from "../../language/values/value.ts";

/** Strings are read as decimal numbers; any other text gives NaN. */
function parseStrings({ size, items }: StringArray): Matrix {
  const parse = (text: string | null): number => {
    const trimmed = text?.trim().replace(/^([+-]?)inf$/i, "$1Infinity");
    return trimmed ? Number(trimmed) : NaN;
  };
  return Matrix.of(size, Float64Array.from(items, parse));
}

function convert(x: Value, target: MatrixClass): Matrix {
  const overloaded = dispatch(target, x);
  if (overloaded !== undefined) return overloaded;
  if (x instanceof Matrix && x.class === target) return x.copy();
  const source = x instanceof StringArray ? parseStrings(x) : toMatrix(x, `${target}: the argument`);
  if (target === "logical") checkTruthValues(source.data, target);
  const result = Matrix.of(source.size, fitToClass(new Float64Array(source.data), target), target).seal();
  result.sparse = source.sparse && (target === "double" || target === "logical");
  return result;
}

/**
 * `x` as doubles. Chars give their codes, and strings the numbers that they spell.
 * @gives double, stays complex, same size
 */
export function double(x: number | boolean): number;
export function double(x: Matrix): Matrix;
export function double(x: Value): Numeric;
export function double(x: Value): Numeric {
  if (typeof x === "number" || typeof x === "boolean") return +x;
  if (x instanceof Matrix) return convert(x, "double");
  return dispatch("double", x) ?? simplifyNumeric(convert(x, "double"));
}

/**
 * True where `x` is not zero. NaN is an error.
 * @gives logical, same size
 */
export function logical(x: number | boolean): boolean;
export function logical(x: Matrix): Matrix;
export function logical(x: Value): Logical;
export function logical(x: Value): Logical {
  if (x instanceof Matrix) return convert(x, "logical");
  return dispatch("logical", x) ?? simplifyLogical(convert(x, "logical"));
}

/** `x` rounded to single precision. */
export function single(x: Value): Matrix {
  return convert(x, "single");
}

/** `x` rounded and saturated to signed 8-bit integers. */
export function int8(x: Value): Matrix {
  return convert(x, "int8");
}

/** `x` rounded and saturated to unsigned 8-bit integers. */
export function uint8(x: Value): Matrix {
  return convert(x, "uint8");
}

/** `x` rounded and saturated to signed 16-bit integers. */
export function int16(x: Value): Matrix {
  return convert(x, "int16");
}

/** `x` rounded and saturated to unsigned 16-bit integers. */
export function uint16(x: Value): Matrix {
  return convert(x, "uint16");
}

/** `x` rounded and saturated to signed 32-bit integers. */
export function int32(x: Value): Matrix {
  return convert(x, "int32");
}

/** `x` rounded and saturated to unsigned 32-bit integers. */
export function uint32(x: Value): Matrix {
  return convert(x, "uint32");
}

/** `x` rounded and saturated to signed 64-bit integers, which are exact up to 2^53. */
export function int64(x: Value): Matrix {
  return convert(x, "int64");
}

/** `x` rounded and saturated to unsigned 64-bit integers, which are exact up to 2^53. */
export function uint64(x: Value): Matrix {
  return convert(x, "uint64");
}

/** `x` converted to the named class; `cast(x, 'like', y)` converts it to the class of `y`. */
export function cast(x: Value, name: Value, like?: Value): Matrix {
  if (like !== undefined) toChoice(name, "cast: the second of three arguments", ["like"]);
  const target = like === undefined ? toText(name, "cast: the class") : classOf(like);
  if (!isMatrixClass(target))
    throw mismatch("cast: the class", "a numeric class, 'logical' or 'char'", target);
  return convert(x, target);
}

/** The name of the class of `x`, such as `'double'` or `'cell'`. */
export function class_(x: Value): string {
  return classOf(x);
}

/** Whether `x` is of the named class, or of the group `'numeric'`, `'float'` or `'integer'`. */
export function isa(x: Value, name: Value): boolean {
  const wanted = toText(name, "isa: the class");
  if (wanted === "numeric") return isnumeric(x);
  if (wanted === "float") return isfloat(x);
  return wanted === "integer" ? isinteger(x) : (dispatch<boolean>("isa", x, wanted) ?? classOf(x) === wanted);
}

/** Whether `x` is double or single. */
export function isfloat(x: Value): boolean {
  return classOf(x) === "double" || classOf(x) === "single";
}

/** Whether `x` is of an integer class. */
export function isinteger(x: Value): boolean {
  return isIntegerClass(classOf(x));
}

/** Whether `x` is double, single or of an integer class. */
export function isnumeric(x: Value): boolean {
  return isfloat(x) || isinteger(x);
}

/** Whether `x` is logical. */
export function islogical(x: Value): boolean {
  return classOf(x) === "logical";
}

/** Whether `x` is a numeric, logical or char array that is not complex. */
export function isreal(x: Value): boolean {
  return !(x instanceof Instance) && isMatrixClass(classOf(x));
}

/** Whether `x` is a cell array. */
export function iscell(x: Value): boolean {
  return isCell(x);
}

/** Whether `x` is a struct or an array of structs. */
export function isstruct(x: Value): boolean {
  return classOf(x) === "struct";
}

/** Whether `x` is an object, such as a network. */
export function isobject(x: Value): boolean {
  return x instanceof Instance ? !isnumeric(x) : x instanceof InstanceArray;
}

/** Whether `x` is an object that has the named property. */
export function isprop(x: Value, name: Value): boolean {
  if (!(x instanceof Instance)) return false;
  const text = toText(name, "isprop: the name");
  return x.hasProperty?.(text) ?? x.fieldNames().includes(text);
}
