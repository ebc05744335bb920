/** Solves and factorizations of matrices in JavaScript memory. */
import { type Dense, dense, indicesBelow, largestMagnitude } from "../dense.ts";
import { withWorkspace } from "../kernels/workspace.ts";
import { factorCholesky } from "./cholesky.ts";
import { oneNorm, reciprocalCondition } from "./condition.ts";
import { basicSolution } from "./least-squares.ts";
import { factorLu, solveLu } from "./lu.ts";

/** A⁻¹B by LU, and an estimate of the reciprocal of A's condition number. */
export function solveSquare(a: Dense, b: Dense): { x: Dense; rcond: number } {
  return withWorkspace((space) => {
    const factors = space.upload(a);
    const x = space.upload(b);
    const norm = oneNorm(space.heap, factors);
    solveLu(space, factors, factorLu(space, factors), x);
    return { x: space.download(x), rcond: reciprocalCondition(space, factors, norm) };
  });
}

/** The basic least-squares solution of A·X = B. An A that is not finite gives NaN. */
export function solveLeastSquares(a: Dense, b: Dense): { x: Dense; rank: number; tolerance: number } {
  const largest = largestMagnitude(a.data);
  if (!Number.isFinite(largest)) {
    const x = dense(a.columns, b.columns);
    x.data.fill(Number.NaN);
    return { x, rank: 0, tolerance: largest };
  }
  // Scaling by a power of two is exact, and keeps squared norms in range.
  const scale = largest > 0 ? 2 ** Math.min(1000, -Math.round(Math.log2(largest))) : 1;
  return withWorkspace((space) => {
    const system = space.matrix(a.rows, a.columns + b.columns);
    const { heap } = space;
    for (let i = 0; i < a.data.length; i++) heap[system.at + i] = scale * a.data[i];
    heap.set(b.data, system.place(0, a.columns));
    const { x, rank, tolerance } = basicSolution(space, system, a.columns);
    for (let i = 0; i < x.data.length; i++) x.data[i] *= scale;
    return { x, rank, tolerance: tolerance / scale };
  });
}

export interface Lu {
  /** U, and below its diagonal L. */
  readonly factors: Dense;
  /** The row of A that each row of L·U equals. */
  readonly rows: Int32Array;
  /** The determinant of that permutation. */
  readonly sign: number;
}

export function decomposeLu(a: Dense): Lu {
  return withWorkspace((space) => {
    const factors = space.upload(a);
    const rows = indicesBelow(a.rows);
    let sign = 1;
    factorLu(space, factors).forEach((other, i) => {
      [rows[i], rows[other]] = [rows[other], rows[i]];
      if (other !== i) sign = -sign;
    });
    return { factors: space.download(factors), rows, sign };
  });
}

/** The lower Cholesky factor of the largest leading block that has one. Only A's lower triangle is read. */
export function decomposeCholesky(a: Dense): Dense {
  return withWorkspace((space) => {
    const block = space.upload(a);
    const order = factorCholesky(space, block);
    const factor = space.download(block.part(0, order, 0, order));
    for (let j = 1; j < order; j++) factor.data.fill(0, j * order, j * order + j);
    return factor;
  });
}
