/** The kernel extreme learning machine (Huang, Zhou, Ding and Zhang, IEEE Trans. SMC-B 42, 2012). */
import { type Dense, dense, transposed } from "../dense.ts";
import type { Block } from "../kernels/block.ts";
import { type Workspace, withWorkspace } from "../kernels/workspace.ts";
import { factorCholesky, inverseDiagonal, solveCholesky } from "../linalg/cholesky.ts";
import { basicSolution } from "../linalg/least-squares.ts";
import { factorLu, hasZeroPivot, solveLu } from "../linalg/lu.ts";
import { addProduct, productOf } from "../linalg/product.ts";
import { reportProgress } from "../progress.ts";
import { rateOf } from "./gaussian.ts";
import { inBatches, PointSet } from "./point-set.ts";

export type KernelName = "rbf" | "lin" | "poly" | "wav";

/** 'rbf' is exp(−d²/p₁), 'lin' x·y, 'poly' (x·y + p₁)^p₂ and 'wav' cos(p₃·(Σx − Σy)/p₂)·exp(−d²/p₁). */
export interface Kernel {
  readonly name: KernelName;
  readonly parameters: readonly number[];
}

/** Fills a column-major block with the kernel of each centre, a row, and each of the columns of `others`. */
type KernelFiller = (target: Block, others: Dense, lowerOnly: boolean) => void;

/** The bias of the Gaussian neuron that equals exp(−d²/width). */
export function biasOfWidth(width: number): number {
  return 1 / Math.sqrt(width);
}

function columnSums({ rows, columns, data }: Dense): Float64Array {
  const sums = new Float64Array(columns);
  for (let j = 0, at = 0; j < columns; j++) for (let r = 0; r < rows; r++) sums[j] += data[at++];
  return sums;
}

function productFiller(space: Workspace, centres: Dense, { name, parameters }: Kernel): KernelFiller {
  const rows = space.upload(centres).t;
  const [offset, degree] = name === "poly" ? parameters : [0, 1];
  return (target, others, lowerOnly) => {
    const end = target.place(0, others.columns);
    space.heap.fill(offset, target.at, end);
    addProduct(space, target.columnRange(0, others.columns), rows, space.upload(others), 1, lowerOnly);
    if (degree === 1) return;
    const { heap } = space;
    for (let at = target.at; at < end; at++) heap[at] = raise(heap[at], degree);
  };
}

/** Small whole degrees, which are the usual ones, are far quicker by multiplication. */
function raise(x: number, degree: number): number {
  if (!(Number.isInteger(degree) && degree >= 1 && degree <= 8)) return x ** degree;
  let product = x;
  for (let i = 1; i < degree; i++) product *= x;
  return product;
}

function gaussianFiller(space: Workspace, centres: Dense, { name, parameters }: Kernel): KernelFiller {
  const [width, dilation, frequency] = parameters;
  const points = new PointSet(space, space.upload(centres).t);
  const rate = rateOf(biasOfWidth(width));
  if (name === "rbf")
    return (target, others, lowerOnly) => points.fillResponses(target, others, rate, lowerOnly);

  // cos(a − b) = cos a·cos b + sin a·sin b needs no cosine per pair. Phases count from the first centre's.
  const [origin] = columnSums(centres);
  const phasesOf = (columns: Dense): Float64Array =>
    columnSums(columns).map((sum) => (frequency * (sum - origin)) / dilation);
  const cosines = phasesOf(centres).map(Math.cos);
  const sines = phasesOf(centres).map(Math.sin);
  return (target, others, lowerOnly) => {
    points.fillResponses(target, others, rate, lowerOnly);
    const { heap } = space;
    phasesOf(others).forEach((phase, j) => {
      const [cosine, sine, at] = [Math.cos(phase), Math.sin(phase), target.place(0, j)];
      for (let i = 0; i < target.rows; i++) heap[at + i] *= cosines[i] * cosine + sines[i] * sine;
    });
  };
}

function kernelFiller(space: Workspace, centres: Dense, kernel: Kernel): KernelFiller {
  return (kernel.name === "lin" || kernel.name === "poly" ? productFiller : gaussianFiller)(
    space,
    centres,
    kernel,
  );
}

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
