/** Ways to lay samples out: side by side, as a sequence, or in every combination. */
import { index } from "../../language/indexing/read.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toInteger } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { toJoined, toTable } from "./data.ts";

/**
 * Turns the columns of a matrix into a row of cells. `con2seq(b, TS)` cuts each matrix of the cell
 * column `b` into `TS` steps.
 */
export function con2seq(b: Value, TS?: Value): Cell<Matrix> {
  if (b instanceof Cell && b.columns !== 1)
    throw mismatch("con2seq: b", "a matrix or one column of cells", b);
  const signals = (b instanceof Cell ? b.items : [b]).map((signal) => toTable(signal, "con2seq: b"));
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

/** Every combination of one column from each argument, stacked. The first argument varies fastest. */
export function combvec(...A: Value[]): Matrix {
  const parts = A.map((part, i) => toTable(part, `combvec: argument ${i + 1}`));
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
