import { rdivide, times } from "../../../language/operators/arithmetic.ts";
import { toInteger } from "../../../language/values/convert.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { round } from "./rounding.ts";

/**
 * Rounds to the nearest multiple of 10^`n`; by default, to two decimals.
 * @gives same class
 */
export function roundn(x: Value, n: Value = -2): Numeric {
  const exponent = toInteger(n, "roundn: n");
  const scale = Number(`1e${Math.abs(exponent)}`);
  return exponent < 0 ? rdivide(round(times(x, scale)), scale) : times(round(rdivide(x, scale)), scale);
}
