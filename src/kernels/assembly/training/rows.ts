// The two products of back-propagation, on rows of `width` doubles that follow each other. `width` is a multiple of 8.
import { bytes } from "../memory";
import { addProduct, addTo, dot, sumLanes } from "../vector";

/** One target row of `combineRows`, or with `isPair` two. It is always inlined, so that `isPair` costs nothing. */
function combineInto(
  target: usize,
  isPair: bool,
  source: usize,
  weights: usize,
  end: usize,
  targetStep: usize,
  sourceStep: usize,
  rowBytes: usize,
  adds: bool,
): void {
  for (const rowEnd = target + rowBytes; target < rowEnd; target += 64, source += 64) {
    const next = target + rowBytes;
    let a0 = f64x2.splat(0);
    let a1 = a0;
    let a2 = a0;
    let a3 = a0;
    let b0 = a0;
    let b1 = a0;
    let b2 = a0;
    let b3 = a0;
    if (adds) {
      a0 = v128.load(target);
      a1 = v128.load(target, 16);
      a2 = v128.load(target, 32);
      a3 = v128.load(target, 48);
    }
    if (adds && isPair) {
      b0 = v128.load(next);
      b1 = v128.load(next, 16);
      b2 = v128.load(next, 32);
      b3 = v128.load(next, 48);
    }
    let from = source;
    let weight = weights;
    do {
      const a = v128.load64_splat(weight);
      const b = isPair ? v128.load64_splat(weight + targetStep) : a;
      let x = v128.load(from);
      a0 = addProduct(a0, a, x);
      b0 = addProduct(b0, b, x);
      x = v128.load(from, 16);
      a1 = addProduct(a1, a, x);
      b1 = addProduct(b1, b, x);
      x = v128.load(from, 32);
      a2 = addProduct(a2, a, x);
      b2 = addProduct(b2, b, x);
      x = v128.load(from, 48);
      a3 = addProduct(a3, a, x);
      b3 = addProduct(b3, b, x);
      from += rowBytes;
      weight += sourceStep;
    } while (weight < end);
    inline.always(storeEight(target, a0, a1, a2, a3));
    if (isPair) inline.always(storeEight(next, b0, b1, b2, b3));
  }
}

function storeEight(target: usize, first: v128, second: v128, third: v128, fourth: v128): void {
  v128.store(target, first);
  v128.store(target, second, 16);
  v128.store(target, third, 32);
  v128.store(target, fourth, 48);
}

/**
 * Sets each of `count` target rows to a combination of `depth` source rows, or adds that to it. The weight of
 * source j in target i is at `weights + i·targetStep + j·sourceStep`. Two rows by eight samples stay in registers.
 */
export function combineRows(
  target: usize,
  count: i32,
  source: usize,
  depth: i32,
  weights: usize,
  targetStep: usize,
  sourceStep: usize,
  width: i32,
  adds: bool,
): void {
  const rowBytes = bytes(width);
  for (; count > 0; count -= 2, target += 2 * rowBytes, weights += 2 * targetStep) {
    const end = weights + depth * sourceStep;
    if (count > 1)
      inline.always(combineInto(target, true, source, weights, end, targetStep, sourceStep, rowBytes, adds));
    else
      inline.always(combineInto(target, false, source, weights, end, targetStep, sourceStep, rowBytes, adds));
  }
}

/** Adds the sums of the lanes of two vectors to two neighbouring doubles. */
function addLaneSums(target: usize, first: v128, second: v128): void {
  const sums = f64x2.add(v128.shuffle<f64>(first, second, 0, 2), v128.shuffle<f64>(first, second, 1, 3));
  v128.store(target, f64x2.add(v128.load(target), sums));
}

/** The dot products of `rows` rows from `a` on, a multiple of 4, with two rows from `b` on. */
export function addDotPairs(
  target: usize,
  step: usize,
  a: usize,
  rows: i32,
  b: usize,
  rowBytes: usize,
): void {
  const end = b + rowBytes;
  for (; rows > 0; rows -= 4, a += 3 * rowBytes, target += 32) {
    let s0 = f64x2.splat(0);
    let s1 = s0;
    let s2 = s0;
    let s3 = s0;
    let t0 = s0;
    let t1 = s0;
    let t2 = s0;
    let t3 = s0;
    let at = b;
    do {
      const first = v128.load(at);
      const second = v128.load(at + rowBytes);
      let x = v128.load(a);
      s0 = addProduct(s0, x, first);
      t0 = addProduct(t0, x, second);
      x = v128.load(a + rowBytes);
      s1 = addProduct(s1, x, first);
      t1 = addProduct(t1, x, second);
      x = v128.load(a + 2 * rowBytes);
      s2 = addProduct(s2, x, first);
      t2 = addProduct(t2, x, second);
      x = v128.load(a + 3 * rowBytes);
      s3 = addProduct(s3, x, first);
      t3 = addProduct(t3, x, second);
      a += 16;
      at += 16;
    } while (at < end);
    inline.always(addLaneSums(target, s0, s1));
    inline.always(addLaneSums(target + 16, s2, s3));
    inline.always(addLaneSums(target + step, t0, t1));
    inline.always(addLaneSums(target + step + 16, t2, t3));
  }
}

/** The dot products of the row `one` with `count` rows from `many` on, which go `step` bytes apart. */
export function addDotLine(
  target: usize,
  step: usize,
  one: usize,
  many: usize,
  count: i32,
  rowBytes: usize,
): void {
  const end = one + rowBytes;
  for (; count > 1; count -= 2, many += rowBytes, target += 2 * step) {
    let s0 = f64x2.splat(0);
    let s1 = s0;
    let t0 = s0;
    let t1 = s0;
    let at = one;
    do {
      const low = v128.load(at);
      const high = v128.load(at, 16);
      s0 = addProduct(s0, low, v128.load(many));
      s1 = addProduct(s1, high, v128.load(many, 16));
      t0 = addProduct(t0, low, v128.load(many + rowBytes));
      t1 = addProduct(t1, high, v128.load(many + rowBytes, 16));
      at += 32;
      many += 32;
    } while (at < end);
    addTo(target, sumLanes(f64x2.add(s0, s1)));
    addTo(target + step, sumLanes(f64x2.add(t0, t1)));
  }
  if (count > 0) addTo(target, dot(one, many, <i32>(rowBytes >> 3)));
}

/** Adds A·Bᵀ to the column-major `target`, where A has `rows` rows and B has `columns` rows. */
export function addDots(target: usize, a: usize, rows: i32, b: usize, columns: i32, width: i32): void {
  const rowBytes = bytes(width);
  const step = bytes(rows);
  const whole = rows & ~3;
  for (let i = whole; i < rows; i++)
    addDotLine(target + bytes(i), step, a + i * rowBytes, b, columns, rowBytes);
  if (whole === 0) return;
  for (; columns > 1; columns -= 2, b += 2 * rowBytes, target += 2 * step)
    addDotPairs(target, step, a, whole, b, rowBytes);
  if (columns > 0) addDotLine(target, 8, b, a, whole, rowBytes);
}
