import { algebraOf } from "../kernels/algebra.ts";
import type { Block } from "../kernels/block.ts";
import type { Workspace } from "../kernels/workspace.ts";
import { reportProgress } from "../progress.ts";
import { identityOf, mirrorLower } from "./blocks.ts";
import { squaredNorms } from "./norms.ts";
import { addProduct } from "./product.ts";
import {
  invertLower,
  solveLowerPart,
  solveTriangle,
  solveTriangles,
  splitPoint,
  type TriangularFactor,
} from "./triangular.ts";

const DIRECT_ORDER: number = 64;
/** Columns that are factored before the rest of the matrix is updated. */
const PANEL: number = 256;

/**
 * Replaces the lower triangle of a column-major symmetric A by L, where A = L·Lᵀ; the upper triangle is not read, and
 * is spoilt. Returns the order of the leading block that is positive definite and has been factored.
 */
export function factorCholesky(space: Workspace, a: Block): number {
  const order = a.rows;
  if (order <= DIRECT_ORDER) return algebraOf(space).factorColumnsCholesky(a.at, a.columnStep, order);
  const width = Math.min(PANEL, splitPoint(order));
  for (let j = 0; j < order; j += width) {
    const end = Math.min(j + width, order);
    const corner = a.part(j, end, j, end);
    const done = factorCholesky(space, corner);
    if (done < corner.rows) return j + done;
    const below = a.part(end, order, j, end);
    solveTriangle(space, corner, "lower", below.t);
    addProduct(space, a.part(end, order, end, order), below, below.t, -1, true);
    if (order > PANEL) reportProgress(1 - (1 - end / order) ** 3);
  }
  return order;
}

export function choleskyTriangles(factor: Block): TriangularFactor[] {
  return [
    { block: factor, shape: "lower" },
    { block: factor.t, shape: "upper" },
  ];
}

/** B = A⁻¹B, given A's factor. */
export function solveCholesky(space: Workspace, factor: Block, b: Block): void {
  solveTriangles(space, choleskyTriangles(factor), b);
}

/** A⁻¹ as a new block, given A's factor. */
export function invertCholesky(space: Workspace, factor: Block): Block {
  const inverse = invertLower(space, factor);
  solveLowerPart(space, factor.t, "upper", inverse);
  mirrorLower(space, inverse);
  return inverse;
}

/** The diagonal of A⁻¹, given A's factor: the squared norms of the columns of L⁻¹. */
export function inverseDiagonal(space: Workspace, factor: Block): Float64Array {
  const order = factor.rows;
  const diagonal = new Float64Array(order);
  const { top } = space;
  for (let j = 0; j < order; j += PANEL) {
    // These columns of L⁻¹ are zero above row j.
    const inverse = identityOf(space, order - j, Math.min(PANEL, order - j));
    solveTriangle(space, factor.part(j, order, j, order), "lower", inverse);
    diagonal.set(squaredNorms(space, inverse), j);
    space.top = top;
  }
  return diagonal;
}
