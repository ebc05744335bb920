/** Triangles between scattered points in the plane, and interpolation on them. */

import { delaunator } from "#platform/triangles";
import { MatlabError } from "../../../language/errors.ts";
import { index } from "../../../language/indexing/read.ts";
import { transpose } from "../../../language/operators/transpose.ts";
import { toChoice } from "../../../language/options.ts";
import type { Multiple } from "../../../language/outputs.ts";
import { multiple } from "../../../language/outputs.ts";
import { mismatch, simplifyNumeric, toMatrix } from "../../../language/values/convert.ts";
import { countOf, sizeOf } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import { formatSize, sameSize } from "../../../language/values/size.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { meshgrid } from "../../arrays/grids.ts";
import { iscolumn, isrow, isvector } from "../../arrays/size.ts";
import { mldivide } from "../../linear/divide.ts";
import { toFinite } from "../shapes.ts";
import { edgesUpTo } from "../summaries/bins.ts";

/** A point this far outside a triangle, as a share of its size, still counts as inside. */
const SLACK: number = 1e-12;

function toCoordinates(caller: string, given: readonly Value[]): Float64Array[] {
  const lists = given.map((value) => toFinite(value, `${caller}: each list of coordinates`).data);
  if (lists.every(({ length }) => length === lists[0].length)) return lists;
  throw new MatlabError(`${caller}: x and y must have as many elements as each other.`);
}

/** Points in the plane, as `x, y` or as the rows of one matrix. */
export function toPoints(caller: string, x: Value, y?: Value): Float64Array[] {
  if (y === undefined && sizeOf(x)[1] !== 2) throw mismatch(`${caller}: the points`, "two columns", x);
  return toCoordinates(caller, y === undefined ? [index(x, ":", 1), index(x, ":", 2)] : [x, y]);
}

/** Three 0-based corners for each triangle, anticlockwise. */
function triangulate(x: Float64Array, y: Float64Array): Uint32Array {
  const points = Float64Array.from({ length: 2 * x.length }, (_, k) => (k % 2 === 0 ? x : y)[k >> 1]);
  return new (delaunator())(points).triangles.toReversed();
}

/** The Delaunay triangles of the points (x, y), or of the rows of one matrix: a row of three point numbers for each. */
export function delaunay(x: Value, y?: Value): Matrix {
  const [xs, ys] = toPoints("delaunay", x, y);
  const corners = Float64Array.from(triangulate(xs, ys), (corner) => corner + 1);
  return transpose(new Matrix(3, corners.length / 3, corners));
}

/** The distinct points, each with the mean of the values given for it. */
function merged(x: Float64Array, y: Float64Array, v: Float64Array): Float64Array[] {
  const points = new Map<string, { x: number; y: number; total: number; count: number }>();
  for (let k = 0; k < x.length; k++) {
    const key = `${x[k]} ${y[k]}`;
    const { total = 0, count = 0 } = points.get(key) ?? {};
    points.set(key, { x: x[k], y: y[k], total: total + v[k], count: count + 1 });
  }
  const distinct = [...points.values()];
  return [distinct.map((p) => p.x), distinct.map((p) => p.y), distinct.map((p) => p.total / p.count)].map(
    (list) => new Float64Array(list),
  );
}

/** Each triangle tries only the queries between its least and greatest x. */
function linearValues([x, y, v]: Float64Array[], xq: Float64Array, yq: Float64Array): Float64Array {
  const order = [...xq.keys()].filter((k) => !Number.isNaN(xq[k])).sort((a, b) => xq[a] - xq[b]);
  const sorted = Float64Array.from(order, (k) => xq[k]);
  const values = new Float64Array(xq.length).fill(NaN);
  const corners = triangulate(x, y);
  for (let t = 0; t < corners.length; t += 3) {
    const [a, b, c] = corners.subarray(t, t + 3);
    const [bx, by, cx, cy] = [x[b] - x[a], y[b] - y[a], x[c] - x[a], y[c] - y[a]];
    const area = bx * cy - by * cx;
    const [left, right] = [Math.min(x[a], x[b], x[c]), Math.max(x[a], x[b], x[c])];
    const margin = SLACK * (right - left);
    for (let i = edgesUpTo(sorted, right + margin) - 1; i >= 0 && sorted[i] >= left - margin; i--) {
      const k = order[i];
      const u = ((xq[k] - x[a]) * cy - (yq[k] - y[a]) * cx) / area;
      const w = ((yq[k] - y[a]) * bx - (xq[k] - x[a]) * by) / area;
      if (Math.min(u, w, 1 - u - w) >= -SLACK) values[k] = (1 - u - w) * v[a] + u * v[b] + w * v[c];
    }
  }
  return values;
}

function nearestValues([x, y, v]: Float64Array[], xq: Float64Array, yq: Float64Array): Float64Array {
  return xq.map((_, k) => {
    let [value, least] = [NaN, Infinity];
    for (let i = 0; i < x.length; i++) {
      const distance = (x[i] - xq[k]) ** 2 + (y[i] - yq[k]) ** 2;
      if (distance < least) [value, least] = [v[i], distance];
    }
    return value;
  });
}

/** Sandwell's (1987) biharmonic spline: a sum of r²(ln r − 1) about the points. */
function biharmonicValues([x, y, v]: Float64Array[], xq: Float64Array, yq: Float64Array): Float64Array {
  const green = (i: number, px: number, py: number): number => {
    const square = (x[i] - px) ** 2 + (y[i] - py) ** 2;
    return square === 0 ? 0 : square * (Math.log(square) / 2 - 1);
  };
  const n = x.length;
  const system = new Matrix(n, n);
  for (let j = 0; j < n; j++) for (let i = 0; i < n; i++) system.data[i + j * n] = green(i, x[j], y[j]);
  const weights = toMatrix(mldivide(system, Matrix.column(v)), "griddata").data;
  return xq.map((px, k) => weights.reduce((total, weight, i) => total + weight * green(i, px, yq[k]), 0));
}

type Gridded = [first: Numeric, yq?: Numeric, vq?: Numeric];

/**
 * `griddata(x, y, v, xq, yq, method)` interpolates values given at scattered points: `'linear'` (the default; NaN outside
 * their hull), `'nearest'` or `'v4'`. A row `xq` and a column `yq` span a grid. `[xq, yq, vq]` also gives the queries.
 */
export const griddata: Multiple<
  [x: Value, y: Value, v: Value, xq: Value, yq: Value, method?: Value],
  Gridded
> = multiple("griddata", (count, x, y, v, xq, yq, method = "linear"): Gridded => {
  const methods = { linear: linearValues, nearest: nearestValues, v4: biharmonicValues };
  const interpolate = methods[toChoice(method, "griddata: the method", ["linear", "nearest", "v4"])];
  const isGrid = isvector(x) && isvector(y) && countOf(v) === countOf(x) * countOf(y) && !isvector(v);
  const [xs, ys] = toCoordinates("griddata", isGrid ? meshgrid.outputs(2, x, y).slice(0, 2) : [x, y]);
  const { data } = toMatrix(v, "griddata: v");
  if (data.length !== xs.length) throw mismatch("griddata: v", `${xs.length} numbers, one for each point`, v);
  const spansGrid = (isrow(xq) && iscolumn(yq)) || (iscolumn(xq) && isrow(yq));
  const [X, Y] = (spansGrid ? meshgrid.outputs(2, xq, yq) : [xq, yq]).map((q) =>
    toMatrix(q, "griddata: the queries"),
  );
  if (!sameSize(X.size, Y.size)) throw mismatch("griddata: yq", `${formatSize(X.size)}, as xq is`, yq);
  const values = simplifyNumeric(Matrix.of(X.size, interpolate(merged(xs, ys, data), X.data, Y.data)));
  return count < 2 ? [values] : [X.copy(), Y.copy(), values];
});
