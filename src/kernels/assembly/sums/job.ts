// The arguments and the running results of the sums.
import { LOWEST } from "../exp";
import { bytes, SUMS } from "../memory";
import { padded } from "../strip";

/** What stands for a squared distance. */
export enum Measure {
  Differences,
  Products,
  SingleProducts,
  /** Differences from centres that are a plain column-major matrix. */
  Unpacked,
}

@unmanaged
export class Sums {
  // These are described in describe.ts.
  centres: usize;
  weights: usize;
  rates: usize;
  scales: usize;
  outputRanges: usize;
  boxes: usize;
  points: usize;
  coefficients: usize;
  centreCount: i32;
  dimension: i32;
  blockLength: i32;
  outputs: i32;
  rateCount: i32;
  momentCount: i32;
  headroom: i32;
  measure: Measure;
  leastScale: f64;
  margin: f64;
  binScale: f64;
  exponents: bool;
  winnerOnly: bool;
  relative: bool;
  // These are the batch.
  results: usize;
  queries: usize;
  liftedQueries: usize;
  queryLengths: usize;
  queryCount: i32;
  tileLength: i32;
  firstOwn: i32;
}

export function current(): Sums {
  return changetype<Sums>(SUMS);
}

/** A query's result: its least squared distance, then for each rate the total and one sum per output. */
export function resultOf(query: i32): usize {
  const job = current();
  return job.results + query * bytes(1 + job.rateCount * (1 + job.outputs));
}

/** The outputs on which a block's centres weigh are those from this one up to `endOutput`. */
export function firstOutput(block: i32): i32 {
  const ranges = current().outputRanges;
  return ranges ? <i32>load<f64>(ranges + bytes(2 * block)) : 0;
}

export function endOutput(block: i32): i32 {
  const ranges = current().outputRanges;
  return ranges ? <i32>load<f64>(ranges + bytes(2 * block + 1)) : current().outputs;
}

export function weightsOf<T>(output: i32, block: i32): usize {
  const job = current();
  return job.weights + (output * padded(job.centreCount) + block * job.blockLength) * sizeof<T>();
}

/** ⌊log₂ x⌋ for x ≥ 0; −1023 for 0, and 1024 for Infinity and NaN. */
export function exponentOf(x: f64): i32 {
  return (<i32>(reinterpret<u64>(x) >> 52) & 2047) - 1023;
}

/**
 * How many bits below the nearest one responses must lie so as not to reach the last bit of a query's sums, even
 * if every centre gave one and had the largest weight. A sum that is still 0 lets only an underflow be dropped.
 */
function negligibleFall(sums: usize): f64 {
  const job = current();
  let level = abs(load<f64>(sums, 8));
  for (let s = 2; s <= job.outputs; s++) {
    const magnitude = abs(load<f64>(sums + bytes(s)));
    if (job.winnerOnly ? magnitude > level : magnitude < level) level = magnitude;
  }
  return min(max(job.headroom - exponentOf(level), 53), <i32>-LOWEST);
}

export function isNegligible(fall: f64, sums: usize): bool {
  return fall > 53 && fall > negligibleFall(sums);
}

/** The scaled squared distance beyond which no centre can change a query's result, at any rate. */
export function horizonOf(result: usize): f64 {
  const job = current();
  let margin: f64 = 0;
  for (let r = 0, sums = result + 8; r < job.rateCount; r++, sums += bytes(1 + job.outputs))
    margin = max(margin, negligibleFall(sums) / load<f64>(job.rates + bytes(r)));
  return load<f64>(result) + margin;
}
