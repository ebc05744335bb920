// exp and tanh, two elements at a time. With x = (128·n + j)·ln2/128 + r, exp(x) is 2^n · 2^(j/128) · exp(r): the first
// factor goes into the exponent bits, the second comes from a table and the third from a polynomial. The constants
// are those of Arm's optimised routines, as in AssemblyScript's Math.exp, which takes over near the ends of the range.
import { addProduct } from "../vector";
import { held, isConstant, ROUNDER } from "./tiles";

const STEPS: i32 = 128;
/** For each j, the relative error of the double nearest to 2^(j/128), and that double less the bits of j. */
const TABLE: usize = memory.data(16 * STEPS, 64);
/** Moves 128·n + j to where n meets a double's exponent. */
const TO_EXPONENT: i32 = 45;

/** Within this magnitude, no intermediate result overflows or loses precision to underflow. */
const MODERATE: f64 = 650;
/** Below this the exponential rounds to 0. */
const VANISHING: f64 = -746;
/** From here on tanh rounds to 1. */
const SATURATED: f64 = 20;

enum Form {
  ModerateExp,
  AnyExp,
  Tanh,
}

/** What the rounding of `x·x` leaves out, by Dekker's splitting. */
function errorOfSquare(x: f64): f64 {
  const scaled = 134217729 * x;
  const high = scaled - (scaled - x);
  const low = x - high;
  return high * high - x * x + 2 * high * low + low * low;
}

export function prepareExp(): void {
  for (let j = 0; j < STEPS; j++) {
    const entry = Math.exp2(<f64>j / STEPS);
    // The entry's 128th power, in twice the precision, misses 2^j by 128 times its relative error.
    let high = entry;
    let low: f64 = 0;
    for (let power = 1; power < STEPS; power *= 2) {
      const rest = errorOfSquare(high) + 2 * high * low;
      const square = high * high;
      high = square + rest;
      low = rest - (high - square);
    }
    const exact = Math.exp2(j);
    store<f64>(16 * j, (exact - high - low) / exact / STEPS, TABLE);
    store<i64>(16 * j, reinterpret<i64>(entry) - ((<i64>j) << TO_EXPONENT), TABLE + 8);
  }
}

/**
 * Fills from `to` up to `end` with exp, or with tanh as (exp(2x) − 1) / (exp(2x) + 1). It stops at a pair that needs
 * Math.exp, stores the arguments there and gives that place: a call within the loop would cost it its registers.
 */
function each(form: Form, to: usize, from: usize, end: usize): usize {
  const isTanh = form === Form.Tanh;
  const stepsPerUnit = held(STEPS * Math.LOG2E);
  const rounder = held(ROUNDER);
  // −ln2/128, in two parts.
  const stepHigh = held(-0.005415212348111709);
  const stepLow = held(-1.2864023111638346e-14);
  const c2 = held(0.49999999999996786);
  const c3 = held(0.16666666666665886);
  const c4 = held(0.0416666808410674);
  const c5 = held(0.008333335853059549);
  const one = held(1);
  const limit = held(isTanh ? SATURATED : MODERATE);
  const vanishing = held(VANISHING);
  const signBit = held(-0);
  const step: usize = isConstant(from) ? 0 : 16;
  for (; to < end; to += 16, from += step) {
    const given = v128.load(from);
    const magnitude = v128.andnot(given, signBit);
    const clamped = f64x2.pmin(magnitude, limit);
    const x = isTanh ? f64x2.add(clamped, clamped) : given;
    const rounded = addProduct(rounder, x, stepsPerUnit);
    const steps = f64x2.sub(rounded, rounder);
    const r = addProduct(addProduct(x, steps, stepHigh), steps, stepLow);
    const first = v128.load((i32x4.extract_lane(rounded, 0) & (STEPS - 1)) << 4, TABLE);
    const second = v128.load((i32x4.extract_lane(rounded, 2) & (STEPS - 1)) << 4, TABLE);
    const scale = i64x2.add(v128.shuffle<f64>(first, second, 1, 3), i64x2.shl(rounded, TO_EXPONENT));
    const r2 = f64x2.mul(r, r);
    const linear = f64x2.add(v128.shuffle<f64>(first, second, 0, 2), r);
    const cubic = addProduct(linear, r2, addProduct(c2, r, c3));
    const excess = addProduct(cubic, f64x2.mul(r2, r2), addProduct(c4, r, c5));
    if (isTanh) {
      const lessOne = addProduct(f64x2.sub(scale, one), scale, excess);
      const ratio = f64x2.div(lessOne, f64x2.add(lessOne, f64x2.add(one, one)));
      v128.store(to, v128.or(ratio, v128.and(given, signBit)));
    } else if (form === Form.ModerateExp) v128.store(to, addProduct(scale, scale, excess));
    else {
      const isModerate = f64x2.lt(magnitude, limit);
      v128.store(to, v128.and(addProduct(scale, scale, excess), isModerate));
      if (!i64x2.all_true(v128.or(isModerate, f64x2.lt(given, vanishing)))) {
        v128.store(to, given);
        break;
      }
    }
  }
  return to;
}

/** Whether no element is too large for the loop without checks. NaN passes through that unharmed. */
function areModerate(x: usize, bytes: usize): bool {
  const signBit = held(-0);
  let even = f64x2.splat(0);
  let odd = even;
  const end = x + bytes;
  for (; x < end; x += 32) {
    even = f64x2.pmax(even, v128.andnot(v128.load(x), signBit));
    odd = f64x2.pmax(odd, v128.andnot(v128.load(x, 16), signBit));
  }
  return i64x2.all_true(f64x2.lt(f64x2.pmax(even, odd), f64x2.splat(MODERATE)));
}

export function exp(to: usize, x: usize, _y: usize, bytes: usize): void {
  const end = to + bytes;
  if (!isConstant(x) && areModerate(x, bytes)) {
    inline.always(each(Form.ModerateExp, to, x, end));
    return;
  }
  for (let at = to; at < end; at += 16) {
    at = inline.always(each(Form.AnyExp, at, isConstant(x) ? x : x + (at - to), end));
    if (at >= end) return;
    store<f64>(at, Math.exp(load<f64>(at)));
    store<f64>(at, Math.exp(load<f64>(at, 8)), 8);
  }
}

export function tanh(to: usize, x: usize, _y: usize, bytes: usize): void {
  inline.always(each(Form.Tanh, to, x, to + bytes));
}

/** Room for one number, so that a number and an array go through the same code. */
const ONE_NUMBER: usize = memory.data(16, 16);

export function expOf(x: f64): f64 {
  if (!(Math.abs(x) < MODERATE)) return Math.exp(x);
  v128.store(ONE_NUMBER, f64x2.splat(x));
  inline.always(each(Form.ModerateExp, ONE_NUMBER, ONE_NUMBER, ONE_NUMBER + 8));
  return load<f64>(ONE_NUMBER);
}

export function tanhOf(x: f64): f64 {
  v128.store(ONE_NUMBER, f64x2.splat(x));
  tanh(ONE_NUMBER, ONE_NUMBER, 0, 8);
  return load<f64>(ONE_NUMBER);
}
