/** Points and directions, as whole vectors. */
import { addMultiple, innerProduct } from "../linear/vectors.ts";

export function dotOf(a: Float64Array, b: Float64Array): number {
  return innerProduct(a, 0, b, 0, a.length);
}

/** Adds `factor` times `direction` to `target`, and returns that. */
export function moveAlong(target: Float64Array, factor: number, direction: Float64Array): Float64Array {
  addMultiple(factor, direction, 0, target, 0, target.length);
  return target;
}
