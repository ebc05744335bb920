/** The loops that move a block of numbers out of an array and into one. */

import { unfilled } from "#platform/memory";
import { copySpaced } from "../../../src/dense.ts";
import { deferred, expressionOf, isLarge } from "../operators/fusion.ts";
import { Matrix } from "../values/matrix.ts";
import type { Size } from "../values/size.ts";
import type { ArrayValue } from "../values/value.ts";
import { type Block, offsetsOf, positionAt, type Selection, span } from "./selection.ts";

/** From this length on, a bulk copy repays the view that it needs. */
export const BULK: number = 96;

/** A column up to this long makes a poor loop. */
export const SHORT_COLUMN: number = 16;

/** Copies `count` consecutive elements. */
export function copyRun(
  source: Float64Array,
  from: number,
  count: number,
  target: Float64Array,
  to: number,
): void {
  if (count < BULK) for (let i = 0; i < count; i++) target[to + i] = source[from + i];
  else target.set(source.subarray(from, from + count), to);
}

/** Eight to a turn, since each turn checks all three arrays afresh. */
function pickMany(source: Float64Array, offsets: Int32Array, target: Float64Array): void {
  let i = 0;
  for (; i + 7 < offsets.length; i += 8) {
    target[i] = source[offsets[i]];
    target[i + 1] = source[offsets[i + 1]];
    target[i + 2] = source[offsets[i + 2]];
    target[i + 3] = source[offsets[i + 3]];
    target[i + 4] = source[offsets[i + 4]];
    target[i + 5] = source[offsets[i + 5]];
    target[i + 6] = source[offsets[i + 6]];
    target[i + 7] = source[offsets[i + 7]];
  }
  for (; i < offsets.length; i++) target[i] = source[offsets[i]];
}

/** Copies the elements at `offsets` from `base`. */
function copyPicked(
  source: Float64Array,
  base: number,
  offsets: Int32Array,
  target: Float64Array,
  to: number,
): void {
  if (offsets.length < BULK)
    for (let i = 0; i < offsets.length; i++) target[to + i] = source[base + offsets[i]];
  else pickMany(source.subarray(base), offsets, target.subarray(to));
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

/** Short columns are picked this many at a time, which the cache then holds. */
const BAND: number = 256;

/** Picks short columns a row at a time: a tight loop lets the processor wait for many scattered reads at once. */
function pickShortColumns(
  source: Float64Array,
  { rows, stride }: Block,
  columns: Int32Array,
  target: Float64Array,
): void {
  const { count } = rows;
  for (let start = 0; start < columns.length; start += BAND) {
    const end = Math.min(start + BAND, columns.length);
    for (let i = 0; i < count; i++) {
      const row = positionAt(rows, i);
      for (let j = start, to = i + start * count; j < end; j++, to += count)
        target[to] = source[row + stride * columns[j]];
    }
  }
}

function gather(source: Float64Array, block: Block, target: Float64Array): void {
  const { rows, columns, stride } = flattened(block);
  const { count, first, offsets } = rows;
  if (columns.offsets && count <= SHORT_COLUMN) {
    pickShortColumns(source, block, columns.offsets, target);
    return;
  }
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
    return;
  }
  for (let j = 0, k = 0; j < columns.count; j++, k += count) {
    const base = first + stride * positionAt(columns, j);
    if (offsets) copyPicked(source, base, offsets, target, k);
    else copyRun(source, base, count, target, k);
  }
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

/** Closes the gap from `start` up to `end` by moving the shorter side, and gives a view of what is left. */
function closeGap(data: Float64Array, start: number, end: number): Float64Array {
  const gap = end - start;
  return start < data.length - end
    ? data.copyWithin(gap, 0, start).subarray(gap)
    : data.copyWithin(start, end).subarray(0, data.length - gap);
}

/** `source` without the elements `start` up to `end` of each of its pages. It may use up `source` for that. */
export function withoutRun(source: Float64Array, page: number, start: number, end: number): Float64Array {
  const kept = page - (end - start);
  // A view keeps its whole buffer alive, so it must go on using most of that.
  if (page === source.length && kept >= BULK && 16 * kept > source.buffer.byteLength)
    return closeGap(source, start, end);
  const target = unfilled((source.length / page) * kept);
  for (let from = 0, to = 0; to < target.length; from += page, to += kept) {
    copyRun(source, from, start, target, to);
    copyRun(source, from + end, page - end, target, to + start);
  }
  return target;
}

/** `x(:, ones(1, n))` of a column, or `x(ones(n, 1), :)` of a row, which is how older scripts write `repmat`. */
function repetition(vector: Matrix, { rows, columns }: Block, size: Size): Matrix | undefined {
  const count = rows.count * columns.count;
  const along = vector.columns === 1 ? rows : vector.rows === 1 ? columns : undefined;
  if (!along || along.offsets || along.count !== vector.count || vector.sparse) return undefined;
  const isExpansion = size.length === 2 && size[0] === rows.count && count > vector.count && isLarge(count);
  return isExpansion ? deferred(expressionOf(vector, count, true), size, vector.class) : undefined;
}

/** A new array of the given size that holds copies of a block's elements. */
export function takeBlock<Kind extends ArrayValue>(array: Kind, block: Block, size: Size): Kind;
export function takeBlock(array: ArrayValue, block: Block, size: Size): ArrayValue {
  if (!(array instanceof Matrix)) return array.pick(offsetsOf(block), size);
  const repeated = repetition(array, block, size);
  if (repeated) return repeated;
  const { rows, columns } = flattened(block);
  const isRun = !rows.offsets && columns.count === 1;
  let result = isRun ? array.sharedRun(rows.first + block.stride * positionAt(columns, 0), size) : undefined;
  if (!result) {
    result = Matrix.unwritten(size, array.class);
    gather(array.elements, block, result.writable());
  }
  result.sparse = array.sparse && result.size.length === 2;
  return result;
}

/** The converse of `pickMany`. Where an offset repeats, the last element stays. */
function placeMany(source: Float64Array, offsets: Int32Array, target: Float64Array): void {
  let i = 0;
  for (; i + 3 < offsets.length; i += 4) {
    target[offsets[i]] = source[i];
    target[offsets[i + 1]] = source[i + 1];
    target[offsets[i + 2]] = source[i + 2];
    target[offsets[i + 3]] = source[i + 3];
  }
  for (; i < offsets.length; i++) target[offsets[i]] = source[i];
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
    if (offsets && step === 1 && count >= BULK) placeMany(source.subarray(k), offsets, target.subarray(base));
    else if (offsets) for (let i = 0; i < count; i++) target[base + offsets[i]] = source[k + i * step];
    else if (step === 1) copyRun(source, k, count, target, base);
    else if (count < BULK) for (let i = 0; i < count; i++) target[base + i] = source[0];
    else target.fill(source[0], base, base + count);
  }
}
