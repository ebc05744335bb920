import { dispatch } from "../../language/dispatch.ts";
import { Cell } from "../../language/values/cell.ts";
import { fitToClass } from "../../language/values/classes.ts";
import { mismatch, simplifyChars, toInteger, toMatrix, toTexts } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { toSize } from "../../language/values/dimensions.ts";
import { asCell, isCell } from "../../language/values/foreign-cell.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { allowedItems } from "../../language/values/size.ts";
import { StringArray } from "../../language/values/string-array.ts";
import { toStringArray } from "../../language/values/strings.ts";
import { matrixToRows } from "../../language/values/text.ts";
import type { Chars, Value } from "../../language/values/value.ts";
import { iscellstr, ischar } from "./predicates.ts";
import { isList, toChars, toStrings } from "./texts.ts";
import { withoutTrailingBlanks } from "./trim.ts";

function formatted<Result extends Value>(caller: string, x: Value, format: Value): Result {
  const result = dispatch<Result>(caller, x, format);
  if (result !== undefined) return result;
  throw mismatch(`${caller}: x`, "dates or durations, where a format follows it", x);
}

/**
 * Converts to a string array: `string("abc")` is MATLAB's `"abc"`. Each row of chars, each cell and each number
 * becomes one string; NaN becomes a missing one. Dates and durations take a format.
 */
export function string(x: Value, format?: Value): StringArray {
  if (format !== undefined) return formatted("string", x, format);
  return x instanceof StringArray ? x.copy() : toStringArray(x, "string: x");
}

/** An array of empty strings, of the size given as for `zeros`. */
export function strings(...lengths: Value[]): StringArray {
  const size = toSize(lengths, "strings");
  return new StringArray(size, new Array<string>(allowedItems(size)).fill(""));
}

function codesToChars(codes: Value, caller: string): Matrix {
  const { size, data } = toMatrix(codes, `${caller}: each argument`);
  return Matrix.of(size, fitToClass(data.map(Math.trunc), "char"), "char");
}

/** The rows of chars in a value. An empty one counts as a blank row. */
function rowsOf(value: Value, caller: string): string[] {
  if (typeof value === "string") return [value];
  if (isCell(value)) return asCell(value).items.flatMap((item) => rowsOf(item, caller));
  if (value instanceof StringArray) return toTexts(value, `${caller}: each argument`);
  const chars = codesToChars(value, caller);
  return chars.count === 0 ? [""] : matrixToRows(chars);
}

/**
 * Converts character codes, strings or a cell array of text to chars. Several pieces become rows, padded with spaces.
 * @gathers
 */
export function char(x: Value, ...more: Value[]): Chars {
  const overloaded = dispatch<Chars>("char", x, ...more);
  if (overloaded !== undefined) return overloaded;
  if (more.length === 0 && !isList(x))
    return typeof x === "string" ? x : simplifyChars(codesToChars(x, "char"));
  return toChars([x, ...more].flatMap((value) => rowsOf(value, "char")));
}

/** The old name of `char` with several arguments. */
export function str2mat(...texts: Value[]): Chars {
  return toChars(texts.flatMap((value) => rowsOf(value, "str2mat")));
}

/**
 * Stacks text as rows padded with spaces, like `char`, but leaves out empty text.
 * @gathers
 */
export function strvcat(...texts: Value[]): Chars {
  return toChars(texts.flatMap((value) => rowsOf(value, "strvcat")).filter((row) => row !== ""));
}

/** A cell array of chars, from strings or from the rows of a char array less their trailing blanks. Dates and durations take a format. */
export function cellstr(x: Value, format?: Value): Cell<string> {
  if (format !== undefined) return formatted("cellstr", x, format);
  const overloaded = dispatch<Cell<string>>("cellstr", x);
  if (overloaded !== undefined) return overloaded;
  const { size, items } = toStrings(x, "cellstr: x");
  return new Cell(
    size,
    items.map((item) => (isList(x) ? (item ?? "") : withoutTrailingBlanks(item ?? ""))),
  );
}

/** A row of `count` spaces. */
export function blanks(count: Value): string {
  return " ".repeat(toInteger(count, "blanks: count", 0));
}

/** The line feed, `char(10)`. */
export function newline(): string {
  return "\n";
}

/** A string as chars and a string array as a cell array; anything else as it is. */
export function convertStringsToChars(x: Value): Value {
  if (!(x instanceof StringArray)) return copy(x);
  return x.count === 1 ? char(x) : cellstr(x);
}

/** Chars, or a cell array of them, as strings; anything else as it is. */
export function convertCharsToStrings(x: Value): Value {
  return ischar(x) || iscellstr(x) ? string(x) : copy(x);
}
