// C += factor·A·B for a column-major C and operands with any steps.
import { bytes, JOB, pieces, scratch } from "./memory";
import { forEachTile } from "./pool";
import { addProductStrip, pack, padded } from "./strip";
import { addScaled, fill, gather } from "./vector";

// A packed block of A stays in the second-level cache, and four columns of B in the first.
const MAX_TILE: i32 = 256;
const DEPTH: i32 = 256;
/** The cache follows this many rows of B at once, wherever they lie. */
const SHALLOW: i32 = 12;

@unmanaged
class Product {
  factor: f64;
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
  lowerOnly: bool;
  overwrite: bool;
}

/** Adds the product of packed rows and up to four columns of B to the columns of C from `c` on, or stores it there. */
function addColumns(
  c: usize,
  panels: usize,
  rows: i32,
  b: usize,
  width: i32,
  depth: i32,
  stores: bool,
): void {
  const job = changetype<Product>(JOB);
  let bStep = job.bColumnStep;
  let bDepthStep = job.bRowStep;
  // Contiguous columns can be read where they are, two at a time, and so can those that have few rows.
  if ((bDepthStep !== 8 && depth > SHALLOW) || width & 1) {
    pack(scratch, b, bStep, bDepthStep, width, depth);
    b = scratch;
    bStep = 8;
    bDepthStep = 32;
  }
  const inPlace = width & 1 ? 0 : rows & ~7;
  const factor = stores ? 0 : JOB + offsetof<Product>("factor");
  addProductStrip(c, job.cStep, panels, inPlace, b, bStep, bDepthStep, width, depth, factor);
  if (inPlace === rows) return;

  // Blocks that overhang C's edge are summed on the side.
  const sums = scratch + bytes(4 * DEPTH);
  const height = 8 * pieces(rows - inPlace, 8);
  const overhanging = panels + bytes(inPlace * depth);
  addProductStrip(sums, bytes(height), overhanging, height, b, bStep, bDepthStep, width, depth, 0);
  for (let j = 0; j < width; j++) {
    const target = c + bytes(inPlace) + j * job.cStep;
    if (stores) gather(target, sums + bytes(j * height), 8, rows - inPlace);
    else addScaled(target, sums + bytes(j * height), rows - inPlace, job.factor);
  }
}

function productTile(tile: i32): void {
  const job = changetype<Product>(JOB);
  const down = pieces(job.rows, job.side);
  const top = (tile % down) * job.side;
  const left = (tile / down) * job.side;
  const rows = min(job.side, job.rows - top);
  const right = min(left + job.side, job.columns);
  if (job.lowerOnly && left > top) return;

  const panels = scratch + bytes(4 * DEPTH + 4 * MAX_TILE);
  for (let k = 0; k < job.depth; k += DEPTH) {
    const depth = min(DEPTH, job.depth - k);
    const a = job.a + top * job.aRowStep + k * job.aColumnStep;
    pack(panels, a, job.aRowStep, job.aColumnStep, rows, depth);
    // What stood in an overhanging panel could be subnormal, and slow.
    if (padded(rows) & 4) fill(panels + bytes(padded(rows) * depth), 4 * depth, 0);
    for (let j = left; j < right; j += 4) {
      const width = min(4, right - j);
      const skipped = job.lowerOnly ? max(0, j - top) & ~7 : 0;
      const c = job.c + bytes(top + skipped) + j * job.cStep;
      const b = job.b + k * job.bRowStep + j * job.bColumnStep;
      addColumns(
        c,
        panels + bytes(skipped * depth),
        rows - skipped,
        b,
        width,
        depth,
        job.overwrite && k === 0,
      );
    }
  }
  if (!(job.lowerOnly && job.overwrite)) return;
  for (let i = top; i < top + rows; i++)
    gather(
      job.c + bytes(left) + i * job.cStep,
      job.c + bytes(i) + left * job.cStep,
      job.cStep,
      min(right, i) - left,
    );
}

/**
 * With `lowerOnly`, C is square and most of what lies above its diagonal is left as it is. With `overwrite`, C is taken
 * to be zero, whatever it holds, and `factor` must be 1. With both, the lower triangle is copied to the upper.
 */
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
  overwrite: bool,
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
  job.overwrite = overwrite;

  // Large tiles pack less often, but there must be enough of them to share.
  let side = MAX_TILE;
  while (side > 64 && pieces(rows, side) * pieces(columns, side) < 12) side >>= 1;
  job.side = side;
  // A new result is about to be read by the caller, and fetching an element from another core's cache costs time too.
  const cost = <f64>rows * (<f64>columns * (0.1 * (depth + 4) - (overwrite ? 1.0 : 0.0)));
  forEachTile(productTile, pieces(rows, side) * pieces(columns, side), cost);
}
