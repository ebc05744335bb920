/** glibc gives a block of this many bytes or more its own pages, until it has seen a larger one freed. */
const MAPPED_BYTES: number = 2 ** 17;
/** The largest block from which it learns is 32 MiB. */
const LESSON_BYTES: number = 31 * 2 ** 20;

let taught: boolean = false;

/**
 * Is told of each new array. A large one in fresh pages takes ten times as long to fill as one in used
 * memory, and glibc returns freed memory to the system beyond twice the largest block that it has unmapped.
 * Dropping one large block, which is never touched and so costs nothing, makes it keep enough for reuse.
 */
export function noteAllocation(data: Float64Array): void {
  if (taught || 8 * data.length < MAPPED_BYTES) return;
  taught = true;
  new ArrayBuffer(LESSON_BYTES);
}
