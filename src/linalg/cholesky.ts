import type { Block } from "../kernels/block.ts";
import type { Workspace } from "../kernels/workspace.ts";
import { reportProgress } from "../progress.ts";
import { squaredNorms } from "./norms.ts";
import { addProduct } from "./product.ts";
import { solveTriangle, splitPoint } from "./triangular.ts";

const DIRECT_ORDER: number = 16;
/** Columns that are factored before the rest of the matrix is updated. */
const PANEL: number = 256;

function factorDirectly(heap: Float64Array, a: Block): number {
  for (let j = 0; j < a.rows; j++) {
    for (let i = j; i < a.rows; i++) {
      let entry = heap[a.place(i, j)];
      for (let k = 0; k < j; k++) entry -= heap[a.place(i, k)] * heap[a.place(j, k)];
      if (i === j && !(entry > 0)) return j;
      heap[a.place(i, j)] = i === j ? Math.sqrt(entry) : entry / heap[a.place(j, j)];
    }
  }
  return a.rows;
}

/**
 * Replaces the lower triangle of a symmetric A by L, where A = L·Lᵀ; the upper triangle is not read, and
 * is spoilt. Returns the order of the leading block that is positive definite and has been factored.
 */
export function factorCholesky(space: Workspace, a: Block): number {
  const order = a.rows;
  if (order <= DIRECT_ORDER) return factorDirectly(space.heap, a);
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

/** B = A⁻¹B, given A's factor. */
export function solveCholesky(space: Workspace, factor: Block, b: Block): void {
  solveTriangle(space, factor, "lower", b);
  solveTriangle(space, factor.t, "upper", b);
}

/** The diagonal of A⁻¹, given A's factor: the squared norms of the columns of L⁻¹. */
export function inverseDiagonal(space: Workspace, factor: Block): Float64Array {
  const order = factor.rows;
  const diagonal = new Float64Array(order);
  const { top } = space;
  for (let j = 0; j < order; j += PANEL) {
    // These columns of L⁻¹ are zero above row j.
    const inverse = space.zeros(order - j, Math.min(PANEL, order - j));
    for (let i = 0; i < inverse.columns; i++) space.heap[inverse.place(i, i)] = 1;
    solveTriangle(space, factor.part(j, order, j, order), "lower", inverse);
    diagonal.set(squaredNorms(space, inverse), j);
    space.top = top;
  }
  return diagonal;
}
