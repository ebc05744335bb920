/** Text comes as chars, as a cell array of chars or as strings, and a result takes the form of its argument. */

import { broadcastSize, expandedOffsets } from "../../language/operators/broadcast.ts";
import { Cell } from "../../language/values/cell.ts";
import { simplifyChars, simplifyLogical, simplifyNumeric, toTexts } from "../../language/values/convert.ts";
import { isCell } from "../../language/values/foreign-cell.ts";
import { classOf, sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { elementCount, type Size } from "../../language/values/size.ts";
import { StringArray } from "../../language/values/string-array.ts";
import { matrixToRows, rowsToMatrix } from "../../language/values/text.ts";
import type { Chars, ForeignCell, Logical, Numeric, Value } from "../../language/values/value.ts";

export type Text = Chars | Cell<string> | StringArray;

/** Several pieces of text. */
export type TextList = Cell<string> | StringArray;

/** Whether a value is a cell or string array, as opposed to chars. */
export function isList(value: Value): value is Cell | ForeignCell | StringArray {
  return isCell(value) || value instanceof StringArray;
}

/** Whether a value is of a class that holds text: chars, strings or a cell array. */
export function isTextual(value: Value): boolean {
  return ["char", "cell", "string"].includes(classOf(value));
}

/** Text in any form as strings; each row of chars is one. Numbers are refused. */
export function toStrings(value: Value, subject: string): StringArray {
  if (value instanceof StringArray) return value;
  const items = toTexts(value, subject);
  return new StringArray(isCell(value) ? sizeOf(value) : [items.length, 1], items);
}

/** Rows of chars, padded to the longest. */
export function toChars(rows: readonly string[]): Chars {
  return rows.length === 1 ? rows[0] : simplifyChars(rowsToMatrix(rows));
}

/** Rows of chars, less the blank columns on either side. */
export function trimRows(rows: readonly string[]): Chars {
  const indent = (row: string): number => row.length - row.trimStart().length;
  const margin = rows.reduce((least, row) => Math.min(least, indent(row)), Infinity);
  return toChars(rows.map((row) => row.slice(margin).trimEnd()));
}

/** A string array if `model` is one, else a cell array. */
export function listLike(model: Value, size: Size, items: (string | null)[]): TextList {
  if (model instanceof StringArray) return new StringArray(size, items);
  return new Cell(
    size,
    items.map((item) => item ?? ""),
  );
}

/** Pieces of text in the form that `model` has. */
export function textLike(model: Value, size: Size, items: (string | null)[]): Text {
  return isList(model) ? listLike(model, size, items) : toChars(items.map((item) => item ?? ""));
}

/** Changes each piece of text. A missing string stays missing. */
export function mapTexts(
  value: Value,
  subject: string,
  change: (text: string, k: number) => string | null,
): Text {
  if (typeof value === "string") return change(value, 0) ?? "";
  const { size, items } = toStrings(value, subject);
  return textLike(
    value,
    size,
    items.map((item, k) => (item === null ? null : change(item, k))),
  );
}

/** Tests each piece of text. A missing string fails. */
export function testTexts(value: Value, subject: string, test: (text: string) => boolean): Logical {
  if (typeof value === "string") return test(value);
  const { size, items } = toStrings(value, subject);
  return simplifyLogical(
    Matrix.of(
      size,
      Float64Array.from(items, (item) => +(item !== null && test(item))),
      "logical",
    ),
  );
}

/** A number for each piece of text; NaN for a missing string. */
export function measureTexts(value: Value, subject: string, measure: (text: string) => number): Numeric {
  const { size, items } = toStrings(value, subject);
  return simplifyNumeric(
    Matrix.of(
      size,
      Float64Array.from(items, (item) => (item === null ? Number.NaN : measure(item))),
    ),
  );
}

/** The strongest form among several values: a string array beats a cell array, which beats chars. */
export function leadingForm(values: readonly Value[]): Value {
  return values.find((value) => value instanceof StringArray) ?? values.find(isList) ?? "";
}

/** Combines the corresponding elements of arrays, with implicit expansion. Any missing string gives a missing one. */
export function zipStrings(
  caller: string,
  arrays: readonly StringArray[],
  combine: (texts: string[]) => string,
): StringArray {
  const size = arrays.reduce<Size>((common, array) => broadcastSize(caller, common, array.size), [1, 1]);
  const offsets = arrays.map((array) => expandedOffsets(caller, array.size, size).data);
  const items = Array.from({ length: elementCount(size) }, (_, k) => {
    const texts = arrays.map((array, a) => array.items[offsets[a][k]]);
    return texts.every((text) => text !== null) ? combine(texts) : null;
  });
  return new StringArray(size, items);
}

/** A row of positions, or `[]` if there are none. */
export function positionsToRow(positions: readonly number[]): Numeric {
  return positions.length === 0 ? new Matrix(0, 0) : simplifyNumeric(Matrix.row(positions));
}

/** All the characters of a matrix, in column order. */
export function flatText({ count, data }: Matrix): string {
  return matrixToRows(new Matrix(1, count, data))[0];
}
