import { type Dense, pickColumns, transposed } from "../dense.ts";
import type { RandomSource } from "../random/source.ts";
import { walkSquaredDistances } from "./point-set.ts";

export interface Clustering {
  /** One in each column. */
  readonly centres: Dense;
  /** The 0-based cluster of each point. */
  readonly labels: Int32Array;
  /** The distance from each point to its centre, which is squared in the usual geometry. */
  readonly squaredDistances: Float64Array;
  readonly converged: boolean;
  /** Whether a cluster lost all its points on the way, and was started again. */
  readonly wasEmptied: boolean;
}

/** What a clustering measures with, and the centre that is nearest to a cluster's points by that measure. */
export interface Geometry {
  readonly walkDistances: typeof walkSquaredDistances;
  /** A column for each cluster. Those of empty clusters are not read. */
  centresOf(points: Dense, labels: Int32Array, sizes: Int32Array): Float64Array;
}

function meansOf({ rows, data }: Dense, labels: Int32Array, sizes: Int32Array): Float64Array {
  const sums = new Float64Array(rows * sizes.length);
  for (let j = 0; j < labels.length; j++) {
    for (let r = 0; r < rows; r++) sums[labels[j] * rows + r] += data[j * rows + r];
  }
  return sums.map((sum, at) => sum / sizes[Math.floor(at / rows)]);
}

export const SQUARED_EUCLIDEAN: Geometry = { walkDistances: walkSquaredDistances, centresOf: meansOf };

/**
 * k-means++ (Arthur and Vassilvitskii, 2007): each centre is a point drawn in proportion to its squared
 * distance from those before. It gives fewer than `count` if there are not so many distinct points.
 */
export function seedCentres(
  points: Dense,
  count: number,
  random: RandomSource,
  geometry: Geometry = SQUARED_EUCLIDEAN,
): Dense {
  const chosen = [random.below(points.columns)];
  const nearest = new Float64Array(points.columns).fill(Infinity);
  const asRows = transposed(points);
  while (chosen.length < count) {
    geometry.walkDistances(asRows, pickColumns(points, chosen.slice(-1)), (distances) => {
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

/** Moves each centre to the middle of its points. One that has none moves to the point that is served worst. */
function recentre(
  points: Dense,
  { centres, labels, squaredDistances }: Clustering,
  geometry: Geometry,
): boolean {
  const sizes = new Int32Array(centres.columns);
  for (const label of labels) sizes[label]++;
  centres.data.set(geometry.centresOf(points, labels, sizes));
  sizes.forEach((size, k) => {
    if (size > 0) return;
    const worst = squaredDistances.reduce(
      (best, distance, j) => (distance > squaredDistances[best] ? j : best),
      0,
    );
    centres.data.set(pickColumns(points, [worst]).data, k * points.rows);
    squaredDistances[worst] = 0;
  });
  return sizes.includes(0);
}

/**
 * Lloyd's iteration on the columns of `points`, from the columns of `start`. After each move of the centres,
 * `onIteration` is told how many points had changed cluster before it, and the distances that result.
 */
export function kmeans(
  points: Dense,
  start: Dense,
  maxIterations: number = 100,
  geometry: Geometry = SQUARED_EUCLIDEAN,
  onIteration?: (moved: number, distances: Float64Array) => void,
): Clustering {
  const count = start.columns;
  const centres = { rows: start.rows, columns: count, data: start.data.slice() };
  const labels = new Int32Array(points.columns).fill(-1);
  const squaredDistances = new Float64Array(points.columns);
  for (let iteration = 0, movedBefore = 0, wasEmptied = false; ; iteration++) {
    let moved = 0;
    geometry.walkDistances(transposed(centres), points, (distances, first) => {
      for (let at = 0, j = first; at < distances.length; at += count, j++) {
        let label = 0;
        for (let k = 1; k < count; k++) if (distances[at + k] < distances[at + label]) label = k;
        if (labels[j] !== label) moved++;
        labels[j] = label;
        squaredDistances[j] = distances[at + label];
      }
    });
    if (iteration > 0) onIteration?.(movedBefore, squaredDistances);
    const clustering: Clustering = { centres, labels, squaredDistances, converged: moved === 0, wasEmptied };
    if (moved === 0 || iteration === maxIterations) return clustering;
    wasEmptied = recentre(points, clustering, geometry) || wasEmptied;
    movedBefore = moved;
  }
}
