/** From data to the unit cube of the plot box, and from there to pixels. */
import { cameraOf, projectedLength } from "../geometry/camera.ts";
import type { Points } from "../geometry/mark.ts";
import { rulerLimits } from "../geometry/rulers.ts";
import type { Axes } from "../model/axes.ts";
import type { Graphic } from "../model/graphic.ts";
import type { Box, Point } from "./drawing.ts";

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

/** The value at a fraction of a ruler. */
export function valueAt(ruler: Graphic, fraction: number): number {
  const limits = evenLimits(ruler);
  const [start, end] = ruler.prop("Direction") === "reverse" ? limits.reverse() : limits;
  const value = start * (1 - fraction) + end * fraction;
  return ruler.prop("Scale") === "log" ? 10 ** value : value;
}

/** The direction, in radians anticlockwise from the right, in which polar axes draw an angle. */
export function bearingOf(axes: Axes, theta: number): number {
  const quarters = ["right", "top", "left", "bottom"].indexOf(axes.prop("ThetaZeroLocation"));
  return (quarters * Math.PI) / 2 + (axes.prop("ThetaDir") === "clockwise" ? -theta : theta);
}

/** Angles and radii as points of the disc that fills the floor of the cube. */
function toDisc(axes: Axes, { x: theta, y: r }: Points): Points {
  const [zero, sense] = [bearingOf(axes, 0), Math.round(bearingOf(axes, 1) - bearingOf(axes, 0))];
  const fractions = fractionsOf(axes.rulers[1], r);
  // Below a lower limit that a script has chosen, a radius is hidden rather than reflected.
  const radii = axes.rulers[1].isSet("Limits")
    ? fractions.map((at) => (at < -EDGE_SLACK ? NaN : at))
    : fractions;
  const along = (wave: (angle: number) => number): Float64Array =>
    radii.map((radius, i) => 0.5 + 0.5 * radius * wave(zero + sense * theta[i]));
  return { x: along(Math.cos), y: along(Math.sin), z: new Float64Array(r.length) };
}

export function isInDisc(x: number, y: number): boolean {
  return Math.hypot(x - 0.5, y - 0.5) <= 0.5 + EDGE_SLACK;
}

/** A plot's points in the unit cube. */
export function toCube(plot: Graphic, { x, y, z }: Points): Points {
  if (plot.axes.isPolar) return toDisc(plot.axes, { x, y, z });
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
  if (axes.isPolar) return [1, 1, 1];
  if (axes.isSet("DataAspectRatio")) {
    const units = axes.prop("DataAspectRatio").data;
    const lengths = axes.rulers.map(evenLimits).map(([low, high], d) => (high / 2 - low / 2) / units[d]);
    // Seen from above, z has no part in the picture, however its length compares with the others.
    const longest = Math.max(...lengths.slice(0, axes.isPlan ? 2 : 3));
    return lengths.map((length) => Math.min(1, length / longest));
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
    const stretch = [
      (frame.right - frame.left) / projectedLength(right),
      (frame.bottom - frame.top) / projectedLength(up),
    ];
    const [scaleX, scaleY] = proportions ? stretch.fill(Math.min(...stretch)) : stretch;
    this.across = right.map((step) => step * scaleX);
    this.down = up.map((step) => -step * scaleY);
    this.near = camera.near;
    const [x, y] = [(frame.left + frame.right) / 2, (frame.top + frame.bottom) / 2];
    const [halfWidth, halfHeight] = [projectedLength(this.across) / 2, projectedLength(this.down) / 2];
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
