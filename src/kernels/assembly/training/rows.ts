// The two products of back-propagation, on rows of `width` doubles that follow each other. `width` is a multiple of 8.
import { bytes } from "../memory";
import { addProduct, addTo, sumLanes } from "../vector";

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
    // An odd row at the end is its own partner.
    const nextWeight = count > 1 ? targetStep : 0;
    const nextRow = count > 1 ? rowBytes : 0;
    const end = weights + depth * sourceStep;
    for (let column: usize = 0; column < rowBytes; column += 64) {
      const first = target + column;
      const second = first + nextRow;
      let a0 = f64x2.splat(0);
      let a1 = a0;
      let a2 = a0;
      let a3 = a0;
      let b0 = a0;
      let b1 = a0;
      let b2 = a0;
      let b3 = a0;
      if (adds) {
        a0 = v128.load(first);
        a1 = v128.load(first, 16);
        a2 = v128.load(first, 32);
        a3 = v128.load(first, 48);
        b0 = v128.load(second);
        b1 = v128.load(second, 16);
        b2 = v128.load(second, 32);
        b3 = v128.load(second, 48);
      }
      let from = source + column;
      let weight = weights;
      do {
        const a = v128.load64_splat(weight);
        const b = v128.load64_splat(weight + nextWeight);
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
      v128.store(first, a0);
      v128.store(first, a1, 16);
      v128.store(first, a2, 32);
      v128.store(first, a3, 48);
      v128.store(second, b0);
      v128.store(second, b1, 16);
      v128.store(second, b2, 32);
      v128.store(second, b3, 48);
    }
  }
}

function addThreeSums(target: usize, step: usize, first: v128, second: v128, third: v128): void {
  addTo(target, sumLanes(first));
  addTo(target + step, sumLanes(second));
  addTo(target + 2 * step, sumLanes(third));
}

/** The dot products of three rows from `a` on with three rows from `b` on. */
export function addNineDots(target: usize, step: usize, a: usize, b: usize, rowBytes: usize): void {
  let s00 = f64x2.splat(0);
  let s01 = s00;
  let s02 = s00;
  let s10 = s00;
  let s11 = s00;
  let s12 = s00;
  let s20 = s00;
  let s21 = s00;
  let s22 = s00;
  const end = a + rowBytes;
  const twoRows = 2 * rowBytes;
  do {
    const a0 = v128.load(a);
    const a1 = v128.load(a + rowBytes);
    const a2 = v128.load(a + twoRows);
    let x = v128.load(b);
    s00 = addProduct(s00, a0, x);
    s10 = addProduct(s10, a1, x);
    s20 = addProduct(s20, a2, x);
    x = v128.load(b + rowBytes);
    s01 = addProduct(s01, a0, x);
    s11 = addProduct(s11, a1, x);
    s21 = addProduct(s21, a2, x);
    x = v128.load(b + twoRows);
    s02 = addProduct(s02, a0, x);
    s12 = addProduct(s12, a1, x);
    s22 = addProduct(s22, a2, x);
    a += 16;
    b += 16;
  } while (a < end);
  inline.always(addThreeSums(target, 8, s00, s10, s20));
  inline.always(addThreeSums(target + step, 8, s01, s11, s21));
  inline.always(addThreeSums(target + 2 * step, 8, s02, s12, s22));
}

/** The dot products of the row `one` with the first `count` rows from `many` on, which are three at most. */
export function addThreeDots(
  target: usize,
  step: usize,
  one: usize,
  many: usize,
  count: i32,
  rowBytes: usize,
): void {
  let low0 = f64x2.splat(0);
  let low1 = low0;
  let low2 = low0;
  let high0 = low0;
  let high1 = low0;
  let high2 = low0;
  const second = min(1, count - 1) * rowBytes;
  const third = min(2, count - 1) * rowBytes;
  const end = one + rowBytes;
  do {
    const low = v128.load(one);
    const high = v128.load(one, 16);
    low0 = addProduct(low0, low, v128.load(many));
    high0 = addProduct(high0, high, v128.load(many, 16));
    low1 = addProduct(low1, low, v128.load(many + second));
    high1 = addProduct(high1, high, v128.load(many + second, 16));
    low2 = addProduct(low2, low, v128.load(many + third));
    high2 = addProduct(high2, high, v128.load(many + third, 16));
    one += 32;
    many += 32;
  } while (one < end);
  addTo(target, sumLanes(f64x2.add(low0, high0)));
  if (count > 1) addTo(target + step, sumLanes(f64x2.add(low1, high1)));
  if (count > 2) addTo(target + 2 * step, sumLanes(f64x2.add(low2, high2)));
}

/** Adds A·Bᵀ to the column-major `target`, where A has `rows` rows and B has `columns` rows. */
export function addDots(target: usize, a: usize, rows: i32, b: usize, columns: i32, width: i32): void {
  const rowBytes = bytes(width);
  const step = bytes(rows);
  const wholeRows = rows - (rows % 3);
  for (let j = 0; j < columns; j += 3, b += 3 * rowBytes, target += 3 * step) {
    const left = columns - j;
    for (let i = 0; i < wholeRows; i += 3) {
      const place = target + bytes(i);
      if (left >= 3) addNineDots(place, step, a + i * rowBytes, b, rowBytes);
      else
        for (let k = 0; k < left; k++)
          addThreeDots(place + k * step, 8, b + k * rowBytes, a + i * rowBytes, 3, rowBytes);
    }
    for (let i = wholeRows; i < rows; i++)
      addThreeDots(target + bytes(i), step, a + i * rowBytes, b, left, rowBytes);
  }
}
