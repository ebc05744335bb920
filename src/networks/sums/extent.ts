import type { Dense } from "../../dense.ts";

/** The bounding box of a set of centres. */
export interface Extent {
  readonly middle: Float64Array;
  readonly squaredDiagonal: number;
}

/** `centres` has one in each row. */
export function extentOf({ rows, columns, data }: Dense): Extent {
  const middle = new Float64Array(columns);
  let squaredDiagonal = 0;
  for (let r = 0; r < columns; r++) {
    let low = Infinity;
    let high = -Infinity;
    for (let i = r * rows; i < (r + 1) * rows; i++) {
      if (data[i] < low) low = data[i];
      if (data[i] > high) high = data[i];
    }
    middle[r] = low / 2 + high / 2;
    squaredDiagonal += (high - low) ** 2;
  }
  return { middle, squaredDiagonal };
}
