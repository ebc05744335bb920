import { index } from "../../../language/indexing/read.ts";
import { minus, power, rdivide } from "../../../language/operators/arithmetic.ts";
import { colon } from "../../../language/operators/colon.ts";
import { horzcat, vertcat } from "../../../language/operators/concatenate.ts";
import { transpose } from "../../../language/operators/transpose.ts";
import { parseOptions, toChoice } from "../../../language/options.ts";
import type { Multiple } from "../../../language/outputs.ts";
import { multiple } from "../../../language/outputs.ts";
import { asMatrix, mismatch, toInteger } from "../../../language/values/convert.ts";
import { isText } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Value } from "../../../language/values/value.ts";
import { mtimes } from "../../linear/mtimes.ts";
import { norm } from "../../linear/norms.ts";
import { svd } from "../../linear/svd.ts";
import { cumsum } from "../../numeric/reductions/cumulative.ts";
import { mean, sum } from "../../numeric/reductions/sums.ts";
import { columnOf, toFinite } from "../../numeric/shapes.ts";
import { Partition } from "../partition.ts";
import { sumOfSquares } from "../regress.ts";
import { requestedPartition } from "./crossval.ts";

type PartialLeastSquares = [
  XL: Matrix,
  YL: Matrix,
  XS: Matrix,
  YS: Matrix,
  beta: Matrix,
  explained: Matrix,
  mse: Matrix,
  statistics: { W: Matrix; Xresiduals: Matrix; Yresiduals: Matrix },
];

/** `x` less its part along the orthonormal columns of `basis`. A second pass removes what rounding leaves. */
function orthogonalTo(basis: Matrix, x: Matrix): Matrix {
  const once = (y: Matrix): Matrix => minus(y, mtimes(basis, mtimes(transpose(basis), y)));
  return once(once(x));
}

/** The mean squared errors in X and in Y of held-out rows, for 0 to `count` components. */
function heldOutErrors(X: Matrix, Y: Matrix, count: number, folds: Value): Matrix {
  const options = folds instanceof Partition ? { Partition: folds } : { KFold: folds };
  const partition = requestedPartition("plsregress", options, X.rows, X.rows);
  const errors = new Matrix(2, count + 1);
  for (let k = 1; k <= partition.NumTestSets; k++) {
    const known = [X, Y].map((data) => index(data, partition.training(k), ":"));
    const [XL, YL, , , , , , { W }] = plsregress.outputs(8, known[0], known[1], count);
    const residuals = [X, Y].map((data, side) =>
      minus(index(data, partition.test(k), ":"), mean(known[side], 1)),
    );
    const scores = mtimes(residuals[0], W);
    for (const [side, loadings] of [XL, YL].entries()) {
      for (let used = 0; used <= count; used++) {
        const fitted = mtimes(
          index(scores, ":", colon(1, used)),
          transpose(index(loadings, ":", colon(1, used))),
        );
        errors.data[side + 2 * used] += sumOfSquares(minus(residuals[side], fitted));
      }
    }
  }
  return rdivide(errors, sum(partition.TestSize));
}

/**
 * `[XL, YL, XS, YS, beta, explained, mse, statistics] = plsregress(X, Y, n)`: partial least squares with `n` components, by
 * de Jong's SIMPLS. `[ones(rows, 1), X] * beta` predicts `Y`. The signs of the components may differ from MATLAB's.
 * With `'CV'` and a number of folds or a `cvpartition`, `mse` is cross-validated.
 */
export const plsregress: Multiple<[X: Value, Y: Value, n?: Value, ...options: Value[]], PartialLeastSquares> =
  multiple("plsregress", (_, predictors, responses, n, ...options): PartialLeastSquares => {
    const { CV = "resubstitution" } = parseOptions("plsregress", options, ["CV"]);
    const [rawX, rawY] = [toFinite(predictors, "plsregress: X"), toFinite(responses, "plsregress: Y")];
    if (rawY.rows !== rawX.rows)
      throw mismatch("plsregress: Y", `${rawX.rows} rows long, as X is`, responses);
    const most = Math.min(rawX.rows - 1, rawX.columns);
    const count = toInteger(n ?? most, "plsregress: the number of components", 1);
    if (count > most) throw mismatch("plsregress: the number of components", `at most ${most}`, count);
    const [X, Y] = [rawX, rawY].map((data) => minus(data, mean(data, 1)));

    let [W, basis, XS, YS] = [X.columns, X.columns, X.rows, X.rows].map((rows) => new Matrix(rows, 0));
    let covariance = mtimes(transpose(X), Y);
    for (let k = 0; k < count; k++) {
      const [U] = svd.outputs(2, covariance, "econ");
      const direction = Matrix.column(columnOf(U, 0));
      const weights = rdivide(direction, norm(mtimes(X, direction)));
      const scores = mtimes(X, weights);
      const loading = orthogonalTo(basis, mtimes(transpose(X), scores));
      YS = horzcat(YS, orthogonalTo(XS, mtimes(Y, mtimes(transpose(Y), scores))));
      [W, XS, basis] = [
        horzcat(W, weights),
        horzcat(XS, scores),
        horzcat(basis, rdivide(loading, norm(loading))),
      ];
      covariance = orthogonalTo(basis, covariance);
    }

    const [XL, YL] = [X, Y].map((data) => mtimes(transpose(data), XS));
    const slopes = mtimes(W, transpose(YL));
    const beta = vertcat(minus(mean(rawY, 1), mtimes(mean(rawX, 1), slopes)), slopes);
    const totals = Matrix.column([X, Y].map(sumOfSquares));
    const parts = asMatrix(vertcat(...[XL, YL].map((loadings) => sum(power(loadings, 2), 1))), "plsregress");
    const mse =
      isText(CV) && toChoice(CV, "plsregress: CV", ["resubstitution"])
        ? rdivide(minus(totals, cumsum(horzcat(new Matrix(2, 1), parts), 2)), X.rows)
        : heldOutErrors(rawX, rawY, count, CV);
    const statistics = {
      W,
      Xresiduals: minus(X, mtimes(XS, transpose(XL))),
      Yresiduals: minus(Y, mtimes(XS, transpose(YL))),
    };
    return [XL, YL, XS, YS, beta, rdivide(parts, totals), mse, statistics];
  });
