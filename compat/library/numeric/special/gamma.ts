import { special } from "#platform/special";
import {
  type Arithmetic,
  arithmetic,
  broadcastSize,
  expandedOffsets,
  loopOf,
} from "../../../language/operators/broadcast.ts";
import { toChoice } from "../../../language/options.ts";
import { mismatch, simplifyNumeric } from "../../../language/values/convert.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { binary } from "../elementwise/binary.ts";
import { type Elementwise, unary } from "../elementwise/unary.ts";
import { floatClass, resultOf, toFloats } from "../result-class.ts";

function nonNegative(x: number, subject: string): number {
  if (x < 0) throw mismatch(subject, "0 or more", x);
  return x;
}

/**
 * The gamma function. It is Inf at the negative whole numbers.
 * @gives stays nonnegative
 */
export const gamma: Elementwise = unary("gamma", (x) =>
  x < 0 && Math.floor(x) === x ? Infinity : special("gamma")(x),
);

/** `log(gamma(x))` for `x` of 0 or more, without overflow. */
export const gammaln: Elementwise = unary("gammaln", (x) => special("gammaln")(nonNegative(x, "gammaln: x")));

/** The digamma function, the derivative of `gammaln`. */
export const psi: Elementwise = unary("psi", (x) =>
  x === 0 ? -Infinity : special("digamma")(nonNegative(x, "psi: x")),
);

function logBeta(a: number, b: number): number {
  return gammaln(a) + gammaln(b) - gammaln(a + b);
}

/** `log(beta(a, b))`, without underflow. */
export const betaln: Arithmetic = binary("betaln", logBeta);

/** The beta function, `gamma(a) .* gamma(b) ./ gamma(a + b)`. */
export const beta: Arithmetic = binary("beta", (a, b) => Math.exp(logBeta(a, b)));

function isUpper(name: string, tail: Value): boolean {
  return toChoice(tail, `${name}: the tail`, ["lower", "upper"]) === "upper";
}

/** The regularised incomplete gamma function, from 0 to `x` or, with `'upper'`, from `x` on. */
export function gammainc(x: number, a: number, tail?: Value): number;
export function gammainc(x: Value, a: Value, tail?: Value): Numeric;
export function gammainc(x: Value, a: Value, tail: Value = "lower"): Numeric {
  const upper = isUpper("gammainc", tail);
  const share = (limit: number, shape: number): number => {
    nonNegative(limit, "gammainc: x");
    if (nonNegative(shape, "gammainc: a") === 0 || limit === Infinity) return upper ? 0 : 1;
    return Number.isNaN(limit + shape) ? NaN : special("gammainc")(limit, shape, true, upper);
  };
  return arithmetic("gammainc", x, a, loopOf(share));
}

/** The regularised incomplete beta function, from 0 to `x` or, with `'upper'`, from `x` to 1. */
export function betainc(x: number, a: number, b: number, tail?: Value): number;
export function betainc(x: Value, a: Value, b: Value, tail?: Value): Numeric;
export function betainc(x: Value, a: Value, b: Value, tail: Value = "lower"): Numeric {
  const upper = isUpper("betainc", tail);
  const args = [toFloats(x, "betainc: x"), toFloats(a, "betainc: a"), toFloats(b, "betainc: b")];
  const size = args.map((arg) => arg.size).reduce((first, second) => broadcastSize("betainc", first, second));
  const [xs, as, bs] = args.map(
    (arg) => arg.pick(expandedOffsets("betainc", arg.size, size).data, size).data,
  );
  const shares = xs.map((limit, i) => {
    if (limit < 0 || limit > 1) throw mismatch("betainc: x", "between 0 and 1", limit);
    return special("betainc")(
      limit,
      nonNegative(as[i], "betainc: a"),
      nonNegative(bs[i], "betainc: b"),
      true,
      upper,
    );
  });
  return simplifyNumeric(resultOf(size, shares, floatClass(...args)));
}
