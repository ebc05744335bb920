import { index, matrixOffset } from "../indexing/read.ts";
import { toNumber } from "../values/convert.ts";
import type { Numeric } from "../values/value.ts";

/**
 * `x(i, j, ...)` as a plain number, for one element of an array of doubles.
 * @helper
 */
export function at(x: Numeric, ...subscripts: number[]): number {
  if (typeof x === "object") {
    const offset = matrixOffset(x, subscripts.length, subscripts[0], subscripts[1]);
    if (offset >= 0) return x.elements[offset];
  }
  return toNumber(index(x, ...subscripts), "at: the element");
}
