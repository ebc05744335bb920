import type { Markers, Points } from "../geometry/mark.ts";
import { PIXELS_PER_POINT } from "../model/units.ts";
import type { Canvas } from "./canvas.ts";
import { ellipse, round } from "./drawing.ts";
import { CLEAR, type Palette } from "./palette.ts";

type MarkerShape = Markers["shape"];

/** A regular polygon, or a star if every other corner is drawn in to `inner`. Angles are clockwise from the top. */
function polygon(corners: number, radius: number, degrees: number, inner: number = 1): string {
  const at = (k: number): number[] => {
    const angle = ((degrees + (360 * k) / corners) * Math.PI) / 180;
    const distance = k % 2 === 1 ? radius * inner : radius;
    return [round(distance * Math.sin(angle)), round(-distance * Math.cos(angle))];
  };
  const sides = Array.from({ length: corners - 1 }, (_, k) =>
    at(k + 1).map((end, d) => round(end - at(k)[d])),
  );
  return `m${at(0).join(" ")}l${sides.flat().join(" ")}z`;
}

/** Strokes through the centre, each to a given offset and its opposite. */
function strokes(...ends: number[][]): string {
  return ends
    .map((end) => end.map(round))
    .map(([x, y]) => `m${x} ${y}l${-2 * x} ${-2 * y}m${x} ${y}`)
    .join("");
}

/** Each marker's path from its centre, for a radius in pixels. */
const OUTLINES: Readonly<Record<MarkerShape, (r: number) => string>> = {
  none: () => "",
  o: ellipse,
  ".": (r) => ellipse(Math.max(1, r / 3)),
  "+": (r) => strokes([r, 0], [0, r]),
  x: (r) => strokes([0.75 * r, 0.75 * r], [0.75 * r, -0.75 * r]),
  "*": (r) => strokes([r, 0], [0, r], [0.7 * r, 0.7 * r], [0.7 * r, -0.7 * r]),
  _: (r) => strokes([r, 0]),
  "|": (r) => strokes([0, r]),
  square: (r) => polygon(4, 1.13 * r, 45),
  diamond: (r) => polygon(4, 1.25 * r, 0, 0.78),
  "^": (r) => polygon(3, 1.25 * r, 0),
  ">": (r) => polygon(3, 1.25 * r, 90),
  v: (r) => polygon(3, 1.25 * r, 180),
  "<": (r) => polygon(3, 1.25 * r, 270),
  pentagram: (r) => polygon(10, 1.3 * r, 0, 0.382),
  hexagram: (r) => polygon(12, 1.25 * r, 0, 0.577),
};

/** Draws a mark's markers with the given indices at their pixels. Neighbours of one colour share a path. */
export function drawMarkers(
  canvas: Canvas,
  mark: Markers,
  pixels: Points,
  indices: readonly number[],
  palette: Palette,
): void {
  const { shape, sizes } = mark;
  // A dot is all edge, and a marker without an inside is all edge too.
  const edge = mark.pen.tint ?? (".+x*_|".includes(shape) ? mark.fill : undefined);
  const [pen, fill] =
    shape === "." ? [{ ...mark.pen, tint: undefined }, edge] : [{ ...mark.pen, tint: edge }, mark.fill];
  const isSeeThrough = (mark.fillOpacity ?? 1) < 1;
  let [path, outline, size] = ["", "", NaN];
  for (const [k, i] of indices.entries()) {
    if (sizes[sizes.length > 1 ? i : 0] !== size) {
      size = sizes[sizes.length > 1 ? i : 0];
      outline = size > 0 ? OUTLINES[shape]((size * PIXELS_PER_POINT) / 2) : "";
    }
    if (outline !== "") path += `M${round(pixels.x[i])} ${round(pixels.y[i])}${outline}`;
    const [inside, around] = [palette.color(fill, i), palette.color(pen.tint, i)];
    const next = indices[k + 1];
    const isSame = inside === palette.color(fill, next) && around === palette.color(pen.tint, next);
    // Renderers slow down on one path of very many overlapping shapes.
    if (next !== undefined && isSame && !isSeeThrough && k % 500 < 499) continue;
    if (path !== "" && (inside !== CLEAR || around !== CLEAR)) {
      canvas.path(path, { ...palette.fill(fill, mark.fillOpacity, i), ...palette.stroke(pen, i) });
    }
    path = "";
  }
}
