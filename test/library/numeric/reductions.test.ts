import fc from "fast-check";
import { corr, cumsum, histcounts, Matrix, max, mean, median, min, prctile, prod, std, sum } from "radbas";
import { expect, test } from "vitest";
import { toMatrix } from "../../../compat/language/values/convert.ts";

const arrays = fc.array(fc.integer({ min: 1, max: 5 }), { minLength: 2, maxLength: 4 }).chain((size) => {
  const count = size.reduce((a, b) => a * b);
  const elements = fc.array(fc.integer({ min: -9, max: 9 }), { minLength: count, maxLength: count });
  return elements.map((values) => Matrix.of(size, Float64Array.from(values)));
});

/** The elements that differ only in dimension `dim`, grouped by their subscripts. */
function groups({ data, size }, dim) {
  const stride = size.slice(0, dim - 1).reduce((a, b) => a * b, 1);
  const lanes = new Map();
  data.forEach((value, i) => {
    const key = i - (Math.floor(i / stride) % (size[dim - 1] ?? 1)) * stride;
    lanes.set(key, [...(lanes.get(key) ?? []), value]);
  });
  return [...lanes.values()];
}

const total = (lane) => lane.reduce((a, b) => a + b);
const middle = (lane) => {
  const sorted = lane.toSorted((a, b) => a - b);
  return (sorted[(lane.length - 1) >> 1] + sorted[lane.length >> 1]) / 2;
};

test.each([
  ["sum", sum, total],
  ["prod", prod, (lane) => lane.reduce((a, b) => a * b)],
  ["mean", mean, (lane) => total(lane) / lane.length],
  ["median", median, middle],
  ["min", (x, dim) => min(x, [], dim), (lane) => Math.min(...lane)],
  ["max's index", (x, dim) => max.outputs(2, x, [], dim)[1], (lane) => lane.indexOf(Math.max(...lane)) + 1],
])(
  "%s follows its definition along every dimension, and leaves its argument alone",
  (_, reduce, definition) => {
    fc.assert(
      fc.property(arrays, fc.integer({ min: 1, max: 5 }), (x, dim) => {
        const before = x.data.slice();
        expect([...toMatrix(reduce(x, dim), "result").data]).toEqual(groups(x, dim).map(definition));
        expect(x.data).toEqual(before);
      }),
    );
  },
);

test("a result shares no storage with its argument, even along a dimension of length 1", () => {
  const x = Matrix.row([1, 2, 3]);
  for (const result of [sum(x, 1), max(x, [], 1), cumsum(x, 1), median(x, 1), std(x, 0, 1)]) {
    expect(result.data.buffer).not.toBe(x.data.buffer);
  }
});

test("the median of long sorted, reversed and organ-pipe data is its middle", () => {
  const n = 20_001;
  for (const value of [(i) => i, (i) => -i, (i) => Math.min(i, n - i), () => 4]) {
    const x = Array.from({ length: n }, (_, i) => value(i));
    expect(median(x)).toBe(middle(x));
    expect(prctile(x, 50)).toBe(middle(x));
  }
});

test("the bins that histcounts chooses hold every finite element", () => {
  const data = fc.array(fc.double({ min: -1e6, max: 1e6, noNaN: true }), { maxLength: 40 });
  fc.assert(
    fc.property(
      data,
      fc.constantFrom([], [1], [7], ["BinMethod", "fd"], ["BinMethod", "sturges"]),
      (x, options) => {
        expect(sum(histcounts(x, ...options))).toBe(x.length);
      },
    ),
  );
});

test("corr gives the coefficient and p-value of SciPy's pearsonr", () => {
  const [x, y] = [Matrix.column([1, 2, 6, 4, 9, 3]), Matrix.column([3, 1, 0, 2, -4, 2])];
  const [r, p] = corr.outputs(2, x, y);
  expect(r).toBeCloseTo(-0.9189796261475429, 14);
  expect(p).toBeCloseTo(0.009580530409080778, 14);
  expect(corr.outputs(2, x, y, "Tail", "left")[1]).toBeCloseTo(0.009580530409080778 / 2, 14);
});
