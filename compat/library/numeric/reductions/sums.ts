import { unfilled } from "#platform/memory";
import { fitsOneTile, sumRows, visitColumns } from "../../../../src/kernels/expression.ts";
import { goesAbreast, sumAbreast } from "../../../../src/kernels/lanes.ts";
import { dispatch } from "../../../language/dispatch.ts";
import { Formula } from "../../../language/operators/fusion.ts";
import type { MatrixClass } from "../../../language/values/classes.ts";
import { simplifyNumeric } from "../../../language/values/convert.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Size } from "../../../language/values/size.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { isComplex, linearly } from "../../complex/lift.ts";
import { offsetsOf, runningProducts } from "../../complex/products.ts";
import { floatClass, numberClass, resultOf } from "../classes.ts";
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

/** The sum of each lane. */
export function sumLanes(axis: Axis): Float64Array {
  const { data, inner, length, outer } = axis;
  const sums = unfilled(inner * outer);
  if (goesAbreast(axis)) sumAbreast(axis, sums);
  else if (inner === 1) {
    for (let lane = 0; lane < outer; lane++) sums[lane] = sumOf(data, lane * length, (lane + 1) * length);
  } else {
    for (let lane = 0, page = 0; lane < sums.length; page += inner * length) {
      for (let start = page; start < page + inner; start++) {
        let total = 0;
        for (let k = 0; k < length; k++) total += data[start + k * inner];
        sums[lane++] = total;
      }
    }
  }
  return sums;
}

/** The sums of a deferred expression along its first or second dimension, without ever making the array. */
function sumDeferred(
  x: Value,
  options: readonly Value[],
): { sums: Float64Array; size: Size; length: number } | undefined {
  if (!(x instanceof Matrix && x.deferred) || x.size.length > 2 || x.class !== "double" || x.sparse)
    return undefined;
  const { rows, columns } = x;
  const dim = options.length === 0 ? (rows === 1 ? 2 : 1) : options.length === 1 && options[0];
  // A row that is summed along its length is one long column in memory.
  const length = dim === 1 ? rows : columns;
  const isAcross = dim === 2 && rows > 1;
  const formula =
    x.count > 0 && (isAcross || ((dim === 1 || dim === 2) && fitsOneTile(length))) && Formula.claim(x);
  if (!formula) return undefined;
  const sums = unfilled(x.count / length);
  if (isAcross) sumRows(formula.expression, formula, sums);
  else {
    visitColumns(formula.expression, formula, (data, first) => {
      sums.set(sumLanes({ data, inner: 1, length, outer: data.length / length }), first);
    });
  }
  return { sums, size: dim === 1 ? [1, columns] : [rows, 1], length };
}

function chosenClass({ source, flags }: Reduction, usual: MatrixClass): MatrixClass {
  if (flags.includes("double")) return "double";
  return flags.includes("native") && source.class !== "char" ? source.class : usual;
}

/**
 * The sum along the first dimension whose length is not 1. Options: a dimension, several or `'all'`;
 * `'omitnan'`; and `'double'` or `'native'` for the class.
 * @gives promoted class, reduced size, stays whole, stays nonnegative
 */
export function sum(x: Value, ...options: Value[]): Numeric {
  const overloaded = dispatch("sum", x, ...options);
  if (overloaded !== undefined) return overloaded;
  if (isComplex(x)) return linearly(x, (part) => sum(part, ...options));
  const fused = sumDeferred(x, options);
  if (fused) return simplifyNumeric(resultOf(fused.size, fused.sums, "double"));
  const reduction = toReduction("sum", x, options, FLAGS);
  const { source, axis, flags } = reduction;
  const sums = flags.includes("omitnan") ? reduceLanes(axis, sumOf, true) : sumLanes(axis);
  return reduced(reduction, sums, chosenClass(reduction, numberClass(source)));
}

/**
 * The product along a dimension, with the options of `sum`.
 * @gives promoted class, reduced size, stays whole, stays nonnegative
 */
export function prod(x: Value, ...options: Value[]): Numeric {
  const overloaded = dispatch("prod", x, ...options);
  if (overloaded !== undefined) return overloaded;
  if (isComplex(x)) {
    const { axis, size } = toReduction("prod", offsetsOf(x), options, ["all"]);
    return runningProducts(x, axis, 1, size);
  }
  const reduction = toReduction("prod", x, options, FLAGS);
  const products = reduceLanes(reduction.axis, productOf, reduction.flags.includes("omitnan"));
  return reduced(reduction, products, chosenClass(reduction, numberClass(reduction.source)));
}

function dividedBy(length: number, sums: Float64Array): Float64Array {
  for (let lane = 0; lane < sums.length; lane++) sums[lane] /= length;
  return sums;
}

/**
 * The mean along a dimension, with the options of `sum`. The mean of integers is a double.
 * @gives promoted class, reduced size, stays nonnegative
 */
export function mean(x: Value, ...options: Value[]): Numeric {
  const overloaded = dispatch("mean", x, ...options);
  if (overloaded !== undefined) return overloaded;
  if (isComplex(x)) return linearly(x, (part) => mean(part, ...options));
  const fused = sumDeferred(x, options);
  if (fused) return simplifyNumeric(resultOf(fused.size, dividedBy(fused.length, fused.sums), "double"));
  const reduction = toReduction("mean", x, options, FLAGS);
  const { source, axis, flags } = reduction;
  const resultClass = source.class === "logical" ? "double" : chosenClass(reduction, floatClass(source));
  if (flags.includes("omitnan")) return reduced(reduction, reduceLanes(axis, meanOf, true), resultClass);
  return reduced(reduction, dividedBy(axis.length, sumLanes(axis)), resultClass);
}
