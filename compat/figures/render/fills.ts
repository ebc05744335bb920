/** Draws the marks that cover an area: polygons and pictures. */
import type { Outline, Picture, Points, Tint } from "../geometry/mark.ts";
import { spansOf } from "../geometry/trace.ts";
import type { Canvas } from "./canvas.ts";
import { boxAround } from "./drawing.ts";
import type { Palette } from "./palette.ts";
import { drawPixels, toPixel } from "./pixels.ts";
import { pathData } from "./polyline.ts";
import type { Projection } from "./projection.ts";
import { thinRing } from "./thin.ts";

/** How far outside the plot box a corner may be, in its lengths. Zero on a logarithmic scale is this far. */
const FARTHEST: number = 1000;
/** A picture is sampled up or down to about this many pixels a side. Viewers would blur one that they enlarge. */
const PIXELS: number = 1000;

function isUniform(tint: Tint | undefined): boolean {
  return tint === undefined || tint.data.length <= (tint.mapping === "rgb" ? 3 : 1);
}

/** How near a face is. Height only breaks ties, or a tall face at the back would pass a low one in front. */
export function nearnessOf({ x, y, z }: Points, start: number, end: number, projection: Projection): number {
  let sum = 0;
  for (let i = start; i < end; i++) sum += projection.nearness(x[i], y[i], 1e-3 * z[i]);
  return sum / (end - start);
}

export function drawRings(
  canvas: Canvas,
  cube: Points,
  mark: Outline,
  projection: Projection,
  palette: Palette,
): void {
  const [x, y, z] = [cube.x, cube.y, cube.z].map((all) =>
    all.map((at) => Math.min(Math.max(at, -FARTHEST), FARTHEST)),
  );
  const pixels = projection.project({ x, y, z });
  const isOnePath = isUniform(mark.fill) && mark.z.length <= 1;
  const rings = (isOnePath ? [[0, x.length]] : spansOf(mark)).map(([start, end], k) => {
    const [x, y, z] = [pixels.x, pixels.y, pixels.z].map((all) => all.subarray(start, end));
    return { k, at: { x, y, z }, nearness: nearnessOf(cube, start, end, projection) };
  });
  if (mark.z.length > 1) rings.sort((a, b) => a.nearness - b.nearness);
  canvas.clipped(projection.box, (inner) => {
    for (const { k, at } of rings) {
      const paint = { ...palette.fill(mark.fill, mark.fillOpacity, k), ...palette.stroke(mark.pen, k) };
      inner.path(pathData(thinRing(at), "Z"), paint);
    }
  });
}

/** Which of `count` rows or columns to show, in the order in which they appear. */
function sample(count: number, isReversed: boolean): number[] {
  const length = count * Math.floor(PIXELS / count) || PIXELS;
  const indices = Array.from({ length }, (_, k) => Math.floor(((k + 0.5) * count) / length));
  return isReversed ? indices.reverse() : indices;
}

export function drawPicture(
  canvas: Canvas,
  cube: Points,
  mark: Picture,
  projection: Projection,
  palette: Palette,
): void {
  const [start, end] = [0, 1].map((k) => projection.pixel([cube.x[k], cube.y[k], cube.z[k]]));
  if (![...start, ...end].every(Number.isFinite)) return;
  const [rows, columns] = [sample(mark.rows, start[1] > end[1]), sample(mark.columns, start[0] > end[0])];
  const pixels = new Int32Array(rows.length * columns.length);
  let k = 0;
  for (const column of columns) {
    for (const row of rows) {
      // An image shows NaN in the colormap's first colour.
      const at = row + column * mark.rows;
      const color = palette.color(mark.fill, at);
      const opacity = Math.min(1, Math.max(0, mark.opacities[mark.opacities.length > 1 ? at : 0] ?? 1));
      pixels[k++] = toPixel(color < 0 ? palette.colors[0] : color, opacity);
    }
  }
  canvas.clipped(projection.box, (inner) => drawPixels(inner, boxAround([start, end]), pixels, rows.length));
}
