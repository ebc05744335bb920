// The inner loop of products and of distances: every row of a packed matrix against four columns.
// A packed matrix is a run of panels. A panel holds four rows, interleaved column by column.
import { bytes } from "./memory";
import { addProduct } from "./vector";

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
    if (rowStep === 8 && row + 4 <= rows) {
      for (let from = source, end = target + panelBytes; target < end; target += 32, from += depthStep)
        inline.always(storePanel(target, v128.load(from), v128.load(from, 16)));
      continue;
    }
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

/** Stores a panel's four sums. A revectorizing engine starts from such pairs of stores, and joins what leads to them. */
export function storePanel(target: usize, low: v128, high: v128): void {
  v128.store(target, low);
  v128.store(target, high, 16);
}

/** target += factor·sums */
function addPanel(target: usize, low: v128, high: v128, factor: v128): void {
  low = addProduct(v128.load(target), factor, low);
  high = addProduct(v128.load(target, 16), factor, high);
  inline.always(storePanel(target, low, high));
}

/**
 * Keeps the sums of two panels and two columns in eight registers. The second panel lies `aStep` bytes after the first,
 * and its sums `panelStep` after the first's; the second column lies `bStep` after, and its sums `step`. The sums are
 * stored, or if there is a `factor` (its address), added in that proportion. `depth` is at least 1. It is always
 * inlined, so that the choices cost nothing.
 */
function block<T>(
  target: usize,
  step: usize,
  panelStep: usize,
  a: usize,
  aStep: usize,
  b: usize,
  bStep: usize,
  bDepthStep: usize,
  depth: i32,
  distance: bool,
  factor: usize,
): void {
  let left0 = f64x2.splat(0);
  let left1 = left0;
  let left2 = left0;
  let left3 = left0;
  let right0 = left0;
  let right1 = left0;
  let right2 = left0;
  let right3 = left0;
  const stop = a + 32 * depth;
  do {
    const a0 = v128.load(a);
    const a1 = v128.load(a, 16);
    const a2 = v128.load(a + aStep);
    const a3 = v128.load(a + aStep, 16);
    let x = v128.load_splat<T>(b);
    left0 = inline.always(addTerm<T>(left0, a0, x, distance));
    left1 = inline.always(addTerm<T>(left1, a1, x, distance));
    left2 = inline.always(addTerm<T>(left2, a2, x, distance));
    left3 = inline.always(addTerm<T>(left3, a3, x, distance));
    x = v128.load_splat<T>(b + bStep);
    right0 = inline.always(addTerm<T>(right0, a0, x, distance));
    right1 = inline.always(addTerm<T>(right1, a1, x, distance));
    right2 = inline.always(addTerm<T>(right2, a2, x, distance));
    right3 = inline.always(addTerm<T>(right3, a3, x, distance));
    b += bDepthStep;
    a += 32;
  } while (a < stop);
  if (factor) {
    const factors = v128.load64_splat(factor);
    inline.always(addPanel(target, left0, left1, factors));
    inline.always(addPanel(target + panelStep, left2, left3, factors));
    inline.always(addPanel(target + step, right0, right1, factors));
    inline.always(addPanel(target + step + panelStep, right2, right3, factors));
  } else {
    inline.always(storePanel(target, left0, left1));
    inline.always(storePanel(target + panelStep, left2, left3));
    inline.always(storePanel(target + step, right0, right1));
    inline.always(storePanel(target + step + panelStep, right2, right3));
  }
}

/** Stores the sums of every panel and four columns. A last panel without a partner is paired with itself. */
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
  const panelRows = 32 / sizeof<T>();
  for (
    let aStep: usize = 32 * depth;
    rows > 0;
    rows -= 2 * panelRows, a += 2 * aStep, target += 2 * panelStep
  ) {
    if (rows <= panelRows) aStep = panelStep = 0;
    for (let j: usize = 0; j < 4; j += 2) {
      // biome-ignore format: one line per operand
      inline.always(block<T>(
        target + j * step, step, panelStep,
        a, aStep,
        b + j * bStep, bStep, sizeof<T>(),
        depth, distance, 0,
      ));
    }
  }
}

/**
 * Adds dot products, times the number at the address `factor`, to an even number of `columns` whose `rows` are a multiple
 * of 8. Without an address it stores them.
 */
export function addProductStrip(
  target: usize,
  step: usize,
  a: usize,
  rows: i32,
  b: usize,
  bStep: usize,
  bDepthStep: usize,
  columns: i32,
  depth: i32,
  factor: usize,
): void {
  for (const aStep: usize = 32 * depth; rows > 0; rows -= 8, a += 2 * aStep, target += 64) {
    for (let j = 0; j < columns; j += 2)
      inline.always(
        block<f64>(
          target + j * step,
          step,
          32,
          a,
          aStep,
          b + j * bStep,
          bStep,
          bDepthStep,
          depth,
          false,
          factor,
        ),
      );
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
