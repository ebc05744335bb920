import { Cell } from "../../language/values/cell.ts";
import { mismatch, toMatrix, toText } from "../../language/values/convert.ts";
import { countOf, isText } from "../../language/values/inspect.ts";
import { StringArray } from "../../language/values/string-array.ts";
import { matrixToRows } from "../../language/values/text.ts";
import type { Value } from "../../language/values/value.ts";

export type Scalar = number | boolean | string;

/** What is to be written as a table. Subscripts are 0-based, and `""` is an empty cell. */
export interface Content {
  readonly rows: number;
  readonly columns: number;
  /** The significant digits that its numbers are good for. */
  readonly digits: number;
  at(row: number, column: number): Scalar;
}

function toScalar(item: Value | null, subject: string): Scalar {
  if (typeof item === "number" || typeof item === "boolean") return item;
  if (item === null || countOf(item) === 0) return "";
  if (isText(item)) return toText(item, subject);
  const { count, data, class: kind } = toMatrix(item, subject);
  if (count > 1) throw mismatch(subject, "one number or one piece of text", item);
  return kind === "logical" ? data[0] !== 0 : data[0];
}

/** Each row of a char matrix is one cell. */
export function toContent(value: Value, caller: string): Content {
  if (value instanceof Cell || value instanceof StringArray) {
    const { rows, columns } = value;
    const items = value.items.map((item: Value | null) => toScalar(item, `${caller}: each cell`));
    return { rows, columns, digits: 15, at: (row, column) => items[row + column * rows] };
  }
  const matrix = toMatrix(value, `${caller}: the data`);
  const { rows, columns, data, class: kind } = matrix;
  if (kind === "char") return toContent(Cell.column(matrixToRows(matrix)), caller);
  const digits = kind === "single" ? 7 : kind.endsWith("64") ? 20 : 15;
  if (kind === "logical")
    return { rows, columns, digits, at: (row, column) => data[row + column * rows] !== 0 };
  return { rows, columns, digits, at: (row, column) => data[row + column * rows] };
}

/** The lines of a table, joined into pieces that are large enough to write. */
export function* joinedLines(count: number, lineAt: (row: number) => string): Generator<string> {
  let piece = "";
  for (let row = 0; row < count; row++) {
    piece += lineAt(row);
    if (piece.length < 2 ** 16) continue;
    yield piece;
    piece = "";
  }
  yield piece;
}
