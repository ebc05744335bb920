/** Subscripts as 0-based offsets. */
import { arraysModule } from "./arrays.ts";
import { integersIn, LONG_RUN, partOf } from "./tiles.ts";

function fewNonzeroOffsets(x: Float64Array): Int32Array {
  let count = 0;
  for (let i = 0; i < x.length; i++) count += +(x[i] !== 0);
  const offsets = new Int32Array(count);
  for (let i = 0, k = 0; k < count; i++) if (x[i] !== 0) offsets[k++] = i;
  return offsets;
}

/** Where the nonzeros are. */
export function nonzeroOffsets(x: Float64Array): Int32Array {
  if (x.length < LONG_RUN) return fewNonzeroOffsets(x);
  const { kernels, first, result } = arraysModule();
  const offsets = new Int32Array(x.length);
  let count = 0;
  for (let start = 0; start < x.length; start += first.length) {
    const part = partOf(x, start, Math.min(start + first.length, x.length));
    first.set(part);
    const found = kernels.locateNonzeros(part.byteLength, start);
    offsets.set(integersIn(result, found), count);
    count += found;
  }
  return offsets.subarray(0, count);
}

/** Fills `offsets` from 1-based indices and gives the largest index; or 0, unless all are whole, from 1 to 2^31 − 1. */
export function convertIndices(indices: Float64Array, offsets: Int32Array): number {
  const { kernels, first, result } = arraysModule();
  let largest = 0;
  for (let start = 0; start < indices.length; start += first.length) {
    const part = partOf(indices, start, Math.min(start + first.length, indices.length));
    first.set(part);
    first.fill(1, part.length, part.length + 3);
    const reached = kernels.convertIndices(part.byteLength);
    if (reached === 0) return 0;
    largest = Math.max(largest, reached);
    offsets.set(integersIn(result, part.length), start);
  }
  return largest;
}
