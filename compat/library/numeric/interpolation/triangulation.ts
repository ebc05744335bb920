import { delaunator } from "#platform/triangles";
import { largestMagnitude } from "../../../../src/dense.ts";

/** A point this far from the hull, as a share of the largest coordinate, counts as on it. */
const SLACK: number = 1e-13;

/** The twin of a side of the hull, and of each side of a triangle that has been taken off. */
const HULL: number = -1;
const REMOVED: number = -2;

/** The `corners` and the `twins` of a `Triangulation`, as Delaunator names them. */
export function triangulate(
  x: Float64Array,
  y: Float64Array,
): { triangles: Uint32Array; halfedges: Int32Array } {
  const points = Float64Array.from({ length: 2 * x.length }, (_, k) => (k % 2 === 0 ? x : y)[k >> 1]);
  return new (delaunator())(points);
}

/** The side that follows a side in its triangle. */
export function nextSide(side: number): number {
  return side % 3 === 2 ? side - 2 : side + 1;
}

export function firstSide(side: number): number {
  return side - (side % 3);
}

/** Tells which of `count` equal parts of the values' range holds a number, or is nearest to it. */
function binner(values: Float64Array, count: number): (value: number) => number {
  const least = values.reduce((a, b) => Math.min(a, b), Infinity);
  const width = (values.reduce((a, b) => Math.max(a, b), -Infinity) - least) / count || 1;
  return (value) => Math.max(0, Math.min(count - 1, Math.floor((value - least) / width)));
}

/** Where a point lies: at `side`'s triangle, or on or beyond that side of the hull. */
export interface Location {
  readonly where: "inside" | "hull" | "outside";
  readonly side: number;
}

/**
 * The Delaunay triangles of points in the plane. Triangle `t` has the sides `3t`, `3t + 1` and `3t + 2`, which run
 * clockwise. Side `s` starts at the point `corners[s]`, and `twins[s]` is the same edge in the next triangle, or negative.
 */
export class Triangulation {
  readonly x: Float64Array;
  readonly y: Float64Array;
  readonly corners: Uint32Array;
  readonly twins: Int32Array;
  /** The sides of the hull. Points on one line have none. */
  readonly hull: readonly number[];
  readonly #slack: number;
  /** For each cell of a grid over the points, the first side of a triangle in it or near it. A search starts there. */
  readonly #starts: Int32Array;
  readonly #cellOf: (px: number, py: number) => number;

  constructor(x: Float64Array, y: Float64Array) {
    const { triangles, halfedges } = triangulate(x, y);
    [this.x, this.y, this.corners, this.twins] = [x, y, triangles, halfedges];
    this.#slack = SLACK * Math.max(largestMagnitude(x), largestMagnitude(y));
    this.hull = this.#peel();

    const cells = Math.ceil(Math.sqrt(x.length / 2));
    const [column, row] = [binner(x, cells), binner(y, cells)];
    this.#cellOf = (px, py) => row(py) + cells * column(px);
    const starts = new Int32Array(cells * cells).fill(-1);
    for (const [side, point] of triangles.entries())
      if (halfedges[side] !== REMOVED) starts[this.#cellOf(x[point], y[point])] = firstSide(side);
    for (let cell = 0; cell < starts.length; cell++)
      if (starts[cell] < 0) starts[cell] = starts[cell - 1] ?? firstSide(this.hull[0] ?? 0);
    this.#starts = starts;
  }

  /** Takes off the triangles without height that rounding leaves along a straight edge, and gives the hull that is left. */
  #peel(): number[] {
    const { x, y, corners, twins } = this;
    const hull = Array.from(twins.keys()).filter((side) => twins[side] === HULL);
    // The loop also visits the sides that it lays bare.
    for (const side of hull) {
      const apex = corners[nextSide(nextSide(side))];
      const [fraction, square] = this.project(side, x[apex], y[apex]);
      const isFlat = square <= this.#slack ** 2 && Math.min(fraction, 1 - fraction) > Math.sqrt(SLACK);
      for (let own = firstSide(side); isFlat && own < firstSide(side) + 3; own++) {
        if (twins[own] >= 0) {
          hull.push(twins[own]);
          twins[twins[own]] = HULL;
        }
        twins[own] = REMOVED;
      }
    }
    return hull.filter((side) => twins[side] === HULL);
  }

  /** The points at the start and the end of a side. */
  endsOf(side: number): [number, number] {
    return [this.corners[side], this.corners[nextSide(side)]];
  }

  /** Twice the area between a side and a point. It is negative if the point is beyond the side. */
  areaTo(side: number, px: number, py: number): number {
    const { x, y, corners } = this;
    const a = corners[side];
    const b = corners[nextSide(side)];
    return (x[b] - px) * (y[a] - py) - (x[a] - px) * (y[b] - py);
  }

  /** How far along a side, from 0 to 1, its nearest point to a given one is, and the square of their distance. */
  project(side: number, px: number, py: number): [fraction: number, square: number] {
    const { x, y } = this;
    const [a, b] = this.endsOf(side);
    const [dx, dy, qx, qy] = [x[b] - x[a], y[b] - y[a], px - x[a], py - y[a]];
    const fraction = Math.max(0, Math.min(1, (qx * dx + qy * dy) / (dx * dx + dy * dy)));
    return [fraction, (qx - fraction * dx) ** 2 + (qy - fraction * dy) ** 2];
  }

  /** The side of the hull that is nearest to a point outside. */
  nearestOfHull(px: number, py: number): number {
    let [nearest, least] = [0, Infinity];
    for (const side of this.hull) {
      const [, square] = this.project(side, px, py);
      if (square < least) [nearest, least] = [side, square];
    }
    return nearest;
  }

  /** Walks towards the point, across any side that it lies beyond. On Delaunay's triangles that never goes in a circle. */
  locate(px: number, py: number): Location {
    const { x, y, twins } = this;
    for (let first = this.#starts[this.#cellOf(px, py)]; ; ) {
      let crossed = -1;
      let touched = -1;
      for (let side = first; side < first + 3; side++) {
        const area = this.areaTo(side, px, py);
        if (twins[side] >= 0) {
          if (area < 0) crossed = twins[side];
          continue;
        }
        const [a, b] = this.endsOf(side);
        const margin = this.#slack * Math.hypot(x[b] - x[a], y[b] - y[a]);
        if (area < -margin) return { where: "outside", side };
        if (area <= margin) touched = side;
      }
      if (crossed < 0)
        return touched < 0 ? { where: "inside", side: first } : { where: "hull", side: touched };
      first = firstSide(crossed);
    }
  }
}
