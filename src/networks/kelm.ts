/** The kernel extreme learning machine (Huang, Zhou, Ding and Zhang, IEEE Trans. SMC-B 42, 2012). */
import { type Dense, dense, transposed } from "../dense.ts";
import type { Block } from "../kernels/block.ts";
import { type Workspace, withWorkspace } from "../kernels/workspace.ts";
import { factorCholesky, inverseDiagonal, solveCholesky } from "../linalg/cholesky.ts";
import { basicSolution } from "../linalg/least-squares.ts";
import { factorLu, hasZeroPivot, solveLu } from "../linalg/lu.ts";
import { productOf } from "../linalg/product.ts";
import { reportProgress } from "../progress.ts";
import { type Kernel, kernelFiller } from "./kernel.ts";
import { inBatches } from "./point-set.ts";

export interface KelmDesign {
  readonly inputs: Dense;
  readonly targets: Dense;
  readonly kernel: Kernel;
  /** C: the larger, the closer the fit. */
  readonly penalty: number;
}

/** The block [K + I/C  Tᵀ], as its two parts and whole. */
function kelmSystem(
  space: Workspace,
  { inputs, targets, kernel, penalty }: KelmDesign,
  lowerOnly: boolean,
): Block[] {
  const order = inputs.columns;
  const system = space.matrix(order, order + targets.rows);
  kernelFiller(space, inputs, kernel)(system, inputs, lowerOnly);
  for (let i = 0; i < order; i++) space.heap[system.place(i, i)] += 1 / penalty;
  const sides = system.columnRange(order, system.columns);
  space.write(sides.t, targets);
  return [system.columnRange(0, order), sides, system];
}

function solveDefinite(space: Workspace, design: KelmDesign): Block[] | undefined {
  const [matrix, sides] = kelmSystem(space, design, true);
  if (factorCholesky(space, matrix) < matrix.rows) return undefined;
  solveCholesky(space, matrix, sides);
  return [matrix, sides];
}

/** The output weights, the transpose of (K + I/C) \ Tᵀ: by Cholesky, else by LU, else the basic solution. */
export function fitKelm(design: KelmDesign): Dense {
  const byCholesky = (space: Workspace): Dense | undefined => {
    const solved = solveDefinite(space, design);
    return solved && space.download(solved[1].t);
  };
  const byLu = (space: Workspace): Dense | undefined => {
    const [matrix, sides] = kelmSystem(space, design, false);
    const swaps = factorLu(space, matrix);
    if (hasZeroPivot(space, matrix)) return undefined;
    solveLu(space, matrix, swaps, sides);
    return space.download(sides.t);
  };
  const byQr = (space: Workspace): Dense =>
    transposed(basicSolution(space, kelmSystem(space, design, false)[2], design.inputs.columns).x);
  return withWorkspace(byCholesky) ?? withWorkspace(byLu) ?? withWorkspace(byQr);
}

/**
 * What each sample's outputs would be without it, from one fit: tᵢ − αᵢ/(K + I/C)⁻¹ᵢᵢ. It gives nothing
 * if rounding has made the matrix indefinite.
 */
export function kelmLeaveOneOut(design: KelmDesign): Dense | undefined {
  return withWorkspace((space) => {
    const solved = solveDefinite(space, design);
    if (!solved) return undefined;
    const diagonal = inverseDiagonal(space, solved[0]);
    const { rows, columns, data } = space.download(solved[1].t);
    return {
      rows,
      columns,
      data: data.map((alpha, i) => design.targets.data[i] - alpha / diagonal[Math.floor(i / rows)]),
    };
  });
}

/** weights·K(centres, queries), for centres in columns. Gaussian layers have a faster way, in `respond.ts`. */
export function kernelSums(kernel: Kernel, centres: Dense, weights: Dense, queries: Dense): Dense {
  const result = dense(weights.rows, queries.columns);
  withWorkspace((space) => {
    const fill = kernelFiller(space, centres, kernel);
    const left = space.upload(weights);
    const { top } = space;
    inBatches(queries, centres.columns, (batch, first) => {
      const values = space.matrix(centres.columns, batch.columns);
      fill(values, batch, false);
      result.data.set(space.download(productOf(space, left, values)).data, first * weights.rows);
      space.top = top;
      reportProgress(first / queries.columns);
    });
  });
  return result;
}
