/** Distances from the centre of a multivariate normal distribution. Each row is a point. */

import { minus, times } from "../../language/operators/arithmetic.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { mismatch } from "../../language/values/convert.ts";
import { countOf, sizeOf } from "../../language/values/inspect.ts";
import { sameSize } from "../../language/values/size.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { diag, eye } from "../arrays/diagonals.ts";
import { iscolumn } from "../arrays/size.ts";
import { mrdivide } from "../linear/divide.ts";
import { chol } from "../linear/factorizations.ts";
import { exp, log } from "../numeric/elementwise/exponential.ts";
import { mean, sum } from "../numeric/reductions/sums.ts";
import { cov } from "../numeric/summaries/correlation.ts";
import { toObservations } from "./observations.ts";

/** The squared Mahalanobis length of each row, given the Cholesky factor of the covariance. */
function squaredLengths(offsets: Value, factor: Value): Numeric {
  const whitened = mrdivide(offsets, factor);
  return sum(times(whitened, whitened), 2);
}

/**
 * The squared Mahalanobis distance of each row of `Y` from the sample `X`.
 * @gives same class
 */
export function mahal(Y: Value, X: Value): Numeric {
  const [points, sample] = [toObservations(Y, "mahal: Y"), toObservations(X, "mahal: X")];
  if (points.columns !== sample.columns)
    throw mismatch("mahal: Y", `${sample.columns} columns wide, as X is`, Y);
  if (sample.rows <= sample.columns) throw mismatch("mahal: X", "taller than it is wide", X);
  return squaredLengths(minus(points, mean(sample, 1)), chol(cov(sample)));
}

/**
 * The normal density at each row of `X`, for the mean `mu` (0) and the covariance matrix, or row of variances, `sigma` (1).
 * @gives same class
 */
export function mvnpdf(X: Value, mu: Value = 0, sigma?: Value): Numeric {
  let [points, centre] = [toObservations(X, "mvnpdf: X"), countOf(mu) === 0 ? 0 : mu];
  const given = sigma === undefined ? undefined : toObservations(sigma, "mvnpdf: sigma");
  // A column is one point if the covariance says so.
  if (points.columns === 1 && points.rows === given?.columns) points = transpose(points);
  if (points.columns > 1 && iscolumn(centre)) centre = transpose(centre);
  const d = points.columns;
  const covariance = given === undefined ? eye(d) : given.rows === 1 ? diag(given) : given;
  if (!sameSize(sizeOf(covariance), [d, d])) throw mismatch("mvnpdf: sigma", `${d}×${d} or 1×${d}`, sigma);
  const factor = chol(covariance);
  const logScale = Number(sum(log(diag(factor)))) + (d * Math.log(2 * Math.PI)) / 2;
  return exp(minus(times(-0.5, squaredLengths(minus(points, centre), factor)), logScale));
}
