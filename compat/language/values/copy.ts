import { BLANK } from "./blank.ts";
import { isForeignCell, toMatrixIfForeign } from "./foreign.ts";
import { Grid } from "./grid.ts";
import { Instance } from "./instance.ts";
import { Matrix } from "./matrix.ts";
import { isStruct, type Struct } from "./struct.ts";
import type { Foreign, ForeignCell, Plain, Value } from "./value.ts";

/**
 * A deep copy, which later assignments to either side do not reach: MATLAB's `y = x`.
 * @helper
 */
export function copy<T extends Exclude<Value, Foreign>>(value: T): T;
export function copy(value: Plain): Plain;
export function copy(value: Value): Value;
export function copy(value: Value): Value {
  if (typeof value !== "object" && typeof value !== "function") return value;
  if (value instanceof Matrix || value instanceof Grid || value instanceof Instance) return value.copy();
  if (isStruct(value)) {
    const result: Struct = {};
    for (const name of Object.keys(value)) result[name] = copyContent(value[name]);
    return result;
  }
  if (isForeignCell(value))
    return value.map((item) => (Array.isArray(item) ? [...item] : item)) as ForeignCell;
  return toMatrixIfForeign(value, "The value")?.copy() ?? value;
}

/** `copy`, for what goes into a cell or a field. */
export function copyContent(value: Value): Value {
  return value === BLANK ? value : copy(value);
}
