import { cosine, sine } from "../../../../src/kernels/elementwise.ts";
import { type Elementwise, unary } from "./unary.ts";

/** The sine of an angle in radians. */
export const sin: Elementwise = unary("sin", sine, { kernel: "sin" });

/** The cosine of an angle in radians. */
export const cos: Elementwise = unary("cos", cosine, { kernel: "cos" });

/** The tangent of an angle in radians. */
export const tan: Elementwise = unary("tan", Math.tan);

/** The secant of an angle in radians. */
export const sec: Elementwise = unary("sec", (x) => 1 / cosine(x));

/** The cosecant of an angle in radians. */
export const csc: Elementwise = unary("csc", (x) => 1 / sine(x));

/** The cotangent of an angle in radians. */
export const cot: Elementwise = unary("cot", (x) => 1 / Math.tan(x));

/**
 * The inverse sine, in radians.
 * @gives complex beyond one
 */
export const asin: Elementwise = unary("asin", Math.asin, { domain: "between -1 and 1" });

/**
 * The inverse cosine, in radians.
 * @gives complex beyond one
 */
export const acos: Elementwise = unary("acos", Math.acos, { domain: "between -1 and 1" });

/** The inverse tangent, in radians. */
export const atan: Elementwise = unary("atan", Math.atan);

/**
 * The inverse secant, in radians.
 * @gives complex
 */
export const asec: Elementwise = unary("asec", (x) => Math.acos(1 / x), {
  domain: "at least 1 in magnitude",
});

/**
 * The inverse cosecant, in radians.
 * @gives complex
 */
export const acsc: Elementwise = unary("acsc", (x) => Math.asin(1 / x), {
  domain: "at least 1 in magnitude",
});

/** The inverse cotangent, in radians. */
export const acot: Elementwise = unary("acot", (x) => Math.atan(1 / x));
