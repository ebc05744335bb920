/** The edges of a histogram's bins, with the round widths that MATLAB chooses. */
import { power } from "../../../language/operators/arithmetic.ts";
import { toChoice } from "../../../language/options.ts";
import { mismatch, toInteger, toNumber } from "../../../language/values/convert.ts";
import { allowedCount } from "../../../language/values/size.ts";
import type { Value } from "../../../language/values/value.ts";
import { bounds } from "../reductions/extremes.ts";
import { iqr } from "../reductions/order.ts";
import { varianceOf } from "../reductions/spread.ts";
import { toVector } from "../shapes.ts";

type BinOptions = Partial<Record<"NumBins" | "BinEdges" | "BinWidth" | "BinLimits" | "BinMethod", Value>>;

/** The most bins that a width or a rule may give. */
const MAX_BINS: number = 65536;

export function toEdges(name: string, edges: Value): Float64Array {
  const { data } = toVector(edges, `${name}: the edges`);
  if (data.every((edge, k) => edge >= (k > 0 ? data[k - 1] : edge))) return data;
  throw mismatch(`${name}: the edges`, "in increasing order", edges);
}

/** `count` bins from `left`, with the last edge at `right`. */
function evenEdges(left: number, width: number, count: number, right: number): Float64Array {
  return Float64Array.from({ length: allowedCount([count + 1]) }, (_, k) =>
    k < count ? left + k * width : right,
  );
}

function decadeOf(x: number): number {
  return power(10, Math.floor(Math.log10(x)));
}

function multipleBelow(x: number, width: number): number {
  return Math.min(x, width * Math.floor(x / width));
}

function edgesOfWidth(low: number, high: number, wanted: number): Float64Array {
  const width = Math.max(wanted, (high - low) / MAX_BINS);
  const left = multipleBelow(low, width);
  const count = Math.max(1, Math.ceil((high - left) / width));
  return evenEdges(left, width, count, Math.max(high, left + count * width));
}

function edgesOfCount(low: number, high: number, count: number): Float64Array {
  const even = (high - low) / count;
  let width = decadeOf(even) * Math.max(1, Math.floor(even / decadeOf(even)));
  const left = multipleBelow(low, width);
  if (count > 1) {
    // The roundest width with which the last bin holds the largest value.
    const least = (high - left) / count;
    const unit = decadeOf((high - left) / (count - 1) - least);
    width = unit * Math.ceil(least / unit);
  }
  return evenEdges(left, width, count, Math.max(high, left + count * width));
}

function edgesAround(low: number, high: number, count: number): Float64Array {
  const left = Math.floor(2 * low - 0.5) / 2;
  const right = Math.ceil(2 * high + 0.5) / 2;
  return evenEdges(left, (right - left) / count, count, right);
}

/** The nearest of 1, 2, 3, 5 and 10 times a power of ten. */
function roundWidth(width: number): number {
  const decade = decadeOf(width);
  return decade * [1, 2, 3, 5, 10][[1.5, 2.5, 4, 7.5, Infinity].findIndex((limit) => width / decade < limit)];
}

function widthByRule(rule: string, x: Float64Array, range: number): number {
  if (rule === "sturges") return range / Math.ceil(Math.log2(x.length) + 1);
  if (rule === "sqrt") return range / Math.ceil(Math.sqrt(x.length));
  // In units of the range, squares neither overflow nor underflow.
  const unit = x.map((value) => value / range);
  const spread =
    rule === "fd" ? 2 * Math.max(Number(iqr(unit)), 0.1) : 3.5 * Math.sqrt(varianceOf(unit, 0, x.length));
  return (range * spread) / Math.cbrt(x.length);
}

/** The edges for `data` that the options ask for; by default one bin per integer for a few integers, else Scott's rule. */
export function chooseEdges(name: string, data: Float64Array, options: BinOptions): Float64Array {
  if (options.BinEdges !== undefined) {
    const edges = toEdges(name, options.BinEdges);
    if (edges.length < 2) throw mismatch(`${name}: the edges`, "at least two numbers", options.BinEdges);
    return edges;
  }
  const limits = options.BinLimits === undefined ? undefined : toEdges(name, options.BinLimits);
  if (limits && limits.length !== 2) throw mismatch(`${name}: BinLimits`, "[low high]", options.BinLimits);
  const x = data.filter((value) =>
    limits ? value >= limits[0] && value <= limits[1] : Number.isFinite(value),
  );
  const [low, high] = limits ?? (x.length > 0 ? bounds.outputs(2, x).map(Number) : [0.5, 0.5]);
  const range = high - low;

  if (options.BinWidth !== undefined) {
    const width = toNumber(options.BinWidth, `${name}: BinWidth`);
    if (!(width > 0 && width < Infinity)) throw mismatch(`${name}: BinWidth`, "positive", width);
    return limits
      ? evenEdges(low, width, Math.max(1, Math.ceil(range / width)), high)
      : edgesOfWidth(low, high, width);
  }
  const count =
    options.NumBins === undefined ? undefined : toInteger(options.NumBins, `${name}: the number of bins`, 1);
  const rule = toChoice(options.BinMethod ?? "auto", `${name}: BinMethod`, [
    "auto",
    "scott",
    "fd",
    "integers",
    "sturges",
    "sqrt",
  ]);
  const integers =
    rule === "integers" || (rule === "auto" && x.length > 0 && range <= 50 && x.every(Number.isInteger));
  if (count === undefined && integers) {
    if (range > MAX_BINS)
      throw mismatch(`${name}: the range of x`, `at most ${MAX_BINS} for 'integers'`, range);
    const first = limits ? Math.floor(low + 0.5) : Math.round(low);
    const bins = Math.max(1, (limits ? Math.ceil(high - 0.5) : Math.round(high)) - first + 1);
    return evenEdges(first - 0.5, 1, bins, limits ? high : first + bins - 0.5).fill(
      limits ? low : first - 0.5,
      0,
      1,
    );
  }
  if (limits) {
    const width = widthByRule(rule, x, range);
    const bins = count ?? (width > 0 ? Math.min(MAX_BINS, Math.ceil(range / width)) : 1);
    return evenEdges(low, range / bins, bins, high);
  }
  if (range <= Math.sqrt(Number.EPSILON) * Math.max(-low, high, 1e-290))
    return edgesAround(low, high, count ?? 1);
  return count
    ? edgesOfCount(low, high, count)
    : edgesOfWidth(low, high, roundWidth(widthByRule(rule, x, range)));
}
