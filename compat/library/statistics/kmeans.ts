import { type Dense, pickColumns, transposed } from "../../../src/dense.ts";
import { type Clustering, kmeans as lloyd, seedCentres } from "../../../src/networks/kmeans.ts";
import { MatlabError } from "../../language/errors.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { mismatch, toInteger } from "../../language/values/convert.ts";
import { countOf, isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";
import { randsample } from "../random/sampling.ts";
import { stream } from "../random/stream.ts";
import { squaredEuclidean } from "./metrics.ts";
import { completeRows, finiteRows, restoreRows, toObservations } from "./observations.ts";

type Clusters = [idx: Matrix, C: Matrix, sumd: Matrix, D?: Matrix];

/** The options that have one setting here, which is also MATLAB's default. */
const FIXED: Readonly<Record<string, string>> = {
  Distance: "sqeuclidean",
  EmptyAction: "singleton",
  OnlinePhase: "off",
  Display: "off",
};

function startingCentres(points: Dense, k: Value, start: Value): Dense {
  if (!isText(start)) {
    const centres = toObservations(start, "kmeans: Start");
    const count = countOf(k) === 0 ? centres.rows : toInteger(k, "kmeans: k", 1);
    const fits = count > 0 && centres.rows === count && centres.columns === points.rows;
    if (fits && centres.data.every(Number.isFinite)) return transposed(centres);
    throw mismatch("kmeans: Start", `${count}×${points.rows} and finite`, start);
  }
  const count = toInteger(k, "kmeans: k", 1);
  if (count > points.columns) throw mismatch("kmeans: k", `at most the ${points.columns} rows of X`, count);
  if (toChoice(start, "kmeans: Start", ["plus", "sample"]) === "sample") {
    return pickColumns(
      points,
      randsample(points.columns, count).data.map((row) => row - 1),
    );
  }
  const centres = seedCentres(points, count, stream().uniform);
  if (centres.columns === count) return centres;
  throw new MatlabError(
    `kmeans: X has only ${centres.columns} distinct rows, too few for ${count} clusters.`,
  );
}

function totalDistance({ squaredDistances }: Clustering): number {
  return squaredDistances.reduce((sum, distance) => sum + distance);
}

/**
 * `[idx, C, sumd, D] = kmeans(X, k)`: the cluster of each row of `X`, the centres as rows, each cluster's sum
 * of squared distances, and the squared distances to every centre. Rows with NaN are left out. Options:
 * `'Start'` (`'plus'`, `'sample'` or the centres), `'Replicates'` (default 1) and `'MaxIter'` (100).
 */
export const kmeans: Multiple<[X: Value, k: Value, ...options: Value[]], Clusters> = multiple(
  "kmeans",
  (count, data, k, ...pairs): Clusters => {
    const options = parseOptions("kmeans", pairs, ["Start", "Replicates", "MaxIter", ...Object.keys(FIXED)]);
    for (const [name, setting] of Object.entries(FIXED))
      toChoice(options[name] ?? setting, `kmeans: ${name}`, [setting]);
    const replicates = toInteger(options.Replicates ?? 1, "kmeans: Replicates", 1);
    const iterations = toInteger(options.MaxIter ?? 100, "kmeans: MaxIter", 1);
    const all = toObservations(data, "kmeans: X");
    const complete = completeRows(all);
    const X = finiteRows(all, complete, "kmeans: X");
    const points = transposed(X);

    const attempt = (): Clustering =>
      lloyd(points, startingCentres(points, k, options.Start ?? "plus"), iterations);
    let best = attempt();
    for (let i = 1; i < replicates; i++) {
      const next = attempt();
      if (totalDistance(next) < totalDistance(best)) best = next;
    }
    if (!best.converged)
      warn(`Failed to converge in ${iterations} iterations.`, "stats:kmeans:FailedToConverge");

    const { labels, squaredDistances } = best;
    const centres = new Matrix(best.centres.rows, best.centres.columns, best.centres.data);
    const sums = new Matrix(centres.columns, 1);
    for (let i = 0; i < labels.length; i++) sums.data[labels[i]] += squaredDistances[i];
    const idx = restoreRows(Matrix.column(labels.map((label) => label + 1)), complete);
    if (count < 4) return [idx, transpose(centres), sums];
    return [idx, transpose(centres), sums, restoreRows(squaredEuclidean(X, centres), complete)];
  },
);
