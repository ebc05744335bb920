import type { Axes } from "../model/axes.ts";
import type { Figure } from "../model/figure.ts";
import type { Paint } from "../model/paint.ts";
import { figureSize } from "../model/units.ts";
import { drawAnnotation } from "./annotation.ts";
import { drawAxes, sketchAxes } from "./axes.ts";
import { Canvas } from "./canvas.ts";
import { type Box, type Drawing, sidesOf } from "./drawing.ts";
import { findFrames } from "./frames.ts";
import { paintCss } from "./palette.ts";
import { fittedText } from "./text.ts";

const MARGIN: number = 6;
/** The room around a cropped drawing, which keeps the outer half of a line on its edge. */
const CROP_MARGIN: number = 2;

/** Draws the title and labels that all the axes share, and gives the area that is left for them. */
export function drawHeadings(canvas: Canvas, figure: Figure): Box {
  const [width, height] = figureSize(figure);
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

/** The frame of each of a figure's axes: the box that its plots fill once its labels have their room. */
export function framesOf(figure: Figure): Map<Axes, Box> {
  return figure.cached(framesOf, () => {
    const { allAxes } = figure;
    const area = drawHeadings(new Canvas(), figure);
    const frames = findFrames(allAxes, area, (axes, frame) => sketchAxes(axes, frame).bounds);
    return new Map(allAxes.map((axes, k) => [axes, frames[k]]));
  });
}

export interface View {
  /** Leaves out the margins that hold nothing. */
  readonly isCropped?: boolean;
  /** Leaves out all but these axes, with their legend and colorbar. */
  readonly only?: Axes;
  /** By default, the figure's colour. */
  readonly background?: Paint;
}

function cropped({ left, top, right, bottom }: Box): Box {
  const [low, high] = [
    (at: number) => Math.floor(at) - CROP_MARGIN,
    (at: number) => Math.ceil(at) + CROP_MARGIN,
  ];
  return { left: low(left), top: low(top), right: high(right), bottom: high(bottom) };
}

export function renderFigure(figure: Figure, { isCropped, only, background }: View = {}): Drawing {
  const [canvas, overlay] = [new Canvas(), new Canvas()];
  if (!only) drawHeadings(canvas, figure);
  for (const [axes, frame] of framesOf(figure)) {
    if (!only || axes === only) canvas.group("axes", (group) => drawAxes(group, overlay, axes, frame));
  }
  for (const shape of only ? [] : figure.annotations) {
    if (shape.isOn("Visible")) overlay.group("annotation", (group) => drawAnnotation(group, shape));
  }
  canvas.occupy(overlay.bounds);
  const [right, bottom] = figureSize(figure);
  const isEmpty = canvas.bounds.left > canvas.bounds.right;
  const box = isCropped && !isEmpty ? cropped(canvas.bounds) : { left: 0, top: 0, right, bottom };
  const ink = { fill: paintCss(background ?? figure.prop("Color")) };
  return {
    title: figure.prop("Name"),
    box,
    size: sidesOf(box),
    shapes: [{ kind: "rectangle", box, ink }, ...canvas.shapes, ...overlay.shapes],
  };
}
