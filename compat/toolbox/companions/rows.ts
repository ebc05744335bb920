/** Statistics and scaling of each row, which is one variable across all samples. NaN counts as missing. */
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

export function rowExtremes({ rows, data }: Matrix): [min: Matrix, max: Matrix] {
  const min = new Float64Array(rows).fill(NaN);
  const max = new Float64Array(rows).fill(NaN);
  for (let start = 0; start < data.length; start += rows) {
    for (let i = 0; i < rows; i++) {
      const x = data[start + i];
      if (x < min[i] || Number.isNaN(min[i])) min[i] = x;
      if (x > max[i] || Number.isNaN(max[i])) max[i] = x;
    }
  }
  return [new Matrix(rows, 1, min), new Matrix(rows, 1, max)];
}

/** Each row's mean, and its standard deviation with the divisor N − 1. */
export function rowMoments(X: Matrix): [mean: Matrix, deviation: Matrix] {
  const { rows, data } = X;
  const [min, max] = rowExtremes(X);
  const mean = new Matrix(rows, 1);
  const deviation = new Matrix(rows, 1);
  for (let i = 0; i < rows; i++) {
    let count = 0;
    let sum = 0;
    for (let k = i; k < data.length; k += rows) {
      if (Number.isNaN(data[k])) continue;
      count++;
      sum += data[k];
    }
    // A rounded mean would give a constant row a tiny deviation, and scaling would blow that up.
    const centre = min.data[i] === max.data[i] ? min.data[i] : sum / count;
    let squares = 0;
    for (let k = i; k < data.length; k += rows) {
      if (!Number.isNaN(data[k])) squares += (data[k] - centre) * (data[k] - centre);
    }
    mean.data[i] = centre;
    deviation.data[i] = count === 0 ? NaN : Math.sqrt(squares / Math.max(1, count - 1));
  }
  return [mean, deviation];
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
  const result = new Matrix(rows, X.columns);
  const source = X.data;
  const target = result.data;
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
