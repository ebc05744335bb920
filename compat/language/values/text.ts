import { Matrix } from "./matrix.ts";

/** Far fewer than the arguments that a call can take. */
const CODES_PER_CALL: number = 1024;

/** A string as a char matrix: one row, or 0×0 if it is empty. */
export function textToMatrix(text: string): Matrix {
  const data = new Float64Array(text.length);
  for (let j = 0; j < data.length; j++) data[j] = text.charCodeAt(j);
  return new Matrix(text === "" ? 0 : 1, text.length, data, "char");
}

/** A char matrix of the given rows, padded with spaces to the longest. */
export function rowsToMatrix(rows: readonly string[]): Matrix {
  const width = rows.reduce((longest, row) => Math.max(longest, row.length), 0);
  const result = new Matrix(rows.length, width, undefined, "char");
  const data = result.data.fill(32);
  rows.forEach((row, i) => {
    for (let j = 0; j < row.length; j++) data[i + j * rows.length] = row.charCodeAt(j);
  });
  return result;
}

/** The rows of a matrix of character codes, as strings. */
export function matrixToRows({ rows, columns, elements }: Matrix): string[] {
  return Array.from({ length: rows }, (_, i) => {
    let row = "";
    for (let j = 0; j < columns; ) {
      const codes: number[] = [];
      for (; j < columns && codes.length < CODES_PER_CALL; j++) codes.push(elements[i + j * rows] | 0);
      row += String.fromCharCode(...codes);
    }
    return row;
  });
}
