import { formatGeneral } from "../number-format.ts";
import { Cell } from "./cell.ts";
import { mismatch, toMatrix } from "./convert.ts";
import { asCell } from "./foreign-cell.ts";
import { Instance } from "./instance.ts";
import { StringArray } from "./string-array.ts";
import { matrixToRows } from "./text.ts";
import type { Value } from "./value.ts";

/** A whole number in full, any other to four decimals or five significant digits; NaN is a missing string. */
function numberToString(x: number): string | null {
  if (Number.isNaN(x)) return null;
  if (Number.isSafeInteger(x)) return String(x);
  return formatGeneral(x, Math.min(Math.max(Math.floor(Math.log10(Math.abs(x))), 0) + 5, 16));
}

/** A value as strings, as it is converted beside a string in an operator, a concatenation or an assignment. */
export function toStringArray(given: Value, subject: string): StringArray {
  const value = asCell(given);
  if (value instanceof StringArray) return value;
  if (typeof value === "string") return new StringArray([1, 1], [value]);
  const own = value instanceof Instance && value.overload?.("string", [value])?.(value);
  if (own instanceof StringArray) return own;
  if (value instanceof Cell) {
    const items = value.items.map((item) => {
      const strings = toStringArray(item, subject);
      if (strings.count > 1)
        throw mismatch(`${subject}'s cells`, "one piece of text or one number each", item);
      return strings.items[0] ?? null;
    });
    return new StringArray(value.size, items);
  }
  const matrix = toMatrix(value, subject);
  if (matrix.class === "char") {
    const rows = matrix.rows === 0 ? [""] : matrixToRows(matrix);
    return new StringArray([rows.length, 1], rows);
  }
  const format = matrix.class === "logical" ? (x: number): string => String(x !== 0) : numberToString;
  return new StringArray(matrix.size, Array.from(matrix.data, format));
}
