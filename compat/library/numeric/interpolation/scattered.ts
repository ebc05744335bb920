/** Triangles between scattered points in the plane, and interpolation on them. */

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
import { toFinite } from "../shapes.ts";
import { distinctSites, type Surface, surfaceThrough } from "./surfaces.ts";
import { triangulate } from "./triangulation.ts";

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

/**
 * The Delaunay triangles of the points (x, y), or of the rows of one matrix: a row of three point numbers for each.
 * @gives double
 */
export function delaunay(x: Value, y?: Value): Matrix {
  const [xs, ys] = toPoints("delaunay", x, y);
  const corners = Float64Array.from(triangulate(xs, ys).triangles.toReversed(), (corner) => corner + 1);
  return transpose(new Matrix(3, corners.length / 3, corners));
}

/**
 * `delaunay` of the rows of a matrix with two columns.
 * @gives double
 */
export function delaunayn(points: Value): Matrix {
  return delaunay(points);
}

/** The heights of a surface at points whose coordinates are in two arrays of one size. */
export function sampleSurface(surface: Surface, X: Matrix, Y: Matrix): Numeric {
  const ys = Y.data;
  return simplifyNumeric(
    Matrix.of(
      X.size,
      X.data.map((x, k) => (Number.isFinite(x + ys[k]) ? surface(x, ys[k]) : NaN)),
    ),
  );
}

type Gridded = [first: Numeric, yq?: Numeric, vq?: Numeric];

/**
 * `griddata(x, y, v, xq, yq, method)` interpolates values given at scattered points: `'linear'` (the default),
 * `'natural'` or `'cubic'`, which give NaN outside their hull, `'nearest'` or `'v4'`. A row `xq` and a column `yq` span a grid.
 * `[xq, yq, vq]` also gives the queries.
 * @gives same class
 */
export const griddata: Multiple<
  [x: Value, y: Value, v: Value, xq: Value, yq: Value, method?: Value],
  Gridded
> = multiple("griddata", (count, x, y, v, xq, yq, method = "linear"): Gridded => {
  const choice = toChoice(method, "griddata: the method", ["linear", "natural", "cubic", "nearest", "v4"]);
  const isGrid = isvector(x) && isvector(y) && countOf(v) === countOf(x) * countOf(y) && !isvector(v);
  const [xs, ys] = toCoordinates("griddata", isGrid ? meshgrid.outputs(2, x, y).slice(0, 2) : [x, y]);
  const { data } = toMatrix(v, "griddata: v");
  if (data.length !== xs.length) throw mismatch("griddata: v", `${xs.length} numbers, one for each point`, v);
  const spansGrid = (isrow(xq) && iscolumn(yq)) || (iscolumn(xq) && isrow(yq));
  const [X, Y] = (spansGrid ? meshgrid.outputs(2, xq, yq) : [xq, yq]).map((q) =>
    toMatrix(q, "griddata: the queries"),
  );
  if (!sameSize(X.size, Y.size)) throw mismatch("griddata: yq", `${formatSize(X.size)}, as xq is`, yq);
  const surface = surfaceThrough(distinctSites(xs, ys, data), choice, choice === "nearest" ? choice : "none");
  const values = sampleSurface(surface, X, Y);
  return count < 2 ? [values] : [X.copy(), Y.copy(), values];
});
