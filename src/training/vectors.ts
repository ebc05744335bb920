/** Arithmetic on vectors of weights. Nothing is allocated, because an epoch of a small network takes microseconds. */

export function dot(x: Float64Array, y: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < x.length; i++) sum += x[i] * y[i];
  return sum;
}

export function norm(x: Float64Array): number {
  return Math.sqrt(dot(x, x));
}

/** target = a·x + b·y. The target may be either of them. */
export function combine(target: Float64Array, a: number, x: Float64Array, b: number, y: Float64Array): void {
  for (let i = 0; i < target.length; i++) target[i] = a * x[i] + b * y[i];
}

/** target = a·x */
export function scale(target: Float64Array, a: number, x: Float64Array): void {
  for (let i = 0; i < target.length; i++) target[i] = a * x[i];
}

/** Makes vectors of zeros as long as `like`, for destructuring. */
export function vectorsLike(like: Float64Array, count: number): Float64Array[] {
  return Array.from({ length: count }, () => new Float64Array(like.length));
}
