import { algebraOf } from "../kernels/algebra.ts";
import type { Block } from "../kernels/block.ts";
import type { Workspace } from "../kernels/workspace.ts";

/** Exchanges column `first` with the first of `partners`, then the next with the next, and so on. */
export function swapColumns(space: Workspace, a: Block, first: number, partners: ArrayLike<number>): void {
  const at = space.allocate(partners.length);
  for (let i = 0; i < partners.length; i++) space.heap[at + i] = partners[i];
  algebraOf(space).swapColumns(a.at, a.rowStep, a.columnStep, a.rows, first, at, partners.length);
  space.top = at;
}
