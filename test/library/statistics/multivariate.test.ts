import {
  horzcat,
  immse,
  index,
  kmeans,
  knnsearch,
  normcdf,
  norminv,
  normpdf,
  ones,
  pca,
  pdist,
  pdist2,
  princomp,
  rand,
  regress,
  squareform,
  transpose,
} from "radbas";
import { expect, test } from "vitest";
import { capture } from "../../support/capture.ts";
import { expectNear } from "../../support/gap.ts";
// From SciPy and scikit-learn, by expected.py.
import expected from "./expected.json" with { type: "json" };

const { X, Y, y } = expected;

function expectOutputs(actual, named, tolerance) {
  for (const [i, values] of Object.values(named).entries()) expectNear(actual[i], values, tolerance);
}

test.each(Object.keys(expected.pdist2))("pdist2's %s distance is SciPy's", (name) => {
  expectNear(pdist2(X, Y, name, ...(name === "minkowski" ? [3] : [])), expected.pdist2[name], 1e-13);
});

test("pdist is SciPy's, and squareform turns it into pdist2 and back", () => {
  expectNear(pdist(X), expected.pdist);
  expectNear(squareform(pdist(X)), pdist2(X, X));
  expectNear(squareform(pdist2(X, X)), expected.pdist);
  expect(() => squareform([1, 2])).toThrow(/squareform: D/);
  expect(() => pdist2(X, [1, 2])).toThrow(/9×3.*1×2/);
});

test("knnsearch lists the nearest first, the earlier of equals first, and NaN last", () => {
  const [idx, D] = knnsearch.outputs(2, [[NaN], [3], [1], [-1], [0]], [[0], [3]], "K", 3);
  expectNear(idx, [
    [5, 3, 4],
    [2, 3, 5],
  ]);
  expectNear(D, [
    [0, 1, 1],
    [0, 2, 3],
  ]);
  expectNear(pdist2.outputs(2, [[3], [1], [9]], 0, "cityblock", "Largest", 2)[1], [[3], [1]]);
});

test("knnsearch finds each point itself across batches", () => {
  const points = rand(1500, 2);
  expect([...knnsearch(points, points).data]).toEqual(Array.from({ length: 1500 }, (_, i) => i + 1));
});

test("pca gives scikit-learn's components, for tall and for wide data", () => {
  expectOutputs(pca.outputs(6, X), expected.pca, 1e-12);
  expectOutputs(pca.outputs(6, transpose(X)), expected.widePca, 1e-12);
});

test("pca leaves out rows with NaN and keeps the components asked for; princomp keeps all", () => {
  const [coeff, score] = pca.outputs(2, [...X, [NaN, NaN, NaN]], "NumComponents", 2);
  expectNear(coeff, index(expected.pca.coeff, ":", [1, 2]), 1e-12);
  expectNear(index(score, 10, ":"), [NaN, NaN]);
  expect(
    princomp
      .outputs(3, transpose(X))
      .slice(0, 3)
      .map(({ size }) => size),
  ).toEqual([
    [9, 9],
    [3, 9],
    [9, 1],
  ]);
});

test("regress gives the intervals and statistics of the textbook formulas", () => {
  expectOutputs(regress.outputs(5, y, horzcat(ones(9, 1), X)), expected.regress, 1e-11);
});

test("regress warns of a dependent column, which changes no statistic", () => {
  const { result, err } = capture(() => regress.outputs(5, y, horzcat(ones(9, 1), X, index(X, ":", 1))));
  expectNear(result[4], expected.regress.stats, 1e-11);
  expect(err).toMatch(/rank deficient/i);
});

test("the normal distribution is SciPy's, far into the tail", () => {
  const { x, p, pdf, cdf, inv } = expected.normal;
  for (const [actual, values] of [
    [normpdf(x, 1, 2), pdf],
    [normcdf(x, 1, 2), cdf],
    [norminv(p, 1, 2), inv],
  ]) {
    expectNear(
      actual.data.map((value, i) => value / values[i]),
      [1, 1, 1, 1],
      1e-13,
    );
  }
  expect([normcdf(0), normpdf(0, 0, -1), norminv(2), norminv(0)]).toEqual([0.5, NaN, NaN, -Infinity]);
});

test("immse needs arrays of one size", () => {
  expect(immse([1, 2], [2, 5])).toBe(5);
  expect(() => immse([1, 2], [[2], [5]])).toThrow(/immse: Y must be 1×2/);
});

test("kmeans finds separate groups, and reports their centres and distances", () => {
  const points = [[0], [2], [NaN], [10], [14]];
  const [idx, C, sumd, D] = kmeans.outputs(4, points, [], "Start", [[0], [3]]);
  expectNear(idx.data, [1, 1, NaN, 2, 2]);
  expectNear(horzcat(C, sumd), [
    [1, 2],
    [12, 8],
  ]);
  expectNear(index(D, 2, ":"), [1, 100]);
  for (const start of ["plus", "sample"]) {
    expectNear(kmeans.outputs(2, points, 2, "Start", start, "Replicates", 3)[1].data.sort(), [1, 12]);
  }
  expect(() => kmeans(points, 5)).toThrow(/at most the 4 rows/);
  expect(() => kmeans(points, 2, "Distance", "cosine")).toThrow(/not defined for a row that is all 0/);
});
