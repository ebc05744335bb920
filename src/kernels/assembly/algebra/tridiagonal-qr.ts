// The eigenvalues of a symmetric tridiagonal matrix, by the implicit QR method with Wilkinson's shift (Parlett, The
// Symmetric Eigenvalue Problem, chapter 8).
import { cosine, diagonals, findRotation, hypotenuse, magnitudeAt, rightBasis, sine } from "./rotations";

const ROUNDING: f64 = 0.5 * f64.EPSILON;
/** Beside a matrix scaled to 1, smaller couplings are nothing, and could make a sweep underflow before its end. */
const NEGLIGIBLE: f64 = 1e-60;
/** An eigenvalue takes fewer than two sweeps on average. */
const MOST_SWEEPS: i32 = 30;

/** The first row of the block that ends at row `last` and has no negligible coupling. */
export function startOfBlock(last: i32): i32 {
  const t = diagonals();
  for (; last > 0; last--) {
    const e = t.e(last - 1);
    if (e * e <= ROUNDING * ROUNDING * abs(t.d(last - 1) * t.d(last)) + NEGLIGIBLE * NEGLIGIBLE) {
      t.setE(last - 1, 0);
      break;
    }
  }
  return last;
}

/** The tangent of the smaller rotation that would diagonalise rows i and i + 1 on their own. */
function tangentAt(i: i32): f64 {
  const t = diagonals();
  const half = 0.5 * (t.d(i + 1) - t.d(i));
  return t.e(i) / (half + copysign(hypotenuse(half, t.e(i)), half));
}

export function sweepTridiagonal(first: i32, last: i32): void {
  const t = diagonals();
  const z = rightBasis();
  const tangent = tangentAt(last - 1);
  const move = tangent * t.e(last - 1);
  if (last - first === 1) {
    t.setD(first, t.d(first) - move);
    t.setD(last, t.d(last) + move);
    t.setE(first, 0);
    findRotation(1, -tangent);
    z.turn(first, cosine, sine);
    return;
  }
  let lead = t.d(first) - (t.d(last) + move);
  let c: f64 = 1;
  let s: f64 = 1;
  // What the previous rotation has taken from the next diagonal entry.
  let taken: f64 = 0;
  for (let i = first; i < last; i++) {
    const coupling = c * t.e(i);
    const length = inline.always(findRotation(lead, s * t.e(i)));
    c = cosine;
    s = sine;
    if (i > first) t.setE(i - 1, length);
    const diagonal = t.d(i) - taken;
    const mixed = (t.d(i + 1) - diagonal) * s + 2 * c * coupling;
    taken = s * mixed;
    t.setD(i, diagonal + taken);
    lead = c * mixed - coupling;
    inline.always(z.turn(i, c, s));
  }
  t.setD(last, t.d(last) - taken);
  t.setE(last - 1, lead);
}

/**
 * Replaces the diagonal d by the eigenvalues, in no order, and applies the rotations to the columns of Z. The
 * off-diagonal e is spoilt. Tells whether it converged.
 */
export function iterateTridiagonal(d: i32, e: i32, order: i32, z: i32, zStep: i32, zRows: i32): bool {
  const t = diagonals();
  const basis = rightBasis();
  let sweepsLeft = MOST_SWEEPS * order;
  for (let bottom = order - 1; bottom > 0; ) {
    t.view(d, e, 0, 1);
    const top = startOfBlock(bottom);
    const downwards = magnitudeAt(d, top) >= magnitudeAt(d, bottom);
    t.view(d, e, downwards ? top : bottom, downwards ? 1 : -1);
    basis.view(z, zStep, zRows, downwards ? top : bottom, downwards ? 1 : -1);
    for (let last = bottom - top; last > 0; ) {
      const first = startOfBlock(last);
      if (first === last) last--;
      else if (sweepsLeft-- === 0) return false;
      else sweepTridiagonal(first, last);
    }
    bottom = top - 1;
  }
  return true;
}
