// sin and cos, two elements at a time. With x = n·π/2 + r, the result is the sine or cosine of r, or its negative, as n
// decides. The constants are fdlibm's. JavaScript's functions take over where r needs more digits of π.
//
// There are more constants than registers, so each is read from memory where it is used.
import { addProduct } from "../vector";
import { isConstant, ROUNDER } from "./tiles";
import { cos as hostCos, sin as hostSin } from "./trigonometry";

/** The coefficients of r³, r⁵, … in the sine, and of r⁴, r⁶, … in the cosine. */
const SINE: usize = memory.data<f64>([
  -0.16666666666666632, 0.00833333333332249, -0.0001984126982985795, 2.7557313707070068e-6,
  -2.5050760253406863e-8, 1.58969099521155e-10,
]);
const COSINE: usize = memory.data<f64>([
  0.0416666666666666, -0.001388888888887411, 2.480158728947673e-5, -2.7557314351390663e-7,
  2.087572321298175e-9, -1.1359647557788195e-11,
]);
/** π/2 in two parts. Up to `MOST`, n times the first is exact. */
const QUARTER: usize = memory.data<f64>([1.5707963267341256, 6.077100506506192e-11]);
const MOST: usize = memory.data<f64>([1e6]);
/** The two parts give r to more than full precision if it is at least this fraction of x. */
const LEAST_FRACTION: usize = memory.data<f64>([6e-8]);
const QUARTERS_PER_UNIT: usize = memory.data<f64>([2 / Math.PI]);
const ROUNDING: usize = memory.data<f64>([ROUNDER]);
const HALF: usize = memory.data<f64>([0.5]);
const ONE: usize = memory.data<f64>([1]);

function read(constants: usize, i: usize = 0): v128 {
  return v128.load64_splat(constants + 8 * i);
}

/** c[3] + c[4]·r² + c[5]·r⁴ */
function lastTerms(c: usize, r2: v128): v128 {
  return addProduct(read(c, 3), r2, addProduct(read(c, 4), r2, read(c, 5)));
}

/** sin(r + tail), where `tail` is below r's last place. */
function nearSine(r: v128, tail: v128, r2: v128): v128 {
  const r3 = f64x2.mul(r2, r);
  const early = addProduct(read(SINE, 1), r2, read(SINE, 2));
  const series = addProduct(early, f64x2.mul(r2, r2), inline.always(lastTerms(SINE, r2)));
  const small = f64x2.sub(f64x2.mul(r2, f64x2.sub(f64x2.mul(read(HALF), tail), f64x2.mul(r3, series))), tail);
  return f64x2.sub(r, f64x2.sub(small, f64x2.mul(r3, read(SINE))));
}

function nearCosine(r: v128, tail: v128, r2: v128): v128 {
  const r4 = f64x2.mul(r2, r2);
  const early = addProduct(read(COSINE), r2, addProduct(read(COSINE, 1), r2, read(COSINE, 2)));
  const series = addProduct(early, f64x2.mul(r4, r2), inline.always(lastTerms(COSINE, r2)));
  const drop = f64x2.mul(read(HALF), r2);
  const leading = f64x2.sub(read(ONE), drop);
  const lost = f64x2.sub(f64x2.sub(read(ONE), leading), drop);
  return f64x2.add(leading, f64x2.add(lost, f64x2.sub(f64x2.mul(r4, series), f64x2.mul(r, tail))));
}

/** sin(x + ahead·π/2), or NaN where x cannot be reduced here. */
function sinePair(x: v128, ahead: v128): v128 {
  const rounded = addProduct(read(ROUNDING), x, read(QUARTERS_PER_UNIT));
  const n = f64x2.sub(rounded, read(ROUNDING));
  const rough = f64x2.sub(x, f64x2.mul(n, read(QUARTER)));
  const correction = f64x2.mul(n, read(QUARTER, 1));
  const r = f64x2.sub(rough, correction);
  const tail = f64x2.sub(f64x2.sub(rough, r), correction);
  const r2 = f64x2.mul(r, r);

  const quarters = i64x2.add(rounded, ahead);
  const isOdd = i64x2.neg(i64x2.shr_u(i64x2.shl(quarters, 63), 63));
  const sign = i64x2.shl(i64x2.shr_u(quarters, 1), 63);
  const cosine = inline.always(nearCosine(r, tail, r2));
  const result = v128.xor(v128.bitselect(cosine, inline.always(nearSine(r, tail, r2)), isOdd), sign);

  const size = f64x2.abs(x);
  const isNearZero = f64x2.lt(f64x2.abs(r), f64x2.mul(size, read(LEAST_FRACTION)));
  return v128.or(result, v128.or(isNearZero, f64x2.gt(size, read(MOST))));
}

export function sineOf(x: f64, isCosine: bool): f64 {
  const y = f64x2.extract_lane(inline.always(sinePair(f64x2.splat(x), i64x2.splat(<i64>isCosine))), 0);
  if (!Number.isNaN(y)) return y;
  return isCosine ? hostCos(x) : hostSin(x);
}

function each(to: usize, from: usize, bytes: usize, isCosine: bool): void {
  const ahead = i64x2.splat(<i64>isCosine);
  const step: usize = isConstant(from) ? 0 : 16;
  for (const end = to + bytes; to < end; to += 16, from += step) {
    let y = inline.always(sinePair(v128.load(from), ahead));
    if (v128.any_true(f64x2.ne(y, y)))
      y = f64x2(sineOf(load<f64>(from), isCosine), sineOf(load<f64>(from, 8), isCosine));
    v128.store(to, y);
  }
}

export function sin(to: usize, x: usize, _y: usize, bytes: usize): void {
  each(to, x, bytes, false);
}

export function cos(to: usize, x: usize, _y: usize, bytes: usize): void {
  each(to, x, bytes, true);
}
