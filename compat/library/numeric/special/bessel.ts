import type { Arithmetic } from "../../../language/operators/broadcast.ts";
import { mismatch } from "../../../language/values/convert.ts";
import { binary } from "../elementwise/binary.ts";
import { complexResult } from "../elementwise/unary.ts";
import { gamma, gammaln } from "./gamma.ts";

const MAX_ORDER: number = 1e5;

/**
 * J (`sign` -1) or I (`sign` 1) by Miller's method: recur down from an order at which the function is
 * negligible, then scale by a series whose sum is known (Abramowitz and Stegun 9.1.87 and 9.6.37, generalised).
 */
function byRecurrence(order: number, x: number, sign: 1 | -1): number {
  const whole = Math.floor(order);
  const v = order - whole;
  const reach = Math.max(whole, x);
  const step = sign < 0 ? 2 : 1;
  const shift = (2 * v) / step;
  let [above, current, wanted, series] = [0, 1, 0, 0];
  for (let n = Math.ceil(reach + 20 + 12 * Math.sqrt(reach)); n > Math.min(0, whole); n--) {
    // The series is summed in Horner's form, from its far end.
    if (n > 0 && n % step === 0)
      series = (2 * (v + n) * current) / step + (series * (shift + n / step)) / (n / step + 1);
    [above, current] = [current, ((2 * (v + n)) / x) * current + sign * above];
    if (n === 1) series += current;
    if (n - 1 === whole) wanted = current;
    if (n > 1 && Math.abs(current) > 1e100) {
      [above, current, wanted, series] = [above / 1e100, current / 1e100, wanted / 1e100, series / 1e100];
    }
  }
  const growth = sign > 0 ? Math.exp(x / 2) : 1;
  return (((wanted / series) * (x / 2) ** v) / (v === 0 ? 1 : gamma(v + 1))) * growth * growth;
}

/** J for `x` far beyond the square of the order, by Hankel's expansion. */
function byExpansion(order: number, x: number): number {
  const parts = [1, 0];
  for (let k = 1, term = 1; Math.abs(term) > 1e-17; k++) {
    term *= ((k % 2 === 0 ? -1 : 1) * (4 * order * order - (2 * k - 1) ** 2)) / (8 * k * x);
    parts[k % 2] += term;
  }
  const [p, q] = parts;
  const phase = ((order / 2 + 0.25) % 2) * Math.PI;
  const cosine = Math.cos(x) * Math.cos(phase) + Math.sin(x) * Math.sin(phase);
  const sine = Math.sin(x) * Math.cos(phase) - Math.cos(x) * Math.sin(phase);
  return Math.sqrt(2 / (Math.PI * x)) * (p * cosine - q * sine);
}

function firstKind(name: string, sign: 1 | -1, order: number, x: number): number {
  if (Number.isNaN(order) || Number.isNaN(x)) return NaN;
  if (Math.abs(order) > MAX_ORDER) throw mismatch(`${name}: the order`, `at most ${MAX_ORDER}`, order);
  const whole = Number.isInteger(order);
  if (x < 0 && !whole) throw complexResult(name, "0 or more unless the order is whole", x);
  if (x < 0) return (-1) ** order * firstKind(name, sign, order, -x);
  if (order < 0 && whole) return sign ** order * firstKind(name, sign, -order, x);
  if (x === 0 && order >= 0) return order === 0 ? 1 : 0;
  if (x < 1e-9)
    return order > 0
      ? Math.exp(order * Math.log(x / 2) - gammaln(order + 1))
      : (x / 2) ** order / gamma(order + 1);
  if (sign < 0 && x > 25 + order * order) return x === Infinity ? 0 : byExpansion(order, x);
  if (sign > 0 && x > 1400 + order) return Infinity;
  if (x > 100 * MAX_ORDER) throw mismatch(`${name}: x`, `at most ${100 * MAX_ORDER} for this order`, x);
  return byRecurrence(order, x, sign);
}

/** `besselj(nu, x)`: the Bessel function of the first kind, of any real order. */
export const besselj: Arithmetic = binary("besselj", (order, x) => firstKind("besselj", -1, order, x));

/** `besseli(nu, x)`: the modified Bessel function of the first kind, of any real order. */
export const besseli: Arithmetic = binary("besseli", (order, x) => firstKind("besseli", 1, order, x));

/** The integral of `exp(-x cosh t) cosh(v t)`. It falls so fast that the trapezoidal rule is exact to rounding. */
function modifiedSecondKind(order: number, x: number): number {
  if (x < 0) throw complexResult("besselk", "0 or more", x);
  if (Math.abs(order) > MAX_ORDER) throw mismatch("besselk: the order", `at most ${MAX_ORDER}`, order);
  if (x === 0 || x === Infinity) return 1 / x;
  const v = Math.abs(order);
  const h = 0.5 / Math.sqrt(9 + Math.hypot(v, x));
  const peak = Math.asinh(v / x);
  let total = Math.exp(-x) / 2;
  for (let k = 1, term = total; total < Infinity && (k * h < peak || term > 1e-18 * total); k++) {
    term = (Math.exp(v * k * h - x * Math.cosh(k * h)) * (1 + Math.exp(-2 * v * k * h))) / 2;
    total += term;
  }
  return total * h;
}

/** `besselk(nu, x)`: the modified Bessel function of the second kind, of any real order. */
export const besselk: Arithmetic = binary("besselk", modifiedSecondKind);
