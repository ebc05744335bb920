/** A matrix in JSON. Both forms are arrays, so that `JSON.parse` gives something that is not taken for a struct. */

import { isMatrixClass, type MatrixClass } from "./classes.ts";
import type { Matrix } from "./matrix.ts";
import type { Size } from "./size.ts";
import { isStruct } from "./struct.ts";

/** JSON has no numbers that are not finite, so they are spelled out. */
export type NumberJSON = number | "NaN" | "Infinity" | "-Infinity";

/** What an array of rows cannot tell: an empty or N-D size, or another class. `data` is in column-major order. */
export interface DescribedMatrix {
  readonly size: Size;
  readonly class: MatrixClass;
  readonly sparse?: true;
  readonly data: readonly NumberJSON[];
}

export type MatrixJSON = NumberJSON[][] | [DescribedMatrix];

function encodeNumber(x: number): NumberJSON {
  return Number.isFinite(x) ? x : (String(x) as NumberJSON);
}

export function isSpelledNumber(value: unknown): boolean {
  return value === "NaN" || value === "Infinity" || value === "-Infinity";
}

export function isDescribedMatrix(value: unknown): value is DescribedMatrix {
  if (!isStruct(value)) return false;
  const { size, class: elementClass, data } = value;
  const isSize =
    Array.isArray(size) &&
    size.length >= 2 &&
    size.every((length) => Number.isInteger(length) && length >= 0);
  return isSize && typeof elementClass === "string" && isMatrixClass(elementClass) && Array.isArray(data);
}

export function encodeMatrix(matrix: Matrix): MatrixJSON {
  const { size, count, class: elementClass, sparse } = matrix;
  if (size.length === 2 && count > 0 && elementClass === "double" && !sparse) {
    return matrix.toArray().map((row) => row.map(encodeNumber));
  }
  return [{ size, class: elementClass, sparse: sparse || undefined, data: Array.from(matrix, encodeNumber) }];
}
