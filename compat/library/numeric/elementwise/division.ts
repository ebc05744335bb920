import { MatlabError } from "../../../language/errors.ts";
import { type Arithmetic, arithmetic, loopOf } from "../../../language/operators/broadcast.ts";
import { toChoice } from "../../../language/options.ts";
import { isIntegerClass, roundHalfAway } from "../../../language/values/classes.ts";
import { classOf } from "../../../language/values/inspect.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { binary } from "./binary.ts";

function remainder(x: number, y: number): number {
  if ((x | 0) === x && (y | 0) === y && y > 0) return ((x | 0) % (y | 0)) | 0;
  // The fractional part is exact this way too, and `%` takes a step for each bit of the quotient.
  if (y === 1 && !Number.isInteger(x)) return x - Math.trunc(x);
  if (!Number.isInteger(y) && Number.isFinite(y)) {
    // A fraction such as 0.1 is inexact, so a quotient within rounding of a whole number leaves nothing over.
    const quotient = Math.abs(x / y);
    if (Math.abs(quotient - Math.round(quotient)) <= Number.EPSILON * quotient) return 0;
  }
  return x % y;
}

function modulo(x: number, y: number): number {
  if (y === 0) return x;
  const rest = remainder(x, y);
  return rest < 0 !== y < 0 && rest !== 0 ? rest + y : rest + 0;
}

/**
 * The remainder of `x / y`, with the sign of `y`. `mod(x, 0)` is `x`.
 * @gives stays whole, stays nonnegative
 */
export const mod: Arithmetic = binary("mod", modulo, (out, k, stop, a, i, di, b, j, dj) => {
  for (; k < stop; k++, i += di, j += dj) out[k] = modulo(a[i], b[j]);
});

/**
 * The remainder of `x / y`, with the sign of `x`. `rem(x, 0)` is NaN.
 * @gives stays nonnegative
 */
export const rem: Arithmetic = binary("rem", remainder, (out, k, stop, a, i, di, b, j, dj) => {
  for (; k < stop; k++, i += di, j += dj) out[k] = remainder(a[i], b[j]);
});

/** Integer division. The quotient is rounded by `'fix'` (the default), `'floor'`, `'ceil'` or `'round'`. */
export function idivide(a: Value, b: Value, rounding: Value = "fix"): Numeric {
  if (!isIntegerClass(classOf(a)) && !isIntegerClass(classOf(b))) {
    throw new MatlabError("idivide: one argument must have an integer class. For doubles use fix(a ./ b).");
  }
  const roundings = { fix: Math.trunc, floor: Math.floor, ceil: Math.ceil, round: roundHalfAway };
  const whole = roundings[toChoice(rounding, "idivide: the rounding", ["fix", "floor", "ceil", "round"])];
  return arithmetic(
    "idivide",
    a,
    b,
    loopOf((x, y) => whole(x / y)),
  );
}
