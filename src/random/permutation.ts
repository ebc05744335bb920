/** Random orders and subsets of 0…n − 1. */
import type { RandomSource } from "./source.ts";

/** The order that sorts n uniform draws. Being uniform, they sort in linear time through n buckets. */
export function permutation(source: RandomSource, n: number): Int32Array {
  const draws = source.fill(new Float64Array(n));
  const starts = new Int32Array(n + 1);
  for (let i = 0; i < n; i++) starts[((draws[i] * n) | 0) + 1]++;
  for (let bucket = 1, sum = 0; bucket <= n; bucket++) starts[bucket] = sum += starts[bucket];

  const order = new Int32Array(n);
  for (let i = 0; i < n; i++) order[starts[(draws[i] * n) | 0]++] = i;

  // Only the few draws that share a bucket are still out of order.
  for (let i = 0, highest = 0; i < n; i++) {
    const item = order[i];
    const draw = draws[item];
    if (draw >= highest) {
      highest = draw;
      continue;
    }
    let j = i;
    for (; j > 0 && draws[order[j - 1]] > draw; j--) order[j] = order[j - 1];
    order[j] = item;
  }
  return order;
}

/** k distinct items in time proportional to n: one draw for the gap to each item, and one for its place. */
export function sequentialSample(source: RandomSource, n: number, k: number): Float64Array {
  const sample = new Float64Array(k);
  let item = 0;
  for (let taken = 0; taken < k; taken++) {
    const wanted = k - taken;
    const draw = source.uniform();
    let chance = wanted / (n - item);
    while (draw > chance) chance += ((1 - chance) * wanted) / (n - ++item);
    const place = source.below(taken + 1);
    sample[taken] = sample[place];
    sample[place] = item++;
  }
  return sample;
}

/** k distinct items in time proportional to k: the start of a shuffle that records only what it has moved. */
export function sparseSample(source: RandomSource, n: number, k: number): Float64Array {
  const sample = new Float64Array(k);
  const moved = new Map<number, number>();
  for (let i = 0; i < k; i++) {
    const j = i + source.below(n - i);
    sample[i] = moved.get(j) ?? j;
    moved.set(j, moved.get(i) ?? i);
  }
  return sample;
}
