/** From data to the unit cube of the plot box, and from there to pixels. */
import { cameraOf, reach } from "../geometry/camera.ts";
import type { Points } from "../geometry/mark.ts";
import { rulerLimits } from "../geometry/rulers.ts";
import type { Axes } from "../model/axes.ts";
import type { Graphic } from "../model/graphic.ts";
import type { Box, Point } from "./canvas.ts";

/** Rounding must not push a point on the edge of the plot box out of it. */
export const EDGE_SLACK: number = 1e-9;

/** A ruler's limits on the scale along which it is even. */
function evenLimits(ruler: Graphic): number[] {
  const limits = rulerLimits(ruler);
  return ruler.prop("Scale") === "log" ? limits.map(Math.log10) : limits;
}

/** Values as fractions of a ruler. Zero on a logarithmic scale is infinitely far, and less is NaN. */
export function fractionsOf(ruler: Graphic, values: ArrayLike<number>): Float64Array {
  const limits = evenLimits(ruler);
  const [start, end] = ruler.prop("Direction") === "reverse" ? limits.reverse() : limits;
  const result = new Float64Array(values);
  if (ruler.prop("Scale") === "log")
    for (let i = 0; i < result.length; i++) result[i] = Math.log10(result[i]);
  // Halves, so that limits near the largest double do not overflow.
  const half = end / 2 - start / 2;
  for (let i = 0; i < result.length; i++) result[i] = (result[i] / 2 - start / 2) / half;
  return result;
}

/** A plot's points in the unit cube. */
export function toCube(plot: Graphic, { x, y, z }: Points): Points {
  const rulers = plot.axes.rulersOf(plot);
  const isOnFloor = z.length === 1 && z[0] === -Infinity;
  const level = isOnFloor ? 0 : Math.min(1, Math.max(0, fractionsOf(rulers[2], [0])[0]));
  return {
    x: fractionsOf(rulers[0], x),
    y: fractionsOf(rulers[1], y),
    z: z.length === 0 || isOnFloor ? new Float64Array(x.length).fill(level) : fractionsOf(rulers[2], z),
  };
}

export function isInCube(x: number, y: number, z: number): boolean {
  return Math.min(x, y, z) >= -EDGE_SLACK && Math.max(x, y, z) <= 1 + EDGE_SLACK;
}

/** The proportions of the plot box, unless it stretches to fill its frame. */
function proportionsOf(axes: Axes): number[] | undefined {
  if (axes.isSet("DataAspectRatio")) {
    const units = axes.prop("DataAspectRatio").data;
    return axes.rulers.map(evenLimits).map(([low, high], d) => (high - low) / units[d]);
  }
  return axes.isSet("PlotBoxAspectRatio") ? [...axes.prop("PlotBoxAspectRatio").data] : undefined;
}

/** The unit cube as it is seen in a frame. */
export class Projection {
  /** The pixels that the cube covers. */
  readonly box: Box;
  /** What a step along x, y and z adds to a pixel's x, to its y, and to its nearness. */
  readonly across: readonly number[];
  readonly down: readonly number[];
  readonly near: readonly number[];
  readonly #origin: Point;

  constructor(axes: Axes, frame: Box) {
    const camera = cameraOf(axes);
    const proportions = proportionsOf(axes);
    const [right, up] = [camera.right, camera.up].map((steps) =>
      steps.map((step, d) => step * (proportions?.[d] ?? 1)),
    );
    const stretch = [(frame.right - frame.left) / reach(right), (frame.bottom - frame.top) / reach(up)];
    const [scaleX, scaleY] = proportions ? stretch.fill(Math.min(...stretch)) : stretch;
    this.across = right.map((step) => step * scaleX);
    this.down = up.map((step) => -step * scaleY);
    this.near = camera.near;
    const [x, y] = [(frame.left + frame.right) / 2, (frame.top + frame.bottom) / 2];
    const [halfWidth, halfHeight] = [reach(this.across) / 2, reach(this.down) / 2];
    this.box = { left: x - halfWidth, top: y - halfHeight, right: x + halfWidth, bottom: y + halfHeight };
    const half = (steps: readonly number[]): number => (steps[0] + steps[1] + steps[2]) / 2;
    this.#origin = [x - half(this.across), y - half(this.down)];
  }

  pixelX(x: number, y: number, z: number): number {
    return this.#origin[0] + x * this.across[0] + y * this.across[1] + z * this.across[2];
  }

  pixelY(x: number, y: number, z: number): number {
    return this.#origin[1] + x * this.down[0] + y * this.down[1] + z * this.down[2];
  }

  nearness(x: number, y: number, z: number): number {
    return x * this.near[0] + y * this.near[1] + z * this.near[2];
  }

  pixel([x, y, z]: readonly number[]): Point {
    return [this.pixelX(x, y, z), this.pixelY(x, y, z)];
  }

  /** Points of the cube as pixels, with their nearness as z. */
  project({ x, y, z }: Points): Points {
    const [px, py, pz] = [0, 1, 2].map(() => new Float64Array(x.length));
    for (let i = 0; i < x.length; i++) {
      px[i] = this.pixelX(x[i], y[i], z[i]);
      py[i] = this.pixelY(x[i], y[i], z[i]);
      pz[i] = this.nearness(x[i], y[i], z[i]);
    }
    return { x: px, y: py, z: pz };
  }
}
