import { MatlabError } from "../errors.ts";
import { Matrix } from "./matrix.ts";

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
      else if (typeof element !== "number") {
        const found = typeof element === "string" ? `the text "${element}"` : String(element);
        throw new MatlabError(`${subject} must hold numbers, but row ${i + 1}, column ${j + 1} is ${found}.`);
      }
      data[i + j * rows.length] = +element;
    }
  }
  if (booleans > 0 && booleans === data.length) result.class = "logical";
  return result;
}

/**
 * Reads a flat or typed array (a row), an array of rows, an ml-matrix or a mathjs matrix; anything else
 * gives `undefined`. Libraries are recognised by their methods, so neither has to be loaded.
 */
export function toMatrixIfForeign(value: unknown, subject: string): Matrix | undefined {
  if (value instanceof Float64Array) return new Matrix(1, value.length, value);
  if (isList(value)) return fromRows(value.length === 0 || isList(value[0]) ? value : [value], subject);
  if (hasMethod(value, "to2DArray")) return toMatrixIfForeign(value.to2DArray(), subject);
  if (hasMethod(value, "toArray") && hasMethod(value, "size"))
    return toMatrixIfForeign(value.toArray(), subject);
  return undefined;
}
