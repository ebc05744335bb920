import type { Axes } from "../model/axes.ts";
import type { Graphic } from "../model/graphic.ts";
import { figureSize } from "../model/units.ts";
import { Canvas } from "./canvas.ts";
import { drawColorbar } from "./colorbar.ts";
import type { Box } from "./drawing.ts";
import { drawLegend } from "./legend.ts";
import { PlotBox } from "./plot-box.ts";
import { drawPlots } from "./plots.ts";
import { PolarBox } from "./polar-box.ts";
import { Projection } from "./projection.ts";
import { anchorOf, fittedText, TextBlock } from "./text.ts";
import { chosenPlace, pixelOf } from "./text-place.ts";

/** How far outside the plot box a text may stand and still be given room, as a fraction of the box. */
const NEARBY: number = 0.15;

function drawText(canvas: Canvas, text: Graphic, projection: Projection): void {
  const { left, top, right, bottom } = projection.box;
  const at = pixelOf(text, projection);
  const distance = Math.max(
    Math.abs((at[0] - left) / (right - left) - 0.5),
    Math.abs((at[1] - top) / (bottom - top) - 0.5),
  );
  if (!(distance < 100)) return;
  const own = new Canvas(canvas);
  TextBlock.of(text).draw(own, at, anchorOf(text), text.prop("Rotation"));
  for (const shape of own.shapes) canvas.add(shape);
  if (distance <= 0.5 + NEARBY) canvas.occupy(own.bounds);
}

function drawTitles(canvas: Canvas, axes: Axes, projection: Projection): void {
  const { box } = projection;
  const middle = (box.left + box.right) / 2;
  const [width] = figureSize(axes.figure);
  const [cellLeft, , cellWidth] = axes.isSet("Position") ? [0, 0, 1] : axes.slot.cell;
  const room = 2 * Math.min(middle - cellLeft * width, (cellLeft + cellWidth) * width - middle) - 8;
  for (const title of [axes.part("subtitle"), axes.part("title")]) {
    const block = fittedText(title, room);
    const across = title.isSet("HorizontalAlignment") ? anchorOf(title)[0] : 0.5;
    const top = Math.min(box.top, canvas.topBetween(middle - block.width / 2, middle + block.width / 2));
    const at = chosenPlace(title, projection) ?? [middle, top - 5];
    canvas.group("title", (group) => block.draw(group, at, [across, 1]));
  }
}

function boxOf(axes: Axes, projection: Projection): PlotBox | PolarBox {
  return new (axes.isPolar ? PolarBox : PlotBox)(axes, projection);
}

/** Draws all that stands in front of the plots and around them. */
function drawFront(canvas: Canvas, axes: Axes, projection: Projection, plotBox: PlotBox | PolarBox): void {
  canvas.occupy(projection.box);
  plotBox.drawRulers(canvas);
  const { colorbar } = axes;
  canvas.group("text", (group) => {
    for (const child of axes.children) if (child.type === "text") drawText(group, child, projection);
  });
  if (colorbar?.isOn("Visible"))
    canvas.group("colorbar", (group) => drawColorbar(group, colorbar, projection.box, canvas.bounds));
  drawTitles(canvas, axes, projection);
}

function drawKey(canvas: Canvas, { legend }: Axes, projection: Projection, covered: Box): void {
  if (legend?.isOn("Visible"))
    canvas.group("legend", (group) => drawLegend(group, legend, projection, covered));
}

/** Draws all that takes room when an axes is in `frame`, which is all but its plots. */
export function sketchAxes(axes: Axes, frame: Box): Canvas {
  const canvas = new Canvas();
  const projection = new Projection(axes, frame);
  drawFront(canvas, axes, projection, boxOf(axes, projection));
  drawKey(canvas, axes, projection, canvas.bounds);
  return canvas;
}

/** Draws an axes. Its legend goes on `overlay`, which lies above all the axes of the figure. */
export function drawAxes(canvas: Canvas, overlay: Canvas, axes: Axes, frame: Box): void {
  const projection = new Projection(axes, frame);
  const plotBox = boxOf(axes, projection);
  plotBox.drawBack(canvas);
  drawPlots(canvas, axes, projection);
  drawFront(canvas, axes, projection, plotBox);
  drawKey(overlay, axes, projection, canvas.bounds);
}
