import { unfilled } from "#platform/memory";
import type { MatrixClass } from "./classes.ts";
import { Matrix } from "./matrix.ts";
import { allowedCount, type Size } from "./size.ts";

/** A matrix without the cost of zeros. The caller must write every element before any is read. */
export function unfilledMatrix(size: Size, elementClass?: MatrixClass): Matrix {
  return Matrix.of(size, unfilled(allowedCount(size)), elementClass);
}

/** V8 keeps an array up to this long in its own heap, where it costs 30 ns. A longer one's buffer costs 800 ns. */
const MOST_IN_HEAP: number = 8;
/** So arrays up to this long are cut from a common pool, as Node's buffers are. */
export const MOST_POOLED: number = 128;
const POOL_BYTES: number = 8192;

let pool: ArrayBuffer | undefined;
let poolUsed: number = POOL_BYTES;

/** `unfilledMatrix` for results that are made often. It is sealed, so fill it through `writable` and not `data`. */
export function resultMatrix(size: Size, elementClass?: MatrixClass): Matrix {
  const count = allowedCount(size);
  if (count <= MOST_IN_HEAP || count > MOST_POOLED)
    return Matrix.of(size, unfilled(count), elementClass).seal();
  if (pool === undefined || poolUsed + 8 * count > POOL_BYTES) {
    pool = new ArrayBuffer(POOL_BYTES);
    poolUsed = 0;
  }
  const elements = new Float64Array(pool, poolUsed, count);
  poolUsed += 8 * count;
  return Matrix.of(size, elements, elementClass).seal("pooled");
}
