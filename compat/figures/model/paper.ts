/** The sheet on which a figure is printed. Its lengths are kept in inches. */
import type { Graphic } from "./graphic.ts";
import type { PropertyName } from "./properties.ts";
import { figureSize, PIXELS_PER_INCH } from "./units.ts";

const US_SIZES: Readonly<Record<string, readonly number[]>> = {
  usletter: [8.5, 11],
  uslegal: [8.5, 14],
  tabloid: [11, 17],
};

/** The upright sizes of the A series, in millimetres. */
const A_SIDES: readonly number[] = [1189, 841, 594, 420, 297, 210, 148];

function oriented(figure: Graphic, size: ArrayLike<number>): number[] {
  const upright = Array.from(size).sort((a, b) => a - b);
  return figure.prop("PaperOrientation") === "portrait" ? upright : upright.reverse();
}

export function paperSize(figure: Graphic): number[] {
  const type = figure.prop("PaperType");
  const [, number] = /^a([0-5])$/.exec(type) ?? [];
  const sides = number && A_SIDES.slice(Number(number), Number(number) + 2).map((side) => side / 25.4);
  return oriented(figure, sides || (US_SIZES[type] ?? US_SIZES.usletter));
}

export function paperOrientation(figure: Graphic): string {
  const [width, height] = figure.isSet("PaperSize") ? figure.prop("PaperSize").data : [0, 0];
  return width > height ? "landscape" : "portrait";
}

/** The figure at its size on the screen, in the middle of the sheet. */
export function paperPosition(figure: Graphic): number[] {
  const size = figureSize(figure).map((side) => side / PIXELS_PER_INCH);
  return [...figure.prop("PaperSize").data.map((side, d) => (side - size[d]) / 2), ...size];
}

/** Keeps the sheet's size, type and orientation in step when one of them is set. */
export function matchPaper(figure: Graphic, name: PropertyName): void {
  if (name === "PaperSize") figure.put({ PaperOrientation: undefined });
  else if (name === "PaperType")
    figure.put({ PaperOrientation: figure.prop("PaperOrientation"), PaperSize: undefined });
  else if (name === "PaperOrientation" && figure.isSet("PaperSize"))
    figure.put({ PaperSize: oriented(figure, figure.prop("PaperSize").data) });
}
