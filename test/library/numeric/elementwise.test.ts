import fc from "fast-check";
import { abs, eps, erf, isnan, log, log2, MatlabError, Matrix, mod, realsqrt, round, sqrt } from "radbas";
import { expect, test } from "vitest";

test("an element-wise function gives a number for a number and a Matrix for a Matrix", () => {
  expect([abs(-2), erf(0), mod(7, 4), isnan(1)]).toEqual([2, 0, 3, false]);
  for (const f of [abs, erf, isnan, round]) expect(f(Matrix.row([1]))).toBeInstanceOf(Matrix);
});

test("a complex result stops code that takes it for real, and realsqrt refuses to give one", () => {
  expect(() => 2 * sqrt(-4)).toThrow(MatlabError);
  expect(() => log([1, NaN, -2]).data).toThrow("A complex value was used where a real one is needed");
  expect(() => realsqrt([1, NaN, -2])).toThrow(/realsqrt: the result for -2 would be complex/);
});

test("round gives the same for a number and for an array", () => {
  const halves = fc.integer().map((n) => n / 2);
  fc.assert(
    fc.property(fc.oneof(fc.double(), halves), (x) => void expect(round([x]).get(1) + 0).toBe(round(x) + 0)),
  );
});

test("mod has the sign of the divisor and differs from the dividend by a multiple of it", () => {
  fc.assert(
    fc.property(fc.maxSafeInteger(), fc.integer().filter(Boolean), (x, y) => {
      const [a, b] = [BigInt(x), BigInt(y)];
      expect(mod(x, y)).toBe(Number(((a % b) + b) % b));
    }),
  );
});

test("log2 splits every finite number exactly, and eps is the step to the next one", () => {
  fc.assert(
    fc.property(fc.double({ min: Number.MIN_VALUE, max: 1e308, noNaN: true }), (x) => {
      const [fraction, exponent] = log2.outputs(2, x);
      expect(fraction >= 0.5 && fraction < 1).toBe(true);
      expect(2 * fraction * 2 ** (exponent - 1)).toBe(x);
      const next = Float64Array.of(x);
      new BigInt64Array(next.buffer)[0]++;
      expect(eps(x)).toBe(next[0] - x);
    }),
  );
});
