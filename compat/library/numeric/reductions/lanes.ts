/**
 * Walking an array along one dimension. A lane is a run of elements whose subscripts differ only in that
 * dimension: a column for dimension 1, a row for dimension 2.
 */

import { unfilled } from "#platform/memory";
import type { Axis } from "../../../../src/kernels/reductions.ts";
import { transposeInto } from "../../../../src/kernels/transpose.ts";
import { allowedCount, normalSize, type Size } from "../../../language/values/size.ts";
import { padSize } from "../../arrays/along-dimension.ts";

export type { Axis };

/** Gives one number for the lane `x[start..end)`. It must not change `x`. */
export type LaneReducer = (x: Float64Array, start: number, end: number) => number;

/** The lanes along dimension `first`, or along the dimensions `first` to `last` together (counted from 0). */
export function axisOf(
  { data, size }: { data: Float64Array; size: Size },
  first: number,
  last: number = first,
): Axis {
  let inner = 1;
  let length = 1;
  let outer = 1;
  for (let d = 0; d < size.length; d++) {
    if (d < first) inner *= size[d];
    else if (d <= last) length *= size[d];
    else outer *= size[d];
  }
  return { data, inner, length, outer };
}

/** `size` with another length along one dimension. */
export function withLength(size: Size, dimension: number, length: number): Size {
  if (dimension >= size.length && length === 1) return size;
  if (size.length === 2 && dimension < 2) return dimension === 0 ? [length, size[1]] : [size[0], length];
  return normalSize(padSize(size, dimension + 1).with(dimension, length));
}

/** Transposes each page. Vectors are returned as they are, since their order does not change. */
function transposePages(source: Float64Array, rows: number, columns: number): Float64Array {
  if (rows === 1 || columns === 1) return source;
  const target = unfilled(source.length);
  for (let start = 0, end = rows * columns; start < source.length; start = end, end += rows * columns) {
    transposeInto({ rows, columns, data: source.subarray(start, end) }, target.subarray(start, end));
  }
  return target;
}

/** The lanes one after another. They may be the array's own storage: only read them. */
export function packLanes({ data, inner, length }: Axis): Float64Array {
  return transposePages(data, inner, length);
}

/** One number for each lane. With `omitNaN`, `reduce` sees only the other elements. */
export function reduceLanes(axis: Axis, reduce: LaneReducer, omitNaN: boolean = false): Float64Array {
  const { length } = axis;
  const lanes = packLanes(axis);
  const results = new Float64Array(axis.inner * axis.outer);
  const kept = omitNaN ? new Float64Array(length) : undefined;
  for (let lane = 0, start = 0; lane < results.length; lane++, start += length) {
    results[lane] = kept
      ? reduce(kept, 0, copyNumbers(lanes, start, start + length, kept))
      : reduce(lanes, start, start + length);
  }
  return results;
}

/** Copies the elements of `x[start..end)` that are not NaN to the front of `target`, and counts them. */
export function copyNumbers(x: Float64Array, start: number, end: number, target: Float64Array): number {
  let count = 0;
  for (let i = start; i < end; i++) if (!Number.isNaN(x[i])) target[count++] = x[i];
  return count;
}

/** A new lane of `length` elements for each lane. `fill` reads `x` and writes `y`, which starts as zeros. */
export function mapLanes(
  axis: Axis,
  length: number,
  fill: (x: Float64Array, y: Float64Array, lane: number) => void,
): Float64Array {
  const lanes = packLanes(axis);
  const count = axis.inner * axis.outer;
  const results = new Float64Array(allowedCount([count, length]));
  for (let lane = 0; lane < count; lane++) {
    const x = lanes.subarray(lane * axis.length, (lane + 1) * axis.length);
    fill(x, results.subarray(lane * length, (lane + 1) * length), lane);
  }
  return transposePages(results, length, axis.inner);
}
