// A tile of queries meets one block of centres: distances, exponentials and sums follow each other in the
// first-level cache.
import { LOWEST, stageDecay, stagePowers, storeStaged, weighStaged } from "../exp";
import { bytes, scratch } from "../memory";
import { distanceStrip, padded, productStrip, singleProductStrip } from "../strip";
import { dot, fill, leastOfRow, multiplyRows } from "../vector";
import { current, isNegligible, Measure, resultOf } from "./job";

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
    if (isNegligible((least - nearest) * rate, sums)) continue;
    if (least < before && before < Infinity) {
      const shrink = Math.exp2((least - before) * rate);
      for (let at = sums; at < sums + sumsBytes; at += 8) store<f64>(at, shrink * load<f64>(at));
    }
    stageDecay(distances, length, nearest, rate);
    addStaged(sums, length, block);
  }
}

/** Adds a block to the results of the queries from `first` up to `end`. */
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
