/** What follows from the Schur form: eigenvalues, eigenvectors and the square root. */
import { type Dense, indicesBelow, largestMagnitude, pickColumns } from "../../dense.ts";
import { findBalance } from "./balance.ts";
import {
  addMultiple,
  decomposeSchur,
  entryOf,
  type Pair,
  type Parts,
  quotient,
  type Schur,
  type Square,
  squareRoot,
  zeroParts,
} from "./complex.ts";

export interface Eigensystem {
  readonly values: Parts;
  /** One of length 1 in each column. Empty, unless they were asked for. */
  readonly vectors: Parts;
}

function valuesOf({ order, t, scale }: Schur): Parts {
  const diagonalOf = (part: Float64Array): Float64Array =>
    new Float64Array(order).map((_, k) => part[k * (order + 1)] * scale + 0);
  return { re: diagonalOf(t.re), im: diagonalOf(t.im) };
}

function columnOf({ re, im }: Parts, order: number, j: number): Parts {
  return { re: re.subarray(j * order, (j + 1) * order), im: im.subarray(j * order, (j + 1) * order) };
}

function divideBy({ re, im }: Parts, divisor: Pair): void {
  for (let i = 0; i < re.length; i++) [re[i], im[i]] = quotient([re[i], im[i]], divisor);
}

/** Gives a vector length 1, and if an `anchor` is given, makes that entry real and positive. */
function normalise(x: Parts, anchor?: number): void {
  const length = x.re.reduce((sum, re, i) => Math.hypot(sum, re, x.im[i]), 0);
  if (anchor === undefined) {
    divideBy(x, [length, 0]);
    return;
  }
  const ratio = length / Math.hypot(x.re[anchor], x.im[anchor]);
  divideBy(x, [ratio * x.re[anchor], ratio * x.im[anchor]]);
  x.im[anchor] = 0;
}

/** The eigenvector for diagonal entry `k` of T, by back-substitution, in the coordinates of the decomposed matrix. */
function eigenvector(schur: Schur, k: number): Parts {
  const { order, t, v } = schur;
  const [value, y, x] = [entryOf(schur, k, k), zeroParts(k + 1), zeroParts(order)];
  // A repeated eigenvalue is taken to be off by a rounding error.
  const least = Math.max(Number.EPSILON * Math.hypot(...value), 1e-150);
  y.re[k] = 1;
  for (let i = k; i >= 0; i--) {
    const [re, im] = entryOf(schur, i, i);
    const gap: Pair = [value[0] - re, value[1] - im];
    if (i < k)
      [y.re[i], y.im[i]] = quotient([y.re[i], y.im[i]], Math.hypot(...gap) < least ? [-least, 0] : gap);
    const size = Math.hypot(y.re[i], y.im[i]);
    if (size > 1e100) divideBy(y, [size, 0]);
    addMultiple(y, 0, [y.re[i], y.im[i]], t, i * order, i);
  }
  for (let i = 0; i <= k; i++) addMultiple(x, 0, [y.re[i], y.im[i]], v, i * order, order);
  return x;
}

/**
 * The eigensystem of any finite square matrix. As in LAPACK, of a real matrix's conjugate pair the upper one comes
 * first, and a complex vector's largest entry is real.
 */
export function decomposeGeneral(a: Square, withVectors: boolean): Eigensystem {
  const size = a.re.rows;
  const { order, scales } = findBalance(
    a.re.data.map((re, k) => Math.abs(re) + Math.abs(a.im?.data[k] ?? 0)),
    size,
  );
  const balanced = ({ data }: Dense): Dense => ({
    rows: size,
    columns: size,
    data: data.map((_, k) => {
      const [i, j] = [k % size, Math.floor(k / size)];
      return data[order[i] + order[j] * size] * (scales[j] / scales[i]);
    }),
  });
  const schur = decomposeSchur({ re: balanced(a.re), im: a.im && balanced(a.im) }, withVectors);
  const values = valuesOf(schur);
  const vectors = zeroParts(schur.v.re.length);
  for (let k = 0; withVectors && k < size; k++) {
    const x = columnOf(vectors, size, k);
    if (!a.im && values.im[k] < 0) {
      const partner = columnOf(vectors, size, k - 1);
      x.re.set(partner.re);
      x.im.set(partner.im.map((entry) => 0 - entry));
      continue;
    }
    const found = eigenvector(schur, k);
    const isReal = !a.im && values.im[k] === 0;
    for (let i = 0; i < size; i++) {
      x.re[order[i]] = scales[i] * found.re[i];
      x.im[order[i]] = isReal ? 0 : scales[i] * found.im[i];
    }
    const sizes = x.re.map((re, i) => Math.hypot(re, x.im[i]));
    normalise(x, isReal ? undefined : sizes.indexOf(largestMagnitude(sizes)));
  }
  return { values, vectors };
}

/** The eigensystem of a finite Hermitian matrix: ascending values, and orthonormal vectors whose last entries are real. */
export function decomposeHermitian(a: Square, withVectors: boolean): Eigensystem {
  const schur = decomposeSchur(a, withVectors);
  const { order, v } = schur;
  const { re } = valuesOf(schur);
  const ascending = indicesBelow(withVectors ? order : 0).sort((i, j) => re[i] - re[j]);
  const sorted = (data: Float64Array): Float64Array =>
    pickColumns({ rows: order, columns: order, data }, ascending).data;
  const vectors = { re: sorted(v.re), im: sorted(v.im) };
  for (let j = 0; j < ascending.length; j++) {
    const x = columnOf(vectors, order, j);
    normalise(
      x,
      x.re.findLastIndex((entry, i) => entry !== 0 || x.im[i] !== 0),
    );
  }
  return { values: { re: re.sort(), im: new Float64Array(order) }, vectors };
}

/**
 * The principal square root of a finite matrix (Björck and Hammarling, Linear Algebra Appl. 52, 1983). If there is none,
 * some entries are not finite. That of a real matrix without negative eigenvalues is exactly real.
 */
export function matrixSquareRoot(a: Square): Parts {
  const schur = decomposeSchur(a, true);
  const { order, t, v, scale } = schur;
  let isReal = !a.im;
  // T becomes its own root, a column at a time.
  for (let j = 0; j < order; j++) {
    const [column, value] = [columnOf(t, order, j), entryOf(schur, j, j)];
    if (value[1] === 0 && value[0] < 0) isReal = false;
    [column.re[j], column.im[j]] = squareRoot(value);
    for (let i = j - 1; i >= 0; i--) {
      if (column.re[i] === 0 && column.im[i] === 0) continue;
      const [re, im] = entryOf(schur, i, i);
      [column.re[i], column.im[i]] = quotient(entryOf(schur, i, j), [re + column.re[j], im + column.im[j]]);
      addMultiple(column, 0, [-column.re[i], -column.im[i]], t, i * order, i);
    }
  }
  const root = zeroParts(order * order);
  for (let j = 0; j < order; j++) {
    // Column j of V·T, times the conjugate of column j of V.
    const x = zeroParts(order);
    for (let i = 0; i <= j; i++) addMultiple(x, 0, entryOf(schur, i, j), v, i * order, order);
    for (let i = 0, at = j * order; i < order; i++, at++)
      addMultiple(root, i * order, [Math.sqrt(scale) * v.re[at], -Math.sqrt(scale) * v.im[at]], x, 0, order);
  }
  if (isReal) root.im.fill(0);
  return root;
}
