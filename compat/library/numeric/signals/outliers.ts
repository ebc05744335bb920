import { minus, plus, times } from "../../../language/operators/arithmetic.ts";
import { or } from "../../../language/operators/logical.ts";
import { gt, lt } from "../../../language/operators/relational.ts";
import { parseOptions, toChoice } from "../../../language/options.ts";
import type { Multiple } from "../../../language/outputs.ts";
import { multiple } from "../../../language/outputs.ts";
import { Cell } from "../../../language/values/cell.ts";
import { simplifyLogical, toNumber, toText, toTexts } from "../../../language/values/convert.ts";
import { isText } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import { StringArray } from "../../../language/values/string-array.ts";
import type { Logical, Numeric, Value } from "../../../language/values/value.ts";
import { chooseAxis } from "../../arrays/lanes.ts";
import { toFloats } from "../classes.ts";
import { abs } from "../elementwise/parts.ts";
import { isnan } from "../elementwise/predicates.ts";
import { median, prctile } from "../reductions/order.ts";
import { std } from "../reductions/spread.ts";
import { mean } from "../reductions/sums.ts";

/** Marks the missing elements: NaN, a missing string, or empty text in a cell array. */
export function ismissing(x: Value): Logical {
  if (x instanceof StringArray || x instanceof Cell) {
    const flags =
      x instanceof Cell
        ? toTexts(x, "ismissing: x").map((text) => text === "")
        : x.items.map((item) => item === null);
    return simplifyLogical(Matrix.of(x.size, Float64Array.from(flags, Number), "logical"));
  }
  return isnan(x);
}

/** The median absolute deviation of normal data, times this, is their standard deviation. */
const MAD_TO_DEVIATION: number = 1.482602218505602;

type Outliers = [isOutlier: Logical, lower: Numeric, upper: Numeric, centre: Numeric];

/**
 * `[tf, lower, upper, centre] = isoutlier(x, method, dim)` marks what lies more than 3 scaled median deviations from the
 * `'median'` (the default), 3 standard deviations from the `'mean'`, or 1.5 interquartile ranges outside the `'quartiles'`.
 * `'ThresholdFactor'` replaces the 3 or the 1.5.
 */
export const isoutlier: Multiple<[x: Value, ...options: Value[]], Outliers> = multiple(
  "isoutlier",
  (_, x, ...options): Outliers => {
    const source = toFloats(x, "isoutlier: x");
    const hasMethod = isText(options[0]) && !/^t/i.test(toText(options[0], "isoutlier"));
    const method = toChoice(hasMethod ? options.shift() : "median", "isoutlier: the method", [
      "median",
      "mean",
      "quartiles",
    ]);
    const dim = chooseAxis(source.size, isText(options[0]) ? undefined : options.shift(), "isoutlier") + 1;
    const { ThresholdFactor = method === "quartiles" ? 1.5 : 3 } = parseOptions("isoutlier", options, [
      "ThresholdFactor",
    ]);
    const middle = (method === "mean" ? mean : median)(source, dim, "omitnan");
    const [low, high] =
      method === "quartiles" ? [25, 75].map((p) => prctile(source, p, dim)) : [middle, middle];
    const width = {
      median: () => times(MAD_TO_DEVIATION, median(abs(minus(source, middle)), dim, "omitnan")),
      mean: () => std(source, 0, dim, "omitnan"),
      quartiles: () => minus(high, low),
    }[method]();
    const reach = times(toNumber(ThresholdFactor, "isoutlier: ThresholdFactor"), width);
    const [lower, upper] = [minus(low, reach), plus(high, reach)];
    return [or(lt(source, lower), gt(source, upper)), lower, upper, times(0.5, plus(low, high))];
  },
);
