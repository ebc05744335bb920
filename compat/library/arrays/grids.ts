/** Evenly spaced points, and grids of them. */

import { dispatch } from "../../language/dispatch.ts";
import { power } from "../../language/operators/arithmetic.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { fitToClass } from "../../language/values/classes.ts";
import { mismatch, toMatrix, toNumber } from "../../language/values/convert.ts";
import { classOf, countOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { repmat } from "./repeat.ts";

/**
 * A row of `n` (by default 100) evenly spaced points from `first` to `last`.
 * @gives same class, spaced
 */
export function linspace(first: Value, last: Value, n: Value = 100): Matrix {
  const overloaded = dispatch<Matrix>("linspace", first, last, n);
  if (overloaded !== undefined) return overloaded;
  const from = toNumber(first, "linspace: the start");
  const to = toNumber(last, "linspace: the end");
  const count = Math.floor(toNumber(n, "linspace: n"));
  if (Number.isNaN(count)) throw mismatch("linspace: n", "a number of points", n);
  const isSingle = classOf(first) === "single" || classOf(last) === "single";
  const result = new Matrix(1, Math.max(0, count), undefined, isSingle ? "single" : "double");
  const { data } = result;
  const steps = data.length - 1;
  if (Number.isFinite((to - from) * steps)) {
    for (let k = 1; k < steps; k++) data[k] = from + (k * (to - from)) / steps;
  } else {
    for (let k = 1; k < steps; k++) data[k] = from + (to / steps) * k - (from / steps) * k;
  }
  if (from === to) data.fill(from);
  if (count > 0) {
    data[0] = from;
    data[steps] = to;
  }
  fitToClass(data, result.class);
  return result;
}

/**
 * A row of `n` (by default 50) points from `10^first` to `10^last`, evenly spaced in logarithm. A `last` of pi ends at pi.
 * @gives same class, spaced
 */
export function logspace(first: Value, last: Value, n: Value = 50): Matrix {
  const endsAtPi = toNumber(last, "logspace: the end") === Math.PI;
  return power(10, linspace(first, endsAtPi ? Math.log10(Math.PI) : last, n));
}

/** The first `count` coordinate arrays of a grid, where vector number `k` runs along `axes[k]`. */
function coordinates(
  caller: string,
  count: number,
  vectors: readonly Value[],
  axes: readonly number[],
): Matrix[] {
  const matrices = axes.map((_, k) => toMatrix(vectors[vectors.length === 1 ? 0 : k], `${caller}: a vector`));
  const size = axes.map((_, d) => matrices[axes.indexOf(d)].count);
  return matrices.slice(0, Math.max(count, 1)).map((vector, k) => {
    const shape = size.map((length, d) => (d === axes[k] ? length : 1));
    const copies = size.map((length, d) => (d === axes[k] ? 1 : length));
    return repmat(vector.copy(shape), ...copies);
  });
}

/**
 * `[X, Y, Z]`: the coordinates of a grid, with `x` along the rows and `y` down the columns. One vector serves for all.
 * @gives same class
 */
export const meshgrid: Multiple<[x: Value, y?: Value, z?: Value], Matrix[]> = multiple(
  "meshgrid",
  (count: number, x: Value, y?: Value, z?: Value): Matrix[] => {
    const vectors = [x, y, z].filter((vector) => vector !== undefined);
    const isSolid = vectors.length === 3 || (vectors.length === 1 && count === 3);
    return coordinates("meshgrid", count, vectors, isSolid ? [1, 0, 2] : [1, 0]);
  },
);

/**
 * `[X1, X2, ...]`: the coordinates of a grid, with vector number k along dimension k. One vector serves for all.
 * @gives same class
 */
export const ndgrid: Multiple<[first: Value, ...others: Value[]], Matrix[]> = multiple(
  "ndgrid",
  (count: number, first: Value, ...others: Value[]): Matrix[] => {
    const dimensions = others.length === 0 ? Math.max(count, 1) : others.length + 1;
    const axes = Array.from({ length: dimensions }, (_, d) => d);
    if (dimensions > 1) return coordinates("ndgrid", count, [first, ...others], axes);
    return [toMatrix(first, "ndgrid: a vector").copy([countOf(first), 1])];
  },
);
