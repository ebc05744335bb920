import { assign } from "../../../language/indexing/assign.ts";
import { index } from "../../../language/indexing/read.ts";
import { minus, plus, times } from "../../../language/operators/arithmetic.ts";
import { not, or } from "../../../language/operators/logical.ts";
import { ge, gt, lt } from "../../../language/operators/relational.ts";
import { parseOptions, toChoice } from "../../../language/options.ts";
import type { Multiple } from "../../../language/outputs.ts";
import { multiple } from "../../../language/outputs.ts";
import {
  asMatrix,
  mismatch,
  toInteger,
  toMatrix,
  toNumber,
  toText,
} from "../../../language/values/convert.ts";
import { isText } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Logical, Numeric, Value } from "../../../language/values/value.ts";
import { chooseAxis } from "../../arrays/along-dimension.ts";
import { criticalT } from "../../statistics/student.ts";
import { abs } from "../elementwise/parts.ts";
import { CURVES } from "../interpolation/curves.ts";
import { max, min } from "../reductions/extremes.ts";
import { axisOf, mapLanes, withLength } from "../reductions/lanes.ts";
import { median, prctile } from "../reductions/order.ts";
import { std, varianceOf } from "../reductions/spread.ts";
import { mean, meanOf, sum } from "../reductions/sums.ts";
import { toFloats } from "../result-class.ts";
import { sliceAlong, toPlanar } from "../shapes.ts";
import { movmad, movmean, movmedian, movstd } from "../summaries/moving.ts";
import { type Cleaning, fillmissing } from "./missing.ts";

/** The median absolute deviation of normal data, times this, is their standard deviation. */
const MAD_TO_DEVIATION: number = 1.482602218505602;

type Outliers = [isOutlier: Logical, lower: Numeric, upper: Numeric, centre: Numeric];
type Limits = [lower: Numeric, upper: Numeric, centre: Numeric];
type Method = "median" | "mean" | "quartiles" | "percentiles" | "movmedian" | "movmean" | "grubbs" | "gesd";

const METHODS: readonly Method[] = [
  "median",
  "mean",
  "quartiles",
  "percentiles",
  "movmedian",
  "movmean",
  "grubbs",
  "gesd",
];

/**
 * Drops the value furthest from the mean, again and again. Grubbs's test stops at the first that is not significant;
 * Rosner's goes on for `most` rounds and takes the last that is. The limits are those of the values that stay.
 */
function studentisedLimits(lane: Float64Array, alpha: number, most: number | undefined): number[] {
  let kept = lane.filter((value) => !Number.isNaN(value)).sort();
  let limits: number[] | undefined;
  for (let round = 0; round <= (most ?? Infinity) && (limits === undefined || most !== undefined); round++) {
    const n = kept.length;
    const centre = meanOf(kept, 0, n);
    const t = criticalT(alpha / n, n - 2);
    const margin = Math.sqrt(varianceOf(kept, 0, n) / n) * (n - 1) * (t / Math.sqrt(n - 2 + t * t));
    const [below, above] = [centre - kept[0], kept[n - 1] - centre];
    if (round !== most && Math.max(below, above) > margin) limits = undefined;
    else limits ??= [centre - margin, centre + margin, centre];
    kept = below > above ? kept.subarray(1) : kept.subarray(0, n - 1);
  }
  return limits ?? [NaN, NaN, NaN];
}

function limitsOf(
  x: Matrix,
  method: Method,
  parameter: Value,
  dim: number,
  options: Partial<Record<string, Value>>,
): Limits {
  const usual = method === "quartiles" ? 1.5 : method === "grubbs" || method === "gesd" ? 0.05 : 3;
  const factor = toNumber(options.ThresholdFactor ?? usual, "ThresholdFactor");
  const around = (centre: Numeric, width: Numeric): Limits => [
    minus(centre, times(factor, width)),
    plus(centre, times(factor, width)),
    centre,
  ];
  switch (method) {
    case "mean":
      return around(mean(x, dim, "omitnan"), std(x, 0, dim, "omitnan"));
    case "movmean":
      return around(movmean(x, parameter, dim, "omitnan"), movstd(x, parameter, 0, dim, "omitnan"));
    case "median": {
      const centre = median(x, dim, "omitnan");
      return around(centre, times(MAD_TO_DEVIATION, median(abs(minus(x, centre)), dim, "omitnan")));
    }
    case "movmedian":
      return around(
        movmedian(x, parameter, dim, "omitnan"),
        times(MAD_TO_DEVIATION, movmad(x, parameter, dim, "omitnan")),
      );
    case "quartiles":
    case "percentiles": {
      const levels =
        method === "quartiles" ? [25, 75] : Array.from(toMatrix(parameter, "The percentiles").data);
      if (levels.length !== 2) throw mismatch("The percentiles", "[lower upper]", parameter);
      const [low, high] = levels.map((p) => prctile(x, p, dim));
      const margin = times(method === "quartiles" ? factor : 0, minus(high, low));
      return [minus(low, margin), plus(high, margin), times(0.5, plus(low, high))];
    }
    default: {
      const axis = axisOf(x, dim - 1);
      const most =
        method === "gesd"
          ? toInteger(
              options.MaxNumOutliers ?? Math.max(1, Math.round(axis.length / 10)),
              "MaxNumOutliers",
              1,
            )
          : undefined;
      const data = mapLanes(axis, 3, (lane, limits) => limits.set(studentisedLimits(lane, factor, most)));
      const limits = Matrix.of(withLength(x.size, dim - 1, 3), data);
      const [lower, upper, centre] = [1, 2, 3].map((k) => sliceAlong(limits, dim - 1, k));
      return [lower, upper, centre];
    }
  }
}

/** Reads `method, parameter, dim, options...`, of which `extra` names the options that the caller reads itself. */
function findOutliers(
  caller: string,
  x: Matrix,
  args: Value[],
  extra: readonly string[] = [],
): { found: Outliers; dim: number; options: Partial<Record<string, Value>> } {
  const hasMethod = isText(args[0]) && !/^(t|ma|mi)/i.test(toText(args[0], caller));
  const method = toChoice(hasMethod ? args.shift() : "median", `${caller}: the method`, METHODS);
  const parameter = (method === "percentiles" || method.startsWith("mov") ? args.shift() : undefined) ?? [];
  const dim = chooseAxis(x.size, isText(args[0]) ? undefined : args.shift(), caller) + 1;
  const options = parseOptions(caller, args, [
    "ThresholdFactor",
    ...(method === "gesd" ? ["MaxNumOutliers"] : []),
    ...extra,
  ]);
  const [lower, upper, centre] = limitsOf(x, method, parameter, dim, options);
  return { found: [or(lt(x, lower), gt(x, upper)), lower, upper, centre], dim, options };
}

/**
 * `[tf, lower, upper, centre] = isoutlier(x, method, dim)` marks what lies more than 3 scaled median deviations from the
 * `'median'` (the default), 3 standard deviations from the `'mean'`, or 1.5 interquartile ranges outside the `'quartiles'`.
 * Further methods: `'movmedian', k`, `'movmean', k`, `'percentiles', [low high]`, and the tests `'grubbs'` and `'gesd'`
 * (with `'MaxNumOutliers'`). `'ThresholdFactor'` replaces the 3, the 1.5 or a test's level of 0.05.
 */
export const isoutlier: Multiple<[x: Value, ...options: Value[]], Outliers> = multiple(
  "isoutlier",
  (_, x, ...options): Outliers => findOutliers("isoutlier", toFloats(x, "isoutlier: x"), options).found,
);

type Removal = Cleaning<[...options: Value[]], [removed: Matrix, ...Outliers]>;

/**
 * `[r, removed, tf, lower, upper, centre] = rmoutliers(x, method, dim)`: a vector without its outliers, or a matrix
 * without the rows (or for `dim` 2, the columns) that hold at least `'MinNumOutliers'` (1). The rest is as in `isoutlier`.
 */
export const rmoutliers: Removal = multiple(
  "rmoutliers",
  (_, x: Value, ...args: Value[]): [Matrix, Matrix, ...Outliers] => {
    const source = toPlanar(x, "rmoutliers: x");
    const { found, dim, options } = findOutliers("rmoutliers", source, args, ["MinNumOutliers"]);
    if (dim > 2) throw mismatch("rmoutliers: the dimension", "1 or 2", dim);
    const least = toInteger(options.MinNumOutliers ?? 1, "rmoutliers: MinNumOutliers", 1);
    const removed = asMatrix(ge(sum(found[0], 3 - dim), least), "rmoutliers");
    return [
      dim === 1 ? index(source, not(removed), ":") : index(source, ":", not(removed)),
      removed,
      ...found,
    ];
  },
) as Removal;

type Replacement = Cleaning<[fill: Value, ...options: Value[]], Outliers>;

/**
 * `[f, tf, lower, upper, centre] = filloutliers(x, fill, method, dim)` replaces the outliers that `isoutlier` finds: by a
 * number, by the `'center'`, by the limit that they pass (`'clip'`), or by an interpolation of `fillmissing`.
 */
export const filloutliers: Replacement = multiple(
  "filloutliers",
  (_, x: Value, fill: Value, ...args: Value[]): [Matrix, ...Outliers] => {
    const source = toFloats(x, "filloutliers: x");
    const { found, dim } = findOutliers("filloutliers", source, args);
    const [marks, lower, upper, centre] = found;
    const replaced = (by: Value): Matrix =>
      asMatrix(
        assign(source.copy(), [marks], index(plus(Matrix.of(source.size), by), marks)),
        "filloutliers",
      );
    if (!isText(fill)) return [replaced(toNumber(fill, "filloutliers: the fill")), ...found];
    const method = toChoice(fill, "filloutliers: the fill", ["center", "clip", ...CURVES]);
    if (method === "center") return [replaced(centre), ...found];
    return [
      replaced(method === "clip" ? min(max(source, lower), upper) : fillmissing(replaced(NaN), method, dim)),
      ...found,
    ];
  },
) as Replacement;
