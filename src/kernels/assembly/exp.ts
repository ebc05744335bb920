// The exponential, in base 2: 2^x = 2^n · 2^(j/2048) · 2^r with |r| ≤ 1/4096. The first factor goes
// into the exponent bits, the second comes from a table and the third from a cubic, whose error is
// below 4e-17. The result is within 1.1 units in the last place.
import { POWERS } from "./memory";
import { addProduct, sumLanes } from "./vector";

const TABLE_BITS: i32 = 11;
const TABLE_SIZE: i32 = 1 << TABLE_BITS;
/** Moves 2048·n + j to where n meets a double's exponent. */
const TO_EXPONENT: i32 = 52 - TABLE_BITS;
/** Adding this rounds x to a multiple of 1/2048 and leaves 2048·n + j in the low bits of the sum. */
const ROUNDER: f64 = 1.5 * <f64>((<i64>1) << TO_EXPONENT);
/** Here the exponent bits reach zero, and so does the result. Subnormal results are not accurate. */
export const LOWEST: f64 = -1023;

/** Fills the table. Each entry is short of the bits of j, which `power` adds along with n. */
export function prepareExp(): void {
  for (let j = 0; j < TABLE_SIZE; j++) {
    const bits = reinterpret<i64>(Math.exp2(<f64>j / TABLE_SIZE));
    store<i64>(j << 3, bits - ((<i64>j) << TO_EXPONENT), POWERS);
  }
}

/** 2^x for x ≤ 0. NaN stays NaN. */
function power(exponent: v128): v128 {
  const x = f64x2.pmax(exponent, f64x2.splat(LOWEST));
  const rounded = f64x2.add(x, f64x2.splat(ROUNDER));
  const r = f64x2.sub(x, f64x2.sub(rounded, f64x2.splat(ROUNDER)));

  const first = (i32x4.extract_lane(rounded, 0) & (TABLE_SIZE - 1)) << 3;
  const second = (i32x4.extract_lane(rounded, 2) & (TABLE_SIZE - 1)) << 3;
  const entries = v128.load64_lane(second, v128.load64_zero(first, POWERS), 1, POWERS);
  const scale = i64x2.add(entries, i64x2.shl(rounded, TO_EXPONENT));

  let series = f64x2.splat((Math.LN2 * Math.LN2 * Math.LN2) / 6);
  series = addProduct(f64x2.splat((Math.LN2 * Math.LN2) / 2), r, series);
  series = addProduct(f64x2.splat(Math.LN2), r, series);
  return addProduct(scale, f64x2.mul(scale, r), series);
}

/** 2^x for one x ≤ 0. */
export function powerOfTwo(x: f64): f64 {
  return f64x2.extract_lane(power(f64x2.splat(x)), 0);
}

/** target = 2^(rate·(origin − source)) for an even `count` of elements. Returns their sum. */
export function decay(target: usize, source: usize, count: i32, origin: f64, rate: f64): f64 {
  const origins = f64x2.splat(origin);
  const rates = f64x2.splat(rate);
  let sum = f64x2.splat(0);
  for (const end = source + ((<usize>count) << 3); source < end; source += 16, target += 16) {
    const value = inline.always(power(f64x2.mul(f64x2.sub(origins, v128.load(source)), rates)));
    v128.store(target, value);
    sum = f64x2.add(sum, value);
  }
  return sumLanes(sum);
}
