import { Block } from "../../kernels/block.ts";
import type { Workspace } from "../../kernels/workspace.ts";
import { addProduct, productOf, squaredNorm } from "../../linalg/product.ts";

/**
 * An orthonormal basis that grows by Gram-Schmidt. Its vectors are allocated one after the other, so it
 * must be the last lasting allocation in its workspace.
 */
export class Basis {
  /** The vectors so far. */
  vectors: Block;
  readonly #space: Workspace;

  constructor(space: Workspace, length: number) {
    this.#space = space;
    this.vectors = new Block(space.top, length, 0, 1, 8 * Math.ceil(length / 8));
  }

  /** Takes from each column its projection on the basis, and returns a new block of the coefficients. */
  deflate(columns: Block): Block {
    const coefficients = productOf(this.#space, this.vectors.t, columns);
    addProduct(this.#space, columns, this.vectors, coefficients, -1);
    return coefficients;
  }

  /** Whether what deflation has left of a column is no more than its rounding errors. Both norms are squared. */
  isNoise(remainder: number, original: number): boolean {
    return remainder <= (4 + this.vectors.columns / 4) * Number.EPSILON ** 2 * original;
  }

  /**
   * Takes in the column that was allocated last, and returns its coordinates. If it points in a new
   * direction, that becomes the newest vector, in the column's place; otherwise the column is freed.
   */
  absorb(column: Block): Float64Array {
    const space = this.#space;
    const { top } = space;
    const { at, rows, columns: count, columnStep } = this.vectors;
    const coordinates = new Float64Array(count + 1);
    const original = squaredNorm(space, column);

    // A pass that cancels leaves the column off square, so it is repeated until one does not.
    let remainder = original;
    for (let before = Infinity; remainder < before / 2; ) {
      const coefficients = this.deflate(column);
      for (let i = 0; i < count; i++) coordinates[i] += space.heap[coefficients.at + i];
      before = remainder;
      remainder = squaredNorm(space, column);
      space.top = top;
      if (this.isNoise(remainder, original)) {
        space.top = column.at;
        return coordinates.subarray(0, count);
      }
    }

    const norm = Math.sqrt(remainder);
    const { heap } = space;
    for (let i = 0; i < rows; i++) heap[column.at + i] /= norm;
    coordinates[count] = norm;
    this.vectors = new Block(at, rows, count + 1, 1, columnStep);
    return coordinates;
  }
}
