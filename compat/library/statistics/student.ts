/** The tails of Student's t and Fisher's F, which a regression's intervals and test need. */
import { betainc } from "../numeric/special/gamma.ts";

/** The probability that an F variable with these degrees of freedom exceeds `f`. */
export function fisherTail(f: number, numerator: number, denominator: number): number {
  if (Number.isNaN(f)) return NaN;
  return betainc(denominator / (denominator + numerator * f), denominator / 2, numerator / 2);
}

/** The t whose magnitude Student's variable exceeds with probability `alpha`, by bisection. */
export function criticalT(alpha: number, freedom: number): number {
  if (freedom === 0) return NaN;
  let low = 0;
  let high = 1;
  while (fisherTail(high * high, 1, freedom) > alpha) high *= 2;
  while (high - low > 2 * Number.EPSILON * high) {
    const middle = (low + high) / 2;
    if (fisherTail(middle * middle, 1, freedom) > alpha) low = middle;
    else high = middle;
  }
  return high;
}
