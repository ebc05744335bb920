// From subscripts in the first area to 0-based offsets, as 32-bit integers in the result area.
import { AREAS, RESULT, x } from "./areas";

/** Adding this to a whole number below 2^32 leaves it in the low half of the sum's bits. */
const ROUNDER: f64 = 4503599627370496;

/** Writes the offset of each nonzero, counting from `start`, and gives how many there are. */
export function locateNonzeros(end: usize, start: i32): i32 {
  let to: usize = 0;
  // Writing always and advancing by the test avoids a branch that cannot be predicted.
  for (let at: usize = 0; at < end; at += 8) {
    store<i32>(to, start++, RESULT);
    // Without its sign, only zero has no bits.
    to += (<usize>(load<u64>(at, AREAS) << 1 !== 0)) << 2;
  }
  return <i32>(to >> 2);
}

/**
 * Writes each index less one, and gives the largest index; or 0 unless all are whole numbers from 1 to 2^31 − 1.
 * It reads up to three elements past the end, which must be such numbers too.
 */
export function convertIndices(end: usize): i32 {
  const rounder = f64x2.splat(ROUNDER);
  const ones = i32x4.splat(1);
  let largest = i32x4.splat(0);
  let faults = largest;
  for (let at: usize = 0; at < end; at += 32) {
    const low = f64x2.add(x(at), rounder);
    const high = f64x2.add(x(at + 16), rounder);
    const whole = v128.shuffle<i32>(low, high, 0, 2, 4, 6);
    // A number that comes back from 32 bits unchanged is whole and in their range.
    faults = v128.or(faults, f64x2.ne(x(at), f64x2.convert_low_i32x4_s(whole)));
    faults = v128.or(
      faults,
      f64x2.ne(x(at + 16), f64x2.convert_low_i32x4_s(v128.shuffle<i64>(whole, whole, 1, 1))),
    );
    faults = v128.or(faults, i32x4.gt_s(ones, whole));
    largest = i32x4.max_s(largest, whole);
    v128.store(at >> 1, i32x4.sub(whole, ones), RESULT);
  }
  largest = i32x4.max_s(largest, v128.shuffle<i32>(largest, largest, 2, 3, 0, 1));
  return v128.any_true(faults) ? 0 : max(i32x4.extract_lane(largest, 0), i32x4.extract_lane(largest, 1));
}
