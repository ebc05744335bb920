import { MatlabError } from "../errors.ts";
import { noteAllocation } from "./allocator.ts";
import type { MatrixClass } from "./classes.ts";
import {
  allowedCount,
  asInteger,
  elementCount,
  formatSize,
  normalSize,
  offsetOf,
  type Size,
} from "./size.ts";

/** A numeric, logical or character array of any number of dimensions, stored column by column. */
export class Matrix {
  rows: number;
  /** The number of columns; of an N-D array, the product of all dimensions after the first. */
  columns: number;
  size: Size;
  /** The elements in column-major order. Its length is the number of elements. */
  data: Float64Array;
  class: MatrixClass;
  /** Whether MATLAB would hold this matrix sparse. It is stored full either way. */
  sparse: boolean = false;
  /** Once the matrix has grown: a buffer with room to append, and the view of it that was last made `data`. */
  #store: { readonly buffer: ArrayBuffer; readonly capacity: number; view: Float64Array } | undefined;

  /** Wraps `data` without copying it, or makes a matrix of zeros. */
  constructor(rows: number, columns: number, data?: Float64Array, elementClass: MatrixClass = "double") {
    if (!(Number.isInteger(rows) && Number.isInteger(columns) && rows >= 0 && columns >= 0)) {
      throw new MatlabError(`Matrix: rows and columns must be whole numbers, not ${rows} and ${columns}.`);
    }
    if (data !== undefined && !(data instanceof Float64Array && data.length === rows * columns)) {
      throw new MatlabError(
        `Matrix: a ${rows}×${columns} matrix needs a Float64Array of ${rows * columns} elements, ` +
          `but data is ${data?.constructor.name} of ${data?.length}.`,
      );
    }
    this.rows = asInteger(rows);
    this.columns = asInteger(columns);
    this.size = [this.rows, this.columns];
    this.data = data ?? new Float64Array(allowedCount(this.size));
    this.class = elementClass;
    noteAllocation(this.data);
  }

  /** The constructor for any number of dimensions. */
  static of(size: Size, data?: Float64Array, elementClass: MatrixClass = "double"): Matrix {
    if (size.length === 2) return new Matrix(size[0], size[1], data, elementClass);
    const normal = normalSize(size);
    const matrix = new Matrix(normal[0], elementCount(normal.slice(1)), data, elementClass);
    matrix.size = normal.map(asInteger);
    return matrix;
  }

  /** A 1×N matrix that holds a copy of `values`. */
  static row(values: ArrayLike<number>, elementClass: MatrixClass = "double"): Matrix {
    return new Matrix(1, values.length, new Float64Array(values), elementClass);
  }

  /** An N×1 matrix that holds a copy of `values`. */
  static column(values: ArrayLike<number>, elementClass: MatrixClass = "double"): Matrix {
    return new Matrix(values.length, 1, new Float64Array(values), elementClass);
  }

  /** The number of elements. */
  get count(): number {
    return this.data.length;
  }

  /** One element, by 1-based subscripts or by one linear index. */
  get(...subscripts: number[]): number {
    return this.data[offsetOf(this.size, subscripts)];
  }

  /** An array of rows. */
  toArray(): number[][] {
    const { rows, columns, data } = this;
    const result: number[][] = [];
    for (let i = 0; i < rows; i++) {
      const row = new Array<number>(columns);
      for (let j = 0; j < columns; j++) row[j] = data[i + j * rows];
      result.push(row);
    }
    return result;
  }

  /** The number in a 1×1 matrix, so that `Number(m)` works. A larger matrix is an error, never NaN. */
  valueOf(): number {
    if (this.count === 1) return this.data[0];
    throw new MatlabError(`A ${formatSize(this.size)} matrix was used where one number is needed.`);
  }

  toString(): string {
    const rows = this.toArray().map((row) => row.join(" "));
    return this.count === 1 ? rows[0] : `[${rows.join("; ")}]`;
  }

  /** A copy, optionally under another size with as many elements. */
  copy(size: Size = this.size): Matrix {
    // Unlike `slice`, the constructor does not first fill the copy with zeros.
    const result = Matrix.of(size, new Float64Array(this.data), this.class);
    result.sparse = this.sparse;
    return result;
  }

  /** A new matrix of the given size, made of the elements at 0-based `offsets`. */
  pick(offsets: ArrayLike<number>, size: Size): Matrix {
    const result = Matrix.of(size, undefined, this.class);
    const source = this.data;
    const target = result.data;
    for (let i = 0; i < target.length; i++) target[i] = source[offsets[i]];
    result.sparse = this.sparse;
    return result;
  }

  /**
   * Grows in place to `size` by appending zeros, in amortised constant time per element.
   * @internal For assignment, which must know that the old elements keep their offsets.
   */
  extend(size: Size): void {
    const count = allowedCount(size);
    let store = this.#store;
    if (store === undefined || store.capacity < count || store.view !== this.data) {
      const view = new Float64Array(Math.max(count, Math.ceil(1.5 * this.count) + 8));
      view.set(this.data);
      store = { buffer: view.buffer, capacity: view.length, view };
      this.#store = store;
    }
    store.view = new Float64Array(store.buffer, 0, count);
    this.data = store.view;
    this.rows = asInteger(size[0]);
    this.columns = asInteger(size.length === 2 ? size[1] : elementCount(size.slice(1)));
    this.size = size.length === 2 ? [this.rows, this.columns] : normalSize(size).map(asInteger);
  }
}
