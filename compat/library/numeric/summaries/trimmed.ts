import { minus, power } from "../../../language/operators/arithmetic.ts";
import { toChoice } from "../../../language/options.ts";
import { mismatch, simplifyNumeric, toInteger, toNumber } from "../../../language/values/convert.ts";
import { isText, sizeOf } from "../../../language/values/inspect.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { chooseAxis } from "../../arrays/along-dimension.ts";
import { axisOf, reduceLanes, withLength } from "../reductions/lanes.ts";
import { mean, meanOf, sumOf } from "../reductions/sums.ts";
import { resultOf, toFloats } from "../result-class.ts";

/**
 * The mean along `dim` without the highest and the lowest `percent`/2 per cent of the values, nor NaN. A fraction of a
 * value is settled by `'round'` (the default), `'floor'` or `'weighted'`, which may come before `dim`.
 * @gives same class
 */
export function trimmean(x: Value, percent: Value, ...rest: Value[]): Numeric {
  const rule = toChoice(isText(rest[0]) ? rest.shift() : "round", "trimmean: the flag", [
    "round",
    "floor",
    "weighted",
  ]);
  const [dim, extra] = rest;
  if (extra !== undefined) throw mismatch("trimmean: the argument after dim", "left out", extra);
  const source = toFloats(x, "trimmean: x");
  const share = toNumber(percent, "trimmean: percent") / 200;
  if (!(share >= 0 && share < 0.5)) throw mismatch("trimmean: percent", "from 0 to less than 100", percent);
  const dimension = chooseAxis(source.size, dim, "trimmean");
  const means = reduceLanes(
    axisOf(source, dimension),
    (lane, start, end) => {
      const [sorted, n, cut] = [lane.slice(start, end).sort(), end - start, (end - start) * share];
      // In rounding, half a value is kept.
      const dropped = rule === "round" ? Math.ceil(cut - 0.5) : Math.floor(cut);
      if (rule !== "weighted") return meanOf(sorted, dropped, n - dropped);
      const excess = (cut - dropped) * (sorted[dropped] + sorted[n - dropped - 1]);
      return (sumOf(sorted, dropped, n - dropped) - excess) / (n - 2 * cut);
    },
    true,
  );
  return simplifyNumeric(resultOf(withLength(source.size, dimension, 1), means, source.class));
}

/**
 * The central moment of the given order along `dim`.
 * @gives same class
 */
export function moment(x: Value, order: Value, dim?: Value): Numeric {
  const along = chooseAxis(sizeOf(x), dim, "moment") + 1;
  return mean(power(minus(x, mean(x, along)), toInteger(order, "moment: the order", 1)), along);
}
