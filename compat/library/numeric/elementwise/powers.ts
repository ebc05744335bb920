import { power } from "../../../language/operators/arithmetic.ts";
import type { Arithmetic } from "../../../language/operators/broadcast.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { binary } from "./binary.ts";
import { scaleByTwo } from "./exponential.ts";
import { complexResult } from "./unary.ts";

function realRoot(x: number, n: number): number {
  if (x < 0 && Math.abs(n % 2) !== 1) throw complexResult("nthroot", "0 or more unless n is odd", x);
  const root = Math.sign(x) * Math.abs(x) ** (1 / n);
  if (x === 0) return 0 ** (1 / n);
  // 1 / n is rounded; one Newton step makes exact roots exact.
  const refined = root - (root ** n - x) / (n * root ** (n - 1));
  return Number.isFinite(refined) ? refined : root;
}

/** The real `n`th root of `x`. A negative `x` needs an odd `n`. */
export const nthroot: Arithmetic = binary("nthroot", realRoot);

/** `x .^ y`, for results that are real. */
export const realpow: Arithmetic = binary("realpow", (x, y) => {
  const result = power(x, y);
  if (typeof result !== "number") throw complexResult("realpow", "0 or more unless the exponent is whole", x);
  return result;
});

const scale: Arithmetic = binary("pow2", (f, e) => scaleByTwo(f, Math.trunc(e)));

/**
 * `2 .^ x`, or with two arguments `x .* 2 .^ fix(e)`.
 * @gives same class
 */
export function pow2(x: number, e?: number): number;
export function pow2(x: Value, e?: Value): Numeric;
export function pow2(x: Value, e?: Value): Numeric {
  return e === undefined ? power(2, x) : scale(x, e);
}
