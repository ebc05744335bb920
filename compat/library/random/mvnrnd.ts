import { index } from "../../language/indexing/read.ts";
import { plus, times } from "../../language/operators/arithmetic.ts";
import { gt } from "../../language/operators/relational.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { mismatch, toInteger, toMatrix } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { chol, eig, mtimes } from "../linear/index.ts";
import { sqrt } from "../numeric/index.ts";
import { randn } from "./rand.ts";

/** A T with T'·T = sigma: the Cholesky factor, or for a singular sigma a row for each direction that varies. */
function covarianceRoot(sigma: Matrix): Matrix {
  const { rows, data } = sigma;
  const tolerance = 10 * rows * Number.EPSILON * data.reduce((most, x) => Math.max(most, Math.abs(x)), 0);
  const refusal = (): Error => mismatch("mvnrnd: sigma", "symmetric and positive semi-definite", sigma);
  const mirror = transpose(sigma);
  if (!data.every((x, k) => Math.abs(x - mirror.data[k]) <= tolerance)) throw refusal();
  const [root, failure] = chol.outputs(2, sigma);
  if (failure === 0) return root;

  const [directions, D] = eig.outputs(2, times(0.5, plus(sigma, mirror)));
  const variances = Array.from({ length: rows }, (_, i) => D.get(i + 1, i + 1));
  if (variances.some((variance) => variance < -tolerance)) throw refusal();
  const scaled = times(
    directions,
    variances.map((variance) => Math.sqrt(Math.abs(variance))),
  );
  return transpose(index(scaled, ":", gt(Matrix.row(variances), tolerance)));
}

/**
 * Rows drawn from the normal distribution with mean `mu` and covariance `sigma`: `n` of them, or one for
 * each row of `mu`. A row for `sigma` is the diagonal of the covariance.
 * @gives data, same class
 */
export function mvnrnd(mu: Value, sigma: Value, n?: Value): Matrix {
  const covariance = toMatrix(sigma, "mvnrnd: sigma");
  const { columns } = covariance;
  if (covariance.size.length > 2 || (covariance.rows !== 1 && covariance.rows !== columns)) {
    throw mismatch("mvnrnd: sigma", "a square matrix or a row", sigma);
  }
  const given = toMatrix(mu, "mvnrnd: mu");
  const means = given.count === columns ? Matrix.row(given.data) : given;
  const count = toInteger(n ?? means.rows, "mvnrnd: n", 0);
  if (means.columns !== columns || (means.rows !== 1 && means.rows !== count)) {
    throw mismatch("mvnrnd: mu", `1×${columns} or ${count}×${columns}`, mu);
  }
  if (covariance.rows === 1 && covariance.data.some((variance) => variance < 0))
    throw mismatch("mvnrnd: sigma", "free of negative variances", sigma);
  if (covariance.rows === 1) return plus(times(randn(count, columns), sqrt(covariance)), means);
  const root = covarianceRoot(covariance);
  return plus(mtimes(randn(count, root.rows), root), means);
}
