import { formatExponential, formatFixed, formatGeneral } from "../number-format.ts";
import { isIntegerClass, type MatrixClass } from "../values/classes.ts";
import { formatSettings } from "./format.ts";

/** How all the numbers of one array are written. */
export interface NumberLayout {
  readonly width: number;
  /** The power of ten that is printed once, above the numbers. */
  readonly scale?: number;
  readonly text: (x: number) => string;
}

/** The measures of `format short`, or of `format long` for one class. */
interface Precision {
  readonly decimals: number;
  /** The magnitude from which fixed notation no longer fits. */
  readonly limit: number;
  readonly fixedWidth: number;
  readonly exponentialWidth: number;
  readonly significant: number;
}

const SHORT: Precision = { decimals: 4, limit: 1000, fixedWidth: 10, exponentialWidth: 13, significant: 5 };
const LONG: Precision = { decimals: 15, limit: 100, fixedWidth: 20, exponentialWidth: 26, significant: 15 };
const LONG_SINGLE: Precision = {
  decimals: 7,
  limit: 100,
  fixedWidth: 12,
  exponentialWidth: 16,
  significant: 7,
};

function wholeText(x: number): string {
  return Math.abs(x) < 2 ** 53 ? String(x) : formatFixed(x, 0);
}

/** An exact zero is a bare `0` in every layout. */
function layout(width: number, convert: (x: number, digits: number) => string, digits: number): NumberLayout {
  return { width, text: (x) => (x === 0 ? "0" : convert(x, digits)) };
}

/** The power of ten that is taken out of numbers of which this is the largest. */
export function commonScale(largest: number): number {
  const power = Math.log10(largest);
  return largest >= 1 ? Math.floor(power) : Math.ceil(power);
}

function scaledLayout(largest: number, { fixedWidth, decimals }: Precision): NumberLayout {
  const scale = commonScale(largest);
  const factor = Number(`1e${scale}`);
  return { ...layout(fixedWidth, (x, digits) => formatFixed(x / factor, digits), decimals), scale };
}

function floatLayout(data: Float64Array, single: boolean): NumberLayout {
  const { style } = formatSettings();
  let largest = 0;
  let whole = true;
  for (const x of data) {
    if (!Number.isFinite(x)) continue;
    largest = Math.max(largest, Math.abs(x));
    whole &&= Number.isInteger(x);
  }
  if (style === "bank") return layout(Math.max(14, formatFixed(largest, 2).length + 2), formatFixed, 2);
  if (whole && largest < 1e9) return { width: largest < 1000 ? 6 : 12, text: wholeText };

  const precision = style.startsWith("short") ? SHORT : single ? LONG_SINGLE : LONG;
  const { decimals, limit, fixedWidth, exponentialWidth, significant } = precision;
  if (style.endsWith("g") && style !== "long") return layout(exponentialWidth, formatGeneral, significant);
  const fits = largest > 0.001 && largest < limit;
  if (style.endsWith("e") || (!fits && data.length === 1)) {
    return layout(exponentialWidth, formatExponential, decimals);
  }
  return fits ? layout(fixedWidth, formatFixed, decimals) : scaledLayout(largest, precision);
}

/** The layout that MATLAB gives these numbers under the current `format`. */
export function chooseLayout(data: Float64Array, elementClass: MatrixClass): NumberLayout {
  if (elementClass === "logical") return { width: 4, text: wholeText };
  if (!isIntegerClass(elementClass)) return floatLayout(data, elementClass === "single");
  const longest = data.reduce((length, x) => Math.max(length, wholeText(x).length), 1);
  return { width: longest + 3, text: wholeText };
}
