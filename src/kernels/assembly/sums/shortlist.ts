// Single-precision products pick out the centres that can count, and only their distances are computed in full.
import { bytes } from "../memory";
import { addTerm, padded } from "../strip";
import { fill, heldSingle } from "../vector";
import { current, endOutput, firstOutput, horizonOf, resultOf, weightsOf } from "./job";
import { addResponses } from "./responses";
import { rowOf } from "./rows";
import { leastOfSingles } from "./screen";

/** Writes the numbers of the elements of a row that are below `limit`, and returns how many there are. */
export function listBelow(list: usize, row: usize, length: i32, limit: f64): i32 {
  const limits = heldSingle(limit);
  let count = 0;
  // Gathering 64 answers as bits first leaves one branch that cannot be predicted, where there would be sixteen.
  for (let start = 0; start < length; start += 64) {
    let below: u64 = 0;
    for (let i = 0, end = min(64, length - start); i < end; i += 4, row += 16)
      below |= (<u64>i32x4.bitmask(f32x4.lt(v128.load(row), limits))) << i;
    for (; below; below &= below - 1) store<i32>(list + (count++ << 2), start + <i32>ctz(below));
  }
  return count;
}

function addSquaredGaps(sums: v128, first: usize, second: usize, x: v128): v128 {
  return inline.always(addTerm<f64>(sums, v128.load64_lane(second, v128.load64_zero(first), 1), x, true));
}

/** The squared distances from a query to the listed points, four at a time, and to the bit as a strip has them. */
export function listedDistances(target: usize, list: usize, count: i32, points: usize, query: usize): void {
  const pointBytes = bytes(current().dimension);
  for (; count > 0; count -= 4, list += 16, target += 32) {
    const first = points + load<u32>(list) * pointBytes;
    const second = points + load<u32>(list, 4) * pointBytes;
    const third = points + load<u32>(list, 8) * pointBytes;
    const fourth = points + load<u32>(list, 12) * pointBytes;
    let low = f64x2.splat(0);
    let high = low;
    for (let r: usize = 0; r < pointBytes; r += 8) {
      const x = v128.load64_splat(query + r);
      low = inline.always(addSquaredGaps(low, first + r, second + r, x));
      high = inline.always(addSquaredGaps(high, third + r, fourth + r, x));
    }
    v128.store(target, low);
    v128.store(target, high, 16);
  }
}

/** Adds the responses of the centres whose products are below `limit`, and strikes those products out. */
function addBelow(query: i32, products: usize, length: i32, block: i32, limit: f64): void {
  const job = current();
  const list = rowOf(5);
  const count = listBelow(list, products, length, limit);
  if (count === 0) return;
  for (let i = 0; i < count; i++) store<f32>(products + (load<i32>(list + (i << 2)) << 2), Infinity);
  const room = padded(count);
  for (let i = count; i < room; i++) store<i32>(list + (i << 2), 0);

  const distances = rowOf(6);
  const pointBytes = bytes(job.dimension);
  const points = job.points + block * job.blockLength * pointBytes;
  listedDistances(distances, list, count, points, job.queries + query * pointBytes);
  fill(distances + bytes(count), room - count, Infinity);

  const weights = rowOf(7);
  for (let s = firstOutput(block), at = weights; s < endOutput(block); s++) {
    const run = weightsOf<f64>(s, block);
    for (let i = 0; i < room; i++, at += 8)
      store<f64>(at, load<f64>(run + bytes(load<i32>(list + (i << 2)))));
  }
  addResponses(resultOf(query), distances, room, block, weights, bytes(room));
}

/** Adds a block's responses to one query's result, given its row of products. */
export function addShortlisted(query: i32, products: usize, length: i32, block: i32): void {
  const job = current();
  const result = resultOf(query);
  // Until there is a total, everything counts. The nearest centre alone rules out most of the rest.
  if (load<f64>(result, 8) === 0)
    addBelow(query, products, length, block, leastOfSingles(products, length) + job.margin);
  const queryLength = load<f64>(job.queryLengths + bytes(query));
  addBelow(query, products, length, block, horizonOf(result) + job.margin - queryLength);
}
