// Substitution with a small triangle, the base case of every triangular solve.
import { bytes, JOB, pieces, scratch } from "../memory";
import { forEachTile } from "../pool";
import { storePanel } from "../strip";
import { packColumns, unpackColumns } from "./panels";

const TILE_COLUMNS: i32 = 64;

@unmanaged
class Substitution {
  t: usize;
  tRowStep: usize;
  tColumnStep: usize;
  b: usize;
  bRowStep: usize;
  bColumnStep: usize;
  order: i32;
  columns: i32;
  unitDiagonal: bool;
}

/** Solves for eight packed right-hand sides. */
export function substitutePanels(low: usize): void {
  const job = changetype<Substitution>(JOB);
  const apart = bytes(4 * job.order);
  const tColumnStep = job.tColumnStep;
  for (let i = 0, row = low; i < job.order; i++, row += 32) {
    let x0 = v128.load(row);
    let x1 = v128.load(row, 16);
    let x2 = v128.load(row + apart);
    let x3 = v128.load(row + apart, 16);
    let t = job.t + i * job.tRowStep;
    for (let known = low; known < row; known += 32, t += tColumnStep) {
      const coefficient = v128.load64_splat(t);
      x0 = f64x2.sub(x0, f64x2.mul(coefficient, v128.load(known)));
      x1 = f64x2.sub(x1, f64x2.mul(coefficient, v128.load(known, 16)));
      x2 = f64x2.sub(x2, f64x2.mul(coefficient, v128.load(known + apart)));
      x3 = f64x2.sub(x3, f64x2.mul(coefficient, v128.load(known + apart, 16)));
    }
    if (!job.unitDiagonal) {
      const diagonal = v128.load64_splat(t);
      x0 = f64x2.div(x0, diagonal);
      x1 = f64x2.div(x1, diagonal);
      x2 = f64x2.div(x2, diagonal);
      x3 = f64x2.div(x3, diagonal);
    }
    inline.always(storePanel(row, x0, x1));
    inline.always(storePanel(row + apart, x2, x3));
  }
}

function substitutionTile(tile: i32): void {
  const job = changetype<Substitution>(JOB);
  const end = min((tile + 1) * TILE_COLUMNS, job.columns);
  for (let j = tile * TILE_COLUMNS; j < end; j += 8) {
    const b = job.b + j * job.bColumnStep;
    packColumns(scratch, b, job.bRowStep, job.bColumnStep, job.order, min(8, end - j));
    substitutePanels(scratch);
    unpackColumns(scratch, b, job.bRowStep, job.bColumnStep, job.order, min(8, end - j));
  }
}

/** B = T⁻¹B for a lower triangle T. With negative steps from the far corner, it serves an upper one. */
export function substitute(
  t: i32,
  tRowStep: i32,
  tColumnStep: i32,
  b: i32,
  bRowStep: i32,
  bColumnStep: i32,
  order: i32,
  columns: i32,
  unitDiagonal: bool,
): void {
  const job = changetype<Substitution>(JOB);
  job.t = bytes(t);
  job.tRowStep = bytes(tRowStep);
  job.tColumnStep = bytes(tColumnStep);
  job.b = bytes(b);
  job.bRowStep = bytes(bRowStep);
  job.bColumnStep = bytes(bColumnStep);
  job.order = order;
  job.columns = columns;
  job.unitDiagonal = unitDiagonal;
  forEachTile(substitutionTile, pieces(columns, TILE_COLUMNS), 0.2 * order * order * columns);
}
