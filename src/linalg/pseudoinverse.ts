/**
 * The Moore-Penrose pseudoinverse, as the SVD defines it, with no more of an SVD than the matrix needs.
 *
 * 1. A = Q·R. If no singular value of R can be near the tolerance, the answer is R⁻¹·Qᵀ.
 * 2. Otherwise a pivoted QR of R drops the rows that are only rounding errors. If what is left is well clear of the
 *    tolerance, as it is when the rank is exact, step 1 inverts that.
 * 3. Otherwise the SVD of what is left decides which singular values count.
 *
 * Multiplying by Qᵀ to form the answer takes twice as long as the rest, and a least-squares fit does without it.
 */
import type { Dense } from "../dense.ts";
import { Block } from "../kernels/block.ts";
import { type Workspace, withWorkspace } from "../kernels/workspace.ts";
import { copyBlock, copyOf, scaleBlock, uploadTall, upperOf } from "./blocks.ts";
import { squaredNorm } from "./norms.ts";
import { factorPivotedQr } from "./pivoted-qr.ts";
import { productOf, setProduct } from "./product.ts";
import { applyQ, applyQTransposed, factorQr, type Reflections } from "./qr.ts";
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

/**
 * Factors a column-major `a` with no more columns than rows as Q·R, and sets the square `core`, which comes as zeros, to
 * the transposed pseudoinverse of R. That of `a` is then Q·[core; 0].
 */
function factorTall(
  space: Workspace,
  a: Block,
  core: Block,
  tolerance: Tolerance,
  fallback: Inversion,
): Reflections {
  const q = factorQr(space, a);
  const r = upperOf(space, a.rowRange(0, a.columns));
  const inverse = inverseIfClear(space, r, tolerance);
  if (inverse) copyBlock(space, core, inverse);
  else fallback(space, r, core, tolerance);
  return q;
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
  const inverse = pivoted.rowRange(0, rank).t;
  applyQ(space, factorTall(space, rest, inverse.rowRange(0, rank), tolerance, bySvd), inverse);
  applyQ(space, q, pivoted);
  for (let j = 0; j < order; j++) copyBlock(space, x.column(columns[j]), pivoted.column(j));
};

/** A pseudoinverse as a product. If it has more rows than columns it is Q·[core; 0], and otherwise the transpose of that. */
export interface Pseudoinverse {
  readonly rows: number;
  readonly columns: number;
  /** Q's reflections, as `factorQr` leaves them. */
  readonly vectors: Dense;
  readonly taus: Dense;
  readonly core: Dense;
}

/** The pseudoinverse of a finite matrix. */
export function factorPseudoinverse(a: Dense, tolerance: Tolerance): Pseudoinverse {
  return withWorkspace((space) => {
    // Forming the answer must not be what fails.
    space.require(2 * a.data.length);
    const { block, scale } = uploadTall(space, a);
    const core = space.zeros(block.columns, block.columns);
    const scaled: Tolerance = (largest) => scale * tolerance(largest / scale);
    const { taus } = factorTall(space, block, core, scaled, byPivotedQr);
    scaleBlock(space, core, scale);
    return {
      rows: a.columns,
      columns: a.rows,
      vectors: space.download(block),
      taus: space.download(new Block(taus, block.columns, 1)),
      core: space.download(core),
    };
  });
}

function uploadQ(space: Workspace, { vectors, taus }: Pseudoinverse): Reflections {
  return { vectors: space.upload(vectors), taus: space.upload(taus).at };
}

/** Writes every element of a pseudoinverse. */
export function formPseudoinverse(p: Pseudoinverse, into: Float64Array): void {
  withWorkspace((space) => {
    const x = space.zeros(p.rows, p.columns);
    const tall = p.rows > p.columns ? x : x.t;
    const { top } = space;
    copyBlock(space, tall.rowRange(0, tall.columns), space.upload(p.core));
    space.top = top;
    applyQ(space, uploadQ(space, p), tall);
    space.read(x, into, 0);
  });
}

/** P·B, or with P on the right B·P, without forming P. */
export function multiplyByPseudoinverse(p: Pseudoinverse, side: "left" | "right", b: Dense): Dense {
  return withWorkspace((space) => {
    const isLeft = side === "left";
    const q = uploadQ(space, p);
    const core = space.upload(p.core);
    const given = isLeft ? space.upload(b) : copyOf(space, space.upload(b).t);
    const x = space.zeros(isLeft ? p.rows : p.columns, given.columns);
    if (isLeft === p.rows > p.columns) {
      setProduct(space, x.rowRange(0, core.rows), core, given);
      applyQ(space, q, x);
    } else {
      applyQTransposed(space, q, given);
      setProduct(space, x, core.t, given.rowRange(0, core.rows));
    }
    return space.download(isLeft ? x : x.t);
  });
}
