import { MatlabError } from "../errors.ts";
import { fitToClass } from "./classes.ts";
import { type DescribedMatrix, isDescribedMatrix, isSpelledNumber } from "./json.ts";
import { Matrix } from "./matrix.ts";
import type { ForeignCell } from "./value.ts";

function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}

function hasMethod<Name extends string>(value: unknown, name: Name): value is Record<Name, () => unknown> {
  return typeof value === "object" && value !== null && typeof Reflect.get(value, name) === "function";
}

function fromRows(rows: ArrayLike<unknown>, subject: string): Matrix {
  const columns = isList(rows[0]) ? rows[0].length : 0;
  const result = new Matrix(rows.length, columns);
  const { data } = result;
  let booleans = 0;
  for (let i = 0; i < rows.length; i++) {
    const row = rows[i];
    if (!isList(row) || row.length !== columns) {
      const found = isList(row) ? `has ${row.length}` : "is not an array";
      throw new MatlabError(
        `${subject} has rows of different lengths: row 1 has ${columns} elements and row ${i + 1} ${found}.`,
      );
    }
    for (let j = 0; j < columns; j++) {
      const element = row[j];
      if (typeof element === "boolean") booleans++;
      else if (typeof element !== "number" && !isSpelledNumber(element)) {
        const found = typeof element === "string" ? `the text "${element}"` : String(element);
        throw new MatlabError(`${subject} must hold numbers, but row ${i + 1}, column ${j + 1} is ${found}.`);
      }
      data[i + j * rows.length] = Number(element);
    }
  }
  if (booleans > 0 && booleans === data.length) result.class = "logical";
  return result;
}

function fromDescription(
  { size, class: elementClass, sparse, data }: DescribedMatrix,
  subject: string,
): Matrix {
  const numbers = fromRows([data], subject).data;
  const result = Matrix.of(size, fitToClass(numbers, elementClass), elementClass);
  result.sparse = sparse === true;
  return result;
}

/**
 * Reads a flat or typed array (a row), an array of rows, an ml-matrix or a mathjs matrix; anything else
 * gives `undefined`. Libraries are recognised by their methods, so neither has to be loaded.
 */
export function toMatrixIfForeign(value: unknown, subject: string): Matrix | undefined {
  if (value instanceof Float64Array) return new Matrix(1, value.length, value);
  if (Array.isArray(value) && value.length === 1 && isDescribedMatrix(value[0]))
    return fromDescription(value[0], subject);
  if (isList(value)) return fromRows(value.length === 0 || isList(value[0]) ? value : [value], subject);
  if (hasMethod(value, "to2DArray")) return toMatrixIfForeign(value.to2DArray(), subject);
  if (hasMethod(value, "toArray") && hasMethod(value, "size"))
    return toMatrixIfForeign(value.toArray(), subject);
  return undefined;
}

/** Whether an array has text in it. In an array of rows, "NaN" and "Infinity" are the numbers that JSON cannot write. */
export function isForeignCell(list: unknown): list is ForeignCell {
  if (!Array.isArray(list)) return false;
  const isText = (element: unknown): boolean => typeof element === "string" && !isSpelledNumber(element);
  return list.some((item) => typeof item === "string" || (Array.isArray(item) && item.some(isText)));
}
