import { type Multiple, multiple } from "../../language/outputs.ts";
import { mismatch, simplifyChars, simplifyNumeric, toMatrix, toText } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { expandEscapes } from "./escapes.ts";
import { memoize } from "./memoize.ts";
import { anyOf } from "./search.ts";
import { parseNumber } from "./str2double.ts";
import { flatText } from "./texts.ts";

/** One step of a `sscanf` format. */
interface Directive {
  /** Sticky: what the step consumes. */
  readonly expression: RegExp;
  readonly width: number;
  readonly skipsSpace: boolean;
  /** What the text becomes: a number, its own character codes, or nothing. */
  readonly yields: ((text: string) => number) | "chars" | "nothing";
}

const STEP: RegExp = /%(\*?)(\d*)(?:\.\d*)?[lh]*([diuoxXfeEgGcs]|\[\^?\]?[^\]]*\])|\s+|%%|[\s\S]/g;

const REAL: RegExp = /[-+]?(?:(?:\d+\.?\d*|\.\d+)(?:[ed][-+]?\d+)?|inf(?:inity)?|nan)/iy;
const SPACE: RegExp = /\s*/y;

function parseAnyBase(text: string): number {
  return Number.parseInt(text, /x/i.test(text) ? 16 : /^[-+]?0/.test(text) ? 8 : 10);
}

function readerOf(letter: string, width: number): Pick<Directive, "expression" | "yields"> {
  if (letter[0] === "[") {
    const set = letter.replaceAll("\\", "\\\\").replace(/^(\[\^?)\](?=.)/s, "$1\\]");
    return { expression: new RegExp(`${set}+`, "y"), yields: "chars" };
  }
  switch (letter.toLowerCase()) {
    case "c":
      return { expression: width === 0 ? /./sy : /.+/sy, yields: "chars" };
    case "s":
      return { expression: /\S+/y, yields: "chars" };
    case "d":
    case "u":
      return { expression: /[-+]?\d+/y, yields: Number };
    case "i":
      return { expression: /[-+]?(?:0x[\da-f]+|0[0-7]*|\d+)/iy, yields: parseAnyBase };
    case "o":
      return { expression: /[-+]?[0-7]+/y, yields: (text) => Number.parseInt(text, 8) };
    case "x":
      return { expression: /[-+]?(?:0x)?[\da-f]+/iy, yields: (text) => Number.parseInt(text, 16) };
    default:
      return { expression: REAL, yields: (text) => parseNumber(text) ?? Number.NaN };
  }
}

const parseDirectives: (format: string) => Directive[] = memoize((format) =>
  Array.from(expandEscapes(format).matchAll(STEP), ([step, skip, digits, letter]): Directive => {
    if (letter === undefined) {
      const expression = step.trim() === "" ? SPACE : new RegExp(anyOf([step[0]]), "y");
      return { expression, width: 0, skipsSpace: true, yields: "nothing" };
    }
    const width = Number(digits);
    const { expression, yields } = readerOf(letter, width);
    return { expression, width, skipsSpace: !/^[c[]/.test(letter), yields: skip ? "nothing" : yields };
  }),
);

/** Where a sticky expression's match at `start` ends, or -1. */
function endOfMatch(expression: RegExp, text: string, start: number): number {
  expression.lastIndex = start;
  return expression.test(text) ? expression.lastIndex : -1;
}

/** Where the text that a directive takes from `start` ends, or -1. */
function endOfField({ expression, width }: Directive, text: string, start: number): number {
  if (width === 0) return endOfMatch(expression, text, start);
  const length = endOfMatch(expression, text.slice(start, start + width), 0);
  return length < 0 ? -1 : start + length;
}

export interface Scan {
  /** What was read, shaped as `sscanf` gives it. */
  readonly values: Numeric | string;
  /** The number of conversions that gave values. */
  readonly count: number;
  /** The 0-based offset of the first character that was not consumed. */
  readonly position: number;
  /** Whether reading stopped at text that did not fit the format. */
  readonly failed: boolean;
}

/** The most values to read, and the number of rows if they are to form a matrix. */
export function readLimit(size: Value, caller: string): { limit: number; rows?: number } {
  const { data } = toMatrix(size, `${caller}: the size`);
  const valid = data.every((length) => length >= 0 && length === Math.floor(length));
  if (valid && data.length === 1) return { limit: data[0] };
  if (valid && data.length === 2 && data[0] < Infinity)
    return { limit: data[0] && data[0] * data[1], rows: data[0] };
  throw mismatch(`${caller}: the size`, "a count, Inf or [rows, columns]", size);
}

function shapeValues(values: readonly number[], rows: number | undefined, chars: boolean): Numeric | string {
  const { length } = values;
  const height = Math.min(length, rows ?? (chars ? 1 : length));
  const matrix = new Matrix(
    height,
    height && Math.ceil(length / height),
    undefined,
    chars ? "char" : "double",
  );
  matrix.data.set(values);
  return chars ? simplifyChars(matrix) : simplifyNumeric(matrix);
}

/** Applies a format again and again to `text` from offset `start`, until it fails or `size` is filled. */
export function scanText(
  caller: string,
  text: string,
  format: string,
  size: Value = Infinity,
  start: number = 0,
): Scan {
  const directives = parseDirectives(format);
  const { limit, rows } = readLimit(size, caller);
  const values: number[] = [];
  let [position, count, failed] = [start, 0, false];
  // Each `%s` counts once towards a plain limit, however many characters it gives.
  const full = (): boolean => (rows === undefined ? count : values.length) >= limit;
  for (let before = -1; position > before && position < text.length && !failed && !full(); ) {
    before = position;
    for (const directive of directives) {
      const { skipsSpace, yields } = directive;
      if (yields !== "nothing" && full()) break;
      const from = skipsSpace ? endOfMatch(SPACE, text, position) : position;
      const end = endOfField(directive, text, from);
      position = Math.max(from, end);
      if (end < 0) {
        failed = from < text.length && !full();
        before = text.length;
        break;
      }
      if (yields === "nothing") continue;
      count++;
      if (yields === "chars") for (let k = from; k < end; k++) values.push(text.charCodeAt(k));
      else values.push(yields(text.slice(from, end)));
    }
  }
  const kinds = directives.map(({ yields }) => yields).filter((yields) => yields !== "nothing");
  const chars = kinds.length > 0 && kinds.every((yields) => yields === "chars");
  return { values: shapeValues(values, rows, chars), count, position, failed };
}

type Results = [values: Numeric | string, count?: number, message?: string, next?: number];

/**
 * Reads values from text with a format such as `'%d,%f'`, which is reused to the end or until `size` (a count or
 * `[rows, columns]`) is filled. Further outputs are the count, an error message and the next position.
 */
export const sscanf: Multiple<[text: Value, format: Value, size?: Value], Results> = multiple(
  "sscanf",
  (_, text, format, size): Results => {
    const chars =
      text instanceof Matrix && text.class === "char" ? flatText(text) : toText(text, "sscanf: text");
    const { values, count, position, failed } = scanText(
      "sscanf",
      chars,
      toText(format, "sscanf: the format"),
      size,
    );
    return [values, count, failed ? "Matching failure in format." : "", position + 1];
  },
);
