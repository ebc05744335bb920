import { index } from "../../language/indexing/read.ts";
import { minus, times } from "../../language/operators/arithmetic.ts";
import { colon } from "../../language/operators/colon.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { mismatch, toInteger, toMatrix, toNumber } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { mtimes, svd } from "../linear/index.ts";
import { mean } from "../numeric/index.ts";
import { columnOf } from "../numeric/shapes.ts";
import { completeRows, finiteRows, restoreRows, toObservations } from "./observations.ts";

type Components = [
  coeff: Matrix,
  score: Matrix,
  latent: Matrix,
  tsquared: Matrix,
  explained: Matrix,
  mu: Matrix,
];

/** Each column's sign is free; MATLAB makes its largest entry positive. */
function withSignConvention(directions: Matrix): Matrix {
  const signs = Array.from({ length: directions.columns }, (_, j) => {
    const largest = columnOf(directions, j).reduce((a, b) => (Math.abs(b) > Math.abs(a) ? b : a));
    return Math.sign(largest);
  });
  return times(directions, signs);
}

/** Hotelling's T²: the squared length of each standardised score, over the components that have variance. */
function hotelling({ rows, columns, data }: Matrix, latent: Float64Array): Matrix {
  const result = new Matrix(rows, 1);
  const negligible = Math.max(rows, columns) * Number.EPSILON * latent[0];
  for (let j = 0; j < columns && latent[j] > negligible; j++) {
    for (let i = 0; i < rows; i++) result.data[i] += data[i + j * rows] ** 2 / latent[j];
  }
  return result;
}

function components(caller: string, data: Value, centred: boolean, economy: boolean): Components {
  const all = toObservations(data, `${caller}: X`);
  const complete = completeRows(all);
  const X = finiteRows(all, complete, `${caller}: X`);
  const mu = centred ? toMatrix(mean(X, 1), caller) : new Matrix(1, X.columns);
  const deviations = minus(X, mu);
  const freedom = X.rows - Number(centred);
  const [, S, V] =
    economy || X.rows >= X.columns ? svd.outputs(3, deviations, "econ") : svd.outputs(3, deviations);
  const kept = economy ? Math.min(freedom, X.columns) : X.columns;
  const coeff = withSignConvention(index(V, ":", colon(1, kept)));
  const score = mtimes(deviations, coeff);
  score.data.fill(0, freedom * X.rows);
  const latent = new Float64Array(kept).map((_, j) => (j < freedom ? S.get(j + 1, j + 1) ** 2 / freedom : 0));
  const total = latent.reduce((sum, variance) => sum + variance, 0);
  const explained = Matrix.column(latent.map((variance) => (100 * variance) / total));
  const tsquared = restoreRows(hotelling(score, latent), complete);
  return [coeff, restoreRows(score, complete), Matrix.column(latent), tsquared, explained, mu];
}

/**
 * Principal components of the rows of `X`: `[coeff, score, latent, tsquared, explained, mu] = pca(X)`.
 * Rows with NaN are left out. Options: `'NumComponents'`, `'Centered'` and `'Economy'` (both true by
 * default), and `'Algorithm'`, which is `'svd'` or `'eig'`.
 */
export const pca: Multiple<[X: Value, ...options: Value[]], Components> = multiple(
  "pca",
  (_, X, ...options): Components => {
    const {
      NumComponents,
      Centered = true,
      Economy = true,
      Algorithm = "svd",
    } = parseOptions("pca", options, ["NumComponents", "Centered", "Economy", "Algorithm"]);
    // Both algorithms define the same components.
    toChoice(Algorithm, "pca: Algorithm", ["svd", "eig"]);
    const [coeff, score, ...others] = components(
      "pca",
      X,
      toNumber(Centered, "pca: Centered") !== 0,
      toNumber(Economy, "pca: Economy") !== 0,
    );
    if (NumComponents === undefined) return [coeff, score, ...others];
    const count = toInteger(NumComponents, "pca: NumComponents", 1);
    if (count > coeff.rows)
      throw mismatch("pca: NumComponents", `at most the ${coeff.rows} columns of X`, count);
    const leading = colon(1, Math.min(count, coeff.columns));
    return [index(coeff, ":", leading), index(score, ":", leading), ...others];
  },
);

/** The retired form of `pca`. It keeps a component for every column of `X`, unless `'econ'` follows. */
export const princomp: Multiple<[X: Value, economy?: Value], Components> = multiple(
  "princomp",
  (_, X, economy): Components => {
    if (economy !== undefined && economy !== 0) toChoice(economy, "princomp: the second argument", ["econ"]);
    return components("princomp", X, true, economy !== undefined);
  },
);
