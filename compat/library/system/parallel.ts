/** Calls that choose where MATLAB computes. Here the engine chooses, so they change nothing. */

import { copy } from "../../language/values/copy.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";

/**
 * Starts nothing, and gives `[]`: `parfor` runs in order.
 * @command
 */
export function parpool(..._profileAndSize: Value[]): Matrix {
  return new Matrix(0, 0);
}

/**
 * Gives `[]`: no pool is open.
 * @command
 */
export function gcp(_nocreate?: Value): Matrix {
  return new Matrix(0, 0);
}

/** Gives `x`, which is in ordinary memory already. */
export function gather(x: Value): Value {
  return copy(x);
}
