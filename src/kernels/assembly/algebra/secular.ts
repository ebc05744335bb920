// The secular equation 1 + Σ zᵢ²/(pᵢ − λ) = 0, whose roots are the eigenvalues of diag(p) + z·zᵀ, and its eigenvectors.
// For singular values, each pole pᵢ is the square of a given dᵢ, and so is each root.
//
// A root is found as an offset from its nearer pole, so that every pᵢ − λ has a small relative error. The vectors come
// from the z for which the computed roots are exact, and so are orthogonal however close the roots are (Gu and
// Eisenstat, SIAM J. Matrix Anal. Appl. 16, 1995).
import { bytes, JOB, pieces } from "../memory";
import { forEachTile } from "../pool";
import { addProduct, dot, held, sumLanes } from "../vector";
import { scaleInto } from "./entries";

const TILE: i32 = 16;
/** A root takes about four steps. Bisection makes sure of the end. */
const MOST_STEPS: i32 = 200;

@unmanaged
class Secular {
  d: usize;
  z: usize;
  roots: usize;
  /** Column j holds each pᵢ − λⱼ. */
  gaps: usize;
  places: usize;
  right: usize;
  left: usize;
  order: i32;
  squared: bool;
}

function current(): Secular {
  return changetype<Secular>(JOB);
}

function at(array: usize, i: i32): f64 {
  return load<f64>(array + bytes(i));
}

/** pᵢ − pⱼ */
function poleGap(i: i32, j: i32): f64 {
  const d = current().d;
  const difference = at(d, i) - at(d, j);
  return current().squared ? difference * (at(d, i) + at(d, j)) : difference;
}

/** Σ zᵢ²/(gapᵢ − offset) over `count` terms, and its derivative. */
export function sumTerms(z: usize, gaps: usize, count: i32, offset: f64): v128 {
  const offsets = held(offset);
  let values = f64x2.splat(0);
  let slopes = values;
  for (const end = z + bytes(count & ~1); z < end; z += 16, gaps += 16) {
    const weights = v128.load(z);
    const ratios = f64x2.div(weights, f64x2.sub(v128.load(gaps), offsets));
    values = addProduct(values, weights, ratios);
    slopes = addProduct(slopes, ratios, ratios);
  }
  if (!(count & 1)) return f64x2(sumLanes(values), sumLanes(slopes));
  const ratio = load<f64>(z) / (load<f64>(gaps) - offset);
  return f64x2(sumLanes(values) + load<f64>(z) * ratio, sumLanes(slopes) + ratio * ratio);
}

/** Sets each gap to pᵢ − p[origin]. */
export function measureFrom(gaps: usize, origin: i32): void {
  for (let i = 0, order = current().order; i < order; i++)
    store<f64>(gaps + bytes(i), inline.always(poleGap(i, origin)));
}

/** The root of c − near/x + far/(gap − x) between 0 and `gap`, or the one `beyond` both. */
function solveModel(c: f64, near: f64, far: f64, gap: f64, beyond: bool): f64 {
  const a = c * gap + near + far;
  const root = (beyond ? -1 : 1) * sqrt(abs(a * a - 4 * c * near * gap));
  return a * root > 0 ? (2 * near * gap) / (a + root) : (a - root) / (2 * c);
}

/** Finds root j, which lies above pole j and below the next. */
export function findRoot(j: i32): void {
  const job = current();
  const order = job.order;
  const z = job.z;
  const gaps = job.gaps + bytes(j * order);
  const isLast = j === order - 1;
  // Each step models the terms before `split` by one pole and the others by another, the two that are nearest to it.
  const split = isLast ? j : j + 1;
  let origin = j;
  let low: f64 = 0;
  let high = isLast ? dot(z, z, order) : poleGap(j + 1, j);
  let offset = isLast ? high : 0.5 * high;
  measureFrom(gaps, origin);
  for (let step = 0; order > 1 && step < MOST_STEPS; step++) {
    const before = sumTerms(z, gaps, split, offset);
    const after = sumTerms(z + bytes(split), gaps + bytes(split), order - split, offset);
    const value = 1 + f64x2.extract_lane(before, 0) + f64x2.extract_lane(after, 0);
    if (step === 0 && !isLast && value < 0) {
      origin = j + 1;
      low = offset = -offset;
      high = 0;
      measureFrom(gaps, origin);
    } else if (value < 0) low = offset;
    else high = offset;
    const size = 1 + abs(f64x2.extract_lane(before, 0)) + abs(f64x2.extract_lane(after, 0));
    if (abs(value) <= 2 * f64.EPSILON * size) break;

    // The model has the function's value and slope (Li's "middle way"). The first has the two poles' own weights.
    const toLower = at(gaps, split - 1) - offset;
    const toUpper = at(gaps, split) - offset;
    const lower =
      step === 0 ? at(z, split - 1) * at(z, split - 1) : toLower * toLower * f64x2.extract_lane(before, 1);
    const upper = step === 0 ? at(z, split) * at(z, split) : toUpper * toUpper * f64x2.extract_lane(after, 1);
    const c = value - lower / toLower - upper / toUpper;
    let next =
      origin === split
        ? solveModel(c, upper, lower, at(gaps, split - 1), isLast)
        : solveModel(c, lower, upper, at(gaps, split), false);
    if (step > 0 && abs(next - offset) <= 2 * f64.EPSILON * abs(offset)) break;
    if (!(next > low && next < high)) next = 0.5 * (low + high);
    if (next === offset) break;
    offset = next;
  }
  for (let i = 0; i < order; i++) store<f64>(gaps + bytes(i), at(gaps, i) - offset);
  const pole = at(job.d, origin);
  store<f64>(
    job.roots + bytes(j),
    pole + (job.squared ? offset / (pole + sqrt(pole * pole + offset)) : offset),
  );
}

function rootsTile(tile: i32): void {
  for (let j = tile * TILE; j < min((tile + 1) * TILE, current().order); j++) findRoot(j);
}

/** Löwner's formula for the zᵢ that makes the computed roots exact. */
export function refitWeight(i: i32): void {
  const job = current();
  const order = job.order;
  let product = at(job.gaps, i + i * order);
  for (let j = 0; j < order; j++)
    if (j !== i) product *= at(job.gaps, i + j * order) / inline.always(poleGap(i, j));
  store<f64>(job.z + bytes(i), copysign(sqrt(abs(product)), at(job.z, i)));
}

function weightsTile(tile: i32): void {
  for (let i = tile * TILE; i < min((tile + 1) * TILE, current().order); i++) refitWeight(i);
}

function normalise(x: usize, count: i32): void {
  scaleInto(x, x, count, 1 / sqrt(dot(x, x, count)));
}

export function formVectors(j: i32): void {
  const job = current();
  const order = job.order;
  const right = job.right + bytes(j * order);
  const left = job.left + bytes(j * order);
  for (let i = 0; i < order; i++) {
    const place = bytes(<i32>at(job.places, i));
    const ratio = at(job.z, i) / at(job.gaps, i + j * order);
    store<f64>(right + place, ratio);
    if (job.squared) store<f64>(left + place, i === 0 ? -1 : at(job.d, i) * ratio);
  }
  normalise(right, order);
  if (job.squared) normalise(left, order);
}

function vectorsTile(tile: i32): void {
  for (let j = tile * TILE; j < min((tile + 1) * TILE, current().order); j++) formVectors(j);
}

/**
 * Writes the roots, and their vectors to the columns of `right`, with entry i in row `places[i]`. The d must ascend
 * strictly, and no z may be zero; z is spoilt, and `gaps` is a square to work in. If `squared`, the first d is 0, and the
 * results are the singular values and vectors, `left` and `right`, of diag(d) with zᵀ as its first row.
 */
export function solveSecular(
  d: i32,
  z: i32,
  order: i32,
  squared: bool,
  places: i32,
  gaps: i32,
  roots: i32,
  right: i32,
  left: i32,
): void {
  const job = current();
  job.d = bytes(d);
  job.z = bytes(z);
  job.order = order;
  job.squared = squared;
  job.places = bytes(places);
  job.gaps = bytes(gaps);
  job.roots = bytes(roots);
  job.right = bytes(right);
  job.left = bytes(left);
  const tiles = pieces(order, TILE);
  const entries = <f64>order * order;
  forEachTile(rootsTile, tiles, 5 * entries);
  forEachTile(weightsTile, tiles, 2 * entries);
  forEachTile(vectorsTile, tiles, 2 * entries);
}
