import { points } from "../geometry/mark.ts";
import type { Axes } from "../model/axes.ts";
import type { Graphic } from "../model/graphic.ts";
import { figureSize } from "../model/units.ts";
import { type Box, Canvas, type Point } from "./canvas.ts";
import { drawColorbar } from "./colorbar.ts";
import { drawLegend } from "./legend.ts";
import { PlotBox } from "./plot-box.ts";
import { drawPlots } from "./plots.ts";
import { Projection, toCube } from "./projection.ts";
import { anchorOf, fittedText, TextBlock } from "./text.ts";

/** How far outside the plot box a text may stand and still be given room, as a fraction of the box. */
const NEARBY: number = 0.15;

function drawText(canvas: Canvas, text: Graphic, projection: Projection): void {
  const [x, y, z] = text.prop("Position").data;
  const { left, top, right, bottom } = projection.box;
  let at: Point = [left + x * (right - left), bottom - y * (bottom - top)];
  if (text.prop("Units") !== "normalized") {
    const cube = toCube(text, points([x], [y], text.axes.isFlat && !z ? [] : [z ?? 0]));
    at = projection.pixel([cube.x[0], cube.y[0], cube.z[0]]);
  }
  const distance = Math.max(
    Math.abs((at[0] - left) / (right - left) - 0.5),
    Math.abs((at[1] - top) / (bottom - top) - 0.5),
  );
  if (!(distance < 100)) return;
  const own = new Canvas();
  TextBlock.of(text).draw(own, at, anchorOf(text), text.prop("Rotation"));
  canvas.markup += own.markup;
  if (distance <= 0.5 + NEARBY) canvas.occupy(own.bounds);
}

function drawTitles(canvas: Canvas, axes: Axes, box: Box): void {
  const middle = (box.left + box.right) / 2;
  const [width] = figureSize(axes.figure);
  const [cellLeft, , cellWidth] = axes.isSet("Position") ? [0, 0, 1] : axes.slot.cell;
  const room = 2 * Math.min(middle - cellLeft * width, (cellLeft + cellWidth) * width - middle) - 8;
  const blocks = [fittedText(axes.part("subtitle"), room), fittedText(axes.part("title"), room)];
  for (const block of blocks) {
    const y = canvas.topBetween(middle - block.width / 2, middle + block.width / 2) - 5;
    canvas.group("title", (group) => block.draw(group, [middle, y], [0.5, 1]));
  }
}

/** Draws all that stands in front of the plots and around them. */
function drawFront(canvas: Canvas, axes: Axes, projection: Projection, plotBox: PlotBox): void {
  canvas.occupy(projection.box);
  plotBox.drawRulers(canvas);
  const { colorbar } = axes;
  canvas.group("text", (group) => {
    for (const child of axes.children) if (child.type === "text") drawText(group, child, projection);
  });
  if (colorbar?.isOn("Visible"))
    canvas.group("colorbar", (group) => drawColorbar(group, colorbar, projection.box, canvas.bounds));
  drawTitles(canvas, axes, projection.box);
}

function drawKey(canvas: Canvas, { legend }: Axes, projection: Projection, covered: Box): void {
  if (legend?.isOn("Visible"))
    canvas.group("legend", (group) => drawLegend(group, legend, projection, covered));
}

/** All that an axes covers when it is drawn in `frame`. */
export function measureAxes(axes: Axes, frame: Box): Box {
  const canvas = new Canvas();
  const projection = new Projection(axes, frame);
  drawFront(canvas, axes, projection, new PlotBox(axes, projection));
  drawKey(canvas, axes, projection, canvas.bounds);
  return canvas.bounds;
}

/** Draws an axes. Its legend goes on `overlay`, which lies above all the axes of the figure. */
export function drawAxes(canvas: Canvas, overlay: Canvas, axes: Axes, frame: Box): void {
  const projection = new Projection(axes, frame);
  const plotBox = new PlotBox(axes, projection);
  plotBox.drawBack(canvas);
  drawPlots(canvas, axes, projection);
  drawFront(canvas, axes, projection, plotBox);
  drawKey(overlay, axes, projection, canvas.bounds);
}
