import { bytes, JOB, pieces } from "../memory";
import { forEachTile } from "../pool";
import { dot } from "../vector";

const TILE_COLUMNS: i32 = 16;

@unmanaged
class Norms {
  target: usize;
  a: usize;
  aStep: usize;
  rows: i32;
  columns: i32;
}

function normsTile(tile: i32): void {
  const job = changetype<Norms>(JOB);
  for (let j = tile * TILE_COLUMNS; j < min((tile + 1) * TILE_COLUMNS, job.columns); j++) {
    const column = job.a + j * job.aStep;
    store<f64>(job.target + bytes(j), dot(column, column, job.rows));
  }
}

/** The sum of squares of each column of a column-major matrix. */
export function sumSquares(target: i32, a: i32, aStep: i32, rows: i32, columns: i32): void {
  const job = changetype<Norms>(JOB);
  job.target = bytes(target);
  job.a = bytes(a);
  job.aStep = bytes(aStep);
  job.rows = rows;
  job.columns = columns;
  forEachTile(normsTile, pieces(columns, TILE_COLUMNS), 0.2 * rows * columns);
}
