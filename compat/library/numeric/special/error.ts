import { special } from "#platform/special";
import { type Elementwise, unary } from "../elementwise/unary.ts";

/** The error function. */
export const erf: Elementwise = unary("erf", (x) => special("erf")(x));

/** `1 - erf(x)`, accurate for large `x`. */
export const erfc: Elementwise = unary("erfc", (x) => special("erfc")(x));

/** The inverse of `erf`; NaN outside -1 to 1. */
export const erfinv: Elementwise = unary("erfinv", (x) => special("erfinv")(x));

/** The inverse of `erfc`; NaN outside 0 to 2. */
export const erfcinv: Elementwise = unary("erfcinv", (x) => special("erfcinv")(x));
