import { vertcat } from "../../language/operators/concatenate.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { toMatrix } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { NaN_ } from "../../library/arrays/filled.ts";
import { reshape } from "../../library/arrays/reshape.ts";
import { delaunay } from "../../library/numeric/interpolation/scattered.ts";
import { axis } from "../commands/appearance.ts";
import { currentAxes } from "../commands/desktop.ts";
import { plot } from "../commands/plot.ts";
import { rangeOf } from "../geometry/limits.ts";

type Point = readonly [x: number, y: number];

function circumcentre([ax, ay]: Point, [bx, by]: Point, [cx, cy]: Point): Point {
  const [px, py, qx, qy] = [bx - ax, by - ay, cx - ax, cy - ay];
  const [p, q, area] = [px * px + py * py, qx * qx + qy * qy, 2 * (px * qy - py * qx)];
  return [ax + (qy * p - py * q) / area, ay + (px * q - qx * p) / area];
}

/** Each side of a Delaunay triangle has an edge across it: to the next triangle's centre, or outwards for `reach`. */
function edgesOf(points: readonly Point[], triangles: readonly number[][], reach: number): [Point, Point][] {
  const edges: [Point, Point][] = [];
  const open = new Map<string, [Point, Point]>();
  for (const corners of triangles) {
    const [a, b, c] = corners.map((corner) => points[corner - 1]);
    const centre = circumcentre(a, b, c);
    for (const [k, [from, to, other]] of [
      [a, b, c],
      [b, c, a],
      [c, a, b],
    ].entries()) {
      const key = String([corners[k], corners[(k + 1) % 3]].sort());
      const shared = open.get(key);
      if (shared) {
        shared[1] = centre;
        continue;
      }
      const [nx, ny] = [to[1] - from[1], from[0] - to[0]];
      const length =
        (-reach * Math.sign(nx * (other[0] - from[0]) + ny * (other[1] - from[1]))) / Math.hypot(nx, ny);
      const edge: [Point, Point] = [centre, [centre[0] + length * nx, centre[1] + length * ny]];
      open.set(key, edge);
      edges.push(edge);
    }
  }
  return edges;
}

type Diagram = [xOrHandles: Value, y?: Matrix];

/**
 * Draws points, such as a network's centres, and the borders of the regions that are nearest to each: `voronoi(x, y, style)`.
 * `[vx, vy] = voronoi(x, y)` gives each border's two ends as a column instead.
 * @command
 */
export const voronoi: Multiple<[x: Value, y: Value, style?: Value], Diagram> = multiple(
  "voronoi",
  (count, x, y, style = "-"): Diagram => {
    const triangles = delaunay(x, y).toArray();
    const [xs, ys] = [x, y].map((values) => toMatrix(values, "voronoi: each coordinate").data);
    const [[left, right], [bottom, top]] = [rangeOf([xs]), rangeOf([ys])];
    const reach = Math.hypot(right - left, top - bottom);
    const edges = edgesOf(
      Array.from(xs, (at, k) => [at, ys[k]]),
      triangles,
      10 * reach,
    );
    const [vx, vy] = [0, 1].map(
      (d) =>
        new Matrix(
          2,
          edges.length,
          Float64Array.from(edges.flat(), (end) => end[d]),
        ),
    );
    if (count > 1) return [vx, vy];
    const broken = (ends: Matrix): Value => reshape(vertcat(ends, NaN_(1, edges.length)), [], 1);
    const handles = plot(xs, ys, ".", broken(vx), broken(vy), style);
    const margin = reach / 10;
    if (!currentAxes().isHeld) axis([left - margin, right + margin, bottom - margin, top + margin]);
    return [handles];
  },
);
