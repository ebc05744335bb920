import { Cell } from "../../language/values/cell.ts";
import { mismatch, toMatrix } from "../../language/values/convert.ts";
import { StringArray } from "../../language/values/string-array.ts";
import { matrixToRows } from "../../language/values/text.ts";
import type { Value } from "../../language/values/value.ts";
import { numberToText } from "./num2str.ts";

function cellItemToString(item: Value): string | null {
  const { count, items } = string(item);
  if (count > 1) throw mismatch("string: each cell", "one piece of text or one number", item);
  return items[0] ?? null;
}

/**
 * Converts to a string array: `string("abc")` is MATLAB's `"abc"`. Each row of chars, each cell and each number
 * becomes one string; NaN becomes a missing one.
 */
export function string(x: Value): StringArray {
  if (typeof x === "string") return new StringArray([1, 1], [x]);
  if (x instanceof StringArray) return x.copy();
  if (x instanceof Cell) return new StringArray(x.size, x.items.map(cellItemToString));
  const matrix = toMatrix(x, "string: x");
  if (matrix.class === "char") {
    const rows = matrix.rows === 0 ? [""] : matrixToRows(matrix);
    return new StringArray([rows.length, 1], rows);
  }
  const convert = (element: number): string | null => {
    if (matrix.class === "logical") return String(element !== 0);
    return Number.isNaN(element) ? null : numberToText(element);
  };
  return new StringArray(matrix.size, Array.from(matrix.data, convert));
}
