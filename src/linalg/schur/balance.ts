/** Exact similarities that make eigenvalues less sensitive to rounding (Parlett and Reinsch, Numer. Math. 13, 1969). */
import { indicesBelow } from "../../dense.ts";

/** Entry (i, j) of the balanced matrix is A(order[i], order[j])·scales[j]/scales[i]. */
export interface Balance {
  readonly order: Int32Array;
  readonly scales: Float64Array;
}

/** Finds the balance from the magnitudes of A's entries, which are in column order. */
export function findBalance(magnitudes: Float64Array, size: number): Balance {
  const order = indicesBelow(size);
  const scales = new Float64Array(size).fill(1);
  const entry = (i: number, j: number): number =>
    (magnitudes[order[i] + order[j] * size] * scales[j]) / scales[i];
  let [low, high] = [0, size];
  const weightOf = (entryAt: (other: number) => number, skipped: number): number => {
    let sum = 0;
    for (let other = low; other < high; other++) if (other !== skipped) sum += entryAt(other);
    return sum;
  };
  const swap = (i: number, j: number): void => {
    [order[i], order[j]] = [order[j], order[i]];
  };

  // A row or column with nothing off the diagonal shows an eigenvalue. It moves to the end, or to the start.
  for (let k = high - 1; k >= 0; k--) {
    if (weightOf((j) => entry(k, j), k) > 0) continue;
    swap(k, --high);
    k = high;
  }
  for (let k = low; k < high; k++) {
    if (weightOf((i) => entry(i, k), k) > 0) continue;
    swap(k, low);
    k = low++;
  }

  // Each other row and column is scaled by a power of two until they weigh alike.
  for (let settled = false; !settled; ) {
    settled = true;
    for (let k = low; k < high; k++) {
      const across = weightOf((j) => entry(k, j), -1);
      const down = weightOf((i) => entry(i, k), -1);
      const factor = 2 ** Math.trunc(Math.log2(across / down) / 2);
      if (!(down * factor + across / factor < 0.95 * (down + across))) continue;
      scales[k] *= factor;
      settled = false;
    }
  }
  return { order, scales };
}
