/** A column-major matrix in JavaScript memory. The engine only reads those that it is given. */
export interface Dense {
  readonly rows: number;
  readonly columns: number;
  readonly data: Float64Array;
}

const BAND: number = 64;

export function dense(rows: number, columns: number): Dense {
  return { rows, columns, data: new Float64Array(rows * columns) };
}

/** The transpose, written into `result` if that is given. */
export function transposed(matrix: Dense, result: Dense = dense(matrix.columns, matrix.rows)): Dense {
  const { rows, columns, data } = matrix;
  const target = result.data;
  // A band of columns at a time, so that both sides are read and written in whole cache lines.
  for (let first = 0; first < columns; first += BAND) {
    const end = Math.min(first + BAND, columns);
    for (let i = 0; i < rows; i++) {
      const stop = i * columns + end;
      let to = i * columns + first;
      let from = first * rows + i;
      for (; to + 3 < stop; to += 4, from += 4 * rows) {
        target[to] = data[from];
        target[to + 1] = data[from + rows];
        target[to + 2] = data[from + 2 * rows];
        target[to + 3] = data[from + 3 * rows];
      }
      for (; to < stop; to++, from += rows) target[to] = data[from];
    }
  }
  return result;
}

/** The columns at 0-based `indices`. */
export function pickColumns({ rows, data }: Dense, indices: ArrayLike<number>): Dense {
  const result = dense(rows, indices.length);
  const target = result.data;
  for (let j = 0, to = 0; j < indices.length; j++) {
    for (let from = indices[j] * rows, end = from + rows; from < end; from++) target[to++] = data[from];
  }
  return result;
}

/** The rows at 0-based `indices`. */
export function pickRows({ rows, columns, data }: Dense, indices: ArrayLike<number>): Dense {
  const result = dense(indices.length, columns);
  const target = result.data;
  for (let j = 0, to = 0; j < columns; j++) {
    for (let i = 0; i < indices.length; i++) target[to++] = data[j * rows + indices[i]];
  }
  return result;
}

/** Columns `first` up to `end`, without copying. */
export function columnRange(matrix: Dense, first: number, end: number): Dense {
  const { rows, columns, data } = matrix;
  if (end - first === columns) return matrix;
  return { rows, columns: end - first, data: data.subarray(first * rows, end * rows) };
}

/** 0, 1, ..., count − 1. */
export function indicesBelow(count: number): Int32Array {
  const indices = new Int32Array(count);
  for (let i = 1; i < count; i++) indices[i] = i;
  return indices;
}

/** The 0-based row of the first largest entry in a column. */
export function largestRow({ rows, data }: Dense, column: number): number {
  const start = column * rows;
  let best = 0;
  for (let i = 1; i < rows; i++) if (data[start + i] > data[start + best]) best = i;
  return best;
}

export function largestMagnitude(values: Float64Array): number {
  let largest = 0;
  for (let i = 0; i < values.length; i++) {
    const magnitude = Math.abs(values[i]);
    // Math.max is slow, but only NaN and new records get this far.
    if (!(magnitude <= largest)) largest = Math.max(largest, magnitude);
  }
  return largest;
}

export function meanSquaredDifference(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] - b[i]) ** 2;
  return sum / a.length;
}

export function columnHasNaN(matrix: Dense, column: number): boolean {
  return columnRange(matrix, column, column + 1).data.includes(Number.NaN);
}

/** Orders two columns by their first entries that differ. */
export function compareColumns({ rows, data }: Dense, i: number, j: number): number {
  for (let r = 0; r < rows; r++) {
    if (data[i * rows + r] !== data[j * rows + r]) return data[i * rows + r] - data[j * rows + r];
  }
  return 0;
}

export function allFinite(values: Float64Array): boolean {
  let zero = 0;
  for (let i = 0; i < values.length; i++) zero += values[i] * 0;
  return zero === 0;
}
