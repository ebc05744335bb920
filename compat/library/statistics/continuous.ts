/** Student's t, chi-square and F distributions. Their arguments expand as in `+`. */
import type { Arithmetic } from "../../language/operators/broadcast.ts";
import { binary } from "../numeric/elementwise/binary.ts";
import { gammainc } from "../numeric/special/gamma.ts";
import { normcdf, norminv } from "./normal.ts";
import { criticalT, fisherTail } from "./student.ts";

/** The probability that Student's variable with `freedom` degrees of freedom is at most `t`. */
export function studentBelow(t: number, freedom: number): number {
  if (!(freedom > 0)) return NaN;
  if (freedom === Infinity) return Number(normcdf(t));
  const tail = fisherTail(t * t, 1, freedom) / 2;
  return t < 0 ? tail : 1 - tail;
}

/** Student's probability of `x` or less: `tcdf(x, freedom)`. */
export const tcdf: Arithmetic = binary("tcdf", studentBelow);

/** The inverse of `tcdf`: `tinv(p, freedom)`. */
export const tinv: Arithmetic = binary("tinv", (p, freedom) => {
  if (!(p >= 0 && p <= 1 && freedom > 0)) return NaN;
  if (p === 0 || p === 0.5 || p === 1 || freedom === Infinity) return Number(norminv(p));
  return Math.sign(p - 0.5) * criticalT(2 * Math.min(p, 1 - p), freedom);
});

/** The chi-square probability of `x` or less: `chi2cdf(x, freedom)`. */
export const chi2cdf: Arithmetic = binary("chi2cdf", (x, freedom) =>
  freedom > 0 && !Number.isNaN(x) ? gammainc(Math.max(x, 0) / 2, freedom / 2) : NaN,
);
