/** The peaks of a signal. */

import { parseOptions, toChoice } from "../../../language/options.ts";
import { type Multiple, multiple } from "../../../language/outputs.ts";
import { mismatch, toInteger, toNumber } from "../../../language/values/convert.ts";
import { isText } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { range } from "../reductions/extremes.ts";
import { toVector } from "../shapes.ts";

/**
 * The largest element minus the smallest, along a dimension.
 * @gives same class
 */
export function peak2peak(x: Value, dim?: Value): Numeric {
  return range(x, dim);
}

/** The samples above both neighbours. A flat top counts once, at its start. */
function localMaxima(y: Float64Array): number[] {
  const peaks: number[] = [];
  for (let start = 1, end = 2; end < y.length; start = end++) {
    while (y[end] === y[start]) end++;
    if (y[start] > y[start - 1] && y[start] > y[end]) peaks.push(start);
  }
  return peaks;
}

/** For each sample, the lowest value between it and the nearest higher sample, NaN or end before it. */
function valleysBefore(y: Float64Array): Float64Array {
  const valleys = y.slice();
  const higher: number[] = [];
  y.forEach((height, k) => {
    while (y[higher[higher.length - 1]] <= height)
      valleys[k] = Math.min(valleys[k], valleys[higher.pop() ?? k]);
    higher.push(k);
  });
  return valleys;
}

/** Drops the peaks within `distance` of a higher one that is kept. */
function separated(peaks: number[], y: Float64Array, x: Float64Array, distance: number): number[] {
  const isKept = peaks.map(() => true);
  for (const k of [...peaks.keys()].sort((i, j) => y[peaks[j]] - y[peaks[i]])) {
    if (!isKept[k]) continue;
    for (const step of [-1, 1])
      for (let i = k + step; Math.abs(x[peaks[i]] - x[peaks[k]]) <= distance; i += step) isKept[i] = false;
  }
  return peaks.filter((_, k) => isKept[k]);
}

/** Where the samples lie: at 1, 2, …, at the given places, or from 0 at a sample rate. */
function toPlaces(given: Value | undefined, y: Float64Array): Float64Array {
  if (given === undefined) return y.map((_, k) => k + 1);
  const { data } = toVector(given, "findpeaks: x");
  if (data.length === 1 && data[0] > 0) return y.map((_, k) => k / data[0]);
  if (data.length === y.length && data.every((place, k) => place > (data[k - 1] ?? -Infinity))) return data;
  throw mismatch("findpeaks: x", `a sample rate, or ${y.length} rising numbers`, given);
}

type Peaks = [heights: Matrix, places: Matrix];

/**
 * `[heights, places] = findpeaks(y, x)`: the local maxima of a vector, where `x` is optional and may be a sample rate.
 * It takes `'MinPeakHeight'`, `'MinPeakProminence'`, `'MinPeakDistance'`, `'Threshold'`, `'SortStr'` and `'NPeaks'`.
 * @gives same class; -
 */
export const findpeaks: Multiple<[y: Value, ...options: Value[]], Peaks> = multiple(
  "findpeaks",
  (_, signal, ...rest): Peaks => {
    const { data: y, rows } = toVector(signal, "findpeaks: y");
    if (y.length < 3) throw mismatch("findpeaks: y", "at least 3 samples", signal);
    const x = toPlaces(isText(rest[0]) ? undefined : rest.shift(), y);
    const limits = ["MinPeakHeight", "MinPeakProminence", "MinPeakDistance", "Threshold"] as const;
    const options = parseOptions("findpeaks", rest, [...limits, "SortStr", "NPeaks"]);
    const [height, prominence, distance, threshold] = limits.map((name) =>
      toNumber(options[name] ?? -Infinity, `findpeaks: ${name}`),
    );
    const [before, after] = [valleysBefore(y), valleysBefore(y.toReversed()).reverse()];
    const candidates = localMaxima(y).filter(
      (k) =>
        y[k] > height &&
        y[k] - Math.max(y[k - 1], y[k + 1]) >= threshold &&
        y[k] - Math.max(before[k], after[k]) >= prominence,
    );
    const peaks = separated(candidates, y, x, distance);
    const order = toChoice(options.SortStr ?? "none", "findpeaks: SortStr", ["none", "ascend", "descend"]);
    if (order !== "none") peaks.sort((i, j) => (order === "ascend" ? y[i] - y[j] : y[j] - y[i]));
    const kept = peaks.slice(0, toInteger(options.NPeaks ?? y.length, "findpeaks: NPeaks", 1));
    const atPeaks = (values: Float64Array): Matrix => {
      const picked = kept.map((k) => values[k]);
      return rows === 1 ? Matrix.row(picked) : Matrix.column(picked);
    };
    return [atPeaks(y), atPeaks(x)];
  },
);
