/** Whole numbers as rows of binary digits. */

import { toChoice } from "../../../language/options.ts";
import { mismatch, simplifyNumeric, toInteger, toMatrix } from "../../../language/values/convert.ts";
import { countOf, isText } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { toPlaneMatrix } from "../../arrays/diagonals.ts";
import { mtimes } from "../../linear/mtimes.ts";
import { asDoubles } from "../result-class.ts";
import { columnOf } from "../shapes.ts";

function isLeftFirst(caller: string, options: Value[]): boolean {
  return (
    isText(options.at(-1)) &&
    toChoice(options.pop(), `${caller}: the order`, ["left-msb", "right-msb"]) === "left-msb"
  );
}

/** A row of binary digits for each number, lowest first: `de2bi(d, n)` has `n` digits, and `'left-msb'` reverses them. */
export function de2bi(d: Value, ...options: Value[]): Matrix {
  const isReversed = isLeftFirst("de2bi", options);
  if (options.length > 1) throw mismatch("de2bi: the base", "absent", options[1]);
  const numbers = toMatrix(d, "de2bi: d").data.map((number) => toInteger(number, "de2bi: each number", 0));
  const needed = numbers.reduce((largest, number) => Math.max(largest, number), 0).toString(2).length;
  const width = countOf(options[0] ?? []) === 0 ? needed : toInteger(options[0], "de2bi: n", needed);
  const digits = new Matrix(numbers.length, width);
  for (let j = 0; j < width; j++) {
    const unit = 2 ** (isReversed ? width - 1 - j : j);
    columnOf(digits, j).set(numbers.map((number) => Math.floor(number / unit) % 2));
  }
  return digits;
}

/** The inverse of `de2bi`: a number for each row of binary digits. */
export function bi2de(b: Value, order: Value = "right-msb"): Numeric {
  if (!isText(order)) throw mismatch("bi2de: the order", "'left-msb' or 'right-msb'", order);
  const digits = toPlaneMatrix(b, "bi2de: b");
  if (digits.data.some((digit) => digit !== 0 && digit !== 1))
    throw mismatch("bi2de: b", "zeros and ones", b);
  const units = Array.from({ length: digits.columns }, (_, j) => 2 ** j);
  return simplifyNumeric(
    mtimes(asDoubles(digits), Matrix.column(isLeftFirst("bi2de", [order]) ? units.reverse() : units)),
  );
}
