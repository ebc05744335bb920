import { minus, power } from "../../../language/operators/arithmetic.ts";
import { mismatch, simplifyNumeric, toInteger, toNumber } from "../../../language/values/convert.ts";
import { sizeOf } from "../../../language/values/inspect.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { chooseAxis } from "../../arrays/lanes.ts";
import { resultOf, toFloats } from "../classes.ts";
import { axisOf, reduceLanes, withLength } from "../reductions/lanes.ts";
import { mean, meanOf } from "../reductions/sums.ts";

/** The mean along `dim` without the highest and the lowest `percent`/2 per cent of the values, nor NaN. */
export function trimmean(x: Value, percent: Value, dim?: Value): Numeric {
  const source = toFloats(x, "trimmean: x");
  const share = toNumber(percent, "trimmean: percent") / 200;
  if (!(share >= 0 && share < 0.5)) throw mismatch("trimmean: percent", "from 0 to less than 100", percent);
  const dimension = chooseAxis(source.size, dim, "trimmean");
  const means = reduceLanes(
    axisOf(source, dimension),
    (lane, start, end) => {
      // Half a value is kept.
      const dropped = Math.ceil((end - start) * share - 0.5);
      return meanOf(lane.slice(start, end).sort(), dropped, end - start - dropped);
    },
    true,
  );
  return simplifyNumeric(resultOf(withLength(source.size, dimension, 1), means, source.class));
}

/** The central moment of the given order along `dim`. */
export function moment(x: Value, order: Value, dim?: Value): Numeric {
  const along = chooseAxis(sizeOf(x), dim, "moment") + 1;
  return mean(power(minus(x, mean(x, along)), toInteger(order, "moment: the order", 1)), along);
}
