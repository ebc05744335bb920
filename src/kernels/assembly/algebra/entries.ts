// Passes over every entry of a matrix, which copy it or look at its structure.
import { bytes } from "../memory";
import { gather, held, sumLanes } from "../vector";

/** Columns that are transposed together, so that both sides are read and written in whole cache lines. */
const BAND: i32 = 16;

/** Copies `rows` entries of two contiguous columns to two neighbouring entries of as many columns of the target. */
export function transposePair(
  target: usize,
  targetStep: usize,
  source: usize,
  sourceStep: usize,
  rows: i32,
): void {
  for (; rows > 1; rows -= 2, source += 16, target += 2 * targetStep) {
    const left = v128.load(source);
    const right = v128.load(source + sourceStep);
    v128.store(target, v128.shuffle<f64>(left, right, 0, 2));
    v128.store(target + targetStep, v128.shuffle<f64>(left, right, 1, 3));
  }
  if (rows) gather(target, source, sourceStep, 2);
}

/** Writes the transpose of a column-major source with `rows` and `columns` to a column-major target. */
export function transpose(
  target: i32,
  targetStep: i32,
  source: i32,
  sourceStep: i32,
  rows: i32,
  columns: i32,
): void {
  for (let top = 0; top < rows; top += BAND) {
    const height = min(BAND, rows - top);
    let to = bytes(target + top * targetStep);
    let from = bytes(source + top);
    for (let j = 1; j < columns; j += 2, to += 16, from += 2 * bytes(sourceStep))
      transposePair(to, bytes(targetStep), from, bytes(sourceStep), height);
    if (columns & 1)
      for (let i = 0; i < height; i++) store<f64>(to + i * bytes(targetStep), load<f64>(from + bytes(i)));
  }
}

/** target = factor·source, for `count` contiguous elements. */
export function scaleInto(target: usize, source: usize, count: i32, factor: f64): void {
  const factors = held(factor);
  for (const end = source + bytes(count & ~1); source < end; source += 16, target += 16)
    v128.store(target, f64x2.mul(factors, v128.load(source)));
  if (count & 1) store<f64>(target, factor * load<f64>(source));
}

/** target = factor·source, both column-major. They may be the same. */
export function copy(
  target: i32,
  targetStep: i32,
  source: i32,
  sourceStep: i32,
  rows: i32,
  columns: i32,
  factor: f64,
): void {
  for (let j = 0; j < columns; j++)
    scaleInto(bytes(target + j * targetStep), bytes(source + j * sourceStep), rows, factor);
}

export function sumOfMagnitudes(x: usize, count: i32): f64 {
  let low = f64x2.splat(0);
  let high = low;
  const end = x + bytes(count);
  for (; x + 24 < end; x += 32) {
    low = f64x2.add(low, f64x2.abs(v128.load(x)));
    high = f64x2.add(high, f64x2.abs(v128.load(x, 16)));
  }
  let sum = sumLanes(f64x2.add(low, high));
  for (; x < end; x += 8) sum += abs(load<f64>(x));
  return sum;
}

/** The largest sum of magnitudes in a column, or NaN if there is one. */
export function oneNorm(a: i32, step: i32, rows: i32, columns: i32): f64 {
  let norm: f64 = 0;
  for (let j = 0; j < columns; j++) norm = max(norm, sumOfMagnitudes(bytes(a + j * step), rows));
  return norm;
}

/** Whether an even number of `rows` of two neighbouring columns at `x` equal the two neighbouring rows at `y`. */
export function mirrorsPair(x: usize, y: usize, step: usize, rows: i32): bool {
  let differing = i64x2.splat(0);
  for (const end = x + bytes(rows); x < end; x += 16, y += 2 * step) {
    const left = v128.load(y);
    const right = v128.load(y + step);
    differing = v128.or(differing, f64x2.ne(v128.load(x), v128.shuffle<f64>(left, right, 0, 2)));
    differing = v128.or(differing, f64x2.ne(v128.load(x + step), v128.shuffle<f64>(left, right, 1, 3)));
  }
  return !v128.any_true(differing);
}

/** Whether a matrix without NaN on its diagonal equals its transpose. */
export function isSymmetric(a: i32, step: i32, order: i32): bool {
  for (let j = 0; j + 1 < order; j += 2)
    if (!mirrorsPair(bytes(a + j * step), bytes(a + j), bytes(step), j + 2)) return false;
  for (let i = 0, j = order - 1; order & 1 && i < j; i++)
    if (load<f64>(bytes(a + i + j * step)) !== load<f64>(bytes(a + j + i * step))) return false;
  return true;
}

/** Whether all entries above the diagonal are zero. */
export function isLowerTriangular(a: i32, rowStep: i32, columnStep: i32, order: i32): bool {
  for (let j = 1; j < order; j++)
    for (let i = 0; i < j; i++) if (load<f64>(bytes(a + i * rowStep + j * columnStep)) !== 0) return false;
  return true;
}
