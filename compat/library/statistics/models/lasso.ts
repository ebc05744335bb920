/** The lasso and the elastic net, by the coordinate descent of Friedman, Hastie and Tibshirani (2010). */

import { largestMagnitude } from "../../../../src/dense.ts";
import { formatGeneral } from "../../../language/number-format.ts";
import { minus, rdivide, times } from "../../../language/operators/arithmetic.ts";
import { horzcat } from "../../../language/operators/concatenate.ts";
import { transpose } from "../../../language/operators/transpose.ts";
import { parseOptions, toChoice } from "../../../language/options.ts";
import type { Multiple } from "../../../language/outputs.ts";
import { multiple } from "../../../language/outputs.ts";
import { Cell } from "../../../language/values/cell.ts";
import { asMatrix, mismatch, toInteger, toMatrix, toNumber } from "../../../language/values/convert.ts";
import { copy } from "../../../language/values/copy.ts";
import { isText } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { warn } from "../../../language/warnings.ts";
import { nnz } from "../../arrays/find.ts";
import { mtimes } from "../../linear/mtimes.ts";
import { addMultiple } from "../../linear/vectors.ts";
import { range } from "../../numeric/reductions/extremes.ts";
import { std } from "../../numeric/reductions/spread.ts";
import { mean, sum } from "../../numeric/reductions/sums.ts";
import { columnOf, toVector } from "../../numeric/shapes.ts";
import { toSwitch } from "../../numeric/switches.ts";
import { toRegressionData } from "../observations.ts";
import { Partition } from "../partition.ts";
import { sumOfSquares } from "../regress.ts";
import { crossval } from "./crossval.ts";

interface Settings {
  readonly alpha: number;
  readonly standardises: boolean;
  readonly hasIntercept: boolean;
  readonly tolerance: number;
  readonly sweeps: number;
}

interface Fit {
  readonly lambda: number;
  readonly slopes: Matrix;
  readonly intercept: number;
}

/** One data set, along whose path each solution starts from the last. */
class Path {
  readonly #settings: Settings;
  readonly #centres: Numeric;
  readonly #level: number;
  readonly #scales: Float64Array;
  readonly #Z: Matrix;
  /** The mean square of each column of Z. */
  readonly #squares: Float64Array;
  readonly #coefficients: Float64Array;
  /** The mean product of each column with the residuals. */
  readonly #products: Float64Array;
  /** The mean products of a column with all the others, once it has entered. */
  readonly #gram: (Float64Array | undefined)[] = [];

  constructor(X: Matrix, y: Matrix, settings: Settings) {
    this.#settings = settings;
    [this.#centres, this.#level] = settings.hasIntercept ? [mean(X, 1), Number(mean(y))] : [0, 0];
    const spreads = toMatrix(std(X, 1, 1), "lasso").data;
    const widths = toMatrix(range(X, 1), "lasso").data;
    // An infinite scale takes a constant column out of the problem.
    this.#scales = spreads.map((spread, j) =>
      widths[j] === 0 && settings.hasIntercept ? Infinity : settings.standardises ? spread : 1,
    );
    this.#Z = rdivide(minus(X, this.#centres), Matrix.row(this.#scales));
    this.#squares = toMatrix(mean(times(this.#Z, this.#Z), 1), "lasso").data;
    this.#coefficients = new Float64Array(X.columns);
    this.#products = this.#productsWith(minus(y, this.#level).data);
  }

  /** The least penalty that keeps every coefficient at 0. It is valid before the first solution. */
  get largestLambda(): number {
    return largestMagnitude(this.#products) / this.#settings.alpha;
  }

  solve(lambda: number): Fit {
    const { tolerance, sweeps } = this.#settings;
    const all = Array.from(this.#coefficients.keys());
    let left = sweeps;
    // The coefficients that are not 0 settle first, and then a sweep over all of them looks for others.
    while (left-- > 0 && this.#sweep(all, lambda) > tolerance) {
      const active = all.filter((j) => this.#coefficients[j] !== 0);
      while (left-- > 0 && this.#sweep(active, lambda) > tolerance);
    }
    if (left < 0)
      warn(
        `lasso: the fit for Lambda = ${formatGeneral(lambda, 5)} did not converge in MaxIter sweeps.`,
        "stats:lasso:MaxIterReached",
      );
    const slopes = Matrix.column(
      this.#coefficients.map((coefficient, j) => coefficient / this.#scales[j] + 0),
    );
    return { lambda, slopes, intercept: this.#level - Number(sum(times(transpose(slopes), this.#centres))) };
  }

  #productsWith(column: Float64Array): Float64Array {
    return rdivide(mtimes(Matrix.row(column), this.#Z), column.length).data;
  }

  /** Minimises along each of the coordinates in turn, and gives the largest relative change. */
  #sweep(coordinates: readonly number[], lambda: number): number {
    const [b, products, squares, { alpha }] = [
      this.#coefficients,
      this.#products,
      this.#squares,
      this.#settings,
    ];
    let largest = 0;
    for (const j of coordinates) {
      const pull = products[j] + squares[j] * b[j];
      const excess = Math.abs(pull) - lambda * alpha;
      const next =
        excess > 1e-14 * lambda ? (Math.sign(pull) * excess) / (squares[j] + lambda * (1 - alpha)) : 0;
      if (next === b[j]) continue;
      const gram = this.#gram[j] ?? this.#productsWith(columnOf(this.#Z, j));
      this.#gram[j] = gram;
      addMultiple(b[j] - next, gram, 0, products, 0, products.length);
      largest = Math.max(largest, Math.abs(next - b[j]) * Math.sqrt(squares[j]));
      b[j] = next;
    }
    return largest;
  }
}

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
