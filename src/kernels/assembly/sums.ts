// Weighted sums of Gaussian responses, without ever holding their matrix. A tile of queries meets one
// block of centres at a time: distances, exponentials and sums follow each other in the first-level cache.
// Responses can be kept relative to the nearest centre seen so far, so that they cannot all underflow.
import { LOWEST, stageDecay, stagePowers, storeStaged, weighStaged } from "./exp";
import { bytes, JOB, pieces, scratch } from "./memory";
import { forEachTile } from "./pool";
import { distanceStrip, padded, productStrip, singleProductStrip } from "./strip";
import { dot, fill, leastOfRow, multiplyRows } from "./vector";

/** What stands for a squared distance. */
export enum Measure {
  Differences,
  Products,
  SingleProducts,
}

@unmanaged
class Sums {
  panels: usize;
  scales: usize;
  weights: usize;
  soleOutputs: usize;
  boxes: usize;
  rates: usize;
  queries: usize;
  results: usize;
  centreCount: i32;
  dimension: i32;
  outputs: i32;
  rateCount: i32;
  blockLength: i32;
  queryCount: i32;
  tileLength: i32;
  firstOwn: i32;
  headroom: i32;
  leastScale: f64;
  measure: Measure;
  exponents: bool;
  winnerOnly: bool;
  relative: bool;
}

function current(): Sums {
  return changetype<Sums>(JOB);
}

/** A query's result: its least squared distance, then for each rate the total and one sum per output. */
function resultOf(query: i32): usize {
  const job = current();
  return job.results + query * bytes(1 + job.rateCount * (1 + job.outputs));
}

/** ⌊log₂ x⌋ for x ≥ 0; −1023 for 0, and 1024 for Infinity and NaN. */
function exponentOf(x: f64): i32 {
  return (<i32>(reinterpret<u64>(x) >> 52) & 2047) - 1023;
}

/**
 * Responses below 2^−cutoff of the nearest one cannot reach the last bit of a query's sums, even if
 * every centre gave one and had the largest weight. A sum that is still 0 lets nothing be dropped.
 */
function cutoffFor(sums: usize): f64 {
  const job = current();
  let level = abs(load<f64>(sums, 8));
  for (let s = 2; s <= job.outputs; s++) {
    const magnitude = abs(load<f64>(sums + bytes(s)));
    if (job.winnerOnly ? magnitude > level : magnitude < level) level = magnitude;
  }
  return min<f64>(job.headroom - exponentOf(level), -LOWEST);
}

function addTo(place: usize, amount: f64): void {
  store<f64>(place, load<f64>(place) + amount);
}

/** Adds a block's staged responses to one query's total and sums. */
function addStaged(sums: usize, length: i32, block: i32): void {
  const job = current();
  const only = job.soleOutputs ? <i32>load<f64>(job.soleOutputs + bytes(block)) : job.outputs === 1 ? 0 : -1;
  const weights = job.weights + bytes(block * job.blockLength);
  const run = bytes(padded(job.centreCount));
  if (only >= 0) {
    addTo(sums + bytes(1 + only), weighStaged(sums, weights + only * run, length));
    return;
  }
  const responses = scratch + bytes(4 * job.blockLength);
  addTo(sums, storeStaged(responses, length));
  for (let s = 0; s < job.outputs; s++) addTo(sums + bytes(1 + s), dot(responses, weights + s * run, length));
}

/** Adds a block's responses to one query's result, given its row of squared distances. */
export function addResponses(result: usize, distances: usize, length: i32, block: i32): void {
  const job = current();
  const least = leastOfRow(distances, length);
  if (least === Infinity) return;
  const before = load<f64>(result);
  const nearest = min(least, before);
  store<f64>(result, nearest);

  const sumsBytes = bytes(1 + job.outputs);
  for (let r = 0, sums = result + 8; r < job.rateCount; r++, sums += sumsBytes) {
    const rate = load<f64>(job.rates + bytes(r));
    const fall = (least - nearest) * rate;
    if (fall > 53 && fall > cutoffFor(sums)) continue;
    if (least < before && before < Infinity) {
      const shrink = Math.exp2((least - before) * rate);
      for (let at = sums; at < sums + sumsBytes; at += 8) store<f64>(at, shrink * load<f64>(at));
    }
    stageDecay(distances, length, nearest, rate);
    addStaged(sums, length, block);
  }
}

export function addBlock(first: i32, end: i32, block: i32): void {
  const job = current();
  const start = block * job.blockLength;
  const count = min(job.blockLength, job.centreCount - start);
  const length = padded(count);
  const single = job.measure === Measure.SingleProducts;
  const pointBytes = bytes(job.dimension) >> (single ? 1 : 0);
  const absent = job.exponents ? LOWEST : Infinity;
  const rowBytes = bytes(job.blockLength);
  const panels = job.panels + start * pointBytes;
  for (let group = first; group < end; group += 4) {
    const queries = job.queries + group * pointBytes;
    const step = end - group > 1 ? pointBytes : 0;
    if (single) singleProductStrip(scratch, rowBytes, panels, count, queries, step, job.dimension);
    else if (job.measure === Measure.Products)
      productStrip(scratch, rowBytes, panels, count, queries, step, job.dimension);
    else distanceStrip(scratch, rowBytes, 32, panels, count, queries, step, job.dimension);

    for (let query = group, row = scratch; query < min(group + 4, end); query++, row += rowBytes) {
      if (job.scales) multiplyRows(row, row, job.scales + bytes(start), length);
      if (count < length) fill(row + bytes(count), length - count, absent);
      const own = job.firstOwn + query - start;
      if (job.firstOwn >= 0 && own >= 0 && own < count) store<f64>(row + bytes(own), absent);
      if (job.exponents) {
        stagePowers(row, length);
        addStaged(resultOf(query) + 8, length, block);
      } else addResponses(resultOf(query), row, length, block);
    }
  }
}

/** A lower bound on the scaled squared distance from any of the queries to any centre in a node's box. */
function gapTo(first: i32, end: i32, node: i32): f64 {
  const job = current();
  const pointBytes = bytes(job.dimension);
  const box = job.boxes + 2 * node * pointBytes;
  let least: f64 = Infinity;
  for (let query = first; query < end; query++) {
    let sum: f64 = 0;
    for (let r: usize = 0; r < pointBytes; r += 8) {
      // The box holds low and −high side by side, so one subtraction measures against both faces.
      const x = load<f64>(job.queries + query * pointBytes + r);
      const gaps = f64x2.pmax(f64x2.splat(0), f64x2.sub(v128.load(box + 2 * r), f64x2(x, -x)));
      const gap = f64x2.extract_lane(gaps, 0) + f64x2.extract_lane(gaps, 1);
      sum += gap * gap;
    }
    if (sum < least) least = sum;
  }
  return least * job.leastScale;
}

/** Whether centres at a scaled squared distance of `gap` or more could change any of the queries' sums. */
function reaches(first: i32, end: i32, gap: f64): bool {
  const job = current();
  for (let query = first; query < end; query++) {
    const result = resultOf(query);
    for (let r = 0; r < job.rateCount; r++) {
      const fall = (gap - load<f64>(result)) * load<f64>(job.rates + bytes(r));
      if (!(fall > 53 && fall > cutoffFor(result + bytes(1 + r * (1 + job.outputs))))) return true;
    }
  }
  return false;
}

/** Walks the tree of blocks, nearer half first, and passes over what is too far from every query to count. */
function addNode(first: i32, end: i32, node: i32, block: i32, blocks: i32, gap: f64): void {
  if (!reaches(first, end, gap)) return;
  if (blocks === 1) {
    addBlock(first, end, block);
    return;
  }
  const half = blocks >> 1;
  const lowGap = gapTo(first, end, node + 1);
  const highGap = gapTo(first, end, node + 2 * half);
  if (lowGap <= highGap) addNode(first, end, node + 1, block, half, lowGap);
  addNode(first, end, node + 2 * half, block + half, blocks - half, highGap);
  if (lowGap > highGap) addNode(first, end, node + 1, block, half, lowGap);
}

function sumsTile(tile: i32): void {
  const job = current();
  const first = tile * job.tileLength;
  const end = min(first + job.tileLength, job.queryCount);
  fill(resultOf(first), <i32>((resultOf(end) - resultOf(first)) >> 3), 0);
  for (let query = first; query < end; query++) store<f64>(resultOf(query), job.relative ? Infinity : 0);

  const blocks = pieces(job.centreCount, job.blockLength);
  if (job.boxes) addNode(first, end, 0, 0, blocks, 0);
  else for (let block = 0; block < blocks; block++) addBlock(first, end, block);
}

/** The arguments are described at `Kernels.sumResponses`. */
export function sumResponses(
  results: i32,
  queries: i32,
  queryCount: i32,
  firstOwn: i32,
  panels: i32,
  centreCount: i32,
  dimension: i32,
  measure: Measure,
  exponents: bool,
  scales: i32,
  leastScale: f64,
  weights: i32,
  outputs: i32,
  rates: i32,
  rateCount: i32,
  blockLength: i32,
  soleOutputs: i32,
  boxes: i32,
  largestWeight: f64,
  winnerOnly: bool,
  relative: bool,
): void {
  const job = current();
  job.results = bytes(results);
  job.queries = bytes(queries);
  job.queryCount = queryCount;
  job.firstOwn = firstOwn;
  job.panels = bytes(panels);
  job.centreCount = centreCount;
  job.dimension = dimension;
  job.measure = measure;
  job.exponents = exponents;
  job.scales = bytes(scales);
  job.leastScale = leastScale;
  job.weights = bytes(weights);
  job.outputs = outputs;
  job.rates = bytes(rates);
  job.rateCount = rateCount;
  job.blockLength = blockLength;
  job.soleOutputs = bytes(soleOutputs);
  job.boxes = bytes(boxes);
  job.winnerOnly = winnerOnly;
  job.relative = relative;
  // 53 bits, and one more because the exponent field rounds the logarithm down.
  job.headroom = 54 + exponentOf(largestWeight * centreCount);

  // Few queries lie close together and so skip more; many make better use of a block once it is loaded.
  job.tileLength = boxes || queryCount < 256 ? 8 : 32;
  const perPair = 0.15 * dimension + rateCount * (0.8 + 0.1 * outputs);
  forEachTile(sumsTile, pieces(queryCount, job.tileLength), perPair * queryCount * centreCount);
}
