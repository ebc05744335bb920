import { exponential, logarithm } from "../../../../src/kernels/elementwise.ts";
import { type Outputs, withOutputs } from "../../../language/outputs.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { type Elementwise, unary } from "./unary.ts";

/** The `e` for which `abs(x) / 2^e` lies in [0.5, 1); 0 for zero, Inf and NaN. */
export function binaryExponent(x: number): number {
  if (x === 0 || !Number.isFinite(x)) return 0;
  // The logarithm of a number just below a power of two rounds up to a whole number.
  const estimate = Math.floor(Math.log2(Math.abs(x)));
  return 2 ** estimate > Math.abs(x) ? estimate : estimate + 1;
}

/** `x * 2^e`, in two steps because `2^e` alone may overflow. */
export function scaleByTwo(x: number, e: number): number {
  const half = Math.trunc(e / 2);
  return x * 2 ** half * 2 ** (e - half);
}

/**
 * The square root. That of a negative number is imaginary.
 * @gives complex below zero, nonnegative
 */
export const sqrt: Elementwise = unary("sqrt", Math.sqrt, {
  domain: "0 or more",
  kernel: "sqrt",
  loop(x: Float64Array, y: Float64Array): void {
    for (let i = 0; i < x.length; i++) y[i] = Math.sqrt(x[i]);
  },
});

/** The square root of elements that are 0 or more. */
export const realsqrt: Elementwise = unary("realsqrt", Math.sqrt, { domain: "0 or more" });

/**
 * The exponential, `e^x`.
 * @gives nonnegative
 */
export const exp: Elementwise = unary("exp", exponential, { kernel: "exp" });

/** `exp(x) - 1`, accurate for small `x`. */
export const expm1: Elementwise = unary("expm1", Math.expm1);

/**
 * The natural logarithm. That of a negative number is complex.
 * @gives complex below zero
 */
export const log: Elementwise = unary("log", logarithm, { domain: "0 or more", kernel: "log" });

/** The natural logarithm of elements that are 0 or more. */
export const reallog: Elementwise = unary("reallog", logarithm, { domain: "0 or more" });

/**
 * `log(1 + x)`, accurate for small `x`.
 * @gives complex
 */
export const log1p: Elementwise = unary("log1p", Math.log1p, { domain: "-1 or more" });

/**
 * The logarithm to base 10.
 * @gives complex below zero
 */
export const log10: Elementwise = unary("log10", Math.log10, {
  domain: "0 or more",
  loop(x: Float64Array, y: Float64Array): void {
    for (let i = 0; i < x.length; i++) y[i] = Math.log10(x[i]);
  },
});

const logarithm2: Elementwise = unary("log2", Math.log2, { domain: "0 or more" });
const mantissa: Elementwise = unary("log2", (x) => scaleByTwo(x, -binaryExponent(x)));
const exponent: Elementwise = unary("log2", binaryExponent);

/**
 * The logarithm to base 2. `[f, e] = log2(x)` splits `x` into `f * 2^e`, with `abs(f)` in [0.5, 1).
 * @gives complex below zero
 */
export const log2: Elementwise & Outputs<[x: Value], [Numeric, Numeric?]> = withOutputs(
  "log2",
  logarithm2,
  (count: number, x: Value): [Numeric, Numeric?] =>
    count < 2 ? [logarithm2(x)] : [mantissa(x), exponent(x)],
);

function ceilingExponent(x: number): number {
  if (!Number.isFinite(x)) return Math.abs(x);
  const e = binaryExponent(x);
  return Math.abs(x) === 2 ** (e - 1) ? e - 1 : e;
}

/** The smallest `p` for which `2^p >= abs(x)`. */
export const nextpow2: Elementwise = unary("nextpow2", ceilingExponent, { integers: true });
