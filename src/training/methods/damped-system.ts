import type { Block } from "../../kernels/block.ts";
import type { Workspace } from "../../kernels/workspace.ts";
import { identityOf } from "../../linalg/blocks.ts";
import { factorCholesky, inverseDiagonal, solveCholesky } from "../../linalg/cholesky.ts";
import { oneNorm, reciprocalCondition } from "../../linalg/condition.ts";
import { factorLu, hasZeroPivot, luTriangles, solveLu } from "../../linalg/lu.ts";

/** The matrices factor·H + damping·I, for a positive semi-definite H that changes from epoch to epoch. */
export class DampedSystem {
  /** H, with both of its triangles. */
  readonly curvature: Block;
  readonly #space: Workspace;
  readonly #matrix: Block;
  readonly #column: Block;

  constructor(space: Workspace, order: number) {
    this.#space = space;
    this.curvature = space.zeros(order, order);
    this.#matrix = space.matrix(order, order);
    this.#column = space.matrix(order, 1);
  }

  #form(factor: number, damping: number): void {
    const { heap } = this.#space;
    const { at, rows } = this.#matrix;
    const from = this.curvature.at;
    if (factor === 1) heap.copyWithin(at, from, from + rows * rows);
    else for (let i = 0; i < rows * rows; i++) heap[at + i] = factor * heap[from + i];
    for (let i = 0; i < rows; i++) heap[at + i * (rows + 1)] += damping;
  }

  /** Tries Cholesky's factorization, where the damping alone keeps the matrix away from singular. */
  #factorsSafely(factor: number, damping: number): boolean {
    const { heap } = this.#space;
    const { at, rows } = this.curvature;
    let trace = 0;
    for (let i = 0; i < rows; i++) trace += heap[at + i * (rows + 1)];
    // The eigenvalues lie between the damping and that plus the trace, and the 1-norm adds at most a factor `rows`.
    if (!(damping > rows * Number.EPSILON * factor * trace)) return false;
    this.#form(factor, damping);
    return factorCholesky(this.#space, this.#matrix) === rows;
  }

  /** Solves by LU, and gives an estimate of the reciprocal condition number. */
  #solveByLu(factor: number, damping: number, sides: Block): number {
    const space = this.#space;
    const { top } = space;
    this.#form(factor, damping);
    const size = oneNorm(space, this.#matrix);
    solveLu(space, this.#matrix, factorLu(space, this.#matrix), sides);
    const rcond = hasZeroPivot(space, this.#matrix)
      ? 0
      : reciprocalCondition(space, luTriangles(this.#matrix), size);
    space.top = top;
    return rcond;
  }

  /** Replaces `side` by the solution. Returns false if the matrix is singular to working precision. */
  solve(factor: number, damping: number, side: Float64Array): boolean {
    const space = this.#space;
    const column = this.#column;
    space.heap.set(side, column.at);
    if (this.#factorsSafely(factor, damping)) solveCholesky(space, this.#matrix, column);
    else if (!(this.#solveByLu(factor, damping, column) >= Number.EPSILON)) return false;
    const { heap } = space;
    for (let i = 0; i < side.length; i++) side[i] = heap[column.at + i];
    return true;
  }

  traceOfInverse(factor: number, damping: number): number {
    const space = this.#space;
    const { rows } = this.#matrix;
    if (this.#factorsSafely(factor, damping))
      return inverseDiagonal(space, this.#matrix).reduce((sum, entry) => sum + entry, 0);
    const { top } = space;
    const inverse = identityOf(space, rows);
    this.#solveByLu(factor, damping, inverse);
    let trace = 0;
    for (let i = 0; i < rows; i++) trace += space.heap[inverse.place(i, i)];
    space.top = top;
    return trace;
  }
}
