// Matrices are built from known singular values or eigenvalues and the orthogonal bases of the discrete sine and cosine
// transforms, so every expected value is a formula. The sizes reach the blocked and the divide-and-conquer code.
import fc from "fast-check";
import {
  assign,
  diag,
  eig,
  eye,
  inv,
  Matrix,
  mldivide,
  mtimes,
  pinv,
  qr,
  rank,
  rcond,
  svd,
  times,
  transpose,
} from "radbas";
import { describe, expect, test } from "vitest";
import { uniform } from "../../engine/plain.ts";
import { capture } from "../../support/capture.ts";
import { expectNear, gap, relativeGap } from "../../support/gap.ts";

function tabulate(rows, columns, entry) {
  const data = new Float64Array(rows * columns).map((_, k) => entry(k % rows, Math.floor(k / rows)));
  return new Matrix(rows, columns, data);
}

const sinPi = (numerator, denominator) => Math.sin((Math.PI * (numerator % (2 * denominator))) / denominator);
const sines = (m, n) => tabulate(m, n, (i, j) => Math.sqrt(2 / (m + 1)) * sinPi((i + 1) * (j + 1), m + 1));
const cosines = (n) =>
  tabulate(n, n, (i, j) => Math.sqrt(2 / n) * sinPi((2 * i + 1) * (2 * j + 1) + 2 * n, 4 * n));
const compose = (u, values, v) => mtimes(times(u, Matrix.row(values)), transpose(v));
const symmetrized = (a) =>
  tabulate(a.rows, a.rows, (i, j) => a.data[Math.max(i, j) + Math.min(i, j) * a.rows]);
const expectOrthonormal = (q) => expectNear(mtimes(transpose(q), q), eye(q.columns), 5e-14);

/** The k-th of n values, none above 1.5. */
const SPECTRA = {
  spread: (k, n) => 1.5 * (1 - k / n),
  equal: () => 1.5,
  "clustered to rounding": (k) => 1.5 - 1e-15 * k,
  "in close pairs": (k, n) => 1.5 - (k >> 1) / n - 1e-11 * (k % 2),
  "of low rank": (k, n) => (k < n / 3 ? 1.5 - k / n : 0),
  "falling to nothing": (k, n) => 1.5 * 10 ** ((-25 * k) / n),
};

const shapes = fc.tuple(
  fc.oneof(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 50, max: 110 })),
  fc.constantFrom(1, 1.2, 2.5),
  fc.boolean(),
  fc.constantFrom(1, 2 ** -700, 2 ** 700),
);
const forShapes = (check) =>
  fc.assert(
    fc.property(shapes, ([n, ratio, wide, scale]) => check(Math.ceil(ratio * n), n, wide, scale)),
    { seed: 7, numRuns: 12, endOnFailure: true },
  );

describe.each(Object.entries(SPECTRA))("with values %s", (_, valueAt) => {
  const valuesOf = (n) => Array.from({ length: n }, (_, k) => valueAt(k, n));

  test("svd finds them, and orthonormal vectors that give the matrix back, at any scale", () => {
    forShapes((m, n, wide, scale) => {
      const tall = compose(sines(m, n), valuesOf(n), cosines(n));
      const a = wide ? transpose(tall) : tall;
      const [u, s, v] = svd.outputs(3, times(a, scale));
      for (const found of [
        svd(times(a, scale)).data,
        s.data.filter((_, k) => k % (s.rows + 1) === 0).slice(0, n),
      ])
        expectNear(times(found, 1 / scale), valuesOf(n), 5e-14);
      expectNear(mtimes(u, times(s, 1 / scale), transpose(v)), a, 2e-14);
      expectOrthonormal(u);
      expectOrthonormal(v);
    });
  });

  test("eig finds them, of either sign, and orthonormal vectors, at any scale", () => {
    forShapes((_m, n, mixed, scale) => {
      const values = valuesOf(n).map((value, k) => (mixed && k % 3 === 1 ? -value : value));
      const a = symmetrized(compose(cosines(n), values, cosines(n)));
      const [v, d] = eig.outputs(2, times(a, scale), "vector");
      for (const found of [d, eig(times(a, scale))])
        expectNear(times(found.data, 1 / scale), Float64Array.from(values).sort(), 5e-14);
      expectNear(mtimes(a, v), times(v, times(transpose(d), 1 / scale)), 2e-14);
      expectOrthonormal(v);
    });
  });

  test("pinv inverts those above the tolerance and drops the rest", () => {
    forShapes((m, n, wide, scale) => {
      const values = valuesOf(n);
      const tolerance = m * Number.EPSILON;
      // Rounding decides the fate of a value that is this near to the tolerance.
      if (values.some((value) => Math.abs(value - tolerance) < Number.EPSILON)) return;
      const kept = values.filter((value) => value > tolerance);
      const turn = (a) => (wide ? transpose(a) : a);
      const a = times(turn(compose(sines(m, n), values, cosines(n))), scale);
      const reciprocals = values.map((value) => (value > tolerance ? 1 / value : 0));
      const expected = turn(compose(cosines(n), reciprocals, sines(m, n)));
      expect(rank(a)).toBe(kept.length);
      expect(relativeGap(times(pinv(a), scale), expected)).toBeLessThan(
        2e-14 + (4 * Number.EPSILON) / kept.at(-1),
      );
    });
  });

  test("qr gives an orthonormal Q and a triangular R, whose diagonal falls if it pivots", () => {
    forShapes((m, n, wide, scale) => {
      const tall = compose(sines(m, n), valuesOf(n), cosines(n));
      const a = wide ? transpose(tall) : tall;
      for (const count of [2, 3]) {
        const [q, r, p = eye(a.columns)] = qr.outputs(count, times(a, scale));
        expectNear(mtimes(q, times(r, 1 / scale)), mtimes(a, p), 2e-14);
        expectOrthonormal(q);
        expect(r.data.every((x, k) => k % r.rows <= Math.floor(k / r.rows) || x === 0)).toBe(true);
        const size = (k) => Math.abs(r.data[k * (r.rows + 1)]);
        for (let k = 1; count === 3 && k < n; k++)
          expect(size(k)).toBeLessThanOrEqual(size(k - 1) * (1 + 1e-7));
      }
    });
  });
});

test("pinv takes a given tolerance, and sees a tiny singular value that R's diagonal hides", () => {
  const values = Array.from({ length: 40 }, (_, k) => 2 ** -k);
  const reciprocals = values.map((value) => (value > 1e-3 ? 1 / value : 0));
  const found = pinv(compose(sines(70, 40), values, cosines(40)), 1e-3);
  expect(relativeGap(found, compose(cosines(40), reciprocals, sines(70, 40)))).toBeLessThan(1e-12);
  // With −1 above a unit diagonal, the inverse has entries up to 2⁵⁸, and all singular values but one exceed 1.
  const hidden = tabulate(60, 60, (i, j) => (i === j ? 1 : i < j ? -1 : 0));
  expect(svd(pinv(hidden)).data[0]).toBeLessThan(1);
});

describe("a product with a large pseudoinverse", () => {
  const values = Array.from({ length: 30 }, (_, k) => (k < 27 ? 1 / (k + 1) : 0));
  const tall = compose(sines(90, 30), values, cosines(30));
  const inverse = compose(
    cosines(30),
    values.map((value) => value && 1 / value),
    sines(90, 30),
  );
  const waves = (m, n) => tabulate(m, n, (i, j) => Math.sin(i + 7 * j));

  test.each([1, 2, 5, 40])("equals that with the formula's, on either side, for %i vectors", (count) => {
    for (const [a, p] of [
      [tall, inverse],
      [transpose(tall), transpose(inverse)],
      [transpose(Matrix.of([30, 90], transpose(tall).data).copy()), inverse],
    ]) {
      const [right, left] = [waves(p.columns, count), waves(count, p.rows)];
      expect(relativeGap(mtimes(pinv(a), right), mtimes(p, right))).toBeLessThan(1e-12);
      expect(relativeGap(mtimes(left, pinv(a)), mtimes(left, p))).toBeLessThan(1e-12);
    }
  });

  test("has the same bits after the pseudoinverse has been read or copied", () => {
    const [p, b] = [pinv(tall), waves(90, 1)];
    const before = mtimes(p, b);
    expect(p.get(1, 1)).toBeCloseTo(inverse.get(1, 1), 12);
    expect(mtimes(p, b)).toEqual(before);
    expect(mtimes(p.copy(), b)).toEqual(before);
  });

  test("sees a write to it, and another shape", () => {
    const b = waves(90, 1);
    expect(mtimes(assign(pinv(tall), [1, ":"], 0), b).get(1)).toBe(0);
    const exposed = pinv(tall);
    exposed.data.fill(0);
    expect(mtimes(exposed, b).get(2)).toBe(0);
    const [found, expected] = [pinv(tall), inverse].map((p) => mtimes(p.copy([90, 30]), waves(30, 1)));
    expect(relativeGap(found, expected)).toBeLessThan(1e-12);
  });

  test("keeps the sign of an infinite term", () => {
    const b = assign(waves(90, 1), [4], Infinity);
    expect(mtimes(pinv(tall), b).get(1)).toBe(inverse.get(1, 4) * Infinity);
  });
});

test("the tiny singular values and eigenvalues of a graded matrix keep their digits", () => {
  const values = Array.from({ length: 30 }, (_, k) => 10 ** (-5 * k));
  expect([...svd(diag(values.toReversed())).data]).toEqual(values);
  expect([...eig(diag(values)).data]).toEqual(values.toReversed());
  // The determinant of a bidiagonal matrix is the product of its diagonal.
  const graded = tabulate(8, 8, (i, j) => (j === i || j === i + 1 ? values[i] : 0));
  expect(svd(graded).data.reduce((product, value, k) => (product * value) / values[k], 1)).toBeCloseTo(1, 13);
});

test("a matrix large enough to be reduced in tiles has its known spectrum", () => {
  // The inverse of the second-difference matrix, whose eigenvalues are 4·sin²(kπ/(2n + 2)).
  const n = 300;
  const a = tabulate(n, n, (i, j) => ((Math.min(i, j) + 1) * (n - Math.max(i, j))) / (n + 1));
  const expected = Array.from({ length: n }, (_, k) => 1 / (4 * sinPi(k + 1, 2 * n + 2) ** 2));
  expect(relativeGap(eig(a).data, expected.toReversed())).toBeLessThan(1e-14);
  expect(relativeGap(svd(a).data, expected)).toBeLessThan(1e-14);
});

describe("\\ and inv", () => {
  const draw = uniform(3);
  const STRUCTURES = {
    definite: (n) =>
      symmetrized(
        compose(
          cosines(n),
          Array.from({ length: n }, () => 1 + draw()),
          cosines(n),
        ),
      ),
    "symmetric and indefinite": (n) => tabulate(n, n, (i, j) => (i === j ? 0.5 : 1)),
    "in need of pivots": (n) => tabulate(n, n, (i, j) => (i === (j + 2) % n ? 2 : 0) + draw() / n),
    upper: (n) => tabulate(n, n, (i, j) => (i === j ? 2 : i < j ? draw() / n : 0)),
    lower: (n) => tabulate(n, n, (i, j) => (i === j ? -2 : i > j ? draw() / n : 0)),
  };

  test.each(Object.entries(STRUCTURES))("solve a matrix that is %s", (_, make) => {
    for (const n of [3, 16, 45, 150, 531]) {
      const [a, b] = [make(n), tabulate(n, 3, draw)];
      expectNear(mtimes(a, mldivide(a, b)), b, 1e-12);
      expectNear(mtimes(a, inv(a)), eye(n), 1e-12);
    }
  });

  test("solve a matrix that would be definite but for one entry, wherever that is", () => {
    for (const n of [16, 17])
      for (let k = 0; k < n * n; k++) {
        const a = tabulate(n, n, (i, j) => (i === j ? n : 1) + +(i + j * n === k));
        expectNear(mtimes(a, inv(a)), eye(n), 1e-14);
      }
  });

  test("invert a definite matrix to an exactly symmetric one, and a diagonal one exactly", () => {
    const inverse = inv(STRUCTURES.definite(70));
    expect(gap(inverse, transpose(inverse))).toBe(0);
    expect(gap(inv(times(eye(20), 2)), times(eye(20), 0.5))).toBe(0);
  });

  test("judge a definite matrix's condition, and find one that is singular", () => {
    // The second-difference matrix has norm 4, and for odd n its inverse has norm (n + 1)²/8.
    const differences = tabulate(31, 31, (i, j) => [2, -1][Math.abs(i - j)] ?? 0);
    expect(rcond(differences)).toBeCloseTo(1 / 512, 14);
    const repeated = tabulate(20, 20, (i, j) => (i === j || (i > 17 && j > 17) ? 2 : 0));
    expect(capture(() => inv(repeated)).err).toBe("Warning: Matrix is singular to working precision.\n");
  });
});
