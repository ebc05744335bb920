/** Generalised linear models, such as the logistic regression that a classifier is compared with. */

import { assign } from "../../language/indexing/assign.ts";
import { index } from "../../language/indexing/read.ts";
import { rdivide, times } from "../../language/operators/arithmetic.ts";
import { horzcat } from "../../language/operators/concatenate.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { mismatch, simplifyNumeric, toMatrix } from "../../language/values/convert.ts";
import { sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";
import { ones } from "../arrays/filled.ts";
import { inv } from "../linear/inverse.ts";
import { mtimes } from "../linear/mtimes.ts";
import { qr } from "../linear/qr.ts";
import { abs } from "../numeric/elementwise/parts.ts";
import { toSwitch } from "../numeric/switches.ts";
import { tcdf } from "./continuous.ts";
import { normcdf, norminv, normpdf } from "./normal.ts";
import { restoreRows, toObservations, toRegressionData } from "./observations.ts";
import { basisOf, rowSquares } from "./regress.ts";

const MOST_ITERATIONS: number = 100;
const TOLERANCE: number = 1e-6;

/** A mean's linear predictor, the way back, and the slope of the way back. */
interface Link {
  predictor(mean: number): number;
  mean(predictor: number): number;
  slope(predictor: number): number;
}

/** Keeps a probability off 0 and 1, where its variance would vanish. */
function withinUnit(p: number): number {
  return Math.max(Number.EPSILON, Math.min(1 - Number.EPSILON, p));
}

const LINKS: Readonly<Record<"identity" | "log" | "logit" | "probit", Link>> = {
  identity: { predictor: (mean) => mean, mean: (eta) => eta, slope: () => 1 },
  log: { predictor: Math.log, mean: Math.exp, slope: Math.exp },
  logit: {
    predictor: (p) => Math.log(p / (1 - p)),
    mean: (eta) => withinUnit(1 / (1 + Math.exp(-eta))),
    slope: (eta) => withinUnit(1 / (2 + 2 * Math.cosh(eta))),
  },
  probit: {
    predictor: (p) => Number(norminv(p)),
    mean: (eta) => withinUnit(Number(normcdf(eta))),
    slope: (eta) => withinUnit(Number(normpdf(eta))),
  },
};

interface Family {
  readonly link: keyof typeof LINKS;
  /** The least and the greatest response. */
  readonly range: readonly [number, number];
  start(y: number, trials: number): number;
  variance(mean: number): number;
  deviance(y: number, mean: number): number;
}

function surprise(y: number, mean: number): number {
  return y === 0 ? 0 : y * Math.log(y / mean);
}

const FAMILIES: Readonly<Record<"normal" | "binomial" | "poisson", Family>> = {
  normal: {
    link: "identity",
    range: [-Infinity, Infinity],
    start: (y) => y,
    variance: () => 1,
    deviance: (y, mean) => (y - mean) ** 2,
  },
  binomial: {
    link: "logit",
    range: [0, 1],
    start: (y, trials) => (trials * y + 0.5) / (trials + 1),
    variance: (p) => p * (1 - p),
    deviance: (y, p) => 2 * (surprise(y, p) + surprise(1 - y, 1 - p)),
  },
  poisson: {
    link: "log",
    range: [0, Infinity],
    start: (y) => y + 0.25,
    variance: (mean) => mean,
    deviance: (y, mean) => 2 * (surprise(y, mean) - y + mean),
  },
};

function toLink(name: Value, caller: string): Link {
  return LINKS[toChoice(name, `${caller}: the link`, ["identity", "log", "logit", "probit"])];
}

function toDesign(X: Value, constant: Value, caller: string): Matrix {
  const predictors = toObservations(X, `${caller}: X`);
  return toSwitch(constant, `${caller}: Constant`)
    ? horzcat(ones(predictors.rows, 1), predictors)
    : predictors;
}

/** Iteratively reweighted least squares. It gives the coefficients, and a factor of their covariance. */
function reweigh(
  X: Matrix,
  y: Float64Array,
  trials: Float64Array,
  family: Family,
  link: Link,
): [b: Matrix, factor: Matrix] {
  // The columns are chosen once, so that small weights drop none of them later.
  const { used } = basisOf(X);
  const A = index(X, ":", used);
  let eta: Float64Array = y.map((value, i) => link.predictor(family.start(value, trials[i])));
  let b = new Matrix(A.columns, 1);
  for (let iteration = 1; ; iteration++) {
    const roots = eta.map(
      (value, i) => link.slope(value) * Math.sqrt(trials[i] / family.variance(link.mean(value))),
    );
    const targets = eta.map((value, i) => roots[i] * (value + (y[i] - link.mean(value)) / link.slope(value)));
    const [Q, R] = qr.outputs(2, times(A, Matrix.column(roots)), 0);
    const [before, factor] = [b.data, inv(R)];
    b = mtimes(factor, mtimes(transpose(Q), Matrix.column(targets)));
    eta = mtimes(A, b).data;
    const isSettled = b.data.every(
      (value, j) =>
        Math.abs(value - before[j]) <= TOLERANCE * Math.max(Math.sqrt(Number.EPSILON), Math.abs(before[j])),
    );
    if (!isSettled && iteration < MOST_ITERATIONS) continue;
    if (!isSettled)
      warn(
        "glmfit: the iteration limit is reached. The classes may be perfectly separated.",
        "stats:glmfit:IterationLimit",
      );
    const inPlace = (rows: Matrix): Matrix =>
      toMatrix(assign(new Matrix(X.columns, rows.columns), [used, ":"], rows), "glmfit");
    return [inPlace(b), inPlace(factor)];
  }
}

type GlmFit = [b: Matrix, deviance: number, stats: Struct];

/**
 * `[b, deviance, stats] = glmfit(X, y, distribution)` fits a `'normal'` (the default), `'binomial'` or `'poisson'` response, with
 * the constant first. A binomial `y` may have the numbers of trials as a second column. Options: `'Link'` and `'Constant'`.
 * @gives double; double; -
 */
export const glmfit: Multiple<[X: Value, y: Value, distribution?: Value, ...options: Value[]], GlmFit> =
  multiple("glmfit", (_count, predictors, response, distribution = "normal", ...options): GlmFit => {
    const name = toChoice(distribution, "glmfit: the distribution", ["normal", "binomial", "poisson"]);
    const family = FAMILIES[name];
    const { Link = family.link, Constant = true } = parseOptions("glmfit", options, ["Link", "Constant"]);
    const link = toLink(Link, "glmfit");
    const design = toDesign(predictors, Constant, "glmfit");
    const hasTrials =
      name === "binomial" && design.rows > 1 && sizeOf(response).join() === `${design.rows},2`;
    const counts = hasTrials ? toMatrix(index(response, ":", 2), "glmfit: y") : ones(design.rows, 1);
    const shares = hasTrials ? rdivide(index(response, ":", 1), counts) : response;
    const [X, { data: y }, complete] = toRegressionData("glmfit", design, shares);
    const [least, most] = family.range;
    if (y.some((value) => value < least || value > most))
      throw mismatch(`glmfit: a ${name} y`, `between ${least} and ${most}`, response);
    const trials = index(counts, complete, ":").data;

    const [b, factor] = reweigh(X, y, trials, family, link);
    const means = mtimes(X, b).data.map(link.mean);
    const deviance = y.reduce((sum, value, i) => sum + trials[i] * family.deviance(value, means[i]), 0);
    const dfe = Math.max(0, X.rows - factor.columns);
    const pearson = y.reduce(
      (sum, value, i) => sum + (trials[i] * (value - means[i]) ** 2) / family.variance(means[i]),
      0,
    );
    const sfit = Math.sqrt(pearson / dfe);
    const estdisp = name === "normal";
    const s = estdisp ? sfit : 1;
    const se = Matrix.column(rowSquares(factor).map((square) => s * Math.sqrt(square)));
    const t = rdivide(b, se);
    const p = times(2, estdisp ? tcdf(abs(t), dfe, "upper") : normcdf(times(-1, abs(t))));
    const covb = times(s * s, mtimes(factor, transpose(factor)));
    const resid = restoreRows(Matrix.column(y.map((value, i) => trials[i] * (value - means[i]))), complete);
    return [b, deviance, { beta: b.copy(), dfe, sfit, s, estdisp, covb, se, t, p, resid }];
  });

/**
 * `glmval(b, X, link)`: the means that the coefficients of `glmfit` give for the rows of `X`. The link is `'identity'`,
 * `'log'`, `'logit'` or `'probit'`. Options: `'Constant'`, and `'Size'` for the numbers of trials.
 * @gives double
 */
export function glmval(b: Value, X: Value, link: Value, ...options: Value[]): Numeric {
  const { Constant = true, Size = 1 } = parseOptions("glmval", options, ["Constant", "Size"]);
  const coefficients = Matrix.column(toMatrix(b, "glmval: b").data);
  const slopes = coefficients.rows - Number(toSwitch(Constant, "glmval: Constant"));
  const design = toDesign(slopes === 1 && sizeOf(X)[0] === 1 ? transpose(X) : X, Constant, "glmval");
  if (design.columns !== coefficients.rows) throw mismatch("glmval: X", `${slopes} columns, to go with b`, X);
  const means = Matrix.column(mtimes(design, coefficients).data.map(toLink(link, "glmval").mean));
  return simplifyNumeric(
    toMatrix(times(means, Matrix.column(toMatrix(Size, "glmval: Size").data)), "glmval"),
  );
}
