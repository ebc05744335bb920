import { algebraOf } from "../kernels/algebra.ts";
import type { Block } from "../kernels/block.ts";
import type { Workspace } from "../kernels/workspace.ts";
import { addProduct } from "./product.ts";
import { swapColumns } from "./swaps.ts";
import { solveTriangle } from "./triangular.ts";

/** Reflections that are gathered before the rest of the matrix is updated. */
export const PANEL: number = 32;

/**
 * A panel of Householder reflections I − τ·v·vᵀ whose effect on a matrix is put off, as Quintana-Ortí, Sun
 * and Bischof describe (SIAM J. Sci. Comput. 19, 1998). The true matrix is A − V·Fᵀ. A column's row of F
 * can be computed at any time, and in one matrix product with those of other columns.
 */
export class Reflectors {
  /** The row and column of A at which the panel starts. */
  start: number = 0;
  count: number = 0;
  readonly #space: Workspace;
  readonly #a: Block;
  readonly #v: Block;
  readonly #f: Block;
  /** The lower triangle of VᵀV, with 1/τ on its diagonal. A column a of A has the row f with S·fᵀ = Vᵀa. */
  readonly #s: Block;

  constructor(space: Workspace, a: Block) {
    this.#space = space;
    this.#a = a;
    const width = Math.min(PANEL, a.rows, a.columns);
    this.#v = space.matrix(a.rows, width);
    this.#f = space.matrix(width, a.columns).t;
    this.#s = space.matrix(width, width).t;
  }

  /** The row and column of A for the next reflection. */
  get end(): number {
    return this.start + this.count;
  }

  /** Adds the reflection that takes column `end`, which is up to date, onto the diagonal. Returns its τ. */
  add(): number {
    const { heap } = this.#space;
    const { start, end, count } = this;
    const { rows } = this.#a;
    const column = this.#a.place(0, end);
    const v = this.#v.place(0, count);
    const tau = algebraOf(this.#space).reflectOntoFirst(column + end, rows - end);
    heap.fill(0, v + start, v + end);
    heap[v + end] = 1;
    heap.copyWithin(v + end + 1, column + end + 1, column + rows);

    const overlaps = this.#s.part(count, count + 1, 0, count).t;
    this.#space.clear(overlaps);
    addProduct(
      this.#space,
      overlaps,
      this.#v.part(end, rows, 0, count).t,
      this.#v.part(end, rows, count, count + 1),
      1,
    );
    this.#space.heap[this.#s.place(count, count)] = 1 / tau;
    this.count++;
    return tau;
  }

  /**
   * For columns that have seen the first `seen` reflections, computes the rest of their rows of F. That
   * completes their entries of R, in the rows of those reflections.
   */
  catchUp(left: number, right: number, seen: number): void {
    const space = this.#space;
    const { count, end } = this;
    const top = this.start + seen;
    const { rows } = this.#a;
    const f = this.#f.part(left, right, 0, count);
    const fresh = f.columnRange(seen, count);
    space.clear(fresh);
    addProduct(space, fresh, this.#a.part(top, rows, left, right).t, this.#v.part(top, rows, seen, count), 1);
    addProduct(space, fresh, f.columnRange(0, seen), this.#s.part(seen, count, 0, seen).t, -1);
    solveTriangle(space, this.#s.part(seen, count, seen, count), "lower", fresh.t);
    addProduct(space, this.#a.part(top, end, left, right), this.#v.part(top, end, 0, count), f.t, -1);
  }

  /** Brings columns that have caught up wholly up to date. */
  apply(left: number, right: number): void {
    const { count, end } = this;
    const { rows } = this.#a;
    const f = this.#f.part(left, right, 0, count);
    addProduct(this.#space, this.#a.part(end, rows, left, right), this.#v.part(end, rows, 0, count), f.t, -1);
  }

  /** Exchanges columns of A as `swapColumns` does, along with their rows of F. */
  swap(first: number, partners: readonly number[]): void {
    swapColumns(this.#space, this.#a, first, partners);
    swapColumns(this.#space, this.#f.columnRange(0, this.count).t, first, partners);
  }
}
