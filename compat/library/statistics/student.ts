/** The tails of Student's t and Fisher's F, which a regression's intervals and test need. */

import { mismatch, toNumber } from "../../language/values/convert.ts";
import type { Value } from "../../language/values/value.ts";
import { betainc } from "../numeric/special/gamma.ts";

/** The probability that an F variable with these degrees of freedom exceeds `f`. */
export function fisherTail(f: number, numerator: number, denominator: number): number {
  if (Number.isNaN(f)) return NaN;
  return betainc(denominator / (denominator + numerator * f), denominator / 2, numerator / 2);
}

/** The least x at which `isReached` holds, given that it fails at 0 and holds from there on. It is found by bisection. */
export function threshold(isReached: (x: number) => boolean): number {
  let low = 0;
  let high = 1;
  while (high < Infinity && !isReached(high)) high *= 2;
  for (let middle = high / 2; low < middle && middle < high; middle = (low + high) / 2) {
    if (isReached(middle)) high = middle;
    else low = middle;
  }
  return high;
}

/** The t whose magnitude Student's variable exceeds with probability `alpha`. */
export function criticalT(alpha: number, freedom: number): number {
  return freedom > 0 ? threshold((t) => fisherTail(t * t, 1, freedom) <= alpha) : NaN;
}

/** The level of a test or an interval. */
export function toAlpha(value: Value, subject: string): number {
  const alpha = toNumber(value, subject);
  if (alpha > 0 && alpha < 1) return alpha;
  throw mismatch(subject, "between 0 and 1", alpha);
}
