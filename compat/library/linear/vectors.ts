import { largestMagnitude } from "../../../src/dense.ts";
import { squaresAbout } from "../numeric/reductions/spread.ts";

/** The Euclidean length of `x[start..end)`, without overflow or underflow. */
export function lengthOf(x: Float64Array, start: number, end: number): number {
  const squares = squaresAbout(x, start, end, 0);
  if (squares > 1e-280 && squares < Infinity) return Math.sqrt(squares);
  const scale = largestMagnitude(x, start, end);
  if (scale === 0 || !Number.isFinite(scale)) return scale;
  const scaled = x.slice(start, end).map((value) => value / scale);
  return scale * Math.sqrt(squaresAbout(scaled, 0, scaled.length, 0));
}

/** The inner product of `count` elements of `a` and `b`, from the offsets `i` and `j`. */
export function innerProduct(a: Float64Array, i: number, b: Float64Array, j: number, count: number): number {
  // Two running sums do not wait for each other's additions.
  let even = 0;
  let odd = 0;
  let k = 0;
  for (; k + 1 < count; k += 2) {
    even += a[i + k] * b[j + k];
    odd += a[i + k + 1] * b[j + k + 1];
  }
  return k < count ? even + odd + a[i + k] * b[j + k] : even + odd;
}

/** Adds `factor` times `count` elements of `x` from offset `i` to those of `y` from offset `j`. */
export function addMultiple(
  factor: number,
  x: Float64Array,
  i: number,
  y: Float64Array,
  j: number,
  count: number,
): void {
  let k = 0;
  for (; k + 3 < count; k += 4) {
    y[j + k] += factor * x[i + k];
    y[j + k + 1] += factor * x[i + k + 1];
    y[j + k + 2] += factor * x[i + k + 2];
    y[j + k + 3] += factor * x[i + k + 3];
  }
  for (; k < count; k++) y[j + k] += factor * x[i + k];
}
