// The exponential as a quotient, 2^x = 2^n · (E + O) / (E − O), where n is the whole number nearest to x and E and O are an
// even and an odd polynomial of x − n. A sigmoid is a quotient of the same two terms, so it needs no second division,
// and takes two thirds of the time that it would by way of ../exp.ts.
import { bytes, staging } from "../memory";
import { addProduct, held } from "../vector";

// They make the quotient exact at Chebyshev's nodes between −1/2 and 1/2. Its error is below 2e-17.
const EVEN_0: f64 = 4368.211481512065;
const EVEN_2: f64 = 233.18420261756;
const ODD_1: f64 = 1513.9067362498347;
const ODD_3: f64 = 20.202065112551868;
const ODD_5: f64 = 0.023093349188131034;

/** Adding this rounds x to a whole number, which is left in the low bits of the sum. */
const ROUNDER: f64 = 1.5 * <f64>((<i64>1) << 52);
/** Within this, the exponent of 2^n · (E + O) stays in range. */
const LIMIT: f64 = 1000;
/** The elements that the staging area takes at once. */
const RUN: i32 = 1024;

/** Below this power of 2, the rounding of 1 + e decides a sigmoid's slope. */
const SATURATED: f64 = -30;

/**
 * Leaves x − n at the target and n in the staging area, and returns the least x. As in ../exp.ts, two short loops are
 * faster than one long one.
 */
function split(target: usize, source: usize, end: usize, rate: f64): f64 {
  const rates = held(rate);
  const lowest = held(-LIMIT);
  const highest = held(LIMIT);
  const rounder = held(ROUNDER);
  let least = highest;
  for (let whole = staging; target < end; target += 16, source += 16, whole += 16) {
    const x = f64x2.pmin(f64x2.pmax(f64x2.mul(v128.load(source), rates), lowest), highest);
    const rounded = f64x2.add(x, rounder);
    least = f64x2.pmin(least, x);
    v128.store(whole, i64x2.shl(rounded, 52));
    v128.store(target, f64x2.sub(x, f64x2.sub(rounded, rounder)));
  }
  return min(f64x2.extract_lane(least, 0), f64x2.extract_lane(least, 1));
}

/** Stores e, or with `isSigmoid` height/(1 + e) + 1 − height. It is always inlined, so that `isSigmoid` costs nothing. */
function divide(target: usize, end: usize, height: f64, isSigmoid: bool): void {
  const even0 = held(EVEN_0);
  const even2 = held(EVEN_2);
  const odd1 = held(ODD_1);
  const odd3 = held(ODD_3);
  const odd5 = held(ODD_5);
  const heights = held(height);
  const floor = held(1 - height);
  for (let whole = staging; target < end; target += 16, whole += 16) {
    const rest = v128.load(target);
    const square = f64x2.mul(rest, rest);
    const even = addProduct(even0, square, f64x2.add(even2, square));
    const odd = f64x2.mul(rest, addProduct(odd1, square, addProduct(odd3, square, odd5)));
    const above = i64x2.add(f64x2.add(even, odd), v128.load(whole));
    const below = f64x2.sub(even, odd);
    if (isSigmoid) v128.store(target, addProduct(floor, heights, f64x2.div(below, f64x2.add(below, above))));
    else v128.store(target, f64x2.div(above, below));
  }
}

/** target = exp(rate·source). Here and below, `count` is even. */
export function exponentials(target: usize, source: usize, count: i32, rate: f64): void {
  for (; count > 0; count -= RUN, target += bytes(RUN), source += bytes(RUN)) {
    const end = target + bytes(min(count, RUN));
    split(target, source, end, rate * Math.LOG2E);
    inline.always(divide(target, end, 0, false));
  }
}

/** target = height / (1 + exp(−height·source)) + 1 − height, which is logsig for the height 1 and tansig for 2. */
export function sigmoids(target: usize, source: usize, count: i32, height: f64): void {
  for (; count > 0; count -= RUN, target += bytes(RUN), source += bytes(RUN)) {
    const end = target + bytes(min(count, RUN));
    if (split(target, source, end, -height * Math.LOG2E) > SATURATED) {
      inline.always(divide(target, end, height, true));
      continue;
    }
    // trainrp goes by the signs of the derivatives alone, so a neuron must reach the slope 0 exactly where MATLAB's does.
    inline.always(divide(target, end, 0, false));
    const one = held(1);
    const heights = held(height);
    const floor = held(1 - height);
    for (let at = target; at < end; at += 16)
      v128.store(at, f64x2.add(f64x2.div(heights, f64x2.add(one, v128.load(at))), floor));
  }
}
