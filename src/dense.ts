/** A column-major matrix in JavaScript memory. The engine only reads those that it is given. */
export interface Dense {
  readonly rows: number;
  readonly columns: number;
  readonly data: Float64Array;
}

const BAND: number = 160;
const SHORT: number = 16;

export function dense(rows: number, columns: number): Dense {
  return { rows, columns, data: new Float64Array(rows * columns) };
}

/** Copies `count` elements that lie `fromStep` apart to places `toStep` apart. */
export function copySpaced(
  source: Float64Array,
  from: number,
  fromStep: number,
  target: Float64Array,
  to: number,
  toStep: number,
  count: number,
): void {
  for (; count > 3; count -= 4, from += 4 * fromStep, to += 4 * toStep) {
    target[to] = source[from];
    target[to + toStep] = source[from + fromStep];
    target[to + 2 * toStep] = source[from + 2 * fromStep];
    target[to + 3 * toStep] = source[from + 3 * fromStep];
  }
  for (; count > 0; count--, from += fromStep, to += toStep) target[to] = source[from];
}

/** Fills the rest of `data[start, stop)` with copies of its first `length` elements, doubling each time. */
export function repeatRun(data: Float64Array, start: number, length: number, stop: number): void {
  for (let done = length; start + done < stop; done *= 2) {
    data.copyWithin(start + done, start, Math.min(start + done, stop - done));
  }
}

/** Transposes `count` columns of two rows, which share their cache lines. */
function transposePair(
  source: Float64Array,
  from: number,
  rows: number,
  target: Float64Array,
  to: number,
  columns: number,
  count: number,
): void {
  let next = to + columns;
  // Four to a turn, since each turn checks both arrays afresh.
  for (; count > 3; count -= 4, from += 4 * rows, to += 4, next += 4) {
    const second = from + rows;
    const third = second + rows;
    const fourth = third + rows;
    target[to] = source[from];
    target[next] = source[from + 1];
    target[to + 1] = source[second];
    target[next + 1] = source[second + 1];
    target[to + 2] = source[third];
    target[next + 2] = source[third + 1];
    target[to + 3] = source[fourth];
    target[next + 3] = source[fourth + 1];
  }
  for (; count > 0; count--, from += rows) {
    target[to++] = source[from];
    target[next++] = source[from + 1];
  }
}

/** The transpose, written into `result` if that is given. */
export function transposed(matrix: Dense, result: Dense = dense(matrix.columns, matrix.rows)): Dense {
  const { rows, columns, data } = matrix;
  const target = result.data;
  // A band at a time, so that both sides are read and written in whole cache lines. Short rows make poor loops.
  if (columns < Math.min(rows, SHORT)) {
    for (let i = 0; i < rows; i += BAND) {
      const count = Math.min(BAND, rows - i);
      for (let j = 0; j < columns; j++)
        copySpaced(data, i + j * rows, 1, target, j + i * columns, columns, count);
    }
  } else {
    for (let j = 0; j < columns; j += BAND) {
      const count = Math.min(BAND, columns - j);
      let i = 0;
      for (; i + 1 < rows; i += 2)
        transposePair(data, i + j * rows, rows, target, j + i * columns, columns, count);
      if (i < rows) copySpaced(data, i + j * rows, rows, target, j + i * columns, 1, count);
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

export function largestMagnitude(
  values: Float64Array,
  start: number = 0,
  end: number = values.length,
): number {
  let largest = 0;
  for (let i = start; i < end; i++) {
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
  // A finite sum settles it, and is quicker than testing each.
  let sum = 0;
  let i = 0;
  for (; i + 3 < values.length; i += 4) sum += values[i] + values[i + 1] + (values[i + 2] + values[i + 3]);
  for (; i < values.length; i++) sum += values[i];
  return Number.isFinite(sum) || values.every(Number.isFinite);
}
