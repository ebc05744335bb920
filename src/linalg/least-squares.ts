import { type Dense, dense } from "../dense.ts";
import type { Block } from "../kernels/block.ts";
import type { Workspace } from "../kernels/workspace.ts";
import { squaredNorm } from "./norms.ts";
import { factorPivotedQr } from "./pivoted-qr.ts";
import { solveTriangle } from "./triangular.ts";

export interface BasicSolution {
  /** One row per unknown. Those beyond the rank are exactly 0. */
  readonly x: Dense;
  readonly rank: number;
  readonly tolerance: number;
  /** The sum of the squares of B − A·X. */
  readonly residual: number;
}

/**
 * MATLAB's least-squares solution of A·X = B, from the block [A B], which it overwrites. It is the basic
 * solution, which uses as few columns as A has rank, not the one of least norm.
 *
 * @param equations The number of rows for the rank tolerance, if the block condenses a taller system.
 */
export function basicSolution(
  space: Workspace,
  system: Block,
  unknowns: number,
  equations: number = system.rows,
): BasicSolution {
  // MATLAB's tolerance is max(m, n)·ε·|R₁₁|.
  const toleranceFor = (longest: number): number => Math.max(equations, unknowns) * Number.EPSILON * longest;
  const { rank, tolerance, order } = factorPivotedQr(space, system, unknowns, toleranceFor);
  const sides = system.columnRange(unknowns, system.columns);
  solveTriangle(space, system.part(0, rank, 0, rank), "upper", sides.rowRange(0, rank));

  const x = dense(unknowns, sides.columns);
  for (let j = 0; j < sides.columns; j++) {
    for (let i = 0; i < rank; i++) x.data[order[i] + j * unknowns] = space.heap[sides.place(i, j)];
  }
  return { x, rank, tolerance, residual: squaredNorm(space, sides.rowRange(rank, sides.rows)) };
}
