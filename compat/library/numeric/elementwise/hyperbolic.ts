import { hyperbolicTangent } from "../../../../src/kernels/elementwise.ts";
import { type Elementwise, unary } from "./unary.ts";

/** The hyperbolic sine. */
export const sinh: Elementwise = unary("sinh", Math.sinh);

/** The hyperbolic cosine. */
export const cosh: Elementwise = unary("cosh", Math.cosh);

/** The hyperbolic tangent. */
export const tanh: Elementwise = unary("tanh", hyperbolicTangent, { kernel: "tanh" });

/** The hyperbolic secant. */
export const sech: Elementwise = unary("sech", (x) => 1 / Math.cosh(x));

/** The hyperbolic cosecant. */
export const csch: Elementwise = unary("csch", (x) => 1 / Math.sinh(x));

/** The hyperbolic cotangent. */
export const coth: Elementwise = unary("coth", (x) => 1 / Math.tanh(x));

/** The inverse hyperbolic sine. */
export const asinh: Elementwise = unary("asinh", Math.asinh);

/**
 * The inverse hyperbolic cosine.
 * @gives complex
 */
export const acosh: Elementwise = unary("acosh", Math.acosh, { domain: "1 or more" });

/**
 * The inverse hyperbolic tangent.
 * @gives complex
 */
export const atanh: Elementwise = unary("atanh", Math.atanh, { domain: "between -1 and 1" });

/**
 * The inverse hyperbolic secant.
 * @gives complex
 */
export const asech: Elementwise = unary("asech", (x) => Math.acosh(1 / x), { domain: "between 0 and 1" });

/** The inverse hyperbolic cosecant. */
export const acsch: Elementwise = unary("acsch", (x) => Math.asinh(1 / x));

/**
 * The inverse hyperbolic cotangent.
 * @gives complex
 */
export const acoth: Elementwise = unary("acoth", (x) => Math.atanh(1 / x), {
  domain: "at least 1 in magnitude",
});
