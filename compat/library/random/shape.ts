import type { MatrixClass } from "../../language/values/classes.ts";
import { mismatch } from "../../language/values/convert.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { allocate } from "../arrays/filled.ts";

/** The zeros that a size, and then perhaps one of `classes`, ask for. */
export function requestedArray(
  caller: string,
  args: readonly Value[],
  classes: readonly MatrixClass[],
): Matrix {
  const result = allocate(caller, args);
  if (classes.includes(result.class)) return result;
  throw mismatch(`${caller}: the class`, `one of ${classes.join(", ")}`, result.class);
}
