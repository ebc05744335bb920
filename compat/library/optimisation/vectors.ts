/** Points and directions, as whole vectors. */

import { transpose } from "../../language/operators/transpose.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { addMultiple, innerProduct } from "../linear/vectors.ts";

export function dotOf(a: Float64Array, b: Float64Array): number {
  return innerProduct(a, 0, b, 0, a.length);
}

/** Adds `factor` times `direction` to `target`, and returns that. */
export function moveAlong(target: Float64Array, factor: number, direction: Float64Array): Float64Array {
  addMultiple(factor, direction, 0, target, 0, target.length);
  return target;
}

export function asRows(points: readonly Float64Array[]): Matrix {
  const columns = new Matrix(points[0].length, points.length);
  for (const [k, x] of points.entries()) columns.data.set(x, k * x.length);
  return transpose(columns);
}
