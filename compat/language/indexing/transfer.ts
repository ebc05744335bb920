/** The loops that move a block of numbers out of an array and into one. */
import { unfilled } from "#platform/memory";
import { copySpaced } from "../../../src/dense.ts";
import { Matrix } from "../values/matrix.ts";
import { allowedCount, type Size } from "../values/size.ts";
import type { ArrayValue } from "../values/value.ts";
import { type Block, offsetsOf, positionAt, type Selection, span } from "./selection.ts";

/** From this length on, a bulk copy repays the view that it needs. */
export const BULK: number = 96;

/** Copies `count` consecutive elements. */
function copyRun(source: Float64Array, from: number, count: number, target: Float64Array, to: number): void {
  if (count < BULK) for (let i = 0; i < count; i++) target[to + i] = source[from + i];
  else target.set(source.subarray(from, from + count), to);
}

/** Copies the elements at `offsets` from `base`, four to a turn, since each turn checks all three arrays afresh. */
function copyPicked(
  source: Float64Array,
  base: number,
  offsets: Int32Array,
  target: Float64Array,
  to: number,
): void {
  let i = 0;
  for (; i + 3 < offsets.length; i += 4) {
    target[to + i] = source[base + offsets[i]];
    target[to + i + 1] = source[base + offsets[i + 1]];
    target[to + i + 2] = source[base + offsets[i + 2]];
    target[to + i + 3] = source[base + offsets[i + 3]];
  }
  for (; i < offsets.length; i++) target[to + i] = source[base + offsets[i]];
}

/** Fills the rest of `data[start, stop)` with copies of its first `length` elements, doubling each time. */
export function repeatRun(data: Float64Array, start: number, length: number, stop: number): void {
  for (let done = length; start + done < stop; done *= 2) {
    data.copyWithin(start + done, start, Math.min(start + done, stop - done));
  }
}

/** The same elements as one run, if the block consists of whole neighbouring columns. */
function flattened(block: Block): Block {
  const { rows, columns, stride } = block;
  if (rows.offsets || columns.offsets || rows.count !== stride || columns.count < 2) return block;
  return { rows: span(stride * columns.first, stride * columns.count), columns: span(0, 1), stride };
}

/** Whether a block is better walked along its rows, because its columns are too short for a loop. */
function isFewRows(rows: Selection, columns: Selection): boolean {
  return rows.count <= 4 && !columns.offsets;
}

function gather(source: Float64Array, block: Block): Float64Array {
  const { rows, columns, stride } = flattened(block);
  const { count, first, offsets } = rows;
  if (columns.count === 1 && !offsets && count >= BULK) {
    // A copy made by the constructor is not first filled with zeros.
    const start = first + stride * positionAt(columns, 0);
    return new Float64Array(source.subarray(start, start + count));
  }
  const target = unfilled(allowedCount([count, columns.count]));
  if (isFewRows(rows, columns)) {
    for (let i = 0; i < count; i++)
      copySpaced(
        source,
        positionAt(rows, i) + stride * columns.first,
        stride,
        target,
        i,
        count,
        columns.count,
      );
    return target;
  }
  for (let j = 0, k = 0; j < columns.count; j++, k += count) {
    const base = first + stride * positionAt(columns, j);
    if (offsets) copyPicked(source, base, offsets, target, k);
    else copyRun(source, base, count, target, k);
  }
  return target;
}

/** The elements at 1-based `indices`, checked as they are read; `undefined` if one of them names no element. */
export function elementsAt(source: Float64Array, indices: Float64Array): Float64Array | undefined {
  const target = unfilled(indices.length);
  for (let k = 0; k < indices.length; k++) {
    const whole = indices[k] | 0;
    if (whole !== indices[k] || whole < 1 || whole > source.length) return undefined;
    target[k] = source[whole - 1];
  }
  return target;
}

/** `source` without the elements `start` up to `end` of each of its pages. */
export function withoutStretch(source: Float64Array, page: number, start: number, end: number): Float64Array {
  const kept = page - (end - start);
  const target = unfilled((source.length / page) * kept);
  for (let from = 0, to = 0; to < target.length; from += page, to += kept) {
    copyRun(source, from, start, target, to);
    copyRun(source, from + end, page - end, target, to + start);
  }
  return target;
}

/** A new array of the given size that holds copies of a block's elements. */
export function takeBlock<Kind extends ArrayValue>(array: Kind, block: Block, size: Size): Kind;
export function takeBlock(array: ArrayValue, block: Block, size: Size): ArrayValue {
  if (!(array instanceof Matrix)) return array.pick(offsetsOf(block), size);
  const result = Matrix.of(size, gather(array.data, block), array.class);
  result.sparse = array.sparse && result.size.length === 2;
  return result;
}

/** Writes `source` over a block of `target`. A single number fills the block. */
export function scatter(target: Float64Array, block: Block, source: Float64Array): void {
  const { rows, columns, stride } = flattened(block);
  const { count, first, offsets } = rows;
  const step = source.length === 1 ? 0 : 1;
  if (isFewRows(rows, columns)) {
    for (let i = 0; i < count; i++) {
      const start = positionAt(rows, i) + stride * columns.first;
      copySpaced(source, i * step, count * step, target, start, stride, columns.count);
    }
    return;
  }
  for (let j = 0, k = 0; j < columns.count; j++, k += count * step) {
    const base = first + stride * positionAt(columns, j);
    if (offsets) for (let i = 0; i < count; i++) target[base + offsets[i]] = source[k + i * step];
    else if (step === 1) copyRun(source, k, count, target, base);
    else if (count < BULK) for (let i = 0; i < count; i++) target[base + i] = source[0];
    else target.fill(source[0], base, base + count);
  }
}
