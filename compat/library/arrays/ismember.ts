import { operandBeside } from "../../language/operators/promotion.ts";
import { toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { fitToClass } from "../../language/values/classes.ts";
import { simplifyLogical, simplifyNumeric } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { ArrayValue, Logical, Numeric, Value } from "../../language/values/value.ts";
import { orderRows, textsOf } from "./ordering.ts";
import { firstOfSecond, poolOf, toSet } from "./pool.ts";

/** Up to this many elements on either side, scanning costs less than sorting. */
const SCAN_LIMIT: number = 8;

/** The 1-based index of the first occurrence of each of `wanted` in `set`, or 0. */
function locateNumbers(wanted: Float64Array, set: Float64Array): Float64Array {
  const locations = new Float64Array(wanted.length);
  if (Math.min(wanted.length, set.length) <= SCAN_LIMIT) {
    for (let i = 0; i < wanted.length; i++) {
      let k = 0;
      while (k < set.length && set[k] !== wanted[i]) k++;
      if (k < set.length) locations[i] = k + 1;
    }
    return locations;
  }
  const order = orderRows(set.length, [{ keys: set, descending: false }]);
  const sorted = new Float64Array(set.length);
  for (let k = 0; k < sorted.length; k++) sorted[k] = set[order[k]];
  for (let i = 0; i < wanted.length; i++) {
    const value = wanted[i];
    let low = 0;
    for (let width = sorted.length; width > 1; width -= width >>> 1) {
      const half = width >>> 1;
      low += half & -(sorted[low + half - 1] < value);
    }
    if (sorted[low] === value) locations[i] = order[low] + 1;
  }
  return locations;
}

function locateTexts(wanted: ArrayValue, set: ArrayValue): Float64Array {
  const members = textsOf(set, "ismember: the array");
  const first = new Map<string | null, number>();
  for (let k = members.length - 1; k >= 0; k--) first.set(members[k], k + 1);
  first.delete(null);
  return new Float64Array(textsOf(wanted, "ismember: the array").map((text) => first.get(text) ?? 0));
}

function locateRows(a: ArrayValue, b: ArrayValue): Float64Array {
  const pool = poolOf("ismember", [a, b], true);
  const { order, starts, split } = pool;
  const locations = new Float64Array(split);
  for (let g = 0; g + 1 < starts.length; g++) {
    const location = firstOfSecond(pool, g) + 1;
    for (let k = starts[g]; k < starts[g + 1] && order[k] < split; k++) locations[order[k]] = location;
  }
  return locations;
}

/**
 * `[found, location]`: whether each element of `a`, or with `'rows'` each row, is in `b`, and where it first is.
 * @gives logical; double
 */
export const ismember: Multiple<[a: Value, b: Value, option?: Value], [Logical, Numeric]> = multiple(
  "ismember",
  (_count: number, a: Value, b: Value, option?: Value): [Logical, Numeric] => {
    const byRows = option !== undefined && toChoice(option, "ismember: the option", ["rows"]) === "rows";
    const [x, y] = [toSet(a, b, "ismember"), toSet(b, a, "ismember")];
    const locations = byRows
      ? locateRows(x, y)
      : x instanceof Matrix && y instanceof Matrix
        ? locateNumbers(operandBeside(x, y).data, operandBeside(y, x).data)
        : locateTexts(x, y);
    const size = byRows ? [x.rows, 1] : x.size;
    const found = Matrix.of(size, fitToClass(locations.slice(), "logical"), "logical");
    return [simplifyLogical(found), simplifyNumeric(Matrix.of(size, locations))];
  },
);
