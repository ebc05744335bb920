import { compareColumns, type Dense, pickColumns } from "../../dense.ts";
import { algebraOf } from "../../kernels/algebra.ts";
import { Block } from "../../kernels/block.ts";
import type { Workspace } from "../../kernels/workspace.ts";
import { productOf } from "../../linalg/product.ts";
import { PointSet, padded, uploadPadded } from "../point-set.ts";

/** Up to 1 GiB of the matrix is kept, which is all of it up to about 16,000 samples. */
const CACHE_ELEMENTS: number = 2 ** 27;
const MAX_BANDS: number = 32;
const SHORTEST_BAND: number = 128;
/** Vectors that share one pass over the matrix. */
const VECTORS: number = 8;

/** G, the response of a neuron on each sample to every sample. It is symmetric, and need not fit in memory. */
export class ResponseMatrix {
  readonly order: number;
  readonly #space: Workspace;
  readonly #inputs: Dense;
  readonly #rate: number;
  readonly #bands: number;
  readonly #bandLength: number;
  readonly #columns: Block;
  readonly #points: PointSet;
  readonly #cache: number;
  readonly #cachedTiles: number;
  #cacheFilled: boolean = false;

  constructor(space: Workspace, inputs: Dense, rate: number, cacheElements: number = CACHE_ELEMENTS) {
    this.order = inputs.columns;
    this.#space = space;
    this.#inputs = inputs;
    this.#rate = rate;
    this.#bands = Math.min(MAX_BANDS, Math.ceil(this.order / SHORTEST_BAND));
    this.#bandLength = padded(this.order / this.#bands);

    const capacity = this.#bands * this.#bandLength;
    this.#columns = uploadPadded(space, inputs, capacity);
    this.#points = new PointSet(space, this.#columns.columnRange(0, capacity).t);
    const tileElements = this.#bandLength ** 2;
    const tiles = (this.#bands * (this.#bands + 1)) / 2;
    this.#cachedTiles = Math.min(tiles, Math.floor(cacheElements / tileElements));
    this.#cache = space.allocate(this.#cachedTiles * tileElements);
  }

  samePoint(i: number, j: number): boolean {
    return compareColumns(this.#inputs, i, j) === 0;
  }

  /** A new block that holds the given columns. */
  columns(indices: readonly number[]): Block {
    const block = this.#space.matrix(this.order, indices.length);
    this.#points.fillResponses(block, pickColumns(this.#inputs, indices), this.#rate);
    return block;
  }

  /** G·V, column after column, for a column-major V. */
  times(vectors: Block): Float64Array {
    const result = new Float64Array(this.order * vectors.columns);
    for (let first = 0; first < vectors.columns; first += VECTORS) {
      const batch = vectors.columnRange(first, Math.min(first + VECTORS, vectors.columns));
      this.#multiply(batch, false, result.subarray(first * this.order));
    }
    return result;
  }

  /** The squared norm of each column. */
  squaredNorms(): Float64Array {
    const space = this.#space;
    const { top } = space;
    const result = new Float64Array(this.order);
    this.#multiply(space.filled(this.order, 1, 1), true, result);
    space.top = top;
    return result;
  }

  #multiply(vectors: Block, squared: boolean, result: Float64Array): void {
    const space = this.#space;
    const { top } = space;
    const { order } = this;
    const capacity = this.#bands * this.#bandLength;
    const spaced = space.zeros(capacity, vectors.columns);
    for (let v = 0; v < vectors.columns; v++) {
      space.heap.copyWithin(spaced.place(0, v), vectors.place(0, v), vectors.place(order, v));
    }
    const shares = space.matrix(capacity * vectors.columns, this.#bands);
    // biome-ignore format: one line per operand
    algebraOf(space).shareSymmetricProduct(
      shares.at, spaced.at, vectors.columns,
      this.#points.panels, this.#columns.at, this.#columns.rows, this.#rate,
      this.#bands, this.#bandLength,
      this.#cache, this.#cachedTiles, this.#cacheFilled, squared,
    );
    this.#cacheFilled = true;

    const sums = new Block(
      productOf(space, shares, space.filled(this.#bands, 1, 1)).at,
      capacity,
      vectors.columns,
    );
    for (let v = 0; v < vectors.columns; v++) {
      result.set(space.heap.subarray(sums.place(0, v), sums.place(order, v)), v * order);
    }
    space.top = top;
  }
}
