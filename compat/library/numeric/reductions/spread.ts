import { complexOf } from "../../../language/complex/complex-array.ts";
import { plus, power } from "../../../language/operators/arithmetic.ts";
import { type Multiple, multiple } from "../../../language/outputs.ts";
import { mismatch, toMatrix } from "../../../language/values/convert.ts";
import { isText } from "../../../language/values/inspect.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { isComplex, magnitudes } from "../../complex/lift.ts";
import { floatClass, toFloats } from "../result-class.ts";
import { type LaneReducer, reduceLanes } from "./lanes.ts";
import { reduced, toReduction } from "./reduction.ts";
import { meanOf } from "./sums.ts";

/** The sum of the squared distances from `centre`. */
export function squaresAbout(x: Float64Array, start: number, end: number, centre: number): number {
  let total = 0;
  for (let i = start; i < end; i++) total += (x[i] - centre) * (x[i] - centre);
  return total;
}

/** The variance, normalised by N - 1 or, for a whole `population`, by N. */
export function varianceOf(x: Float64Array, start: number, end: number, population: boolean = false): number {
  const count = end - start;
  return squaresAbout(x, start, end, meanOf(x, start, end)) / (population || count < 2 ? count : count - 1);
}

/** The arguments of a variance with the default weight put first, if none was given. */
export function withWeight(args: readonly Value[]): readonly Value[] {
  return args.length === 0 || isText(args[0]) ? [0, ...args] : args;
}

/** Reads the weight argument that is 0 or `[]` for a sample and 1 for a whole population. */
export function isPopulation(name: string, weight: Value): boolean {
  const { count, data } = toMatrix(weight, `${name}: the weight`);
  if (count === 0 || (count === 1 && (data[0] === 0 || data[0] === 1))) return data[0] === 1;
  throw mismatch(`${name}: the weight`, "0, 1 or [] (the dimension comes after it)", weight);
}

interface Moments {
  readonly mean: LaneReducer;
  readonly variance: LaneReducer;
}

function weightedMoments(weights: Float64Array, omitNaN: boolean): Moments {
  const average = (x: Float64Array, start: number, term: (value: number) => number): number => {
    let total = 0;
    let weight = 0;
    for (let k = 0; k < weights.length; k++) {
      if (omitNaN && Number.isNaN(x[start + k])) continue;
      total += weights[k] * term(x[start + k]);
      weight += weights[k];
    }
    return total / weight;
  };
  const mean = (x: Float64Array, start: number): number => average(x, start, (value) => value);
  const variance = (x: Float64Array, start: number): number => {
    const centre = mean(x, start);
    return average(x, start, (value) => (value - centre) ** 2);
  };
  return { mean, variance };
}

type Spread = [spread: Numeric, mean?: Numeric];

function spread(name: "var" | "std", count: number, x: Value, args: readonly Value[]): Spread {
  if (isComplex(x)) {
    const [re, im] = [x.re, x.im].map((part) => spread("var", 2, part, args));
    const variance = plus(re[0], im[0]);
    return [name === "std" ? power(variance, 0.5) : variance, complexOf(re[1] ?? 0, im[1] ?? 0)];
  }
  const [weight, ...options] = withWeight(args);
  const reduction = toReduction(name, toFloats(x, `${name}: the array`), options);
  const { axis, source, flags } = reduction;
  const weights = toMatrix(weight, `${name}: the weight`).data;
  const weighted = weights.length > 1;
  if (weighted && (weights.length !== axis.length || weights.some((w) => w < 0))) {
    throw mismatch(`${name}: the weights`, `${axis.length} numbers that are 0 or more`, weight);
  }
  const omitNaN = flags.includes("omitnan");
  const population = weighted || isPopulation(name, weight);
  const moments: Moments = weighted
    ? weightedMoments(weights, omitNaN)
    : { mean: meanOf, variance: (lanes, start, end) => varianceOf(lanes, start, end, population) };
  const moment = (reduce: LaneReducer): Float64Array => reduceLanes(axis, reduce, omitNaN && !weighted);
  const variances = moment(moments.variance);
  const result = reduced(
    reduction,
    name === "std" ? variances.map(Math.sqrt) : variances,
    floatClass(source),
  );
  return count < 2 ? [result] : [result, reduced(reduction, moment(moments.mean), floatClass(source))];
}

/**
 * The variance: `var(x, w, dim)`. `w` is 0 (the default) to divide by N - 1, 1 to divide by N, or a vector of
 * weights. `dim` may be several or `'all'`, and `'omitnan'` may follow. The second output is the mean.
 * @gives same class, real, nonnegative, spread size; same class
 */
export const var_: Multiple<[x: Value, ...options: Value[]], Spread> = multiple(
  "var",
  (count: number, x: Value, ...options: Value[]): Spread => spread("var", count, x, options),
);

/**
 * The standard deviation, with the arguments and outputs of `var`.
 * @gives same class, real, nonnegative, spread size; same class
 */
export const std: Multiple<[x: Value, ...options: Value[]], Spread> = multiple(
  "std",
  (count: number, x: Value, ...options: Value[]): Spread => spread("std", count, x, options),
);

/**
 * The root mean square along a dimension (or several, or `'all'`), optionally with `'omitnan'`.
 * @gives same class, real, nonnegative, reduced size
 */
export function rms(x: Value, ...options: Value[]): Numeric {
  const reduction = toReduction("rms", isComplex(x) ? magnitudes(x) : x, options);
  const roots = reduceLanes(
    reduction.axis,
    (lanes, start, end) => Math.sqrt(squaresAbout(lanes, start, end, 0) / (end - start)),
    reduction.flags.includes("omitnan"),
  );
  return reduced(reduction, roots, floatClass(reduction.source));
}
