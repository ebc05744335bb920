/** The tests on ranks by which papers compare methods. NaN is left out. */

import { MatlabError } from "../../language/errors.ts";
import { horzcat } from "../../language/operators/concatenate.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { toChoice } from "../../language/options.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import type { Cell } from "../../language/values/cell.ts";
import { asMatrix, mismatch, toNumber } from "../../language/values/convert.ts";
import { countOf, isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { eps } from "../numeric/constants.ts";
import { mean, sumOf } from "../numeric/reductions/sums.ts";
import { columnOf, toFinite, toVector } from "../numeric/shapes.ts";
import { tieAdjustment, tiedrank } from "../numeric/summaries/association.ts";
import { toSwitch } from "../numeric/switches.ts";
import { varianceTable } from "./anova.ts";
import { chi2cdf } from "./continuous.ts";
import { normcdf } from "./normal.ts";
import { toAlpha } from "./student.ts";
import { toTestOptions } from "./ttest.ts";

type Verdict<Statistics> = [p: number, h: boolean, statistics: Statistics];

/** A sum of some of the ranks, and what is known of it if the null hypothesis holds. */
interface RankSum {
  readonly ranks: Float64Array;
  /** How many of the ranks are added, or `undefined` if each is added with probability one half. */
  readonly taken?: number;
  readonly observed: number;
  readonly variance: number;
  readonly isSmall: boolean;
}

/** The chances of a sum at most, and at least, as large. Ranks are multiples of a half, so doubled sums are counted. */
function exactTails({ ranks, taken, observed }: RankSum): [left: number, right: number] {
  const top = 2 * sumOf(ranks, 0, ranks.length);
  // Column k counts the ways to reach each sum with k ranks. If their number is free, one column serves.
  const ways = new Matrix(top + 1, (taken ?? 0) + 1);
  ways.data[0] = 1;
  for (const rank of ranks) {
    for (let k = ways.columns - 1; k >= Math.sign(taken ?? 0); k--) {
      const [to, from] = [columnOf(ways, k), columnOf(ways, Math.max(k - 1, 0))];
      for (let total = top; total >= 2 * rank; total--) to[total] += from[total - 2 * rank];
    }
  }
  const counts = columnOf(ways, ways.columns - 1);
  const all = sumOf(counts, 0, top + 1);
  return [sumOf(counts, 0, 2 * observed + 1) / all, sumOf(counts, 2 * observed, top + 1) / all];
}

function judge(
  caller: string,
  test: RankSum,
  options: readonly Value[],
): [p: number, h: boolean, z: { zval?: number }] {
  const { Alpha = 0.05, Tail = "both", Method } = toTestOptions(caller, options, ["Alpha", "Tail", "Method"]);
  const alpha = toAlpha(Alpha, `${caller}: Alpha`);
  const tail = toChoice(Tail, `${caller}: Tail`, ["both", "right", "left"]);
  const method = toChoice(Method ?? (test.isSmall ? "exact" : "approximate"), `${caller}: Method`, [
    "exact",
    "approximate",
  ]);
  const { ranks, taken, observed, variance } = test;
  if (method === "exact" || ranks.length === 0) {
    const [left, right] = exactTails(test);
    const p = { left, right, both: Math.min(1, 2 * left, 2 * right) }[tail];
    return [p, p <= alpha, {}];
  }
  const excess = observed - ((taken ?? ranks.length / 2) * (ranks.length + 1)) / 2;
  // The two-sided test of signed ranks is the only one that MATLAB does not correct for continuity.
  const correction = { left: -1, right: 1, both: taken === undefined ? 0 : Math.sign(excess) }[tail] / 2;
  const zval = (excess - correction) / Math.sqrt(variance);
  const p =
    (tail === "both" ? 2 : 1) * Number(normcdf({ left: zval, right: -zval, both: -Math.abs(zval) }[tail]));
  return [p, p <= alpha, { zval }];
}

function knownOf(value: Value, subject: string): Float64Array {
  return toVector(value, subject).data.filter((x) => !Number.isNaN(x));
}

type RankSumVerdict = Verdict<{ zval?: number; ranksum: number }>;

/**
 * `[p, h, statistics] = ranksum(x, y)`: Wilcoxon's test that two independent samples have the same median. Options:
 * `'Alpha'`, `'Tail'` and `'Method'`, which is `'exact'` by default if one has under 10 values and both under 20 together.
 */
export const ranksum: Multiple<[x: Value, y: Value, ...options: Value[]], RankSumVerdict> = multiple(
  "ranksum",
  (_, x, y, ...options): RankSumVerdict => {
    const [a, b] = [knownOf(x, "ranksum: x"), knownOf(y, "ranksum: y")];
    const [m, n, all] = [a.length, b.length, a.length + b.length];
    if (m === 0 || n === 0) throw new MatlabError("ranksum: each sample needs at least one number.");
    const ranks = tiedrank(horzcat(a, b)).data;
    const observed = sumOf(ranks, 0, m);
    const variance = (m * n * (all + 1 - (2 * tieAdjustment(ranks)) / (all * (all - 1)))) / 12;
    const isSmall = Math.min(m, n) < 10 && all < 20;
    const [p, h, z] = judge("ranksum", { ranks, taken: m, observed, variance, isSmall }, options);
    return [p, h, { ...z, ranksum: observed }];
  },
);

type SignedRankVerdict = Verdict<{ zval?: number; signedrank: number }>;

/**
 * `[p, h, statistics] = signrank(x, y)`: Wilcoxon's test that the median of `x - y` is 0, where `y` is 0 by default.
 * It takes the options of `ranksum`, and is exact by default for up to 15 pairs that differ.
 */
export const signrank: Multiple<[x: Value, ...options: Value[]], SignedRankVerdict> = multiple(
  "signrank",
  (_, x, ...options): SignedRankVerdict => {
    const y = options.length === 0 || isText(options[0]) ? 0 : options.splice(0, 1)[0];
    const [a, b] = [toVector(x, "signrank: x").data, toVector(countOf(y) === 0 ? 0 : y, "signrank: y").data];
    if (b.length !== 1 && b.length !== a.length)
      throw mismatch("signrank: y", `${a.length} numbers, as x is`, y);
    const pairs = Array.from(a, (first, i) => ({
      difference: first - b[i % b.length],
      slack: eps(first) + eps(b[i % b.length]),
    }))
      .filter(({ difference, slack }) => Math.abs(difference) > slack)
      .sort((p, q) => Math.abs(p.difference) - Math.abs(q.difference));
    // Differences that only rounding tells apart, such as 0.3 − 0.2 and 0.8 − 0.7, are ties.
    const sizes = Float64Array.from(pairs, ({ difference }) => Math.abs(difference));
    for (let i = 1; i < sizes.length; i++)
      if (
        Math.abs(pairs[i].difference) - Math.abs(pairs[i - 1].difference) <=
        pairs[i].slack + pairs[i - 1].slack
      )
        sizes[i] = sizes[i - 1];
    const ranks = tiedrank(sizes).data;
    const n = ranks.length;
    const observed = ranks.reduce((total, rank, i) => total + (pairs[i].difference > 0 ? rank : 0), 0);
    const variance = (n * (n + 1) * (2 * n + 1) - tieAdjustment(ranks)) / 24;
    const [p, h, z] = judge("signrank", { ranks, observed, variance, isSmall: n <= 15 }, options);
    return [p, h, { ...z, signedrank: observed }];
  },
);

type FriedmanVerdict = [
  p: number,
  table: Cell,
  statistics: { source: string; n: number; meanranks: Matrix; sigma: number },
];

/**
 * `[p, table, statistics] = friedman(X, 1, 'off')`: Friedman's test that the columns of `X`, ranked within each row, do
 * not differ. `statistics.meanranks` has their mean ranks. The table is never shown in a window.
 */
export const friedman: Multiple<[X: Value, replicates?: Value, display?: Value], FriedmanVerdict> = multiple(
  "friedman",
  (_, data, replicates = 1, display = "off"): FriedmanVerdict => {
    const X = toFinite(data, "friedman: X");
    if (X.rows < 2 || X.columns < 2) throw mismatch("friedman: X", "at least 2×2", X);
    if (toNumber(replicates, "friedman: the replicates") !== 1)
      throw mismatch("friedman: the replicates", "1", replicates);
    toSwitch(display, "friedman: the display");
    const { rows: n, columns: k } = X;
    const ranks = transpose(tiedrank(transpose(X)));
    const meanranks = asMatrix(mean(ranks, 1), "friedman");
    const squares = ({ data }: Matrix): number =>
      data.reduce((total, rank) => total + (rank - (k + 1) / 2) ** 2, 0);
    const [between, total] = [n * squares(meanranks), squares(ranks)];
    const variance = total / (n * (k - 1));
    const statistic = between > 0 ? between / variance : 0;
    const p = chi2cdf(statistic, k - 1, "upper");
    const variation = {
      squares: [between, total - between, total],
      freedom: [k - 1, (n - 1) * (k - 1), n * k - 1],
    };
    const table = varianceTable("Columns", variation, "Chi-sq", statistic, p);
    return [p, table, { source: "friedman", n, meanranks, sigma: Math.sqrt(variance) }];
  },
);
