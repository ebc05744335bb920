// The map of the kernels' memory. Static data lies above these areas (see tools/kernels.ts), then
// one scratch area per thread, then the work area that the TypeScript side hands out.

/** The pool's counters. */
export const POOL: usize = 64;
/** The arguments of the running job, where every thread can read them. */
export const JOB: usize = 512;
/** The table behind `decay`. */
export const POWERS: usize = 1024;

const SCRATCH_START: usize = 1 << 16;
const SCRATCH_BYTES: usize = 640 << 10;

/** This thread's private area. Globals belong to an instance, and each thread has its own. */
export let scratch: usize = SCRATCH_START;

export function useScratch(thread: i32): void {
  scratch = SCRATCH_START + <usize>thread * SCRATCH_BYTES;
}

/** The first free element when there are `threads` threads. */
export function workAreaStart(threads: i32): i32 {
  return <i32>((SCRATCH_START + <usize>threads * SCRATCH_BYTES) >> 3);
}

/** Callers count in doubles, and the kernels in bytes. */
export function bytes(doubles: i32): usize {
  return (<usize>doubles) << 3;
}

/** How many pieces of `size` it takes to cover `count`. */
export function pieces(count: i32, size: i32): i32 {
  return (count + size - 1) / size;
}
