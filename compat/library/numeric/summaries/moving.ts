import { parseOptions, toChoice } from "../../../language/options.ts";
import type { MatrixClass } from "../../../language/values/classes.ts";
import { mismatch, simplifyNumeric, toMatrix, toNumber, toText } from "../../../language/values/convert.ts";
import { isText } from "../../../language/values/inspect.ts";
import type { Matrix } from "../../../language/values/matrix.ts";
import { allowedCount } from "../../../language/values/size.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { chooseAxis } from "../../arrays/along-dimension.ts";
import { sqrt } from "../elementwise/exponential.ts";
import { axisOf, copyNumbers, type LaneReducer, mapLanes, withLength } from "../reductions/lanes.ts";
import { medianReducer } from "../reductions/order.ts";
import { splitFlags } from "../reductions/reduction.ts";
import { isPopulation, varianceOf, withWeight } from "../reductions/spread.ts";
import { meanOf, productOf, sumOf } from "../reductions/sums.ts";
import { floatClass, numberClass, resultOf } from "../result-class.ts";

interface Statistic {
  /** The reducer for windows of at most `capacity` elements. */
  readonly reducer: (capacity: number) => LaneReducer;
  readonly resultClass: (source: Matrix) => MatrixClass;
  /** What `'Endpoints', 'fill'` pads with. An extreme has a neutral value, and skips NaN by default. */
  readonly neutral?: number;
}

/** How many elements a window has before and after its own. */
function toWindow(name: string, window: Value): [before: number, after: number] {
  const { data, count } = toMatrix(window, `${name}: the window`);
  if (count === 1 && data[0] > 0 && data[0] < Infinity)
    return [Math.floor(data[0] / 2), Math.ceil(data[0] / 2) - 1];
  if (count === 2 && data.every((reach) => reach >= 0 && reach < Infinity))
    return [Math.floor(data[0]), Math.floor(data[1])];
  throw mismatch(`${name}: the window`, "a positive length or [before after]", window);
}

function toEndpoints(name: string, pairs: readonly Value[], fill: number): "shrink" | "discard" | number {
  const { Endpoints = "shrink" } = parseOptions(name, pairs, ["Endpoints"]);
  if (!isText(Endpoints)) return toNumber(Endpoints, `${name}: Endpoints`);
  const choice = toChoice(Endpoints, `${name}: Endpoints`, ["shrink", "discard", "fill"]);
  return choice === "fill" ? fill : choice;
}

function moving(
  name: string,
  statistic: Statistic,
  x: Value,
  window: Value,
  options: readonly Value[],
): Numeric {
  const source = toMatrix(x, `${name}: the array`);
  const [before, after] = toWindow(name, window);
  const named = options.findIndex(
    (option) => isText(option) && !/^(omit|include)/i.test(toText(option, name)),
  );
  const [dim, flags] = splitFlags(name, named < 0 ? options : options.slice(0, named), [
    "omitnan",
    "includenan",
  ]);
  const ends = toEndpoints(name, named < 0 ? [] : options.slice(named), statistic.neutral ?? NaN);
  const omitNaN = flags.includes("omitnan") || (statistic.neutral !== undefined && flags.length === 0);
  const dimension = chooseAxis(source.size, dim, name);
  const axis = axisOf(source, dimension);

  const span = before + after + 1;
  const length = ends === "discard" ? Math.max(0, axis.length - span + 1) : axis.length;
  const padded =
    typeof ends === "number" ? new Float64Array(allowedCount([length + span - 1])).fill(ends) : undefined;
  const kept = new Float64Array(Math.min(span, padded?.length ?? axis.length));
  const reduce = statistic.reducer(kept.length);
  const lead = ends === "shrink" ? before : 0;
  const data = mapLanes(axis, length, (lane, results) => {
    padded?.set(lane, before);
    const values = padded ?? lane;
    for (let i = 0; i < length; i++) {
      const start = Math.max(0, i - lead);
      const end = Math.min(values.length, i - lead + span);
      results[i] = omitNaN
        ? reduce(kept, 0, copyNumbers(values, start, end, kept))
        : reduce(values, start, end);
    }
  });
  return simplifyNumeric(
    resultOf(withLength(source.size, dimension, length), data, statistic.resultClass(source)),
  );
}

/**
 * The mean of a sliding window of `k` elements, or of `[before after]`. Options: the dimension; `'omitnan'`; and
 * `'Endpoints'`, which is `'shrink'` (the default), `'discard'`, `'fill'` or a number to pad with.
 * @gives same class
 */
export function movmean(x: Value, k: Value, ...options: Value[]): Numeric {
  return moving("movmean", { reducer: () => meanOf, resultClass: floatClass }, x, k, options);
}

/**
 * The sum of a sliding window, with the options of `movmean`.
 * @gives same class
 */
export function movsum(x: Value, k: Value, ...options: Value[]): Numeric {
  return moving("movsum", { reducer: () => sumOf, resultClass: numberClass }, x, k, options);
}

/**
 * The product of a sliding window, with the options of `movmean`.
 * @gives same class
 */
export function movprod(x: Value, k: Value, ...options: Value[]): Numeric {
  return moving("movprod", { reducer: () => productOf, resultClass: numberClass }, x, k, options);
}

/**
 * The median of a sliding window, with the options of `movmean`.
 * @gives same class
 */
export function movmedian(x: Value, k: Value, ...options: Value[]): Numeric {
  return moving("movmedian", { reducer: medianReducer, resultClass: numberClass }, x, k, options);
}

/**
 * The median absolute deviation in a sliding window, with the options of `movmean`.
 * @gives same class
 */
export function movmad(x: Value, k: Value, ...options: Value[]): Numeric {
  const reducer = (capacity: number): LaneReducer => {
    const medianOf = medianReducer(capacity);
    return (values, start, end) => {
      const centre = medianOf(values, start, end);
      return medianOf(
        values.subarray(start, end).map((value) => Math.abs(value - centre)),
        0,
        end - start,
      );
    };
  };
  return moving("movmad", { reducer, resultClass: floatClass }, x, k, options);
}

function extreme(direction: 1 | -1): Statistic {
  const reduce: LaneReducer = (x, start, end) => {
    let best = start < end ? -Infinity : NaN;
    for (let i = start; i < end; i++) best = Math.max(best, direction * x[i]);
    return direction * best;
  };
  return { reducer: () => reduce, resultClass: (source) => source.class, neutral: -direction * Infinity };
}

/**
 * The largest element of a sliding window, with the options of `movmean`. NaN is skipped by default.
 * @gives same class
 */
export function movmax(x: Value, k: Value, ...options: Value[]): Numeric {
  return moving("movmax", extreme(1), x, k, options);
}

/**
 * The smallest element of a sliding window, with the options of `movmax`.
 * @gives same class
 */
export function movmin(x: Value, k: Value, ...options: Value[]): Numeric {
  return moving("movmin", extreme(-1), x, k, options);
}

function movingVariance(name: string, x: Value, k: Value, args: readonly Value[]): Numeric {
  const [weight, ...options] = withWeight(args);
  const population = isPopulation(name, weight);
  const reduce: LaneReducer = (values, start, end) => varianceOf(values, start, end, population);
  return moving(name, { reducer: () => reduce, resultClass: floatClass }, x, k, options);
}

/**
 * The variance of a sliding window. The weight of `var` comes before the options of `movmean`.
 * @gives same class
 */
export function movvar(x: Value, k: Value, ...options: Value[]): Numeric {
  return movingVariance("movvar", x, k, options);
}

/**
 * The standard deviation of a sliding window, with the options of `movvar`.
 * @gives same class
 */
export function movstd(x: Value, k: Value, ...options: Value[]): Numeric {
  return sqrt(movingVariance("movstd", x, k, options));
}
