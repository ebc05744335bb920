// The arguments and the running results of the sums.
import { LOWEST } from "../exp";
import { bytes, JOB } from "../memory";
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
  panels: usize;
  scales: usize;
  weights: usize;
  outputRanges: usize;
  boxes: usize;
  rates: usize;
  coefficients: usize;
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
  momentCount: i32;
  leastScale: f64;
  binScale: f64;
  measure: Measure;
  exponents: bool;
  winnerOnly: bool;
  relative: bool;
}

export function current(): Sums {
  return changetype<Sums>(JOB);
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
 * Whether responses `fall` bits or more below the nearest one cannot reach the last bit of a query's sums, even
 * if every centre gave one and had the largest weight. A sum that is still 0 lets only an underflow be dropped.
 */
export function isNegligible(fall: f64, sums: usize): bool {
  if (!(fall > 53)) return false;
  const job = current();
  let level = abs(load<f64>(sums, 8));
  for (let s = 2; s <= job.outputs; s++) {
    const magnitude = abs(load<f64>(sums + bytes(s)));
    if (job.winnerOnly ? magnitude > level : magnitude < level) level = magnitude;
  }
  return fall > min<f64>(job.headroom - exponentOf(level), -LOWEST);
}
