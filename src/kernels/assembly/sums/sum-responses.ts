// Weighted sums of Gaussian responses, without ever holding their matrix. Responses can be kept relative
// to the nearest centre seen so far, so that they cannot all underflow.
import { bytes, pieces } from "../memory";
import { forEachTile } from "../pool";
import { fill } from "../vector";
import { addBlock } from "./block";
// biome-ignore lint/style/useImportType: AssemblyScript has no type imports
import { current, exponentOf, Measure, resultOf } from "./job";
import { sumByMoments } from "./moments";
import { addNode } from "./tree";

function sumsTile(tile: i32): void {
  const job = current();
  const first = tile * job.tileLength;
  const end = min(first + job.tileLength, job.queryCount);
  fill(resultOf(first), <i32>((resultOf(end) - resultOf(first)) >> 3), 0);
  for (let query = first; query < end; query++) store<f64>(resultOf(query), job.relative ? Infinity : 0);

  const blocks = pieces(job.centreCount, job.blockLength);
  if (job.coefficients) sumByMoments(first, end);
  else if (job.boxes) addNode(first, end, 0, 0, blocks, 0);
  else for (let block = 0; block < blocks; block++) addBlock(first, end, block);
}

/**
 * @param firstOwn The centre that the first query must leave out, the next one the next; or −1.
 * @param exponents Whether the products are the responses' logarithms, for one rate and well within range.
 * @param scales A factor on each centre's squared distance, of which `leastScale` is the least; or 0.
 * @param weights One padded run of weights per output, in the precision of the measure.
 * @param coefficients Packed, a row of `momentCount` per rate, if the sums come from moments in bins of `binScale`; or 0.
 * @param outputRanges Per block, where the outputs that have weights there start and end; or 0.
 * @param boxes The bounding boxes of the tree of blocks; or 0, to visit every block.
 * @param winnerOnly Whether sums need be accurate only in relation to the query's largest one.
 * @param relative Whether responses are divided by that of the query's nearest centre.
 */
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
  coefficients: i32,
  momentCount: i32,
  binScale: f64,
  blockLength: i32,
  outputRanges: i32,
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
  job.coefficients = bytes(coefficients);
  job.momentCount = momentCount;
  job.binScale = binScale;
  job.blockLength = blockLength;
  job.outputRanges = bytes(outputRanges);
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
