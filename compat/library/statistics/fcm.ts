import { write } from "../../language/console.ts";
import { formatFixed } from "../../language/number-format.ts";
import { power, rdivide, times } from "../../language/operators/arithmetic.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { parseOptions } from "../../language/options.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { mismatch, toInteger, toNumber } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";
import { isStruct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { mtimes } from "../linear/mtimes.ts";
import { sum } from "../numeric/reductions/sums.ts";
import { toFinite, toVector } from "../numeric/shapes.ts";
import { rand } from "../random/rand.ts";
import { squaredEuclidean } from "./metrics.ts";

type FuzzyClusters = [centres: Matrix, U: Matrix, objective: Matrix];

const SETTINGS: readonly string[] = [
  "Exponent",
  "MaxNumIteration",
  "MinImprovement",
  "Verbose",
  "NumClusters",
];
const DEFAULTS: readonly number[] = [2, 100, 1e-5, 1, NaN];

/** Options for `fcm`: `NumClusters`, `Exponent`, `MaxNumIteration`, `MinImprovement` and `Verbose`. */
export function fcmOptions(...pairs: Value[]): Struct {
  const given = parseOptions("fcmOptions", pairs, SETTINGS);
  return Object.fromEntries(
    SETTINGS.map((name, k) => [name, toNumber(given[name] ?? DEFAULTS[k], `fcmOptions: ${name}`)]),
  );
}

/** Each point's share in each cluster, from their squared distances. They are taken relative to the least, which may be 0. */
function membershipsOf(squares: Matrix, exponent: number): Matrix {
  const U = new Matrix(squares.rows, squares.columns);
  const [distances, shares, k] = [squares.data, U.data, squares.rows];
  for (let first = 0; first < shares.length; first += k) {
    let [least, total] = [Infinity, 0];
    for (let at = first; at < first + k; at++) least = Math.min(least, distances[at]);
    for (let at = first; at < first + k; at++) {
      const ratio = distances[at] === least ? 1 : least / distances[at];
      shares[at] = exponent === 2 ? ratio : ratio ** (1 / (exponent - 1));
      total += shares[at];
    }
    for (let at = first; at < first + k; at++) shares[at] /= total;
  }
  return U;
}

/**
 * `[centres, U, objective] = fcm(X, k, options)`: fuzzy c-means on the rows of `X`, from random memberships. `U` has a column
 * for each row. The options are `[exponent, iterations, improvement, verbose]`, with NaN for the defaults 2, 100, 1e-5 and 1.
 * `fcm(X, fcmOptions(...))` names them.
 * @gives same class
 */
export const fcm: Multiple<[X: Value, k: Value, options?: Value], FuzzyClusters> = multiple(
  "fcm",
  (_, data, k, options = []): FuzzyClusters => {
    const X = toFinite(data, "fcm: X");
    const given = isStruct(k)
      ? SETTINGS.map((name) => toNumber(k[name], `fcm: ${name}`))
      : toVector(options, "fcm: the options").data;
    const [exponent, limit, improvement, isVerbose, clusters] = DEFAULTS.map((usual, j) =>
      Number.isNaN(given[j] ?? NaN) ? usual : given[j],
    );
    if (!(exponent > 1)) throw mismatch("fcm: the exponent", "above 1", exponent);
    const draws = rand(toInteger(isStruct(k) ? clusters : k, "fcm: the number of clusters", 1), X.rows);
    const points = transpose(X);
    let [centres, U] = [new Matrix(0, 0), rdivide(draws, sum(draws, 1))];
    const objective: number[] = [];
    while (
      objective.length < limit &&
      !(Math.abs(objective[objective.length - 1] - objective[objective.length - 2]) < improvement)
    ) {
      const weights = power(U, exponent);
      centres = rdivide(mtimes(weights, X), sum(weights, 2));
      const squares = squaredEuclidean(centres, points);
      const value = Number(sum(times(squares, weights), "all"));
      objective.push(value);
      if (isVerbose) write(`Iteration count = ${objective.length}, obj. fcn = ${formatFixed(value, 6)}\n`);
      U = membershipsOf(squares, exponent);
    }
    return [centres, U, Matrix.column(objective)];
  },
);
