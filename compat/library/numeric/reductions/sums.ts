import { unfilled } from "#platform/memory";
import { sumColumns, sumRows } from "../../../../src/kernels/expression.ts";
import { goesAbreast, sumAbreast } from "../../../../src/kernels/reductions.ts";
import { LONG_RUN } from "../../../../src/kernels/tiles.ts";
import { dispatch } from "../../../language/dispatch.ts";
import { isDoubles } from "../../../language/operators/broadcast.ts";
import { expressionOf } from "../../../language/operators/fusion.ts";
import type { MatrixClass } from "../../../language/values/classes.ts";
import { simplifyNumeric } from "../../../language/values/convert.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { isComplex, linearly } from "../../complex/lift.ts";
import { offsetsOf, runningProducts } from "../../complex/products.ts";
import { floatClass, numberClass } from "../result-class.ts";
import { type Axis, reduceLanes } from "./lanes.ts";
import { type Flag, type Reduction, reduced, toReduction } from "./reduction.ts";

const FLAGS: readonly Flag[] = ["all", "omitnan", "includenan", "default", "double", "native"];

export function sumOf(x: Float64Array, start: number, end: number): number {
  let total = 0;
  let i = start;
  if (end - start >= LONG_RUN) {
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

/**
 * `sum` or `mean` in its common form: of a matrix of doubles, along one of its two dimensions. A deferred expression is
 * summed without ever making its array. Any other call gives `undefined`.
 */
function plainSum(x: Value, options: readonly Value[], isMean: boolean): Numeric | undefined {
  if (!isDoubles(x) || x.size.length > 2 || x.count === 0 || options.length > 1) return undefined;
  const { rows, columns, count } = x;
  const dim = options.length > 0 ? options[0] : rows === 1 ? 2 : 1;
  if (dim !== 1 && dim !== 2) return undefined;
  const length = dim === 1 ? rows : columns;
  const divisor = isMean ? length : 1;
  if (length === count && count < 2 * LONG_RUN && !x.deferred) return sumOf(x.elements, 0, count) / divisor;
  const result = Matrix.unwritten(dim === 1 ? [1, columns] : [rows, 1]);
  const sums = result.writable();
  const expression = expressionOf(x, count, false);
  // A row lies in memory as a column does.
  if (dim === 1 || rows === 1) sumColumns(expression, { rows: length, columns: sums.length }, sums);
  else sumRows(expression, x, sums);
  if (isMean) dividedBy(length, sums);
  return simplifyNumeric(result);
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
  const quick = plainSum(x, options, false) ?? dispatch("sum", x, ...options);
  if (quick !== undefined) return quick;
  if (isComplex(x)) return linearly(x, (part) => sum(part, ...options));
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
  const quick = plainSum(x, options, true) ?? dispatch("mean", x, ...options);
  if (quick !== undefined) return quick;
  if (isComplex(x)) return linearly(x, (part) => mean(part, ...options));
  const reduction = toReduction("mean", x, options, FLAGS);
  const { source, axis, flags } = reduction;
  const resultClass = source.class === "logical" ? "double" : chosenClass(reduction, floatClass(source));
  if (flags.includes("omitnan")) return reduced(reduction, reduceLanes(axis, meanOf, true), resultClass);
  return reduced(reduction, dividedBy(axis.length, sumLanes(axis)), resultClass);
}
