/** Where the elements of matrices come from. */
import { unfilled } from "#platform/memory";

/** A program that has made this many elements is likely to go on making arrays. */
const BUSY: number = 2 ** 17;
/** The largest block from which glibc learns is 32 MiB. */
const LESSON_BYTES: number = 31 * 2 ** 20;

let made: number = 0;

/**
 * Is told of each new array. One in fresh pages takes ten times as long to fill as one in used
 * memory, and glibc returns freed memory to the system beyond twice the largest block that it has unmapped.
 * Dropping one large block, which is never touched and so costs nothing, makes it keep enough for reuse.
 */
export function noteAllocation(count: number): void {
  if (made >= BUSY) return;
  made += count;
  if (made >= BUSY) new ArrayBuffer(LESSON_BYTES);
}

/** V8 keeps an array up to this long in its own heap, where it costs 30 ns. A longer one's buffer costs 800 ns. */
const MOST_IN_HEAP: number = 8;
/** So longer ones are cut from pools, as Node's buffers are. A pool holds eight of the longest that it serves. */
const MOST_IN_SMALL_POOL: number = 128;
export const MOST_POOLED: number = 1024;

interface Pool {
  buffer: ArrayBuffer | undefined;
  readonly bytes: number;
  used: number;
}

const smallPool: Pool = { buffer: undefined, bytes: 64 * MOST_IN_SMALL_POOL, used: 0 };
const largePool: Pool = { buffer: undefined, bytes: 64 * MOST_POOLED, used: 0 };

/** Whether `temporaryArray` gives a piece of a pool. Whoever keeps such a piece keeps the whole pool alive. */
export function isPooled(count: number): boolean {
  return count > MOST_IN_HEAP && count <= MOST_POOLED;
}

/** Whether an array keeps a buffer alive that is as large as its pool would be. */
export function isPieceOfPool(array: Float64Array): boolean {
  return isPooled(array.length) && array.buffer.byteLength >= poolFor(array.length).bytes;
}

function poolFor(count: number): Pool {
  return count <= MOST_IN_SMALL_POOL ? smallPool : largePool;
}

/** An array that may hold anything, for a result that will probably not live long. */
export function temporaryArray(count: number): Float64Array {
  return count <= MOST_IN_HEAP ? new Float64Array(count) : outsideHeap(count);
}

function outsideHeap(count: number): Float64Array {
  noteAllocation(count);
  if (!isPooled(count)) return unfilled(count);
  const pool = poolFor(count);
  if (pool.buffer === undefined || pool.used + 8 * count > pool.bytes) {
    pool.buffer = unfilled(pool.bytes / 8).buffer as ArrayBuffer;
    pool.used = 0;
  }
  const array = new Float64Array(pool.buffer, pool.used, count);
  pool.used += 8 * count;
  return array;
}
