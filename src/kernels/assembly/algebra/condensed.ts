// Reductions to tridiagonal and to bidiagonal form, by reflections from both sides.
//
// A step changes the rest of the matrix by two outer products, and the next step multiplies it by vectors. The change is
// put off until then, so that each step reads the matrix only once (Howell, Demmel, Fulton, Hammarling and Marmol, ACM
// TOMS 34, 2008). The matrix is padded with zeros to multiples of four, so that no loop has a remainder.
import { addFourColumns, addFourDots } from "../matrix-vector";
import { bytes, JOB } from "../memory";
import { forEachTile } from "../pool";
import { addProduct, addScaled, dot, fill, gather } from "../vector";
import { scaleInto } from "./entries";
import { makeReflection } from "./householder";

/** The tiles of a large step. Each sums its share of a product apart, so their number must not depend on the threads. */
const SHARES: i32 = 8;
/** Steps that read fewer entries than this have one tile. */
const WORTH_TILING: i32 = 30000;

/** The vectors of a reduction. The change that is put off is A += P·Rᵀ + Q·Sᵀ. */
enum Vector {
  P,
  Q,
  R,
  S,
  /** The current reflection's v. */
  X,
  /** Aᵀx, and for a bidiagonal form τ·Aᵀx. */
  Y,
  /** The row that the next reflection from the right will zero. */
  Row,
  FirstShare,
}

/** How many vectors, each as long as a padded column, a reduction needs. They must start as zeros. */
export function reductionVectors(): i32 {
  return Vector.FirstShare + SHARES;
}

@unmanaged
class Step {
  a: usize;
  vectors: usize;
  rows: i32;
  columns: i32;
  k: i32;
  tiles: i32;
  tau: f64;
}

function current(): Step {
  return changetype<Step>(JOB);
}

function entry(i: i32, j: i32): usize {
  return current().a + bytes(i + j * current().rows);
}

function vector(which: i32, i: i32): usize {
  return current().vectors + bytes(i + which * current().rows);
}

/** A += p·rᵀ + q·sᵀ for two columns. The rows are a multiple of four. */
export function addTwoOuter(
  left: usize,
  right: usize,
  p: usize,
  q: usize,
  r: usize,
  s: usize,
  rows: i32,
): void {
  const r0 = v128.load64_splat(r);
  const r1 = v128.load64_splat(r, 8);
  const s0 = v128.load64_splat(s);
  const s1 = v128.load64_splat(s, 8);
  for (const end = p + bytes(rows); p < end; p += 32, q += 32, left += 32, right += 32) {
    const pLow = v128.load(p);
    const pHigh = v128.load(p, 16);
    const qLow = v128.load(q);
    const qHigh = v128.load(q, 16);
    let low = addProduct(addProduct(v128.load(left), pLow, r0), qLow, s0);
    let high = addProduct(addProduct(v128.load(left, 16), pHigh, r0), qHigh, s0);
    v128.store(left, low);
    v128.store(left, high, 16);
    low = addProduct(addProduct(v128.load(right), pLow, r1), qLow, s1);
    high = addProduct(addProduct(v128.load(right, 16), pHigh, r1), qHigh, s1);
    v128.store(right, low);
    v128.store(right, high, 16);
  }
}

/** Brings four columns up to date from row `top` on, and sets their entries of Y to factor·Aᵀx. */
function updateAndMultiply(top: i32, j: i32, factor: f64): void {
  const rows = current().rows - top;
  const p = vector(Vector.P, top);
  const q = vector(Vector.Q, top);
  for (let pair = j; pair < j + 4; pair += 2)
    addTwoOuter(
      entry(top, pair),
      entry(top, pair + 1),
      p,
      q,
      vector(Vector.R, pair),
      vector(Vector.S, pair),
      rows,
    );
  fill(vector(Vector.Y, j), 4, 0);
  addFourDots(
    vector(Vector.Y, j),
    8,
    entry(top, j),
    bytes(current().rows),
    vector(Vector.X, top),
    rows,
    4,
    factor,
  );
}

/** Adds four columns from row `top` on, in the proportions that a vector gives, to a tile's share. */
function addToShare(tile: i32, top: i32, j: i32, weights: Vector): void {
  const rows = current().rows;
  const share = vector(Vector.FirstShare + tile, top);
  addFourColumns(share, entry(top, j), bytes(rows), vector(weights, j), 8, rows - top);
}

/** A tile's first four columns that are not finished. It keeps the same ones from step to step, and so does its cache. */
function firstColumnOf(tile: i32): i32 {
  const group = (current().k + 1) >> 2;
  return 4 * (group + ((tile - group) & (current().tiles - 1)));
}

/** Reads the 4×4 blocks on and below the diagonal. Those below serve for their mirror images too. */
function symmetricTile(tile: i32): void {
  const job = current();
  fill(vector(Vector.FirstShare + tile, job.k & ~3), job.rows - (job.k & ~3), 0);
  for (let j = firstColumnOf(tile); j < job.columns; j += 4 * job.tiles) {
    updateAndMultiply(j, j, 1);
    addToShare(tile, j + 4, j, Vector.X);
  }
}

/** Finds row k as the reflection from the left leaves it, and multiplies A by that row's entries after column k + 1. */
function generalTile(tile: i32): void {
  const job = current();
  const top = job.k & ~3;
  fill(vector(Vector.FirstShare + tile, top), job.rows - top, 0);
  for (let j = firstColumnOf(tile); j < job.columns; j += 4 * job.tiles) {
    updateAndMultiply(top, j, job.tau);
    for (let i = j; i < j + 4; i++) {
      const value = i > job.k + 1 ? load<f64>(entry(job.k, i)) - load<f64>(vector(Vector.Y, i)) : 0;
      store<f64>(vector(Vector.Row, i), value);
    }
    addToShare(tile, top, j, Vector.Row);
  }
}

/** Brings column k up to date, and zeroes it below row `top` by a reflection, whose v is left in X too. */
function startStep(a: i32, rows: i32, columns: i32, vectors: i32, k: i32, top: i32): void {
  const job = current();
  job.a = bytes(a);
  job.vectors = bytes(vectors);
  job.rows = rows;
  job.columns = columns;
  job.k = k;
  addScaled(entry(k, k), vector(Vector.P, k), rows - k, load<f64>(vector(Vector.R, k)));
  addScaled(entry(k, k), vector(Vector.Q, k), rows - k, load<f64>(vector(Vector.S, k)));
  // The tiles then leave finished columns as they are.
  store<f64>(vector(Vector.R, k), 0);
  store<f64>(vector(Vector.S, k), 0);
  job.tau = makeReflection(entry(top, k), rows - top);
  fill(vector(Vector.X, k & ~3), top - (k & ~3), 0);
  gather(vector(Vector.X, top), entry(top, k), 8, rows - top);
  store<f64>(vector(Vector.X, top), 1);
}

/** Runs a step's tiles, which read `entries` in all, and leaves the sum of their shares in the first. */
function runStep(task: (tile: i32) => void, entries: f64): void {
  const job = current();
  job.tiles = entries < WORTH_TILING ? 1 : SHARES;
  forEachTile(task, job.tiles, 0.7 * entries);
  for (let tile = 1; tile < job.tiles; tile++)
    addScaled(vector(Vector.FirstShare, job.k), vector(Vector.FirstShare + tile, job.k), job.rows - job.k, 1);
}

/**
 * Step k of the reduction of a symmetric matrix, whose padded order exceeds k + 1. It finishes the diagonal entry of
 * column k and the one below, and returns the reflection's τ.
 */
export function stepTridiagonal(a: i32, order: i32, vectors: i32, k: i32): f64 {
  const next = k + 1;
  const count = order - next;
  startStep(a, order, order, vectors, k, next);
  runStep(symmetricTile, 0.5 * count * count);

  // H·A·H = A − x·wᵀ − w·xᵀ, where w = y − (τ·yᵀx/2)·x and y = τ·A·x.
  const tau = current().tau;
  const x = vector(Vector.X, next);
  const w = vector(Vector.Q, next);
  addScaled(vector(Vector.Y, next), vector(Vector.FirstShare, next), count, 1);
  scaleInto(w, vector(Vector.Y, next), count, tau);
  addScaled(w, x, count, -0.5 * tau * dot(w, x, count));
  gather(vector(Vector.P, next), x, 8, count);
  scaleInto(vector(Vector.R, next), w, count, -1);
  scaleInto(vector(Vector.S, next), x, count, -1);
  return tau;
}

/**
 * Step k of the reduction of a matrix with no more columns than rows, and more padded columns than k + 1. It finishes
 * the diagonal entry of column k, and returns the τ of the reflection from the left. That from the right goes to
 * `right`: its τ at k, then the entry beside the diagonal, then the rest of v.
 */
export function stepBidiagonal(a: i32, rows: i32, columns: i32, vectors: i32, k: i32, right: i32): f64 {
  const next = k + 1;
  const width = columns - next;
  const height = rows - next;
  startStep(a, rows, columns, vectors, k, k);
  runStep(generalTile, <f64>height * width);

  const v = vector(Vector.Row, next);
  const y = vector(Vector.Y, next);
  const head = load<f64>(entry(k, next)) - load<f64>(y);
  store<f64>(v, head);
  // Beside a matrix scaled to 1, such entries are nothing, and their products in the shares have underflowed.
  if (dot(v + 8, v + 8, width - 1) < 1e-280) fill(v + 8, width - 1, 0);
  const tau = makeReflection(v, width);
  const image = load<f64>(v);
  store<f64>(bytes(right + k), tau);
  gather(bytes(right + next), v, 8, width);
  store<f64>(v, 1);

  // The reflections make A − x·yᵀ − w·vᵀ of A, where w = τ·(A − x·yᵀ)·v. The shares hold A·v but for its scale and head.
  const x = vector(Vector.X, next);
  const w = vector(Vector.Q, next);
  scaleInto(w, vector(Vector.FirstShare, next), height, tau === 0 ? 0 : tau / (head - image));
  addScaled(w, entry(next, next), height, tau);
  addScaled(w, x, height, -tau * dot(y, v, width));
  gather(vector(Vector.P, next), x, 8, height);
  scaleInto(vector(Vector.R, next), y, width, -1);
  scaleInto(vector(Vector.S, next), v, width, -1);
  return current().tau;
}
