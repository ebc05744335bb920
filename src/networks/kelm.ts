/** The kernel extreme learning machine (Huang, Zhou, Ding and Zhang, IEEE Trans. SMC-B 42, 2012). */
import { allFinite, type Dense, largestMagnitude, transposed } from "../dense.ts";
import { RoundingError } from "../errors.ts";
import type { Block } from "../kernels/block.ts";
import { type Workspace, withWorkspace } from "../kernels/workspace.ts";
import { factorCholesky, inverseDiagonal, solveCholesky } from "../linalg/cholesky.ts";
import { basicSolution } from "../linalg/least-squares.ts";
import { factorLu, hasZeroPivot, solveLu } from "../linalg/lu.ts";
import { fitPrimal } from "./kelm-primal.ts";
import { isProduct, type Kernel, kernelFiller } from "./kernel.ts";
import type { Samples } from "./net.ts";
import { roundingError, USABLE_GAUSSIANS } from "./rounding.ts";

// Each limit is on the estimated error of an output, over the largest target.
/** Past this, a kernel that has a primal form is solved in that. */
const ACCURATE: number = 1e-9;
/** Past this, a kernel of products is refused. Scaling the inputs cures it. */
const USABLE_PRODUCTS: number = 2e-7;

export interface KelmDesign extends Samples {
  readonly kernel: Kernel;
  /** C: the larger, the closer the fit. */
  readonly penalty: number;
}

/** The outputs are weights·kernel(centres, x). */
export interface KelmFit {
  readonly kernel: Kernel;
  /** One in each column. */
  readonly centres: Dense;
  readonly weights: Dense;
  /** An estimate of what rounding has cost an output, over the largest target. */
  readonly error: number;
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
function dualWeights(design: KelmDesign): Dense | undefined {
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
  // A matrix that rounding has made singular has lost its I/C. For Gaussians, that is the limit of a huge C on
  // repeated samples. For products it takes only large inputs, and what was lost may be the whole answer.
  const byQr = (space: Workspace): Dense =>
    transposed(basicSolution(space, kelmSystem(space, design, false)[2], design.inputs.columns).x);
  return (
    withWorkspace(byCholesky) ??
    withWorkspace(byLu) ??
    (isProduct(design.kernel) ? undefined : withWorkspace(byQr))
  );
}

/** Bounds on the kernel: no value between two samples exceeds the product of theirs. */
function kernelBounds({ inputs, kernel }: KelmDesign): Float64Array {
  const bounds = new Float64Array(inputs.columns).fill(1);
  if (!isProduct(kernel)) return bounds;
  const [offset = 0, degree = 1] = kernel.parameters;
  return bounds.map((_, j) => {
    let square = Math.abs(offset);
    for (let at = j * inputs.rows; at < (j + 1) * inputs.rows; at++) square += inputs.data[at] ** 2;
    return square ** (degree / 2);
  });
}

/** Rounding K changes the solution's outputs by about as much as rounding each term of their sums does. */
function dualError(design: KelmDesign, weights: Dense): number {
  const bounds = kernelBounds(design);
  return largestMagnitude(bounds) * roundingError(weights, bounds, design.targets);
}

/**
 * The dual form has a weight for each sample, C times its residual. On large inputs its terms are huge and cancel,
 * so there the same machine is found in the primal form. Where neither is accurate, it is refused.
 */
export function fitKelm(design: KelmDesign): KelmFit {
  const { inputs, kernel } = design;
  const weights = dualWeights(design);
  const dual = weights && { kernel, centres: inputs, weights, error: dualError(design, weights) };
  if (dual && dual.error <= ACCURATE) return dual;
  const primal = fitPrimal(design);
  const fit = primal && !(dual && dual.error <= primal.error) ? primal : dual;
  if (fit && fit.error <= (isProduct(kernel) ? USABLE_PRODUCTS : USABLE_GAUSSIANS)) return fit;
  if (!isProduct(kernel)) {
    throw new RoundingError(
      "C is so large that rounding would decide the outputs. Lower it, or scale the kernel's width to the inputs.",
    );
  }
  throw new RoundingError(
    !weights || allFinite(weights.data)
      ? `on inputs as large as ${Number(largestMagnitude(inputs.data).toPrecision(3))}, rounding would decide the outputs of the ` +
          `'${kernel.name}' kernel. Bring the inputs to a scale near 1, for instance with mapminmax, or lower C.`
      : `the '${kernel.name}' kernel overflows or is complex on these inputs. Bring them to a scale near 1, ` +
          "for instance with mapminmax, and give 'poly' a small whole degree.",
  );
}

/**
 * What each sample's outputs would be without it, from one fit: tᵢ − αᵢ/(K + I/C)⁻¹ᵢᵢ. It gives nothing
 * if rounding would decide them.
 */
export function kelmLeaveOneOut(design: KelmDesign): Dense | undefined {
  return withWorkspace((space) => {
    const solved = solveDefinite(space, design);
    if (!solved) return undefined;
    const weights = space.download(solved[1].t);
    if (!(dualError(design, weights) <= USABLE_GAUSSIANS)) return undefined;
    const diagonal = inverseDiagonal(space, solved[0]);
    const { rows, columns, data } = weights;
    return {
      rows,
      columns,
      data: data.map((alpha, i) => design.targets.data[i] - alpha / diagonal[Math.floor(i / rows)]),
    };
  });
}
