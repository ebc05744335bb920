import { Cell } from "./cell.ts";
import { toMatrix, toText } from "./convert.ts";
import { StringArray } from "./string-array.ts";
import { matrixToRows } from "./text.ts";
import type { Value } from "./value.ts";

/** A whole number in full, any other to four decimals or five significant digits; NaN is a missing string. */
function numberToString(x: number): string | null {
  if (Number.isNaN(x)) return null;
  if (!Number.isFinite(x)) return x > 0 ? "Inf" : "-Inf";
  if (Number.isSafeInteger(x)) return String(x);
  const digits = Math.min(Math.max(Math.floor(Math.log10(Math.abs(x))), 0) + 5, 16);
  const [mantissa, exponent] = x.toExponential(digits - 1).split("e");
  if (+exponent >= -4 && +exponent < digits) return String(+x.toPrecision(digits));
  return `${+mantissa}e${exponent[0]}${exponent.slice(1).padStart(2, "0")}`;
}

/** A value as strings, as it is converted beside a string in an operator, a concatenation or an assignment. */
export function toStringArray(value: Value, subject: string): StringArray {
  if (value instanceof StringArray) return value;
  if (typeof value === "string") return new StringArray([1, 1], [value]);
  if (value instanceof Cell) {
    const items = value.items.map((item) => {
      const strings = toStringArray(item, subject);
      return strings.count === 1 ? strings.items[0] : toText(item, `${subject}'s elements`);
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
