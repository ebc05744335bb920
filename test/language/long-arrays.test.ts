import {
  abs,
  and,
  ceil,
  colon,
  eq,
  exp,
  fix,
  floor,
  ge,
  gt,
  horzcat,
  index,
  isfinite,
  isinf,
  isnan,
  le,
  log,
  lt,
  Matrix,
  max,
  min,
  minus,
  ne,
  or,
  permute,
  plus,
  power,
  rdivide,
  remove,
  round,
  sign,
  sqrt,
  sum,
  times,
  transpose,
  type Value,
  xor,
} from "radbas";
import { expect, test } from "vitest";

const ODD = [0, -0, 1, -1, 0.5, -2.5, 1e308, 5e-324, Infinity, -Infinity, NaN];
/** More than two tiles of a kernel, and not a whole number of vectors. */
const LONG = 16387;

const cycle = (values: number[], hold = 1) =>
  Array.from({ length: LONG }, (_, k) => values[Math.floor(k / hold) % values.length]);
const elements = (value: Value) => [...(value as Matrix).data];

const PAIRWISE: Record<string, (a: Value, b: Value) => Value> = {
  plus,
  minus,
  times,
  rdivide,
  eq,
  ne,
  lt,
  le,
  gt,
  ge,
  max,
  min,
  and,
  or,
  xor,
};
const SINGLE: Record<string, (x: Value) => Value> = {
  abs,
  sqrt,
  floor,
  ceil,
  fix,
  sign,
  isnan,
  isinf,
  isfinite,
  exp,
  log,
};

test.each(Object.entries(PAIRWISE))("%s gives a long array what it gives each pair of numbers", (name, f) => {
  const values = ["and", "or", "xor"].includes(name) ? ODD.slice(0, -1) : ODD;
  const [x, y] = [cycle(values), cycle(values, values.length)];
  expect(elements(f(x, y))).toEqual(x.map((a, k) => Number(f(a, y[k]))));
  expect(elements(f(x, 0.5))).toEqual(x.map((a) => Number(f(a, 0.5))));
  expect(elements(f(-1, y))).toEqual(y.map((b) => Number(f(-1, b))));
});

test.each(Object.entries(SINGLE))("%s gives a long array what it gives each number", (name, f) => {
  const x = cycle(name === "sqrt" || name === "log" ? ODD.filter((a) => !(a < 0)) : ODD);
  expect(elements(f(x))).toEqual(x.map((a) => Number(f(a))));
});

test("squares and cubes of a long array are products", () => {
  const x = cycle(ODD);
  expect(elements(power(x, 2))).toEqual(x.map((a) => a * a));
  expect(elements(power(x, 3))).toEqual(x.map((a) => a * a * a));
});

test("one negative element in a long array makes its root complex", () => {
  expect(sqrt(cycle([4]).with(5000, -4)).at(5000)).toEqual({ re: 0, im: 2 });
});

test.each([
  [3, 2000],
  [2000, 3],
  [300, 41],
])("a row or a column expands over a %i×%i matrix on either side", (rows, columns) => {
  const table = (m: number, n: number, f: (i: number, j: number) => number) =>
    new Matrix(
      m,
      n,
      Float64Array.from({ length: m * n }, (_, k) => f(k % m, Math.floor(k / m))),
    );
  const full = table(rows, columns, (i, j) => i * j);
  const column = table(rows, 1, (i) => i);
  const row = table(1, columns, (_, j) => j);
  expect(minus(full, column)).toEqual(table(rows, columns, (i, j) => i * j - i));
  expect(minus(row, full)).toEqual(table(rows, columns, (i, j) => j - i * j));
  expect(minus(column, row)).toEqual(table(rows, columns, (i, j) => i - j));
});

// Expected values: Python's decimal module with 60 digits.
test("exp, log and powers are correctly rounded across their range", () => {
  expect(elements(exp([1, -1, 0.3, -12.75, 100.1, 709.7, -740.5]))).toEqual([
    Math.E,
    0.36787944117144233,
    1.3498588075760032,
    2.902320408650404e-6,
    2.9708288895158073e43,
    1.6549840276802644e308,
    2.5e-322,
  ]);
  expect(elements(log([2, 10, 0.999, 1.0001, 1e300, 5e-324]))).toEqual([
    Math.LN2,
    Math.LN10,
    -0.0010005003335835344,
    9.999500033329732e-5,
    690.7755278982137,
    -744.4400719213812,
  ]);
  expect(
    elements(power([2, 10, 10, 10, 1.0001, -1.1, 0.7, 2], [0.3, 22, 308, -300, 5000.5, 7, -1.7, -1074])),
  ).toEqual([
    1.2311444133449163, 1e22, 1e308, 1e-300, 1.6487624878731344, -1.9487171000000012, 1.833721309776816,
    5e-324,
  ]);
});

test.each([
  [1, 1],
  [7000, -3],
  [2 ** 53, 3],
])("a long range from %i in steps of %i holds first + k * step", (first, step) => {
  const range = elements(colon(first, step, first + 9000 * step));
  expect(range).toEqual(Array.from({ length: 9001 }, (_, k) => first + k * step));
});

test("indices with the ends of a range are still read one by one", () => {
  const x = colon(10, 10, 2030);
  for (const at of [1, 100, 101, 102, 103, 201]) {
    const indices = elements(colon(1, 203)).with(at, 7);
    expect(elements(index(x, Matrix.row(indices)))).toEqual(indices.map((k) => 10 * k));
    expect(() => index(x, Matrix.row(indices.with(at, 1.5)))).toThrow("but one is 1.5");
    expect(() => index(x, Matrix.row(indices.with(at, 2 ** 32 + 1)))).toThrow("Index exceeds");
  }
});

test("deleting neighbouring slices leaves what indexing the others gives", () => {
  const array = Matrix.of([120, 5, 4], colon(1, 2400).data);
  expect(remove(array.copy(), [[2, 3], ":", ":"])).toEqual(index(array, horzcat(1, colon(4, 120)), ":", ":"));
  expect(remove(array.copy(), [":", [2, 3], ":"])).toEqual(index(array, ":", [1, 4, 5], ":"));
  expect(remove(array.copy(), [":", ":", 4])).toEqual(index(array, ":", ":", [1, 2, 3]));
});

test("a row of indices into text gives text", () => {
  expect([index("radial", colon(2, 4)), index("radial", colon(6, -2, 1))]).toEqual(["adi", "lia"]);
  expect(() => index("radial", colon(5, 7))).toThrow("it is 7, and the array is 1×6");
});

test.each([
  [131, 3],
  [3, 131],
  [70, 67],
])("a %i×%i matrix is transposed and summed as the formulas say", (rows, columns) => {
  const a = new Matrix(rows, columns, colon(1, rows * columns).data);
  const byColumn = Array.from({ length: columns }, (_, j) => elements(colon(j * rows + 1, (j + 1) * rows)));
  expect(transpose(a).toArray()).toEqual(byColumn);
  expect(elements(sum(a))).toEqual(byColumn.map(([top]) => rows * top + (rows * (rows - 1)) / 2));
});

test.each(["123", "132", "213", "231", "312", "321"])(
  "permute in the order %s moves every element",
  (digits) => {
    const order = [...digits].map(Number);
    const array = Matrix.of([101, 3, 34], colon(1, 10302).data);
    const moved = permute(array, order);
    const found = elements(array).map((_, k) => {
      const place = [k % 101, Math.floor(k / 101) % 3, Math.floor(k / 303)];
      return moved.get(...order.map((d) => place[d - 1] + 1));
    });
    expect(found).toEqual(elements(array));
  },
);

test("round takes halves away from zero and keeps the sign of zero, in arrays as in numbers", () => {
  const given = [-0, -0.3, 0.49999999999999994, 0.5, -2.5, 2 ** 52 - 0.5, 2 ** 52 + 1, -Infinity, NaN];
  const expected = [-0, -0, 0, 1, -3, 2 ** 52, 2 ** 52 + 1, -Infinity, NaN];
  expect(given.map((x) => round(x))).toEqual(expected);
  expect(elements(round(given))).toEqual(expected);
});
