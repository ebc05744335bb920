// Householder reflections I − τ·v·vᵀ, stored as LAPACK stores them: the k-th v is 0 above row k and 1 there, and
// the rest of it lies below the diagonal in column k of a matrix.
import { bytes, JOB, pieces, staging, thread } from "../memory";
import { forEachTile } from "../pool";
import { storePanel } from "../strip";
import { addProduct, addScaled, addTo, dot, fill } from "../vector";
import { scaleInto, sumOfMagnitudes } from "./entries";
import { packColumns, unpackColumns } from "./panels";

/** Up to this many contiguous columns are reflected where they lie. */
const FEW_COLUMNS: i32 = 3;
/** 2⁶⁰⁰, which brings the square of any tiny or huge number into range. */
const RESCALE: f64 = 4.149515568880993e180;

/**
 * Finds the reflection that zeroes all of x but its first element, and returns τ. The first element becomes its
 * image, and the others v. If they are zero already, τ is 0.
 */
export function makeReflection(x: usize, count: i32): f64 {
  let squares = dot(x + 8, x + 8, count - 1);
  let scale: f64 = 1;
  if (!(squares > 1e-200 && max(squares, abs(load<f64>(x))) < 1e100)) {
    const rest = sumOfMagnitudes(x + 8, count - 1);
    if (rest === 0) return 0;
    const size = max(rest, abs(load<f64>(x)));
    scale = size < 1e-100 ? RESCALE : size > 1e100 ? 1 / RESCALE : 1;
    scaleInto(x, x, count, scale);
    squares = dot(x + 8, x + 8, count - 1);
  }
  const head = load<f64>(x);
  const length = sqrt(head * head + squares);
  const image = head < 0 ? length : -length;
  scaleInto(x + 8, x + 8, count - 1, 1 / (head - image));
  store<f64>(x, image / scale);
  return (image - head) / image;
}

/** `makeReflection` for callers that count in doubles. */
export function reflectOntoFirst(x: i32, count: i32): f64 {
  return makeReflection(bytes(x), count);
}

/** Reflects x. Both x and v start at the row of v's 1. */
function reflectColumn(x: usize, v: usize, count: i32, tau: f64): void {
  const amount = -tau * (load<f64>(x) + dot(x + 8, v + 8, count - 1));
  addTo(x, amount);
  addScaled(x + 8, v + 8, count - 1, amount);
}

/**
 * In one pass over eight packed columns x, ends one reflection and starts the next: x −= amount·u, then sum += vᵀx.
 * The eight amounts and the eight sums lie in the staging area.
 */
export function reflectRows(low: usize, high: usize, u: usize, v: usize, rows: i32): void {
  const at = staging;
  const amount0 = v128.load(at);
  const amount1 = v128.load(at, 16);
  const amount2 = v128.load(at, 32);
  const amount3 = v128.load(at, 48);
  let sum0 = v128.load(at, 64);
  let sum1 = v128.load(at, 80);
  let sum2 = v128.load(at, 96);
  let sum3 = v128.load(at, 112);
  const end = u + bytes(rows);
  do {
    const ui = v128.load64_splat(u);
    const x0 = f64x2.sub(v128.load(low), f64x2.mul(amount0, ui));
    const x1 = f64x2.sub(v128.load(low, 16), f64x2.mul(amount1, ui));
    inline.always(storePanel(low, x0, x1));
    const x2 = f64x2.sub(v128.load(high), f64x2.mul(amount2, ui));
    const x3 = f64x2.sub(v128.load(high, 16), f64x2.mul(amount3, ui));
    inline.always(storePanel(high, x2, x3));
    const vi = v128.load64_splat(v);
    sum0 = addProduct(sum0, x0, vi);
    sum1 = addProduct(sum1, x1, vi);
    sum2 = addProduct(sum2, x2, vi);
    sum3 = addProduct(sum3, x3, vi);
    low += 32;
    high += 32;
    u += 8;
    v += 8;
  } while (u < end);
  inline.always(storePanel(at + 64, sum0, sum1));
  inline.always(storePanel(at + 96, sum2, sum3));
}

@unmanaged
class Reflection {
  vectors: usize;
  vectorStep: usize;
  taus: usize;
  a: usize;
  rowStep: usize;
  columnStep: usize;
  buffers: usize;
  rows: i32;
  columns: i32;
  count: i32;
  bufferCount: i32;
  backwards: bool;
  triangular: bool;
}

/** Where entry i of the k-th v is stored, for i > k. */
function placeOf(i: i32, k: i32): usize {
  const job = changetype<Reflection>(JOB);
  return job.vectors + bytes(i) + k * job.vectorStep;
}

function entryOf(i: i32, k: i32): f64 {
  return i < k ? 0 : i === k ? 1 : load<f64>(placeOf(i, k));
}

function reflectPanels(low: usize, count: i32): void {
  const job = changetype<Reflection>(JOB);
  const high = low + bytes(4 * job.rows);
  const sums = staging + 64;
  const heads = staging + 128;
  // The first pass has no reflection to end, and the last has none to start.
  fill(staging, 16, 0);
  let ending = job.backwards ? count - 1 : 0;
  for (let pass = 0; pass <= count; pass++) {
    const starting = pass === count ? ending : job.backwards ? count - 1 - pass : pass;
    // The zeros and ones that are not stored all lie in two rows.
    const top = min(ending, starting);
    const rest = min(top + 2, job.rows);
    for (let i = top; i < rest; i++) {
      store<f64>(heads + bytes(i - top), entryOf(i, ending));
      store<f64>(heads + bytes(i - top), entryOf(i, starting), 16);
    }
    reflectRows(low + 32 * top, high + 32 * top, heads, heads + 16, rest - top);
    if (rest < job.rows)
      reflectRows(
        low + 32 * rest,
        high + 32 * rest,
        placeOf(rest, ending),
        placeOf(rest, starting),
        job.rows - rest,
      );
    scaleInto(staging, sums, 8, load<f64>(job.taus + bytes(starting)));
    fill(sums, 8, 0);
    ending = starting;
  }
}

/** Gives eight columns all of the reflections, while they stay in the cache. */
function reflectionTile(tile: i32): void {
  const job = changetype<Reflection>(JOB);
  const width = min(8, job.columns - 8 * tile);
  const count = job.triangular ? min(job.count, 8 * tile + width) : job.count;
  const a = job.a + 8 * tile * job.columnStep;
  if (width <= FEW_COLUMNS && job.rowStep === 8) {
    for (let j = 0; j < width; j++) {
      for (let n = 0; n < count; n++) {
        const k = job.backwards ? count - 1 - n : n;
        reflectColumn(
          a + bytes(k) + j * job.columnStep,
          placeOf(k, k),
          job.rows - k,
          load<f64>(job.taus + bytes(k)),
        );
      }
    }
    return;
  }
  const buffer = pieces(job.columns, 8) <= job.bufferCount ? tile : thread;
  const panels = job.buffers + buffer * bytes(8 * job.rows);
  packColumns(panels, a, job.rowStep, job.columnStep, job.rows, width);
  reflectPanels(panels, count);
  unpackColumns(panels, a, job.rowStep, job.columnStep, job.rows, width);
}

/**
 * Applies `count` reflections to the columns of A, from the first on or `backwards`. If A is upper `triangular`, going
 * backwards can skip some. `buffers` has room for eight columns per thread, or per eight of A's if that is less.
 */
export function applyReflections(
  vectors: i32,
  vectorStep: i32,
  taus: i32,
  count: i32,
  a: i32,
  rowStep: i32,
  columnStep: i32,
  rows: i32,
  columns: i32,
  buffers: i32,
  bufferCount: i32,
  backwards: bool,
  triangular: bool,
): void {
  if (count === 0) return;
  const job = changetype<Reflection>(JOB);
  job.vectors = bytes(vectors);
  job.vectorStep = bytes(vectorStep);
  job.taus = bytes(taus);
  job.count = count;
  job.a = bytes(a);
  job.rowStep = bytes(rowStep);
  job.columnStep = bytes(columnStep);
  job.rows = rows;
  job.columns = columns;
  job.buffers = bytes(buffers);
  job.bufferCount = bufferCount;
  job.backwards = backwards;
  job.triangular = triangular;
  forEachTile(reflectionTile, pieces(columns, 8), 0.15 * rows * columns * count);
}

/** The QR factorization of a few columns, no more than there are rows, one reflection at a time. */
export function factorColumnsQr(a: i32, step: i32, rows: i32, columns: i32, taus: i32): void {
  for (let k = 0; k < columns; k++) {
    const v = bytes(a + k + k * step);
    const tau = makeReflection(v, rows - k);
    store<f64>(bytes(taus + k), tau);
    for (let j = 1; j < columns - k; j++) reflectColumn(v + bytes(j * step), v, rows - k, tau);
  }
}
