// A tile of queries meets one block of centres: distances, exponentials and sums follow each other in the
// first-level cache.
import { stagePowers } from "../exp";
import { bytes } from "../memory";
import { padded } from "../strip";
import { current, firstOutput, resultOf, weightsOf } from "./job";
import { addResponses, addStaged } from "./responses";
import { measureRows, rowOf } from "./rows";
import { addShortlisted } from "./shortlist";

/** Adds a block to the results of the queries from `first` up to `end`. */
export function addBlock(first: i32, end: i32, block: i32): void {
  const job = current();
  const weights = weightsOf<f64>(firstOutput(block), block);
  const run = bytes(padded(job.centreCount));
  for (let group = first; group < end; group += 4) {
    const members = min(4, end - group);
    const length = measureRows(group, members, block);
    for (let member = 0; member < members; member++) {
      const query = group + member;
      const row = rowOf(member);
      if (job.exponents) {
        stagePowers(row, length);
        addStaged(resultOf(query) + 8, length, block, weights, run);
      } else if (job.points) addShortlisted(query, row, length, block);
      else addResponses(resultOf(query), row, length, block, weights, run);
    }
  }
}
