/**
 * ‖c − x‖² = (−2c, ‖c‖²)·(x, 1) + ‖x‖². The last term is the same for every centre, so it drops out of
 * relative responses, and the rest is a dot product, which costs half as much as coordinate differences.
 * It cancels when points are far from the origin, so they are first moved there and the error is bounded.
 */
import { type Dense, dense } from "../../dense.ts";

/** Centres, one in each row, as (−2c, ‖c‖²). */
export function liftCentres({ rows, columns, data }: Dense, origin: Float64Array): Dense {
  const result = dense(rows, columns + 1);
  const lifted = result.data;
  for (let r = 0, from = 0; r < columns; r++) {
    for (let norm = rows * columns; norm < lifted.length; norm++, from++) {
      const c = data[from] - origin[r];
      lifted[from] = -2 * c;
      lifted[norm] += c * c;
    }
  }
  return result;
}

/** Packs lifted centres in single precision: panels of eight rows, interleaved column by column. */
export function packSingles(target: Float32Array, { rows, columns, data }: Dense): void {
  for (let top = 0, at = 0; top < rows; top += 8) {
    for (let r = 0; r < columns; r++) {
      for (let i = top; i < top + 8; i++) target[at++] = data[Math.min(i, rows - 1) + r * rows];
    }
  }
}

/** Writes queries, one in each column, as (x, 1). */
export function liftQueries(
  target: Float64Array | Float32Array,
  { rows, data }: Dense,
  origin: Float64Array,
): void {
  for (let from = 0, at = 0; from < data.length; ) {
    for (let r = 0; r < rows; r++) target[at++] = data[from++] - origin[r];
    target[at++] = 1;
  }
}

/** ‖x‖² of each query. */
export function squaredLengths({ rows, columns, data }: Dense, origin: Float64Array): Float64Array {
  const lengths = new Float64Array(columns);
  for (let j = 0, from = 0; j < columns; j++) {
    let sum = 0;
    for (let r = 0; r < rows; r++) sum += (data[from++] - origin[r]) ** 2;
    lengths[j] = sum;
  }
  return lengths;
}

/** A bound on the relative error of a response, when no centre or query has a squared length above `reach`. */
export function productFormError(dimension: number, reach: number, rate: number, epsilon: number): number {
  return 2 * (dimension + 4) * epsilon * reach * rate * Math.LN2;
}
