import { dispatch } from "../../language/dispatch.ts";
import { expandedOffsets } from "../../language/operators/broadcast.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toInteger, toTexts } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { elementCount, type Size } from "../../language/values/size.ts";
import { StringArray } from "../../language/values/string-array.ts";
import { toStringArray } from "../../language/values/strings.ts";
import type { Plain, Value } from "../../language/values/value.ts";
import { char } from "./create.ts";
import { expandEscapes } from "./escapes.ts";
import { isList, leadingForm, type Text, textLike, toStrings, zipStrings } from "./texts.ts";

function withoutTrailingSpace(text: string): string {
  return text.replace(/(?<![ \t-\r])[ \t-\r]+$/, "");
}

/** Unless a string is present, numbers are character codes, and chars lose their trailing white space. */
function strcatOperand(value: Value, form: Value): StringArray {
  const subject = "strcat: each argument";
  if (form instanceof StringArray) return toStringArray(value, subject);
  if (isList(value)) return toStrings(value, subject);
  const rows = toTexts(char(value), subject).map(withoutTrailingSpace);
  return new StringArray([rows.length, 1], rows);
}

/**
 * Joins text side by side, row by row or element by element. Unless a string is present, chars lose their
 * trailing white space; text in a cell keeps it.
 * @gathers
 */
export function strcat(...texts: string[]): string;
export function strcat(...texts: Value[]): Text;
export function strcat(...texts: Value[]): Text {
  const form = leadingForm(texts);
  if (texts.every((text) => typeof text === "string")) return texts.map(withoutTrailingSpace).join("");
  const arrays = texts.map((text) => strcatOperand(text, form));
  const { size, items } = zipStrings("strcat", arrays, (pieces) => pieces.join(""));
  return textLike(form, size, items);
}

/** Joins text element by element, keeping all white space. */
export function append(...texts: Value[]): Text {
  const arrays = texts.map((text) => toStrings(text, "append: each argument"));
  const { size, items } = zipStrings("append", arrays, (pieces) => pieces.join(""));
  return textLike(leadingForm(texts), size, items);
}

function interleave(pieces: readonly string[], delimiter: (gap: number) => string): string {
  return pieces.map((piece, k) => (k === 0 ? piece : delimiter(k - 1) + piece)).join("");
}

/** Joins a cell or string array into one text, with a delimiter (a space by default) or with a cell of one for each gap. */
export function strjoin(list: Cell, delimiter?: Value): string;
export function strjoin(list: Value, delimiter?: Value): string | StringArray;
export function strjoin(list: Value, delimiter: Value = " "): string | StringArray {
  if (!isList(list))
    throw mismatch("strjoin: the first argument", "a cell array of text or a string array", list);
  const pieces = toTexts(list, "strjoin: the list");
  const given = toTexts(delimiter, "strjoin: the delimiter");
  const delimiters = delimiter instanceof Cell ? given : given.map(expandEscapes);
  if (delimiters.length !== 1 && delimiters.length !== pieces.length - 1) {
    throw mismatch("strjoin: the delimiter", "one piece of text, or one for each gap", delimiter);
  }
  const text = interleave(pieces, (gap) => delimiters[gap % delimiters.length]);
  return list instanceof StringArray ? new StringArray([1, 1], [text]) : text;
}

/**
 * Joins the elements of an array along `dim`, by default its last dimension that is not 1, with a space or with
 * `delimiter`, which may have an element for each gap: `join(list, delimiter, dim)` or `join(list, dim)`.
 * `join(left, right)` adds to each row of a table the row of another that has its `'Keys'`.
 */
export function join(list: Plain | Cell | StringArray, ...rest: Value[]): Text;
export function join(list: Value, ...rest: Value[]): Value;
export function join(list: Value, ...rest: Value[]): Value {
  const overloaded = dispatch<Value>("join", list, ...rest);
  if (overloaded !== undefined) return overloaded;
  if (rest.length > 2) throw mismatch("join: the fourth argument", "left out", rest[2]);
  return joinTexts(list, rest[0], rest[1]);
}

function joinTexts(list: Value, delimiter: Value = " ", dim?: Value): Text {
  if (dim === undefined && !isList(delimiter) && !isText(delimiter)) return joinTexts(list, " ", delimiter);
  const { size, items } = toStrings(list, "join: the list");
  const lastUsed = Math.max(
    size.findLastIndex((extent) => extent !== 1),
    0,
  );
  const axis = dim === undefined ? lastUsed : toInteger(dim, "join: dim", 1) - 1;
  const resized = (extent: number): Size => size.map((old, d) => (d === axis ? extent : old));
  const [inner, length] = [elementCount(size.slice(0, axis)), size[axis] ?? 1];
  const delimiters = toStrings(delimiter, "join: the delimiter");
  const gaps = expandedOffsets("join", delimiters.size, resized(Math.max(length - 1, 0))).data;
  const joined = Array.from({ length: elementCount(resized(1)) }, (_, k) => {
    const offset = (j: number, extent: number): number =>
      (k % inner) + inner * (j + extent * Math.floor(k / inner));
    const pieces = Array.from({ length }, (_, j) => items[offset(j, length)]);
    if (!pieces.every((piece) => piece !== null)) return null;
    return interleave(pieces, (gap) => delimiters.items[gaps[offset(gap, length - 1)]] ?? "");
  });
  return textLike(list, resized(1), joined);
}
