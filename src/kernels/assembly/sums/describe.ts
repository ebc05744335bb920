// The description of the sums, which lasts from one batch of queries to the next. `describeSums` comes first, and
// each function after it chooses a method or a variant.
import { bytes } from "../memory";
import { current, exponentOf, Measure } from "./job";

/**
 * @param centres Packed, unless `packed` is false or products take their place.
 * @param weights One padded run per output; in single precision, if products are and no shortlist follows them.
 * @param winnerOnly Whether sums need be accurate only in relation to the query's largest one.
 * @param relative Whether responses are divided by that of the query's nearest centre.
 */
export function describeSums(
  centres: i32,
  packed: bool,
  centreCount: i32,
  dimension: i32,
  blockLength: i32,
  weights: i32,
  outputs: i32,
  largestWeight: f64,
  rates: i32,
  rateCount: i32,
  winnerOnly: bool,
  relative: bool,
): void {
  const job = current();
  job.centres = bytes(centres);
  job.measure = packed ? Measure.Differences : Measure.Unpacked;
  job.centreCount = centreCount;
  job.dimension = dimension;
  job.blockLength = blockLength;
  job.weights = bytes(weights);
  job.outputs = outputs;
  // 53 bits, and one more because the exponent field rounds the logarithm down.
  job.headroom = 54 + exponentOf(largestWeight * centreCount);
  job.rates = bytes(rates);
  job.rateCount = rateCount;
  job.winnerOnly = winnerOnly;
  job.relative = relative;
  job.scales = job.outputRanges = job.boxes = job.points = job.coefficients = 0;
  job.leastScale = 1;
  job.exponents = false;
}

/** Each centre has a factor on its squared distance. */
export function useScales(scales: i32, least: f64): void {
  current().scales = bytes(scales);
  current().leastScale = least;
}

/** Per block, where the outputs that have weights there start and end. */
export function useOutputRanges(ranges: i32): void {
  current().outputRanges = bytes(ranges);
}

/** The blocks are the leaves of a tree with these bounding boxes. */
export function useTree(boxes: i32): void {
  current().boxes = bytes(boxes);
}

/** The centres are lifted. If the responses are `wide`, products in double precision are their logarithms. */
export function useProducts(single: bool, wide: bool): void {
  const job = current();
  job.measure = single ? Measure.SingleProducts : Measure.Products;
  job.exponents = wide && !single;
  if (wide) job.relative = false;
}

/** Single products, which are within `margin`, only pick from `points`: the centres again, one in each column. */
export function useShortlist(points: i32, margin: f64): void {
  current().points = bytes(points);
  current().margin = margin;
}

/** The sums come from moments in bins of `scale`, by packed coefficients with a row of `count` per rate. */
export function useMoments(coefficients: i32, count: i32, scale: f64): void {
  const job = current();
  job.coefficients = bytes(coefficients);
  job.momentCount = count;
  job.binScale = scale;
}
