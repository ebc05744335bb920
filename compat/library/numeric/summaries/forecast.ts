import { minus, rdivide, times } from "../../../language/operators/arithmetic.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { abs } from "../elementwise/parts.ts";
import { rms } from "../reductions/spread.ts";
import { mean } from "../reductions/sums.ts";

/** The root-mean-square error of a forecast, with the dimension and NaN options of `rms`. */
export function rmse(forecast: Value, actual: Value, ...options: Value[]): Numeric {
  return rms(minus(forecast, actual), ...options);
}

/** The mean absolute error of a forecast as a percentage of the actual values, with the options of `mean`. */
export function mape(forecast: Value, actual: Value, ...options: Value[]): Numeric {
  return times(100, mean(abs(rdivide(minus(actual, forecast), actual)), ...options));
}
