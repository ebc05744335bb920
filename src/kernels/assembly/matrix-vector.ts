// Products of a column-major matrix with one vector, which are bound by memory and need no packing.
import { bytes, JOB, pieces, scratch } from "./memory";
import { forEachTile } from "./pool";
import { addProduct, addScaled, addTo, fill, sumLanes } from "./vector";

/** Elements of the matrix in one tile. */
const TILE_ELEMENTS: i32 = 1 << 15;

@unmanaged
class MatrixVector {
  y: usize;
  a: usize;
  aStep: usize;
  x: usize;
  /** The step of whichever of x and y goes with the matrix's columns. The other is contiguous. */
  step: usize;
  rows: i32;
  columns: i32;
  tileLength: i32;
  factor: f64;
}

/**
 * y += factor·Aᵀx for four columns that lie `aStep` bytes apart, of which the first `count` are kept.
 * Every column is summed in the same order, so equal columns give equal results.
 */
export function addFourDots(
  y: usize,
  yStep: usize,
  a: usize,
  aStep: usize,
  x: usize,
  rows: i32,
  count: i32,
  factor: f64,
): void {
  const second = <usize>min(1, count - 1) * aStep;
  const third = <usize>min(2, count - 1) * aStep;
  const fourth = <usize>min(3, count - 1) * aStep;
  let sum0 = f64x2.splat(0);
  let sum1 = sum0;
  let sum2 = sum0;
  let sum3 = sum0;
  if (rows & 1) {
    const first = v128.load64_zero(x);
    sum0 = f64x2.mul(first, v128.load64_zero(a));
    sum1 = f64x2.mul(first, v128.load64_zero(a + second));
    sum2 = f64x2.mul(first, v128.load64_zero(a + third));
    sum3 = f64x2.mul(first, v128.load64_zero(a + fourth));
    x += 8;
    a += 8;
  }
  for (const end = x + bytes(rows & ~1); x < end; x += 16, a += 16) {
    const pair = v128.load(x);
    sum0 = addProduct(sum0, pair, v128.load(a));
    sum1 = addProduct(sum1, pair, v128.load(a + second));
    sum2 = addProduct(sum2, pair, v128.load(a + third));
    sum3 = addProduct(sum3, pair, v128.load(a + fourth));
  }
  for (let i = 0; i < count; i++, y += yStep) {
    store<f64>(y, load<f64>(y) + factor * sumLanes(i === 0 ? sum0 : i === 1 ? sum1 : i === 2 ? sum2 : sum3));
  }
}

/** y += A·x for four columns and an even number of rows. */
export function addFourColumns(y: usize, a: usize, aStep: usize, x: usize, xStep: usize, rows: i32): void {
  const x0 = v128.load64_splat(x);
  const x1 = v128.load64_splat(x + xStep);
  const x2 = v128.load64_splat(x + 2 * xStep);
  const x3 = v128.load64_splat(x + 3 * xStep);
  for (const end = y + bytes(rows); y < end; y += 16, a += 16) {
    let sum = addProduct(v128.load(y), x0, v128.load(a));
    sum = addProduct(sum, x1, v128.load(a + aStep));
    sum = addProduct(sum, x2, v128.load(a + 2 * aStep));
    v128.store(y, addProduct(sum, x3, v128.load(a + 3 * aStep)));
  }
}

function dotsTile(tile: i32): void {
  const job = changetype<MatrixVector>(JOB);
  const end = min((tile + 1) * job.tileLength, job.columns);
  for (let j = tile * job.tileLength; j < end; j += 4) {
    const a = job.a + j * job.aStep;
    addFourDots(job.y + j * job.step, job.step, a, job.aStep, job.x, job.rows, min(4, end - j), job.factor);
  }
}

/** Adds every second column from `first` on, in the proportions of x, to the sums of a tile's rows. */
function addAlternateColumns(sums: usize, top: i32, rows: i32, first: i32): void {
  const job = changetype<MatrixVector>(JOB);
  const even = rows & ~1;
  for (let j = first; j < job.columns; ) {
    const count = j + 6 < job.columns ? 4 : 1;
    let a = job.a + bytes(top) + j * job.aStep;
    let x = job.x + j * job.step;
    if (count === 4) addFourColumns(sums, a, 2 * job.aStep, x, 2 * job.step, even);
    else addScaled(sums, a, even, load<f64>(x));
    j += 2 * count;
    for (let i = 0; even < rows && i < count; i++, a += 2 * job.aStep, x += 2 * job.step)
      addTo(sums + bytes(even), load<f64>(x) * load<f64>(a + bytes(even)));
  }
}

/** It sums in the order of `addFourDots`, so that a product does not depend on which way its matrix is stored. */
function columnsTile(tile: i32): void {
  const job = changetype<MatrixVector>(JOB);
  const top = tile * job.tileLength;
  const rows = min(job.tileLength, job.rows - top);
  const odd = job.columns & 1;
  const low = scratch;
  const high = low + bytes(rows);
  fill(low, 2 * rows, 0);
  if (odd) addScaled(low, job.a + bytes(top), rows, load<f64>(job.x));
  addAlternateColumns(low, top, rows, odd);
  addAlternateColumns(high, top, rows, odd + 1);
  addScaled(low, high, rows, 1);
  addScaled(job.y + bytes(top), low, rows, job.factor);
}

/** y += factor·A·x with a contiguous y, or, if `transposed`, y += factor·Aᵀx with a contiguous x. */
export function addVectorProduct(
  y: i32,
  a: i32,
  aStep: i32,
  x: i32,
  step: i32,
  rows: i32,
  columns: i32,
  factor: f64,
  transposed: bool,
): void {
  const job = changetype<MatrixVector>(JOB);
  job.y = bytes(y);
  job.a = bytes(a);
  job.aStep = bytes(aStep);
  job.x = bytes(x);
  job.step = bytes(step);
  job.rows = rows;
  job.columns = columns;
  job.factor = factor;
  job.tileLength = transposed ? 4 * pieces(TILE_ELEMENTS / 4, rows) : 512;
  const tiles = pieces(transposed ? columns : rows, job.tileLength);
  forEachTile(transposed ? dotsTile : columnsTile, tiles, 0.2 * rows * columns);
}
