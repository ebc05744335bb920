import { Cell, caught, disp, display, echo, format, Matrix, StringArray, StructArray, string } from "radbas";
import { afterEach, expect, test } from "vitest";
import { capture } from "../../support/capture.ts";

// These layouts are not among the recordings. They follow the recorded rules and MATLAB's reference pages.

afterEach(() => format());

function body(value) {
  return capture(() => echo("x", value)).out.replace(/^\nx = ?\n\n|\n\n$/g, "");
}

test.each([
  ["whole numbers from 1e9 take an exponent", 1e9, "   1.0000e+09"],
  ["negative zero is a bare zero", -0, "     0"],
  ["NaN fills a fractional field", [0.5, Number.NaN], "    0.5000       NaN"],
  ["an empty matrix gives its size", new Matrix(0, 3), "  0×3 empty double matrix"],
  ["empty chars give their size", "", "  0×0 empty char array"],
  ["an empty cell gives its size", new Cell([0, 0], []), "  0×0 empty cell array"],
  [
    "singles have a header",
    Matrix.row([0.5, 2], "single"),
    "  1×2 single row vector\n\n    0.5000    2.0000",
  ],
  ["a string is double-quoted", string("a"), '    "a"'],
  [
    "strings align on the left",
    new StringArray([2, 1], ["a", null]),
    '  2×1 string array\n\n    "a"      \n    <missing>',
  ],
  [
    "numbers in cells align on the right",
    Cell.column([1, 100]),
    "  2×1 cell array\n\n    {[  1]}\n    {[100]}",
  ],
  [
    "a struct array lists its fields",
    new StructArray([1, 2], [{ a: 1 }, { a: 2 }]),
    "  1×2 struct array with fields:\n\n    a",
  ],
  ["a struct may have no fields", {}, "  struct with no fields."],
  [
    "a cell in a field is spelled out",
    { c: Cell.row([1, "a", new Matrix(0, 0)]) },
    "  struct with fields:\n\n    c: {[1]  'a'  []}",
  ],
])("%s", (_, value, expected) => {
  expect(body(value)).toBe(expected);
});

test("an object prints its own text", () => {
  const exception = caught(new Error("boom"));
  expect(body(exception)).toBe(String(exception));
});

test("every element of a wide row is printed once, in order, within 80 columns", () => {
  const values = Array.from({ length: 5000 }, (_, k) => k + 1);
  const lines = body(values).split("\n");
  expect(
    lines
      .filter((line) => !line.includes("Column"))
      .join(" ")
      .trim()
      .split(/\s+/)
      .map(Number),
  ).toEqual(values);
  expect(lines.every((line) => line.length < 80)).toBe(true);
});

test("disp prints text bare, and nothing for an empty array", () => {
  const values = ["a", string("b"), "", new Matrix(0, 3)];
  expect(values.map((value) => capture(() => disp(value)).out)).toEqual(["a\n", "b\n", "", ""]);
});

test("display echoes under a name, and otherwise prints the value alone", () => {
  expect(capture(() => display(5, "n")).out).toBe("\nn =\n\n     5\n\n");
  expect(capture(() => display("text")).out).toBe("text\n");
});

test("a style that is not supported is an error, and changes nothing", () => {
  expect(() => format("hex")).toThrow(/format: the style must be one of short/);
  expect(body(0.5)).toBe("    0.5000");
});

test("format short e gives every element an exponent", () => {
  format("shortE");
  expect(body([0.5, 0])).toBe("   5.0000e-01            0");
});
