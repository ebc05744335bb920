import { unfilled } from "#platform/memory";
import { copySpaced } from "../../../../src/dense.ts";
import { application, evaluate, whole } from "../../../../src/kernels/expression.ts";
import { LONG_RUN } from "../../../../src/kernels/tiles.ts";
import { dispatch } from "../../../language/dispatch.ts";
import { SHORT_COLUMN } from "../../../language/indexing/transfer.ts";
import { subtract } from "../../../language/operators/arithmetic.ts";
import { fitToClass } from "../../../language/values/classes.ts";
import { simplifyNumeric, toInteger, toMatrix } from "../../../language/values/convert.ts";
import { countOf } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import { unfilledMatrix } from "../../../language/values/unfilled.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { chooseAxis } from "../../arrays/along-dimension.ts";
import { isComplex, linearly } from "../../complex/lift.ts";
import { offsetsOf, runningProducts } from "../../complex/products.ts";
import { numberClass, resultOf } from "../result-class.ts";
import { larger, smaller } from "./extremes.ts";
import { axisOf, withLength } from "./lanes.ts";
import { type Flag, splitFlags } from "./reduction.ts";

/** Combines each element of `y[start..end)`, in order, with the one `step` before it. */
type Scan = (y: Float64Array, start: number, end: number, step: number) => void;

const add: Scan = (y, start, end, step) => {
  // A total in a register need not wait for the element that was just stored.
  if (step === 1) for (let i = start, total = y[i - 1]; i < end; i++) y[i] = total += y[i];
  else for (let i = start; i < end; i++) y[i] += y[i - step];
};

const multiply: Scan = (y, start, end, step) => {
  for (let i = start; i < end; i++) y[i] *= y[i - step];
};

function scanWith(combine: (previous: number, next: number) => number): Scan {
  return (y, start, end, step) => {
    for (let i = start; i < end; i++) y[i] = combine(y[i - step], y[i]);
  };
}

/** `prepare` gives the scan for the NaN flag, and may first replace the NaNs of the working copy. */
function cumulate(
  name: string,
  x: Value,
  options: readonly Value[],
  prepare: (flags: readonly Flag[], y: Float64Array) => Scan,
): Numeric {
  const source = toMatrix(x, `${name}: the array`);
  const [dim, flags] = splitFlags(name, options, ["omitnan", "includenan", "forward", "reverse"]);
  const { inner, length } = axisOf(source, chooseAxis(source.size, dim, name));
  const y = new Float64Array(source.data);
  const scan = prepare(flags, y);
  // Reversing the storage reverses every lane.
  if (flags.includes("reverse")) y.reverse();
  for (let page = 0; page < y.length; page += inner * length)
    scan(y, page + inner, page + inner * length, inner);
  if (flags.includes("reverse")) y.reverse();
  return simplifyNumeric(resultOf(source.size, y, numberClass(source)));
}

function skippingNaN(scan: Scan, neutral: number): (flags: readonly Flag[], y: Float64Array) => Scan {
  return (flags, y) => {
    if (flags.includes("omitnan")) for (let i = 0; i < y.length; i++) if (Number.isNaN(y[i])) y[i] = neutral;
    return scan;
  };
}

/**
 * Running sums along a dimension. Options: the dimension, `'reverse'` and `'omitnan'`.
 * @gives promoted class, same size, stays nonnegative
 */
export function cumsum(x: Value, ...options: Value[]): Numeric {
  const overloaded = dispatch("cumsum", x, ...options);
  if (overloaded !== undefined) return overloaded;
  if (isComplex(x)) return linearly(x, (part) => cumsum(part, ...options));
  return cumulate("cumsum", x, options, skippingNaN(add, 0));
}

/**
 * Running products, with the options of `cumsum`.
 * @gives same class
 */
export function cumprod(x: Value, ...options: Value[]): Numeric {
  if (isComplex(x) && options.length < 2) {
    const axis = axisOf(offsetsOf(x), chooseAxis(x.size, options[0], "cumprod"));
    return runningProducts(x, axis, axis.length, x.size);
  }
  return cumulate("cumprod", x, options, skippingNaN(multiply, 1));
}

/**
 * The largest element so far. Options: the dimension, `'reverse'` and `'includenan'`.
 * @gives same class, same size
 */
export function cummax(x: Value, ...options: Value[]): Numeric {
  return cumulate("cummax", x, options, (flags) =>
    scanWith(flags.includes("includenan") ? Math.max : larger),
  );
}

/**
 * The smallest element so far, with the options of `cummax`.
 * @gives same class, same size
 */
export function cummin(x: Value, ...options: Value[]): Numeric {
  return cumulate("cummin", x, options, (flags) =>
    scanWith(flags.includes("includenan") ? Math.min : smaller),
  );
}

/** Fills `y` with each element of `x` from `lag` on, less the one that far before it. */
function subtractEarlier(y: Float64Array, x: Float64Array, lag: number): void {
  const { length } = y;
  const [later, earlier] = [x.subarray(lag, lag + length), x.subarray(0, length)];
  evaluate(application("subtract", whole(later), whole(earlier)), { rows: length, columns: 1 }, y);
}

function differences(source: Matrix, dimension: number): Matrix {
  const { data, inner, length, outer } = axisOf(source, dimension);
  const result = unfilledMatrix(
    withLength(source.size, dimension, Math.max(0, length - 1)),
    numberClass(source),
  );
  const y = result.data;
  const run = inner * Math.max(0, length - 1);
  if (run > 0 && run <= SHORT_COLUMN && data.length >= LONG_RUN) {
    // One long subtraction serves all the pages. What it makes of the steps between them is left behind.
    const all = unfilled(data.length - inner);
    subtractEarlier(all, data, inner);
    for (let i = 0; i < run; i++) copySpaced(all, i, inner * length, y, i, run, outer);
  } else {
    for (let page = 0, start = 0; page < outer; page++, start += inner * length)
      if (run >= LONG_RUN)
        subtractEarlier(y.subarray(page * run, (page + 1) * run), data.subarray(start), inner);
      else subtract(y, page * run, (page + 1) * run, data, start + inner, 1, data, start, 1);
  }
  fitToClass(y, result.class);
  return result;
}

/**
 * Differences between neighbours: `diff(x, n, dim)` takes them `n` times (by default once) along `dim`.
 * @gives same class
 */
export function diff(x: Value, n: Value = 1, dim?: Value): Numeric {
  const overloaded = dispatch("diff", x, n, ...(dim === undefined ? [] : [dim]));
  if (overloaded !== undefined) return overloaded;
  if (isComplex(x)) return linearly(x, (part) => diff(part, n, dim));
  let result = toMatrix(x, "diff: the array");
  const order = countOf(n) === 0 ? 1 : toInteger(n, "diff: the order", 1);
  for (let k = 0; k < order && (k === 0 || result.count > 0); k++) {
    if (dim === undefined && result.count === 1) return new Matrix(0, 0, undefined, numberClass(result));
    result = differences(result, chooseAxis(result.size, dim, "diff"));
  }
  return simplifyNumeric(result);
}
