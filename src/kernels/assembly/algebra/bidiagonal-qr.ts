// The singular values of an upper bidiagonal matrix, each to high relative accuracy, by the QR method of Demmel and
// Kahan (SIAM J. Sci. Stat. Comput. 11, 1990).
import { bytes } from "../memory";
import { scaleInto } from "./entries";
import {
  cosine,
  diagonals,
  findRotation,
  hypotenuse,
  leftBasis,
  magnitudeAt,
  rightBasis,
  rotate,
  sine,
} from "./rotations";

/** The most that dropping a coupling may change a singular value by, as a fraction of itself. */
const TOLERANCE: f64 = 4 * f64.EPSILON;
const UNDERFLOW: f64 = 1e-290;
/** A value takes about two sweeps. */
const MOST_SWEEPS: i32 = 60;

/**
 * Estimates the block's smallest singular value over its largest. If it finds a negligible coupling on the way, it
 * drops that and returns −1.
 */
export function spanOrSplit(last: i32): f64 {
  const b = diagonals();
  if (abs(b.e(last - 1)) <= TOLERANCE * abs(b.d(last))) {
    b.setE(last - 1, 0);
    return -1;
  }
  let bound = abs(b.d(0));
  let smallest = bound;
  let largest = bound;
  for (let i = 0; i < last; i++) {
    const e = abs(b.e(i));
    if (e <= TOLERANCE * bound) {
      b.setE(i, 0);
      return -1;
    }
    const d = abs(b.d(i + 1));
    bound = d * (bound / (bound + e));
    if (bound < smallest) smallest = bound;
    if (d + e > largest) largest = d + e;
  }
  return smallest / largest;
}

/** The smaller singular value of the last 2×2 block. */
function shiftAt(last: i32): f64 {
  const b = diagonals();
  const upper = abs(b.d(last - 1));
  const lower = abs(b.d(last));
  const e = b.e(last - 1);
  return upper * (lower / (0.5 * (hypotenuse(upper + lower, e) + hypotenuse(upper - lower, e))));
}

/** A sweep without a shift, which has no subtraction and so keeps every entry's relative accuracy. */
export function sweepUnshifted(last: i32): void {
  const b = diagonals();
  const left = leftBasis();
  const right = rightBasis();
  let rightCosine: f64 = 1;
  let leftCosine: f64 = 1;
  let leftSine: f64 = 0;
  for (let i = 0; i < last; i++) {
    const length = inline.always(findRotation(b.d(i) * rightCosine, b.e(i)));
    rightCosine = cosine;
    inline.always(right.turn(i, cosine, sine));
    if (i > 0) b.setE(i - 1, leftSine * length);
    b.setD(i, inline.always(findRotation(leftCosine * length, b.d(i + 1) * sine)));
    leftCosine = cosine;
    leftSine = sine;
    inline.always(left.turn(i, cosine, sine));
  }
  const corner = b.d(last) * rightCosine;
  b.setD(last, corner * leftCosine);
  b.setE(last - 1, corner * leftSine);
}

/** Golub and Kahan's sweep, which chases a bulge down the block. */
export function sweepShifted(last: i32, shift: f64): void {
  const b = diagonals();
  const left = leftBasis();
  const right = rightBasis();
  let lead = (abs(b.d(0)) - shift) * (copysign(1, b.d(0)) + shift / b.d(0));
  let bulge = b.e(0);
  for (let i = 0; i < last; i++) {
    const length = inline.always(findRotation(lead, bulge));
    if (i > 0) b.setE(i - 1, length);
    lead = cosine * b.d(i) + sine * b.e(i);
    const coupling = cosine * b.e(i) - sine * b.d(i);
    bulge = sine * b.d(i + 1);
    const next = cosine * b.d(i + 1);
    inline.always(right.turn(i, cosine, sine));

    b.setD(i, inline.always(findRotation(lead, bulge)));
    lead = cosine * coupling + sine * next;
    b.setD(i + 1, cosine * next - sine * coupling);
    if (i + 1 < last) {
      bulge = sine * b.e(i + 1);
      b.setE(i + 1, cosine * b.e(i + 1));
    }
    inline.always(left.turn(i, cosine, sine));
  }
  b.setE(last - 1, lead);
}

/** Zeroes a column beyond the square, whose one entry is the last of e, by rotations from the right. */
function dropExtraColumn(order: i32): void {
  const b = diagonals();
  const v = rightBasis();
  let entry = b.e(order - 1);
  for (let i = order - 1; i >= 0; i--) {
    b.setD(i, findRotation(b.d(i), entry));
    rotate(v.at + i * v.step, v.at + order * v.step, v.rows, cosine, sine);
    if (i === 0) return;
    entry = -sine * b.e(i - 1);
    b.setE(i - 1, cosine * b.e(i - 1));
  }
}

/**
 * Replaces the diagonal d by the singular values, in no order, and applies the rotations to the columns of U and V. The
 * superdiagonal e is spoilt. If V has more rows than U, the matrix has one more column than its order. Tells whether it
 * converged.
 */
export function iterateBidiagonal(
  d: i32,
  e: i32,
  order: i32,
  u: i32,
  uStep: i32,
  uRows: i32,
  v: i32,
  vStep: i32,
  vRows: i32,
): bool {
  const b = diagonals();
  b.view(d, e, 0, 1);
  rightBasis().view(v, vStep, vRows, 0, 1);
  if (vRows > uRows) dropExtraColumn(order);

  let sweepsLeft = MOST_SWEEPS * order;
  let downwards = true;
  for (let bottom = order - 1, previousTop = order; bottom > 0; ) {
    let top = bottom;
    while (top > 0 && magnitudeAt(e, top - 1) > UNDERFLOW) top--;
    if (top === bottom) {
      bottom--;
      continue;
    }
    // A block keeps its direction as it shrinks. Read upwards, it is its own transpose, so U and V change places.
    if (bottom < previousTop) downwards = magnitudeAt(d, top) >= magnitudeAt(d, bottom);
    previousTop = top;
    const start = downwards ? top : bottom;
    const direction = downwards ? 1 : -1;
    b.view(d, e, start, direction);
    const us = downwards ? leftBasis() : rightBasis();
    const vs = downwards ? rightBasis() : leftBasis();
    us.view(u, uStep, uRows, start, direction);
    vs.view(v, vStep, vRows, start, direction);

    const last = bottom - top;
    const span = spanOrSplit(last);
    if (span < 0) continue;
    if (sweepsLeft-- === 0) return false;
    // A shift's rounding errors are those of the largest value, which would swamp a far smaller one.
    const shift = 100 * span * order > 1 ? shiftAt(last) : 0;
    if (shift <= 1e-8 * abs(b.d(0))) sweepUnshifted(last);
    else sweepShifted(last, shift);
  }

  for (let i = 0; i < order; i++) {
    if (load<f64>(bytes(d + i)) < 0) scaleInto(bytes(v + i * vStep), bytes(v + i * vStep), vRows, -1);
    store<f64>(bytes(d + i), magnitudeAt(d, i));
  }
  return true;
}
