// Plane rotations, and a view of the diagonals that the QR iterations work on.
import { bytes, JOB } from "../memory";
import { addProduct, held } from "../vector";

/** The rotation that `findRotation` last found. */
export let cosine: f64 = 1;
export let sine: f64 = 0;

/** √(x² + y²), for numbers whose squares may underflow but not overflow. */
export function hypotenuse(x: f64, y: f64): f64 {
  const squares = x * x + y * y;
  if (squares > 1e-280) return sqrt(squares);
  const sum = abs(x) + abs(y);
  return sum === 0 ? 0 : sum * sqrt((x / sum) * (x / sum) + (y / sum) * (y / sum));
}

/** Finds the rotation that takes (x, y) to (r, 0), and returns r. As in LAPACK, the cosine is never negative. */
export function findRotation(x: f64, y: f64): f64 {
  const length = inline.always(hypotenuse(x, y));
  const r = x < 0 ? -length : length;
  cosine = r === 0 ? 1 : x / r;
  sine = r === 0 ? 0 : y / r;
  return r;
}

/** (x, y) = (c·x + s·y, c·y − s·x) */
export function rotate(x: usize, y: usize, count: i32, c: f64, s: f64): void {
  const cosines = held(c);
  const sines = held(s);
  for (const end = x + bytes(count & ~1); x < end; x += 16, y += 16) {
    const first = v128.load(x);
    const second = v128.load(y);
    v128.store(x, addProduct(f64x2.mul(cosines, first), sines, second));
    v128.store(y, f64x2.sub(f64x2.mul(cosines, second), f64x2.mul(sines, first)));
  }
  if (count & 1) {
    const first = load<f64>(x);
    store<f64>(x, c * first + s * load<f64>(y));
    store<f64>(y, c * load<f64>(y) - s * first);
  }
}

/** `rotate` for callers that count in doubles. */
export function rotateColumns(x: i32, y: i32, count: i32, c: f64, s: f64): void {
  rotate(bytes(x), bytes(y), count, c, s);
}

/** The columns that gather a matrix's rotations. With no rows, none are wanted. */
@unmanaged
class Basis {
  at: usize;
  step: usize;
  rows: i32;

  /** Rotates columns i and i + 1. */
  turn(i: i32, c: f64, s: f64): void {
    const x = this.at + i * this.step;
    if (this.rows > 0) rotate(x, x + this.step, this.rows, c, s);
  }

  /** Counts columns from `first`, by `direction`, in a column-major matrix. */
  view(at: i32, step: i32, rows: i32, first: i32, direction: i32): void {
    this.at = bytes(at + first * step);
    this.step = bytes(direction * step);
    this.rows = rows;
  }
}

/**
 * A block of a tridiagonal or bidiagonal matrix, with diagonal d and off-diagonal e. It is read from its larger end,
 * which keeps the small values of a graded matrix accurate, so a sweep is written only for one direction.
 */
@unmanaged
class Diagonals {
  dAt: usize;
  eAt: usize;
  step: usize;

  /** Counts entries from d[first], by `direction`. */
  view(d: i32, e: i32, first: i32, direction: i32): void {
    this.dAt = bytes(d + first);
    this.eAt = bytes(e + (direction > 0 ? first : first - 1));
    this.step = bytes(direction);
  }

  d(i: i32): f64 {
    return load<f64>(this.dAt + i * this.step);
  }

  e(i: i32): f64 {
    return load<f64>(this.eAt + i * this.step);
  }

  setD(i: i32, value: f64): void {
    store<f64>(this.dAt + i * this.step, value);
  }

  setE(i: i32, value: f64): void {
    store<f64>(this.eAt + i * this.step, value);
  }
}

/** The block in hand. The iterations use no threads, so their views can lie in the job's place. */
export function diagonals(): Diagonals {
  return changetype<Diagonals>(JOB);
}

/** The columns that gather the rotations from the left. */
export function leftBasis(): Basis {
  return changetype<Basis>(JOB + offsetof<Diagonals>());
}

export function rightBasis(): Basis {
  return changetype<Basis>(JOB + offsetof<Diagonals>() + offsetof<Basis>());
}

/** The magnitude of element i of an array. */
export function magnitudeAt(array: i32, i: i32): f64 {
  return abs(load<f64>(bytes(array + i)));
}
