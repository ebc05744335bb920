// The whole matrix of squared distances, or of Gaussian responses, between two sets of points.
import { decay } from "./exp";
import { bytes, JOB, pieces, scratch } from "./memory";
import { forEachTile } from "./pool";
import { distanceStrip, padded } from "./strip";
import { gather } from "./vector";

const TILE_ROWS: i32 = 256;
const TILE_COLUMNS: i32 = 64;

@unmanaged
class Pairwise {
  target: usize;
  targetStep: usize;
  panels: usize;
  points: usize;
  rows: i32;
  columns: i32;
  dimension: i32;
  rate: f64;
  lowerOnly: bool;
}

function pairwiseTile(tile: i32): void {
  const job = changetype<Pairwise>(JOB);
  const down = pieces(job.rows, TILE_ROWS);
  const top = (tile % down) * TILE_ROWS;
  const left = (tile / down) * TILE_COLUMNS;
  const rows = min(TILE_ROWS, job.rows - top);
  const right = min(left + TILE_COLUMNS, job.columns);
  if (job.lowerOnly && left >= top + rows) return;

  const pointBytes = bytes(job.dimension);
  for (let j = left; j < right; j += 4) {
    distanceStrip(
      scratch,
      bytes(padded(rows)),
      32,
      job.panels + top * pointBytes,
      rows,
      job.points + j * pointBytes,
      pointBytes,
      job.dimension,
    );
    for (let i = 0; i < min(4, right - j); i++) {
      const column = scratch + bytes(i * padded(rows));
      if (job.rate >= 0) decay(column, column, padded(rows), job.rate);
      gather(job.target + bytes(top) + (j + i) * job.targetStep, column, 8, rows);
    }
  }
}

/**
 * target(i,j) = 2^(−rate·d²), or d² itself if `rate` is negative, where d is the distance from row i of
 * `panels` to column j of `points`. There must be room to read `points` in whole groups of four.
 */
export function fillPairwise(
  target: i32,
  targetStep: i32,
  panels: i32,
  points: i32,
  rows: i32,
  columns: i32,
  dimension: i32,
  rate: f64,
  lowerOnly: bool,
): void {
  const job = changetype<Pairwise>(JOB);
  job.target = bytes(target);
  job.targetStep = bytes(targetStep);
  job.panels = bytes(panels);
  job.points = bytes(points);
  job.rows = rows;
  job.columns = columns;
  job.dimension = dimension;
  job.rate = rate;
  job.lowerOnly = lowerOnly;
  const tiles = pieces(rows, TILE_ROWS) * pieces(columns, TILE_COLUMNS);
  forEachTile(pairwiseTile, tiles, (1.5 + 0.15 * dimension) * rows * columns);
}
