// A sequence of column exchanges. A tile makes all of them, in its own rows.
import { bytes, JOB, pieces } from "../memory";
import { forEachTile } from "../pool";

@unmanaged
class Swaps {
  a: usize;
  rowStep: usize;
  columnStep: usize;
  partners: usize;
  rows: i32;
  first: i32;
  count: i32;
  tileRows: i32;
}

export function swapVectors(x: usize, y: usize, step: usize, count: i32): void {
  for (; step === 8 && count > 1; count -= 2, x += 16, y += 16) {
    const kept = v128.load(x);
    v128.store(x, v128.load(y));
    v128.store(y, kept);
  }
  for (; count > 0; count--, x += step, y += step) {
    const kept = load<f64>(x);
    store<f64>(x, load<f64>(y));
    store<f64>(y, kept);
  }
}

function swapsTile(tile: i32): void {
  const job = changetype<Swaps>(JOB);
  const top = job.a + tile * job.tileRows * job.rowStep;
  const rows = min(job.tileRows, job.rows - tile * job.tileRows);
  for (let i = 0, column = job.first; i < job.count; i++, column++) {
    const partner = <i32>load<f64>(job.partners + bytes(i));
    if (partner !== column)
      swapVectors(top + column * job.columnStep, top + partner * job.columnStep, job.rowStep, rows);
  }
}

/** Exchanges column `first` with the first of `partners`, then the next with the next, and so on. */
export function swapColumns(
  a: i32,
  rowStep: i32,
  columnStep: i32,
  rows: i32,
  first: i32,
  partners: i32,
  count: i32,
): void {
  const job = changetype<Swaps>(JOB);
  job.a = bytes(a);
  job.rowStep = bytes(rowStep);
  job.columnStep = bytes(columnStep);
  job.rows = rows;
  job.first = first;
  job.partners = bytes(partners);
  job.count = count;
  // Long runs suit memory best, and rows that lie apart must stay in the cache from one exchange to the next.
  job.tileRows = rowStep === 1 ? max(256, pieces(rows, 2)) : 4;
  forEachTile(swapsTile, pieces(rows, job.tileRows), 1.5 * rows * count);
}
