import type { MatrixClass } from "../../../language/values/classes.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { floatClass, numberClass } from "../classes.ts";
import { type Axis, reduceLanes } from "./lanes.ts";
import { type Flag, type Reduction, reduced, toReduction } from "./reduction.ts";

const FLAGS: readonly Flag[] = ["all", "omitnan", "includenan", "default", "double", "native"];

/** From this length on, a lane is summed in four parts. */
const LONG: number = 256;

export function sumOf(x: Float64Array, start: number, end: number): number {
  let total = 0;
  let i = start;
  if (end - start >= LONG) {
    // Four running sums do not wait for each other's additions.
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (; i + 3 < end; i += 4) {
      total += x[i];
      second += x[i + 1];
      third += x[i + 2];
      fourth += x[i + 3];
    }
    total += second + third + fourth;
  }
  for (; i < end; i++) total += x[i];
  return total;
}

export function meanOf(x: Float64Array, start: number, end: number): number {
  return sumOf(x, start, end) / (end - start);
}

export function productOf(x: Float64Array, start: number, end: number): number {
  let product = 1;
  for (let i = start; i < end; i++) product *= x[i];
  return product;
}

/** Sums runs that lie end to end. Short ones go four abreast, which shares out the cost of starting a loop. */
function sumRuns(x: Float64Array, length: number, sums: Float64Array): Float64Array {
  let run = 0;
  for (; length < LONG && run + 3 < sums.length; run += 4) {
    let first = 0;
    let second = 0;
    let third = 0;
    let fourth = 0;
    for (let i = run * length, end = i + length; i < end; i++) {
      first += x[i];
      second += x[i + length];
      third += x[i + 2 * length];
      fourth += x[i + 3 * length];
    }
    sums[run] = first;
    sums[run + 1] = second;
    sums[run + 2] = third;
    sums[run + 3] = fourth;
  }
  for (; run < sums.length; run++) sums[run] = sumOf(x, run * length, (run + 1) * length);
  return sums;
}

/** The sum of each lane, reading the array once in storage order. */
export function sumLanes({ data, inner, length, outer }: Axis): Float64Array {
  const sums = new Float64Array(inner * outer);
  if (inner === 1) return sumRuns(data, length, sums);
  for (let first = 0, at = 0; first < sums.length; first += inner) {
    let k = 0;
    // Four terms at a time, in their order, save three of four visits to each sum.
    for (; k + 3 < length; k += 4, at += 3 * inner) {
      for (let lane = first; lane < first + inner; lane++, at++)
        sums[lane] = sums[lane] + data[at] + data[at + inner] + data[at + 2 * inner] + data[at + 3 * inner];
    }
    for (; k < length; k++) {
      for (let lane = first; lane < first + inner; lane++) sums[lane] += data[at++];
    }
  }
  return sums;
}

function chosenClass({ source, flags }: Reduction, usual: MatrixClass): MatrixClass {
  if (flags.includes("double")) return "double";
  return flags.includes("native") && source.class !== "char" ? source.class : usual;
}

/**
 * The sum along the first dimension whose length is not 1. Options: a dimension, several or `'all'`;
 * `'omitnan'`; and `'double'` or `'native'` for the class.
 */
export function sum(x: Value, ...options: Value[]): Numeric {
  const reduction = toReduction("sum", x, options, FLAGS);
  const { source, axis, flags } = reduction;
  const sums = flags.includes("omitnan") ? reduceLanes(axis, sumOf, true) : sumLanes(axis);
  return reduced(reduction, sums, chosenClass(reduction, numberClass(source)));
}

/** The product along a dimension, with the options of `sum`. */
export function prod(x: Value, ...options: Value[]): Numeric {
  const reduction = toReduction("prod", x, options, FLAGS);
  const products = reduceLanes(reduction.axis, productOf, reduction.flags.includes("omitnan"));
  return reduced(reduction, products, chosenClass(reduction, numberClass(reduction.source)));
}

/** The mean along a dimension, with the options of `sum`. The mean of integers is a double. */
export function mean(x: Value, ...options: Value[]): Numeric {
  const reduction = toReduction("mean", x, options, FLAGS);
  const { source, axis, flags } = reduction;
  const resultClass = source.class === "logical" ? "double" : chosenClass(reduction, floatClass(source));
  if (flags.includes("omitnan")) return reduced(reduction, reduceLanes(axis, meanOf, true), resultClass);
  const means = sumLanes(axis);
  for (let lane = 0; lane < means.length; lane++) means[lane] /= axis.length;
  return reduced(reduction, means, resultClass);
}
