import { type Dense, pickColumns, transposed } from "../dense.ts";
import type { Twister } from "../random/twister.ts";
import { walkSquaredDistances } from "./point-set.ts";

export interface Clustering {
  /** One in each column. */
  readonly centres: Dense;
  /** The 0-based cluster of each point. */
  readonly labels: Int32Array;
  /** The squared distance from each point to its centre. */
  readonly squaredDistances: Float64Array;
  readonly converged: boolean;
}

/**
 * k-means++ (Arthur and Vassilvitskii, 2007): each centre is a point drawn in proportion to its squared
 * distance from those before. It gives fewer than `count` if there are not so many distinct points.
 */
export function seedCentres(points: Dense, count: number, random: Twister): Dense {
  const chosen = [random.below(points.columns)];
  const nearest = new Float64Array(points.columns).fill(Infinity);
  const asRows = transposed(points);
  while (chosen.length < count) {
    walkSquaredDistances(asRows, pickColumns(points, chosen.slice(-1)), (distances) => {
      for (let j = 0; j < nearest.length; j++) nearest[j] = Math.min(nearest[j], distances[j]);
    });
    let remaining = random.uniform() * nearest.reduce((sum, distance) => sum + distance);
    let next = -1;
    for (let j = 0; j < nearest.length && remaining >= 0; j++) {
      if (nearest[j] > 0) next = j;
      remaining -= nearest[j];
    }
    if (next < 0) break;
    chosen.push(next);
  }
  return pickColumns(points, chosen);
}

/** Moves each centre to the mean of its points. One that has none moves to the point that is served worst. */
function recentre(points: Dense, { centres, labels, squaredDistances }: Clustering): void {
  const { rows } = points;
  const sums = new Float64Array(centres.data.length);
  const sizes = new Int32Array(centres.columns);
  labels.forEach((label, j) => {
    sizes[label]++;
    for (let r = 0; r < rows; r++) sums[label * rows + r] += points.data[j * rows + r];
  });
  sizes.forEach((size, k) => {
    if (size > 0) {
      for (let at = k * rows; at < (k + 1) * rows; at++) centres.data[at] = sums[at] / size;
      return;
    }
    const worst = squaredDistances.reduce(
      (best, distance, j) => (distance > squaredDistances[best] ? j : best),
      0,
    );
    centres.data.set(pickColumns(points, [worst]).data, k * rows);
    squaredDistances[worst] = 0;
  });
}

/** Lloyd's iteration on the columns of `points`, from the columns of `start`. */
export function kmeans(points: Dense, start: Dense, maxIterations: number = 100): Clustering {
  const count = start.columns;
  const centres = { rows: start.rows, columns: count, data: start.data.slice() };
  const labels = new Int32Array(points.columns).fill(-1);
  const squaredDistances = new Float64Array(points.columns);
  for (let iteration = 0; ; iteration++) {
    let converged = true;
    walkSquaredDistances(transposed(centres), points, (distances, first) => {
      for (let at = 0, j = first; at < distances.length; at += count, j++) {
        let label = 0;
        for (let k = 1; k < count; k++) if (distances[at + k] < distances[at + label]) label = k;
        if (labels[j] !== label) converged = false;
        labels[j] = label;
        squaredDistances[j] = distances[at + label];
      }
    });
    const clustering = { centres, labels, squaredDistances, converged };
    if (converged || iteration === maxIterations) return clustering;
    recentre(points, clustering);
  }
}
