/** The properties whose values are known only once a figure has been laid out. */
import type { Axes } from "../model/axes.ts";
import type { Figure } from "../model/figure.ts";
import type { Graphic } from "../model/graphic.ts";
import type { Properties } from "../model/properties.ts";
import { figureSize } from "../model/units.ts";
import { sketchAxes } from "./axes.ts";
import { Canvas } from "./canvas.ts";
import type { Box } from "./drawing.ts";
import { drawHeadings, framesOf } from "./figure.ts";
import { boxInFigure } from "./frames.ts";
import { Projection } from "./projection.ts";
import { anchorOf, TextBlock } from "./text.ts";
import { pixelOf, positionAt } from "./text-place.ts";

function layoutOf(axes: Axes): { frame: Box; projection: Projection; sketch: Canvas } {
  return axes.cached(layoutOf, () => {
    const frame =
      framesOf(axes.figure as Figure).get(axes) ?? boxInFigure(axes.figure, axes.prop("Position").data);
    return { frame, projection: new Projection(axes, frame), sketch: sketchAxes(axes, frame) };
  });
}

/** How far an axes' labels reach past its plot box, to the left, below, to the right and above, in fractions of the figure. */
export function tightInset({ axes }: Graphic): number[] {
  const { frame, sketch } = layoutOf(axes);
  const { left, top, right, bottom } = sketch.bounds;
  const size = figureSize(axes.figure);
  const insets = [frame.left - left, bottom - frame.bottom, right - frame.right, frame.top - top];
  return insets.map((inset, k) => Math.max(0, inset) / size[k % 2]);
}

/** Where an object is on a canvas, in fractions of the figure. One that is not drawn takes no room. */
function inFigure(graphic: Graphic, canvas: Canvas): number[] {
  const [width, height] = figureSize(graphic.figure);
  const box = canvas.placements.get(graphic)?.box;
  if (!box) return [0, 0, 0, 0];
  const { left, top, right, bottom } = box;
  return [left / width, 1 - bottom / height, (right - left) / width, (bottom - top) / height];
}

/** Where a legend or a colorbar is drawn. */
export function drawnPosition(graphic: Graphic): number[] {
  return inFigure(graphic, layoutOf(graphic.axes).sketch);
}

/** Where a title or a label is drawn, in its units. */
export function labelPosition(label: Graphic): number[] {
  if (!label.isInAxes) return [0, 0, 0];
  const { projection, sketch } = layoutOf(label.axes);
  const at = sketch.placements.get(label)?.at;
  return at ? [...positionAt(label, projection, at), 0] : [0, 0, 0];
}

/** The rectangle that a text covers, as [left, bottom, width, height] in its units. */
export function textExtent(text: Graphic): number[] {
  if (!text.isInAxes) {
    const headings = new Canvas();
    drawHeadings(headings, text.figure as Figure);
    return inFigure(text, headings);
  }
  const { projection, sketch } = layoutOf(text.axes);
  const { left, top, right, bottom } =
    sketch.placements.get(text)?.box ??
    TextBlock.of(text).boxAt(pixelOf(text, projection), anchorOf(text), text.prop("Rotation"));
  const [[x0, y0], [x1, y1]] = [
    positionAt(text, projection, [left, bottom]),
    positionAt(text, projection, [right, top]),
  ];
  return [x0, y0, Math.abs(x1 - x0), Math.abs(y1 - y0)];
}

/** Keeps a text where it is as its `Units` change. */
export function convertPosition(text: Graphic, before: Properties["Units"]): void {
  const after = text.prop("Units");
  if (after === before || !text.isSet("Position") || !text.isInAxes) return;
  const { projection } = layoutOf(text.put({ Units: before }).axes);
  const at = pixelOf(text, projection);
  const position = positionAt(text.put({ Units: after }), projection, at);
  if (position.every(Number.isFinite)) text.put({ Position: [...position, 0] });
}
