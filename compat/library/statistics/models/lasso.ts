/** `lasso`'s arguments, its cross-validation and its results. */

import { minus, rdivide } from "../../../language/operators/arithmetic.ts";
import { horzcat } from "../../../language/operators/concatenate.ts";
import { parseOptions, toChoice } from "../../../language/options.ts";
import type { Multiple } from "../../../language/outputs.ts";
import { multiple } from "../../../language/outputs.ts";
import { Cell } from "../../../language/values/cell.ts";
import { asMatrix, mismatch, toInteger, toMatrix, toNumber } from "../../../language/values/convert.ts";
import { copy } from "../../../language/values/copy.ts";
import { isText } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Value } from "../../../language/values/value.ts";
import { nnz } from "../../arrays/find.ts";
import { mtimes } from "../../linear/mtimes.ts";
import { std } from "../../numeric/reductions/spread.ts";
import { mean } from "../../numeric/reductions/sums.ts";
import { toVector } from "../../numeric/shapes.ts";
import { toSwitch } from "../../numeric/switches.ts";
import { toRegressionData } from "../observations.ts";
import { Partition } from "../partition.ts";
import { sumOfSquares } from "../regress.ts";
import { crossval } from "./crossval.ts";
import type { Fit, Settings } from "./lasso-path.ts";
import { Path } from "./lasso-path.ts";

function meanSquaredError(X: Matrix, y: Matrix, { slopes, intercept }: Fit): number {
  return sumOfSquares(minus(minus(y, intercept), mtimes(X, slopes))) / y.rows;
}

type Validation = {
  MSE: Matrix;
  SE: Matrix;
  IndexMinMSE: number;
  Index1SE: number;
  LambdaMinMSE: number;
  Lambda1SE: number;
};

/** `lambdas` rise, as they do in the result. */
function validate(
  X: Matrix,
  y: Matrix,
  lambdas: readonly number[],
  settings: Settings,
  folds: Value,
): Validation {
  const choice = folds instanceof Partition ? "Partition" : "KFold";
  const errorsOf = (trainX: Value, trainY: Value, testX: Value, testY: Value): Matrix => {
    const [A, b, C, d] = [trainX, trainY, testX, testY].map((part) => toMatrix(part, "lasso"));
    const path = new Path(A, b, settings);
    return Matrix.row(
      lambdas
        .toReversed()
        .map((lambda) => meanSquaredError(C, d, path.solve(lambda)))
        .reverse(),
    );
  };
  const errors = crossval(errorsOf, X, y, choice, folds);
  const [MSE, SE] = [mean(errors, 1), rdivide(std(errors, 0, 1), Math.sqrt(errors.rows))].map((row) =>
    asMatrix(row, "lasso"),
  );
  const best = MSE.data.indexOf(Math.min(...MSE.data));
  const sparsest = MSE.data.findLastIndex((error) => error <= MSE.data[best] + SE.data[best]);
  return {
    MSE,
    SE,
    IndexMinMSE: best + 1,
    Index1SE: sparsest + 1,
    LambdaMinMSE: lambdas[best],
    Lambda1SE: lambdas[sparsest],
  };
}

/** The fields of a cross-validation are there only with `'CV'`. */
type FitInfo = {
  Intercept: Matrix;
  Lambda: Matrix;
  Alpha: number;
  DF: Matrix;
  MSE: Matrix;
  PredictorNames: Value;
  SE?: Matrix;
  IndexMinMSE?: number;
  Index1SE?: number;
  LambdaMinMSE?: number;
  Lambda1SE?: number;
};

/**
 * `[B, info] = lasso(X, y)`: a column of coefficients for each of the rising penalties in `info.Lambda`, with `info.Intercept`,
 * `DF` and `MSE`. Options: `'Lambda'`, or `'NumLambda'` (100) and `'LambdaRatio'` (1e-4); `'Alpha'` (1), below which it is an
 * elastic net; `'CV'`, the folds or a `cvpartition`, which adds `IndexMinMSE` and `Index1SE`; `'DFmax'`, `'Standardize'`,
 * `'Intercept'`, `'RelTol'`, `'MaxIter'` and `'PredictorNames'`.
 */
export const lasso: Multiple<[X: Value, y: Value, ...options: Value[]], [B: Matrix, info: FitInfo]> =
  multiple("lasso", (_, predictors, responses, ...pairs): [Matrix, FitInfo] => {
    const [X, y] = toRegressionData("lasso", predictors, responses);
    const given = parseOptions("lasso", pairs, [
      "Lambda",
      "NumLambda",
      "LambdaRatio",
      "Alpha",
      "CV",
      "DFmax",
      "Standardize",
      "Intercept",
      "RelTol",
      "MaxIter",
      "PredictorNames",
      "Options",
    ]);
    const number = (name: keyof typeof given, usual: number): number =>
      toNumber(given[name] ?? usual, `lasso: ${name}`);
    const alpha = number("Alpha", 1);
    if (!(alpha > 0 && alpha <= 1)) throw mismatch("lasso: Alpha", "above 0 and at most 1", alpha);
    const hasIntercept = toSwitch(given.Intercept ?? true, "lasso: Intercept");
    const variance = sumOfSquares(minus(y, hasIntercept ? mean(y) : 0)) / y.rows;
    // A slow descent changes little in a sweep while it is still far away, so it is held to a finer tolerance than asked.
    const tolerance = 1e-3 * number("RelTol", 1e-4) * Math.sqrt(variance);
    const settings = {
      alpha,
      hasIntercept,
      tolerance,
      sweeps: number("MaxIter", 1e5),
      standardises: hasIntercept && toSwitch(given.Standardize ?? true, "lasso: Standardize"),
    };

    const path = new Path(X, y, settings);
    const [count, ratio] = [
      toInteger(given.NumLambda ?? 100, "lasso: NumLambda", 1),
      number("LambdaRatio", 1e-4),
    ];
    const usual = Array.from({ length: count }, (_, k) =>
      ratio === 0 && k === count - 1 ? 0 : path.largestLambda * (ratio || 1e-4) ** (k / (count - 1) || 0),
    );
    const falling = toVector(given.Lambda ?? usual, "lasso: Lambda")
      .data.toSorted()
      .reverse();
    if (!falling.every((lambda) => lambda >= 0)) throw mismatch("lasso: Lambda", "0 or more", given.Lambda);
    const fits: (Fit & { error: number })[] = [];
    for (const lambda of falling) {
      const fit = path.solve(lambda);
      if (nnz(fit.slopes) > number("DFmax", Infinity)) break;
      fits.unshift({ ...fit, error: meanSquaredError(X, y, fit) });
      // As in MATLAB, its own sequence ends once the fit is all but perfect.
      if (given.Lambda === undefined && fits[0].error < 1e-3 * variance) break;
    }
    const row = (entry: (fit: (typeof fits)[number]) => number): Matrix => Matrix.row(fits.map(entry));
    const info = {
      Intercept: row((fit) => fit.intercept),
      Lambda: row((fit) => fit.lambda),
      Alpha: alpha,
      DF: row((fit) => nnz(fit.slopes)),
      MSE: row((fit) => fit.error),
      PredictorNames: copy(given.PredictorNames ?? new Cell([0, 0], [])),
    };
    const isValidated =
      given.CV !== undefined && !(isText(given.CV) && toChoice(given.CV, "lasso: CV", ["resubstitution"]));
    const validation = isValidated
      ? validate(X, y, Array.from(info.Lambda.data), settings, given.CV ?? 10)
      : {};
    return [
      asMatrix(horzcat(new Matrix(X.columns, 0), ...fits.map((fit) => fit.slopes)), "lasso"),
      { ...info, ...validation },
    ];
  });
