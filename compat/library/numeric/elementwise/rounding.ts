import { toChoice } from "../../../language/options.ts";
import { roundHalfAway } from "../../../language/values/classes.ts";
import { toInteger } from "../../../language/values/convert.ts";
import type { Matrix } from "../../../language/values/matrix.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { isComplex, linearly } from "../../complex/lift.ts";
import { type Elementwise, unary } from "./unary.ts";

/**
 * Rounds down.
 * @gives whole, stays whole, stays nonnegative
 */
export const floor: Elementwise = unary("floor", Math.floor, { integers: true, kernel: "floor" });

/**
 * Rounds up.
 * @gives whole, stays whole, stays nonnegative
 */
export const ceil: Elementwise = unary("ceil", Math.ceil, { integers: true, kernel: "ceil" });

/**
 * Rounds towards zero.
 * @gives whole, stays whole, stays nonnegative
 */
export const fix: Elementwise = unary("fix", Math.trunc, { integers: true, kernel: "trunc" });

const roundToWhole: Elementwise = unary("round", roundHalfAway, {
  integers: true,
  loop(x: Float64Array, y: Float64Array): void {
    for (let i = 0; i < x.length; i++) y[i] = roundHalfAway(x[i]);
  },
});

function roundToDecimals(x: number, decimals: number): number {
  const scale = 10 ** Math.abs(decimals);
  if (decimals < 0) return scale === Infinity ? 0 * x : roundHalfAway(x / scale) * scale;
  return Math.abs(x * scale) < 2 ** 53 ? roundHalfAway(x * scale) / scale : x;
}

function roundToSignificant(x: number, digits: number): number {
  return x === 0 || !Number.isFinite(x)
    ? x
    : roundToDecimals(x, digits - 1 - Math.floor(Math.log10(Math.abs(x))));
}

/**
 * Rounds to the nearest whole number, halves away from zero. `round(x, n)` keeps `n` decimals, and
 * `round(x, n, 'significant')` keeps `n` significant digits.
 * @gives same class, same size, stays whole, stays nonnegative, rounded
 */
export function round(x: number, digits?: Value, kind?: Value): number;
export function round(x: Matrix, digits?: Value, kind?: Value): Matrix;
export function round(x: Value, digits?: Value, kind?: Value): Numeric;
export function round(x: Value, digits?: Value, kind: Value = "decimals"): Numeric {
  if (digits === undefined) return typeof x === "number" ? roundHalfAway(x) : roundToWhole(x);
  if (isComplex(x)) return linearly(x, (part) => round(part, digits, kind));
  const decimals = toChoice(kind, "round: the kind of digits", ["decimals", "significant"]) === "decimals";
  const n = toInteger(digits, "round: the number of digits", decimals ? -Infinity : 1);
  return unary("round", (value) => (decimals ? roundToDecimals(value, n) : roundToSignificant(value, n)))(x);
}
