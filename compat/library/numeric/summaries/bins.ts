import { parseOptions, toChoice } from "../../../language/options.ts";
import { type Multiple, multiple } from "../../../language/outputs.ts";
import { simplifyNumeric, toMatrix } from "../../../language/values/convert.ts";
import { countOf, isText } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { chooseAxis } from "../../arrays/along-dimension.ts";
import { axisOf, mapLanes, withLength } from "../reductions/lanes.ts";
import { chooseEdges, toEdges } from "./edges.ts";

/** How many of the increasing `edges` are at most `x`. */
export function edgesUpTo(edges: ArrayLike<number>, x: number): number {
  const last = edges.length - 1;
  // Edges are mostly evenly spaced, and then there is no need to search.
  const guess = Math.floor(((x - edges[0]) / (edges[last] - edges[0])) * last);
  if (guess >= 0 && guess < last && edges[guess] <= x && x < edges[guess + 1]) return guess + 1;
  let low = 0;
  for (let high = edges.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (edges[middle] <= x) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The bin of each element from 1, or 0 outside. A bin includes its left edge; the last edge goes to `lastBin`. */
export function binsOf(x: Float64Array, edges: Float64Array, lastBin: number): Float64Array {
  const last = edges[edges.length - 1];
  const bins = new Float64Array(x.length);
  for (let i = 0; i < x.length; i++)
    bins[i] = x[i] < last ? edgesUpTo(edges, x[i]) : x[i] === last ? lastBin : 0;
  return bins;
}

function tally(bins: Float64Array, counts: Float64Array): void {
  for (let i = 0; i < bins.length; i++) if (bins[i] > 0) counts[bins[i] - 1]++;
}

/**
 * `[n, bin] = histc(x, edges, dim)`: how many elements lie from each edge up to the next, and each element's bin.
 * The last count is of those equal to the last edge.
 * @gives same class
 */
export const histc: Multiple<[x: Value, edges: Value, dim?: Value], [Numeric, Numeric]> = multiple(
  "histc",
  (_count: number, x: Value, edges: Value, dim?: Value): [Numeric, Numeric] => {
    const source = toMatrix(x, "histc: x");
    const limits = toEdges("histc", edges);
    const dimension = source.count === 1 && dim === undefined ? 1 : chooseAxis(source.size, dim, "histc");
    const bins = Matrix.of(source.size, binsOf(source.data, limits, limits.length));
    const counts = mapLanes(axisOf(bins, dimension), limits.length, tally);
    return [
      simplifyNumeric(Matrix.of(withLength(source.size, dimension, limits.length), counts)),
      simplifyNumeric(bins),
    ];
  },
);

function normalised(counts: Float64Array, edges: Float64Array, total: number, kind: Value): Float64Array {
  const choice = toChoice(kind, "histcounts: Normalization", [
    "count",
    "probability",
    "countdensity",
    "pdf",
    "cumcount",
    "cdf",
  ]);
  if (choice === "cumcount" || choice === "cdf")
    for (let k = 1; k < counts.length; k++) counts[k] += counts[k - 1];
  const perWidth = choice === "countdensity" || choice === "pdf";
  const divisor = choice === "probability" || choice === "pdf" || choice === "cdf" ? total : 1;
  return counts.map((count, k) => count / divisor / (perWidth ? edges[k + 1] - edges[k] : 1));
}

type Histogram = [counts: Matrix, edges: Matrix, bins: Matrix];

/**
 * `[n, edges, bin] = histcounts(x, bins)`, where `bins` is their number, their edges or left out. Options:
 * `NumBins`, `BinEdges`, `BinWidth`, `BinLimits`, `BinMethod` and `Normalization`.
 * @gives same class; -
 */
export const histcounts: Multiple<[x: Value, ...options: Value[]], Histogram> = multiple(
  "histcounts",
  (_count: number, x: Value, ...options: Value[]): Histogram => {
    const { data, size } = toMatrix(x, "histcounts: x");
    if (options.length > 0 && !isText(options[0]))
      options.unshift(countOf(options[0]) === 1 ? "NumBins" : "BinEdges");
    const given = parseOptions("histcounts", options, [
      "NumBins",
      "BinEdges",
      "BinWidth",
      "BinLimits",
      "BinMethod",
      "Normalization",
    ]);
    const edges = chooseEdges("histcounts", data, given);
    const bins = binsOf(data, edges, edges.length - 1);
    const counts = new Float64Array(edges.length - 1);
    tally(bins, counts);
    const heights = normalised(counts, edges, data.length, given.Normalization ?? "count");
    return [Matrix.row(heights), Matrix.row(edges), Matrix.of(size, bins)];
  },
);
