// The fixed memory of a small module, through which long arrays pass a tile at a time. A loop over a tile
// takes its length in bytes, and may run one element past it.

/** The elements in each area. A longer tile would leave the second-level cache; a shorter one needs more calls. */
export const CAPACITY: i32 = 8192;
const AREA_BYTES: usize = 8 * CAPACITY;

/** Where the areas start: the first operand, the second, then the result. */
export const AREAS: usize = memory.data(<i32>(3 * AREA_BYTES), 64);
export const SECOND: usize = AREAS + AREA_BYTES;
export const RESULT: usize = SECOND + AREA_BYTES;

/** 1 in both lanes. V8 rebuilds a constant on every turn of a loop, and loading it costs less. */
export function ones(): v128 {
  return v128.load(memory.data<f64>([1, 1], 16));
}

export function x(at: usize): v128 {
  return v128.load(at, AREAS);
}

export function y(at: usize): v128 {
  return v128.load(at, SECOND);
}

export function put(at: usize, value: v128): void {
  v128.store(at, value, RESULT);
}
