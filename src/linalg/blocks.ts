/** Copies and simple patterns in the workspace. */
import { algebraOf } from "../kernels/algebra.ts";
import type { Block } from "../kernels/block.ts";
import type { Workspace } from "../kernels/workspace.ts";

/** Squares up to this order are mirrored entry by entry, larger ones by halves. */
const DIRECT_ORDER: number = 8;

/** Copies a block to another of its shape, whichever way each is stored. */
export function copyBlock(space: Workspace, target: Block, source: Block): void {
  const { at, rows, columns, rowStep, columnStep } = source;
  if (target.rowStep !== 1) copyBlock(space, target.t, source.t);
  else if (rowStep === 1)
    algebraOf(space).copy(target.at, target.columnStep, at, columnStep, rows, columns, 1);
  else algebraOf(space).transpose(target.at, target.columnStep, at, rowStep, columns, rows);
}

/** A column-major copy. */
export function copyOf(space: Workspace, source: Block): Block {
  const target = space.matrix(source.rows, source.columns);
  copyBlock(space, target, source);
  return target;
}

/** Multiplies a column-major block by a number. */
export function scaleBlock(space: Workspace, { at, rows, columns, columnStep }: Block, factor: number): void {
  if (factor !== 1) algebraOf(space).copy(at, columnStep, at, columnStep, rows, columns, factor);
}

/** The first columns of the identity matrix, as a new block. */
export function identityOf(space: Workspace, rows: number, columns: number = rows): Block {
  const block = space.zeros(rows, columns);
  for (let i = 0; i < Math.min(rows, columns); i++) space.heap[block.place(i, i)] = 1;
  return block;
}

/** A column-major copy, with zeros below the diagonal. */
export function upperOf(space: Workspace, source: Block): Block {
  const upper = copyOf(space, source);
  for (let j = 0; j < Math.min(upper.rows, upper.columns); j++)
    space.heap.fill(0, upper.place(j + 1, j), upper.place(upper.rows, j));
  return upper;
}

/** Makes a square block symmetric, from its lower triangle. */
export function mirrorLower(space: Workspace, a: Block): void {
  const order = a.rows;
  if (order <= DIRECT_ORDER) {
    const { heap } = space;
    for (let j = 1; j < order; j++) for (let i = 0; i < j; i++) heap[a.place(i, j)] = heap[a.place(j, i)];
    return;
  }
  const half = order >> 1;
  copyBlock(space, a.part(0, half, half, order), a.part(half, order, 0, half).t);
  mirrorLower(space, a.part(0, half, 0, half));
  mirrorLower(space, a.part(half, order, half, order));
}
