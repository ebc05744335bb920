/** Solves with matrices in JavaScript memory. */
import { type Dense, dense } from "../dense.ts";
import { algebraOf } from "../kernels/algebra.ts";
import type { Block } from "../kernels/block.ts";
import { type Workspace, withWorkspace } from "../kernels/workspace.ts";
import { identityOf, scaleToOne } from "./blocks.ts";
import { choleskyTriangles, factorCholesky, invertCholesky } from "./cholesky.ts";
import { oneNorm, reciprocalCondition, screenCondition } from "./condition.ts";
import { basicSolution } from "./least-squares.ts";
import { factorLu, hasZeroPivot, invertLu, luTriangles, solveLu } from "./lu.ts";
import { solveTriangles, type TriangularFactor } from "./triangular.ts";

/** Below this order Cholesky's method saves no time, and its square roots would spoil results that LU gets exactly. */
const WORTH_CHOLESKY: number = 16;

export interface Solution {
  readonly x: Dense;
  /** An estimate of the reciprocal of A's condition number in the 1-norm. Above 1e-9 it may be only rough. */
  readonly rcond: number;
}

/** A as its own one factor, if it is triangular and not singular. */
function asTriangle(space: Workspace, a: Block): TriangularFactor[] | undefined {
  const algebra = algebraOf(space);
  const isLower = ({ at, rowStep, columnStep, rows }: Block): boolean =>
    algebra.isLowerTriangular(at, rowStep, columnStep, rows);
  const shape = isLower(a.t) ? "upper" : isLower(a) ? "lower" : undefined;
  return shape && !hasZeroPivot(space, a) ? [{ block: a, shape }] : undefined;
}

function mayBeDefinite(space: Workspace, a: Block): boolean {
  if (a.rows < WORTH_CHOLESKY) return false;
  for (let i = 0; i < a.rows; i++) if (!(space.heap[a.place(i, i)] > 0)) return false;
  return algebraOf(space).isSymmetric(a.at, a.columnStep, a.rows);
}

/** Whether no pivot could be a rounding error, as those of a repeated row are. LU would find such a pivot to be 0. */
function hasClearPivots({ heap }: Workspace, factor: Block, { rows, data }: Dense): boolean {
  for (let i = 0; i < rows; i++)
    if (!(heap[factor.place(i, i)] ** 2 > 2 * rows * Number.EPSILON * data[i * (rows + 1)])) return false;
  return true;
}

/** A⁻¹B, or without B the inverse: by substitution if A is triangular, by Cholesky if it is definite, else by LU. */
export function solveSquare(a: Dense, b?: Dense): Solution {
  return withWorkspace((space) => {
    const factors = space.upload(a);
    const norm = oneNorm(space, factors);
    const sides = (): Block => (b ? space.upload(b) : identityOf(space, a.rows));
    const solution = (x: Block, triangles: TriangularFactor[]): Solution => {
      const exact = b ? 0 : 1 / (norm * oneNorm(space, x));
      const rcond = exact >= Number.EPSILON ? exact : screenCondition(space, triangles, norm);
      return { x: space.download(x), rcond };
    };

    const triangle = Number.isFinite(norm) && asTriangle(space, factors);
    if (triangle) return solution(solveTriangles(space, triangle, sides()), triangle);

    if (mayBeDefinite(space, factors)) {
      if (factorCholesky(space, factors) === a.rows && hasClearPivots(space, factors, a)) {
        const triangles = choleskyTriangles(factors);
        return solution(
          b ? solveTriangles(space, triangles, sides()) : invertCholesky(space, factors),
          triangles,
        );
      }
      space.write(factors, a);
    }

    const swaps = factorLu(space, factors);
    const x = b ? sides() : invertLu(space, factors, swaps);
    if (b) solveLu(space, factors, swaps, x);
    return solution(x, luTriangles(factors));
  });
}

/** LAPACK's estimate of the reciprocal of a square matrix's condition number in the 1-norm. */
export function estimateCondition(a: Dense): number {
  return withWorkspace((space) => {
    const factors = space.upload(a);
    const norm = oneNorm(space, factors);
    const triangle = asTriangle(space, factors);
    if (!triangle) factorLu(space, factors);
    return reciprocalCondition(space, triangle ?? luTriangles(factors), norm);
  });
}

/** The basic least-squares solution of A·X = B. An A that is not finite gives NaN. */
export function solveLeastSquares(a: Dense, b: Dense): { x: Dense; rank: number; tolerance: number } {
  return withWorkspace((space) => {
    const system = space.matrix(a.rows, a.columns + b.columns);
    const left = system.columnRange(0, a.columns);
    space.write(left, a);
    space.write(system.columnRange(a.columns, system.columns), b);
    const scale = scaleToOne(space, left);
    const norm = oneNorm(space, left);
    if (!Number.isFinite(norm)) {
      const x = dense(a.columns, b.columns);
      x.data.fill(Number.NaN);
      return { x, rank: 0, tolerance: norm };
    }
    const { x, rank, tolerance } = basicSolution(space, system, a.columns);
    for (let i = 0; i < x.data.length; i++) x.data[i] *= scale;
    return { x, rank, tolerance: tolerance / scale };
  });
}
