// The paths that long arrays take through the kernels, against plain loops.

import {
  all,
  and,
  any,
  assign,
  Cell,
  colon,
  columnsOf,
  diff,
  exp,
  find,
  gt,
  index,
  log,
  logical,
  logsig,
  Matrix,
  max,
  mean,
  min,
  minus,
  mtimes,
  nnz,
  power,
  radbas,
  remove,
  single,
  softmax,
  strcmp,
  sum,
  tansig,
  through,
  transpose,
  type Value,
  vec2ind,
} from "radbas";
import { describe, expect, test } from "vitest";
import { unfilledMatrix } from "../../compat/language/values/unfilled.ts";
import { uniform } from "../engine/plain.ts";
import { expectNear } from "../support/gap.ts";

/** More than two tiles, and not a whole number of vectors. */
const LONG = 16387;

const list = <Item>(length: number, f: (k: number) => Item) => Array.from({ length }, (_, k) => f(k));
const array = (size: number[], f: (k: number) => number) =>
  Matrix.of(
    size,
    Float64Array.from(
      list(
        size.reduce((a, b) => a * b),
        f,
      ),
    ),
  );
const elements = (value: Value) => (value instanceof Matrix ? [...value.data] : [Number(value)]);

describe.each([
  [1, 1, 300],
  [1, 5, 8195],
  [1, 255, 67],
  [2, 128, 1],
  [5, 3301, 1],
  [67, 131, 2],
  [2048, 9, 1],
  [4101, 7, 2],
  [300, 1, 2],
  [3, 4, 50],
])("along the middle of %i×%i×%i", (inner, length, outer) => {
  const size = [inner, length, outer];
  const draw = uniform(1);
  const lanesOf = ({ data }: Matrix) =>
    list(inner * outer, (lane) =>
      list(length, (k) => data[(lane % inner) + inner * (k + length * Math.floor(lane / inner))]),
    );

  test("sums add the elements in their order", () => {
    const x = array(size, (k) => (k === 77 ? NaN : draw() - 0.5));
    const sums = lanesOf(x).map((lane) => lane.reduce((a, b) => a + b, 0));
    expect(elements(sum(x, 2))).toEqual(sums);
    expect(elements(mean(x, 2))).toEqual(sums.map((total) => total / length));
  });

  test.each([
    ["ties", [0, -0, 1, 2, -1, NaN]],
    ["zeros", [0, -0]],
    ["no number above the worst", [NaN, NaN, -Infinity]],
    ["no number below the worst", [NaN, NaN, Infinity]],
    ["distinct numbers", list(99991, (k) => k)],
  ])("the first extreme wins, with %s", (_, choices) => {
    const x = array(size, () => choices[Math.floor(draw() * choices.length)]);
    for (const [f, sign] of [
      [max, 1],
      [min, -1],
    ] as const) {
      const winners = lanesOf(x).map((lane) => {
        let at = Math.max(
          0,
          lane.findIndex((a) => !Number.isNaN(a)),
        );
        for (let k = at; k < length; k++) if (sign * lane[k] > sign * lane[at]) at = k;
        return [lane[at], at + 1];
      });
      expect(f.outputs(2, x, [], 2).map(elements)).toEqual([0, 1].map((n) => winners.map((pair) => pair[n])));
    }
  });

  test("any and all look at every element", () => {
    const x = array(size, () => +(draw() < 1 / length));
    expect(elements(any(logical(x), 2))).toEqual(lanesOf(x).map((lane) => +lane.includes(1)));
    expect(elements(all(gt(1, x), 2))).toEqual(lanesOf(x).map((lane) => +!lane.includes(1)));
  });
});

test("in the tests, an element that nothing has written stands out", () => {
  expect(unfilledMatrix([1, 1]).data[0]).toBeLessThan(-1e77);
});

test("vec2ind finds the winner of many columns", () => {
  const x = array([3, 3001], (k) => +(k % 3 === Math.floor(k / 3) % 3));
  expect(elements(vec2ind(x))).toEqual(list(3001, (j) => (j % 3) + 1));
});

describe.each([0, 1, 8191, 8192, LONG - 2, LONG - 1])(
  "one odd element at offset %i of a long array",
  (at) => {
    const oneOf = (odd: number, usual: number) => array([1, LONG], (k) => (k === at ? odd : usual));

    test("is seen by any, all, nnz and find", () => {
      const mask = logical(oneOf(1, 0));
      expect([any(mask), all(logical(oneOf(0, 1))), nnz(mask), nnz(oneOf(NaN, -0))]).toEqual([
        true,
        false,
        1,
        1,
      ]);
      expect([find(oneOf(5e-324, -0)), find(mask, 1), find(mask, 2, "last")]).toEqual([
        at + 1,
        at + 1,
        at + 1,
      ]);
      expect([any(logical(oneOf(0, 0))), all(logical(oneOf(1, 1)))]).toEqual([false, true]);
    });

    test("makes the result complex, or is refused where it has no truth value", () => {
      expect(log(oneOf(-2, 2)).im.data).toContain(Math.PI);
      expect(power(oneOf(-Infinity, 2), 1.5).im.data).toContain(-Infinity);
      expect(() => and(oneOf(NaN, 1), true)).toThrow("NaN cannot be converted");
    });

    test.each([0, -0, -1, 0.5, 1 + 2 ** -52, 2.5, NaN, Infinity, -Infinity, -(2 ** 52)])(
      "is no index if it is %d",
      (odd) => {
        expect(() => index([1, 2, 3], oneOf(odd, 2))).toThrow("must be positive integers");
      },
    );

    test.each([4, 2 ** 31 - 1, 2 ** 31, 2 ** 31 + 1, 2 ** 32 + 1, 2 ** 53])(
      "is out of bounds if it is %d",
      (odd) => {
        expect(() => index([1, 2, 3], oneOf(odd, 2))).toThrow(`it is ${odd},`);
      },
    );

    test("decides how far an assignment grows its target", () => {
      expect(elements(assign(new Matrix(0, 0), [oneOf(4, 2)], 7))).toEqual([0, 7, 0, 7]);
    });
  },
);

test.each([3, 16, 17, 131])("long subscripts and masks pick from columns of %i", (rows) => {
  const draw = uniform(2);
  const x = array([rows, 701], (k) => k);
  const columns = list(603, () => 1 + Math.floor(701 * draw()));
  const picks = list(rows, (i) => rows - i);
  const expected = columns.flatMap((j) => picks.map((i) => i - 1 + rows * (j - 1)));
  expect(elements(index(x, picks, columns))).toEqual(expected);
  expect(
    elements(
      index(
        x,
        expected.map((k) => k + 1),
      ),
    ),
  ).toEqual(expected);
  const mask = array(x.size as number[], () => +(draw() < 0.3));
  expect(elements(index(x, logical(mask)))).toEqual(elements(x).filter((k) => mask.data[k]));
});

test.each([
  [3, 5501],
  [24, 683],
  [2, 256],
  [25, 300],
])("a narrow %i×%i matrix is transposed either way", (rows, columns) => {
  const wide = array([rows, columns], (k) => k);
  const tall = array([columns, rows], (k) => Math.floor(k / columns) + rows * (k % columns));
  expect(transpose(wide)).toEqual(tall);
  expect(transpose(tall)).toEqual(wide);
});

test.each([
  [3, 5501],
  [2047, 9],
  [2048, 3],
])("rows and columns expand over the tiles of %i×%i", (rows, columns) => {
  const table = (f: (i: number, j: number) => number) =>
    array([rows, columns], (k) => f(k % rows, Math.floor(k / rows)));
  const [column, row] = [array([rows, 1], (i) => i), array([1, columns], (j) => j)];
  expect(
    minus(
      column,
      table((i, j) => i * j),
    ),
  ).toEqual(table((i, j) => i - i * j));
  expect(
    minus(
      table((i, j) => i * j),
      row,
    ),
  ).toEqual(table((i, j) => i * j - j));
  expect(minus(row, column)).toEqual(table((i, j) => j - i));
});

test.each([-1, 0, 0.5, 1.7, -2.5, 5, 12, -3, Infinity, NaN])(
  "a long array to the power %d is what each number gives",
  (exponent) => {
    const bases = [
      0,
      -0,
      1,
      0.3,
      10,
      1e308,
      Infinity,
      NaN,
      ...(Number.isInteger(exponent) ? [-1, -2.5] : []),
    ];
    const x = array([LONG, 1], (k) => bases[k % bases.length]);
    expect(elements(power(x, exponent))).toEqual(elements(x).map((base) => power(base, exponent)));
  },
);

test("the transfer functions of a long array follow their formulas", () => {
  const x = array([7, 2341], (k) => 4 * Math.sin(k));
  const each = (f: (n: number) => number) => elements(x).map(f);
  expectNear(
    elements(radbas(x)),
    each((n) => Math.exp(-n * n)),
    1e-15,
  );
  expectNear(elements(tansig(x)), each(Math.tanh), 1e-15);
  expectNear(
    elements(logsig(x)),
    each((n) => (1 + Math.tanh(n / 2)) / 2),
    1e-15,
  );
  const totals = list(2341, (j) => list(7, (i) => Math.exp(x.data[i + 7 * j])).reduce((a, b) => a + b));
  expectNear(
    elements(softmax(x)),
    elements(x).map((n, k) => Math.exp(n) / totals[Math.floor(k / 7)]),
    1e-14,
  );
});

describe("deleting from a long row", () => {
  test("leaves the others, wherever the gap is, and can be followed by growth", () => {
    const expected = list(1000, (k) => k);
    let x = Matrix.row(expected);
    for (const at of [1, 990, 300, 700, 2]) {
      x = remove(x, [through(at, at + 2)]);
      expected.splice(at - 1, 3);
      x = assign(x, [x.count + 2], -at);
      expected.push(0, -at);
      expect(elements(x)).toEqual(expected);
    }
  });

  test("gives the memory back once half is gone", () => {
    let x = array([1, 1000], (k) => k);
    while (x.count > 200) x = remove(x, [1]);
    expect(elements(x)).toEqual(list(200, (k) => 800 + k));
    expect(x.data.buffer.byteLength).toBeLessThanOrEqual(2 * x.data.byteLength);
  });

  test("does not change a JavaScript array, or a loop over the row", () => {
    const data = Float64Array.from(list(200, (k) => k));
    remove(data, [50]);
    expect([...data]).toEqual(list(200, (k) => k));
    let x = Matrix.row(data);
    const seen = [];
    for (const value of columnsOf(x)) {
      if (seen.push(value) === 1) x = remove(x, [50]);
    }
    expect(seen).toEqual([...data]);
  });
});

test("a row goes from many short columns", () => {
  const x = array([5, 301], (k) => k);
  expect(elements(remove(x.copy(), [2, ":"]))).toEqual(elements(x).filter((k) => k % 5 !== 1));
});

test("strcmp finds one text in a list from either side, and nothing in what is not text", () => {
  const items = Cell.row(["ab", 3, Matrix.row([97, 98], "char"), Matrix.row([97, 98]), "a", ""]);
  expect(elements(strcmp(items, "ab"))).toEqual([1, 0, 1, 0, 0, 0]);
  expect(elements(strcmp(Cell.row(["a"]), items))).toEqual([0, 0, 0, 0, 1, 0]);
});

test("radbas gives the bits of exp(-n.^2), for a number and across tiles", () => {
  const n = Array.from({ length: 20001 }, (_, i) => (i - 1e4) / 360);
  const { data } = radbas(Matrix.row(n));
  expect([...data]).toEqual([...exp(Matrix.row(n.map((x) => -x * x))).data]);
  expect(n.map((x) => radbas(x))).toEqual([...data]);
  expect(Math.max(...n.map((x, i) => Math.abs(data[i] - Math.exp(-x * x))))).toBeLessThan(Number.EPSILON);
});

test("a row times a column is their inner product, in the operands' class", () => {
  const n = 1001;
  expect(mtimes(colon(1, n), transpose(colon(1, n))).toArray()).toEqual([[(n * (n + 1) * (2 * n + 1)) / 6]]);
  expect(mtimes(single([1, 2]), Matrix.column([3, 4]))).toMatchObject({
    class: "single",
    data: Float64Array.of(11),
  });
  expect(mtimes(new Matrix(1, 0), new Matrix(0, 1)).toArray()).toEqual([[0]]);
});

test.each([
  [[5, 301], 1],
  [[2, 3], 1],
  [[3, 4, 200], 2],
  [[18, 40], 1],
])("diff of a %j array along dimension %d takes no step from one lane to the next", (size, dim) => {
  const count = size.reduce((a, b) => a * b);
  const step = dim === 1 ? 1 : size[0];
  const places = [...Array(count).keys()];
  const inside = places.filter((k) => Math.floor(k / step) % size[dim - 1] < size[dim - 1] - 1);
  const { data } = diff(
    Matrix.of(
      size,
      Float64Array.from(places, (k) => k * k),
    ),
    1,
    dim,
  );
  expect([...data]).toEqual(inside.map((k) => step * (2 * k + step)));
});

test("of many rows that are assigned in no order, the last of a repeat stays", () => {
  const rows = Array.from({ length: 303 }, (_, k) => 1 + ((k * k) % 101));
  const values = new Matrix(
    303,
    2,
    Float64Array.from({ length: 606 }, (_, k) => k + 1),
  );
  const column = (j) =>
    Array.from({ length: 101 }, (_, i) => (rows.includes(i + 1) ? rows.lastIndexOf(i + 1) + 1 + 303 * j : 0));
  expect([...assign(new Matrix(101, 2), [rows, ":"], values).data]).toEqual([...column(0), ...column(1)]);
});
