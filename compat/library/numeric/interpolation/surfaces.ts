/** Surfaces through values that are given at scattered points in the plane. */

import { toMatrix } from "../../../language/values/convert.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import { warnOnce } from "../../../language/warnings.ts";
import { mldivide } from "../../linear/divide.ts";
import { blend, hermite } from "./curves.ts";
import { naturalValue } from "./natural.ts";
import { Triangulation } from "./triangulation.ts";

export type Surface = (x: number, y: number) => number;
export type Sites = Readonly<Record<"x" | "y" | "v", Float64Array>>;
export type Interpolation = "linear" | "natural" | "cubic" | "nearest" | "v4";
export type Extrapolation = "linear" | "nearest" | "none";

/** The distinct points, each with the mean of the values given for it. */
export function distinctSites(x: Float64Array, y: Float64Array, v: Float64Array): Sites {
  const points = new Map<string, { x: number; y: number; total: number; count: number }>();
  for (let k = 0; k < x.length; k++) {
    const key = `${x[k]} ${y[k]}`;
    const { total = 0, count = 0 } = points.get(key) ?? {};
    points.set(key, { x: x[k], y: y[k], total: total + v[k], count: count + 1 });
  }
  return {
    x: Float64Array.from(points.values(), (p) => p.x),
    y: Float64Array.from(points.values(), (p) => p.y),
    v: Float64Array.from(points.values(), (p) => p.total / p.count),
  };
}

function nearestSurface({ x, y, v }: Sites): Surface {
  return (px, py) => {
    let [value, least] = [NaN, Infinity];
    for (let i = 0; i < x.length; i++) {
      const distance = (x[i] - px) ** 2 + (y[i] - py) ** 2;
      if (distance < least) [value, least] = [v[i], distance];
    }
    return value;
  };
}

/** Sandwell's (1987) biharmonic spline: a sum of r²(ln r − 1) about the points. */
function biharmonicSurface({ x, y, v }: Sites): Surface {
  const green = (i: number, px: number, py: number): number => {
    const square = (x[i] - px) ** 2 + (y[i] - py) ** 2;
    return square === 0 ? 0 : square * (Math.log(square) / 2 - 1);
  };
  const n = x.length;
  const system = new Matrix(n, n);
  for (let j = 0; j < n; j++) for (let i = 0; i < n; i++) system.data[i + j * n] = green(i, x[j], y[j]);
  const weights = toMatrix(mldivide(system, Matrix.column(v)), "griddata").data;
  return (px, py) => weights.reduce((total, weight, i) => total + weight * green(i, px, py), 0);
}

/** How much the tangent plane at a point rises along a vector. */
type Rise = (point: number, dx: number, dy: number) => number;

/** The tangent plane at a point is the mean of the triangles around it, by their areas. */
function tangentsOf(triangles: Triangulation, v: Float64Array, use: string): Rise {
  warnOnce(
    `${use} rests on slopes that MATLAB estimates in a way of its own, so its numbers differ a little.`,
    "radbas:interpolation:otherSlopes",
  );
  const { x, y, corners } = triangles;
  const [alongX, alongY, areas] = [x, x, x].map(({ length }) => new Float64Array(length));
  for (let first = 0; first < corners.length; first += 3) {
    const [a, b, c] = corners.subarray(first, first + 3);
    const riseX = (v[c] - v[a]) * (y[b] - y[a]) - (v[b] - v[a]) * (y[c] - y[a]);
    const riseY = (v[b] - v[a]) * (x[c] - x[a]) - (v[c] - v[a]) * (x[b] - x[a]);
    const area = triangles.areaTo(first, x[c], y[c]);
    for (const point of [a, b, c]) {
      alongX[point] += riseX;
      alongY[point] += riseY;
      areas[point] += area;
    }
  }
  return (point, dx, dy) => (alongX[point] * dx + alongY[point] * dy) / areas[point];
}

/** The corners of a triangle, and their weights in a point. */
function weightsIn(triangles: Triangulation, first: number, px: number, py: number): [number[], number[]] {
  const areas = [1, 2, 0].map((opposite) => triangles.areaTo(first + opposite, px, py));
  const total = areas[0] + areas[1] + areas[2];
  return [Array.from(triangles.corners.subarray(first, first + 3)), areas.map((area) => area / total)];
}

/**
 * Clough and Tocher's patch: a cubic on each third of the triangle, in Bézier's form. Across a side the slope is linear
 * along that side, which joins the triangles smoothly.
 */
function cubicValue({ x, y, v }: Sites, rise: Rise, points: number[], weights: number[]): number {
  const [cx, cy] = [x, y].map((along) => (along[points[0]] + along[points[1]] + along[points[2]]) / 3);
  const towards = (p: number, qx: number, qy: number): number => v[p] + rise(p, qx - x[p], qy - y[p]) / 3;
  const spokes = points.map((p) => towards(p, cx, cy));
  const sides = points.map((a, i) => {
    const b = points[(i + 1) % 3];
    const [nearA, nearB] = [towards(a, x[b], y[b]), towards(b, x[a], y[a])];
    const [dx, dy] = [x[b] - x[a], y[b] - y[a]];
    const foot = ((cx - x[a]) * dx + (cy - y[a]) * dy) / (dx * dx + dy * dy);
    const across = spokes[i] - blend(v[a], nearA, foot) + spokes[(i + 1) % 3] - blend(nearB, v[b], foot);
    return { nearA, nearB, middle: blend(nearA, nearB, foot) + across / 2 };
  });
  const inner = spokes.map((spoke, i) => (spoke + sides[i].middle + sides[(i + 2) % 3].middle) / 3);
  const centre = (inner[0] + inner[1] + inner[2]) / 3;

  // The point lies in the third that faces the corner of least weight.
  const k = weights.indexOf(Math.min(...weights));
  const [i, j] = [(k + 1) % 3, (k + 2) % 3];
  const [a, b, c] = [weights[i] - weights[k], weights[j] - weights[k], 3 * weights[k]];
  const { nearA, nearB, middle } = sides[i];
  return (
    a * a * (a * v[points[i]] + 3 * (b * nearA + c * spokes[i])) +
    b * b * (b * v[points[j]] + 3 * (a * nearB + c * spokes[j])) +
    c * c * (c * centre + 3 * (a * inner[i] + b * inner[j])) +
    6 * a * b * c * middle
  );
}

/** The surface by one method within the points' hull, and another outside. Points on one line have no hull. */
export function surfaceThrough(sites: Sites, inside: Interpolation, outside: Extrapolation): Surface {
  if (inside === "v4") return biharmonicSurface(sites);
  const nearest = nearestSurface(sites);
  if (inside === "nearest" && outside === "nearest") return nearest;
  const { x, y, v } = sites;
  const triangles = new Triangulation(x, y);
  if (triangles.hull.length === 0) return () => NaN;
  let rise =
    inside === "cubic" ? tangentsOf(triangles, v, "Cubic interpolation of scattered points") : undefined;

  /** The surface at the nearest point of a side of the hull, continued by the tangent planes if they are given. */
  const fromSide = (side: number, px: number, py: number, continued?: Rise): number => {
    const [[a, b], [t]] = [triangles.endsOf(side), triangles.project(side, px, py)];
    const [dx, dy] = [x[b] - x[a], y[b] - y[a]];
    if (inside === "cubic" && rise) return hermite(v[a], v[b], rise(a, dx, dy), rise(b, dx, dy), t);
    const [ox, oy] = [px - x[a] - t * dx, py - y[a] - t * dy];
    return blend(v[a] + (continued?.(a, ox, oy) ?? 0), v[b] + (continued?.(b, ox, oy) ?? 0), t);
  };

  return (px, py) => {
    const { where, side } = triangles.locate(px, py);
    if (where === "outside") {
      if (outside !== "linear") return outside === "nearest" ? nearest(px, py) : NaN;
      rise ??= tangentsOf(triangles, v, "Linear extrapolation beyond scattered points");
      return fromSide(triangles.nearestOfHull(px, py), px, py, rise);
    }
    if (inside === "nearest") return nearest(px, py);
    if (where === "hull") return fromSide(side, px, py);
    if (inside === "natural") return naturalValue(triangles, v, side, px, py);
    const [points, weights] = weightsIn(triangles, side, px, py);
    if (inside === "cubic" && rise) return cubicValue(sites, rise, points, weights);
    return weights[0] * v[points[0]] + weights[1] * v[points[1]] + weights[2] * v[points[2]];
  };
}
