// Weighted sums of Gaussian responses, without ever holding their matrix. Responses can be kept relative
// to the nearest centre seen so far, so that they cannot all underflow.
import { bytes, pieces } from "../memory";
import { forEachTile } from "../pool";
import { fill } from "../vector";
import { addBlock } from "./block";
import { current, resultOf } from "./job";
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
 * Makes the sums that were last described, for a batch of queries.
 *
 * @param queries One in each column, with room to read whole groups of four; not needed if products stand alone.
 * @param liftedQueries The same for products, and `queryLengths` their squared lengths for a shortlist.
 * @param firstOwn The centre that the first query must leave out, the next one the next; or −1.
 */
export function sumResponses(
  results: i32,
  queries: i32,
  liftedQueries: i32,
  queryLengths: i32,
  queryCount: i32,
  firstOwn: i32,
): void {
  const job = current();
  job.results = bytes(results);
  job.queries = bytes(queries);
  job.liftedQueries = bytes(liftedQueries);
  job.queryLengths = bytes(queryLengths);
  job.queryCount = queryCount;
  job.firstOwn = firstOwn;

  // Few queries lie close together and so skip more; many make better use of a block once it is loaded.
  job.tileLength = job.boxes || queryCount < 256 ? 8 : 32;
  const perPair = 0.15 * job.dimension + job.rateCount * (0.8 + 0.1 * job.outputs);
  forEachTile(sumsTile, pieces(queryCount, job.tileLength), perPair * queryCount * job.centreCount);
}
