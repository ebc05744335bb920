/** The one-line forms that values take inside a cell array or a struct. */

import { Cell } from "../values/cell.ts";
import { toArrayValue, toText } from "../values/convert.ts";
import { classOf, isFunctionHandle, sizeOf } from "../values/inspect.ts";
import { Instance } from "../values/instance.ts";
import { Matrix } from "../values/matrix.ts";
import { formatSize, sameSize } from "../values/size.ts";
import { StringArray } from "../values/string-array.ts";
import type { ArrayValue, FunctionHandle, Value } from "../values/value.ts";
import { chooseLayout } from "./number-layout.ts";

/** Longer rows are given by their size. */
const MOST_SPELLED_ELEMENTS: number = 10;
const MOST_SPELLED_CHARACTERS: number = 60;

/** A summary in two parts; the padding that aligns a column goes between them. */
export type Summary = readonly [left: string, right: string];

export function handleText(handle: FunctionHandle): string {
  return handle.source ?? `@${handle.name}`;
}

export function quoteString(text: string | null): string {
  return text === null ? "<missing>" : `"${text}"`;
}

function isRow({ size, count }: ArrayValue): boolean {
  return size.length === 2 && size[0] === 1 && count > 0;
}

function elementTexts(row: ArrayValue): string | undefined {
  if (row instanceof StringArray) return row.items.map(quoteString).join("    ");
  if (row instanceof Cell) return row.items.map((item) => nestedText(item)).join("  ");
  if (!(row instanceof Matrix) || row.class === "char") return undefined;
  return Array.from(row.data, (x) => chooseLayout(Float64Array.of(x), row.class).text(x)).join(" ");
}

/** The elements of a short row, each formatted alone. */
function spell(array: ArrayValue): string | undefined {
  const text = isRow(array) && array.count <= MOST_SPELLED_ELEMENTS ? elementTexts(array) : undefined;
  return text !== undefined && (array.count === 1 || text.length <= MOST_SPELLED_CHARACTERS)
    ? text
    : undefined;
}

function sizeAndClass(value: Value): Summary {
  return [formatSize(sizeOf(value)), ` ${classOf(value)}`];
}

/** A handle or a row of chars, which stand without brackets. */
function bareText(value: Value): string | undefined {
  if (isFunctionHandle(value)) return handleText(value);
  if (classOf(value) !== "char" || !isRow(toArrayValue(value, "disp: x"))) return undefined;
  return `'${toText(value, "disp: x").replaceAll("\n", "↵")}'`;
}

/** What stands between the braces of a displayed cell. */
export function cellSummary(value: Value): Summary {
  const bare = bareText(value);
  if (bare !== undefined) return [bare, ""];
  let spelled: string | undefined;
  if (value instanceof Instance) spelled = value.toShortString?.();
  else if (!(value instanceof Cell)) spelled = spell(toArrayValue(value, "disp: x"));
  return spelled === undefined ? sizeAndClass(value) : ["[", `${spelled}]`];
}

function bracketedSize(value: Value): string {
  const text = sizeAndClass(value).join("");
  return value instanceof Cell ? `{${text}}` : `[${text}]`;
}

/** An element of a cell array that is itself in a struct. */
function nestedText(value: Value): string {
  const [left, right] = cellSummary(value);
  if (left === "[" || right === "") return left + right;
  return left + right === "0×0 double" ? "[]" : bracketedSize(value);
}

/** What follows the name of a displayed field. */
export function fieldSummary(value: Value): string {
  const bare = bareText(value);
  if (bare !== undefined) return bare;
  if (value instanceof Instance) return value.toShortString?.() ?? bracketedSize(value);
  const array = toArrayValue(value, "disp: x");
  if (sameSize(array.size, [0, 0])) {
    if (array instanceof Cell) return "{}";
    if (array instanceof Matrix) return array.class === "char" ? "''" : "[]";
  }
  const spelled = spell(array);
  if (spelled === undefined) return bracketedSize(value);
  if (array instanceof Cell) return `{${spelled}}`;
  return array.count === 1 ? spelled : `[${spelled}]`;
}
