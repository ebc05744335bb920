// Each result is checked against the equations that define it, with the products of plain.ts.
import fc from "fast-check";
import { chol, det, inv, lu, Matrix, mldivide, mpower, mrdivide, mtimes, rcond, transpose } from "radbas";
import { expect, test } from "vitest";
import { capture } from "../support/capture.ts";
import { relativeGap } from "../support/gap.ts";
import { combine, dot, matrixOf, randomColumns, residualsAfter, uniform } from "./plain.ts";

const size = fc.oneof(
  fc.integer({ min: 1, max: 9 }),
  fc.integer({ min: 28, max: 70 }),
  fc.integer({ min: 253, max: 262 }),
);
const shapes = fc.tuple(size, size, size, fc.integer());
const check = (predicate: (m: number, n: number, k: number, draw: () => number) => void) =>
  fc.assert(
    fc.property(shapes, ([m, n, k, seed]) => {
      const draw = uniform(seed);
      predicate(m, n, k, () => draw() - 0.5);
    }),
    { seed: 2, numRuns: 40, endOnFailure: true },
  );

const columnsOf = ({ rows, columns, data }: Matrix) =>
  Array.from({ length: columns }, (_, j) => [...data.subarray(j * rows, (j + 1) * rows)]);
const product = (a: Matrix, b: Matrix) => {
  const left = columnsOf(a);
  return columnsOf(b).flatMap((column) => combine(left, column));
};

test("* is the matrix product", () => {
  check((m, n, k, draw) => {
    const [a, b] = [matrixOf(randomColumns(m, k, draw)), matrixOf(randomColumns(k, n, draw))];
    expect(relativeGap(mtimes(a, b).data, product(a, b))).toBeLessThan(1e-14);
  });
});

test("a product over an empty dimension is zero", () => {
  expect(mtimes(new Matrix(2, 0), new Matrix(0, 2)).toArray()).toEqual([
    [0, 0],
    [0, 0],
  ]);
});

test("\\ solves a square system", () => {
  check((m, n, _k, draw) => {
    const [a, b] = [matrixOf(randomColumns(m, m, draw)), matrixOf(randomColumns(m, n, draw))];
    expect(relativeGap(product(a, mldivide(a, b)), b.data)).toBeLessThan(1e-9);
  });
});

test("\\ fits a tall system by least squares, and solves a wide one with as few columns as it has rows", () => {
  check((m, n, k, draw) => {
    const [columns, sides] = [randomColumns(m, n, draw), randomColumns(m, 1 + (k % 3), draw)];
    const x = mldivide(matrixOf(columns), matrixOf(sides));
    const residuals = m > n ? residualsAfter(columns, sides).flat() : [];
    const expected = sides.flat().map((b, i) => b - (residuals[i] ?? 0));
    expect(relativeGap(product(matrixOf(columns), x), expected)).toBeLessThan(1e-10);
    expect(x.data.filter((entry) => entry !== 0).length).toBe(Math.min(m, n) * sides.length);
  });
});

test("\\ finds the rank of a product of thin matrices", () => {
  check((m, n, k, draw) => {
    const rank = 1 + (k % 40);
    const left = randomColumns(m + rank + 1, rank, draw);
    const columns = randomColumns(rank, m + n + rank + 1, draw).map((weights) => combine(left, weights));
    const { result, err } = capture(() => mldivide(matrixOf(columns), matrixOf([left[0]])));
    expect(err).toContain(`rank = ${rank},`);
    expect(relativeGap(combine(columns, [...result.data]), left[0])).toBeLessThan(1e-10);
  });
});

test.each([1e-300, 1e300])("least squares works on entries near %d", (scale) => {
  const x = mldivide(Matrix.column([scale, 2 * scale]), Matrix.column([3 * scale, 6 * scale]));
  expect(x.data[0]).toBeCloseTo(3, 14);
});

test("/ is \\ transposed", () => {
  expect(
    relativeGap(
      mrdivide(Matrix.row([5, 8]), [
        [1, 2],
        [2, 3],
      ]).data,
      [1, 2],
    ),
  ).toBeLessThan(1e-15);
});

test("lu gives P·A = L·U for any shape", () => {
  check((m, n, _k, draw) => {
    const a = matrixOf(randomColumns(m, n, draw));
    const [l, u, p] = lu.outputs(3, a);
    expect(relativeGap(product(l, u), product(p, a))).toBeLessThan(1e-13);
    expect(l.data.every((entry) => Math.abs(entry) <= 1)).toBe(true);
    expect(relativeGap(product(lu.outputs(2, a)[0], u), a.data)).toBeLessThan(1e-13);
  });
});

test("chol gives R'·R = A, or says where A stops being positive definite", () => {
  check((m, _n, k, draw) => {
    const columns = randomColumns(m + 3, m, draw);
    const a = matrixOf(columns.map((x) => columns.map((y) => dot(x, y))));
    const r = chol(a);
    expect(relativeGap(product(transpose(r), r), a.data)).toBeLessThan(1e-14);
    a.data[(k % m) * (m + 1)] = -1;
    expect(chol.outputs(2, a)[1]).toBe(1 + (k % m));
  });
});

test("det, inv, rcond and ^ give the closed forms of a 2×2 matrix", () => {
  const a = matrixOf([
    [1, 3],
    [2, 4],
  ]);
  expect(det(a)).toBeCloseTo(-2, 14);
  expect(relativeGap(inv(a).data, [-2, 1.5, 1, -0.5])).toBeLessThan(1e-15);
  expect(rcond(a)).toBeCloseTo(1 / (6 * 3.5), 15);
  expect([...mpower(a, 3).data]).toEqual([37, 81, 54, 118]);
  expect([...mpower(a, 0).data]).toEqual([1, 0, 0, 1]);
});

test("a singular matrix gets MATLAB's warning", () => {
  const { result, err } = capture(() =>
    inv(
      matrixOf([
        [1, 2],
        [2, 4],
      ]),
    ),
  );
  expect(err).toBe("Warning: Matrix is singular to working precision.\n");
  expect([...result.data]).toEqual([Infinity, Infinity, Infinity, Infinity]);
});
