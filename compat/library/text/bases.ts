import { mismatch, simplifyNumeric, toInteger, toMatrix, toTexts } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Chars, Numeric, Value } from "../../language/values/value.ts";
import { toChars } from "./texts.ts";

function toBase(caller: string, numbers: Value, base: number, digits: Value): Chars {
  const texts = Array.from(toMatrix(numbers, `${caller}: x`).data, (x) => {
    if (!(x >= 0 && x < Infinity)) throw mismatch(`${caller}: x`, "finite and not negative", x);
    return BigInt(Math.floor(x)).toString(base).toUpperCase();
  });
  const width = texts.reduce(
    (longest, text) => Math.max(longest, text.length),
    toInteger(digits, `${caller}: digits`, 0),
  );
  return toChars(texts.map((text) => text.padStart(width, "0")));
}

function fromBase(caller: string, text: Value, base: number): Numeric {
  if (countOf(text) === 0) return new Matrix(0, 0);
  const parse = (item: string): number => {
    const digits = item.replaceAll(" ", "");
    if ([...digits].some((digit) => Number.isNaN(Number.parseInt(digit, base)))) {
      throw mismatch(`${caller}: text`, `digits in base ${base}`, item);
    }
    return Number.parseInt(`0${digits}`, base);
  };
  return simplifyNumeric(Matrix.column(toTexts(text, `${caller}: text`).map(parse)));
}

function toRadix(base: Value, caller: string): number {
  const radix = toInteger(base, `${caller}: base`, 2);
  if (radix > 36) throw mismatch(`${caller}: base`, "at most 36", base);
  return radix;
}

/** Whole numbers in binary, a row of at least `digits` chars for each. */
export function dec2bin(x: Value, digits: Value = 1): Chars {
  return toBase("dec2bin", x, 2, digits);
}

/** Whole numbers in hexadecimal, a row of at least `digits` chars for each. */
export function dec2hex(x: Value, digits: Value = 1): Chars {
  return toBase("dec2hex", x, 16, digits);
}

/** Whole numbers in a base from 2 to 36, a row of at least `digits` chars for each. */
export function dec2base(x: Value, base: Value, digits: Value = 1): Chars {
  return toBase("dec2base", x, toRadix(base, "dec2base"), digits);
}

/**
 * The number that each row of binary digits stands for.
 * @gives double
 */
export function bin2dec(text: Value): Numeric {
  return fromBase("bin2dec", text, 2);
}

/** The number that each row of hexadecimal digits stands for. */
export function hex2dec(text: Value): Numeric {
  return fromBase("hex2dec", text, 16);
}

/** The number that each row of digits stands for, in a base from 2 to 36. */
export function base2dec(text: Value, base: Value): Numeric {
  return fromBase("base2dec", text, toRadix(base, "base2dec"));
}
