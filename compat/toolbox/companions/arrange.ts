/** Ways to lay samples out: side by side, as a sequence, or in every combination. */
import { index } from "../../language/indexing/read.ts";
import { cat } from "../../language/operators/concatenate.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toInteger, toMatrix, toNumber } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { toJoined, toNumericMatrix } from "./data.ts";

/**
 * Turns the columns of a matrix into a row of cells. `con2seq(b, TS)` cuts each matrix of the cell
 * column `b` into `TS` steps.
 */
export function con2seq(b: Value, TS?: Value): Cell<Matrix> {
  if (b instanceof Cell && b.columns !== 1)
    throw mismatch("con2seq: b", "a matrix or one column of cells", b);
  const signals = (b instanceof Cell ? b.items : [b]).map((signal) => toNumericMatrix(signal, "con2seq: b"));
  const columns = signals[0]?.columns ?? 0;
  const steps = TS === undefined ? columns : toInteger(TS, "con2seq: TS", 1);
  if (columns % steps > 0 || signals.some((signal) => signal.columns !== columns)) {
    throw mismatch("con2seq: b", `made of matrices of one width that divides into ${steps} steps`, b);
  }
  const width = columns / steps;
  const items: Matrix[] = [];
  for (let step = 0; step < steps; step++) {
    for (const { rows, data, class: elementClass } of signals) {
      items.push(
        new Matrix(rows, width, data.slice(step * rows * width, (step + 1) * rows * width), elementClass),
      );
    }
  }
  return new Cell([signals.length, steps], items);
}

/** Joins each row of a cell array into one matrix, and gives a cell column of these. */
export function seq2con(s: Value): Cell<Matrix> {
  if (!(s instanceof Cell)) throw mismatch("seq2con: s", "a cell array", s);
  return Cell.column(Array.from({ length: s.rows }, (_, i) => toJoined(index(s, i + 1, ":"), "seq2con: s")));
}

/**
 * Every combination of one column from each argument, stacked. The first argument varies fastest.
 * @gives same class
 */
export function combvec(...A: Value[]): Matrix {
  const parts = A.map((part, i) => toNumericMatrix(part, `combvec: argument ${i + 1}`));
  const rows = parts.reduce((sum, part) => sum + part.rows, 0);
  const columns = parts.reduce((product, part) => product * part.columns, Math.min(1, parts.length));
  const result = new Matrix(rows, columns);
  let top = 0;
  let period = 1;
  for (const part of parts) {
    for (let j = 0; j < columns; j++) {
      const start = (Math.floor(j / period) % part.columns) * part.rows;
      for (let i = 0; i < part.rows; i++) result.data[top + i + j * rows] = part.data[start + i];
    }
    top += part.rows;
    period *= part.columns;
  }
  return result;
}

function toFlag(value: Value, subject: string): boolean {
  return toNumber(value, subject) !== 0;
}

/**
 * `[y, wasMatrix] = tonndata(x, columnSamples, cellTime)`: data as a row of cells, one for each time step, with samples
 * as columns. If `cellTime` is true, time is already in cells. If not, it runs along the third dimension of `x` or, in
 * a plain matrix, along its samples.
 */
export const tonndata: Multiple<
  [x: Value, columnSamples?: Value, cellTime?: Value],
  [y: Cell<Matrix>, wasMatrix: boolean]
> = multiple("tonndata", (_, x, columnSamples = true, cellTime = true): [Cell<Matrix>, boolean] => {
  const inColumns = toFlag(columnSamples, "tonndata: columnSamples");
  const signals = x instanceof Cell ? x : Cell.row([x]);
  const upright = (signal: Value): Matrix =>
    inColumns
      ? toNumericMatrix(signal, "tonndata: x").copy()
      : transpose(toNumericMatrix(signal, "tonndata: x"));
  if (toFlag(cellTime, "tonndata: cellTime"))
    return [new Cell(signals.size, signals.items.map(upright)), signals !== x];

  const stepsOf = (signal: Value): Matrix[] => {
    const array = toMatrix(signal, "tonndata: x");
    if (array.size.length === 2) return con2seq(upright(array)).items;
    if (array.size.length > 3) throw mismatch("tonndata: x", "an array of two or three dimensions", signal);
    return Array.from({ length: array.size[2] }, (_, step) => upright(index(array, ":", ":", step + 1)));
  };
  const rows = signals.items.map(stepsOf);
  const steps = rows[0]?.length ?? 0;
  if (rows.some(({ length }) => length !== steps))
    throw mismatch("tonndata: x", "made of signals of one length", x);
  const items = Array.from({ length: steps }, (_, step) => rows.map((row) => row[step])).flat();
  return [new Cell([rows.length, steps], items), signals !== x];
});

/** The inverse of `tonndata`. With `unwrap` true, a single signal comes without its cell. */
export function fromnndata(
  x: Value,
  unwrap: Value = true,
  columnSamples: Value = true,
  cellTime: Value = true,
): Value {
  const cells = x instanceof Cell ? x : Cell.row([x]);
  const inColumns = toFlag(columnSamples, "fromnndata: columnSamples");
  const turned = (matrix: Matrix): Matrix => (inColumns ? matrix.copy() : transpose(matrix));
  const steps = cells.items.map((item) => toNumericMatrix(item, "fromnndata: each cell"));
  const joined = (_: unknown, row: number): Value => {
    const own = steps.filter((_, at) => at % cells.rows === row);
    return own.every(({ columns }) => columns === 1)
      ? turned(toJoined(Cell.row(own), "fromnndata: x"))
      : cat(3, ...own.map(turned));
  };
  const result = toFlag(cellTime, "fromnndata: cellTime")
    ? new Cell<Value>(cells.size, steps.map(turned))
    : Cell.column(Array.from({ length: cells.rows }, joined));
  return toFlag(unwrap, "fromnndata: the second argument") && result.count === 1 ? result.items[0] : result;
}
