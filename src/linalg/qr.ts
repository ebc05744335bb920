/** Householder's QR factorization, with LAPACK's signs. */
import { algebraOf } from "../kernels/algebra.ts";
import type { Block } from "../kernels/block.ts";
import type { Workspace } from "../kernels/workspace.ts";
import { reportProgress } from "../progress.ts";
import { identityOf } from "./blocks.ts";

/** Columns that are factored before the rest of the matrix is updated, at each level from the outermost. */
const PANELS: readonly number[] = [32, 8];

/** An orthogonal matrix Q = H₁·H₂·…, where Hₖ = I − τₖ·vₖ·vₖᵀ. */
export interface Reflections {
  /** Column-major. Each v is 0 above the diagonal and 1 on it, whatever is stored there. */
  readonly vectors: Block;
  /** Where the τ lie. */
  readonly taus: number;
}

function reflect(
  space: Workspace,
  { vectors, taus }: Reflections,
  a: Block,
  backwards: boolean,
  triangular: boolean = false,
): void {
  const bufferCount = Math.min(space.team?.size ?? 1, Math.ceil(a.columns / 8));
  const buffers = space.allocate(bufferCount * 8 * a.rows);
  // biome-ignore format: one line per operand
  algebraOf(space).applyReflections(
    vectors.at, vectors.columnStep, taus, vectors.columns,
    a.at, a.rowStep, a.columnStep, a.rows, a.columns,
    buffers, bufferCount, backwards, triangular,
  );
  space.top = buffers;
}

/** A = Q·A. */
export function applyQ(space: Workspace, q: Reflections, a: Block): void {
  reflect(space, q, a, true);
}

/** A = Qᵀ·A. */
export function applyQTransposed(space: Workspace, q: Reflections, a: Block): void {
  reflect(space, q, a, false);
}

/** The first `columns` columns of Q, as a new block. */
export function formQ(space: Workspace, q: Reflections, columns: number): Block {
  const result = identityOf(space, q.vectors.rows, columns);
  reflect(space, q, result, true, true);
  return result;
}

function factorByPanels(space: Workspace, a: Block, taus: number, level: number): void {
  const steps = Math.min(a.rows, a.columns);
  for (let j = 0; j < steps; j += PANELS[level]) {
    const end = Math.min(j + PANELS[level], steps);
    const vectors = a.part(j, a.rows, j, end);
    if (level + 1 < PANELS.length) factorByPanels(space, vectors, taus + j, level + 1);
    else algebraOf(space).factorColumnsQr(vectors.at, a.columnStep, vectors.rows, end - j, taus + j);
    if (end < a.columns)
      applyQTransposed(space, { vectors, taus: taus + j }, a.part(j, a.rows, end, a.columns));
    if (level === 0 && end < steps) reportProgress(1 - (1 - end / steps) ** 3);
  }
}

/** Leaves R on and above the diagonal of a column-major A, and Q's vectors below it. */
export function factorQr(space: Workspace, a: Block): Reflections {
  const steps = Math.min(a.rows, a.columns);
  const taus = space.allocate(steps);
  factorByPanels(space, a, taus, 0);
  return { vectors: a.columnRange(0, steps), taus };
}
