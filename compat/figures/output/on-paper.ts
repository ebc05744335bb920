/** A figure as `print` and `saveas` lay it out: at the size and the place of its `PaperPosition`. */
import type { Figure } from "../model/figure.ts";
import { figureSize, PIXELS_PER_INCH } from "../model/units.ts";
import type { Drawing } from "../render/drawing.ts";
import { renderFigure } from "../render/figure.ts";
import type { Page } from "./pdf.ts";

/** The figure grows to the sheet's margins: in its own proportions, or both ways. */
export type Fitting = "bestfit" | "fillpage";

const MARGIN: number = PIXELS_PER_INCH / 4;

/** The figure's [left, bottom, width, height] on the sheet, in pixels. */
function placeOn(sheet: readonly number[], figure: Figure, fitting: Fitting | undefined): number[] {
  if (!fitting) return Array.from(figure.prop("PaperPosition").data, (inches) => inches * PIXELS_PER_INCH);
  const own = figureSize(figure);
  const scales = sheet.map((side, d) => (side - 2 * MARGIN) / own[d]);
  const size = own.map((side, d) => side * (fitting === "fillpage" ? scales[d] : Math.min(...scales)));
  return [...sheet.map((side, d) => (side - size[d]) / 2), ...size];
}

/** The figure is laid out anew rather than scaled, so its text keeps its size in points. */
function renderAt(figure: Figure, size: readonly number[]): Drawing {
  if (figureSize(figure).every((side, d) => side === Math.round(size[d]))) return renderFigure(figure);
  const Position = figure.isSet("Position") ? figure.prop("Position") : undefined;
  try {
    return renderFigure(figure.put({ Position: [0, 0, ...size] }));
  } finally {
    figure.put({ Position });
  }
}

export function onPaper(figure: Figure, fitting: Fitting | undefined): { drawing: Drawing; page: Page } {
  const sheet = Array.from(figure.prop("PaperSize").data, (inches) => inches * PIXELS_PER_INCH);
  const [left, bottom, width, height] = placeOn(sheet, figure, fitting);
  // Where MATLAB would cut off a figure that overhangs its sheet, the sheet grows.
  const [x, y] = [Math.min(0, left), Math.min(0, bottom)];
  const grown = [Math.max(sheet[0], left + width) - x, Math.max(sheet[1], bottom + height) - y];
  const drawing = renderAt(figure, [width, height]);
  return {
    drawing: { ...drawing, size: [width, height] },
    page: { sheet: grown, corner: [left - x, grown[1] - (bottom - y) - height] },
  };
}
