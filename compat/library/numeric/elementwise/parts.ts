import { type Elementwise, unary } from "./unary.ts";

/**
 * The absolute value.
 * @gives promoted class, real, nonnegative, stays whole
 */
export const abs: Elementwise = unary("abs", Math.abs, { integers: true, kernel: "abs" });

/** Unlike `Math.sign`, this has no branch on the sign, which random data would mispredict. */
function signOf(x: number): number {
  return Number.isNaN(x) ? x : +(x > 0) - +(x < 0);
}

/**
 * 1 for a positive element, -1 for a negative one and 0 for zero.
 * @gives whole, stays whole
 */
export const sign: Elementwise = unary("sign", signOf, {
  integers: true,
  loop(x: Float64Array, y: Float64Array): void {
    for (let i = 0; i < x.length; i++) y[i] = signOf(x[i]);
  },
});

/**
 * The real part.
 * @gives real
 */
export const real: Elementwise = unary("real", (x) => x, { integers: true });

/**
 * The imaginary part.
 * @gives real
 */
export const imag: Elementwise = unary("imag", () => 0, { integers: true });

/** The complex conjugate. */
export const conj: Elementwise = unary("conj", (x) => x, { integers: true });

/**
 * The phase angle, from `-pi` to `pi`.
 * @gives real
 */
export const angle: Elementwise = unary("angle", (x) => Math.atan2(0, x));
