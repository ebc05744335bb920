import { MatlabError } from "../../language/errors.ts";
import { Cell } from "../../language/values/cell.ts";
import { simplifyNumeric, toText } from "../../language/values/convert.ts";
import { classOf, isText, sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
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

/** Whether text has the form `2i`, `1 - 3*j` or `i`. */
function isComplex(text: string): boolean {
  if (!/[ij]$/.test(text)) return false;
  const terms = text.replace(/\s*\*?\s*[ij]$|\s/g, "").split(/(?<=[\d.])(?=[-+])/);
  return terms.length <= 2 && terms.every((term) => /^[-+]?$/.test(term) || parseNumber(term) !== undefined);
}

function textToDouble(text: string): number {
  const bare = text.trim();
  const number = parseNumber(bare) ?? parseNumber(bare.replace(/(?<=\d),|(?<=^[-+])\s+/g, ""));
  if (number === undefined && isComplex(bare)) {
    throw new MatlabError(`str2double: '${bare}' is a complex number, and radbas has real numbers only.`);
  }
  return number ?? Number.NaN;
}

/** The number in a piece of text, or in each one of a cell or string array; NaN where there is none. */
export function str2double(text: string): number;
export function str2double(text: Value): Numeric;
export function str2double(text: Value): Numeric {
  const convert = (item: Value | null): number =>
    item !== null && isText(item) ? textToDouble(toText(item, "str2double: text")) : Number.NaN;
  if (isText(text)) return convert(text);
  if (text instanceof Cell || text instanceof StringArray) {
    return simplifyNumeric(Matrix.of(text.size, Float64Array.from<Value | null>(text.items, convert)));
  }
  if (text instanceof Matrix && classOf(text) === "char")
    return Matrix.column(matrixToRows(text).map(convert));
  return sizeOf(text).includes(0) ? new Matrix(0, 0) : Number.NaN;
}
