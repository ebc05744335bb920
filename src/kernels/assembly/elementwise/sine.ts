// sin and cos, two elements at a time. With x = n·π/2 + r, the result is the sine or cosine of r, or its negative, as n
// decides. The constants are fdlibm's. JavaScript's functions take over where r needs more digits of π.
import { addProduct } from "../vector";
import { constant, isConstant, ONE_NUMBER, ROUNDER } from "./tiles";
import { cos as hostCos, sin as hostSin } from "./trigonometry";

/** Up to here, n times the first part of π/2 is exact. */
const MODERATE: f64 = 1e6;
/** Two parts of π/2 give r to more than full precision if it is at least this fraction of x. */
const LEAST_REMAINDER: f64 = 6e-8;

/** The elements that pass through the loops below together. */
const RUN_BYTES: usize = 2048;
/** For a run: x itself, then n in the low bits of a double, and r in two parts. */
const GIVEN: usize = memory.data(4 * <i32>RUN_BYTES, 64);
const TURNS: usize = GIVEN + RUN_BYTES;
const HEAD: usize = TURNS + RUN_BYTES;
const TAIL: usize = HEAD + RUN_BYTES;

/** All bits set where the loops below can be trusted. */
function isReduced(x: v128, head: v128, least: v128, most: v128): v128 {
  const size = f64x2.abs(x);
  return v128.and(f64x2.lt(size, most), f64x2.ge(f64x2.abs(head), f64x2.mul(size, least)));
}

/** Finds n and r. Tells whether that has served for every element. */
function reduce(x: usize, bytes: usize, isOne: bool): bool {
  const turnsPerUnit = constant(2 / Math.PI, isOne);
  const rounder = constant(ROUNDER, isOne);
  const quarterHigh = constant(1.5707963267341256, isOne);
  const quarterLow = constant(6.077100506506192e-11, isOne);
  const least = constant(LEAST_REMAINDER, isOne);
  const most = constant(MODERATE, isOne);
  const step: usize = isConstant(x) ? 0 : 16;
  let served = i64x2.splat(-1);
  for (let at: usize = 0; at < bytes; at += 16, x += step) {
    const given = v128.load(x);
    const rounded = addProduct(rounder, given, turnsPerUnit);
    const turns = f64x2.sub(rounded, rounder);
    const rough = f64x2.sub(given, f64x2.mul(turns, quarterHigh));
    const correction = f64x2.mul(turns, quarterLow);
    const head = f64x2.sub(rough, correction);
    v128.store(at, given, GIVEN);
    v128.store(at, rounded, TURNS);
    v128.store(at, head, HEAD);
    v128.store(at, f64x2.sub(f64x2.sub(rough, head), correction), TAIL);
    served = v128.and(served, inline.always(isReduced(given, head, least, most)));
  }
  return i64x2.all_true(served);
}

function storeSines(to: usize, bytes: usize, isOne: bool): void {
  const half = constant(0.5, isOne);
  const s1 = constant(-0.16666666666666632, isOne);
  const s2 = constant(0.00833333333332249, isOne);
  const s3 = constant(-0.0001984126982985795, isOne);
  const s4 = constant(2.7557313707070068e-6, isOne);
  const s5 = constant(-2.5050760253406863e-8, isOne);
  const s6 = constant(1.58969099521155e-10, isOne);
  for (let at: usize = 0; at < bytes; at += 16) {
    const r = v128.load(at, HEAD);
    const tail = v128.load(at, TAIL);
    const r2 = f64x2.mul(r, r);
    const r3 = f64x2.mul(r2, r);
    const late = f64x2.mul(f64x2.mul(r2, r2), addProduct(s4, r2, addProduct(s5, r2, s6)));
    const series = f64x2.add(addProduct(s2, r2, s3), late);
    const small = f64x2.sub(f64x2.mul(r2, f64x2.sub(f64x2.mul(half, tail), f64x2.mul(r3, series))), tail);
    v128.store(to + at, f64x2.sub(r, f64x2.sub(small, f64x2.mul(r3, s1))));
  }
}

/** Puts the cosine of r in place of its sine where n + `ahead` is odd, and gives each its sign. */
function chooseQuadrants(to: usize, bytes: usize, ahead: i64, isOne: bool): void {
  const half = constant(0.5, isOne);
  const one = constant(1, isOne);
  const c1 = constant(0.0416666666666666, isOne);
  const c2 = constant(-0.001388888888887411, isOne);
  const c3 = constant(2.480158728947673e-5, isOne);
  const c4 = constant(-2.7557314351390663e-7, isOne);
  const c5 = constant(2.087572321298175e-9, isOne);
  const c6 = constant(-1.1359647557788195e-11, isOne);
  const offset = i64x2.splat(ahead);
  for (let at: usize = 0; at < bytes; at += 16) {
    const r = v128.load(at, HEAD);
    const r2 = f64x2.mul(r, r);
    const r4 = f64x2.mul(r2, r2);
    const late = f64x2.mul(f64x2.mul(r4, r2), addProduct(c4, r2, addProduct(c5, r2, c6)));
    const series = f64x2.add(addProduct(c1, r2, addProduct(c2, r2, c3)), late);
    const drop = f64x2.mul(half, r2);
    const leading = f64x2.sub(one, drop);
    const small = f64x2.sub(f64x2.mul(r4, series), f64x2.mul(r, v128.load(at, TAIL)));
    const cosine = f64x2.add(leading, f64x2.add(f64x2.sub(f64x2.sub(one, leading), drop), small));
    const turns = i64x2.add(v128.load(at, TURNS), offset);
    const isOdd = i64x2.neg(i64x2.shr_u(i64x2.shl(turns, 63), 63));
    const sign = i64x2.shl(i64x2.shr_u(turns, 1), 63);
    v128.store(to + at, v128.xor(v128.bitselect(cosine, v128.load(to + at), isOdd), sign));
  }
}

function mendUnreduced(to: usize, bytes: usize, isCosine: bool): void {
  for (let at: usize = 0; at < bytes; at += 8) {
    const x = load<f64>(at, GIVEN);
    const head = v128.load64_splat(at, HEAD);
    if (!v128.any_true(isReduced(f64x2.splat(x), head, f64x2.splat(LEAST_REMAINDER), f64x2.splat(MODERATE))))
      store<f64>(to + at, isCosine ? hostCos(x) : hostSin(x));
  }
}

/** It is always inlined. For one number the loops then vanish, and the same operations remain. */
function fillRun(to: usize, x: usize, bytes: usize, isCosine: bool, isOne: bool): void {
  const served = inline.always(reduce(x, bytes, isOne));
  inline.always(storeSines(to, bytes, isOne));
  inline.always(chooseQuadrants(to, bytes, <i64>isCosine, isOne));
  if (!served) mendUnreduced(to, bytes, isCosine);
}

function each(to: usize, x: usize, bytes: usize, isCosine: bool): void {
  for (let done: usize = 0; done < bytes; done += RUN_BYTES)
    inline.always(
      fillRun(to + done, isConstant(x) ? x : x + done, min(RUN_BYTES, bytes - done), isCosine, false),
    );
}

export function sin(to: usize, x: usize, _y: usize, bytes: usize): void {
  each(to, x, bytes, false);
}

export function cos(to: usize, x: usize, _y: usize, bytes: usize): void {
  each(to, x, bytes, true);
}

export function sineOf(x: f64, isCosine: bool): f64 {
  v128.store(ONE_NUMBER, f64x2.splat(x));
  inline.always(fillRun(ONE_NUMBER, ONE_NUMBER, 8, isCosine, true));
  return load<f64>(ONE_NUMBER);
}
