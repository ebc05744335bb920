// Substitution with a small triangle, the base case of every triangular solve.
import { bytes, JOB, pieces, scratch } from "../memory";
import { forEachTile } from "../pool";

const TILE_COLUMNS: i32 = 128;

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

function substitutionTile(tile: i32): void {
  const job = changetype<Substitution>(JOB);
  const tColumnStep = job.tColumnStep;
  const end = min((tile + 1) * TILE_COLUMNS, job.columns);
  // Four right-hand sides at a time. Past the last one, it is solved again.
  for (let j = tile * TILE_COLUMNS; j < end; j += 4) {
    const second = <usize>min(1, end - 1 - j) * job.bColumnStep;
    const third = <usize>min(2, end - 1 - j) * job.bColumnStep;
    const fourth = <usize>min(3, end - 1 - j) * job.bColumnStep;
    for (let i = 0, b = job.b + j * job.bColumnStep; i < job.order; i++, b += job.bRowStep) {
      let low = v128.load64_lane(b + second, v128.load64_zero(b), 1);
      let high = v128.load64_lane(b + fourth, v128.load64_zero(b + third), 1);
      let t = job.t + i * job.tRowStep;
      const row = scratch + bytes(4 * i);
      for (let known = scratch; known < row; known += 32, t += tColumnStep) {
        const coefficient = v128.load64_splat(t);
        low = f64x2.sub(low, f64x2.mul(coefficient, v128.load(known)));
        high = f64x2.sub(high, f64x2.mul(coefficient, v128.load(known, 16)));
      }
      if (!job.unitDiagonal) {
        low = f64x2.div(low, v128.load64_splat(t));
        high = f64x2.div(high, v128.load64_splat(t));
      }
      v128.store(row, low);
      v128.store(row, high, 16);
      v128.store64_lane(b, low, 0);
      v128.store64_lane(b + second, low, 1);
      v128.store64_lane(b + third, high, 0);
      v128.store64_lane(b + fourth, high, 1);
    }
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
