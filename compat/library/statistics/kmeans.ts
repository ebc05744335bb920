import type { Dense } from "../../../src/dense.ts";
import { pickColumns, transposed } from "../../../src/dense.ts";
import {
  type Clustering,
  type Geometry,
  kmeans as lloyd,
  SQUARED_EUCLIDEAN,
  seedCentres,
} from "../../../src/networks/kmeans.ts";
import { write } from "../../language/console.ts";
import { MatlabError } from "../../language/errors.ts";
import { formatGeneral } from "../../language/number-format.ts";
import { minus, plus, rdivide, times } from "../../language/operators/arithmetic.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { mismatch, toInteger, toMatrix } from "../../language/values/convert.ts";
import { countOf, isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";
import { bounds } from "../numeric/reductions/extremes.ts";
import { median } from "../numeric/reductions/order.ts";
import { sumOf } from "../numeric/reductions/sums.ts";
import { readSettings, statisticsSettings } from "../numeric/solvers/settings.ts";
import { rand } from "../random/rand.ts";
import { randsample } from "../random/sampling.ts";
import { stream } from "../random/stream.ts";
import { formatText } from "../text/sprintf.ts";
import { membersOf } from "./groups.ts";
import { toMetric } from "./metrics.ts";
import { completeRows, finiteRows, restoreRows, toObservations } from "./observations.ts";

type Clusters = [idx: Matrix, C: Matrix, sumd: Matrix, D?: Matrix];

function mediansOf(points: Dense, labels: Int32Array, sizes: Int32Array): Float64Array {
  const members = membersOf({
    levels: Array.from(sizes),
    codes: Float64Array.from(labels, (label) => label + 1),
  });
  const medians = new Float64Array(points.rows * sizes.length);
  for (const [k, columns] of members.entries()) {
    medians.set(toMatrix(median(wrapped(pickColumns(points, columns)), 2), "kmeans").data, k * points.rows);
  }
  return medians;
}

function wrapped({ rows, columns, data }: Dense): Matrix {
  return new Matrix(rows, columns, data);
}

/** The data as a distance sees them, and its geometry. The angular distances cluster rows of unit length. */
function spaceOf(X: Matrix, name: Value): [X: Matrix, geometry: Geometry] {
  const distance = toChoice(name, "kmeans: Distance", [
    "sqeuclidean",
    "cityblock",
    "cosine",
    "correlation",
    "hamming",
  ]);
  if (distance === "sqeuclidean") return [X, SQUARED_EUCLIDEAN];
  if (distance === "hamming" && X.data.some((x) => x !== 0 && x !== 1))
    throw mismatch("kmeans: X", "all 0 or 1 for the Hamming distance", X);
  const { prepare, between } = toMetric("kmeans", X, distance === "hamming" ? "cityblock" : distance);
  const prepared = prepare(X);
  if (prepared.data.includes(NaN))
    throw new MatlabError(
      `kmeans: the ${distance} distance is not defined for a row that is ${distance === "cosine" ? "all 0" : "constant"}.`,
    );
  const geometry: Geometry = {
    walkDistances: (rows, columns, visit) => {
      const distances = between(prepare(wrapped(rows)), wrapped(columns));
      visit((distance === "hamming" ? rdivide(distances, X.columns) : distances).data, 0);
    },
    centresOf: distance === "cityblock" || distance === "hamming" ? mediansOf : SQUARED_EUCLIDEAN.centresOf,
  };
  return [prepared, geometry];
}

/** The pages of a numeric `Start`, one for each replicate, with a centre in each column. */
function givenCentres(start: Value, k: Value, dimensions: number): Dense[] {
  const { rows, size, data } = toMatrix(start, "kmeans: Start");
  const count = countOf(k) === 0 ? rows : toInteger(k, "kmeans: k", 1);
  if (!(count > 0 && rows === count && size[1] === dimensions && data.every(Number.isFinite)))
    throw mismatch("kmeans: Start", `${count}×${dimensions} and finite`, start);
  const page = count * dimensions;
  return Array.from({ length: data.length / page }, (_, p) =>
    transposed({ rows, columns: dimensions, data: data.subarray(p * page, (p + 1) * page) }),
  );
}

function drawnCentres(points: Dense, k: Value, start: Value, geometry: Geometry): Dense {
  const count = toInteger(k, "kmeans: k", 1);
  if (count > points.columns) throw mismatch("kmeans: k", `at most the ${points.columns} rows of X`, count);
  const method = toChoice(start, "kmeans: Start", ["plus", "sample", "uniform", "cluster"]);
  const sample = (size: number): Dense =>
    pickColumns(
      points,
      randsample(points.columns, size).data.map((row) => row - 1),
    );
  if (method === "sample") return sample(count);
  if (method === "uniform") {
    const [low, high] = bounds.outputs(2, wrapped(points), 2);
    return plus(low, times(minus(high, low), transpose(rand(count, points.rows))));
  }
  if (method === "cluster") {
    const tenth = sample(Math.max(count, Math.floor(points.columns / 10)));
    return lloyd(tenth, drawnCentres(tenth, k, "sample", geometry), 100, geometry).centres;
  }
  const centres = seedCentres(points, count, stream().uniform, geometry);
  if (centres.columns === count) return centres;
  throw new MatlabError(
    `kmeans: X has only ${centres.columns} distinct rows, too few for ${count} clusters.`,
  );
}

function totalOf(distances: Float64Array): number {
  return sumOf(distances, 0, distances.length);
}

/** The best of several runs, with the lines that `'Display'` asks for. */
function bestOf(
  starts: readonly (() => Dense)[],
  points: Dense,
  geometry: Geometry,
  limit: number,
  display: string,
): Clustering {
  const runs = starts.map((start, replicate) => {
    let iterations = 0;
    if (display === "iter") write("  iter\t phase\t     num\t         sum\n");
    const run = lloyd(points, start(), limit, geometry, (moved, distances) => {
      iterations++;
      if (display === "iter")
        write(
          formatText("kmeans", "%6d\t%6d\t%8d\t%12g\n", [
            Float64Array.of(iterations, 1, moved, totalOf(distances)),
          ]),
        );
    });
    const total = totalOf(run.squaredDistances);
    if (display === "final")
      write(
        `Replicate ${replicate + 1}, ${iterations} iterations, total sum of distances = ${formatGeneral(total, 6)}.\n`,
      );
    return { run, total };
  });
  const best = runs.reduce((a, b) => (b.total < a.total ? b : a));
  if (display !== "off") write(`Best total sum of distances = ${formatGeneral(best.total, 6)}\n`);
  return best.run;
}

/**
 * `[idx, C, sumd, D] = kmeans(X, k)`: the cluster of each row of `X`, the centres as rows, each cluster's sum of
 * distances, and the distances to every centre. Rows with NaN are left out. Options: `'Distance'` (`'sqeuclidean'`,
 * `'cityblock'`, `'cosine'`, `'correlation'` or `'hamming'`), `'Start'` (`'plus'`, `'sample'`, `'uniform'`, `'cluster'` or
 * the centres), `'Replicates'` (1), `'MaxIter'` (100), `'Display'`, `'EmptyAction'` and `'Options'` from `statset`.
 * @gives same class
 */
export const kmeans: Multiple<[X: Value, k: Value, ...options: Value[]], Clusters> = multiple(
  "kmeans",
  (count, data, k, ...pairs): Clusters => {
    const given = parseOptions("kmeans", pairs, [
      "Distance",
      "Start",
      "Replicates",
      "MaxIter",
      "Display",
      "EmptyAction",
      "OnlinePhase",
      "Options",
    ]);
    const settings = { ...readSettings("kmeans", given.Options ?? [], statisticsSettings()), ...given };
    toChoice(given.OnlinePhase ?? "off", "kmeans: OnlinePhase", ["off"]);
    const onEmpty = toChoice(given.EmptyAction ?? "singleton", "kmeans: EmptyAction", [
      "singleton",
      "error",
      "drop",
    ]);
    const display = toChoice(settings.Display ?? "off", "kmeans: Display", ["off", "final", "iter"]);
    const limit = toInteger(settings.MaxIter ?? 100, "kmeans: MaxIter", 1);
    const all = toObservations(data, "kmeans: X");
    const complete = completeRows(all);
    const [X, geometry] = spaceOf(finiteRows(all, complete, "kmeans: X"), given.Distance ?? "sqeuclidean");
    const points = transposed(X);

    const { Start = "plus", Replicates = 1 } = given;
    const starts = isText(Start)
      ? Array.from(
          { length: toInteger(Replicates, "kmeans: Replicates", 1) },
          () => () => drawnCentres(points, k, Start, geometry),
        )
      : givenCentres(Start, k, X.columns).map((centres) => () => centres);
    const { centres, labels, squaredDistances, converged, wasEmptied } = bestOf(
      starts,
      points,
      geometry,
      limit,
      display,
    );
    if (wasEmptied && onEmpty !== "singleton")
      throw new MatlabError(
        "kmeans: a cluster lost all its points. Use 'EmptyAction', 'singleton' to start it again.",
      );
    if (!converged) warn(`Failed to converge in ${limit} iterations.`, "stats:kmeans:FailedToConverge");

    const sums = new Matrix(centres.columns, 1);
    for (let i = 0; i < labels.length; i++) sums.data[labels[i]] += squaredDistances[i];
    const idx = restoreRows(Matrix.column(labels.map((label) => label + 1)), complete);
    const C = transpose(wrapped(centres));
    if (count < 4) return [idx, C, sums];
    const D = new Matrix(C.rows, X.rows);
    geometry.walkDistances(C, points, (batch, first) => D.data.set(batch, first * C.rows));
    return [idx, C, sums, restoreRows(transpose(D), complete)];
  },
);
