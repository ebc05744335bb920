/**
 * The Moore-Penrose pseudoinverse, as the SVD defines it, with no more of an SVD than the matrix needs.
 *
 * 1. A = Q·R. If no singular value of R can be near the tolerance, the answer is R⁻¹·Qᵀ.
 * 2. Otherwise a pivoted QR of R drops the rows that are only rounding errors. If what is left is well clear of the
 *    tolerance, as it is when the rank is exact, step 1 inverts that.
 * 3. Otherwise the SVD of what is left decides which singular values count.
 */
import type { Dense } from "../dense.ts";
import type { Block } from "../kernels/block.ts";
import { type Workspace, withWorkspace } from "../kernels/workspace.ts";
import { copyBlock, copyOf, scaleBlock, uploadTall, upperOf } from "./blocks.ts";
import { squaredNorm } from "./norms.ts";
import { factorPivotedQr } from "./pivoted-qr.ts";
import { productOf } from "./product.ts";
import { applyQ, factorQr } from "./qr.ts";
import { factorSvd } from "./svd.ts";
import { invertLower } from "./triangular.ts";

/** The singular values that count as zero are those up to this function of the largest. It must not decrease. */
export type Tolerance = (largest: number) => number;

/** Each of these sets `x`, which comes as zeros, to the transpose of the pseudoinverse of the square `r`. */
type Inversion = (space: Workspace, r: Block, x: Block, tolerance: Tolerance) => void;

/** R⁻ᵀ, if that is the answer. The Frobenius norms bound R's largest singular value, and the reciprocal of its smallest. */
function inverseIfClear(space: Workspace, r: Block, tolerance: Tolerance): Block | undefined {
  const limit = 2 * tolerance(Math.sqrt(squaredNorm(space, r)));
  for (let i = 0; i < r.rows; i++) if (!(Math.abs(space.heap[r.place(i, i)]) > limit)) return undefined;
  const inverse = invertLower(space, r.t);
  return limit * Math.sqrt(squaredNorm(space, inverse)) < 1 ? inverse : undefined;
}

/** Sets `x`, which comes as zeros, to the transposed pseudoinverse of a column-major `a` with no more columns than rows. */
function invertTall(space: Workspace, a: Block, x: Block, tolerance: Tolerance, fallback: Inversion): void {
  const q = factorQr(space, a);
  const r = upperOf(space, a.rowRange(0, a.columns));
  const core = x.rowRange(0, a.columns);
  const inverse = inverseIfClear(space, r, tolerance);
  if (inverse) copyBlock(space, core, inverse);
  else fallback(space, r, core, tolerance);
  applyQ(space, q, x);
}

const bySvd: Inversion = (space, r, x, tolerance) => {
  const { u, values, v } = factorSvd(space, r);
  const limit = tolerance(values[0]);
  let rank = 0;
  for (; values[rank] > limit; rank++) scaleBlock(space, v.column(rank), 1 / values[rank]);
  copyBlock(space, x, productOf(space, u.columnRange(0, rank), v.columnRange(0, rank).t));
};

const byPivotedQr: Inversion = (space, r, x, tolerance) => {
  const order = r.rows;
  // All that is dropped is no more than the SVD's own rounding errors would be, and is well below the tolerance.
  const norm = Math.sqrt(squaredNorm(space, r));
  const firstRow = Math.sqrt(squaredNorm(space, copyOf(space, r.rowRange(0, 1))));
  const dropped = Math.min(
    2 * Number.EPSILON * norm,
    tolerance(Math.max(firstRow, norm / Math.sqrt(order))) / 8,
  );
  const {
    rank,
    q,
    order: columns,
  } = factorPivotedQr(space, r, order, () => Math.max(0, dropped) / Math.sqrt(order));
  if (rank === 0) return;
  const pivoted = space.zeros(order, order);
  const rest = copyOf(space, upperOf(space, r.rowRange(0, rank)).t);
  invertTall(space, rest, pivoted.rowRange(0, rank).t, tolerance, bySvd);
  applyQ(space, q, pivoted);
  for (let j = 0; j < order; j++) copyBlock(space, x.column(columns[j]), pivoted.column(j));
};

/** The pseudoinverse of a finite matrix, written `into` an array that may hold anything. */
export function pseudoinverse(
  a: Dense,
  tolerance: Tolerance,
  into: Float64Array = new Float64Array(a.data.length),
): Dense {
  if (a.data.length > 0) {
    withWorkspace((space) => {
      const { block, scale } = uploadTall(space, a);
      const x = space.zeros(a.columns, a.rows);
      const scaled: Tolerance = (largest) => scale * tolerance(largest / scale);
      invertTall(space, block, a.rows < a.columns ? x : x.t, scaled, byPivotedQr);
      scaleBlock(space, x, scale);
      space.read(x, into, 0);
    });
  }
  return { rows: a.columns, columns: a.rows, data: into };
}
