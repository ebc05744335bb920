import { assign, Cell, colon, index, Matrix, remove, through, type Value } from "radbas";
import { port } from "radbas/port";
import { describe, expect, test } from "vitest";

const numbered = (...size: number[]) =>
  Matrix.of(
    size,
    Float64Array.from({ length: size.reduce((a, b) => a * b) }, (_, k) => k + 1),
  );

const ARRAYS: Record<string, () => Value> = {
  row: () => numbered(1, 200),
  column: () => numbered(200, 1),
  matrix: () => numbered(130, 4),
  pages: () => numbered(3, 120, 2),
  scalar: () => 7,
  text: () => "radial",
  cell: () => Cell.row([1, "b", 3, "d"]),
};

const ENDS = [
  [2, 3],
  [1, 3.5],
  [2, 2],
  [3, 2],
  [5, 120],
  [150, 600],
  [0, 2],
  [1.5, 3],
  [1, Number.NaN],
  [1, 1e12],
  [1, 2, 4],
  [4, -1, 1],
  [2, 3, 600],
  [120, -7, 0.5],
  [3, -1, 0],
  [1, 0.5, 3],
  [1, 0, 3],
  [1, 1e10, 3],
  [2, -1, -Infinity],
];

function outcome(action: () => Value) {
  try {
    return action();
  } catch (error) {
    return String(error);
  }
}

describe.each(Object.entries(ARRAYS))("in a %s", (_, array) => {
  test.for(ENDS)(
    "through(%d, %d, %d) reads, writes, deletes and fails as colon does",
    ([first, second, third]) => {
      const outcomes = (range: typeof through) =>
        [(r: Value) => [r], (r: Value) => [r, ":"], (r: Value) => [1, r]].flatMap((place) => {
          const subscripts = () => place(range(first, second, third));
          return [
            outcome(() => index(array(), ...subscripts())),
            outcome(() => assign(array(), subscripts(), index(array(), 1))),
            outcome(() => remove(array(), subscripts())),
          ];
        });
      expect(outcomes(through)).toEqual(outcomes(colon));
    },
  );
});

test("a long range is read into a buffer of its own", () => {
  const { data } = index(numbered(1, 500), through(101, 400));
  expect([data[0], data[299], data.buffer.byteLength]).toEqual([101, 400, 2400]);
});

test("of repeated rows in an assignment, the last is kept", () => {
  expect(assign(new Matrix(2, 3), [[2, 2], ":"], numbered(2, 3)).toArray()).toEqual([
    [0, 0, 0],
    [2, 4, 6],
  ]);
});

test("a port uses through only where a range is sure to be a subscript", () => {
  const { code } = port("x = 1:9; f = @sum; x(1:2) = x(3:4); x(5:6) = []; y = f(1:3) + x(1:2:5);");
  expect(code.match(/(colon|through)\([^)]*\)/g)).toEqual([
    "colon(1, 9)",
    "through(1, 2)",
    "through(3, 4)",
    "through(5, 6)",
    "colon(1, 3)",
    "through(1, 2, 5)",
  ]);
});

test("a range with a step picks every so many, forwards or backwards", () => {
  expect(index(numbered(9, 1), through(8, -3, 1)).toArray()).toEqual([[8], [5], [2]]);
  expect(index(numbered(2, 5), 2, through(1, 2, 5)).toArray()).toEqual([[2, 6, 10]]);
});
