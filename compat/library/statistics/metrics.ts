/** The distances that `pdist`, `pdist2` and `knnsearch` offer. Observations are rows here. */

import { walkSquaredDistances } from "../../../src/networks/point-set.ts";
import { call } from "../../language/call.ts";
import { MatlabError } from "../../language/errors.ts";
import { minus, rdivide } from "../../language/operators/arithmetic.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { toChoice } from "../../language/options.ts";
import { mismatch, toMatrix, toNumber } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import { chol, mrdivide } from "../linear/index.ts";
import { cov, mean, nanstd } from "../numeric/index.ts";
import { columnOf } from "../numeric/shapes.ts";
import { tiedrank } from "../numeric/summaries/association.ts";

export interface Metric {
  /** Brings observations into the space in which `between` measures. */
  prepare(X: Matrix): Matrix;
  /** From each row of `X` to each column of `Y`. */
  between(X: Matrix, Y: Matrix): Matrix;
}

/** Folds one coordinate into the running distances from every observation to one point. */
type Fold = (totals: Float64Array, coordinates: Float64Array, point: number) => void;

function folded(X: Matrix, Y: Matrix, fold: Fold): Matrix {
  const { rows, columns: dimensions } = X;
  const result = new Matrix(rows, Y.columns);
  const coordinates = Array.from({ length: dimensions }, (_, d) => columnOf(X, d));
  for (let j = 0; j < Y.columns; j++) {
    const totals = columnOf(result, j);
    for (let d = 0; d < dimensions; d++) fold(totals, coordinates[d], Y.data[d + j * dimensions]);
  }
  return result;
}

/** The sum of absolute differences, from each row of `X` to each column of `Y`. */
export function cityBlock(X: Matrix, Y: Matrix): Matrix {
  return folded(X, Y, (totals, x, y) => {
    for (let i = 0; i < totals.length; i++) totals[i] += Math.abs(x[i] - y);
  });
}

function chebychev(X: Matrix, Y: Matrix): Matrix {
  return folded(X, Y, (totals, x, y) => {
    for (let i = 0; i < totals.length; i++) totals[i] = Math.max(totals[i], Math.abs(x[i] - y));
  });
}

function differences(X: Matrix, Y: Matrix): Matrix {
  return folded(X, Y, (totals, x, y) => {
    for (let i = 0; i < totals.length; i++) totals[i] += x[i] === y ? 0 : Number.isNaN(x[i] - y) ? NaN : 1;
  });
}

function hamming(X: Matrix, Y: Matrix): Matrix {
  return rdivide(differences(X, Y), X.columns);
}

/** Of the coordinates that are not 0 in both, the share that differ. */
function jaccard(X: Matrix, Y: Matrix): Matrix {
  const used = folded(X, Y, (totals, x, y) => {
    for (let i = 0; i < totals.length; i++) totals[i] += x[i] !== 0 || y !== 0 ? 1 : 0;
  });
  return rdivide(differences(X, Y), used);
}

/** A script's own distance, which takes one observation and a matrix of others. */
function measuredBy(distance: FunctionHandle, X: Matrix, Y: Matrix): Matrix {
  const result = new Matrix(X.rows, Y.columns);
  for (let j = 0; j < Y.columns; j++) {
    const distances = toMatrix(call(distance, Matrix.row(columnOf(Y, j)), X), "The distances");
    if (distances.count !== X.rows)
      throw mismatch("The distance function's result", `${X.rows} numbers`, distances);
    result.data.set(distances.data, j * X.rows);
  }
  return result;
}

function minkowski(X: Matrix, Y: Matrix, power: number): Matrix {
  if (power === Infinity) return chebychev(X, Y);
  const result = folded(X, Y, (totals, x, y) => {
    for (let i = 0; i < totals.length; i++) totals[i] += Math.abs(x[i] - y) ** power;
  });
  for (let i = 0; i < result.count; i++) result.data[i] **= 1 / power;
  return result;
}

/** From each row of `X` to each column of `Y`. */
export function squaredEuclidean(X: Matrix, Y: Matrix): Matrix {
  const result = new Matrix(X.rows, Y.columns);
  walkSquaredDistances(X, Y, (batch, first) => result.data.set(batch, first * X.rows));
  return result;
}

function euclidean(X: Matrix, Y: Matrix): Matrix {
  const result = squaredEuclidean(X, Y);
  const { data } = result;
  for (let i = 0; i < data.length; i++) data[i] = Math.sqrt(data[i]);
  return result;
}

/** Between unit vectors, 1 − cos is half the squared distance, which does not cancel for small angles. */
function angular(X: Matrix, Y: Matrix): Matrix {
  return rdivide(squaredEuclidean(X, Y), 2);
}

function unitRows(X: Matrix): Matrix {
  return rdivide(X, euclidean(X, new Matrix(X.columns, 1)));
}

function centredUnitRows(X: Matrix): Matrix {
  return unitRows(minus(X, mean(X, 2)));
}

function unchanged(X: Matrix): Matrix {
  return X;
}

/** The metric that `name` and its parameter stand for. Scales that are not given are estimated from `X`. */
export function toMetric(caller: string, X: Matrix, name: Value = "euclidean", parameter?: Value): Metric {
  if (typeof name === "function") return { prepare: unchanged, between: (A, B) => measuredBy(name, A, B) };
  const kind = toChoice(name, `${caller}: the distance`, [
    "euclidean",
    "squaredeuclidean",
    "seuclidean",
    "mahalanobis",
    "cityblock",
    "minkowski",
    "chebychev",
    "cosine",
    "correlation",
    "spearman",
    "hamming",
    "jaccard",
  ]);
  if (kind === "minkowski") {
    const power = toNumber(parameter ?? 2, `${caller}: the exponent`);
    if (!(power > 0)) throw mismatch(`${caller}: the exponent`, "positive", power);
    return { prepare: unchanged, between: (A, B) => minkowski(A, B, power) };
  }
  if (kind === "seuclidean") {
    const scale = Matrix.row(toMatrix(parameter ?? nanstd(X, 0, 1), `${caller}: the scale`).data);
    if (scale.count !== X.columns) throw mismatch(`${caller}: the scale`, `${X.columns} numbers`, parameter);
    return { prepare: (A) => rdivide(A, scale), between: euclidean };
  }
  if (kind === "mahalanobis") {
    const [root, failure] = chol.outputs(2, parameter ?? cov(X));
    if (failure !== 0) throw new MatlabError(`${caller}: the covariance must be positive definite.`);
    return { prepare: (A) => mrdivide(A, root), between: euclidean };
  }
  if (parameter !== undefined) throw new MatlabError(`${caller}: the distance '${kind}' takes no parameter.`);
  if (kind === "cosine") return { prepare: unitRows, between: angular };
  if (kind === "correlation") return { prepare: centredUnitRows, between: angular };
  if (kind === "spearman")
    return { prepare: (A) => centredUnitRows(transpose(tiedrank(transpose(A)))), between: angular };
  const between = {
    euclidean,
    squaredeuclidean: squaredEuclidean,
    cityblock: cityBlock,
    chebychev,
    hamming,
    jaccard,
  }[kind];
  return { prepare: unchanged, between };
}
