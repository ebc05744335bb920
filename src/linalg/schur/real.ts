/** The real Schur form, by Francis's double-shift QR method (Golub and Van Loan, Matrix Computations, section 7.5). */

/** Sweeps for one eigenvalue, which mostly takes two or three. */
export const MOST_SWEEPS: number = 300;
/** After this many sweeps without progress, an odd shift breaks whatever symmetry keeps them in a cycle. */
export const STALLED: number = 10;

/** A = V·T·Vᵀ, both in column order. Without vectors, `v` is empty, and only the blocks on T's diagonal are right. */
export interface Similarity {
  readonly order: number;
  readonly t: Float64Array;
  readonly v: Float64Array;
}

/** Subtracts τ·(uᵀx)·u from `count` vectors x. They start `apart` from each other, and their entries lie `step` apart. */
function reflectEach(
  x: Float64Array,
  at: number,
  step: number,
  apart: number,
  count: number,
  u: number[],
  tau: number,
): void {
  for (; count > 0; count--, at += apart) {
    let amount = 0;
    for (let i = 0; i < u.length; i++) amount += u[i] * x[at + i * step];
    amount *= tau;
    for (let i = 0; i < u.length; i++) x[at + i * step] -= amount * u[i];
  }
}

/** `reflectEach` for u = (1, p, q), which is nearly all the work of a sweep. */
function reflectTriples(
  x: Float64Array,
  at: number,
  step: number,
  apart: number,
  count: number,
  u: number[],
  tau: number,
): void {
  const [, p, q] = u;
  for (; count > 0; count--, at += apart) {
    const a = x[at];
    const b = x[at + step];
    const c = x[at + 2 * step];
    const amount = (a + p * b + q * c) * tau;
    x[at] = a - amount;
    x[at + step] = b - amount * p;
    x[at + 2 * step] = c - amount * q;
  }
}

/** The rows and columns of T, from `first` to just before `end`, that a reflection is applied to. */
type Window = readonly [first: number, end: number];

/**
 * Reflects the coordinates from `k` on so that the direction `u` becomes the first of them. The rows of T from `rows` on
 * must be zero in those columns.
 */
function reflect(
  { order, t, v }: Similarity,
  k: number,
  u: number[],
  rows: number,
  [first, end]: Window,
): void {
  if (u.every((entry, i) => i === 0 || entry === 0)) return;
  const head = u[0];
  const image = (head < 0 ? 1 : -1) * Math.hypot(...u);
  for (let i = 0; i < u.length; i++) u[i] = i === 0 ? 1 : u[i] / (head - image);
  const tau = (image - head) / image;
  const left = Math.max(first, k - 1);
  const apply = u.length === 3 ? reflectTriples : reflectEach;
  apply(t, k + left * order, 1, order, end - left, u, tau);
  apply(t, first + k * order, order, 1, rows - first, u, tau);
  apply(v, k * order, order, 1, v.length / order, u, tau);
}

/** Zeroes the rows of a column from two below the diagonal up to `end`. */
function clearColumn(similarity: Similarity, j: number, end: number, rows: number, window: Window): void {
  const { order, t } = similarity;
  const column = j * order;
  const u: number[] = [];
  for (let i = j + 1; i < end; i++) u.push(t[column + i]);
  reflect(similarity, j + 1, u, rows, window);
  t.fill(0, column + j + 2, column + end);
}

/** The first row of the block that ends at row `last` and has no negligible entry below its diagonal. */
export function startOfBlock(last: number, sizeAt: (i: number, j: number) => number, sweeps: number): number {
  for (let k = last; k > 0; k--) {
    const beside = sizeAt(k - 1, k - 1) + sizeAt(k, k);
    // The test is relative to the neighbours, unless that stalls. The matrix is scaled to about 1.
    if (sizeAt(k, k - 1) <= Number.EPSILON * (sweeps > 3 * STALLED ? beside + 1 : beside) + 1e-140) return k;
  }
  return 0;
}

function sweep(similarity: Similarity, first: number, last: number, odd: boolean): void {
  const { order, t } = similarity;
  const at = (i: number, j: number): number => t[i + j * order];
  // The shifts are centre ± √discriminant. If they are real, the one nearer to the corner is taken twice.
  const half = (at(last - 1, last - 1) - at(last, last)) / 2;
  let centre = at(last, last) + half;
  let discriminant = half * half + at(last - 1, last) * at(last, last - 1);
  if (odd) {
    const size = Math.abs(at(last, last - 1)) + Math.abs(at(last - 1, last - 2));
    [centre, discriminant] = [at(last, last) + 0.75 * size, -0.4375 * size * size];
  } else if (discriminant > 0)
    [centre, discriminant] = [centre - (half < 0 ? -1 : 1) * Math.sqrt(discriminant), 0];

  // The first column of (T − one shift)·(T − the other) starts a bulge, which is then chased down the diagonal.
  const [lead, below] = [at(first, first) - centre, at(first + 1, first)];
  const column = [
    lead * lead - discriminant + at(first, first + 1) * below,
    below * (lead + at(first + 1, first + 1) - centre),
    below * at(first + 2, first + 1),
  ];
  const window: Window = similarity.v.length > 0 ? [0, order] : [first, last + 1];
  reflect(similarity, first, column, Math.min(first + 4, last + 1), window);
  for (let j = first; j < last - 1; j++)
    clearColumn(similarity, j, Math.min(j + 4, last + 1), Math.min(j + 5, last + 1), window);
}

/** Makes the 2×2 block at `k` triangular, if its eigenvalues are real. */
function splitPair({ order, t, v }: Similarity, k: number): void {
  const at = k + k * order;
  const [a, c, b, d] = [t[at], t[at + 1], t[at + order], t[at + order + 1]];
  const half = (a - d) / 2;
  const discriminant = half * half + b * c;
  if (discriminant < 0) return;
  // (offset, c) is the eigenvector of d + offset.
  const offset = half + (half < 0 ? -1 : 1) * Math.sqrt(discriminant);
  const [cos, sin] = [offset / Math.hypot(offset, c), c / Math.hypot(offset, c)];
  const rotateEach = (x: Float64Array, from: number, step: number, apart: number, count: number): void => {
    for (let i = from; count > 0; count--, i += apart)
      [x[i], x[i + step]] = [cos * x[i] + sin * x[i + step], cos * x[i + step] - sin * x[i]];
  };
  rotateEach(t, at, 1, order, order - k);
  rotateEach(t, k * order, order, 1, k + 2);
  rotateEach(v, k * order, order, 1, v.length / order);
  [t[at], t[at + 1], t[at + order + 1]] = [d + offset, 0, offset === 0 ? d : d - (b * c) / offset];
}

/** Makes T triangular, but for a 2×2 block for each complex pair of eigenvalues. It must be scaled to about 1. */
export function reduceReal(similarity: Similarity): void {
  const { order, t } = similarity;
  for (let j = 0; j < order - 2; j++) clearColumn(similarity, j, order, order, [0, order]);
  for (let last = order - 1, sweeps = 0; last > 0; ) {
    const first = startOfBlock(last, (i, j) => Math.abs(t[i + j * order]), sweeps);
    if (first > 0) t[first + (first - 1) * order] = 0;
    if (last - first < 2) {
      if (first < last) splitPair(similarity, first);
      [last, sweeps] = [first - 1, 0];
    } else if (++sweeps > MOST_SWEEPS) throw new Error("The QR iteration did not converge.");
    else sweep(similarity, first, last, sweeps % STALLED === 0);
  }
}
