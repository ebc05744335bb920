// Copies share their elements, and results wait to be computed. Neither may ever show.
import fc from "fast-check";
import * as r from "radbas";
import { Matrix } from "radbas";
import { expect, test } from "vitest";
import { uniform } from "../engine/plain.ts";

const numbered = (rows, columns) => r.reshape(r.colon(1, rows * columns), rows, columns);

/** Ways to make a value from a matrix, each with what that does to a plain array of rows. */
const DERIVED = {
  copy: [r.copy, (rows) => rows],
  reshape: [(x) => r.reshape(x, r.size(x)), (rows) => rows],
  all: [(x) => r.index(x, ":", ":"), (rows) => rows],
  stored: [(x) => r.content(r.cellOf([x]), 1), (rows) => rows],
  plus: [(x) => r.plus(x, 1), (rows) => rows.map((row) => row.map((x) => x + 1))],
  transpose: [r.transpose, (rows) => rows[0].map((_, j) => rows.map((row) => row[j]))],
  stretched: [(x) => r.repmat(r.index(x, ":", 1), 1, 3), (rows) => rows.map(([x]) => [x, x, x])],
  tail: [
    (x) => r.index(x, ":", r.through(Math.min(2, x.columns), x.columns)),
    (rows) => rows.map((row) => row.slice(+(row.length > 1))),
  ],
  repeated: [
    (x) => r.index(r.index(x, ":", 1), ":", r.ones(1, 5)),
    (rows) => rows.map(([x]) => [x, x, x, x, x]),
  ],
  stacked: [
    (x) => r.index(r.index(x, 1, ":"), r.ones(5, 1), ":"),
    ([row]) => [1, 2, 3, 4, 5].map(() => [...row]),
  ],
  read: [(x) => r.plus(x, r.times(0, r.numel(r.sort(x)))), (rows) => rows],
};

test("whatever is copied, derived and written, in any order, each matrix behaves as if it had its own array", () => {
  const step = fc.tuple(
    fc.nat(5),
    fc.constantFrom(...Object.keys(DERIVED), "assign", "grow", "cut", "hold", "write"),
  );
  const sizes = fc.constantFrom([2, 3], [5, 6], [1, 200], [50, 3], [40, 30]);
  fc.assert(
    fc.property(sizes, fc.array(step, { minLength: 5, maxLength: 25 }), (size, steps) => {
      const values = [{ matrix: numbered(...size), rows: numbered(...size).toArray(), held: undefined }];
      for (const [turn, [back, action]] of steps.entries()) {
        const value = values.at(-1 - (back % values.length));
        const { matrix, rows } = value;
        if (action in DERIVED) {
          const [derive, model] = DERIVED[action];
          values.push({ matrix: derive(matrix), rows: structuredClone(model(rows)) });
        } else if (action === "hold") value.held = matrix.data;
        else if (action === "grow" || (action === "cut" && matrix.columns > 1)) {
          if (action === "grow") r.assign(matrix, [":", matrix.columns + 1], 0);
          else r.remove(matrix, [":", 1]);
          for (const row of rows) action === "grow" ? row.push(0) : row.shift();
          value.held = undefined;
        } else {
          if (action === "write") (value.held ?? matrix.data)[0] = -turn;
          else r.assign(matrix, [1, 1], -turn);
          rows[0][0] = -turn;
        }
      }
      for (const { matrix, rows } of values) expect(JSON.stringify(matrix)).toBe(JSON.stringify(rows));
    }),
    { seed: 1, numRuns: 400 },
  );
});

test("a buffer that a matrix wraps can be refilled without changing earlier results", () => {
  const buffer = new Float64Array(2000);
  const x = new Matrix(40, 50, buffer);
  const results = [1, 2, 2, 2, 3].flatMap((k) => {
    buffer.fill(k);
    return [r.copy(x), r.times(x, 1), r.transpose(x)];
  });
  expect(results.map((result) => result.get(7)).join("")).toBe("111222222222333");
});

test.each([
  ["a result", () => r.rand(40)],
  ["a wrapped buffer", () => new Matrix(40, 40, new Float64Array(1600))],
])("many copies of %s hold one array between them, even once they have been read", (_, make) => {
  const x = make();
  const copies = Array.from({ length: 20 }, () => r.copy({ x }).x);
  for (const each of copies) r.median(r.mtimes(each, r.sort(each)));
  expect(new Set(copies.map((each) => each.elements)).size).toBeLessThanOrEqual(2);
});

test("a small result's data has a buffer to itself", () => {
  const { data } = r.plus(numbered(4, 5), 1);
  expect(data.buffer.byteLength).toBe(data.byteLength);
});

const library = { ...r };
const UNARY = ["uminus", "abs", "exp", "tanh", "sin", "cos", "floor", "ceil", "fix", "isnan", "isfinite"];
const BINARY = ["plus", "minus", "times", "rdivide", "max", "min", "lt", "ge", "eq"];
const SPECIAL = [0, -0, Number.NaN, Infinity, -Infinity, 5e-324, 600, -600, -720, -800, 1e308];

/** Each way in which an operand can fill a matrix, as the matrix and as a function of the place. */
function leafOf(kind, rows, columns, draw) {
  const fill = (m, n) => {
    const number = () => (draw() < 0.03 ? SPECIAL[Math.floor(draw() * SPECIAL.length)] : 6 * draw() - 3);
    return new Matrix(m, n, Float64Array.from({ length: m * n }, number)).seal();
  };
  const [x, column, row, flipped] = [
    fill(rows, columns),
    fill(rows, 1),
    fill(1, columns),
    fill(columns, rows),
  ];
  return [
    [x, (i, j) => x.get(i, j)],
    [new Matrix(rows, columns, Float64Array.from(x)), (i, j) => x.get(i, j)],
    [column, (i) => column.get(i)],
    [row, (_, j) => row.get(j)],
    [x.get(1), () => x.get(1)],
    [r.repmat(column, 1, columns), (i) => column.get(i)],
    [r.mtimes(r.ones(rows, 1), row), (_, j) => row.get(j)],
    [r.transpose(r.repmat(r.transpose(row), 1, rows)), (_, j) => row.get(j)],
    [r.mtimes(column, row), (i, j) => column.get(i) * row.get(j)],
    [r.transpose(flipped), (i, j) => flipped.get(j, i)],
    [r.eye(rows, columns), (i, j) => +(i === j)],
    [r.ones(rows, columns), () => 1],
  ][kind];
}

test("a fused expression, and its sums, have the bits that one number at a time gives", () => {
  const sizes = fc.constantFrom(
    [1, 129],
    [131, 1],
    [3, 45],
    [13, 171],
    [1, 8195],
    [8193, 2],
    [2731, 4],
    [2, 4097],
  );
  const step = fc.tuple(fc.constantFrom(...UNARY, ...BINARY, ...BINARY, "power"), fc.nat(11), fc.nat(5));
  fc.assert(
    fc.property(
      sizes,
      fc.array(step, { minLength: 1, maxLength: 16, size: "max" }),
      fc.nat(),
      ([rows, columns], steps, seed) => {
        const build = () => {
          const draw = uniform(seed);
          const terms = [leafOf(0, rows, columns, draw)];
          for (const [name, kind, form] of steps) {
            const last = terms.at(-1);
            let operands = [last];
            if (name === "power") operands.push([[2, 3, -1, 5, 2, 4][form]].flatMap((n) => [n, () => n]));
            else if (BINARY.includes(name)) {
              const other = form === 0 ? terms[kind % terms.length] : leafOf(kind, rows, columns, draw);
              operands = form % 2 ? [last, other] : [other, last];
            }
            const result = library[name](...operands.map(([value]) => value));
            const known = new Map();
            const at = (i, j) => {
              const key = i + j * rows;
              if (!known.has(key)) known.set(key, Number(library[name](...operands.map(([, f]) => f(i, j)))));
              return known.get(key);
            };
            terms.push([result.class === "logical" ? r.uplus(result) : result, at]);
          }
          return terms.at(-1);
        };
        const [fused, at] = build();
        const expected = Matrix.of([rows, columns]);
        for (let k = 0; k < expected.count; k++)
          expected.data[k] = at((k % rows) + 1, Math.floor(k / rows) + 1);
        const options = [[], [1], [2]][seed % 3];
        const reduce = seed % 2 ? r.sum : r.mean;
        const sameBits = (a, b) => [...a].every((x, k) => Object.is(x, b.elements[k])) && a.count === b.count;
        const [sums, expectedSums] = [fused, expected].map((x) => r.horzcat(reduce(x, ...options)));
        expect([sameBits(sums, expectedSums), sums.size]).toEqual([true, expectedSums.size]);
        expect(sameBits(fused, expected)).toBe(true);
      },
    ),
    { seed: 2, numRuns: 60 },
  );
});

test("a product has the same bits whether or not its transposes have been made", () => {
  const length = fc.constantFrom(1, 2, 3, 9, 70, 131);
  fc.assert(
    fc.property(length, length, length, (rows, depth, columns) => {
      const [a, b] = [r.rand(depth, rows), r.rand(columns, depth)];
      const made = (x) => new Matrix(x.columns, x.rows, Float64Array.from(r.transpose(x)));
      expect(r.mtimes(r.transpose(a), r.transpose(b))).toEqual(r.mtimes(made(a), made(b)));
      expect(r.mtimes(r.transpose(a), a)).toEqual(r.mtimes(made(a), a));
    }),
    { seed: 3, numRuns: 60 },
  );
});

test("a fault in a long expression is thrown by the call that has it", () => {
  const waiting = r.times(r.rand(20), 2);
  expect(() => r.plus(waiting, r.rand(21))).toThrow("20×20 and 21×21");
  expect(() => r.and(r.rdivide(r.times(waiting, 0), 0), 1)).toThrow("NaN cannot be converted");
  expect(() => r.realsqrt(r.uminus(waiting))).toThrow("would be complex");
  expect(() => r.plus(r.ones(1e5, 1), r.ones(1, 1e5))).toThrow("at most 8 GiB");
});

test("a sum that grows in a loop keeps only a few of its terms waiting", () => {
  let total = r.zeros(20);
  for (let k = 1; k <= 1000; k++) total = r.plus(r.times(r.ones(20), k), total);
  expect(total.get(400)).toBe(500500);
});

test("exp is within one unit in the last place of the engine's, and tanh within four, over their whole range", () => {
  const draw = uniform(3);
  const x = Matrix.row(Array.from({ length: 20000 }, (_, k) => (2 * draw() - 1) * 750 * 2 ** -(k % 40)));
  const worst = (f, reference) =>
    Math.max(
      ...[...f(x)].map((y, k) =>
        y === reference(x.get(k + 1)) ? 0 : Math.abs(y - reference(x.get(k + 1))) / r.eps(y),
      ),
    );
  expect(worst(r.exp, Math.exp)).toBeLessThanOrEqual(1);
  expect(worst(r.tanh, Math.tanh)).toBeLessThanOrEqual(4);
  expect([0, -0, Infinity, -Infinity, Number.NaN].map((x) => r.tanh(x))).toEqual([0, -0, 1, -1, Number.NaN]);
});

test("sin and cos are within one unit in the last place of the engine's, near their zeros and far out too", () => {
  const draw = uniform(4);
  const spread = Array.from({ length: 20000 }, (_, k) => (2 * draw() - 1) * 2 ** (30 - (k % 60)));
  const nearZeros = Array.from(
    { length: 6000 },
    (_, k) => ((k >> 2) ** 2 * Math.PI * (1 + 2 ** -(k % 53))) / 2,
  );
  const x = Matrix.row([...spread, ...nearZeros, Math.PI, 1e22, -1e300]);
  for (const name of ["sin", "cos"]) {
    const gaps = [...library[name](x)].map((y, k) => Math.abs(y - Math[name](x.get(k + 1))) / r.eps(y));
    expect(Math.max(...gaps)).toBeLessThanOrEqual(1);
  }
  expect([0, -0, Infinity, Number.NaN].map((x) => r.sin(x))).toEqual([0, -0, Number.NaN, Number.NaN]);
});

test("a long run of an array is not copied, and a short one does not keep the array alive", () => {
  const x = numbered(100, 100);
  expect(r.index(x, r.through(2, 10000)).elements.buffer).toBe(x.elements.buffer);
  let rest = x;
  for (let k = 0; k < 8; k++) rest = r.index(rest, r.through(1001, rest.count));
  expect([rest.get(1), rest.count]).toEqual([8001, 2000]);
  expect(rest.elements.buffer.byteLength).toBeLessThanOrEqual(2 * rest.elements.byteLength);
});

test("empty cells are one object, which no assignment changes", () => {
  const c = r.cell(1, 3);
  expect(new Set(r.copy(c).items).size).toBe(1);
  r.assign(c, r.braces(1), [2], 5);
  r.assign(c, r.braces(2), [1, ":"], [6, 7]);
  const own = r.copy(c.get(3));
  r.assign(own, [1], 8);
  expect([...c.items, own, r.cell(1).get(1)].map(String)).toEqual(["[0 5]", "[6 7]", "[]", "8", "[]"]);
});

test.each([
  ["cell", () => r.cell(1e4)],
  ["a far cell", () => r.assign(r.cell(0), r.braces(1e4, 1e4), 1)],
  ["a far struct", () => r.assign(undefined, [3e7], "a", 1)],
  ["repmat", () => r.repmat({ a: r.ones(2), b: 1 }, 3000, 3000)],
  ["strings", () => r.strings(1e4)],
])("%s past the limit is refused before anything is made", (_, make) => {
  expect(make).toThrow("is too large; one holds at most");
});

test("making one element of a copy complex leaves the original", () => {
  const original = Matrix.row([1, 2, 3]);
  r.assign(r.copy(original), [2], r.complex(5, 1));
  expect([...original]).toEqual([1, 2, 3]);
});
