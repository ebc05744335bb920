import type { Grid } from "../values/grid.ts";
import type { Matrix } from "../values/matrix.ts";
import { allowedCount, normalSize, type Size } from "../values/size.ts";
import type { Value } from "../values/value.ts";
import { type Block, blockOf, offsetsOf, span } from "./selection.ts";
import { scatter } from "./transfer.ts";

/** Whether growing leaves every old element at its offset, so that the new ones can simply be appended. */
function appends(old: Size, size: Size): boolean {
  if (old.includes(0)) return true;
  const last = old.findLastIndex((length) => length > 1);
  for (let d = 0; d < last; d++) if (old[d] !== size[d]) return false;
  return true;
}

/** Where the elements of an array lie after it has grown to `size`. */
function corner(old: Size, size: Size): Block {
  return blockOf(
    size,
    old.map((length) => span(0, length)),
  );
}

/** Whether subscripts name the one place just past the end of a row, as `x(end+1)` does. */
export function extendsRow(
  { size, count }: { size: Size; count: number },
  subscripts: readonly Value[],
): boolean {
  return subscripts.length === 1 && subscripts[0] === count + 1 && size.length === 2 && size[0] <= 1;
}

/** Enlarges a matrix in place, with zeros. */
export function growMatrix(matrix: Matrix, size: Size): void {
  if (appends(matrix.size, size)) {
    matrix.extend(size);
    return;
  }
  const grown = new Float64Array(allowedCount(size));
  scatter(grown, corner(matrix.size, size), matrix.elements);
  matrix.replace(size, grown);
}

/** Enlarges any other array in place, with blank elements. */
export function growGrid<Item>(grid: Grid<Item>, size: Size): void {
  const { items } = grid;
  const oldCount = items.length;
  const count = grid.like([1, 1], [grid.blank()]).allowedCount(size);
  while (items.length < count) items.push(grid.blank());
  if (!appends(grid.size, size)) {
    // Elements only move towards the end, so going backwards each swaps with a blank.
    const offsets = offsetsOf(corner(grid.size, size));
    for (let k = oldCount - 1; k >= 0; k--) [items[k], items[offsets[k]]] = [items[offsets[k]], items[k]];
  }
  grid.size = normalSize(size);
}

/** Makes a row one longer, to hold `item` itself. */
export function append<Item>(row: Grid<Item>, item: Item): void {
  row.size = [1, row.items.push(item)];
}
