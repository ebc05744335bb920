/** The normal distribution. `mu` defaults to 0 and `sigma` to 1; both expand as in `+`. */

import { minus, plus, rdivide, times } from "../../language/operators/arithmetic.ts";
import { toChoice } from "../../language/options.ts";
import { mismatch, toMatrix } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { mapElements } from "../numeric/elementwise/unary.ts";
import { erfc, erfcinv, exp } from "../numeric/index.ts";

/** Text is refused, so that a flag such as `'upper'` is not taken for a parameter. */
function toParameter(value: Value, caller: string): Numeric {
  if (isText(value)) throw mismatch(`${caller}: each parameter`, "numeric", value);
  return typeof value === "number" ? value : toMatrix(value, `${caller}: each parameter`);
}

/** A negative deviation gives NaN, as in MATLAB. */
function toDeviation(sigma: Value, caller: string): Numeric {
  const valid = (deviation: number): number => (deviation >= 0 ? deviation : NaN);
  return typeof sigma === "number" ? valid(sigma) : mapElements(caller, toParameter(sigma, caller), valid);
}

/**
 * The normal density at `x`, for mean `mu` (default 0) and standard deviation `sigma` (default 1).
 * @gives same class
 */
export function normpdf(x: Value, mu: Value = 0, sigma: Value = 1): Numeric {
  const deviation = toDeviation(sigma, "normpdf");
  const z = rdivide(minus(x, toParameter(mu, "normpdf")), deviation);
  return rdivide(exp(times(-0.5, times(z, z))), times(Math.sqrt(2 * Math.PI), deviation));
}

/**
 * `normcdf(x, mu, sigma)`: the normal probability of `x` or less, for mean `mu` (default 0) and standard deviation
 * `sigma` (default 1). With `'upper'` last, the probability of more.
 * @gives same class
 */
export function normcdf(x: Value, ...rest: Value[]): Numeric {
  const upper = isText(rest.at(-1)) && toChoice(rest.pop(), "normcdf: the last argument", ["upper"]);
  const [mu = 0, sigma = 1, extra] = rest;
  if (extra !== undefined) throw mismatch("normcdf: the argument after sigma", "'upper'", extra);
  const z = rdivide(minus(x, toParameter(mu, "normcdf")), toDeviation(sigma, "normcdf"));
  return times(0.5, erfc(rdivide(z, upper ? Math.SQRT2 : -Math.SQRT2)));
}

/**
 * The inverse of `normcdf`: the value below which the probability is `p`.
 * @gives same class
 */
export function norminv(p: Value, mu: Value = 0, sigma: Value = 1): Numeric {
  return plus(
    times(times(-Math.SQRT2, erfcinv(times(2, p))), toDeviation(sigma, "norminv")),
    toParameter(mu, "norminv"),
  );
}
