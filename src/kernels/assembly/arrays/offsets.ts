// From subscripts in the first area to 0-based offsets, as 32-bit integers in the result area.
import { AREAS, ones, RESULT, x } from "./areas";

/** Adding 2^52 − 1 to an index rounds it to a whole number, and leaves its offset in the low half of the bits. */
const SHIFT: usize = memory.data<f64>([4503599627370495]);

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
  const shift = v128.load64_splat(SHIFT);
  const zeroOffset = f64x2.add(shift, ones());
  let largest = i32x4.splat(0);
  let fractions = largest;
  let bits = largest;
  for (let at: usize = 0; at < end; at += 32) {
    const low = f64x2.add(x(at), shift);
    const high = f64x2.add(x(at + 16), shift);
    const offsets = v128.shuffle<i32>(low, high, 0, 2, 4, 6);
    v128.store(at >> 1, offsets, RESULT);
    largest = i32x4.max_s(largest, offsets);
    fractions = v128.or(fractions, f64x2.ne(f64x2.sub(low, shift), x(at)));
    fractions = v128.or(fractions, f64x2.ne(f64x2.sub(high, shift), x(at + 16)));
    // An index out of range changes more than the low 31 bits.
    bits = v128.or(bits, v128.or(v128.xor(low, zeroOffset), v128.xor(high, zeroOffset)));
  }
  if (v128.any_true(v128.or(fractions, i64x2.shr_u(bits, 31)))) return 0;
  largest = i32x4.max_s(largest, v128.shuffle<i32>(largest, largest, 2, 3, 0, 1));
  return max(max(i32x4.extract_lane(largest, 0), i32x4.extract_lane(largest, 1)) + 1, 0);
}
