/** The lasso and the elastic net, by the coordinate descent of Friedman, Hastie and Tibshirani (2010). */

import { largestMagnitude } from "../../../../src/dense.ts";
import { formatGeneral } from "../../../language/number-format.ts";
import { minus, rdivide, times } from "../../../language/operators/arithmetic.ts";
import { transpose } from "../../../language/operators/transpose.ts";
import { toMatrix } from "../../../language/values/convert.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Numeric } from "../../../language/values/value.ts";
import { warn } from "../../../language/warnings.ts";
import { mtimes } from "../../linear/mtimes.ts";
import { addMultiple } from "../../linear/vectors.ts";
import { range } from "../../numeric/reductions/extremes.ts";
import { std } from "../../numeric/reductions/spread.ts";
import { mean, sum } from "../../numeric/reductions/sums.ts";
import { columnOf } from "../../numeric/shapes.ts";

export interface Settings {
  readonly alpha: number;
  readonly standardises: boolean;
  readonly hasIntercept: boolean;
  readonly tolerance: number;
  readonly sweeps: number;
}

export interface Fit {
  readonly lambda: number;
  readonly slopes: Matrix;
  readonly intercept: number;
}

/** One data set, along whose path each solution starts from the last. */
export class Path {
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
