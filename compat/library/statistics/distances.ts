import { MatlabError } from "../../language/errors.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { mismatch, toInteger } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { formatSize } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";
import { columnOf } from "../numeric/shapes.ts";
import { type Metric, toMetric } from "./metrics.ts";
import { toObservations } from "./observations.ts";

/** Distances that are held at one time, where the whole matrix is not wanted. */
const BATCH_ELEMENTS: number = 2 ** 20;

/** Gives `visit` the distances from all rows of `X` to each row of `Y` in turn. */
function forEachQuery(
  X: Matrix,
  Y: Matrix,
  metric: Metric,
  visit: (distances: Float64Array, j: number) => void,
): void {
  const points = metric.prepare(X);
  const { rows, columns, data } = transpose(metric.prepare(Y));
  const width = Math.max(16, Math.floor(BATCH_ELEMENTS / X.rows));
  for (let left = 0; left < columns; left += width) {
    const count = Math.min(width, columns - left);
    const batch = metric.between(
      points,
      new Matrix(rows, count, data.subarray(left * rows, (left + count) * rows)),
    );
    for (let j = 0; j < count; j++) visit(columnOf(batch, j), left + j);
  }
}

/** The k rows of `X` nearest to each row of `Y`, or with `sign` −1 the furthest: distances and numbers, k×N. */
export function nearestRows(
  X: Matrix,
  Y: Matrix,
  metric: Metric,
  wanted: number,
  sign: 1 | -1 = 1,
): [D: Matrix, I: Matrix] {
  const k = Math.min(wanted, X.rows);
  const D = new Matrix(k, Y.rows);
  const I = new Matrix(k, Y.rows);
  const [kept, rows] = [D.data, I.data];
  forEachQuery(X, Y, metric, (distances, j) => {
    // A sorted shortlist, which few candidates enter. The earlier of equals stays ahead, and NaN comes last.
    const first = j * k;
    for (let i = 0; i < distances.length; i++) {
      const distance = distances[i];
      if (i >= k && sign * distance >= sign * kept[first + k - 1]) continue;
      let place = first + Math.min(i, k);
      while (place > first && !(sign * distance >= sign * kept[place - 1]) && !Number.isNaN(distance))
        place--;
      if (place === first + k) continue;
      kept.copyWithin(place + 1, place, first + k - 1)[place] = distance;
      rows.copyWithin(place + 1, place, first + k - 1)[place] = i + 1;
    }
  });
  return [D, I];
}

function toSets(caller: string, first: Value, second: Value): [X: Matrix, Y: Matrix] {
  const X = toObservations(first, `${caller}: X`);
  const Y = toObservations(second, `${caller}: Y`);
  if (X.columns === Y.columns) return [X, Y];
  throw new MatlabError(
    `${caller}: X is ${formatSize(X.size)} and Y is ${formatSize(Y.size)}, but they need as many columns. ` +
      "Observations are rows here.",
  );
}

/**
 * The distances between the rows of `X`, as a row in the order (2,1), (3,1), ..., (3,2), ... The distance is
 * `'euclidean'` (default), `'squaredeuclidean'`, `'cityblock'`, `'chebychev'`, `'cosine'`, `'correlation'`,
 * `'spearman'`, `'hamming'` or `'jaccard'`; with an optional parameter, `'minkowski'`, `'seuclidean'` or `'mahalanobis'`;
 * or a function of one row and a matrix of rows.
 * @gives same class
 */
export function pdist(X: Value, distance?: Value, parameter?: Value): Matrix {
  const points = toObservations(X, "pdist: X");
  const result = new Matrix(1, Math.abs(points.rows * (points.rows - 1)) / 2);
  let next = 0;
  forEachQuery(points, points, toMetric("pdist", points, distance, parameter), (distances, j) => {
    result.data.set(distances.subarray(j + 1), next);
    next += points.rows - j - 1;
  });
  return result;
}

/**
 * The distance from each row of `X` to each row of `Y`, by a distance of `pdist`. With `'Smallest', k` or
 * `'Largest', k` it gives only those k for each row of `Y`, sorted, and as a second output their rows in `X`.
 * @gives same class, two dimensions
 */
export const pdist2: Multiple<
  [X: Value, Y: Value, distance?: Value, ...rest: Value[]],
  [D: Matrix, I?: Matrix]
> = multiple("pdist2", (_, first, second, distance, ...rest): [Matrix, Matrix?] => {
  const [X, Y] = toSets("pdist2", first, second);
  const metric = toMetric("pdist2", X, distance, isText(rest[0]) ? undefined : rest.shift());
  const { Smallest, Largest } = parseOptions("pdist2", rest, ["Smallest", "Largest"]);
  if (rest.length === 0) return [metric.between(metric.prepare(X), transpose(metric.prepare(Y)))];
  if (rest.length > 2) throw new MatlabError("pdist2: give either 'Smallest' or 'Largest'.");
  return nearestRows(
    X,
    Y,
    metric,
    toInteger(Smallest ?? Largest, "pdist2: k", 1),
    Largest === undefined ? 1 : -1,
  );
});

/**
 * `[idx, D] = knnsearch(X, Y)`: for each row of `Y`, the nearest rows of `X` and their distances. Options: `'K'`
 * (default 1), `'Distance'` as in `pdist` with its parameter `'P'`, `'Scale'` or `'Cov'`, and `'NSMethod'`.
 * @gives same class
 */
export const knnsearch: Multiple<[X: Value, Y: Value, ...options: Value[]], [idx: Matrix, D: Matrix]> =
  multiple("knnsearch", (_, first, second, ...options): [Matrix, Matrix] => {
    const [X, Y] = toSets("knnsearch", first, second);
    const {
      K = 1,
      Distance,
      P,
      Scale,
      Cov,
      NSMethod = "exhaustive",
    } = parseOptions("knnsearch", options, [
      "K",
      "Distance",
      "P",
      "Scale",
      "Cov",
      "NSMethod",
      "BucketSize",
      "SortIndices",
    ]);
    // The method and its bucket size change only how the neighbours are found, and sorted ones are always allowed.
    toChoice(NSMethod, "knnsearch: NSMethod", ["exhaustive", "kdtree"]);
    const metric = toMetric("knnsearch", X, Distance, P ?? Scale ?? Cov);
    const [D, I] = nearestRows(X, Y, metric, toInteger(K, "knnsearch: K", 1));
    return [transpose(I), transpose(D)];
  });

/**
 * Turns the row that `pdist` gives into a symmetric matrix, or back. `'tomatrix'` or `'tovector'` says which.
 * @gives same class
 */
export function squareform(D: Value, direction?: Value): Matrix {
  const given = toObservations(D, "squareform: D");
  const isVector = given.rows === 1 || given.columns === 1;
  const expands =
    direction === undefined
      ? isVector
      : toChoice(direction, "squareform: the direction", ["tomatrix", "tovector"]) === "tomatrix";
  const n = expands ? Math.round(Math.sqrt(2 * given.count + 0.25) + 0.5) : given.rows;
  const pairs = Math.abs(n * (n - 1)) / 2;
  const fits = expands
    ? isVector && given.count === pairs
    : given.columns === n && given.data.every((x, k) => k % (n + 1) > 0 || x === 0);
  if (!fits)
    throw mismatch("squareform: D", "a vector of n(n−1)/2 distances, or square with a zero diagonal", D);
  const result = expands ? new Matrix(n, n) : new Matrix(1, pairs);
  for (let j = 0, k = 0; j < n; j++) {
    for (let i = j + 1; i < n; i++, k++) {
      if (expands) result.data[i + j * n] = result.data[j + i * n] = given.data[k];
      else result.data[k] = given.data[i + j * n];
    }
  }
  return result;
}
