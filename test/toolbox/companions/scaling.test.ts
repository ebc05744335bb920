import {
  Matrix,
  mapminmax,
  mapstd,
  minmax,
  normc,
  normr,
  postmnmx,
  poststd,
  premnmx,
  prestd,
  removeconstantrows,
  tramnmx,
  trastd,
} from "radbas";
import { run } from "radbas/port";
import { describe, expect, test } from "vitest";
import { capture } from "../../support/capture.ts";
import { expectNear } from "../../support/gap.ts";

// Expected values follow from the formulas.
const X = [
  [1, 2, 5],
  [7, 7, 7],
  [0, NaN, -4],
];

describe("mapminmax", () => {
  test("maps rows to −1…1, keeps NaN and passes a constant row through", () => {
    expectNear(mapminmax(X), [
      [-1, -0.5, 1],
      [7, 7, 7],
      [1, NaN, -1],
    ]);
  });

  test("its settings have MATLAB's fields in MATLAB's order", () => {
    const [, ps] = mapminmax.outputs(2, X);
    expect(Object.keys(ps).join(" ")).toBe(
      "name xrows xmax xmin xrange yrows ymax ymin yrange no_change gain xoffset",
    );
    expectNear(ps.xrange, [[4], [0], [4]]);
  });

  test("the range may be given in order, by name or as a struct, and then the data is fitted anew", () => {
    const [, ps] = mapminmax.outputs(2, [10, 20], 0, 4);
    for (const range of [[0, 4], ["ymax", 4, "ymin", 0], [ps]])
      expectNear(mapminmax([0, 1, 2], ...range), [0, 2, 4]);
  });

  test("apply and reverse undo each other, in both spellings", () => {
    const [Y, ps] = mapminmax.outputs(2, X, 0, 1);
    expectNear(mapminmax.apply(X, ps), Y, 0);
    expectNear(mapminmax.reverse(Y, ps), X);
    expectNear(mapminmax("reverse", mapminmax("apply", X, ps), ps), X);
  });

  test("a script may use the dotted spelling too", () => {
    const script = "[~, ps] = mapminmax([10 30]); y = mapminmax.apply(40, ps); x = mapminmax.reverse(0, ps);";
    const { x, y } = run(script, { workspace: true }).workspace;
    expectNear([Number(y), Number(x)], [2, 20]);
  });

  test("settings for one row apply to every row", () => {
    const [, ps] = mapminmax.outputs(2, [10, 30]);
    expectNear(mapminmax("reverse", [[0], [1]], ps), [[20], [30]]);
  });

  test("transposed data, foreign settings and stray arguments are errors", () => {
    const [, ps] = mapminmax.outputs(2, X);
    expect(() => mapminmax("apply", new Matrix(5, 3), ps)).toThrow(/5×3.*3 rows.*transpose/);
    expect(() => mapstd("apply", X, ps)).toThrow(/mapstd: the settings/);
    expect(() => mapminmax(X, 0, 1, 2)).toThrow(/too many/);
    expect(() => mapminmax("undo", X, ps)).toThrow(/'apply', 'reverse'/);
  });
});

test("mapstd divides by N − 1, skips NaN, and leaves a constant row alone even if its mean rounds", () => {
  const data = [
    [1, 2, 3],
    [0.1, 0.1, 0.1],
    [0, NaN, 2],
  ];
  const [Y, ps] = mapstd.outputs(2, data, 10, 2);
  expectNear(Y, [
    [8, 10, 12],
    [0.1, 0.1, 0.1],
    [10 - Math.SQRT2, NaN, 10 + Math.SQRT2],
  ]);
  expectNear(mapstd.reverse(Y, ps), data);
});

test("premnmx, tramnmx and postmnmx agree with their formulas to the last bit", () => {
  const p = [0.3, 1.7, 0.9, 1.1];
  const [pn, min, max, tn, mint, maxt] = premnmx.outputs(6, p, [4, 8, 6, 5]);
  expectNear(
    pn,
    p.map((x) => (2 * (x - 0.3)) / (1.7 - 0.3) - 1),
    0,
  );
  expectNear(tramnmx(10, mint, maxt), 2, 0);
  const [back, t] = postmnmx.outputs(2, pn, min, max, tn, mint, maxt);
  expectNear(
    back,
    pn.data.map((y) => ((y + 1) / 2) * (1.7 - 0.3) + 0.3),
    0,
  );
  expectNear(t, [4, 8, 6, 5], 0);
});

test("premnmx warns of a constant row, leaves it alone and reports its true extremes", () => {
  const { result, err } = capture(() => premnmx.outputs(3, [7, 7]));
  expect(result.map((m) => m.toArray())).toEqual([[[7, 7]], [[7]], [[7]]]);
  expect(err).toMatch(/premnmx: some rows are constant/);
});

test("prestd, trastd and poststd standardise and restore", () => {
  const [pn, mean, deviation] = prestd.outputs(3, [2, 4, 6]);
  expectNear(pn, [-1, 0, 1]);
  expectNear(trastd(10, mean, deviation), 3);
  expectNear(poststd(pn, mean, deviation), [2, 4, 6]);
});

test("removeconstantrows drops constant rows, and reverse puts them back", () => {
  const [Y, ps] = removeconstantrows.outputs(2, X);
  expectNear(Y, [X[0], X[2]]);
  expectNear(removeconstantrows("reverse", Y, ps), X);
});

test("minmax gives each row's extremes", () =>
  expectNear(minmax(X), [
    [1, 5],
    [7, 7],
    [-4, 0],
  ]));

test("normr and normc give unit length", () => {
  expectNear(
    normr([
      [3, 4],
      [0, 0],
    ]),
    [
      [0.6, 0.8],
      [Math.SQRT1_2, Math.SQRT1_2],
    ],
  );
  expectNear(normc([[3], [-4]]), [[0.6], [-0.8]]);
});
