// The fixed memory of a small module, through which long arrays pass a stretch at a time. A loop over a stretch
// takes its length in bytes, and may run one element past it.

/** The elements in each area. A longer stretch would leave the second-level cache; a shorter one needs more calls. */
export const CAPACITY: i32 = 8192;
const AREA_BYTES: usize = 8 * CAPACITY;

/** Where the areas start: the first operand, the second, then the result. */
export const AREAS: usize = memory.data(<i32>(3 * AREA_BYTES), 64);
export const SECOND: usize = AREAS + AREA_BYTES;
export const RESULT: usize = SECOND + AREA_BYTES;

const SLOT: usize = memory.data(8, 8);

/** `value` in both lanes, by way of memory, so that V8 keeps it in a register instead of rebuilding it each turn. */
export function kept(value: f64): v128 {
  store<f64>(SLOT, value);
  return v128.load64_splat(SLOT);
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
