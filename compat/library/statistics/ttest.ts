/** Student's tests of means, for a vector or for each column. NaN is left out. */

import { minus, plus, power, rdivide, times, uminus } from "../../language/operators/arithmetic.ts";
import { cat } from "../../language/operators/concatenate.ts";
import { not } from "../../language/operators/logical.ts";
import { le } from "../../language/operators/relational.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { asMatrix, mismatch, toNumber } from "../../language/values/convert.ts";
import { countOf, isText, sizeOf } from "../../language/values/inspect.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import { formatSize, sameSize } from "../../language/values/size.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { chooseAxis } from "../arrays/along-dimension.ts";
import { isvector } from "../arrays/size.ts";
import { sqrt } from "../numeric/elementwise/exponential.ts";
import { abs } from "../numeric/elementwise/parts.ts";
import { isnan } from "../numeric/elementwise/predicates.ts";
import { var_ } from "../numeric/reductions/spread.ts";
import { sum } from "../numeric/reductions/sums.ts";
import { tcdf, tinv } from "./continuous.ts";
import { toObservations } from "./observations.ts";
import { toAlpha } from "./student.ts";

type Statistics = { tstat: Numeric; df: Numeric; sd: Numeric };
type Verdict = [h: Numeric, p: Numeric, interval: Matrix, statistics: Statistics];

/** Each is a number, or has one for each test. */
interface Sample {
  readonly count: Numeric;
  readonly mean: Numeric;
  readonly variance: Numeric;
}

function toSample(value: Value, dim: number, subject: string): Sample {
  const x = toObservations(value, subject);
  const [variance, average] = var_.outputs(2, x, 0, dim, "omitnan");
  return { count: sum(not(isnan(x)), dim), mean: average, variance };
}

interface Estimate {
  readonly value: Numeric;
  readonly hypothesis: number;
  readonly error: Numeric;
  readonly df: Numeric;
  readonly sd: Numeric;
}

/** The options by name, or in the order of old releases: `alpha, tail, vartype, dim`. */
export function toTestOptions<const Name extends string>(
  caller: string,
  args: readonly Value[],
  names: readonly Name[],
): Partial<Record<Name, Value>> {
  if (args.length === 0 || isText(args[0])) return parseOptions(caller, args, names);
  return parseOptions(
    caller,
    args.flatMap((arg, i) => (countOf(arg) === 0 ? [] : [names[i], arg])),
    names,
  );
}

function judge(
  caller: string,
  { value, hypothesis, error, df, sd }: Estimate,
  { Alpha = 0.05, Tail = "both" }: { Alpha?: Value; Tail?: Value },
  dim: number,
): Verdict {
  const alpha = toAlpha(Alpha, `${caller}: Alpha`);
  const tail = toChoice(Tail, `${caller}: Tail`, ["both", "right", "left"]);
  const tstat = rdivide(minus(value, hypothesis), error);
  const sides = tail === "both" ? 2 : 1;
  const p = times(sides, tcdf(tail === "left" ? tstat : uminus(tail === "both" ? abs(tstat) : tstat), df));
  const margin = times(tinv(alpha / sides, df), uminus(error));
  const interval = cat(
    dim,
    minus(value, tail === "left" ? Infinity : margin),
    plus(value, tail === "right" ? Infinity : margin),
  );
  // Adding 0·p makes the verdict NaN where p is.
  return [plus(le(p, alpha), times(0, p)), p, asMatrix(interval, caller), { tstat, df, sd }];
}

/**
 * `[h, p, interval, statistics] = ttest(x, m)` tests whether the mean is `m` (0); with an array for `m`, whether the pairs'
 * mean difference is 0. Options: `Alpha` (0.05), `Tail` (`'both'`, `'right'` or `'left'`) and `Dim`.
 */
export const ttest: Multiple<[x: Value, ...options: Value[]], Verdict> = multiple(
  "ttest",
  (_, x, ...options): Verdict => {
    const m = options.length === 0 || isText(options[0]) ? 0 : options.splice(0, 1)[0];
    const given = toTestOptions("ttest", options, ["Alpha", "Tail", "Dim"]);
    const dim = chooseAxis(sizeOf(x), given.Dim, "ttest") + 1;
    const isPaired = countOf(m) !== 1;
    if (isPaired && !sameSize(sizeOf(x), sizeOf(m)))
      throw mismatch("ttest: y", `${formatSize(sizeOf(x))}, as x is`, m);
    const { count, mean: value, variance } = toSample(isPaired ? minus(x, m) : x, dim, "ttest: x");
    const hypothesis = isPaired ? 0 : toNumber(m, "ttest: m");
    return judge(
      "ttest",
      { value, hypothesis, error: sqrt(rdivide(variance, count)), df: minus(count, 1), sd: sqrt(variance) },
      given,
      dim,
    );
  },
);

/**
 * `[h, p, interval, statistics] = ttest2(x, y)` tests whether two samples have the same mean. It takes the options
 * of `ttest`, and `'Vartype', 'unequal'` for Welch's test.
 */
export const ttest2: Multiple<[x: Value, y: Value, ...options: Value[]], Verdict> = multiple(
  "ttest2",
  (_, x, y, ...options): Verdict => {
    const given = toTestOptions("ttest2", options, ["Alpha", "Tail", "Vartype", "Dim"]);
    const dim = chooseAxis(sizeOf(x), given.Dim, "ttest2") + 1;
    const a = toSample(x, dim, "ttest2: x");
    const b = toSample(
      y,
      isvector(x) && isvector(y) ? chooseAxis(sizeOf(y), given.Dim, "ttest2") + 1 : dim,
      "ttest2: y",
    );
    const difference = { value: minus(a.mean, b.mean), hypothesis: 0 };
    const [m, n] = [minus(a.count, 1), minus(b.count, 1)];
    if (toChoice(given.Vartype ?? "equal", "ttest2: Vartype", ["equal", "unequal"]) === "unequal") {
      const [u, v] = [rdivide(a.variance, a.count), rdivide(b.variance, b.count)];
      const df = rdivide(power(plus(u, v), 2), plus(rdivide(power(u, 2), m), rdivide(power(v, 2), n)));
      const sd = sqrt(cat(dim, a.variance, b.variance));
      return judge("ttest2", { ...difference, error: sqrt(plus(u, v)), df, sd }, given, dim);
    }
    const df = plus(m, n);
    const sd = sqrt(rdivide(plus(times(m, a.variance), times(n, b.variance)), df));
    const error = times(sd, sqrt(plus(rdivide(1, a.count), rdivide(1, b.count))));
    return judge("ttest2", { ...difference, error, df, sd }, given, dim);
  },
);
