import { MatlabError } from "../../language/errors.ts";
import { index } from "../../language/indexing/read.ts";
import { minus, power, rdivide, times } from "../../language/operators/arithmetic.ts";
import { colon } from "../../language/operators/colon.ts";
import { not } from "../../language/operators/logical.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { asMatrix, mismatch, toInteger } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { diag } from "../arrays/diagonals.ts";
import { mtimes, svd } from "../linear/index.ts";
import { trace } from "../linear/products.ts";
import { sqrt } from "../numeric/elementwise/exponential.ts";
import { isnan } from "../numeric/elementwise/predicates.ts";
import { sum } from "../numeric/reductions/sums.ts";
import { columnOf, toVector } from "../numeric/shapes.ts";
import { fillmissing } from "../numeric/signals/missing.ts";
import { toSwitch } from "../numeric/switches.ts";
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

interface Method {
  readonly centred: boolean;
  readonly economy: boolean;
  readonly rows: "complete" | "pairwise" | "all";
  readonly rowWeights?: Value;
  readonly columnWeights?: Value;
}

/** The principal directions as columns, and the variance along each, largest first. */
type Axes = [directions: Matrix, variances: Float64Array];

function toWeights(value: Value | undefined, count: number, subject: string): Float64Array {
  if (value === undefined) return new Float64Array(count).fill(1);
  const { data } = toVector(value, subject);
  if (data.length === count && data.every((w) => w > 0 && w < Infinity)) return data;
  throw mismatch(subject, `${count} positive numbers`, value);
}

/** The sum of each column under the rows' weights, with NaN left out. */
function weightedSums(X: Matrix, weights: Matrix): Numeric {
  return sum(times(X, weights), 1, "omitnan");
}

function axesBySvd(X: Matrix, freedom: number, economy: boolean): Axes {
  const [, S, V] = economy || X.rows >= X.columns ? svd.outputs(3, X, "econ") : svd.outputs(3, X);
  return [
    V,
    new Float64Array(V.columns).map((_, j) => (j < freedom ? S.get(j + 1, j + 1) ** 2 / freedom : 0)),
  ];
}

/** Each covariance comes from the rows in which both of its columns are known. */
function axesByPairs(X: Matrix, centred: boolean): Axes {
  const [known, filled] = [not(isnan(X)), fillmissing(X, "constant", 0)];
  const counts = mtimes(transpose(known), known);
  const covariance = rdivide(mtimes(transpose(filled), filled), minus(counts, Number(centred)));
  const [V, S] = svd.outputs(2, covariance);
  const variances = diag(S).data;
  // The singular values of a symmetric matrix add up to its trace only if no eigenvalue is negative.
  if (Number(trace(covariance)) < (1 - 1e-12) * Number(sum(variances)))
    throw new MatlabError(
      "pca: the pairwise covariance is not positive semi-definite. Use 'Rows', 'complete'.",
    );
  return [V, variances];
}

function components(caller: string, data: Value, method: Method): Components {
  const { centred, economy, rows, columnWeights } = method;
  const X = toObservations(data, `${caller}: X`);
  const complete = completeRows(X);
  if (rows === "all" && complete.data.includes(0))
    throw mismatch(`${caller}: X`, "free of NaN for 'all' rows", X);
  const weights = Matrix.column(toWeights(method.rowWeights, X.rows, `${caller}: Weights`));

  // A column's mean and variance take in all of its numbers, even those in rows that are then left out.
  const totals = weightedSums(not(isnan(X)), weights);
  const means = asMatrix(rdivide(weightedSums(X, weights), totals), caller);
  const mu = centred ? means : new Matrix(1, X.columns);
  const deviations = minus(X, mu);
  const byVariance =
    isText(columnWeights) && toChoice(columnWeights, `${caller}: VariableWeights`, ["variance"]);
  const importance = byVariance
    ? rdivide(minus(totals, 1), weightedSums(power(minus(X, means), 2), weights))
    : columnWeights;
  const scales = sqrt(Matrix.row(toWeights(importance, X.columns, `${caller}: VariableWeights`)));
  const scaled = times(deviations, scales);

  const weighted = times(scaled, sqrt(weights));
  const used = rows === "pairwise" ? weighted : finiteRows(weighted, complete, `${caller}: X`);
  const freedom = used.rows - Number(centred);
  const [V, variances] = rows === "pairwise" ? axesByPairs(used, centred) : axesBySvd(used, freedom, economy);
  const kept = economy ? Math.min(freedom, X.columns) : X.columns;
  const coeff = withSignConvention(rdivide(index(V, ":", colon(1, kept)), transpose(scales)));
  const score = mtimes(index(scaled, complete, ":"), times(coeff, transpose(scales)));
  score.data.fill(0, freedom * score.rows);
  const latent = Matrix.column(variances.subarray(0, kept));
  const explained = rdivide(times(100, latent), sum(latent));
  const tsquared = restoreRows(hotelling(score, latent.data), complete);
  return [coeff, restoreRows(score, complete), latent, tsquared, explained, mu];
}

/**
 * Principal components of the rows of `X`: `[coeff, score, latent, tsquared, explained, mu] = pca(X)`. Options:
 * `'NumComponents'`; `'Centered'` and `'Economy'` (both true by default); `'Rows'`, which for data with NaN is
 * `'complete'` (the default), `'pairwise'` or `'all'`; `'Weights'`; `'VariableWeights'`, which may be `'variance'`; and
 * `'Algorithm'`, which is `'svd'` or `'eig'`.
 * @gives same class
 */
export const pca: Multiple<[X: Value, ...options: Value[]], Components> = multiple(
  "pca",
  (_, X, ...options): Components => {
    const given = parseOptions("pca", options, [
      "NumComponents",
      "Centered",
      "Economy",
      "Algorithm",
      "Rows",
      "Weights",
      "VariableWeights",
    ]);
    // Both algorithms define the same components.
    toChoice(given.Algorithm ?? "svd", "pca: Algorithm", ["svd", "eig"]);
    const [coeff, score, ...others] = components("pca", X, {
      centred: toSwitch(given.Centered ?? true, "pca: Centered"),
      economy: toSwitch(given.Economy ?? true, "pca: Economy"),
      rows: toChoice(given.Rows ?? "complete", "pca: Rows", ["complete", "pairwise", "all"]),
      rowWeights: given.Weights,
      columnWeights: given.VariableWeights,
    });
    if (given.NumComponents === undefined) return [coeff, score, ...others];
    const count = toInteger(given.NumComponents, "pca: NumComponents", 1);
    if (count > coeff.rows)
      throw mismatch("pca: NumComponents", `at most the ${coeff.rows} columns of X`, count);
    const leading = colon(1, Math.min(count, coeff.columns));
    return [index(coeff, ":", leading), index(score, ":", leading), ...others];
  },
);

/**
 * The retired form of `pca`. It keeps a component for every column of `X`, unless `'econ'` follows.
 * @gives same class
 */
export const princomp: Multiple<[X: Value, economy?: Value], Components> = multiple(
  "princomp",
  (_, X, economy): Components => {
    if (economy !== undefined && economy !== 0) toChoice(economy, "princomp: the second argument", ["econ"]);
    return components("princomp", X, { centred: true, economy: economy !== undefined, rows: "complete" });
  },
);
