import { algebraOf } from "../../kernels/algebra.ts";
import { Block } from "../../kernels/block.ts";
import type { Workspace } from "../../kernels/workspace.ts";
import { squaredNorm } from "../../linalg/norms.ts";

/**
 * A basis of unit vectors that grows by one pass of modified Gram-Schmidt, as MATLAB's does.
 *
 * On an ill-conditioned design the vectors drift out of square. Least squares does not suffer from that if its
 * right-hand sides take the same pass (Björck, BIT 7, 1967), and the choice of centres must suffer as MATLAB's
 * does: with a second pass, the error past a hundred neurons comes out up to 30 times lower than MATLAB's.
 *
 * The vectors are allocated one after the other, so the basis must be the last lasting allocation in its workspace.
 */
export class Basis {
  readonly #space: Workspace;
  #vectors: Block;

  constructor(space: Workspace, length: number) {
    this.#space = space;
    this.#vectors = new Block(space.top, length, 0, 1, 8 * Math.ceil(length / 8));
  }

  get size(): number {
    return this.#vectors.columns;
  }

  /** Takes from each column its part along each vector in turn, and returns a new block of those parts. */
  deflate(columns: Block): Block {
    return this.#deflate(columns, 0, 1, this.size);
  }

  /** A new block w, such that the newest vector's part in any column g, after the others' are taken, is w·g. */
  newestFunctional(): Block {
    const space = this.#space;
    const newest = this.#vectors.column(this.size - 1);
    const functional = space.matrix(newest.rows, 1);
    space.heap.copyWithin(functional.at, newest.at, newest.at + newest.rows);
    this.#deflate(functional, this.size - 2, -1, this.size - 1);
    return functional;
  }

  #deflate(columns: Block, first: number, direction: number, count: number): Block {
    const parts = this.#space.matrix(count, columns.columns);
    // biome-ignore format: one line per operand
    algebraOf(this.#space).deflateColumns(
      columns.at, columns.rows, columns.columns,
      this.#vectors.place(0, first), direction * this.#vectors.columnStep, count,
      parts.at,
    );
    return parts;
  }

  /** Whether what deflation has left of a column is no more than the rounding of its entries. Both norms are squared. */
  isNoise(remainder: number, original: number): boolean {
    return remainder <= (Number.EPSILON / 2) ** 2 * original;
  }

  /**
   * Takes in the column that was allocated last, and returns its coordinates. If it points in a new
   * direction, that becomes the newest vector, in the column's place; otherwise the column is freed.
   */
  absorb(column: Block): Float64Array {
    const space = this.#space;
    const { top } = space;
    const { size } = this;
    const original = squaredNorm(space, column);
    const coordinates = new Float64Array(size + 1);
    coordinates.set(space.download(this.deflate(column)).data);
    const remainder = squaredNorm(space, column);
    if (size === column.rows || this.isNoise(remainder, original)) {
      space.top = column.at;
      return coordinates.subarray(0, size);
    }

    space.top = top;
    const { heap } = space;
    coordinates[size] = Math.sqrt(remainder);
    for (let i = 0; i < column.rows; i++) heap[column.at + i] /= coordinates[size];
    this.#vectors = this.#vectors.columnRange(0, size + 1);
    return coordinates;
  }
}
