/** The loops that move a block of numbers out of an array and into one. */
import { Matrix } from "../values/matrix.ts";
import type { Size } from "../values/size.ts";
import type { ArrayValue } from "../values/value.ts";
import { type Block, offsetsOf, positionAt } from "./selection.ts";

/** From this length on, a bulk copy repays the view that it needs. */
const BULK: number = 96;

function gather(source: Float64Array, { rows, columns, stride }: Block, target: Float64Array): void {
  const { count, first, offsets } = rows;
  for (let j = 0, k = 0; j < columns.count; j++, k += count) {
    const base = first + stride * positionAt(columns, j);
    if (offsets) for (let i = 0; i < count; i++) target[k + i] = source[base + offsets[i]];
    else if (count < BULK) for (let i = 0; i < count; i++) target[k + i] = source[base + i];
    else target.set(source.subarray(base, base + count), k);
  }
}

/** A new array of the given size that holds copies of a block's elements. */
export function takeBlock<Kind extends ArrayValue>(array: Kind, block: Block, size: Size): Kind;
export function takeBlock(array: ArrayValue, block: Block, size: Size): ArrayValue {
  if (!(array instanceof Matrix)) return array.pick(offsetsOf(block), size);
  const result = Matrix.of(size, undefined, array.class);
  result.sparse = array.sparse && result.size.length === 2;
  gather(array.data, block, result.data);
  return result;
}

/** Writes `source` over a block of `target`. A single number fills the block. */
export function scatter(target: Float64Array, { rows, columns, stride }: Block, source: Float64Array): void {
  const { count, first, offsets } = rows;
  const step = source.length === 1 ? 0 : 1;
  for (let j = 0, k = 0; j < columns.count; j++, k += count * step) {
    const base = first + stride * positionAt(columns, j);
    if (offsets) for (let i = 0; i < count; i++) target[base + offsets[i]] = source[k + i * step];
    else if (count < BULK) for (let i = 0; i < count; i++) target[base + i] = source[k + i * step];
    else if (step === 0) target.fill(source[0], base, base + count);
    else target.set(source.subarray(k, k + count), base);
  }
}
