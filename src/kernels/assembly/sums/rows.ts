// The squared distances, or what stands for them, from a group of four queries to one block of centres.
import { LOWEST } from "../exp";
import { bytes, scratch } from "../memory";
import { distanceRow, distanceStrip, padded, productStrip, singleProductStrip } from "../strip";
import { multiplyRows } from "../vector";
import { current, Measure } from "./job";

/** Where the row of a group's `member` lies. The space from member 4 on is free. */
export function rowOf(member: i32): usize {
  return scratch + member * bytes(current().blockLength);
}

/** Puts a centre out of reach. */
function leaveOut(row: usize, centre: i32): void {
  const job = current();
  if (job.measure === Measure.SingleProducts) store<f32>(row + (centre << 2), Infinity);
  else store<f64>(row + bytes(centre), job.exponents ? LOWEST : Infinity);
}

/** Fills the rows of the `members` queries from `group` on, and returns their length, a multiple of 4. */
export function measureRows(group: i32, members: i32, block: i32): i32 {
  const job = current();
  const start = block * job.blockLength;
  const count = min(job.blockLength, job.centreCount - start);
  const length = padded(count);
  const rowBytes = bytes(job.blockLength);
  const single = job.measure === Measure.SingleProducts;
  const lifted = single || job.measure === Measure.Products;
  const depth = job.dimension + (lifted ? 1 : 0);
  const pointBytes = bytes(depth) >> (single ? 1 : 0);
  const panels = job.centres + start * pointBytes;
  const queries = (lifted ? job.liftedQueries : job.queries) + group * pointBytes;
  const step = members > 1 ? pointBytes : 0;
  if (single) singleProductStrip(scratch, rowBytes, panels, count, queries, step, depth);
  else if (lifted) productStrip(scratch, rowBytes, panels, count, queries, step, depth);
  else if (job.measure === Measure.Differences)
    distanceStrip(scratch, rowBytes, 32, panels, count, queries, step, depth);
  else {
    const centres = job.centres + bytes(start);
    for (let member = 0; member < members; member++)
      distanceRow(
        rowOf(member),
        centres,
        bytes(job.centreCount),
        count,
        queries + member * pointBytes,
        depth,
      );
  }

  for (let member = 0, row = scratch; member < members; member++, row += rowBytes) {
    if (job.scales) multiplyRows(row, row, job.scales + bytes(start), length);
    for (let centre = count; centre < length; centre++) leaveOut(row, centre);
    const own = job.firstOwn + group + member - start;
    if (job.firstOwn >= 0 && own >= 0 && own < count) leaveOut(row, own);
  }
  return length;
}
