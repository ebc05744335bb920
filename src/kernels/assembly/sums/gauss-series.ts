// The steps of src/networks/sums/gauss-series.ts. Each matrix has a row per point, and `rows` is a multiple of 4.
import { decay } from "../exp";
import { bytes, scratch } from "../memory";
import { addProduct, held, multiplyRows } from "../vector";

/**
 * Replaces a column of up to 1,024 offsets d by 2^(−rate·d²)·aⁿ/√n! for each n below `count`, where
 * a = d·√(2·ln 2·rate). A value below `floor` becomes 0, and so do those after it.
 */
export function fillFactors(target: i32, rows: i32, count: i32, rate: f64, floor: f64): void {
  let at = bytes(target);
  const columnBytes = bytes(rows);
  const floors = held(floor);
  memory.copy(scratch, at, columnBytes);
  multiplyRows(at, at, at, rows);
  decay(at, at, rows, rate);
  for (let n = 1; n < count; n++) {
    const steps = held(sqrt((2 * Math.LN2 * rate) / n));
    for (let offset = scratch, end = at + columnBytes; at < end; at += 16, offset += 16) {
      const value = f64x2.mul(v128.load(at), f64x2.mul(steps, v128.load(offset)));
      v128.store(at + columnBytes, v128.andnot(value, f64x2.lt(value, floors)));
    }
  }
}

/** Replaces the `columns` at `target` by `count` copies of them, each multiplied by one column of `factors`. */
export function expandColumns(target: i32, rows: i32, columns: i32, factors: i32, count: i32): void {
  // The first copy takes the place of the original, so it is made last.
  for (let n = count - 1; n >= 0; n--) {
    for (let j = 0; j < columns; j++) {
      const original = target + j * rows;
      multiplyRows(bytes(original + n * columns * rows), bytes(original), bytes(factors + n * rows), rows);
    }
  }
}

/** The converse: multiplies each of `count` groups of `columns` by one column of `factors`, and adds them up in the first. */
export function contractColumns(target: i32, rows: i32, columns: i32, factors: i32, count: i32): void {
  const columnBytes = bytes(rows);
  for (let j = 0; j < columns; j++) {
    const first = bytes(target + j * rows);
    let factor = bytes(factors);
    multiplyRows(first, first, factor, rows);
    factor += columnBytes;
    for (let n = 1; n < count; n++) {
      const distance = n * columns * columnBytes;
      for (let at = first; at < first + columnBytes; at += 16, factor += 16)
        v128.store(at, addProduct(v128.load(at), v128.load(at + distance), v128.load(factor)));
    }
  }
}
