import { type Dense, transposed } from "../../dense.ts";

/** The bounding box of a set of points. It takes no notice of NaN. */
export interface Extent {
  readonly low: Float64Array;
  readonly high: Float64Array;
  readonly squaredDiagonal: number;
}

/** Each set has a point in each row. */
export function extentOf(...sets: Dense[]): Extent {
  const low = new Float64Array(sets[0].columns);
  const high = new Float64Array(low.length);
  let squaredDiagonal = 0;
  for (let r = 0; r < low.length; r++) {
    let least = Infinity;
    let most = -Infinity;
    for (const { rows, data } of sets) {
      for (let i = r * rows; i < (r + 1) * rows; i++) {
        if (data[i] < least) least = data[i];
        if (data[i] > most) most = data[i];
      }
    }
    low[r] = least;
    high[r] = most;
    squaredDiagonal += (most - least) ** 2;
  }
  return { low, high, squaredDiagonal };
}

/** The diagonal of the bounding box of samples in columns. */
export function diameterOf(samples: Dense): number {
  return Math.sqrt(extentOf(transposed(samples)).squaredDiagonal);
}
