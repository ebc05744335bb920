import { matrix } from "mathjs";
import { Matrix as MlMatrix } from "ml-matrix";
import { Cell, copy, Matrix, multiple } from "radbas";
import { expect, test } from "vitest";
import { toMatrix } from "../../compat/language/values/convert.ts";

test("a Matrix wraps its buffer, column by column", () => {
  const data = Float64Array.of(1, 2, 3, 4, 5, 6);
  const m = new Matrix(2, 3, data);
  expect(m.data).toBe(data);
  expect(m.toArray()).toEqual([
    [1, 3, 5],
    [2, 4, 6],
  ]);
  expect([m.get(2, 3), m.get(3)]).toEqual([6, 3]);
  expect(() => m.get(0, 1)).toThrow("Indices start at 1");
  expect(() => new Matrix(2, 2, data)).toThrow("4 elements");
});

test("an array too large to hold is refused with its size", () => {
  expect(() => new Matrix(1e5, 1e5)).toThrow("100000×100000 array would need 74.5 GiB");
});

test("arrays of rows, ml-matrix and mathjs matrices read alike", () => {
  const rows = [
    [1, 2, 3],
    [4, 5, 6],
  ];
  for (const form of [rows, rows.map((row) => Int16Array.from(row)), new MlMatrix(rows), matrix(rows)]) {
    expect(toMatrix(form, "f: X").toArray()).toEqual(rows);
  }
});

test("ragged rows and text are named by their place", () => {
  expect(() => toMatrix([[1, 2], [3]], "f: X")).toThrow("row 1 has 2 elements and row 2 has 1");
  expect(() => toMatrix([1, "2"] as never, "f: X")).toThrow('row 1, column 2 is the text "2"');
});

test("a copy shares nothing with its original", () => {
  const inner = Matrix.row([1, 2]);
  const duplicate = copy(Cell.row([{ inner }]));
  inner.data[0] = 9;
  expect(duplicate.get(1).inner.toArray()).toEqual([[1, 2]]);
});

test("a function is told how many outputs are wanted, and refuses too many", () => {
  const f = multiple("f", (count: number) => [count, 7]);
  expect(f()).toBe(1);
  expect(f.outputs(2)).toEqual([2, 7]);
  expect(() => f.outputs(3)).toThrow("f: too many output arguments");
});
