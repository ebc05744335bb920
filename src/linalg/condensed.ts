/** Orthogonal reductions to the forms from which eigenvalues and singular values are found. */
import { algebraOf } from "../kernels/algebra.ts";
import type { Block } from "../kernels/block.ts";
import type { Workspace } from "../kernels/workspace.ts";
import { reportProgress } from "../progress.ts";
import { copyBlock } from "./blocks.ts";
import type { Reflections } from "./qr.ts";

/** Steps between reports of progress. */
const REPORT_STEPS: number = 64;

/** Where the diagonal d of a condensed matrix lies, and the diagonal e beside it. */
export interface Condensed {
  readonly d: number;
  readonly e: number;
  readonly order: number;
}

/** A copy with at least one more row and column, of zeros, and multiples of four of each. */
function paddedCopy(space: Workspace, a: Block): Block {
  const padded = space.zeros((a.rows + 4) & ~3, (a.columns + 4) & ~3);
  copyBlock(space, padded.part(0, a.rows, 0, a.columns), a);
  return padded;
}

/** A = Q·T·Qᵀ, for a symmetric A that is scaled to about 1. Q leaves the first row alone, and is given without it. */
export function tridiagonalize(space: Workspace, symmetric: Block): Condensed & { q: Reflections } {
  const algebra = algebraOf(space);
  const order = symmetric.rows;
  const a = paddedCopy(space, symmetric);
  const [d, e, taus] = [space.allocate(order), space.allocate(order), space.allocate(order)];
  const work = space.zeros(a.rows, algebra.reductionVectors());
  const { heap } = space;
  for (let k = 0; k < order; k++) {
    heap[taus + k] = algebra.stepTridiagonal(a.at, a.rows, work.at, k);
    heap[d + k] = heap[a.place(k, k)];
    heap[e + k] = heap[a.place(k + 1, k)];
    if ((k + 1) % REPORT_STEPS === 0) reportProgress(1 - (1 - k / order) ** 3);
  }
  return { d, e, order, q: { vectors: a.part(1, order, 0, order - 1), taus } };
}

/**
 * A = Q·B·Pᵀ with an upper bidiagonal B, for an A that is scaled to about 1 and has no more columns than rows. P leaves
 * the first row alone, and is given without it.
 */
export function bidiagonalize(space: Workspace, tall: Block): Condensed & { q: Reflections; p: Reflections } {
  const algebra = algebraOf(space);
  const order = tall.columns;
  const a = paddedCopy(space, tall);
  const right = space.matrix(a.columns, order);
  const [d, e, leftTaus, rightTaus] = [0, 1, 2, 3].map(() => space.allocate(order));
  const work = space.zeros(a.rows, algebra.reductionVectors());
  const { heap } = space;
  for (let k = 0; k < order; k++) {
    heap[leftTaus + k] = algebra.stepBidiagonal(a.at, a.rows, a.columns, work.at, k, right.place(0, k));
    heap[rightTaus + k] = heap[right.place(k, k)];
    heap[d + k] = heap[a.place(k, k)];
    heap[e + k] = heap[right.place(k + 1, k)];
    if ((k + 1) % REPORT_STEPS === 0) reportProgress(1 - (1 - k / order) ** 3);
  }
  return {
    d,
    e,
    order,
    q: { vectors: a.part(0, tall.rows, 0, order), taus: leftTaus },
    p: { vectors: right.part(1, order, 0, order - 1), taus: rightTaus },
  };
}
