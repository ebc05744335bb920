// The walk over a tree of blocks, which src/networks/sums/tree.ts builds.
import { bytes } from "../memory";
import { addBlock } from "./block";
import { current, horizonOf, resultOf } from "./job";

/** A lower bound on the scaled squared distance from any of the queries to any centre in a node's box. */
function gapTo(first: i32, end: i32, node: i32): f64 {
  const job = current();
  const pointBytes = bytes(job.dimension);
  const box = job.boxes + 2 * node * pointBytes;
  let least: f64 = Infinity;
  for (let query = first; query < end; query++) {
    let sum: f64 = 0;
    for (let r: usize = 0; r < pointBytes; r += 8) {
      // The box holds low and −high side by side, so one subtraction measures against both faces.
      const x = load<f64>(job.queries + query * pointBytes + r);
      const gaps = f64x2.pmax(f64x2.splat(0), f64x2.sub(v128.load(box + 2 * r), f64x2(x, -x)));
      const gap = f64x2.extract_lane(gaps, 0) + f64x2.extract_lane(gaps, 1);
      sum += gap * gap;
    }
    if (sum < least) least = sum;
  }
  return least * job.leastScale;
}

/** Whether centres at a scaled squared distance of `gap` or more could change any of the queries' sums. */
function reaches(first: i32, end: i32, gap: f64): bool {
  for (let query = first; query < end; query++) if (!(gap > horizonOf(resultOf(query)))) return true;
  return false;
}

/** Walks the tree of blocks, nearer half first, and passes over what is too far from every query to count. */
export function addNode(first: i32, end: i32, node: i32, block: i32, blocks: i32, gap: f64): void {
  if (!reaches(first, end, gap)) return;
  if (blocks === 1) {
    addBlock(first, end, block);
    return;
  }
  const half = blocks >> 1;
  const lowGap = gapTo(first, end, node + 1);
  const highGap = gapTo(first, end, node + 2 * half);
  if (lowGap <= highGap) addNode(first, end, node + 1, block, half, lowGap);
  addNode(first, end, node + 2 * half, block + half, blocks - half, highGap);
  if (lowGap > highGap) addNode(first, end, node + 1, block, half, lowGap);
}
