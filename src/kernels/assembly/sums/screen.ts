// Responses in single precision, four at a time, which is enough to settle most of a PNN's winners. Rows have a
// multiple of 4 elements, up to 512. The error is stated at `SINGLE_SUM_ERROR` in src/networks/sums/product-form.ts.
import { bytes } from "../memory";
import { addTo, heldSingle } from "../vector";
import { endOutput, firstOutput, weightsOf } from "./job";
import { rowOf } from "./rows";

/** Smaller responses are raised to this power of 2, so that their products with weights are not subnormal. */
const LOWEST: f32 = -100;
/** Adding this rounds x to a whole number, and leaves the exponent field of 2^x in the low bits of the sum. */
const ROUNDER: f32 = 1.5 * <f32>(1 << 23) + 127;

function addProduct(sum: v128, a: v128, b: v128): v128 {
  return f32x4.add(sum, f32x4.mul(a, b));
}

function sumLanes(lanes: v128): f64 {
  const pairs = f32x4.add(lanes, v128.shuffle<f64>(lanes, lanes, 1, 0));
  return f32x4.extract_lane(pairs, 0) + f32x4.extract_lane(pairs, 1);
}

export function leastOfSingles(x: usize, count: i32): f64 {
  let low = f32x4.splat(Infinity);
  let high = low;
  // From both ends at once; they may meet on the same four.
  for (let y = x + ((count - 4) << 2); x <= y; x += 16, y -= 16) {
    low = f32x4.pmin(low, v128.load(x));
    high = f32x4.pmin(high, v128.load(y));
  }
  low = f32x4.pmin(low, high);
  low = f32x4.pmin(low, v128.shuffle<f64>(low, low, 1, 0));
  return f32x4.extract_lane(f32x4.pmin(low, v128.shuffle<f32>(low, low, 1, 0, 1, 0)), 0);
}

/** target = 2^(rate·(origin − source)), as 2ⁿ times the minimax cubic for the rest. Returns the sum of target .* weights. */
export function weighSingles(
  target: usize,
  source: usize,
  weights: usize,
  count: i32,
  origin: f64,
  rate: f64,
): f64 {
  const origins = heldSingle(origin);
  const rates = heldSingle(rate);
  const lowest = heldSingle(LOWEST);
  const rounder = heldSingle(ROUNDER);
  const constant = heldSingle(0.999928);
  const linear = heldSingle(0.693261);
  const quadratic = heldSingle(0.2426114);
  const cubic = heldSingle(0.0551718);
  let sum = f32x4.splat(0);
  const end = <usize>(count << 2);
  let at: usize = 0;
  do {
    const x = f32x4.pmax(lowest, f32x4.mul(f32x4.sub(origins, v128.load(source + at)), rates));
    const rounded = f32x4.add(x, rounder);
    const r = f32x4.sub(x, f32x4.sub(rounded, rounder));
    const fraction = addProduct(
      addProduct(constant, r, linear),
      f32x4.mul(r, r),
      addProduct(quadratic, r, cubic),
    );
    const value = f32x4.mul(i32x4.shl(rounded, 23), fraction);
    v128.store(target + at, value);
    sum = addProduct(sum, value, v128.load(weights + at));
    at += 16;
  } while (at < end);
  return sumLanes(sum);
}

function dot(x: usize, y: usize, count: i32): f64 {
  let sum = f32x4.splat(0);
  for (const end = x + (count << 2); x < end; x += 16, y += 16)
    sum = addProduct(sum, v128.load(x), v128.load(y));
  return sumLanes(sum);
}

/** Adds a row's responses to one query's sums. A winner has no use for their total, which is left out. */
export function addScreened(sums: usize, row: usize, length: i32, block: i32, nearest: f64, rate: f64): void {
  const responses = rowOf(4);
  const first = firstOutput(block);
  addTo(
    sums + bytes(1 + first),
    weighSingles(responses, row, weightsOf<f32>(first, block), length, nearest, rate),
  );
  for (let s = first + 1; s < endOutput(block); s++)
    addTo(sums + bytes(1 + s), dot(responses, weightsOf<f32>(s, block), length));
}
