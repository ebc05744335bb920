/** Sibson's natural neighbours: each point counts by the area that a query's Voronoi cell would take from its own. */

import { firstSide, nextSide, type Triangulation } from "./triangulation.ts";

type Point = readonly [x: number, y: number];

/** The centre of the circle through three points. */
function circumcentre([ax, ay]: Point, b: Point, c: Point): Point {
  const [bx, by, cx, cy] = [b[0] - ax, b[1] - ay, c[0] - ax, c[1] - ay];
  const [toB, toC, scale] = [bx * bx + by * by, cx * cx + cy * cy, 2 * (bx * cy - by * cx)];
  return [ax + (cy * toB - by * toC) / scale, ay + (bx * toC - cx * toB) / scale];
}

/** The value at a query inside the triangle whose first side is `start`. */
export function naturalValue(
  triangles: Triangulation,
  v: Float64Array,
  start: number,
  px: number,
  py: number,
): number {
  const { x, y, corners, twins } = triangles;
  // The query is the origin.
  const cornerAt = (side: number): Point => [x[corners[side]] - px, y[corners[side]] - py];
  const centreOf = (first: number): Point =>
    circumcentre(cornerAt(first), cornerAt(first + 1), cornerAt(first + 2));
  for (let side = start; side < start + 3; side++)
    if (cornerAt(side).every((offset) => offset === 0)) return v[corners[side]];

  // The area taken from a point is a polygon, one of whose edges bisects the line from the query to the point. Summed
  // as a fan about that line's middle, only the other edges count.
  let [total, weighted] = [0, 0];
  const addEdge = (side: number, from: Point, to: Point): void => {
    const [mx, my] = cornerAt(side).map((offset) => offset / 2);
    const area = (from[0] - mx) * (to[1] - my) - (from[1] - my) * (to[0] - mx);
    total += area;
    weighted += area * v[corners[side]];
  };

  // These are the triangles whose circles hold the query. The loop also visits those that it adds.
  const cavity = new Map([[start, centreOf(start)]]);
  for (const [first, centre] of cavity) {
    for (let side = first; side < first + 3; side++) {
      const beyond = firstSide(twins[side]);
      const [a, b] = [cornerAt(side), cornerAt(nextSide(side))];
      const next = twins[side] < 0 ? undefined : centreOf(beyond);
      // The query is nearer to that centre than the corner is.
      if (next && (cavity.has(beyond) || 2 * (a[0] * next[0] + a[1] * next[1]) < a[0] ** 2 + a[1] ** 2)) {
        cavity.set(beyond, next);
        addEdge(side, centre, next);
      } else {
        const vertex = circumcentre([0, 0], a, b);
        addEdge(side, centre, vertex);
        addEdge(nextSide(side), vertex, centre);
      }
    }
  }
  return weighted / total;
}
