import { expect } from "vitest";
import { toMatrix } from "../../compat/language/values/convert.ts";

/** The largest absolute difference between two numeric values of one size. NaN equals only NaN. */
export function gap(actual, expected) {
  const a = toMatrix(actual, "actual");
  const b = toMatrix(expected, "expected");
  expect(a.size).toEqual(b.size);
  return a.data.reduce(
    (most, x, i) => Math.max(most, Object.is(x, b.data[i]) ? 0 : Math.abs(x - b.data[i])),
    0,
  );
}

/** The gap as a fraction of the largest expected magnitude. */
export function relativeGap(actual, expected) {
  const { data } = toMatrix(expected, "expected");
  return gap(actual, expected) / data.reduce((most, x) => Math.max(most, Math.abs(x)), Number.MIN_VALUE);
}

export function expectNear(actual, expected, tolerance = 1e-14) {
  expect(gap(actual, expected)).toBeLessThanOrEqual(tolerance);
}
