import { assign } from "../../../language/indexing/assign.ts";
import { minus, plus, rdivide, times } from "../../../language/operators/arithmetic.ts";
import { not } from "../../../language/operators/logical.ts";
import { eq } from "../../../language/operators/relational.ts";
import { toChoice } from "../../../language/options.ts";
import { asMatrix, toText } from "../../../language/values/convert.ts";
import { isText } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { abs } from "../elementwise/parts.ts";
import { rms } from "../reductions/spread.ts";
import { mean } from "../reductions/sums.ts";

/**
 * The root-mean-square error of a forecast, with the dimension and NaN options of `rms`.
 * @gives same class, nonnegative
 */
export function rmse(forecast: Value, actual: Value, ...options: Value[]): Numeric {
  return rms(minus(forecast, actual), ...options);
}

/**
 * The mean absolute error of a forecast as a percentage of the actual values, with the options of `mean` and `'omitzero'`.
 * @gives same class, nonnegative
 */
export function mape(forecast: Value, actual: Value, ...options: Value[]): Numeric {
  const errors = asMatrix(abs(rdivide(minus(actual, forecast), actual)), "mape");
  const flag = isText(options.at(-1)) ? toText(options.at(-1), "mape").toLowerCase() : "";
  const others =
    flag.endsWith("zero") && toChoice(flag, "mape: the flag", ["omitzero", "includezero"])
      ? options.slice(0, -1)
      : options;
  if (flag !== "omitzero") return times(100, mean(errors, ...others));
  const isZero = eq(plus(Matrix.of(errors.size), actual), 0);
  const counted = asMatrix(assign(errors, [isZero], 0), "mape");
  // The share of the errors that count is NaN where they are, so that both means skip the same ones.
  return times(100, rdivide(mean(counted, ...others), mean(plus(not(isZero), times(0, counted)), ...others)));
}
