// The expected outputs of KELMs are the ridge formula's, in 150-digit decimal arithmetic.
import { newkelm, newrb, newrbf, tunespread } from "radbas";
import { expect, test } from "vitest";
import { capture } from "../support/capture.ts";
import { expectNear } from "../support/gap.ts";

const years = Array.from({ length: 30 }, (_, j) => 1990 + j);
const wave = years.map((year) => Math.sin(year / 5));
const prices = years.map((_, j) => 2e5 + 1e4 * ((7 * j) % 31));

test.each([
  ["poly", [1, 2], [years], [-0.388515150736, -0.033286978098, 0.303097470976]],
  ["poly", [1, 3], [years, prices], [0.599709313452, -0.742768684424, 1.586022914436]],
  ["lin", [], [years, prices], [0.057383157392, -0.024576427371, -0.057961183563]],
  [
    "lin",
    [],
    [years.map((year) => 1.7e9 + year), wave.map((y) => y / 1000)],
    [-0.043051344889, -0.045544126745, -0.042817388991],
  ],
])(
  "a '%s' KELM with the parameters %j is accurate on unscaled inputs: %#",
  (kernel, parameters, P, expected) => {
    const X = P.map((row) => [row[0], row[15], row[29]]);
    expectNear(newkelm(P, wave, 100, kernel, parameters)(X), expected, 1e-7);
  },
);

test("a KELM that doubles cannot give is refused, and the message names scaling", () => {
  expect(() =>
    newkelm(
      years.map((year) => 1.7e9 + year),
      wave,
      100,
      "poly",
      [1, 5],
    ),
  ).toThrow(/scale.*mapminmax/);
  expect(() => newkelm(years, wave.with(3, 2), 1e15, "rbf", 1e6)).toThrow(/C is so large/);
});

test("leave-one-out never prefers a C that rounding decides", () => {
  const T = wave.with(3, 2);
  const [, errors, , , C] = tunespread.outputs(5, "kelm", years, T, 50, "C", [1e14, 10]);
  expect([C, Number.isFinite(errors.get(1))]).toEqual([10, true]);
  expect(() => tunespread("kelm", years, T, 50, "C", 1e14)).toThrow(/rounding/);
});

test("newrbf refuses weights that cancel, and warns of neurons that unscaled inputs have silenced", () => {
  expect(() => newrbf([0, 1, 2, 3, 4, 5], [1, -1, 1, -1, 1, -1], [0, 1, 2, 3, 4], 100)).toThrow(
    /rounding.*scale/,
  );
  expect(capture(() => newrbf(prices, wave, 4)).err).toMatch(/Rank deficient/);
});

test.each([
  ["rb", ["MN", 5], (P, T, spread) => newrb(P, T, 0, spread, 5)],
  ["rbf", ["Centres", 4], (P, T, spread) => newrbf(P, T, 4, spread)],
])("tunespread('%s') measures and gives that kind of network", (kind, options, design) => {
  const folds = years.map((_, j) => j % 3);
  const errorOf = (spread) =>
    years.reduce((sum, year, j) => {
      const seen = (list) => list.filter((_, k) => folds[k] !== folds[j]);
      return sum + (design(seen(years), seen(wave), spread)(year).get(1) - wave[j]) ** 2 / years.length;
    }, 0);
  const [spread, errors, net] = tunespread.outputs(3, kind, years, wave, [2, 8], "KFold", folds, ...options);
  capture(() => {
    expectNear(errors, [2, 8].map(errorOf), 1e-12);
    expect(JSON.stringify(net)).toBe(JSON.stringify(design(years, wave, spread)));
  });
});
