/** An array whose every element the caller will write. A browser gives only zeros. */
export function unfilled(count: number): Float64Array {
  return new Float64Array(count);
}

/** Whether two arrays hold the same numbers, NaN and the sign of zero included. */
export function sameBits(a: Float64Array, b: Float64Array): boolean {
  return a.length === b.length && a.every((x, i) => Object.is(x, b[i]));
}
