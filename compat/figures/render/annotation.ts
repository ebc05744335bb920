/** Draws the shapes that `annotation` puts on a figure. */
import { penOf } from "../geometry/mark.ts";
import type { Graphic } from "../model/graphic.ts";
import type { Canvas } from "./canvas.ts";
import { type Box, boxAround, centreOf, ellipse, type Point, sidesOf, through } from "./drawing.ts";
import { boxInFigure } from "./frames.ts";
import { paintCss, strokeOf } from "./palette.ts";
import { anchorBeside, anchorOf, TextBlock } from "./text.ts";

const HEAD_LENGTH: number = 11;
const PADDING: number = 5;

function drawHead(canvas: Canvas, [x, y]: Point, [dx, dy]: Point, fill: string): void {
  const barb = (side: number): Point => [
    x - HEAD_LENGTH * (dx + 0.4 * side * dy),
    y - HEAD_LENGTH * (dy - 0.4 * side * dx),
  ];
  canvas.path(`${through([x, y], barb(1), barb(-1))}Z`, { fill });
}

function drawArrow(canvas: Canvas, shape: Graphic, tail: Point, tip: Point): void {
  const color = paintCss(shape.prop("Color"));
  const length = Math.hypot(tip[0] - tail[0], tip[1] - tail[1]) || 1;
  const forward: Point = [(tip[0] - tail[0]) / length, (tip[1] - tail[1]) / length];
  const backward: Point = [-forward[0], -forward[1]];
  canvas.path(through(tail, tip), strokeOf(color, penOf(shape, "Color")));
  if (shape.type !== "line") drawHead(canvas, tip, forward, color);
  if (shape.type === "doubleendarrow") drawHead(canvas, tail, backward, color);
  TextBlock.of(shape).draw(
    canvas,
    [tail[0] + 3 * backward[0], tail[1] + 3 * backward[1]],
    anchorBeside(backward),
  );
}

/** A text box grows to hold its text. */
function drawTextBox(canvas: Canvas, shape: Graphic, { left, top, right, bottom }: Box): void {
  const block = TextBlock.of(shape);
  const [width, height] = [
    Math.max(right - left - 2 * PADDING, block.width),
    Math.max(bottom - top - 2 * PADDING, block.height),
  ];
  const stroke = strokeOf(paintCss(shape.prop("EdgeColor")), penOf(shape, "EdgeColor"));
  const fill = paintCss(shape.prop("BackgroundColor"));
  const box = { left, top, right: left + width + 2 * PADDING, bottom: top + height + 2 * PADDING };
  canvas.rectangle(box, { fill, ...stroke });
  canvas.occupy(box);
  const anchor = anchorOf(shape);
  block.draw(canvas, [left + PADDING + anchor[0] * width, top + PADDING + anchor[1] * height], anchor);
}

export function drawAnnotation(canvas: Canvas, shape: Graphic): void {
  const box = boxInFigure(shape.figure, shape.prop("Position").data);
  canvas.occupy(
    boxAround([
      [box.left, box.top],
      [box.right, box.bottom],
    ]),
  );
  if (shape.type === "textbox") drawTextBox(canvas, shape, box);
  else if (shape.type === "rectangle" || shape.type === "ellipse") {
    const stroke = strokeOf(paintCss(shape.prop("Color")), penOf(shape, "Color"));
    const fill = { fill: paintCss(shape.prop("FaceColor")), "fill-opacity": shape.prop("FaceAlpha") };
    const [width, height] = sidesOf(box);
    if (shape.type === "rectangle") canvas.rectangle(box, { ...fill, ...stroke });
    else canvas.path(through(centreOf(box)) + ellipse(width / 2, height / 2), { ...fill, ...stroke });
  } else drawArrow(canvas, shape, [box.left, box.bottom], [box.right, box.top]);
}
