/** Statistics and scaling of each row, which is one variable across all samples. NaN counts as missing. */
import * as statistics from "../../../src/rows.ts";
import { MatlabError } from "../../language/errors.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { formatSize } from "../../language/values/size.ts";

/** The map x ↦ (x − from) × factor + to, or the same with a division. Each term is per row, or one for all. */
interface RowMap {
  readonly from: Float64Array;
  readonly operation: "times" | "over";
  readonly factor: Float64Array;
  readonly to: Float64Array;
}

function asColumns([a, b]: [Float64Array, Float64Array]): [Matrix, Matrix] {
  return [new Matrix(a.length, 1, a), new Matrix(b.length, 1, b)];
}

export function rowExtremes(X: Matrix): [min: Matrix, max: Matrix] {
  return asColumns(statistics.rowExtremes(X));
}

/** Each row's mean, and its standard deviation with the divisor N − 1. */
export function rowMoments(X: Matrix): [mean: Matrix, deviation: Matrix] {
  return asColumns(statistics.rowMoments(X));
}

/** Maps every row. As in MATLAB, a single row of data or of settings expands to fit the other. */
export function mapRows(caller: string, X: Matrix, map: RowMap): Matrix {
  const rows = map.factor.length === 1 ? X.rows : map.factor.length;
  if (X.rows !== rows && X.rows !== 1) {
    throw new MatlabError(
      `${caller}: the data is ${formatSize(X.size)}, but the settings are for ${rows} rows.` +
        (X.columns === rows ? " Samples are columns: try its transpose." : ""),
    );
  }
  const [from, factor, to] = [map.from, map.factor, map.to].map((terms) => {
    if (terms.length === rows) return terms;
    if (terms.length === 1) return new Float64Array(rows).fill(terms[0]);
    throw new MatlabError(`${caller}: the settings mix terms for ${terms.length} rows and for ${rows}.`);
  });
  const result = Matrix.unwritten([rows, X.columns]);
  const source = X.elements;
  const target = result.writable();
  const stride = X.rows === 1 ? 0 : 1;
  const divides = map.operation === "over";
  for (let j = 0; j < X.columns; j++) {
    for (let i = 0; i < rows; i++) {
      const shifted = source[i * stride + j * X.rows] - from[i];
      target[i + j * rows] = (divides ? shifted / factor[i] : shifted * factor[i]) + to[i];
    }
  }
  return result;
}

/** A copy of the row at a 0-based position. */
export function rowOf({ rows, columns, data }: Matrix, i: number): Float64Array {
  const row = new Float64Array(columns);
  for (let j = 0; j < columns; j++) row[j] = data[i + j * rows];
  return row;
}
