/** The complex Schur form A = V·T·Vᴴ, with an upper triangular T and a unitary V. */
import { type Dense, largestMagnitude } from "../../dense.ts";
import { MOST_SWEEPS, reduceReal, STALLED, startOfBlock } from "./real.ts";

/** Complex numbers, by their parts. A matrix is in column order. */
export interface Parts {
  readonly re: Float64Array;
  readonly im: Float64Array;
}

/** A square matrix, which is real if it has no `im`. */
export interface Square {
  readonly re: Dense;
  readonly im?: Dense;
}

export interface Schur {
  readonly order: number;
  readonly t: Parts;
  /** Empty, unless the vectors were asked for. */
  readonly v: Parts;
  /** What T is to be multiplied by. It is a power of four, and leaves T near 1. */
  readonly scale: number;
}

export type Pair = readonly [re: number, im: number];

export function zeroParts(count: number): Parts {
  return { re: new Float64Array(count), im: new Float64Array(count) };
}

export function quotient([a, b]: Pair, [c, d]: Pair): Pair {
  const length = Math.hypot(c, d);
  const [cos, sin] = [c / length, d / length];
  return [(a * cos + b * sin) / length, (b * cos - a * sin) / length];
}

/** The principal square root. */
export function squareRoot([re, im]: Pair): Pair {
  const larger = Math.sqrt((Math.hypot(re, im) + Math.abs(re)) / 2);
  const smaller = larger === 0 ? 0 : Math.abs(im) / (2 * larger);
  const sign = im < 0 ? -1 : 1;
  return re < 0 ? [smaller, sign * larger] : [larger, sign * smaller];
}

/** Adds a multiple of `count` elements of x from `from` on to those of y from `to` on. */
export function addMultiple(y: Parts, to: number, [a, b]: Pair, x: Parts, from: number, count: number): void {
  for (; count > 0; count--, to++, from++) {
    const [re, im] = [x.re[from], x.im[from]];
    y.re[to] += a * re - b * im;
    y.im[to] += a * im + b * re;
  }
}

/** (x, y) = (c·x + s·y, c·y − s̄·x) for `count` pairs. They start `apart` from each other, and y lies `step` after x. */
function rotateEach(
  { re, im }: Parts,
  at: number,
  step: number,
  apart: number,
  count: number,
  c: number,
  [a, b]: Pair,
): void {
  for (; count > 0; count--, at += apart) {
    const [xRe, xIm, yRe, yIm] = [re[at], im[at], re[at + step], im[at + step]];
    re[at] = c * xRe + a * yRe - b * yIm;
    im[at] = c * xIm + a * yIm + b * yRe;
    re[at + step] = c * yRe - a * xRe - b * xIm;
    im[at + step] = c * yIm - a * xIm + b * xRe;
  }
}

/** Rotates coordinates `k` and `k + 1` so that the direction (x, y) becomes the first of them. */
function rotate({ order, t, v }: Schur, k: number, x: Pair, y: Pair): void {
  if (y[0] === 0 && y[1] === 0) return;
  const length = Math.hypot(...x, ...y);
  const size = Math.hypot(...x);
  const [re, im] = quotient([y[0] / length, y[1] / length], size === 0 ? [1, 0] : [x[0] / size, x[1] / size]);
  rotateEach(t, k, 1, order, order, size / length, [re, -im]);
  rotateEach(t, k * order, order, 1, order, size / length, [re, im]);
  rotateEach(v, k * order, order, 1, v.re.length / order, size / length, [re, im]);
}

export function entryOf({ order, t }: Schur, i: number, j: number): Pair {
  return [t.re[i + j * order], t.im[i + j * order]];
}

function setEntry({ order, t }: Schur, i: number, j: number, value: Pair): void {
  [t.re[i + j * order], t.im[i + j * order]] = value;
}

/** Makes an entry zero by rotating its row with the one above. */
function annihilate(schur: Schur, i: number, j: number): void {
  rotate(schur, i - 1, entryOf(schur, i - 1, j), entryOf(schur, i, j));
  setEntry(schur, i, j, [0, 0]);
}

/** Wilkinson's shift: the eigenvalue of the 2×2 block that ends at `k` that is nearer to its corner. */
function shiftAt(schur: Schur, k: number): Pair {
  const [a, b] = [entryOf(schur, k - 1, k - 1), entryOf(schur, k - 1, k)];
  const [c, d] = [entryOf(schur, k, k - 1), entryOf(schur, k, k)];
  const [p, q] = [(a[0] - d[0]) / 2, (a[1] - d[1]) / 2];
  const root = squareRoot([p * p - q * q + b[0] * c[0] - b[1] * c[1], 2 * p * q + b[0] * c[1] + b[1] * c[0]]);
  const sign = p * root[0] + q * root[1] > 0 ? -1 : 1;
  return [d[0] + p + sign * root[0], d[1] + q + sign * root[1]];
}

/** The single-shift QR method. */
function reduceComplex(schur: Schur): void {
  const { order } = schur;
  for (let j = 0; j < order; j++) for (let i = order - 1; i > j + 1; i--) annihilate(schur, i, j);
  const sizeAt = (i: number, j: number): number => Math.hypot(...entryOf(schur, i, j));
  for (let last = order - 1, sweeps = 0; last > 0; ) {
    const first = startOfBlock(last, sizeAt, sweeps);
    if (first > 0) setEntry(schur, first, first - 1, [0, 0]);
    if (first === last) [last, sweeps] = [last - 1, 0];
    else if (++sweeps > MOST_SWEEPS) throw new Error("The QR iteration did not converge.");
    else {
      const [lead, shift] = [entryOf(schur, first, first), shiftAt(schur, last)];
      const odd = sweeps % STALLED === 0 ? 0.75 * sizeAt(last, last - 1) : 0;
      rotate(schur, first, [lead[0] - shift[0] - odd, lead[1] - shift[1]], entryOf(schur, first + 1, first));
      for (let k = first + 2; k <= last; k++) annihilate(schur, k, k - 2);
    }
  }
}

/** Makes each 2×2 block of a real Schur form triangular, with its exactly conjugate eigenvalues, the upper one first. */
function splitConjugates(schur: Schur): void {
  for (let k = 1; k < schur.order; k++) {
    const below = entryOf(schur, k, k - 1);
    if (below[0] === 0) continue;
    const [re, im] = shiftAt(schur, k);
    rotate(schur, k - 1, [re - entryOf(schur, k, k)[0], Math.abs(im)], below);
    setEntry(schur, k - 1, k - 1, [re, Math.abs(im)]);
    setEntry(schur, k, k, [re, -Math.abs(im)]);
    setEntry(schur, k, k - 1, [0, 0]);
  }
}

/** The Schur form of a finite matrix. A real one's eigenvalues are exactly real or exactly conjugate. */
export function decomposeSchur({ re, im }: Square, withVectors: boolean): Schur {
  const order = re.rows;
  const largest = Math.max(largestMagnitude(re.data), im ? largestMagnitude(im.data) : 0);
  const scale = 4 ** Math.floor(Math.log2(largest || 1) / 2);
  const [t, v] = [zeroParts(order * order), zeroParts(withVectors ? order * order : 0)];
  for (let k = 0; k < t.re.length; k++) {
    t.re[k] = re.data[k] / scale;
    if (im) t.im[k] = im.data[k] / scale;
  }
  for (let k = 0; k < v.re.length; k += order + 1) v.re[k] = 1;
  const schur = { order, t, v, scale };
  if (im) reduceComplex(schur);
  else {
    reduceReal({ order, t: t.re, v: v.re });
    splitConjugates(schur);
  }
  return schur;
}
