import type { StringArray } from "../../language/values/string-array.ts";
import { toStringArray } from "../../language/values/strings.ts";
import type { Value } from "../../language/values/value.ts";

/**
 * Converts to a string array: `string("abc")` is MATLAB's `"abc"`. Each row of chars, each cell and each number
 * becomes one string; NaN becomes a missing one.
 */
export function string(x: Value): StringArray {
  return toStringArray(x, "string: x").copy();
}
