/** Numbers as tables spell them. */
import { parseNumber } from "../../library/text/str2double.ts";

export type DecimalMark = "." | ",";

const PLUS: number = 43;
const MINUS: number = 45;
const POINT: number = 46;
const ZERO: number = 48;
const LOWER_E: number = 101;

/** Every power of ten that a double holds exactly. */
const POWERS: readonly number[] = [
  1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14, 1e15, 1e16, 1e17, 1e18, 1e19,
  1e20, 1e21, 1e22,
];

/** The digits and signs that East Asian keyboards type. */
const FULL_WIDTH: RegExp = /[０-９．＋－]+/g;

/** What most words and dates have, and no number does. It spares them the tests that follow. */
const NO_NUMBER: RegExp = /[:/bcghj-mo-su-xz]|\d-\d/i;

/** Digits in groups of three, for each decimal mark. */
const GROUPED: Readonly<Record<DecimalMark, RegExp>> = {
  ".": /^[-+]?[1-9]\d{0,2}(?:[,'’\s]\d{3})+(?:\.\d*)?$/,
  ",": /^[-+]?[1-9]\d{0,2}(?:[.'’\s]\d{3})+(?:,\d*)?$/,
};

/**
 * The number that `text` spells from `start` to `end` with digits, a decimal mark and an exponent; else NaN.
 * When the digits and the power of ten are both exact doubles, one operation rounds correctly (Clinger, 1990).
 */
export function plainNumber(text: string, start: number, end: number, markCode: number): number {
  const sign = text.charCodeAt(start);
  const first = sign === MINUS || sign === PLUS ? start + 1 : start;
  let at = first;
  let digits = 0;
  let mark = -1;
  for (; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= ZERO + 9) digits = 10 * digits + (code - ZERO);
    else if (code === markCode && mark < 0) mark = at;
    else break;
  }
  if (at - first === (mark < 0 ? 0 : 1)) return Number.NaN;
  let power = mark < 0 ? 0 : mark + 1 - at;
  if (at < end) {
    if ((text.charCodeAt(at++) | 32) !== LOWER_E) return Number.NaN;
    const exponentSign = text.charCodeAt(at);
    if (exponentSign === MINUS || exponentSign === PLUS) at++;
    if (at >= end) return Number.NaN;
    let exponent = 0;
    for (; at < end; at++) {
      const digit = text.charCodeAt(at) - ZERO;
      if (digit < 0 || digit > 9) return Number.NaN;
      exponent = 10 * exponent + digit;
    }
    power += exponentSign === MINUS ? -exponent : exponent;
  }
  if (digits >= 2 ** 53 || power < -22 || power > 22) {
    const spelled = text.slice(start, end);
    return Number(markCode === POINT ? spelled : spelled.replace(",", "."));
  }
  const size = power < 0 ? digits / POWERS[-power] : digits * POWERS[power];
  return sign === MINUS ? -size : size;
}

/** The number in a field, allowing for grouped digits, a typeset minus, Inf and NaN; else `undefined`. */
export function spelledNumber(field: string, mark: DecimalMark): number | undefined {
  if (NO_NUMBER.test(field)) return undefined;
  const text = field
    .trim()
    .replace(/^[−–]/, "-")
    .replace(FULL_WIDTH, (wide) => wide.normalize("NFKC"));
  if (GROUPED[mark].test(text))
    return Number(text.replace(mark === "." ? /[^-\d.]/g : /[^-\d,]/g, "").replace(",", "."));
  if (mark === ".") return parseNumber(text);
  return /\.|,$/.test(text) ? undefined : parseNumber(text.replace(",", "."));
}

/** Whether a field is one of the usual ways to say that a value is missing. */
export function isMissingMark(field: string): boolean {
  return /^(?:n\/?a|n\.a\.|null|none|missing|[-–—?.]+|#[A-Z/0]+[!?]?)$/i.test(field);
}

/** Whether a field is a number with either decimal mark. */
export function isSpelledNumber(field: string): boolean {
  return (
    /[\d０-９]|inf/i.test(field) && (spelledNumber(field, ".") ?? spelledNumber(field, ",")) !== undefined
  );
}

/** Whether a field is a number, or an amount in a style that is not read: `(3.25)`, `3.25-`, `12%` or `$5`. */
export function isAmount(field: string): boolean {
  return isSpelledNumber(field.replace(/^[(\p{Sc}\s]{1,4}|[-)%\p{Sc}\s]{1,4}$/gu, ""));
}
