/** The fixture was written by openpyxl; fixtures/make.py has its cells. */
import { readFileSync, writeFileSync } from "node:fs";
import { Cell, importdata, Matrix, readmatrix, writematrix, xlsfinfo, xlsread, xlswrite } from "radbas";
import { expect, test } from "vitest";
import { capture } from "../support/capture.ts";
import { useScratchFolder } from "../support/scratch.ts";

useScratchFolder();

const N = Number.NaN;
const book = readFileSync(new URL("fixtures/book.xlsx", import.meta.url));

test("xlsread gives the numbers, the text and every cell", () => {
  const [numbers, texts, raw] = xlsread.outputs(3, book);
  expect(numbers.toArray()).toEqual([
    [1, 2],
    [3, N],
    [N, 6],
  ]);
  expect(texts).toEqual(new Cell([3, 2], ["x", "", "", "y", "", "n/a"]));
  expect(raw).toEqual(new Cell([4, 2], ["x", 1, 3, N, "y", 2, "n/a", 6]));
  expect(readmatrix(book)).toEqual(numbers);
});

test("sheets and ranges select, and a missing sheet is answered with those there are", () => {
  expect(xlsread(book, "other").toArray()).toEqual([[7]]);
  expect(xlsread(book, "A1:A9").toArray()).toEqual([[1], [3]]);
  expect(xlsread(book, 1, "B:B").toArray()).toEqual([[2], [N], [6]]);
  expect(() => xlsread(book, 3)).toThrow("has no sheet 3. Its sheets are 'Data', 'Other'.");
  expect(() => xlsread(book.subarray(0, 999))).toThrow("cannot be read as a workbook");
});

test("importdata gives a field for each of several sheets, and a matrix for one of numbers", () => {
  expect(Object.keys(importdata(book).data)).toEqual(["Data", "Other"]);
  xlswrite("plain", [1, 2]);
  expect(importdata("plain").toArray()).toEqual([[1, 2]]);
});

test.each(["out.xls", "out.xlsx"])("%s keeps other cells, gains sheets, and holds text as text", (name) => {
  const texts = ["=1+1", "007", "真".repeat(300)];
  xlswrite(name, Cell.row(texts));
  xlswrite(name, [Math.PI, N, 1e-290], 1, "A2");
  xlswrite(name, 5, "结果", "B2:C2");
  writematrix([8, 9], name, "Sheet", "结果", "WriteMode", "append");
  expect(xlsread.outputs(3, name)[2].items).toEqual([texts[0], Math.PI, texts[1], N, texts[2], 1e-290]);
  expect(xlsread(name, 2).toArray()).toEqual([
    [N, 5],
    [8, 9],
  ]);
  expect(xlsfinfo.outputs(2, name)[1].items).toEqual(["Sheet1", "结果"]);
});

test("Inf at the edge of the numbers, and data on a later sheet, are pointed out", () => {
  xlswrite(
    "later.xlsx",
    [
      [1, Infinity],
      [2, Infinity],
    ],
    "Runs",
  );
  expect(capture(() => xlsread("later.xlsx", "Runs")).err).toContain("'Inf' in column 2");
  xlswrite("second.xlsx", [[1], [2]], 2);
  expect(capture(() => readmatrix("second.xlsx")).err).toContain(
    "the first sheet has no data, but 'Sheet2' has",
  );
});

test("data that a sheet cannot hold is refused, not cut off", () => {
  expect(() => xlswrite("wide.xls", new Matrix(1, 257))).toThrow(/256 columns/);
});

test("a damaged xlsx file is read or refused, and never hangs", () => {
  for (let at = 0; at < book.length; at += 53) {
    try {
      xlsread(Uint8Array.from(book).fill(at, at, at + 2));
    } catch (error) {
      expect(error.name).toBe("MatlabError");
    }
  }
});

test("a file that only has a workbook's name is left as it is", () => {
  writeFileSync("codes.xls", "007\t1/2\n");
  expect(() => xlswrite("codes.xls", 5, 1, "D1")).toThrow("exists but is not a workbook");
  expect(readFileSync("codes.xls", "utf8")).toBe("007\t1/2\n");
});

test.each(["3.25", "(3.25)", "3.25-", "12%"])("the text %s among numbers is never NaN in silence", (text) => {
  xlswrite("mixed.xlsx", new Cell([4, 1], ["x1", 1, text, 2]));
  for (const read of [xlsread, importdata])
    expect(capture(() => read("mixed.xlsx")).err).toContain(`row 3: '${text}' in column 1 is stored as text`);
  expect(capture(() => xlsread.outputs(2, "mixed.xlsx")).err).toBe("");
  const { result, err } = capture(() => readmatrix("mixed.xlsx"));
  expect([result.data[1], err === ""]).toEqual(text === "3.25" ? [3.25, true] : [N, false]);
});

test.each(["a_x0041_b", "_x005F_", "<a>&amp;", "a\u0001b", " a\nb "])(
  "%j survives two writes to xlsx",
  (text) => {
    xlswrite("text.xlsx", Cell.row([text]));
    xlswrite("text.xlsx", 1, 1, "B1");
    expect(xlsread.outputs(2, "text.xlsx")[1].items).toEqual([text]);
  },
);

test.each(["xls", "xlsx", "xlsm", "xlsb", "ods"])(
  "%s: empty sheets and rows elsewhere do not stop a write",
  (type) => {
    const name = `gaps.${type}`;
    xlswrite(name, [1, 2], 3, "B4");
    xlswrite(name, 3, 1, "A2");
    xlswrite(name, 4, "Last");
    expect(xlsread(name, 3, "B4:C4").toArray()).toEqual([[1, 2]]);
    expect([1, 2, "Last"].map((sheet) => [...xlsread(name, sheet).data])).toEqual([[3], [], [4]]);
  },
);
