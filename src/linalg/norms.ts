import { algebraOf } from "../kernels/algebra.ts";
import type { Block } from "../kernels/block.ts";
import type { Workspace } from "../kernels/workspace.ts";

/** The squared length of each column of a column-major block. */
export function squaredNorms(space: Workspace, { at, columnStep, rows, columns }: Block): Float64Array {
  const norms = space.matrix(columns, 1);
  algebraOf(space).sumSquares(norms.at, at, columnStep, rows, columns);
  space.top = norms.at;
  return space.download(norms).data;
}

/** The sum of the squares of all entries of a column-major block. */
export function squaredNorm(space: Workspace, block: Block): number {
  return squaredNorms(space, block).reduce((sum, norm) => sum + norm, 0);
}
