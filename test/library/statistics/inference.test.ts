// Expected values are from SciPy 1.18 and scikit-learn 1.9, or counted from the definitions where a test says so.
import {
  awgn,
  Cell,
  ceil,
  chi2cdf,
  classperf,
  colon,
  corr,
  crosstab,
  field,
  lhsdesign,
  Matrix,
  mvnpdf,
  perfcurve,
  plus,
  RandStream,
  rand,
  randn,
  random,
  repmat,
  rng,
  sort,
  tcdf,
  times,
  tinv,
  transpose,
  ttest,
  ttest2,
  wgn,
} from "radbas";
import { expect, test } from "vitest";
import { expectNear } from "../../support/gap.ts";

const a = [5.1, 4.9, 6.2, 5.8, 6.0, 5.5];
const b = [4.1, 5.0, 4.4, 4.9, 5.6, 3.2];

test("the distributions give SciPy's values", () => {
  expectNear(tcdf([-2, 0.3], 4), [0.05805826175840778, 0.6104392858612702]);
  expectNear(tinv([0.025, 0.9, 0.5, 1], 7), [-2.3646242515927844, 1.4149239276505086, 0, Infinity], 1e-13);
  expectNear(chi2cdf(3, 2.5), 0.6941503705541809);
  expectNear(
    mvnpdf(
      [
        [0, 0],
        [2, 1],
      ],
      [1, 0],
      [
        [2, 0.5],
        [0.5, 1],
      ],
    ),
    [[0.09041010416517481], [0.06794114034470021]],
  );
});

test.each([
  ["one sample", () => ttest.outputs(3, a, 5), 0.03829512683726008, [5.046511698649814, 6.120154968016852]],
  [
    "pairs",
    () => ttest.outputs(3, a, b, "Tail", "right"),
    0.016621499086508743,
    [0.3239298543284156, Infinity],
  ],
  [
    "two samples",
    () => ttest2.outputs(3, a, b),
    0.02516096820947712,
    [0.16044813805041847, 1.9395518619495813],
  ],
  [
    "unequal variances",
    () => ttest2.outputs(3, a, b, "Vartype", "unequal"),
    0.029254842828813455,
    [0.1350985637911758, 1.964901436208824],
  ],
])("the t-test of %s gives SciPy's p and interval", (_, run, p, interval) => {
  const results = run();
  expect(results[0]).toBe(1);
  expectNear(results[1], p);
  expectNear(results[2], interval, 1e-13);
});

test("Spearman's p is exact for few pairs, near the exact one for ten, and Student's with ties", () => {
  const p = (x, y) => corr.outputs(2, transpose(x), transpose(y), "Type", "Spearman")[1];
  expectNear(p(a, b), 0.8027777777777778);
  // AS 89 approximates the count over all 10! orders to three decimals.
  expectNear(p(colon(1, 10), [3, 1, 2, 7, 4, 10, 5, 6, 9, 8]), 0.020233134920634922, 1e-3);
  expectNear(p(colon(1, 10), [3, 1, 2, 7, 4, 10, 5, 5, 9, 8]), 0.016646879953377037);
});

test("crosstab counts pairs of labels and tests their independence", () => {
  const [table, chi2, p] = crosstab.outputs(3, [1, 1, 1, 2, 2, 5, 5], [0, 0, 1, 0, 1, 1, 1]);
  expect(table.toArray()).toEqual([
    [2, 1],
    [1, 1],
    [0, 2],
  ]);
  expectNear([chi2, p], [2.2361111111111107, 0.32691484476680416]);
});

test("perfcurve gives one point for tied scores", () => {
  const [x, y, , area] = perfcurve.outputs(4, [1, 0, 1, 1, 0, 0, 1], [0.9, 0.8, 0.8, 0.6, 0.4, 0.3, 0.2], 1);
  expectNear(x, Matrix.column([0, 0, 1 / 3, 1 / 3, 2 / 3, 1, 1]));
  expectNear(y, Matrix.column([0, 0.25, 0.5, 0.75, 0.75, 0.75, 1]));
  expectNear(area, 0.625);
});

test("classperf adds up its folds, with the first class as the positive one (counted)", () => {
  const score = classperf(Cell.row(["ill", "ill", "well", "well", "well"]));
  classperf(score, Cell.row(["ill", "ill"]), [1, 3]);
  classperf(score, Cell.row(["well", "well", "well"]), [false, true, false, true, true]);
  const read = ["CorrectRate", "LastCorrectRate", "Sensitivity", "Specificity"].map((name) =>
    Number(field(score, name)),
  );
  expectNear(read, [3 / 5, 2 / 3, 1 / 2, 2 / 3]);
});

test("a Latin hypercube has one point in each interval of each column", () => {
  expectNear(sort(ceil(times(7, lhsdesign(7, 3)))), repmat(transpose(colon(1, 7)), 1, 3));
});

test("noise is the normal stream, scaled as its definition says", () => {
  const seeded = (draw) => {
    rng(3);
    return draw();
  };
  const z = seeded(() => randn(1, 2));
  expectNear(
    seeded(() => awgn([3, -3], 20, "measured")),
    plus([3, -3], times(0.3, z)),
  );
  expectNear(
    seeded(() => wgn(1, 2, 20)),
    times(10, z),
  );
  expectNear(
    seeded(() => random("Normal", 1, 2, 1, 2)),
    plus(1, times(2, z)),
  );
});

test("a RandStream draws what rng gives for its seed, and goes on from where it was left", () => {
  rng(7);
  const expected = rand(1, 2);
  const stream = RandStream("mt19937ar", "Seed", 7);
  const draws = [1, 2].map(() => {
    rng(0);
    RandStream("setGlobalStream", stream);
    return rand();
  });
  expectNear(draws, expected, 0);
});
