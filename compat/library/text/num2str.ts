import type { ComplexArray } from "../../language/complex/complex-array.ts";
import {
  defaultDigits,
  formatDefault,
  formatFixed,
  formatGeneral,
  wholeDigits,
} from "../../language/number-format.ts";
import { toChoice } from "../../language/options.ts";
import { isIntegerClass, roundHalfAway } from "../../language/values/classes.ts";
import {
  mismatch,
  simplifyChars,
  toInteger,
  toMatrix,
  toText,
  toTexts,
} from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { StringArray } from "../../language/values/string-array.ts";
import { matrixToRows } from "../../language/values/text.ts";
import type { Chars, Value } from "../../language/values/value.ts";
import { isComplex } from "../complex/lift.ts";
import { complexRows } from "../complex/text.ts";
import { formatText } from "./sprintf.ts";
import { toChars, trimRows } from "./texts.ts";

/** From here up, doubles are more than 1 apart, and their last digits mean nothing. */
const LARGEST_WHOLE: number = 2 ** 53;

function largestFinite(data: Float64Array): number {
  return data.reduce((largest, x) => (Number.isFinite(x) ? Math.max(largest, Math.abs(x)) : largest), 0);
}

/** Applies a format to each row, and drops the blank columns on either side. */
function formatRows(caller: string, matrix: Matrix, format: string): Chars {
  return trimRows(matrix.toArray().map((row) => formatText(caller, format, [new Float64Array(row)])));
}

/** Rounds to whole numbers and writes them as text, a row of chars for each row of `x`. */
export function int2str(x: number): string;
export function int2str(x: Value): Chars;
export function int2str(x: Value): Chars {
  const { rows, columns, data } = toMatrix(x, "int2str: x");
  if (data.length === 0) return "";
  // Adding 0 turns -0 into 0.
  const rounded = data.map((element) => roundHalfAway(element) + 0);
  if (data.length === 1) return formatFixed(rounded[0], 0);
  const digits = Math.max(wholeDigits(largestFinite(rounded)), rounded.every(Number.isFinite) ? 1 : 3);
  return formatRows("int2str", new Matrix(rows, columns, rounded), `%${digits + 2}.0f`);
}

function complexToChars(z: ComplexArray, precision: Value | undefined): Chars {
  const digits = defaultDigits(Math.max(largestFinite(z.re.data), largestFinite(z.im.data)));
  const rows = complexRows(z, (part) => num2str(part, precision ?? digits));
  const width = rows.flat().reduce((most, { length }) => Math.max(most, length), 0);
  return trimRows(rows.map((row) => row.map((text) => text.padStart(width + 3)).join("")));
}

/**
 * Writes numbers as text, a row of chars for each row of `x`: with about four decimals, with `precision`
 * significant digits, or with a `sprintf` format in its place. Text is returned as it is.
 */
export function num2str(x: number | boolean | string, precision?: Value): string;
export function num2str(x: Value, precision?: Value): Chars;
export function num2str(x: Value, precision?: Value): Chars {
  if (typeof x === "number" && precision === undefined) return formatDefault(x);
  if (isComplex(x)) return complexToChars(x, precision);
  if (x instanceof StringArray) return toChars(toTexts(x, "num2str: x"));
  const matrix = toMatrix(x, "num2str: x");
  if (matrix.class === "char") return simplifyChars(matrix.copy());
  if (matrix.count === 0) return "";
  if (isText(precision)) return formatRows("num2str", matrix, toText(precision, "num2str: the format"));
  const largest = largestFinite(matrix.data);
  if (precision === undefined) {
    const whole = largest <= LARGEST_WHOLE && matrix.data.every((element) => !(Math.abs(element % 1) > 0));
    if (whole || isIntegerClass(matrix.class)) return int2str(matrix);
  }
  const digits =
    precision === undefined ? defaultDigits(largest) : toInteger(precision, "num2str: precision", 0);
  const withoutMinusZero = Matrix.of(
    matrix.size,
    matrix.data.map((element) => element + 0),
  );
  return formatRows("num2str", withoutMinusZero, `%${digits + 7}.${digits}g`);
}

function bracket(rows: readonly string[], bare: boolean): string {
  return bare ? rows[0] : `[${rows.join(";")}]`;
}

function literal(matrix: Matrix, digits: number): string {
  const { rows, columns, count, class: kind } = matrix;
  if (kind === "char") {
    const quoted = matrixToRows(matrix).map((row) => `'${row.replaceAll("'", "''")}'`);
    return count === 0 ? "''" : bracket(quoted, rows === 1);
  }
  if (count === 0) return `${kind === "logical" ? "false" : "zeros"}(${rows},${columns})`;
  const element = (x: number): string => (kind === "logical" ? String(x !== 0) : formatGeneral(x, digits));
  return bracket(
    matrix.toArray().map((row) => row.map(element).join(" ")),
    count === 1,
  );
}

/**
 * Writes a matrix as MATLAB code, such as `[1 2;3 4]`: `mat2str(x)`, `mat2str(x, digits)` (15 by default), and
 * either with `'class'` last, which wraps the text in the name of the class.
 */
export function mat2str(x: Value, digits?: Value, option?: Value): string {
  if (option === undefined && isText(digits)) return mat2str(x, 15, digits);
  if (option !== undefined) toChoice(option, "mat2str: the option", ["class"]);
  if (x instanceof StringArray) {
    const quoted = x.items.map((item) => (item === null ? "missing" : `"${item.replaceAll('"', '""')}"`));
    const row = (_: unknown, i: number): string => quoted.filter((_, k) => k % x.rows === i).join(" ");
    return bracket(Array.from({ length: x.rows }, row), x.count === 1);
  }
  if (isComplex(x)) {
    const count = toInteger(digits ?? 15, "mat2str: digits", 1);
    const rows = complexRows(x, (part) => formatGeneral(part, count)).map((row) => row.join(" "));
    const text = bracket(rows, x.re.count === 1);
    return option === undefined ? text : `${x.className}(${text})`;
  }
  const matrix = toMatrix(x, "mat2str: x");
  if (matrix.size.length > 2) throw mismatch("mat2str: x", "two-dimensional", x);
  const text = literal(matrix, toInteger(digits ?? 15, "mat2str: digits", 1));
  const named = option !== undefined && matrix.class !== "char" && matrix.class !== "logical";
  return named ? `${matrix.class}(${text})` : text;
}
