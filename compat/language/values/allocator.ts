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
