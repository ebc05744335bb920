// Modified Gram-Schmidt: each projection is taken from what the one before it has left.
import { bytes, JOB, pieces } from "../memory";
import { forEachTile } from "../pool";
import { addScaled, dot } from "../vector";

/** Columns that share one reading of the basis. */
const TILE_COLUMNS: i32 = 4;

@unmanaged
class Deflation {
  columns: usize;
  basis: usize;
  basisStep: usize;
  coefficients: usize;
  rows: i32;
  columnCount: i32;
  basisCount: i32;
}

function deflationTile(tile: i32): void {
  const job = changetype<Deflation>(JOB);
  const end = min((tile + 1) * TILE_COLUMNS, job.columnCount);
  for (let i = 0, vector = job.basis; i < job.basisCount; i++, vector += job.basisStep) {
    for (let j = tile * TILE_COLUMNS; j < end; j++) {
      const column = job.columns + j * bytes(job.rows);
      const coefficient = dot(vector, column, job.rows);
      addScaled(column, vector, job.rows, -coefficient);
      store<f64>(job.coefficients + bytes(j * job.basisCount + i), coefficient);
    }
  }
}

/** Takes from each column its part along each unit vector of the basis in turn. The step may be negative. */
export function deflateColumns(
  columns: i32,
  rows: i32,
  columnCount: i32,
  basis: i32,
  basisStep: i32,
  basisCount: i32,
  coefficients: i32,
): void {
  const job = changetype<Deflation>(JOB);
  job.columns = bytes(columns);
  job.basis = bytes(basis);
  job.basisStep = bytes(basisStep);
  job.coefficients = bytes(coefficients);
  job.rows = rows;
  job.columnCount = columnCount;
  job.basisCount = basisCount;
  forEachTile(deflationTile, pieces(columnCount, TILE_COLUMNS), 0.3 * rows * columnCount * basisCount);
}
