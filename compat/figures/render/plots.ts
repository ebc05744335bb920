/** Draws the plots of an axes. */
import { visiblePlots } from "../geometry/limits.ts";
import { type Mark, type Markers, marksOf, type Outline } from "../geometry/mark.ts";
import type { Axes } from "../model/axes.ts";
import type { Graphic } from "../model/graphic.ts";
import type { Canvas } from "./canvas.ts";
import { drawMarkers } from "./markers.ts";
import { Palette } from "./palette.ts";
import { clipToCube, pathData } from "./polyline.ts";
import { isInCube, type Projection, toCube } from "./projection.ts";
import { thinLine, thinMarkers } from "./thin.ts";

interface Scene {
  readonly projection: Projection;
  readonly palette: Palette;
}

function drawLines(canvas: Canvas, plot: Graphic, mark: Outline, { projection, palette }: Scene): void {
  if (!mark.pen.tint) return;
  const pixels = projection.project(clipToCube(toCube(plot, mark)));
  const d = pathData(thinLine(pixels, projection.box));
  if (d !== "") canvas.add("path", { d, fill: "none", ...palette.stroke(mark.pen) });
}

function drawPoints(canvas: Canvas, plot: Graphic, mark: Markers, { projection, palette }: Scene): void {
  if (mark.shape === "none") return;
  const cube = toCube(plot, mark);
  const pixels = projection.project(cube);
  const shown: number[] = [];
  for (let i = 0; i < cube.x.length; i++) if (isInCube(cube.x[i], cube.y[i], cube.z[i])) shown.push(i);
  if (mark.z.length > 0) shown.sort((a, b) => pixels.z[a] - pixels.z[b]);
  drawMarkers(canvas, mark, pixels, thinMarkers(shown, pixels, projection.box), palette);
}

function drawMark(canvas: Canvas, plot: Graphic, mark: Mark, scene: Scene): void {
  if (mark.kind === "lines") drawLines(canvas, plot, mark, scene);
  else if (mark.kind === "markers") drawPoints(canvas, plot, mark, scene);
}

export function drawPlots(canvas: Canvas, axes: Axes, projection: Projection): void {
  const scene = { projection, palette: new Palette(axes) };
  for (const plot of visiblePlots(axes)) {
    canvas.group(plot.type, (group) => {
      for (const mark of marksOf(plot)) drawMark(group, plot, mark, scene);
    });
  }
}
