// The inner loop of products and of distances: every row of a packed matrix against four columns.
// A packed matrix is a run of panels. A panel holds four rows, interleaved column by column.
import { bytes } from "./memory";

/** Rounds up to whole panels. */
export function padded(rows: i32): i32 {
  return (rows + 3) & ~3;
}

/** Packs a rows×depth matrix whose steps are in bytes. The last panel repeats the last row. */
export function pack(
  target: usize,
  source: usize,
  rowStep: usize,
  depthStep: usize,
  rows: i32,
  depth: i32,
): void {
  const panelBytes = bytes(4 * depth);
  for (let row = 0; row < rows; row += 4, source += 4 * rowStep) {
    const last = <usize>(rows - 1 - row);
    const second = min<usize>(1, last) * rowStep;
    const third = min<usize>(2, last) * rowStep;
    const fourth = min<usize>(3, last) * rowStep;
    for (let from = source, end = target + panelBytes; target < end; target += 32, from += depthStep) {
      v128.store(target, v128.load64_lane(from + second, v128.load64_zero(from), 1));
      v128.store(target, v128.load64_lane(from + fourth, v128.load64_zero(from + third), 1), 16);
    }
  }
}

/** `pack` for callers that count in doubles. */
export function packRows(
  target: i32,
  source: i32,
  rowStep: i32,
  depthStep: i32,
  rows: i32,
  depth: i32,
): void {
  pack(bytes(target), bytes(source), bytes(rowStep), bytes(depthStep), rows, depth);
}

/** Adds one coordinate's term of a dot product, or of a squared distance. */
export function addTerm<T>(sum: v128, a: v128, b: v128, distance: bool): v128 {
  if (!distance) return v128.add<T>(sum, v128.mul<T>(a, b));
  const difference = v128.sub<T>(a, b);
  return v128.add<T>(sum, v128.mul<T>(difference, difference));
}

function storePanel(target: usize, low: v128, high: v128): void {
  v128.store(target, low);
  v128.store(target, high, 16);
}

/**
 * Keeps a panel's sums for four columns in eight registers. The target's columns are `step` bytes apart and
 * its panels `panelStep`; `depth` is at least 1. It is always inlined, so that `distance` costs nothing.
 */
function strip<T>(
  target: usize,
  step: usize,
  panelStep: usize,
  a: usize,
  rows: i32,
  b: usize,
  bStep: usize,
  depth: i32,
  distance: bool,
): void {
  const stop = b + depth * sizeof<T>();
  for (; rows > 0; rows -= 32 / sizeof<T>(), target += panelStep) {
    let low0 = f64x2.splat(0);
    let low1 = low0;
    let low2 = low0;
    let low3 = low0;
    let high0 = low0;
    let high1 = low0;
    let high2 = low0;
    let high3 = low0;
    let at = b;
    do {
      const low = v128.load(a);
      const high = v128.load(a, 16);
      let x = v128.load_splat<T>(at);
      low0 = inline.always(addTerm<T>(low0, low, x, distance));
      high0 = inline.always(addTerm<T>(high0, high, x, distance));
      x = v128.load_splat<T>(at + bStep);
      low1 = inline.always(addTerm<T>(low1, low, x, distance));
      high1 = inline.always(addTerm<T>(high1, high, x, distance));
      x = v128.load_splat<T>(at + 2 * bStep);
      low2 = inline.always(addTerm<T>(low2, low, x, distance));
      high2 = inline.always(addTerm<T>(high2, high, x, distance));
      x = v128.load_splat<T>(at + 3 * bStep);
      low3 = inline.always(addTerm<T>(low3, low, x, distance));
      high3 = inline.always(addTerm<T>(high3, high, x, distance));
      at += sizeof<T>();
      a += 32;
    } while (at < stop);
    inline.always(storePanel(target, low0, high0));
    inline.always(storePanel(target + step, low1, high1));
    inline.always(storePanel(target + 2 * step, low2, high2));
    inline.always(storePanel(target + 3 * step, low3, high3));
  }
}

/** Writes four columns of dot products, `step` bytes apart, of the packed `a` with columns `bStep` apart. */
export function productStrip(
  target: usize,
  step: usize,
  a: usize,
  rows: i32,
  b: usize,
  bStep: usize,
  depth: i32,
): void {
  inline.always(strip<f64>(target, step, 32, a, rows, b, bStep, depth, false));
}

/** `productStrip` of single-precision operands, whose panels hold eight rows. */
export function singleProductStrip(
  target: usize,
  step: usize,
  a: usize,
  rows: i32,
  b: usize,
  bStep: usize,
  depth: i32,
): void {
  inline.always(strip<f32>(target, step, 32, a, rows, b, bStep, depth, false));
}

/** Like `productStrip`, for squared distances from coordinate differences. */
export function distanceStrip(
  target: usize,
  step: usize,
  panelStep: usize,
  a: usize,
  rows: i32,
  b: usize,
  bStep: usize,
  depth: i32,
): void {
  inline.always(strip<f64>(target, step, panelStep, a, rows, b, bStep, depth, true));
}

/** One column of `distanceStrip`, to the bit, for an `a` that is not packed. It takes eight rows at a time. */
export function distanceRow(target: usize, a: usize, aStep: usize, rows: i32, b: usize, depth: i32): void {
  for (; rows > 0; rows -= 8, a += 64, target += 64) {
    let sum0 = f64x2.splat(0);
    let sum1 = sum0;
    let sum2 = sum0;
    let sum3 = sum0;
    for (let at = b, from = a; at < b + bytes(depth); at += 8, from += aStep) {
      const x = v128.load64_splat(at);
      sum0 = inline.always(addTerm<f64>(sum0, v128.load(from), x, true));
      sum1 = inline.always(addTerm<f64>(sum1, v128.load(from, 16), x, true));
      sum2 = inline.always(addTerm<f64>(sum2, v128.load(from, 32), x, true));
      sum3 = inline.always(addTerm<f64>(sum3, v128.load(from, 48), x, true));
    }
    storePanel(target, sum0, sum1);
    storePanel(target + 32, sum2, sum3);
  }
}
