import fc from "fast-check";
import { colon, eq, horzcat, Matrix, minus, plus, power, transpose, vertcat, zeros } from "radbas";
import { expect, test } from "vitest";

test("operators give a primitive for primitives and a Matrix for a Matrix", () => {
  expect([plus(1, true), minus("b", "a"), eq("a", 97), horzcat("a", "b"), horzcat("a", 66)]).toEqual([
    2,
    1,
    true,
    "ab",
    "aB",
  ]);
  expect(plus(Matrix.row([1]), 1)).toEqual(Matrix.row([2]));
  expect(eq(Matrix.row([1]), 1)).toEqual(Matrix.row([1], "logical"));
});

test("JavaScript arrays are operands", () => {
  expect(vertcat([1, 2], Float64Array.of(3, 4))).toEqual(
    transpose([
      [1, 3],
      [2, 4],
    ]),
  );
});

test("implicit expansion repeats each dimension of length 1", () => {
  const dimension = fc.tuple(fc.integer({ min: 1, max: 3 }), fc.boolean(), fc.boolean());
  fc.assert(
    fc.property(fc.array(dimension, { minLength: 2, maxLength: 5 }), (dimensions) => {
      const [a, b] = [1, 2].map((side) => Matrix.of(dimensions.map((d) => (d[side] ? d[0] : 1))));
      a.data.set(a.data.map((_, k) => 1000 * k));
      b.data.set(b.data.map((_, k) => k));
      const result = minus(a, b);
      const expected = result.data.map((_, k) => {
        const at = result.size.map(
          (length, d) => Math.floor(k / result.size.slice(0, d).reduce((x, y) => x * y, 1)) % length,
        );
        const read = (x: Matrix) => x.get(...at.map((i, d) => (i % (x.size[d] ?? 1)) + 1));
        return read(a) - read(b);
      });
      expect(result.data).toEqual(expected);
    }),
    { seed: 3 },
  );
});

test("a size mismatch shows both sizes and suggests a transpose that would mend it", () => {
  expect(() => plus(zeros(2, 3), zeros(3, 2))).toThrow("2×3 and 3×2. Transpose one of them.");
});

test("a fractional power of a negative number is its principal value", () => {
  expect(power(-8, 1 / 3).at(0)).toEqual({ re: expect.closeTo(1, 14), im: expect.closeTo(Math.sqrt(3), 14) });
});

test("a range is symmetric when its ends are, and reaches its end exactly", () => {
  const { data } = colon(-0.7, 0.1, 0.7);
  expect(data.map((x) => x + 0)).toEqual(data.toReversed().map((x) => 0 - x));
  expect([data.length, data[14]]).toEqual([15, 0.7]);
});

test("further operands are taken from left to right, and what reduce adds is refused", () => {
  expect(minus(10, 1, Matrix.row([2, 3]), 4).toArray()).toEqual([[3, 2]]);
  expect(() => [1, 2].reduce(minus)).toThrow("With reduce, write");
});
