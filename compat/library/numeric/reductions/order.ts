/** Statistics that depend on the order of the values. */

import { dispatch } from "../../../language/dispatch.ts";
import { minus } from "../../../language/operators/arithmetic.ts";
import { colon } from "../../../language/operators/colon.ts";
import { parseOptions, toChoice } from "../../../language/options.ts";
import { type Multiple, multiple } from "../../../language/outputs.ts";
import { Cell } from "../../../language/values/cell.ts";
import { mismatch, simplifyNumeric, toMatrix, toNumber } from "../../../language/values/convert.ts";
import { countOf, isText } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { chooseAxis } from "../../arrays/along-dimension.ts";
import { permute } from "../../arrays/reshape.ts";
import { sort } from "../../arrays/sort.ts";
import { floatClass, resultOf } from "../result-class.ts";
import { axisOf, copyNumbers, type LaneReducer, mapLanes, reduceLanes, withLength } from "./lanes.ts";
import { reduced, toReduction } from "./reduction.ts";

/** Moves the `k`th smallest of `x[0..count)` to `x[k]`, with nothing larger before it (Hoare's selection). */
function select(x: Float64Array, count: number, k: number): void {
  for (let low = 0, high = count - 1, rounds = 0; low < high; rounds++) {
    // An unlucky order would take quadratic time.
    if (rounds === 64) return void x.subarray(low, high + 1).sort();
    const pivot = x[k];
    let i = low;
    let j = high;
    while (i <= j) {
      while (x[i] < pivot) i++;
      while (x[j] > pivot) j--;
      if (i > j) break;
      const moved = x[i];
      x[i++] = x[j];
      x[j--] = moved;
    }
    if (j < k) low = i;
    if (k < i) high = j;
  }
}

/** The value at a fractional 0-based `rank` among the numbers `x[0..count)`, which it reorders. */
function valueAtRank(x: Float64Array, count: number, rank: number): number {
  if (count === 0) return NaN;
  const k = Math.max(0, Math.min(count - 1, Math.ceil(rank)));
  select(x, count, k);
  if (k === 0 || rank >= k) return x[k];
  let below = x[0];
  for (let i = 1; i < k; i++) if (x[i] > below) below = x[i];
  return below === x[k] ? below : (k - rank) * below + (1 - (k - rank)) * x[k];
}

/** A reducer to the median, for lanes of at most `capacity` elements. */
export function medianReducer(capacity: number): LaneReducer {
  const work = new Float64Array(capacity);
  return (x, start, end) => {
    const count = copyNumbers(x, start, end, work);
    return count < end - start ? NaN : valueAtRank(work, count, (count - 1) / 2);
  };
}

/**
 * The median along a dimension (or several, or `'all'`), optionally with `'omitnan'`.
 * @gives same class, reduced size, stays nonnegative
 */
export function median(x: Value, ...options: Value[]): Numeric {
  const overloaded = dispatch("median", x, ...options);
  if (overloaded !== undefined) return overloaded;
  const reduction = toReduction("median", x, options);
  const { source, axis, flags } = reduction;
  const medians = reduceLanes(axis, medianReducer(axis.length), flags.includes("omitnan"));
  return reduced(reduction, medians, source.class === "char" ? "double" : source.class);
}

/** The most frequent numbers of a lane in increasing order, and how often each occurs. */
function commonest(x: Float64Array, start: number, end: number): { values: number[]; frequency: number } {
  const sorted = toMatrix(sort(x.subarray(start, end)), "mode: x").data;
  let values: number[] = [];
  let frequency = 0;
  for (let first = 0, next = 1; first < sorted.length; first = next++) {
    while (sorted[next] === sorted[first]) next++;
    if (next - first > frequency) [values, frequency] = [[], next - first];
    if (next - first === frequency) values.push(sorted[first]);
  }
  return { values, frequency };
}

type Mode = [mode: Numeric, frequency?: Numeric, ties?: Cell];

/**
 * The most frequent value along a dimension (or several, or `'all'`); the smallest if several tie. Further
 * outputs: how often it occurs, and a cell of all tied values. NaN is ignored.
 * @gives same class; same class; -
 */
export const mode: Multiple<[x: Value, dim?: Value], Mode> = multiple(
  "mode",
  (count: number, x: Value, dim?: Value): Mode => {
    const reduction = toReduction("mode", x, dim === undefined ? [] : [dim], ["all"]);
    const { source, axis, size } = reduction;
    const frequencies: number[] = [];
    const ties: Matrix[] = [];
    const reduce: LaneReducer = (lanes, start, end) => {
      const { values, frequency } = commonest(lanes, start, end);
      frequencies.push(frequency);
      if (count > 2) ties.push(Matrix.column(values, source.class));
      return values[0] ?? NaN;
    };
    const modes = reduced(reduction, reduceLanes(axis, reduce, true), source.class);
    const often = simplifyNumeric(Matrix.of(size, Float64Array.from(frequencies)));
    return count > 2 ? [modes, often, new Cell(size, ties)] : [modes, often];
  },
);

/** The 0-based rank of a quantile among `n` values. By default the `k`th smallest stands at `(k - 0.5) / n`. */
function toRankRule(name: string, pairs: readonly Value[]): (share: number, n: number) => number {
  const { Method = "midpoint" } = parseOptions(name, pairs, ["Method"]);
  const method = toChoice(Method, `${name}: Method`, ["midpoint", "exact", "inclusive", "exclusive"]);
  if (method === "inclusive") return (share, n) => share * (n - 1);
  return method === "exclusive" ? (share, n) => share * (n + 1) - 1 : (share, n) => share * n - 0.5;
}

/** Quantiles at `p / whole`. */
function quantiles(name: string, x: Value, p: Value, whole: number, options: readonly Value[]): Numeric {
  const levels = toMatrix(p, `${name}: p`);
  if (levels.data.some((level) => level < 0 || level > whole))
    throw mismatch(`${name}: p`, `between 0 and ${whole}`, p);
  const dim = options.slice(0, options.length % 2);
  const rankOf = toRankRule(name, options.slice(dim.length));
  const { source, axis, size } = toReduction(name, x, dim, ["all"]);
  const work = new Float64Array(axis.length);
  const isGathered = axis.data !== source.data;
  const data = mapLanes(axis, levels.count, (lane, results) => {
    const count = copyNumbers(lane, 0, lane.length, work);
    levels.data.forEach((level, i) => {
      results[i] = Number.isNaN(level) ? NaN : valueAtRank(work, count, rankOf(level / whole, count));
    });
  });
  const ofVector = dim.length === 0 && data.length === levels.count;
  const first = dim.length === 0 ? undefined : isText(dim[0]) ? 1 : Math.min(...toMatrix(dim[0], name).data);
  const along = chooseAxis(source.size, first, name);
  // Lanes that were gathered from separate dimensions come first, and go back to the first of those.
  const inner = isGathered ? axisOf(source, along).inner : 1;
  const placed =
    inner === 1
      ? data
      : permute(Matrix.of([levels.count, inner, data.length / levels.count / inner], data), [2, 1, 3]).data;
  return simplifyNumeric(
    resultOf(ofVector ? levels.size : withLength(size, along, levels.count), placed, floatClass(source)),
  );
}

/**
 * Percentiles at `p` (0 to 100), along a dimension (or several, or `'all'`). NaN is ignored. `'Method'` is `'midpoint'`
 * (the default), `'inclusive'` or `'exclusive'`.
 * @gives same class
 */
export function prctile(x: Value, p: Value, ...options: Value[]): Numeric {
  return quantiles("prctile", x, p, 100, options);
}

/**
 * Quantiles at `p` (0 to 1), or `p` evenly spaced ones for a whole number above 1; otherwise as `prctile`.
 * @gives same class
 */
export function quantile(x: Value, p: Value, ...options: Value[]): Numeric {
  const parts = countOf(p) === 1 ? toNumber(p, "quantile: p") : 0;
  if (parts <= 1 || !Number.isInteger(parts)) return quantiles("quantile", x, p, 1, options);
  return quantiles("quantile", x, colon(1, parts), parts + 1, options);
}

/**
 * The interquartile range, along a dimension (or several, or `'all'`).
 * @gives same class
 */
export function iqr(x: Value, dim?: Value): Numeric {
  const options = dim === undefined ? [] : [dim];
  return minus(quantiles("iqr", x, 3, 4, options), quantiles("iqr", x, 1, 4, options));
}
