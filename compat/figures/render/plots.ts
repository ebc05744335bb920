/** Draws the plots of an axes. */

import { visiblePlots } from "../geometry/limits.ts";
import { type Mark, type Markers, marksOf, type Notes, type Outline, type Rule } from "../geometry/mark.ts";
import { spansOf } from "../geometry/trace.ts";
import type { Axes } from "../model/axes.ts";
import type { Graphic } from "../model/graphic.ts";
import type { Canvas } from "./canvas.ts";
import { DepthImage } from "./depth-image.ts";
import { through } from "./drawing.ts";
import { drawPicture, drawRings, nearnessOf } from "./fills.ts";
import { drawMarkers } from "./markers.ts";
import { Palette } from "./palette.ts";
import { clipToCube, pathData } from "./polyline.ts";
import { fractionsOf, isInCube, isInDisc, type Projection, toCube } from "./projection.ts";
import { isSeeThrough, paintSheet } from "./sheet.ts";
import { TextBlock } from "./text.ts";
import { thinLine, thinMarkers } from "./thin.ts";

interface Scene {
  readonly projection: Projection;
  readonly palette: Palette;
  /** The surfaces, if there are any. */
  readonly surfaces: DepthImage | undefined;
}

/** Surfaces of more points than this are painted at twice the figure's resolution instead of three times. */
const FINE_POINTS: number = 20_000;

function drawLines(
  canvas: Canvas,
  plot: Graphic,
  mark: Outline,
  { projection, palette, surfaces }: Scene,
): void {
  if (!mark.pen.tint) return;
  const pixels = projection.project(clipToCube(toCube(plot, mark), plot.axes.isPolar));
  const d = pathData(thinLine(surfaces?.visibleParts(pixels) ?? pixels, projection.box));
  if (d !== "") canvas.path(d, { fill: "none", ...palette.stroke(mark.pen) });
}

function drawPoints(
  canvas: Canvas,
  plot: Graphic,
  mark: Markers,
  { projection, palette, surfaces }: Scene,
): void {
  if (mark.shape === "none") return;
  const cube = toCube(plot, mark);
  const pixels = projection.project(cube);
  const { x, y, z } = pixels;
  const shown: number[] = [];
  const isInside = plot.axes.isPolar ? isInDisc : isInCube;
  for (let i = 0; i < x.length; i++) {
    if (isInside(cube.x[i], cube.y[i], cube.z[i]) && (surfaces?.shows(x[i], y[i], z[i]) ?? true))
      shown.push(i);
  }
  if (mark.z.length > 0) shown.sort((a, b) => z[a] - z[b]);
  drawMarkers(canvas, mark, pixels, thinMarkers(shown, pixels, projection.box), palette);
}

function drawRule(canvas: Canvas, plot: Graphic, mark: Rule, { projection, palette }: Scene): void {
  const dimension = mark.x.length > 0 ? 0 : 1;
  const [at] = fractionsOf(plot.axes.rulersOf(plot)[dimension], [mark.x, mark.y][dimension]);
  if (!isInCube(at, 0, 0)) return;
  const [start, end] = [0, 1].map((along) => projection.pixel([along, along, 0].with(dimension, at)));
  canvas.path(through(start, end), palette.stroke(mark.pen));
  if (!mark.label) return;
  const block = TextBlock.of(mark.label);
  if (dimension === 0) block.draw(canvas, [end[0] + 2, end[1] + 4], [1, 0], 90);
  else block.draw(canvas, [end[0] - 4, end[1]], [1, end[1] - block.height < projection.box.top ? 0 : 1]);
}

function drawNotes(canvas: Canvas, plot: Graphic, mark: Notes, { projection }: Scene): void {
  const { x, y, z } = toCube(plot, mark);
  for (const [i, text] of mark.texts.entries()) {
    if (!isInCube(x[i], y[i], z[i])) continue;
    new TextBlock(text, plot, "none", undefined, 0.85).draw(
      canvas,
      projection.pixel([x[i], y[i], z[i]]),
      [0.5, 0.5],
    );
  }
}

function drawMark(canvas: Canvas, plot: Graphic, mark: Mark, scene: Scene): void {
  if (mark.kind === "lines") drawLines(canvas, plot, mark, scene);
  else if (mark.kind === "markers") drawPoints(canvas, plot, mark, scene);
  else if (mark.kind === "rule") drawRule(canvas, plot, mark, scene);
  else if (mark.kind === "notes") drawNotes(canvas, plot, mark, scene);
  else if (mark.kind === "rings")
    drawRings(canvas, toCube(plot, mark), mark, scene.projection, scene.palette);
  else if (mark.kind === "picture")
    drawPicture(canvas, toCube(plot, mark), mark, scene.projection, scene.palette);
}

function paintSurfaces(
  plots: readonly Graphic[],
  projection: Projection,
  palette: Palette,
): DepthImage | undefined {
  const sheets = plots.flatMap((plot) =>
    marksOf(plot).flatMap((mark) => (mark.kind === "sheet" ? [{ plot, mark }] : [])),
  );
  if (sheets.length === 0) return undefined;
  const image = new DepthImage(
    projection.box,
    sheets.some(({ mark }) => mark.z.length > FINE_POINTS) ? 2 : 3,
  );
  sheets.sort((a, b) => Number(isSeeThrough(a.mark)) - Number(isSeeThrough(b.mark)));
  for (const { plot, mark } of sheets) paintSheet(image, mark, toCube(plot, mark), projection, palette);
  return image;
}

/** The plots, among which those of polygons in space have changed places so that the nearer come later. */
function backToFront(plots: readonly Graphic[], projection: Projection): Graphic[] {
  const solids = plots.flatMap((plot) => {
    const mark = marksOf(plot).find(({ kind, z }) => kind === "rings" && z.length > 1);
    if (mark?.kind !== "rings") return [];
    const [cube, spans] = [toCube(plot, mark), spansOf(mark)];
    const total = spans.reduce((sum, [start, end]) => sum + nearnessOf(cube, start, end, projection), 0);
    return [{ plot, nearness: total / spans.length }];
  });
  const isSolid = new Set(solids.map(({ plot }) => plot));
  solids.sort((a, b) => a.nearness - b.nearness || 0);
  let next = 0;
  return plots.map((plot) => (isSolid.has(plot) ? solids[next++].plot : plot));
}

export function drawPlots(canvas: Canvas, axes: Axes, projection: Projection): void {
  const plots = backToFront(visiblePlots(axes), projection);
  const palette = new Palette(axes);
  const surfaces = paintSurfaces(plots, projection, palette);
  const draw = (isWanted: (mark: Mark) => boolean): void => {
    for (const plot of plots) {
      canvas.group(plot.type, (group) => {
        for (const mark of marksOf(plot).filter(isWanted))
          drawMark(group, plot, mark, { projection, palette, surfaces });
      });
    }
  };
  // Lines and markers hide behind surfaces point by point. Filled shapes cannot, so they go under them.
  const isUnder = ({ kind }: Mark): boolean =>
    surfaces !== undefined && (kind === "rings" || kind === "picture");
  draw(isUnder);
  canvas.group("surface", (group) => surfaces?.draw(group));
  draw((mark) => !isUnder(mark));
}
