/** Further summaries of a distribution. Each works along a dimension, along several or on `'all'` elements. */
import { toNumber } from "../../../language/values/convert.ts";
import { countOf } from "../../../language/values/inspect.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { log } from "../elementwise/exponential.ts";
import { reduceLanes } from "../reductions/lanes.ts";
import { median } from "../reductions/order.ts";
import { reduced, toReduction } from "../reductions/reduction.ts";
import { meanOf } from "../reductions/sums.ts";
import { floatClass, toFloats } from "../result-class.ts";

function average(x: Float64Array): number {
  return meanOf(x, 0, x.length);
}

function summarise(
  name: string,
  x: Value,
  options: readonly Value[],
  summary: (lane: Float64Array) => number,
): Numeric {
  const reduction = toReduction(name, toFloats(x, `${name}: x`), options);
  const reduce = (lanes: Float64Array, start: number, end: number): number =>
    summary(lanes.subarray(start, end));
  return reduced(
    reduction,
    reduceLanes(reduction.axis, reduce, reduction.flags.includes("omitnan")),
    floatClass(reduction.source),
  );
}

function isSet(name: string, flag: Value, usually: boolean): boolean {
  return countOf(flag) === 0 ? usually : toNumber(flag, `${name}: the flag`) !== 0;
}

/**
 * The geometric mean, with the dimension and NaN options of `mean`.
 * @gives same class
 */
export function geomean(x: Value, ...options: Value[]): Numeric {
  return summarise("geomean", x, options, (lane) => Math.exp(average(lane.map((value) => log(value)))));
}

/**
 * The harmonic mean, with the dimension and NaN options of `mean`.
 * @gives same class
 */
export function harmmean(x: Value, ...options: Value[]): Numeric {
  return summarise("harmmean", x, options, (lane) => 1 / average(lane.map((value) => 1 / value)));
}

/**
 * `mad(x, flag, dim)`: the mean absolute deviation from the mean; with `flag` 1, medians instead. NaN is skipped.
 * @gives same class
 */
export function mad(x: Value, flag: Value = [], ...dim: Value[]): Numeric {
  const middle = isSet("mad", flag, false) ? (lane: Float64Array): number => Number(median(lane)) : average;
  return summarise("mad", x, [...dim, "omitnan"], (lane) => {
    const centre = middle(lane);
    return middle(lane.map((value) => Math.abs(value - centre)));
  });
}

function standardMoment(x: Float64Array, order: number): number {
  const centre = average(x);
  const moment = (power: number): number => average(x.map((value) => (value - centre) ** power));
  return moment(order) / moment(2) ** (order / 2);
}

/**
 * `skewness(x, flag, dim)`: the third standardised moment; `flag` 0 corrects its bias. NaN is skipped.
 * @gives same class, spread size
 */
export function skewness(x: Value, flag: Value = [], ...dim: Value[]): Numeric {
  const biased = isSet("skewness", flag, true);
  return summarise("skewness", x, [...dim, "omitnan"], (lane) => {
    const [moment, n] = [standardMoment(lane, 3), lane.length];
    if (biased) return moment;
    return n < 3 ? NaN : (moment * Math.sqrt(n * (n - 1))) / (n - 2);
  });
}

/**
 * `kurtosis(x, flag, dim)`: the fourth standardised moment; `flag` 0 corrects its bias. NaN is skipped.
 * @gives same class, spread size
 */
export function kurtosis(x: Value, flag: Value = [], ...dim: Value[]): Numeric {
  const biased = isSet("kurtosis", flag, true);
  return summarise("kurtosis", x, [...dim, "omitnan"], (lane) => {
    const [moment, n] = [standardMoment(lane, 4), lane.length];
    if (biased) return moment;
    return n < 4 ? NaN : (((n + 1) * moment - 3 * (n - 1)) * (n - 1)) / ((n - 2) * (n - 3)) + 3;
  });
}
