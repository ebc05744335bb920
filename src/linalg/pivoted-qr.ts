import { indicesBelow } from "../dense.ts";
import type { Block } from "../kernels/block.ts";
import type { Workspace } from "../kernels/workspace.ts";
import { reportProgress } from "../progress.ts";
import { addProduct, squaredNorm } from "./product.ts";

/** Reflections that are gathered before the rest of the matrix is updated. */
const PANEL: number = 32;
/** A squared norm that has fallen by this factor since it was computed has lost half of its digits. */
const CANCELLED: number = 2 ** -26;
/** Squared norms that agree to this factor are tied, as they would be without rounding. */
const TIED: number = 1 + 2 ** -46;

export interface PivotedQr {
  /** The number of pivots above the tolerance. Only that many rows of R are computed. */
  readonly rank: number;
  /** max(m, n)·ε·|R₁₁|, which is MATLAB's. */
  readonly tolerance: number;
  /** The original number of each column of R. */
  readonly order: Int32Array;
}

/**
 * Householder QR with column pivoting, blocked as Quintana-Ortí, Sun and Bischof describe (SIAM J. Sci.
 * Comput. 19, 1998). Within a panel the true matrix is A − V·Fᵀ, where V holds the panel's reflectors;
 * only the pivot column and the pivot row are brought up to date at each step.
 */
class Factorization {
  readonly order: Int32Array;
  readonly #space: Workspace;
  readonly #a: Block;
  readonly #f: Block;
  /** Room for the pivot row, or for the reflectors' products with the newest one. */
  readonly #buffer: Block;
  /** The squared norm of what is left of each column, and its value when last computed in full. */
  readonly #norms: Float64Array;
  readonly #computedNorms: Float64Array;
  #panelStart: number = 0;

  constructor(space: Workspace, a: Block, unknowns: number) {
    this.order = indicesBelow(unknowns);
    this.#space = space;
    this.#a = a;
    this.#f = space.matrix(a.columns, PANEL);
    this.#buffer = space.matrix(a.columns, 1);
    this.#norms = new Float64Array(unknowns);
    this.#computedNorms = new Float64Array(unknowns);
    this.#computeNorms(0);
  }

  /** Swaps the largest remaining column, the first of equals, into place k and returns its norm. */
  choosePivot(k: number): number {
    const a = this.#a;
    const norms = this.#norms;
    let largest = 0;
    for (let j = k; j < norms.length; j++) if (norms[j] > largest) largest = norms[j];
    let pivot = k;
    while (norms[pivot] * TIED < largest) pivot++;

    const { heap } = this.#space;
    for (let i = 0, x = a.place(0, k), y = a.place(0, pivot); i < a.rows; i++) swap(heap, x + i, y + i);
    for (let i = 0; i < k - this.#panelStart; i++) swap(heap, this.#f.place(k, i), this.#f.place(pivot, i));
    norms[pivot] = norms[k];
    this.#computedNorms[pivot] = this.#computedNorms[k];
    [this.order[k], this.order[pivot]] = [this.order[pivot], this.order[k]];

    const column = a.part(k, a.rows, k, k + 1);
    const pending = this.#f.part(k, k + 1, 0, k - this.#panelStart);
    addProduct(this.#space, column, a.part(k, a.rows, this.#panelStart, k), pending.t, -1);
    return Math.sqrt(squaredNorm(this.#space, column));
  }

  /** Reflects the pivot column, whose norm is given, onto the diagonal. This completes row k of R. */
  reflect(k: number, norm: number): void {
    const space = this.#space;
    const { heap } = space;
    const a = this.#a;
    const done = k - this.#panelStart;

    // The reflection is I − τ·v·vᵀ, with v in the column's place and its first entry 1.
    const v = a.part(k, a.rows, k, k + 1);
    const head = heap[v.at];
    const diagonal = head < 0 ? norm : -norm;
    const tau = (diagonal - head) / diagonal;
    for (let i = 1; i < v.rows; i++) heap[v.at + i] /= head - diagonal;
    heap[v.at] = 1;

    // F gains the column τ·(A − V·Fᵀ)ᵀ·v.
    const f = this.#f.part(k + 1, a.columns, 0, done + 1);
    const overlaps = this.#cleared(this.#buffer.rowRange(0, done));
    addProduct(space, overlaps, a.part(k, a.rows, this.#panelStart, k).t, v, 1);
    addProduct(space, this.#cleared(f.column(done)), a.part(k, a.rows, k + 1, a.columns).t, v, tau);
    addProduct(space, f.column(done), f.columnRange(0, done), overlaps, -tau);

    const change = this.#cleared(this.#buffer.rowRange(k + 1, a.columns));
    addProduct(space, change, f, a.part(k, k + 1, this.#panelStart, k + 1).t, 1);
    heap[v.at] = diagonal;
    const cancelled = this.#completeRow(k);
    if (cancelled || done + 1 === PANEL) this.#closePanel(k + 1);
    if (cancelled) this.#computeNorms(k + 1);
  }

  /** Subtracts the buffer from row k, and the row from the norms. Tells whether one of them has cancelled. */
  #completeRow(k: number): boolean {
    const { heap } = this.#space;
    const { columns, columnStep } = this.#a;
    const norms = this.#norms;
    const computed = this.#computedNorms;
    let cancelled = false;
    for (
      let j = k + 1, at = this.#a.place(k, j), change = this.#buffer.at;
      j < columns;
      j++, at += columnStep
    ) {
      const entry = heap[at] - heap[change + j];
      heap[at] = entry;
      if (j >= norms.length || norms[j] === 0) continue;
      norms[j] -= entry * entry;
      if (norms[j] <= CANCELLED * computed[j]) cancelled = true;
    }
    return cancelled;
  }

  #closePanel(end: number): void {
    const a = this.#a;
    const reflectors = a.part(end, a.rows, this.#panelStart, end);
    const f = this.#f.part(end, a.columns, 0, end - this.#panelStart);
    addProduct(this.#space, a.part(end, a.rows, end, a.columns), reflectors, f.t, -1);
    this.#panelStart = end;
    reportProgress(1 - (1 - end / Math.min(a.rows, this.order.length)) ** 3);
  }

  #computeNorms(first: number): void {
    for (let j = first; j < this.#norms.length; j++) {
      this.#norms[j] = squaredNorm(this.#space, this.#a.part(first, this.#a.rows, j, j + 1));
      this.#computedNorms[j] = this.#norms[j];
    }
  }

  #cleared(vector: Block): Block {
    this.#space.heap.fill(0, vector.at, vector.at + vector.rows);
    return vector;
  }

  /** Brings the right-hand sides up to date, when the factorization stops before column k. */
  finish(k: number): void {
    const a = this.#a;
    const f = this.#f.part(this.order.length, a.columns, 0, k - this.#panelStart);
    const reflectors = a.part(k, a.rows, this.#panelStart, k);
    addProduct(this.#space, a.part(k, a.rows, this.order.length, a.columns), reflectors, f.t, -1);
  }
}

function swap(heap: Float64Array, i: number, j: number): void {
  const kept = heap[i];
  heap[i] = heap[j];
  heap[j] = kept;
}

/**
 * Factors the first `unknowns` columns of a column-major block in place, and stops at their numerical
 * rank. The columns after them are right-hand sides, which become Qᵀ·B. Squares of entries must not overflow.
 */
export function factorPivotedQr(space: Workspace, a: Block, unknowns: number, equations: number): PivotedQr {
  const factorization = new Factorization(space, a, unknowns);
  let tolerance = 0;
  let rank = 0;
  for (; rank < Math.min(a.rows, unknowns); rank++) {
    const norm = factorization.choosePivot(rank);
    if (rank === 0) tolerance = Math.max(equations, unknowns) * Number.EPSILON * norm;
    if (norm <= tolerance) break;
    factorization.reflect(rank, norm);
  }
  factorization.finish(rank);
  return { rank, tolerance, order: factorization.order };
}
