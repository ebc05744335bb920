// Loops over contiguous doubles.
import { bytes, scratch } from "./memory";

/**
 * `value` in both lanes, by way of memory. V8 rebuilds a constant or a splat on every turn of the loop
 * that uses it, but keeps what was loaded in a register.
 */
export function held(value: f64): v128 {
  const slot = scratch - 8; // The end of the staging area.
  store<f64>(slot, value);
  return v128.load64_splat(slot);
}

/** `held`, in four lanes of single precision. */
export function heldSingle(value: f64): v128 {
  const bits = <u64>reinterpret<u32>(<f32>value);
  return held(reinterpret<f64>(bits | (bits << 32)));
}

export function addTo(place: usize, amount: f64): void {
  store<f64>(place, load<f64>(place) + amount);
}

export function sumLanes(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1);
}

/** sum + a·b */
export function addProduct(sum: v128, a: v128, b: v128): v128 {
  return f64x2.add(sum, f64x2.mul(a, b));
}

export function dot(x: usize, y: usize, count: i32): f64 {
  let low = f64x2.splat(0);
  let high = low;
  const end = x + bytes(count);
  for (; x + 24 < end; x += 32, y += 32) {
    low = addProduct(low, v128.load(x), v128.load(y));
    high = addProduct(high, v128.load(x, 16), v128.load(y, 16));
  }
  let sum = sumLanes(f64x2.add(low, high));
  for (; x < end; x += 8, y += 8) sum += load<f64>(x) * load<f64>(y);
  return sum;
}

/** y += factor·x */
export function addScaled(y: usize, x: usize, count: i32, factor: f64): void {
  const factors = held(factor);
  for (const end = x + bytes(count & ~1); x < end; x += 16, y += 16) {
    v128.store(y, addProduct(v128.load(y), factors, v128.load(x)));
  }
  if (count & 1) store<f64>(y, load<f64>(y) + factor * load<f64>(x));
}

/** Copies `count` elements that lie `step` bytes apart to a contiguous `target`. */
export function gather(target: usize, source: usize, step: usize, count: i32): void {
  const end = target + bytes(count);
  if (step === 8) {
    for (; target + 8 < end; target += 16, source += 16) v128.store(target, v128.load(source));
  }
  for (; target < end; target += 8, source += step) store<f64>(target, load<f64>(source));
}

export function fill(target: usize, count: i32, value: f64): void {
  const values = held(value);
  const end = target + bytes(count);
  for (; target + 24 < end; target += 32) {
    v128.store(target, values);
    v128.store(target, values, 16);
  }
  for (; target < end; target += 8) store<f64>(target, value);
}

// The rest work on rows of a strip, whose length is a multiple of 4.

/** target = x .* y */
export function multiplyRows(target: usize, x: usize, y: usize, count: i32): void {
  for (const end = x + bytes(count); x < end; x += 16, y += 16, target += 16) {
    v128.store(target, f64x2.mul(v128.load(x), v128.load(y)));
  }
}

function leastOfFour(x: usize): v128 {
  return f64x2.pmin(v128.load(x), v128.load(x, 16));
}

/** The least element, or Infinity if all are NaN. */
export function leastOfRow(x: usize, count: i32): f64 {
  let low = f64x2.splat(Infinity);
  let high = low;
  // From both ends at once; they may meet on the same four.
  for (let y = x + bytes(count - 4); x <= y; x += 32, y -= 32) {
    low = f64x2.pmin(low, leastOfFour(x));
    high = f64x2.pmin(high, leastOfFour(y));
  }
  low = f64x2.pmin(low, high);
  return f64x2.extract_lane(f64x2.pmin(low, v128.shuffle<f64>(low, low, 1, 0)), 0);
}
