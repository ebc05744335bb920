import fc from "fast-check";
import { complex, ctranspose, eig, eye, Matrix, minus, mtimes, norm, plus, sqrtm, vecnorm } from "radbas";
import { expect, test } from "vitest";
import { expectNear } from "../../support/gap.ts";

/** Small whole entries make many of these matrices reducible, defective or cyclic. */
const square = (n) =>
  fc
    .array(fc.integer({ min: -1, max: 1 }), { minLength: n * n, maxLength: n * n })
    .map((values) => new Matrix(n, n, Float64Array.from(values)));
const pairs = fc.integer({ min: 1, max: 9 }).chain((n) => fc.tuple(square(n), square(n)));
const forAll = (check) =>
  fc.assert(
    fc.property(pairs, ([re, im]) => {
      for (const a of [re, complex(re, im)]) check(a, re.rows);
    }),
    { seed: 4, numRuns: 150 },
  );
const distance = (a, b) => Number(norm(minus(a, b), "fro"));

test("eig gives eigenpairs with vectors of length 1, for any real or complex matrix", () => {
  forAll((a, n) => {
    const [v, d] = eig.outputs(2, a);
    expect(distance(mtimes(a, v), mtimes(v, d))).toBeLessThan(1e-12);
    expectNear(vecnorm(v), Array(n).fill(1));
  });
});

test("eig of a Hermitian matrix gives real increasing values and unitary vectors", () => {
  forAll((a, n) => {
    const hermitian = plus(a, ctranspose(a));
    const [v, d] = eig.outputs(2, hermitian);
    expect(distance(mtimes(hermitian, v), mtimes(v, d))).toBeLessThan(1e-12);
    expect(distance(mtimes(ctranspose(v), v), eye(n))).toBeLessThan(1e-13);
    expect(eig(hermitian).data).toEqual(eig(hermitian).data.toSorted());
  });
});

test("the square of sqrtm is the matrix", () => {
  forAll((a, n) => {
    const shifted = plus(a, mtimes(0.37, eye(n)));
    const root = sqrtm(shifted);
    expect(distance(mtimes(root, root), shifted)).toBeLessThan(1e-13 * Number(norm(root, "fro")) ** 2);
  });
  expect(() => sqrtm(new Matrix(2, 2, Float64Array.of(0, 0, 1, 0)))).toThrow(/no principal square root/);
});
