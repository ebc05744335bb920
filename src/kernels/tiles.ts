/**
 * Kernels over arrays in JavaScript memory. Copying a tile into a small module, running its code there in the
 * cache and copying the result out is twice as fast as a JavaScript loop.
 */

/** From this length on, an array repays its way to a kernel and back. */
export const LONG_RUN: number = 256;

/** The start of an area as `count` integers. */
export function integersIn({ buffer, byteOffset }: Float64Array, count: number): Int32Array {
  return new Int32Array(buffer, byteOffset, count);
}

/** Elements `start` up to `end`. A view costs as much as copying hundreds of them, so none is made in vain. */
export function partOf(data: Float64Array, start: number, end: number): Float64Array {
  return end - start === data.length ? data : data.subarray(start, end);
}
