import { expect, test } from "vitest";
import { transposed } from "../../src/dense.ts";
import { multiply } from "../../src/linalg/product.ts";
import { uniform } from "./plain.ts";

const draw = uniform(5);
/** Small whole entries make every product exact. */
const random = (rows, columns) => ({
  rows,
  columns,
  data: new Float64Array(rows * columns).map(() => Math.floor(9 * draw()) - 4),
});

function plainProduct(a, b) {
  const data = new Float64Array(a.rows * b.columns);
  for (let j = 0; j < b.columns; j++)
    for (let k = 0; k < a.columns; k++)
      for (let i = 0; i < a.rows; i++)
        data[i + j * a.rows] += a.data[i + k * a.rows] * b.data[k + j * b.rows];
  return data;
}

const same = (x, y) => x.length === y.length && x.every((value, i) => value === y[i]);
const SIDES = [0, 1, 2, 3, 4, 7, 8, 13, 70];

test("either factor may be given as its transpose, and the result overwrites what its array held", () => {
  for (const rows of SIDES)
    for (const columns of SIDES)
      for (const depth of [0, 1, 2, 5, 259]) {
        const [a, b] = [random(rows, depth), random(depth, columns)];
        const expected = plainProduct(a, b);
        for (const transposeA of [false, true])
          for (const transposeB of [false, true]) {
            const options = {
              transposeA,
              transposeB,
              into: new Float64Array(rows * columns).fill(Number.NaN),
            };
            const { data } = multiply(
              transposeA ? transposed(a) : a,
              transposeB ? transposed(b) : b,
              options,
            );
            expect(same(data, expected), `${[rows, depth, columns, transposeA, transposeB]}`).toBe(true);
          }
      }
});

test("a product has the same bits whichever way its factors are stored", () => {
  const inexact = (rows, columns) => ({ rows, columns, data: new Float64Array(rows * columns).map(draw) });
  for (const rows of [1, 2, 3, 9, 515])
    for (const depth of [1, 2, 7, 8, 19, 300]) {
      const a = inexact(rows, depth);
      for (const columns of [1, 2, 3, 10]) {
        const b = inexact(depth, columns);
        const { data } = multiply(a, b);
        expect(same(multiply(transposed(a), b, { transposeA: true }).data, data)).toBe(true);
        expect(same(multiply(a, transposed(b), { transposeB: true }).data, data)).toBe(true);
      }
      expect(same(multiply(a, a, { transposeB: true }).data, multiply(a, transposed(a)).data)).toBe(true);
      expect(same(multiply(a, a, { transposeA: true }).data, multiply(transposed(a), a).data)).toBe(true);
    }
});

test("a matrix times its own transpose is the whole product", () => {
  for (const rows of [...SIDES, 141])
    for (const columns of [1, 5, 33, 270]) {
      const a = random(rows, columns);
      expect(same(multiply(a, a, { transposeB: true }).data, plainProduct(a, transposed(a)))).toBe(true);
      expect(same(multiply(a, a, { transposeA: true }).data, plainProduct(transposed(a), a))).toBe(true);
    }
});

test("a result too large for the workspace to hold at once is computed in batches", () => {
  const [a, b] = [random(3000, 2), random(2, 3000)];
  const expected = plainProduct(a, b);
  expect(same(multiply(a, b).data, expected)).toBe(true);
  expect(same(multiply(a, transposed(b), { transposeB: true }).data, expected)).toBe(true);
});
