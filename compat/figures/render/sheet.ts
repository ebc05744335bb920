/** Paints a surface into a depth image, two triangles to a cell. */
import type { Points, Sheet, Tint } from "../geometry/mark.ts";
import { PIXELS_PER_POINT } from "../model/units.ts";
import type { DepthImage } from "./depth-image.ts";
import { CLEAR, type Palette } from "./palette.ts";
import { isInCube, type Projection } from "./projection.ts";

/** Where a pixel is sampled. It is off centre, so that it never falls on the side that two triangles share. */
const SAMPLE_X: number = 0.500137;
const SAMPLE_Y: number = 0.500291;

/** A colour laid with some opacity over a pixel. */
function over(color: number, opacity: number, pixel: number): number {
  if (opacity >= 1) return color | 0xff000000;
  const under = ((pixel >>> 24) / 255) * (1 - opacity);
  const total = opacity + under;
  let result = Math.round(255 * total) << 24;
  for (let shift = 0; shift < 24; shift += 8) {
    result |=
      (((((color >> shift) & 255) * opacity + ((pixel >> shift) & 255) * under) / total + 0.5) | 0) << shift;
  }
  return result;
}

/** A value at a point of the triangle a, b, c that is `u` of the way to b and `v` of the way to c. */
function mix(values: Float64Array, a: number, b: number, c: number, u: number, v: number): number {
  return values[a] + u * (values[b] - values[a]) + v * (values[c] - values[a]);
}

function varies(tint: Tint | undefined): tint is Tint {
  return tint !== undefined && tint.mapping !== "rgb" && tint.data.length > 1;
}

class SheetPainter {
  readonly #image: DepthImage;
  readonly #sheet: Sheet;
  readonly #cube: Points;
  readonly #palette: Palette;
  /** The grid in the image's pixels. */
  readonly at: Points;

  constructor(image: DepthImage, sheet: Sheet, cube: Points, projection: Projection, palette: Palette) {
    const { x, y, z } = projection.project(cube);
    const { box, scale } = image;
    this.at = {
      x: x.map((pixel) => (pixel - box.left) * scale),
      y: y.map((pixel) => (pixel - box.top) * scale),
      z,
    };
    this.#image = image;
    this.#sheet = sheet;
    this.#cube = cube;
    this.#palette = palette;
  }

  #isInside(k: number): boolean {
    return isInCube(this.#cube.x[k], this.#cube.y[k], this.#cube.z[k]);
  }

  /** Paints the triangle a, b, c of the cell whose first point is `cell`. Its sides from a are lines of the grid. */
  triangle(cell: number, a: number, b: number, c: number): void {
    const { x, y, z } = this.at;
    const { pixels, nearness, width, height, scale } = this.#image;
    const { fill, pen, isSmooth, fillOpacity = 1 } = this.#sheet;
    const palette = this.#palette;
    const cube = this.#cube;
    const bx = x[b] - x[a];
    const by = y[b] - y[a];
    const cx = x[c] - x[a];
    const cy = y[c] - y[a];
    const area = bx * cy - cx * by;
    if (area === 0) return;
    const needsClipping = !(this.#isInside(a) && this.#isInside(b) && this.#isInside(c));
    const smoothFace = isSmooth && varies(fill) ? fill : undefined;
    const smoothEdge = varies(pen.tint) ? pen.tint : undefined;
    const flatFace = palette.color(fill, cell);
    const flatEdge = palette.color(pen.tint, cell);
    // u and v, times these, are the distances in pixels from the two grid lines.
    const uLength = Math.abs(area) / Math.sqrt(cx * cx + cy * cy);
    const vLength = Math.abs(area) / Math.sqrt(bx * bx + by * by);
    const lineReach = flatEdge === CLEAR ? 0 : (pen.width * PIXELS_PER_POINT * scale) / 2 + 0.5;
    const uStep = -cx / area;
    const vStep = bx / area;
    const lastColumn = Math.min(width - 1, Math.floor(Math.max(x[a], x[b], x[c]) - SAMPLE_X));

    for (
      let column = Math.max(0, Math.ceil(Math.min(x[a], x[b], x[c]) - SAMPLE_X));
      column <= lastColumn;
      column++
    ) {
      // Down a column u and v are linear, and the triangle is where u, v and 1 - u - v are positive.
      const dx = column + SAMPLE_X - x[a];
      const u0 = (dx * cy) / area + uStep * (SAMPLE_Y - y[a]);
      const v0 = (-dx * by) / area + vStep * (SAMPLE_Y - y[a]);
      let first = 0;
      let last = height - 1;
      for (let side = 0; side < 3; side++) {
        const step = side === 0 ? uStep : side === 1 ? vStep : -uStep - vStep;
        const crossing = -(side === 0 ? u0 : side === 1 ? v0 : 1 - u0 - v0) / step;
        if (step > 0) first = Math.max(first, Math.ceil(crossing));
        else if (step < 0) last = Math.min(last, Math.floor(crossing));
      }
      for (let row = first; row <= last; row++) {
        const u = u0 + row * uStep;
        const v = v0 + row * vStep;
        const k = row + column * height;
        const near = mix(z, a, b, c, u, v);
        if (near < nearness[k] - 1e-6) continue;
        if (
          needsClipping &&
          !isInCube(mix(cube.x, a, b, c, u, v), mix(cube.y, a, b, c, u, v), mix(cube.z, a, b, c, u, v))
        )
          continue;
        const face = smoothFace
          ? palette.mapped(mix(smoothFace.data, a, b, c, u, v), smoothFace.mapping === "direct")
          : flatFace;
        if (face !== CLEAR && fillOpacity > 0) pixels[k] = over(face, fillOpacity, pixels[k]);
        if (face !== CLEAR && fillOpacity >= 1) nearness[k] = near;
        const ink = Math.min(1, lineReach - Math.min(u * uLength, v * vLength)) * pen.opacity;
        if (ink <= 0) continue;
        const edge = smoothEdge
          ? palette.mapped(mix(smoothEdge.data, a, b, c, u, v), smoothEdge.mapping === "direct")
          : flatEdge;
        if (edge !== CLEAR) pixels[k] = over(edge, ink, pixels[k]);
      }
    }
  }
}

/** Paints a sheet whose points in the unit cube are `cube`. A cell with a missing corner is left out. */
export function paintSheet(
  image: DepthImage,
  sheet: Sheet,
  cube: Points,
  projection: Projection,
  palette: Palette,
): void {
  const painter = new SheetPainter(image, sheet, cube, projection, palette);
  const { rows } = sheet;
  const { z } = painter.at;
  const cells: number[] = [];
  for (let k = 0; k + rows + 1 < z.length; k++) {
    if ((k + 1) % rows !== 0 && Number.isFinite(z[k] + z[k + 1] + z[k + rows] + z[k + rows + 1]))
      cells.push(k);
  }
  // What can be seen through is laid on from the back. What cannot is quicker from the front, which hides the rest.
  const direction = isSeeThrough(sheet) ? 1 : -1;
  cells.sort((a, b) => direction * (z[a] - z[b]));
  for (const k of cells) {
    painter.triangle(k, k + 1, k, k + rows + 1);
    painter.triangle(k, k + rows, k, k + rows + 1);
  }
}

export function isSeeThrough({ fill, fillOpacity = 1 }: Sheet): boolean {
  return fill === undefined || fillOpacity < 1;
}
