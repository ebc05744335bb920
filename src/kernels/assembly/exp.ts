// The exponential, in base 2: 2^x = 2^n · 2^(j/2048) · 2^r with |r| ≤ 1/4096. The first factor goes
// into the exponent bits, the second comes from a table and the third from a cubic, whose error is
// below 4e-17. The result is within 1.1 units in the last place.
//
// A row goes through two loops, one that splits x and one that puts the factors together. As one loop the
// chain of operations is too long for a processor to overlap its turns, which takes a quarter more time.
import { bytes, POWERS, staging } from "./memory";
import { addProduct, addTo, held } from "./vector";

const TABLE_BITS: i32 = 11;
const TABLE_SIZE: i32 = 1 << TABLE_BITS;
/** Moves 2048·n + j to where n meets a double's exponent. */
const TO_EXPONENT: i32 = 52 - TABLE_BITS;
/** Adding this rounds x to a multiple of 1/2048 and leaves 2048·n + j in the low bits of the sum. */
const ROUNDER: f64 = 1.5 * <f64>((<i64>1) << TO_EXPONENT);
/** Here the exponent bits reach zero, and so does the result. Subnormal results are not accurate. */
export const LOWEST: f64 = -1023;

/** Fills the table. Each entry is short of the bits of j, which are added along with n. */
export function prepareExp(): void {
  for (let j = 0; j < TABLE_SIZE; j++) {
    const bits = reinterpret<i64>(Math.exp2(<f64>j / TABLE_SIZE));
    store<i64>(j << 3, bits - ((<i64>j) << TO_EXPONENT), POWERS);
  }
}

/** Where r lies in the staging area, after the rounded x of up to 1,024 elements. */
const REMAINDERS: usize = 8192 + 192;

function split(source: usize, count: i32, origin: f64, rate: f64, scaled: bool): void {
  const origins = held(origin);
  const rates = held(rate);
  const lowest = held(LOWEST);
  const rounder = held(ROUNDER);
  let at = staging;
  const end = at + bytes(count);
  do {
    let x = v128.load(source);
    if (scaled) x = f64x2.pmax(f64x2.mul(f64x2.sub(origins, x), rates), lowest);
    const rounded = f64x2.add(x, rounder);
    v128.store(at, rounded);
    v128.store(at, f64x2.sub(x, f64x2.sub(rounded, rounder)), REMAINDERS);
    source += 16;
    at += 16;
  } while (at < end);
}

/** Stores the powers at `other`, or weighs them by what is there. Returns their total and weighted sum. */
function assemble(other: usize, count: i32, weigh: bool): v128 {
  const linear = held(Math.LN2);
  const quadratic = held((Math.LN2 * Math.LN2) / 2);
  const cubic = held((Math.LN2 * Math.LN2 * Math.LN2) / 6);
  let total = f64x2.splat(0);
  let weighted = total;
  let at = staging;
  const end = at + bytes(count);
  do {
    const first = (load<i32>(at) & (TABLE_SIZE - 1)) << 3;
    const second = (load<i32>(at, 8) & (TABLE_SIZE - 1)) << 3;
    const entries = v128.load64_lane(second, v128.load64_zero(first, POWERS), 1, POWERS);
    const scale = i64x2.add(entries, i64x2.shl(v128.load(at), TO_EXPONENT));
    const r = v128.load(at, REMAINDERS);
    const value = addProduct(
      scale,
      f64x2.mul(scale, r),
      addProduct(linear, r, addProduct(quadratic, r, cubic)),
    );
    total = f64x2.add(total, value);
    if (weigh) weighted = addProduct(weighted, value, v128.load(other));
    else v128.store(other, value);
    other += 16;
    at += 16;
  } while (at < end);
  return f64x2.add(v128.shuffle<f64>(total, weighted, 0, 2), v128.shuffle<f64>(total, weighted, 1, 3));
}

/** Stages 2^(rate·(origin − source)), which must not exceed 1. Here and below, `count` is even and from 2 to 1,024. */
export function stageDecay(source: usize, count: i32, origin: f64, rate: f64): void {
  inline.always(split(source, count, origin, rate, true));
}

/** Stages 2^source, for exponents from `LOWEST` to 1023. */
export function stagePowers(source: usize, count: i32): void {
  inline.always(split(source, count, 0, 0, false));
}

/** Stores the staged powers, and returns their total. */
export function storeStaged(target: usize, count: i32): f64 {
  return f64x2.extract_lane(inline.always(assemble(target, count, false)), 0);
}

/** Adds the staged powers to the double at `total`, and returns their weighted sum. */
export function weighStaged(total: usize, weights: usize, count: i32): f64 {
  const sums = inline.always(assemble(weights, count, true));
  addTo(total, f64x2.extract_lane(sums, 0));
  return f64x2.extract_lane(sums, 1);
}

/** target = 2^(−rate·source) */
export function decay(target: usize, source: usize, count: i32, rate: f64): void {
  stageDecay(source, count, 0, rate);
  storeStaged(target, count);
}
