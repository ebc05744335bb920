/** Below this many elements a `Buffer` costs more than the zeros do; above that many, the system's pages are zeros. */
const FEWEST: number = 2 ** 11;
const MOST: number = 2 ** 22;

/** An array that may hold what its memory last held. The caller must write every element before any is read. */
export function unfilled(count: number): Float64Array {
  if (count < FEWEST || count > MOST) return new Float64Array(count);
  const { buffer, byteOffset } = Buffer.allocUnsafeSlow(8 * count);
  return new Float64Array(buffer, byteOffset, count);
}

/** Whether two arrays hold the same bits. */
export function sameBits(a: Float64Array, b: Float64Array): boolean {
  return Buffer.from(a.buffer, a.byteOffset, a.byteLength).equals(
    Buffer.from(b.buffer, b.byteOffset, b.byteLength),
  );
}
