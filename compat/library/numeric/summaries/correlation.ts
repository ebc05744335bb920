import { parseOptions, toChoice } from "../../../language/options.ts";
import { type Multiple, multiple } from "../../../language/outputs.ts";
import { mismatch, simplifyNumeric, toNumber } from "../../../language/values/convert.ts";
import { countOf, isText } from "../../../language/values/inspect.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";
import { isPopulation } from "../reductions/spread.ts";
import { floatClass, resultOf, toFloats } from "../result-class.ts";
import { toPlanar } from "../shapes.ts";
import { erfcinv } from "../special/error.ts";
import { betainc } from "../special/gamma.ts";
import {
  covariances,
  forColumnPairs,
  kendall,
  type Measure,
  measureColumns,
  pearson,
  type RowRule,
  spearman,
} from "./association.ts";
import { kendallTails, spearmanTails } from "./rank-test.ts";

/** The variables of `f(x)` or `f(x, y)` as columns. A row is one variable, and so is each of two arrays. */
function toVariables(name: string, x: Value, y: Value | undefined): Matrix {
  if (y === undefined) {
    const matrix = toPlanar(x, `${name}: x`);
    return matrix.rows === 1 || matrix.rows + matrix.columns === 0 ? matrix.copy([matrix.count, 1]) : matrix;
  }
  const [first, second] = [toFloats(x, `${name}: x`), toFloats(y, `${name}: y`)];
  if (first.count !== second.count) throw mismatch(`${name}: y`, `${first.count} numbers, as x is`, y);
  const pair = new Matrix(first.count, 2, undefined, floatClass(first, second));
  pair.data.set(first.data);
  pair.data.set(second.data, first.count);
  return pair;
}

/**
 * The covariance matrix of the columns of `x`, or of two arrays: `cov(x, y, w)`. `w` is 1 to divide by N in place
 * of N - 1. `'omitrows'` or `'partialrows'` may follow, to skip NaN.
 * @gives same class
 */
export function cov(x: Value, ...options: Value[]): Numeric {
  const flag = isText(options.at(-1)) ? options.pop() : "includenan";
  const choice = toChoice(flag, "cov: the NaN flag", ["includenan", "omitrows", "partialrows"]);
  const rules = { includenan: "all", omitrows: "complete", partialrows: "pairwise" } as const;
  const weightOnly =
    options.length === 1 &&
    countOf(options[0]) === 1 &&
    (countOf(x) > 1 || options[0] === 0 || options[0] === 1);
  const [y, weight = 0, extra] = weightOnly ? [undefined, ...options] : options;
  if (extra !== undefined) throw mismatch("cov: the argument after the weight", "a NaN flag", extra);
  const population = isPopulation("cov", weight);
  const variables = toVariables("cov", x, y);
  const { values } = measureColumns(variables, variables, rules[choice], (a, b) =>
    covariances(a, b, population),
  );
  return simplifyNumeric(resultOf(values.size, values.data, floatClass(variables)));
}

function toRowRule(name: string, rows: Value = "all"): RowRule {
  return toChoice(rows, `${name}: Rows`, ["all", "complete", "pairwise"]);
}

/** The chance that `n` uncorrelated normal pairs have a correlation as far from zero as `r`. */
function significance(r: number, n: number): number {
  return n > 2 && !Number.isNaN(r) ? betainc((1 - r) * (1 + r), (n - 2) / 2, 0.5) : NaN;
}

type Coefficients = [r: Numeric, p?: Numeric, lower?: Numeric, upper?: Numeric];

/**
 * `[r, p, lower, upper] = corrcoef(x, y)`: Pearson's correlations of the columns of `x`, or of two arrays, with
 * p-values and confidence bounds. Options: `Alpha` (0.05) and `Rows` (`'all'`, `'complete'` or `'pairwise'`).
 * @gives same class
 */
export const corrcoef: Multiple<[x: Value, ...options: Value[]], Coefficients> = multiple(
  "corrcoef",
  (count: number, x: Value, ...options: Value[]): Coefficients => {
    const variables = toVariables("corrcoef", x, isText(options[0]) ? undefined : options.shift());
    const given = parseOptions("corrcoef", options, ["Alpha", "Rows"]);
    const alpha = toNumber(given.Alpha ?? 0.05, "corrcoef: Alpha");
    if (!(alpha > 0 && alpha < 1)) throw mismatch("corrcoef: Alpha", "between 0 and 1", alpha);
    const { values, counts } = measureColumns(
      variables,
      variables,
      toRowRule("corrcoef", given.Rows),
      pearson,
    );
    const table = (entry: (r: number, n: number) => number): Numeric => {
      const data = values.data.map((r, i) => (i % (values.rows + 1) === 0 ? r : entry(r, counts[i])));
      return simplifyNumeric(resultOf(values.size, data, floatClass(variables)));
    };
    const bound = (side: number): Numeric =>
      table((r, n) => Math.tanh(Math.atanh(r) + (side * Math.SQRT2 * erfcinv(alpha)) / Math.sqrt(n - 3)));
    const r = table((value) => value);
    if (count < 2) return [r];
    return count < 3 ? [r, table(significance)] : [r, table(significance), bound(-1), bound(1)];
  },
);

type Correlations = [r: Numeric, p?: Numeric];

/**
 * `[r, p] = corr(x, y)`: the correlation of each column of `x` with each of `y` (by default `x`). Options: `Type`
 * (`'Pearson'`, `'Spearman'` or `'Kendall'`), `Rows` and `Tail`.
 * @gives same class
 */
export const corr: Multiple<[x: Value, ...options: Value[]], Correlations> = multiple(
  "corr",
  (count: number, x: Value, ...options: Value[]): Correlations => {
    const a = toPlanar(x, "corr: x");
    const b = options.length === 0 || isText(options[0]) ? a : toPlanar(options.shift(), "corr: y");
    if (a.rows !== b.rows) throw mismatch("corr: y", `${a.rows} rows long, as x is`, b);
    const given = parseOptions("corr", options, ["Type", "Rows", "Tail"]);
    const type = toChoice(given.Type ?? "Pearson", "corr: Type", ["Pearson", "Spearman", "Kendall"]);
    const tail = toChoice(given.Tail ?? "both", "corr: Tail", ["both", "right", "left"]);
    const measure: Measure = { Pearson: pearson, Spearman: spearman, Kendall: kendall }[type];
    const rule = toRowRule("corr", given.Rows);
    const { values, counts } = measureColumns(a, b, rule, measure);
    const table = (data: Float64Array): Numeric =>
      simplifyNumeric(resultOf(values.size, data, floatClass(a, b)));
    if (count < 2) return [table(values.data)];
    const ranked = (side: 0 | 1): Float64Array =>
      measureColumns(a, b, rule, (x, y) =>
        forColumnPairs(
          x,
          y,
          (u, v) => (type === "Kendall" ? kendallTails : spearmanTails)(u, v)?.[side] ?? NaN,
        ),
      ).values.data;
    const [left, right] = type !== "Pearson" ? [ranked(0), ranked(1)] : [];
    const chances = values.data.map((r, i) => {
      if (Number.isNaN(r) || (a === b && i % (values.rows + 1) === 0)) return r;
      if (left && right && !Number.isNaN(left[i]))
        return { left: left[i], right: right[i], both: Math.min(1, 2 * left[i], 2 * right[i]) }[tail];
      const both = significance(r, counts[i]);
      if (tail === "both") return both;
      return r > 0 === (tail === "right") ? both / 2 : 1 - both / 2;
    });
    return [table(values.data), table(chances)];
  },
);
