/** Kernel estimates of a sample's distribution. */

import { parseOptions, toChoice } from "../../language/options.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { mismatch } from "../../language/values/convert.ts";
import { isText, sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { linspace } from "../../library/arrays/grids.ts";
import { isvector } from "../../library/arrays/size.ts";
import { range } from "../../library/numeric/reductions/extremes.ts";
import { columnOf, toPlanar, toVector } from "../../library/numeric/shapes.ts";
import { mad } from "../../library/numeric/summaries/moments.ts";
import { normcdf } from "../../library/statistics/normal.ts";
import { completeRows, finiteRows, toObservations } from "../../library/statistics/observations.ts";
import { toPositive } from "../../toolbox/networks/arguments.ts";
import { plot } from "../commands/plot.ts";
import { toSample } from "./distributions.ts";

interface Kernel {
  density(z: number): number;
  below(z: number): number;
}

function clipped(z: number, reach: number): number {
  return Math.max(-1, Math.min(1, z / reach));
}

const ROOT_3: number = Math.sqrt(3);
const ROOT_5: number = Math.sqrt(5);
const ROOT_6: number = Math.sqrt(6);

/** Each has a variance of 1. */
const KERNELS: Readonly<Record<string, Kernel>> = {
  normal: {
    density: (z) => Math.exp(-0.5 * z * z) / Math.sqrt(2 * Math.PI),
    below: (z) => Number(normcdf(z)),
  },
  box: {
    density: (z) => +(Math.abs(z) <= ROOT_3) / (2 * ROOT_3),
    below: (z) => (1 + clipped(z, ROOT_3)) / 2,
  },
  triangle: {
    density: (z) => (1 - Math.abs(clipped(z, ROOT_6))) / ROOT_6,
    below: (z) => 0.5 + clipped(z, ROOT_6) * (1 - Math.abs(clipped(z, ROOT_6)) / 2),
  },
  epanechnikov: {
    density: (z) => (0.75 * (1 - clipped(z, ROOT_5) ** 2)) / ROOT_5,
    below: (z) => 0.5 + 0.75 * clipped(z, ROOT_5) - 0.25 * clipped(z, ROOT_5) ** 3,
  },
};

/** The bandwidth that is best for normal data of so many dimensions, from a robust deviation. */
function usualWidth(sample: Float64Array, dimensions: number): number {
  const deviation = Number(mad(sample, 1)) / 0.6745 || Number(range(sample));
  return deviation * (4 / ((dimensions + 2) * sample.length)) ** (1 / (dimensions + 4)) || 1;
}

function meanOver(sample: Float64Array, term: (value: number, k: number) => number): number {
  return sample.reduce((total, value, k) => total + term(value, k), 0) / sample.length;
}

/** Where a rising function reaches a level, between two ends, by halving. */
function reaching(f: (x: number) => number, level: number, from: number, to: number): number {
  if (!(level > 0 && level < 1)) return level === 0 ? -Infinity : level === 1 ? Infinity : NaN;
  let [low, high] = [from, to];
  for (let k = 0; k < 64; k++) {
    const middle = (low + high) / 2;
    if (f(middle) < level) low = middle;
    else high = middle;
  }
  return high;
}

type Estimate = [values?: Matrix, points?: Matrix, bandwidth?: Numeric];

function ofPairs(
  x: Matrix,
  points: Matrix | undefined,
  { density }: Kernel,
  bandwidth: Value | undefined,
): Estimate {
  if (points?.columns !== 2)
    throw mismatch("ksdensity: the points, for two columns of data,", "two columns too", points);
  const pairs = finiteRows(x, completeRows(x), "ksdensity: x");
  const [a, b] = [columnOf(pairs, 0), columnOf(pairs, 1)];
  const [u, v = u] = toVector(
    bandwidth ?? [usualWidth(a, 2), usualWidth(b, 2)],
    "ksdensity: Bandwidth",
  ).data.map((width) => toPositive(width, "ksdensity: Bandwidth"));
  const across = columnOf(points, 1);
  const values = columnOf(points, 0).map(
    (at, i) =>
      meanOver(a, (value, k) => density((at - value) / u) * density((across[i] - b[k]) / v)) / (u * v),
  );
  return [Matrix.column(values), points.copy(), Matrix.row([u, v])];
}

/**
 * `[f, points, bandwidth] = ksdensity(x, points)`: a sample's density, as the mean of kernels about its values; for two columns, at given
 * points. Options: `'Bandwidth'` (what suits normal data), `'NumPoints'` (100), `'Kernel'` (`'normal'`, `'box'`, `'triangle'` or
 * `'epanechnikov'`) and `'Function'` (`'pdf'`, `'cdf'`, `'survivor'` or `'icdf'`). As a statement it draws the result.
 * @command
 * @nargout
 * @gives same class; -
 */
export const ksdensity: Multiple<[x: Value, ...options: Value[]], Estimate> = multiple(
  "ksdensity",
  (count, x, ...rest): Estimate => {
    const listed =
      rest.length === 0 || isText(rest[0]) ? undefined : toPlanar(rest.shift(), "ksdensity: the points");
    const given = listed?.count === 0 ? undefined : listed;
    const options = parseOptions("ksdensity", rest, [
      "Bandwidth",
      "Width",
      "NumPoints",
      "NPoints",
      "Kernel",
      "Function",
    ]);
    const { Bandwidth = options.Width, NumPoints = options.NPoints ?? 100 } = options;
    const kernel = KERNELS[toChoice(options.Kernel ?? "normal", "ksdensity: Kernel", Object.keys(KERNELS))];
    const isPairs = !isvector(x) && sizeOf(x)[1] === 2;
    const kind = toChoice(
      options.Function ?? "pdf",
      "ksdensity: Function",
      isPairs ? ["pdf"] : ["pdf", "cdf", "survivor", "icdf"],
    );
    if (isPairs) return ofPairs(toObservations(x, "ksdensity: x"), given, kernel, Bandwidth);

    const sample = toSample("ksdensity", x);
    const width = toPositive(Bandwidth ?? usualWidth(sample, 1), "ksdensity: Bandwidth");
    const [least, most] = [sample[0], sample[sample.length - 1]];
    const below = (at: number): number => meanOver(sample, (value) => kernel.below((at - value) / width));
    const functions: Record<typeof kind, (at: number) => number> = {
      pdf: (at) => meanOver(sample, (value) => kernel.density((at - value) / width)) / width,
      cdf: below,
      survivor: (at) => 1 - below(at),
      icdf: (level) => reaching(below, level, least - 40 * width, most + 40 * width),
    };
    if (kind === "icdf" && !given) throw mismatch("ksdensity: the probabilities for 'icdf'", "given", given);
    const points = given?.copy() ?? linspace(least - 3 * width, most + 3 * width, NumPoints);
    const values = Matrix.of(points.size, points.data.map(functions[kind]));
    if (count > 0) return [values, points, width];
    plot(points, values);
    return [];
  },
);
