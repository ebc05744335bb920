/** Student's tests of means, for vectors. NaN is left out. */

import { minus } from "../../language/operators/arithmetic.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { mismatch, toNumber } from "../../language/values/convert.ts";
import { countOf, isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { isrow } from "../arrays/size.ts";
import { var_ } from "../numeric/reductions/spread.ts";
import { mean } from "../numeric/reductions/sums.ts";
import { toVector } from "../numeric/shapes.ts";
import { studentBelow, tinv } from "./continuous.ts";

type Verdict = [h: number, p: number, interval: Matrix, statistics: Struct];

interface Sample {
  readonly count: number;
  readonly mean: number;
  readonly variance: number;
}

function toSample(value: Value, subject: string): Sample {
  const values = Matrix.column(toVector(value, subject).data.filter((x) => !Number.isNaN(x)));
  return { count: values.count, mean: Number(mean(values)), variance: Number(var_(values)) };
}

interface Estimate {
  readonly value: number;
  readonly hypothesis: number;
  readonly error: number;
  readonly df: number;
  readonly sd: Numeric;
}

function judge(
  caller: string,
  { value, hypothesis, error, df, sd }: Estimate,
  { Alpha = 0.05, Tail = "both" }: { Alpha?: Value; Tail?: Value },
  shapedLike: Value,
): Verdict {
  const alpha = toNumber(Alpha, `${caller}: Alpha`);
  if (!(alpha > 0 && alpha < 1)) throw mismatch(`${caller}: Alpha`, "between 0 and 1", alpha);
  const tail = toChoice(Tail, `${caller}: Tail`, ["both", "right", "left"]);
  const tstat = (value - hypothesis) / error;
  const sides = tail === "both" ? 2 : 1;
  const p = sides * studentBelow({ both: -Math.abs(tstat), right: -tstat, left: tstat }[tail], df);
  const reach = -tinv(alpha / sides, df) * error;
  const ends = [tail === "left" ? -Infinity : value - reach, tail === "right" ? Infinity : value + reach];
  const interval = isrow(shapedLike) ? Matrix.row(ends) : Matrix.column(ends);
  return [Number.isNaN(p) ? NaN : +(p <= alpha), p, interval, { tstat, df, sd }];
}

/**
 * `[h, p, interval, statistics] = ttest(x, m)` tests whether a vector's mean is `m` (0); with a vector for `m`, whether
 * the pairs' mean difference is 0. Options: `Alpha` (0.05) and `Tail` (`'both'`, `'right'` or `'left'`).
 */
export const ttest: Multiple<[x: Value, ...options: Value[]], Verdict> = multiple(
  "ttest",
  (_, x, ...options): Verdict => {
    const m = options.length === 0 || isText(options[0]) ? 0 : options.splice(0, 1)[0];
    const isPaired = countOf(m) !== 1;
    const { count, mean: value, variance } = toSample(isPaired ? minus(x, m) : x, "ttest: x, or x − y,");
    const hypothesis = isPaired ? 0 : toNumber(m, "ttest: m");
    const estimate = {
      value,
      hypothesis,
      error: Math.sqrt(variance / count),
      df: count - 1,
      sd: Math.sqrt(variance),
    };
    return judge("ttest", estimate, parseOptions("ttest", options, ["Alpha", "Tail"]), x);
  },
);

/**
 * `[h, p, interval, statistics] = ttest2(x, y)` tests whether two vectors have the same mean. It takes the options
 * of `ttest`, and `'Vartype', 'unequal'` for Welch's test.
 */
export const ttest2: Multiple<[x: Value, y: Value, ...options: Value[]], Verdict> = multiple(
  "ttest2",
  (_, x, y, ...options): Verdict => {
    const given = parseOptions("ttest2", options, ["Alpha", "Tail", "Vartype"]);
    const [a, b] = [toSample(x, "ttest2: x"), toSample(y, "ttest2: y")];
    const difference = { value: a.mean - b.mean, hypothesis: 0 };
    if (toChoice(given.Vartype ?? "equal", "ttest2: Vartype", ["equal", "unequal"]) === "unequal") {
      const [u, v] = [a.variance / a.count, b.variance / b.count];
      const df = (u + v) ** 2 / (u ** 2 / (a.count - 1) + v ** 2 / (b.count - 1));
      const sd = Matrix.row([a.variance, b.variance].map(Math.sqrt));
      return judge("ttest2", { ...difference, error: Math.sqrt(u + v), df, sd }, given, x);
    }
    const df = a.count + b.count - 2;
    const sd = Math.sqrt(((a.count - 1) * a.variance + (b.count - 1) * b.variance) / df);
    return judge(
      "ttest2",
      { ...difference, error: sd * Math.sqrt(1 / a.count + 1 / b.count), df, sd },
      given,
      x,
    );
  },
);
