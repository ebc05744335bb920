// A tile of queries meets one block of centres: distances, exponentials and sums follow each other in the
// first-level cache.
import { stageDecay, stagePowers, storeStaged, weighStaged } from "../exp";
import { bytes } from "../memory";
import { addTo, dot, leastOfRow } from "../vector";
import { current, endOutput, firstOutput, isNegligible, Measure, resultOf, weightsOf } from "./job";
import { measureRows, rowOf } from "./rows";
import { addScreened, leastOfSingles } from "./screen";

/** Adds a block's staged responses to one query's total and sums. */
function addStaged(sums: usize, length: i32, block: i32): void {
  const first = firstOutput(block);
  const end = endOutput(block);
  if (end - first === 1) {
    addTo(sums + bytes(1 + first), weighStaged(sums, weightsOf<f64>(first, block), length));
    return;
  }
  const responses = rowOf(4);
  addTo(sums, storeStaged(responses, length));
  for (let s = first; s < end; s++)
    addTo(sums + bytes(1 + s), dot(responses, weightsOf<f64>(s, block), length));
}

/** Adds a block's responses to one query's result, given its row of squared distances. */
export function addResponses(result: usize, distances: usize, length: i32, block: i32): void {
  const job = current();
  const single = job.measure === Measure.SingleProducts;
  const least = single ? leastOfSingles(distances, length) : leastOfRow(distances, length);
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
    if (single) addScreened(sums, distances, length, block, nearest, rate);
    else {
      stageDecay(distances, length, nearest, rate);
      addStaged(sums, length, block);
    }
  }
}

/** Adds a block to the results of the queries from `first` up to `end`. */
export function addBlock(first: i32, end: i32, block: i32): void {
  for (let group = first; group < end; group += 4) {
    const members = min(4, end - group);
    const length = measureRows(group, members, block);
    for (let member = 0; member < members; member++) {
      const result = resultOf(group + member);
      if (current().exponents) {
        stagePowers(rowOf(member), length);
        addStaged(result + 8, length, block);
      } else addResponses(result, rowOf(member), length, block);
    }
  }
}
