import { complexOf } from "../../language/complex/complex-array.ts";
import type { Complex } from "../../language/complex/scalar.ts";
import { Cell } from "../../language/values/cell.ts";
import { toText } from "../../language/values/convert.ts";
import { asCell } from "../../language/values/foreign-cell.ts";
import { classOf, isText, sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Size } from "../../language/values/size.ts";
import { StringArray } from "../../language/values/string-array.ts";
import { matrixToRows } from "../../language/values/text.ts";
import type { Numeric, Value } from "../../language/values/value.ts";

const NUMBER: RegExp = /^[-+]?(?:(?:\d+(?:\.\d*)?|\.\d+)(?:[ed][-+]?\d+)?|inf(?:inity)?|nan)$/i;

/** A real number in MATLAB's notation (`-1.5e3`, `2d0`, `Inf`, `NaN`), or `undefined` for any other text. */
export function parseNumber(text: string): number | undefined {
  if (!NUMBER.test(text)) return undefined;
  const number = Number(text);
  return Number.isNaN(number) ? Number(text.replace(/d/i, "e").replace(/inf\w*/i, "Infinity")) : number;
}

/** A number of the form `2i`, `1 - 3*j` or `i`. */
function parseComplex(text: string): Complex | undefined {
  if (!/[ij]$/.test(text)) return undefined;
  const terms = text.replace(/\s*\*?\s*[ij]$|\s/g, "").split(/(?<=[\d.])(?=[-+])/);
  const [im, re = 0, extra] = terms
    .reverse()
    .map((term) => parseNumber(/^[-+]?$/.test(term) ? `${term}1` : term) ?? null);
  return im === null || re === null || extra !== undefined ? undefined : { re, im };
}

function textToDouble(text: string): number {
  const bare = text.trim();
  return parseNumber(bare) ?? parseNumber(bare.replace(/(?<=\d),|(?<=^[-+])\s+/g, "")) ?? Number.NaN;
}

/** The numbers in texts that are laid out in `size`. */
function numbersIn(size: Size, texts: readonly string[]): Numeric {
  const re = Float64Array.from(texts, textToDouble);
  const im = new Float64Array(re.length);
  re.forEach((x, k) => {
    const z = Number.isNaN(x) ? parseComplex(texts[k].trim()) : undefined;
    if (z) ({ re: re[k], im: im[k] } = z);
  });
  return complexOf(Matrix.of(size, re), Matrix.of(size, im));
}

/**
 * The number in a piece of text, or in each one of a cell or string array; NaN where there is none.
 * @gives double
 */
export function str2double(text: string): number;
export function str2double(text: Value): Numeric;
export function str2double(text: Value): Numeric {
  const textOf = (item: Value | null): string =>
    item !== null && isText(item) ? toText(item, "str2double: text") : "";
  if (isText(text)) {
    const number = textToDouble(textOf(text));
    return Number.isNaN(number) ? numbersIn([1, 1], [textOf(text)]) : number;
  }
  const list = asCell(text);
  if (list instanceof Cell || list instanceof StringArray)
    return numbersIn(list.size, Array.from<Value | null, string>(list.items, textOf));
  if (text instanceof Matrix && classOf(text) === "char")
    return numbersIn([text.rows, 1], matrixToRows(text));
  return sizeOf(text).includes(0) ? new Matrix(0, 0) : Number.NaN;
}
