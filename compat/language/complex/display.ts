/** Complex numbers as MATLAB displays them. Unlike real ones, they always have decimals. */
import { inColumns } from "../display/columns.ts";
import { formatSettings } from "../display/format.ts";
import { commonScale } from "../display/number-layout.ts";
import { scaleLine } from "../display/numbers.ts";
import { formatExponential, formatFixed, formatGeneral } from "../number-format.ts";
import type { Matrix } from "../values/matrix.ts";

/** From this magnitude, an array gets a common factor and a single number an exponent. */
const LARGE: number = 100;
const SMALL: number = 0.001;

interface Layout {
  /** The characters of a part without its sign. */
  readonly width: number;
  /** The power of ten that is printed once, above the numbers. */
  readonly scale?: number;
  readonly text: (magnitude: number) => string;
}

function layoutOf(re: Matrix, im: Matrix): Layout {
  const { style } = formatSettings();
  const larger = (most: number, x: number): number =>
    Number.isFinite(x) ? Math.max(most, Math.abs(x)) : most;
  const largest = im.data.reduce(larger, re.data.reduce(larger, 0));
  const decimals = !style.startsWith("long") ? 4 : re.class === "single" ? 7 : 15;
  const fits = largest === 0 || (largest > SMALL && largest < LARGE);
  if (style === "shortg" || style === "longg") {
    return { width: decimals + 7, text: (x) => formatGeneral(x, Math.max(decimals, 5)) };
  }
  if (style.endsWith("e") || (!fits && re.count === 1)) {
    return { width: decimals + 7, text: (x) => formatExponential(x, decimals) };
  }
  const scale = fits ? undefined : commonScale(largest);
  const factor = Number(`1e${scale ?? 0}`);
  return { width: decimals + 3, scale, text: (x) => formatFixed(x / factor, decimals) };
}

function entryOf(re: number, im: number, { width, text }: Layout): string {
  const left = `${re < 0 ? "-" : ""}${text(Math.abs(re))}`;
  return `${left.padStart(width + 2)} ${im < 0 ? "-" : "+"}${text(Math.abs(im)).padStart(width)}i`;
}

/** The lines that show a complex matrix. */
export function complexBody(re: Matrix, im: Matrix): string {
  const layout = layoutOf(re, im);
  const { width } = layout;
  const entry = (offset: number): string => entryOf(re.data[offset], im.data[offset], layout);
  return scaleLine(layout) + inColumns(re.rows, re.columns, () => 2 * width + 5, entry);
}
