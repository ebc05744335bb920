/** Copies and simple patterns in the workspace. */
import type { Dense } from "../dense.ts";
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

/** Brings a column-major block near 1 unless it is already, so that squares stay in range. Returns the factor, a power of two. */
export function scaleToOne(space: Workspace, a: Block): number {
  const norm = algebraOf(space).oneNorm(a.at, a.columnStep, a.rows, a.columns);
  if (!(norm > 0) || (norm > 2 ** -16 && norm < 2 ** 16)) return 1;
  const scale = 2 ** -Math.max(-1000, Math.min(Math.round(Math.log2(norm)), 1000));
  scaleBlock(space, a, scale);
  return scale;
}

export interface Scaled {
  readonly block: Block;
  /** What the matrix has been multiplied by. */
  readonly scale: number;
}

export function uploadScaled(space: Workspace, a: Dense): Scaled {
  const block = space.upload(a);
  return { block, scale: scaleToOne(space, block) };
}

/** `uploadScaled`, of the transpose if there are more columns than rows. */
export function uploadTall(space: Workspace, a: Dense): Scaled {
  if (a.rows >= a.columns) return uploadScaled(space, a);
  const block = space.matrix(a.columns, a.rows);
  const stored = space.upload(a);
  copyBlock(space, block, stored.t);
  space.top = stored.at;
  return { block, scale: scaleToOne(space, block) };
}

/** Copies the columns at 0-based `indices`. */
export function pickColumnsInto(
  space: Workspace,
  target: Block,
  source: Block,
  indices: ArrayLike<number>,
): void {
  for (let j = 0; j < indices.length; j++) copyBlock(space, target.column(j), source.column(indices[j]));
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
