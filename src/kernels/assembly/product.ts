// C += factor·A·B for a column-major C and operands with any steps.
import { bytes, JOB, pieces, scratch } from "./memory";
import { forEachTile } from "./pool";
import { pack, padded, productStrip } from "./strip";
import { addScaled, gather } from "./vector";

// A packed block of A stays in the second-level cache, and four columns of B in the first.
const MAX_TILE: i32 = 256;
const DEPTH: i32 = 256;

@unmanaged
class Product {
  c: usize;
  cStep: usize;
  a: usize;
  aRowStep: usize;
  aColumnStep: usize;
  b: usize;
  bRowStep: usize;
  bColumnStep: usize;
  rows: i32;
  columns: i32;
  depth: i32;
  side: i32;
  factor: f64;
  lowerOnly: bool;
}

function productTile(tile: i32): void {
  const job = changetype<Product>(JOB);
  const down = pieces(job.rows, job.side);
  const top = (tile % down) * job.side;
  const left = (tile / down) * job.side;
  const rows = min(job.side, job.rows - top);
  const right = min(left + job.side, job.columns);
  if (job.lowerOnly && left > top) return;

  const sums = scratch;
  const columns = sums + bytes(4 * MAX_TILE);
  const panels = columns + bytes(4 * DEPTH);
  for (let k = 0; k < job.depth; k += DEPTH) {
    const depth = min(DEPTH, job.depth - k);
    pack(
      panels,
      job.a + top * job.aRowStep + k * job.aColumnStep,
      job.aRowStep,
      job.aColumnStep,
      rows,
      depth,
    );
    for (let j = left; j < right; j += 4) {
      const width = min(4, right - j);
      // Four contiguous columns can be read where they are.
      let b = job.b + k * job.bRowStep + j * job.bColumnStep;
      let bStep = job.bColumnStep;
      if (job.bRowStep !== 8 || width < 4) {
        for (let i = 0; i < 4; i++)
          gather(columns + bytes(i * depth), b + min(i, width - 1) * bStep, job.bRowStep, depth);
        b = columns;
        bStep = bytes(depth);
      }
      const skipped = job.lowerOnly ? max(0, j - top) : 0;
      const height = rows - skipped;
      productStrip(sums, bytes(padded(height)), panels + bytes(skipped * depth), height, b, bStep, depth);
      for (let i = 0; i < width; i++) {
        const target = job.c + bytes(top + skipped) + (j + i) * job.cStep;
        addScaled(target, sums + bytes(i * padded(height)), height, job.factor);
      }
    }
  }
}

/** With `lowerOnly`, C is square and most of what lies above its diagonal is left as it is. */
export function addMatrixProduct(
  c: i32,
  cStep: i32,
  a: i32,
  aRowStep: i32,
  aColumnStep: i32,
  b: i32,
  bRowStep: i32,
  bColumnStep: i32,
  rows: i32,
  columns: i32,
  depth: i32,
  factor: f64,
  lowerOnly: bool,
): void {
  const job = changetype<Product>(JOB);
  job.c = bytes(c);
  job.cStep = bytes(cStep);
  job.a = bytes(a);
  job.aRowStep = bytes(aRowStep);
  job.aColumnStep = bytes(aColumnStep);
  job.b = bytes(b);
  job.bRowStep = bytes(bRowStep);
  job.bColumnStep = bytes(bColumnStep);
  job.rows = rows;
  job.columns = columns;
  job.depth = depth;
  job.factor = factor;
  job.lowerOnly = lowerOnly;

  // Large tiles pack less often, but there must be enough of them to share.
  let side = MAX_TILE;
  while (side > 64 && pieces(rows, side) * pieces(columns, side) < 12) side >>= 1;
  job.side = side;
  forEachTile(productTile, pieces(rows, side) * pieces(columns, side), 0.1 * rows * columns * (depth + 4));
}
