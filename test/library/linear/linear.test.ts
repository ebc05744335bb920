import fc from "fast-check";
import {
  colon,
  diag,
  eig,
  eye,
  Matrix,
  mtimes,
  null_,
  pinv,
  plus,
  qr,
  rank,
  svd,
  transpose,
  zeros,
} from "radbas";
import { expect, test } from "vitest";
import { expectNear } from "../../support/gap.ts";

const side = fc.integer({ min: 1, max: 7 });

/** Small whole entries make many of these matrices rank-deficient. */
const matrices = fc.tuple(side, side).chain(([rows, columns]) => {
  const entries = fc.array(fc.integer({ min: -1, max: 1 }), {
    minLength: rows * columns,
    maxLength: rows * columns,
  });
  return entries.map((values) => new Matrix(rows, columns, Float64Array.from(values)));
});

const forAll = (check) => fc.assert(fc.property(matrices, check), { numRuns: 200 });
const product = (...factors) => factors.reduce((a, b) => mtimes(a, b));
const expectOrthonormal = (q) => expectNear(product(transpose(q), q), eye(q.columns), 1e-13);

test("svd gives orthogonal factors whose product is the matrix", () => {
  forAll((a) => {
    const [u, s, v] = svd.outputs(3, a);
    expectNear(product(u, s, transpose(v)), a, 1e-13);
    expectOrthonormal(u);
    expectOrthonormal(v);
  });
});

test("pivoted qr gives an orthogonal Q with Q*R = A*P", () => {
  forAll((a) => {
    const [q, r, p] = qr.outputs(3, a);
    expectNear(product(q, r), product(a, p), 1e-13);
    expectOrthonormal(q);
  });
});

test("pinv meets Penrose's four conditions", () => {
  forAll((a) => {
    const x = pinv(a);
    expectNear(product(a, x, a), a, 1e-10);
    expectNear(product(x, a, x), x, 1e-10);
    for (const projection of [product(a, x), product(x, a)])
      expectNear(projection, transpose(projection), 1e-10);
  });
});

test("null spans what the rank leaves over", () => {
  forAll((a) => {
    const basis = null_(a);
    expect(basis.columns).toBe(a.columns - rank(a));
    expectNear(product(a, basis), zeros(a.rows, basis.columns), 1e-13);
  });
});

test("eig of a symmetric matrix gives increasing values and orthonormal vectors", () => {
  forAll((a) => {
    const symmetric = product(a, transpose(a));
    const [v, d] = eig.outputs(2, symmetric);
    expectNear(product(symmetric, v), product(v, d), 1e-12);
    expectOrthonormal(v);
    expect(eig(symmetric).data).toEqual(eig(symmetric).data.toSorted());
  });
});

test("eig of a symmetric definite pair gives vectors that B makes orthonormal", () => {
  forAll((a) => {
    const b = plus(product(a, transpose(a)), eye(a.rows));
    const [v] = eig.outputs(2, plus(zeros(a.rows), 1), b);
    expectNear(product(transpose(v), b, v), eye(a.rows), 1e-12);
  });
});

test("eig of an unsymmetric matrix with real eigenvalues gives real eigenpairs", () => {
  forAll((a) => {
    // A product of two symmetric matrices, one of them definite, has real eigenvalues.
    const gram = product(a, transpose(a));
    const real = product(plus(gram, eye(a.rows)), diag(colon(1, a.rows)));
    const [v, d] = eig.outputs(2, real);
    expectNear(product(real, v), product(v, d), 1e-10);
  });
});

test("a chain of products has the value of one product after another, however it is grouped", () => {
  // Small whole entries make every order exact.
  const filled = (rows, columns, seed) =>
    new Matrix(
      rows,
      columns,
      Float64Array.from({ length: rows * columns }, (_, k) => ((k * k + seed * k) % 7) - 3),
    );
  const sides = fc.array(fc.constantFrom(1, 2, 9, 70), { minLength: 4, maxLength: 7 });
  fc.assert(
    fc.property(sides, fc.nat(9), (lengths, place) => {
      const factors = lengths.slice(1).map((columns, k) => filled(lengths[k], columns, k));
      if (place <= factors.length) factors.splice(place, 0, -2);
      const plain = (product) => [product.size, [...product].map((x) => x + 0)];
      expect(plain(mtimes(...factors))).toEqual(plain(factors.reduce((a, b) => mtimes(a, b))));
    }),
    { seed: 1, numRuns: 200 },
  );
});

test("a chain makes no product that a cheaper grouping avoids", () => {
  // From left to right, the first product would have 4e10 elements.
  const x = new Matrix(2e5, 1, new Float64Array(2e5).fill(2));
  expect(new Set(mtimes(x, transpose(x), x))).toEqual(new Set([16e5]));
  expect(() => mtimes(x, transpose(x), x, x)).toThrow("cannot multiply 200000×1 by 200000×1");
});
