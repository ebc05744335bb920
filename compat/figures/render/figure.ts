import type { Figure } from "../model/figure.ts";
import { figureSize } from "../model/units.ts";
import { drawAnnotation } from "./annotation.ts";
import { drawAxes, measureAxes } from "./axes.ts";
import { type Box, Canvas, element, escapeMarkup } from "./canvas.ts";
import { FONT_FAMILY } from "./fonts.ts";
import { findFrames } from "./frames.ts";
import { paintCss } from "./palette.ts";
import { fittedText } from "./text.ts";

const MARGIN: number = 6;

/** Draws the title and labels that all the axes share, and gives the area that is left for them. */
function drawHeadings(canvas: Canvas, figure: Figure, width: number, height: number): Box {
  const area = { left: 0, top: 0, right: width, bottom: height };
  const { layout } = figure;
  for (const text of [
    figure.part("title"),
    ...(layout ? [layout.part("title"), layout.part("subtitle")] : []),
  ]) {
    const block = fittedText(text, width - 2 * MARGIN);
    block.draw(canvas, [width / 2, area.top + MARGIN], [0.5, 0]);
    if (block.height > 0) area.top += block.height + MARGIN;
  }
  if (!layout) return area;
  const [across, up] = layout.rulers.map((ruler, d) => fittedText(ruler.part("label"), [width, height][d]));
  across.draw(canvas, [width / 2, height - MARGIN], [0.5, 1]);
  up.draw(canvas, [MARGIN, height / 2], [0.5, 0], 90);
  return { ...area, left: up.height, bottom: height - across.height };
}

/** A figure as an SVG document. It has no ids, so any number of them can share a page. */
export function renderFigure(figure: Figure): string {
  const [width, height] = figureSize(figure);
  const canvas = new Canvas();
  if (figure.prop("Name") !== "") canvas.add("title", {}, escapeMarkup(figure.prop("Name")));
  canvas.add("rect", { width, height, fill: paintCss(figure.prop("Color")) });
  const { allAxes } = figure;
  const frames = findFrames(allAxes, drawHeadings(canvas, figure, width, height), measureAxes);
  const overlay = new Canvas();
  for (const [k, axes] of allAxes.entries())
    canvas.group("axes", (group) => drawAxes(group, overlay, axes, frames[k]));
  for (const shape of figure.children) {
    if (shape.type !== "axes" && shape.isOn("Visible"))
      overlay.group("annotation", (group) => drawAnnotation(group, shape));
  }
  const attributes = {
    xmlns: "http://www.w3.org/2000/svg",
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    "font-family": FONT_FAMILY,
    "stroke-linejoin": "round",
  };
  return `${element("svg", attributes, `\n${canvas.markup}${overlay.markup}`)}\n`;
}
