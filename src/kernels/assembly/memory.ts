// The map of the kernels' memory. Each module's static data lies above these areas (see tools/kernels.ts), then
// a private area per thread, then the work area that the TypeScript side hands out.

/** The pool's counters. */
export const POOL: usize = 64;
/** The arguments of the running job, where every thread can read them. */
export const JOB: usize = 512;
/** The description of the sums of responses, which outlasts a job. */
export const SUMS: usize = 768;
/** The table behind `decay`. */
export const POWERS: usize = 1024;

const THREADS_START: usize = 1 << 17;
const THREAD_BYTES: usize = 640 << 10;
const STAGING_BYTES: usize = 17 << 10;

// Globals belong to an instance, and each thread has its own.
/** This thread's area for the innermost loops, which call nothing else. */
export let staging: usize = THREADS_START;
/** This thread's area for a tile. */
export let scratch: usize = THREADS_START + STAGING_BYTES;
/** This thread's number. The caller's is 0. */
export let thread: i32 = 0;

export function becomeThread(number: i32): void {
  thread = number;
  staging = THREADS_START + <usize>thread * THREAD_BYTES;
  scratch = staging + STAGING_BYTES;
}

/** The first free element when there are `threads` threads. */
export function workAreaStart(threads: i32): i32 {
  return <i32>((THREADS_START + <usize>threads * THREAD_BYTES) >> 3);
}

/** Callers count in doubles, and the kernels in bytes. */
export function bytes(doubles: i32): usize {
  return (<usize>doubles) << 3;
}

/** How many pieces of `size` it takes to cover `count`. */
export function pieces(count: i32, size: i32): i32 {
  return (count + size - 1) / size;
}
