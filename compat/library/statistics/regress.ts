import { assign, index } from "../../language/indexing/index.ts";
import { minus, plus, rdivide, times } from "../../language/operators/arithmetic.ts";
import { colon } from "../../language/operators/colon.ts";
import { horzcat, vertcat } from "../../language/operators/concatenate.ts";
import { eq } from "../../language/operators/relational.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { mismatch } from "../../language/values/convert.ts";
import { sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";
import { inv, mldivide, mtimes, qr } from "../linear/index.ts";
import { svd } from "../linear/svd.ts";
import { mean } from "../numeric/index.ts";
import { toVector } from "../numeric/shapes.ts";
import { zscore } from "../numeric/summaries/scaling.ts";
import { toSwitch } from "../numeric/switches.ts";
import { completeRows, finiteRows, restoreRows, toObservations, toRegressionData } from "./observations.ts";
import { criticalT, fisherTail, toAlpha } from "./student.ts";

type Regression = [b: Matrix, bint?: Matrix, r?: Matrix, rint?: Matrix, stats?: Matrix];

export function rowSquares({ rows, data }: Matrix): Float64Array {
  const sums = new Float64Array(rows);
  for (let k = 0; k < data.length; k++) sums[k % rows] += data[k] * data[k];
  return sums;
}

export function sumOfSquares({ data }: Matrix): number {
  return data.reduce((sum, x) => sum + x * x, 0);
}

/** Each centre, less and plus t standard errors. */
export function intervals(centres: Matrix, variances: Float64Array, t: number): Matrix {
  const margins = Matrix.column(variances.map((variance) => t * Math.sqrt(variance)));
  return horzcat(minus(centres, margins), plus(centres, margins));
}

/** X(:, used) = Q·R, where the columns `used` are a largest independent set. */
export interface Basis {
  readonly Q: Matrix;
  readonly R: Matrix;
  readonly used: Matrix;
}

export function basisOf(X: Matrix): Basis {
  const [Q, R, order] = qr.outputs(3, X, 0);
  const tolerance = Math.max(X.rows, X.columns) * Number.EPSILON * Math.abs(R.get(1));
  let rank = 0;
  while (rank < R.rows && Math.abs(R.get(rank + 1, rank + 1)) > tolerance) rank++;
  if (rank < X.columns)
    warn("X is rank deficient to within machine precision.", "stats:regress:RankDefDesignMat");
  const leading = colon(1, rank);
  return { Q: index(Q, ":", leading), R: index(R, leading, leading), used: index(order, leading) };
}

function diagnose(
  { Q, R, used }: Basis,
  y: Matrix,
  b: Matrix,
  fitted: Matrix,
  alpha: number,
): [bint: Matrix, r: Matrix, rint: Matrix, stats: Matrix] {
  const freedom = y.rows - R.rows;
  const r = minus(y, fitted);
  const unexplained = sumOfSquares(r);
  const variance = freedom > 0 ? unexplained / freedom : NaN;
  const t = criticalT(alpha, freedom);

  const variances = assign(
    new Matrix(b.rows, 1),
    [used],
    rowSquares(inv(R)).map((spread) => variance * spread),
  );
  const bint = intervals(b, variances.data, t);

  // Each residual is judged by the variance of the fit without its own observation.
  const residualVariances = rowSquares(Q).map((leverage, i) =>
    1 - leverage > 2 ** -26 && freedom > 1
      ? Math.max(0, unexplained * (1 - leverage) - r.data[i] ** 2) / (freedom - 1)
      : variance * (freedom > 1 ? 1 : Math.max(0, 1 - leverage)),
  );

  const centre = mean(y);
  const F = R.rows > 1 ? sumOfSquares(minus(fitted, centre)) / (R.rows - 1) / variance : NaN;
  const stats = [
    1 - unexplained / sumOfSquares(minus(y, centre)),
    F,
    fisherTail(F, R.rows - 1, freedom),
    variance,
  ];
  return [bint, r, intervals(r, residualVariances, t), Matrix.row(stats)];
}

/**
 * Linear regression of the column `y` on the columns of `X`: `[b, bint, r, rint, stats] = regress(y, X, alpha)`.
 * The intervals are at level 1 − `alpha` (default 0.05), and `stats` is [R², F, p, error variance], which
 * assumes a constant column in `X`. Rows with NaN are left out.
 * @gives same class
 */
export const regress: Multiple<[y: Value, X: Value, alpha?: Value], Regression> = multiple(
  "regress",
  (count, responses, predictors, alpha = 0.05): Regression => {
    const allX = toObservations(predictors, "regress: X");
    const allY = toObservations(responses, "regress: y");
    if (allY.rows !== allX.rows || allY.columns !== 1)
      throw mismatch("regress: y", `a column with a number for each of the ${allX.rows} rows of X`, allY);
    const level = toAlpha(alpha, "regress: alpha");
    const complete = completeRows(horzcat(allY, allX));
    const X = finiteRows(allX, complete, "regress: X");
    const y = finiteRows(allY, complete, "regress: y");
    const basis = basisOf(X);
    const b = assign(
      new Matrix(X.columns, 1),
      [basis.used],
      mldivide(basis.R, mtimes(transpose(basis.Q), y)),
    );
    if (count < 2) return [b];
    const [bint, r, rint, stats] = diagnose(basis, y, b, mtimes(X, b), level);
    return [b, bint, restoreRows(r, complete), restoreRows(rint, complete), stats];
  },
);

/**
 * Ridge regression on the standardised columns of `X`, with a column of coefficients for each penalty in `k`. With `scaled`
 * 0 they are for `X` as it is, after a constant term. Rows with NaN are left out.
 * @gives same class
 */
export function ridge(y: Value, X: Value, k: Value, scaled: Value = 1): Matrix {
  const [predictors, responses] = toRegressionData("ridge", X, y);
  const [Z, centres, spreads] = zscore.outputs(3, predictors, 0, 1);
  const [U, S, V] = svd.outputs(3, Z, "econ");
  const values = Matrix.column(Array.from({ length: S.rows }, (_, j) => S.get(j + 1, j + 1)));
  const gains = rdivide(values, plus(times(values, values), Matrix.row(toVector(k, "ridge: k").data)));
  const b = mtimes(V, times(gains, mtimes(transpose(U), responses)));
  if (toSwitch(scaled, "ridge: scaled")) return b;
  const slopes = rdivide(b, transpose(plus(spreads, eq(spreads, 0))));
  return vertcat(minus(mean(responses), mtimes(centres, slopes)), slopes);
}

/**
 * The least-squares solution of `A*x = B`, with a weight for each row if they are given.
 * @gives same class
 */
export function lscov(A: Value, B: Value, weights: Value = []): Numeric {
  const given = toVector(weights, "lscov: the weights").data;
  if (given.length === 0) return mldivide(A, B);
  if (given.length !== sizeOf(A)[0] || !given.every((weight) => weight >= 0))
    throw mismatch("lscov: the weights", "a number, 0 or more, for each row of A", weights);
  const roots = Matrix.column(given.map(Math.sqrt));
  return mldivide(times(roots, A), times(roots, B));
}
