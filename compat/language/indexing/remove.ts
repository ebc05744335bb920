import { MatlabError } from "../errors.ts";
import { BLANK } from "../values/blank.ts";
import type { Cell } from "../values/cell.ts";
import { Collection } from "../values/collection.ts";
import { asArrayValue, simplify } from "../values/convert.ts";
import { copy } from "../values/copy.ts";
import type { Grid } from "../values/grid.ts";
import { Matrix } from "../values/matrix.ts";
import { elementCount, normalSize, type Size } from "../values/size.ts";
import type { ArrayValue, Plain, Value } from "../values/value.ts";
import { changeAt, type Step } from "./path.ts";
import {
  type Block,
  blockOf,
  foldSize,
  isColon,
  offsetsOf,
  outOfBounds,
  positionAt,
  type Selection,
  select,
  span,
} from "./selection.ts";
import { SHORT_COLUMN, takeBlock, withoutRun } from "./transfer.ts";

/** The positions below `length` that a selection leaves out. */
function complement(selection: Selection, length: number): Selection {
  const { first, count, offsets: picked } = selection;
  if (!picked && first === 0) return span(count, length - count);
  if (!picked && first + count === length) return span(0, first);
  const isPicked = new Uint8Array(length);
  for (let k = 0; k < count; k++) isPicked[positionAt(selection, k)] = 1;
  const offsets = new Int32Array(length);
  let kept = 0;
  for (let i = 0; i < length; i++) {
    offsets[kept] = i;
    kept += 1 - isPicked[i];
  }
  return { count: kept, first: 0, offsets: offsets.subarray(0, kept), extent: length };
}

function keepItems<Item>(grid: Grid<Item>, block: Block, size: Size): void {
  const offsets = offsetsOf(block);
  for (let k = 0; k < offsets.length; k++) grid.items[k] = grid.items[offsets[k]];
  grid.items.length = offsets.length;
  grid.size = normalSize(size);
}

/** The dimension along which subscripts delete, or -1 if they delete nothing. */
function deletedAxis(subscripts: readonly Value[], selections: readonly Selection[], lengths: Size): number {
  const named = [...subscripts.keys()].filter((d) => !isColon(subscripts[d]));
  if (named.length <= 1) return named[0] ?? 0;
  const partial = named.filter(
    (d) => selections[d].extent !== lengths[d] || complement(selections[d], lengths[d]).count > 0,
  );
  if (partial.length <= 1) return partial[0] ?? named[0];
  if (selections.some((selection) => selection.count === 0)) return -1;
  throw new MatlabError(
    "A deletion can have only one subscript that is not a colon, as in x(:, k) = [].",
    "MATLAB:null_assignment_multiple_indices",
  );
}

/** The size of what `x(subscript) = []` leaves: a vector keeps its direction, and anything else becomes a row. */
function linearRemainder(size: Size, subscript: Value, count: number): Size {
  if (isColon(subscript)) return [0, 0];
  return size.length === 2 && size[1] === 1 && size[0] !== 1 ? [count, 1] : [1, count];
}

function deleteFrom(array: ArrayValue, subscripts: readonly Value[]): void {
  const lengths = foldSize(array.size, subscripts.length);
  const selections = subscripts.map((subscript, d) => select(subscript, lengths[d]));
  const axis = deletedAxis(subscripts, selections, lengths);
  if (axis < 0 || selections[axis].count === 0) return;
  const { extent } = selections[axis];
  if (extent > lengths[axis]) throw outOfBounds(array.size, axis, subscripts.length, extent);
  // Dimensions beyond the subscripts are kept apart, unless the deletion runs across them.
  const shape = axis < subscripts.length - 1 && lengths.length < array.size.length ? array.size : lengths;
  const { first, count, offsets } = selections[axis];
  const sizeOf = (counts: Size): Size =>
    counts.length === 1 ? linearRemainder(array.size, subscripts[0], counts[0]) : counts;
  const step = elementCount(shape.slice(0, axis));
  // Many short columns are better copied along their rows, below.
  const isShort = axis === 0 && shape[0] <= SHORT_COLUMN && array.count > shape[0];
  if (array instanceof Matrix && !offsets && array.count > 0 && !isShort) {
    const data = withoutRun(array.writable(), step * shape[axis], step * first, step * (first + count));
    array.replace(sizeOf(shape.with(axis, shape[axis] - count)), data);
    return;
  }
  const kept = shape.map((length, d) => (d === axis ? complement(selections[d], length) : span(0, length)));
  const size = sizeOf(kept.map((selection) => selection.count));
  const block = blockOf(shape, kept);
  if (array instanceof Matrix) array.replace(size, takeBlock(array, block, size).data);
  else keepItems<unknown>(array, block, size);
}

/**
 * Deletes the elements that the last step names, and gives the changed target: `s.a(:, k) = []` is
 * `s = remove(s, "a", [":", k])`.
 * @helper
 */
export function remove(target: Plain, subscripts: readonly Value[]): Matrix;
export function remove(target: Cell, ...path: [...Step[], readonly Value[]]): Cell;
export function remove(target: Value | undefined, ...path: [...Step[], readonly Value[]]): Value;
export function remove(target: Value | undefined, ...path: Step[]): Value {
  const last = path.length - 1;
  return changeAt(target, path, 0, last, (old) => {
    if (old instanceof Collection && old.delete) return old.delete(path[last] as readonly Value[]);
    // Neither a wrapped JavaScript array nor the common `[]` is ours to change.
    const owned = old instanceof Float64Array || old === BLANK ? copy(old) : old;
    const array = asArrayValue(owned ?? new Matrix(0, 0), "The target of a deletion");
    deleteFrom(array, path[last] as readonly Value[]);
    return array instanceof Matrix ? array : simplify(array);
  });
}
