/** Measures of how the columns of two matrices vary together. */

import { index } from "../../../language/indexing/read.ts";
import { horzcat } from "../../../language/operators/concatenate.ts";
import { transpose } from "../../../language/operators/transpose.ts";
import type { Multiple } from "../../../language/outputs.ts";
import { multiple } from "../../../language/outputs.ts";
import { simplifyNumeric, toMatrix } from "../../../language/values/convert.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { mtimes } from "../../linear/index.ts";
import { lengthOf } from "../../linear/vectors.ts";
import { completeRows } from "../../statistics/observations.ts";
import { meanOf } from "../reductions/sums.ts";
import { columnOf } from "../shapes.ts";
import { edgesUpTo } from "./bins.ts";

/** Gives an entry for each column of `a` with each column of `b`. */
export type Measure = (a: Matrix, b: Matrix) => Matrix;

/** Which rows count: all, those with no NaN anywhere, or those with none in the pair of columns. */
export type RowRule = "all" | "complete" | "pairwise";

/** A copy in doubles, each of whose columns `change` has rewritten in place. */
function mapColumns(source: Matrix, change: (column: Float64Array) => void): Matrix {
  const result = Matrix.of(source.size, source.data.slice());
  for (let j = 0; j < result.columns; j++) change(columnOf(result, j));
  return result;
}

function centre(column: Float64Array): void {
  const mean = meanOf(column, 0, column.length);
  for (let i = 0; i < column.length; i++) column[i] -= mean;
}

function standardise(column: Float64Array): void {
  centre(column);
  const length = lengthOf(column, 0, column.length);
  for (let i = 0; i < column.length; i++) column[i] /= length;
}

function innerProducts(a: Matrix, b: Matrix, prepare: (column: Float64Array) => void): Matrix {
  const left = mapColumns(a, prepare);
  const result = mtimes(transpose(left), a === b ? left : mapColumns(b, prepare));
  if (a.rows === 0) result.data.fill(NaN);
  return result;
}

export function covariances(a: Matrix, b: Matrix, population: boolean): Matrix {
  const result = innerProducts(a, b, centre);
  const divisor = population || a.rows < 2 ? a.rows : a.rows - 1;
  for (let i = 0; i < result.count; i++) result.data[i] /= divisor;
  return result;
}

export function pearson(a: Matrix, b: Matrix): Matrix {
  const result = innerProducts(a, b, standardise);
  const { data, rows } = result;
  // Rounding must not carry a coefficient past 1, nor a column's with itself short of it.
  for (let i = 0; i < data.length; i++) {
    if (Math.abs(data[i]) > 1 || (a === b && i % (rows + 1) === 0)) data[i] = Math.sign(data[i]);
  }
  return result;
}

/** Replaces numbers by their ranks from 1; equal numbers share the mean of theirs. NaN stays. */
function rankInPlace(column: Float64Array): void {
  const ascending = column.filter((value) => !Number.isNaN(value)).sort();
  const negated = ascending.map((value) => -value).reverse();
  column.forEach((value, i) => {
    if (Number.isNaN(value)) return;
    column[i] = (edgesUpTo(ascending, value) + ascending.length - edgesUpTo(negated, -value) + 1) / 2;
  });
}

/** How often each distinct number occurs. */
export function tieSizes(values: Float64Array): number[] {
  const sizes = new Map<number, number>();
  for (const value of values) if (!Number.isNaN(value)) sizes.set(value, (sizes.get(value) ?? 0) + 1);
  return Array.from(sizes.values());
}

/** The sum of (t³ − t)/2 over the groups of t equal ranks, by which ties lower the variance of a rank test. */
export function tieAdjustment(ranks: Float64Array): number {
  return tieSizes(ranks).reduce((sum, t) => sum + (t ** 3 - t) / 2, 0);
}

/**
 * `[r, ties] = tiedrank(x)`: the rank of each element within its column, or within a vector, and the adjustment for
 * ties that rank tests need. Equal elements share the mean of their ranks.
 * @gives same class
 */
export const tiedrank: Multiple<[x: Value], [r: Matrix, ties?: Numeric]> = multiple(
  "tiedrank",
  (count, x): [Matrix, Numeric?] => {
    const source = toMatrix(x, "tiedrank: x");
    const ranks = mapColumns(source.rows === 1 ? Matrix.column(source.data) : source, rankInPlace);
    const shaped = Matrix.of(source.size, ranks.data);
    if (count < 2) return [shaped];
    return [
      shaped,
      simplifyNumeric(
        Matrix.row(Array.from({ length: ranks.columns }, (_, j) => tieAdjustment(columnOf(ranks, j)))),
      ),
    ];
  },
);

export function spearman(a: Matrix, b: Matrix): Matrix {
  const ranks = mapColumns(a, rankInPlace);
  return pearson(ranks, a === b ? ranks : mapColumns(b, rankInPlace));
}

/** Kendall's tau-b, which allows for ties. */
export function kendallTau(x: Float64Array, y: Float64Array): number {
  let [agreement, untiedX, untiedY] = [0, 0, 0];
  for (let i = 1; i < x.length; i++) {
    for (let k = 0; k < i; k++) {
      const orderX = Math.sign(x[i] - x[k]);
      const orderY = Math.sign(y[i] - y[k]);
      agreement += orderX * orderY;
      untiedX += orderX * orderX;
      untiedY += orderY * orderY;
    }
  }
  return agreement / Math.sqrt(untiedX * untiedY);
}

export function forColumnPairs(
  a: Matrix,
  b: Matrix,
  entry: (x: Float64Array, y: Float64Array, offset: number) => number,
): Matrix {
  const entries = new Matrix(a.columns, b.columns).data.map((_, offset) =>
    entry(columnOf(a, offset % a.columns), columnOf(b, Math.floor(offset / a.columns)), offset),
  );
  return new Matrix(a.columns, b.columns, entries);
}

export function kendall(a: Matrix, b: Matrix): Matrix {
  return forColumnPairs(a, b, kendallTau);
}

/** Both matrices without the rows in which either has a NaN. */
function withoutGaps(a: Matrix, b: Matrix): [Matrix, Matrix] {
  const complete = completeRows(a === b ? a : horzcat(a, b));
  const first = index(a, complete, ":");
  return [first, a === b ? first : index(b, complete, ":")];
}

/** A measure of each pair of columns, and how many rows went into each. */
export function measureColumns(
  a: Matrix,
  b: Matrix,
  rule: RowRule,
  measure: Measure,
): { values: Matrix; counts: Float64Array } {
  const counts = new Matrix(a.columns, b.columns).data;
  if (rule !== "pairwise") {
    const [x, y] = rule === "all" ? [a, b] : withoutGaps(a, b);
    return { values: measure(x, y), counts: counts.fill(x.rows) };
  }
  const values = forColumnPairs(a, b, (x, y, offset) => {
    const first = Matrix.column(x);
    const pair = withoutGaps(first, a === b && x.byteOffset === y.byteOffset ? first : Matrix.column(y));
    counts[offset] = pair[0].rows;
    return measure(...pair).data[0];
  });
  return { values, counts };
}
