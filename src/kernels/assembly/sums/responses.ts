// From one query's row of squared distances to its sums. The weights are those of the block's first output, and
// each next output's lie `run` bytes further.
import { stageDecay, storeStaged, weighStaged } from "../exp";
import { bytes } from "../memory";
import { addTo, dot, leastOfRow } from "../vector";
import { current, endOutput, firstOutput, isNegligible, Measure } from "./job";
import { rowOf } from "./rows";
import { addScreened, leastOfSingles } from "./screen";

/** Adds the staged responses to one query's total and sums. */
export function addStaged(sums: usize, length: i32, block: i32, weights: usize, run: usize): void {
  const first = firstOutput(block);
  const end = endOutput(block);
  if (end - first === 1) {
    addTo(sums + bytes(1 + first), weighStaged(sums, weights, length));
    return;
  }
  const responses = rowOf(4);
  addTo(sums, storeStaged(responses, length));
  for (let s = first; s < end; s++, weights += run)
    addTo(sums + bytes(1 + s), dot(responses, weights, length));
}

/** Adds the responses at a row's distances to one query's result. */
export function addResponses(
  result: usize,
  distances: usize,
  length: i32,
  block: i32,
  weights: usize,
  run: usize,
): void {
  const job = current();
  const single = job.measure === Measure.SingleProducts && !job.points;
  const least = !single
    ? leastOfRow(distances, length)
    : job.relative
      ? leastOfSingles(distances, length)
      : 0;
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
      addStaged(sums, length, block, weights, run);
    }
  }
}
