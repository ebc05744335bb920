import { unfilled } from "#platform/memory";
import { MatlabError } from "../errors.ts";
import { isPieceOfPool, MOST_POOLED, noteAllocation, temporaryArray } from "./allocator.ts";
import type { MatrixClass } from "./classes.ts";
import { encodeMatrix, type MatrixJSON } from "./json.ts";
import {
  allowedCount,
  columnCount,
  commonSize,
  elementCount,
  formatSize,
  offsetOf,
  planeSize,
  type Size,
} from "./size.ts";
import { isSharedSnapshot, snapshotOf } from "./snapshots.ts";

/** Elements that are not computed until they are first read. Nothing can change what they will be, and it cannot fail. */
export interface Deferred {
  /** Writes every element. */
  evaluate(target: Float64Array): void;
  /** Whether it will know the array that it has written again, which therefore must never change. */
  readonly remembersTarget?: boolean;
}

/** Who else can reach a matrix's elements. docs/architecture.md explains the states, under "Ownership". */
type Sharing = "sole" | "shared" | "exposed" | "borrowed";

/** The size of a matrix that a user asks for. */
function checkedSize(rows: number, columns: number, data: Float64Array | undefined): Size {
  if (!(Number.isInteger(rows) && Number.isInteger(columns) && rows >= 0 && columns >= 0)) {
    throw new MatlabError(`Matrix: rows and columns must be whole numbers, not ${rows} and ${columns}.`);
  }
  if (data !== undefined && !(data instanceof Float64Array && data.length === rows * columns)) {
    throw new MatlabError(
      `Matrix: a ${rows}×${columns} matrix needs a Float64Array of ${rows * columns} elements, ` +
        `but data is ${data?.constructor.name} of ${data?.length}.`,
    );
  }
  noteAllocation(rows * columns);
  return planeSize(rows, columns);
}

/** A numeric, logical or character array of any number of dimensions, stored column by column. */
export class Matrix {
  declare rows: number;
  /** The number of columns; of an N-D array, the product of all dimensions after the first. */
  declare columns: number;
  declare size: Size;
  declare class: MatrixClass;
  /** Whether MATLAB would hold this matrix sparse. It is stored full either way. */
  declare sparse: boolean;
  /** @internal The elements, unless they are deferred. It is not private, so that tools that compare objects see it. */
  declare stored: Float64Array | undefined;
  /** @internal */
  declare deferred: Deferred | undefined;
  #sharing: Sharing;
  /** Once the matrix has grown: the buffer, with room to append, of which `stored` is the start. */
  #room: ArrayBuffer | undefined;

  /** Wraps `data` without copying it, or makes a matrix of zeros. */
  constructor(rows: number, columns: number, data?: Float64Array, elementClass?: MatrixClass);
  /** @internal Takes its arguments on trust, and makes no elements. The size must come from `commonSize`. */
  constructor(
    rows: number,
    columns: number,
    data: Float64Array | undefined,
    elementClass: MatrixClass,
    size: Size,
  );
  constructor(
    rows: number,
    columns: number,
    data?: Float64Array,
    elementClass: MatrixClass = "double",
    trusted?: Size,
  ) {
    const size = trusted ?? checkedSize(rows, columns, data);
    this.rows = size[0];
    this.columns = trusted ? columns : size[1];
    this.size = size;
    this.class = elementClass;
    this.sparse = false;
    this.stored = data ?? (trusted ? undefined : new Float64Array(allowedCount(size)));
    this.deferred = undefined;
    this.#sharing = data && !trusted ? "exposed" : "sole";
  }

  /** The constructor for any number of dimensions. */
  static of(size: Size, data?: Float64Array, elementClass: MatrixClass = "double"): Matrix {
    if (size.length === 2) return new Matrix(size[0], size[1], data, elementClass);
    const result = new Matrix(size[0] ?? 1, elementCount(size.slice(1)), data, elementClass);
    result.size = commonSize(size);
    return result;
  }

  /** @internal A matrix whose elements are computed when they are first read. */
  static defer(size: Size, deferred: Deferred, elementClass: MatrixClass): Matrix {
    allowedCount(size);
    const common = commonSize(size);
    const result = new Matrix(common[0], columnCount(common), undefined, elementClass, common);
    result.deferred = deferred;
    return result;
  }

  /** @internal A matrix for a result that is made often. Every element must be written, through `writable`. */
  static unwritten(size: Size, elementClass: MatrixClass = "double"): Matrix {
    const common = commonSize(size);
    return new Matrix(
      common[0],
      columnCount(common),
      temporaryArray(allowedCount(common)),
      elementClass,
      common,
    );
  }

  /** @internal A matrix of this one's size that takes over `elements`, which nothing else holds. */
  like(elements: Float64Array | undefined, elementClass: MatrixClass): Matrix {
    return new Matrix(this.rows, this.columns, elements, elementClass, this.size);
  }

  /** A 1×N matrix that holds a copy of `values`. */
  static row(values: ArrayLike<number>, elementClass: MatrixClass = "double"): Matrix {
    return new Matrix(1, values.length, new Float64Array(values), elementClass).seal();
  }

  /** An N×1 matrix that holds a copy of `values`. */
  static column(values: ArrayLike<number>, elementClass: MatrixClass = "double"): Matrix {
    return new Matrix(values.length, 1, new Float64Array(values), elementClass).seal();
  }

  /** The number of elements. */
  get count(): number {
    return this.rows * this.columns;
  }

  /**
   * The elements in column-major order, to read or to write. They are this matrix's alone: a write changes no copy of
   * it and no result that was computed from it.
   */
  get data(): Float64Array {
    if (!this.isExposed) this.#expose();
    return this.stored as Float64Array;
  }

  set data(data: Float64Array) {
    this.#hold(data, "exposed");
  }

  /** @internal The elements, only to be read, and only until this matrix is next changed. */
  get elements(): Float64Array {
    return this.stored ?? this.#evaluate();
  }

  /** @internal The elements, to be written now. The caller must not keep them. */
  writable(): Float64Array {
    return (this.#sharing === "sole" && this.stored) || this.#madeWritable();
  }

  #madeWritable(): Float64Array {
    if (this.deferred) this.#evaluate();
    if (this.#mustNotWrite()) this.#moveOut();
    return this.elements;
  }

  /** @internal Whether code outside this matrix may hold its elements, and write to them at any time. */
  get isExposed(): boolean {
    return this.#sharing === "exposed" || this.#sharing === "borrowed";
  }

  /** @internal A stand-in whose `data` can be read without making this matrix give up sharing its elements. */
  borrow(): Matrix {
    if (this.isExposed) return this;
    const standIn = this.like(this.elements, this.class);
    standIn.sparse = this.sparse;
    standIn.#sharing = "borrowed";
    return standIn;
  }

  #mustNotWrite(): boolean {
    return this.#sharing === "shared" || this.#sharing === "borrowed";
  }

  /** @internal Declares that whoever has seen `data` is done with it, so that copies can share it. */
  seal(): this {
    if (this.#sharing === "exposed") this.#sharing = "sole";
    return this;
  }

  /** @internal The elements as they are now, in an array that will never change. */
  share(): Float64Array {
    if (this.isExposed) return snapshotOf(this.elements);
    const { elements } = this;
    this.#sharing = "shared";
    return elements;
  }

  #expose(): void {
    this.#leavePool();
    this.writable();
    this.#sharing = "exposed";
  }

  #evaluate(mayPool: boolean = true): Float64Array {
    const { count } = this;
    const elements = mayPool ? temporaryArray(count) : unfilled(count);
    const deferred = this.deferred as Deferred;
    deferred.evaluate(elements);
    this.#hold(elements, deferred.remembersTarget ? "shared" : "sole");
    return elements;
  }

  /** The elements leave a pool before anyone who might keep them gets them. */
  #leavePool(): void {
    if (this.deferred) this.#evaluate(false);
    else if (!this.isExposed && isPieceOfPool(this.elements)) this.#moveOut();
  }

  #moveOut(): void {
    // Unlike `slice`, the constructor does not first fill the copy with zeros.
    this.#hold(new Float64Array(this.elements), "sole");
  }

  #hold(elements: Float64Array, sharing: Sharing): void {
    this.stored = elements;
    this.deferred = undefined;
    this.#sharing = sharing;
    this.#room = undefined;
  }

  /** One element, by 1-based subscripts or by one linear index. */
  get(...subscripts: number[]): number {
    return this.elements[offsetOf(this.size, subscripts)];
  }

  /** An array of rows. */
  toArray(): number[][] {
    const { rows, columns, elements } = this;
    const result: number[][] = [];
    for (let i = 0; i < rows; i++) {
      const row = new Array<number>(columns);
      for (let j = 0; j < columns; j++) row[j] = elements[i + j * rows];
      result.push(row);
    }
    return result;
  }

  /** The number in a 1×1 matrix, so that `Number(m)` works. A larger matrix is an error, never NaN. */
  valueOf(): number {
    if (this.count === 1) return this.elements[0];
    throw new MatlabError(`A ${formatSize(this.size)} matrix was used where one number is needed.`);
  }

  /** As a number's, so that a result which may be either, such as `rmse(y, t)`, can be printed. It must be 1×1. */
  toFixed(digits?: number): string {
    return this.valueOf().toFixed(digits);
  }

  toPrecision(digits?: number): string {
    return this.valueOf().toPrecision(digits);
  }

  toExponential(digits?: number): string {
    return this.valueOf().toExponential(digits);
  }

  toString(): string {
    const rows = this.toArray().map((row) => row.join(" "));
    return this.count === 1 ? rows[0] : `[${rows.join("; ")}]`;
  }

  /** The elements in column-major order. */
  [Symbol.iterator](): IterableIterator<number> {
    return this.elements.values();
  }

  /** What `JSON.stringify` writes: an array, as a rule of rows, that every function takes in place of the matrix. */
  toJSON(): MatrixJSON {
    return encodeMatrix(this);
  }

  [Symbol.for("nodejs.util.inspect.custom")](): object {
    return { size: this.size, class: this.class, data: this.elements };
  }

  /** A copy, optionally under another size with as many elements. It costs nothing until one of the two is written. */
  copy(size: Size = this.size): Matrix {
    this.#leavePool();
    const result = Matrix.of(size, this.share(), this.class);
    result.#sharing = this.isExposed && !isSharedSnapshot(this.elements, result.elements) ? "sole" : "shared";
    result.sparse = this.sparse;
    return result;
  }

  /**
   * @internal The elements from offset `first` on, under `size`, without a copy. They must be most of a large array,
   * since they keep all of it alive, and its next write copies all of it.
   */
  sharedRun(first: number, size: Size): Matrix | undefined {
    const count = elementCount(size);
    if (count <= MOST_POOLED) return undefined;
    if (count === this.count) return this.copy(size);
    if (this.isExposed || 16 * count < this.elements.buffer.byteLength) return undefined;
    const result = Matrix.of(size, this.share().subarray(first, first + count), this.class);
    result.#sharing = "shared";
    return result;
  }

  /** A new matrix of the given size, made of the elements at 0-based `offsets`. */
  pick(offsets: ArrayLike<number>, size: Size): Matrix {
    const result = Matrix.of(size, undefined, this.class);
    const source = this.elements;
    const target = result.writable();
    for (let i = 0; i < target.length; i++) target[i] = source[offsets[i]];
    result.sparse = this.sparse;
    return result;
  }

  /** @internal Takes on another size, with elements that are new or are a part of its own `writable` ones. */
  replace(size: Size, elements: Float64Array): void {
    const isOwn = !this.#mustNotWrite() && elements.buffer === this.stored?.buffer;
    this.#hold(elements, isOwn ? this.#sharing : "sole");
    this.#resize(size);
  }

  /**
   * Grows in place to `size` by appending zeros, in amortised constant time per element.
   * @internal For assignment, which must know that the old elements keep their offsets.
   */
  extend(size: Size): void {
    this.#lengthen(allowedCount(size));
    this.#resize(size);
  }

  /** @internal `extend` for a row that grows by one element, as loops make it do. */
  append(element: number): void {
    const size = planeSize(1, this.count + 1);
    this.#lengthen(allowedCount(size))[size[1] - 1] = element;
    this.size = size;
    this.rows = 1;
    this.columns = size[1];
  }

  #lengthen(count: number): Float64Array {
    let room = this.#room;
    if (room === undefined || room.byteLength < 8 * count || this.#mustNotWrite()) {
      room = new ArrayBuffer(8 * Math.max(count, Math.ceil(1.5 * this.count) + 8));
      new Float64Array(room).set(this.elements);
      this.#sharing = "sole";
    }
    const elements = new Float64Array(room, 0, count);
    this.#hold(elements, this.#sharing);
    this.#room = room;
    return elements;
  }

  #resize(size: Size): void {
    this.size = commonSize(size);
    this.rows = this.size[0];
    this.columns = columnCount(this.size);
  }
}
