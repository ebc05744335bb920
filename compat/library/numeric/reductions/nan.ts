/** The older names for reductions that skip NaN. */
import type { Numeric, Value } from "../../../language/values/value.ts";
import { type Extremum, max, min } from "./extremes.ts";
import { median } from "./order.ts";
import { std, var_ } from "./spread.ts";
import { mean, sum } from "./sums.ts";

/**
 * `sum` without the NaN elements.
 * @gives same class
 */
export function nansum(x: Value, ...options: Value[]): Numeric {
  return sum(x, ...options, "omitnan");
}

/**
 * `mean` without the NaN elements.
 * @gives same class
 */
export function nanmean(x: Value, ...options: Value[]): Numeric {
  return mean(x, ...options, "omitnan");
}

/**
 * `median` without the NaN elements.
 * @gives same class
 */
export function nanmedian(x: Value, ...options: Value[]): Numeric {
  return median(x, ...options, "omitnan");
}

/**
 * `std` without the NaN elements.
 * @gives same class
 */
export function nanstd(x: Value, ...options: Value[]): Numeric {
  return std(x, ...options, "omitnan");
}

/**
 * `var` without the NaN elements.
 * @gives same class
 */
export function nanvar(x: Value, ...options: Value[]): Numeric {
  return var_(x, ...options, "omitnan");
}

/** The same as `max`, which skips NaN. */
export const nanmax: Extremum = max;

/** The same as `min`, which skips NaN. */
export const nanmin: Extremum = min;
