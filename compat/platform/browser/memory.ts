/** An array whose every element the caller will write. A browser gives only zeros. */
export function unfilled(count: number): Float64Array {
  return new Float64Array(count);
}
