/** Expected values are those written into each table, read by the rules in MATLAB's reference pages. */
import { readFileSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import {
  Cell,
  csvread,
  csvwrite,
  dlmread,
  dlmwrite,
  importdata,
  readcell,
  readmatrix,
  writecell,
  writematrix,
} from "radbas";
import { expect, test } from "vitest";
import { capture } from "../support/capture.ts";
import { useScratchFolder } from "../support/scratch.ts";

useScratchFolder();

const N = Number.NaN;
const bytes = (text) => Buffer.from(text);

test.each(
  Object.entries({
    commas: "1.5,-2,3000\n4,5.25,6\n",
    "decimal commas": "a;b;c\n1,5;-2;3.000\n4;5,25;6",
    "tabs and decimal commas": "1,5\t-2\t3000\n4\t5,25\t6\n",
    "aligned spaces": "  x 1   y   z\n  1.5    -2  3e3\n    4  5.25    6  \n",
    "aligned tabs": "1.5\t\t-2\t3000\n4\t5.25\t6\n",
    "a byte-order mark and CRLF": "\ufeff1.5,-2,3000\r\n4,5.25,6\r\n",
    "full-width digits": "１．５,-2,3000\n4,5.25,6\n",
    "rows that end in a semicolon": "1.5 -2 3000;\n4 5.25 6 ;\n",
    "commas and a final semicolon": "1.5, -2, 3000;\n4, 5.25, 6\n",
    "tabs and a final comma": "1.5\t-2\t3000,\n4\t5.25\t6,\n",
    "bare CR": "1.5,-2,3000\r4,5.25,6\r",
    "titles and empty rows": "Run 7, May\nSamples:,2,\n,,\na,b,c\n\n1.5,-2,3000\n\n4,5.25,6\n,,\n\n",
    "trailing separators": "a,b,c,\n1.5,-2,3000,\n4,5.25,6,\n",
    quotes: '"a,\nb","c","d"\n"1.5","−2","3,000"\n"4","5.25","6"\n',
    "quoted decimal commas": '"1,5",-2,3000\n4,"5,25",6\n',
    comments: "# 1, 2, 3\n1.5, -2, 3000\n% more\n4, 5.25, 6\n",
    "UTF-16": Buffer.from("\ufeff真\t实\t值\n1.5\t-2\t3000\n4\t5.25\t6\n", "utf16le"),
  }),
)("a table with %s gives the clean numbers, without a warning", (_, text) => {
  const { result, err } = capture(() => [readmatrix(bytes(text)), importdata(bytes(text))]);
  const clean = [
    [1.5, -2, 3000],
    [4, 5.25, 6],
  ];
  expect([result[0].toArray(), (result[1].toArray ? result[1] : result[1].data).toArray(), err]).toEqual([
    clean,
    clean,
    "",
  ]);
});

test("gaps, marks for missing values and labels are NaN, and no row is dropped", () => {
  expect(readmatrix(bytes("id,x,y\na,NA,NA\nb,,2\nc,3,?\nd,4,5\n")).toArray()).toEqual([
    [N, N, N],
    [N, N, 2],
    [N, 3, N],
    [N, 4, 5],
  ]);
});

test.each([
  ["1 2 3\n4 6\n", /line 2: there are 2 fields, but line 1 has 3/],
  ["1,2\n3,4x\n5,6\n", /line 2: '4x' in column 2 is not a number/],
  ["x\n1,5\n2,25\n", /line 2: the comma is read as a delimiter/],
  ["oops,2\n3,4\n5,6\n", /line 1: this is taken for a heading/],
])("the doubtful table %j is reported with its line", (text, message) => {
  expect(capture(() => readmatrix(bytes(text))).err).toMatch(message);
});

test("numbers that can be read in two ways are refused until the mark is given", () => {
  expect(() => readmatrix(bytes("1,234\t5\n"))).toThrow(/line 1: '1,234' may be 1.234 or 1234/);
  expect(() => readmatrix(bytes("1,5;2\n2.5;3\n"))).toThrow(
    /line 2: '2.5' does not have the decimal mark ','/,
  );
  expect(readmatrix(bytes("1,234\t5\n"), "DecimalSeparator", ",").toArray()).toEqual([[1.234, 5]]);
});

test("Range and NumHeaderLines count the file's lines", () => {
  const file = bytes("a,b\n\n1,2\n3,4\n5,6\n");
  expect(readmatrix(file, "Range", "B3:B4").toArray()).toEqual([[2], [4]]);
  expect(readmatrix(file, "Range", "A:A").toArray()).toEqual([[1], [3], [5]]);
  expect(readmatrix(file, "NumHeaderLines", 4).toArray()).toEqual([[5, 6]]);
});

test("every double is read as JavaScript reads it", () => {
  const property = fc.property(
    fc.double({ noNaN: true }),
    fc.double({ min: -1e6, max: 1e6, noNaN: true }),
    fc.nat(18),
    (x, y, digits) => {
      const fields = [String(x), y.toFixed(digits), y.toExponential(digits)];
      expect([...csvread(bytes(fields.join(","))).data]).toEqual(fields.map(Number));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test("a file that is read in pieces keeps its rows, though quoted fields span lines", () => {
  const rows = Array.from({ length: 150_000 }, (_, k) => `"真\r\n实值 ""a""",${k},${k / 8}\r\n`);
  const { data, size } = readmatrix(bytes(rows.join("")));
  expect(size).toEqual([150_000, 3]);
  expect(data.subarray(300_000).every((x, k) => x === k / 8)).toBe(true);
});

test("importdata gives headings and labels as MATLAB arranges them", () => {
  const [headed, delimiter, lines] = importdata.outputs(3, bytes("Title\na,b\n1,2\nThe end\n"));
  expect([headed.data.toArray(), delimiter, lines]).toEqual([[[1, 2]], ",", 2]);
  expect([headed.textdata, headed.colheaders]).toEqual([
    new Cell([2, 2], ["Title", "a", "", "b"]),
    Cell.row(["a", "b"]),
  ]);
  expect(importdata(bytes("p 1 2\nq 3 4\n")).rowheaders).toEqual(Cell.column(["p", "q"]));
  expect(importdata(bytes("only\nwords here\n"))).toEqual(Cell.column(["only", "words here"]));
  expect(capture(() => importdata(bytes("1,2\nbreak\n3,4\n"))).err).toMatch(/line 2: reading stops/);
});

test("csvread and dlmread fill with zeros, take offsets and ranges, and refuse text", () => {
  const file = bytes("day,a,b\nMon 1,1,,\nTue 2,3\n");
  expect(csvread(file, 1, 1).toArray()).toEqual([
    [1, 0, 0],
    [3, 0, 0],
  ]);
  expect(csvread(file, 1, 1, [1, 1, 2, 1]).toArray()).toEqual([[1], [3]]);
  expect(dlmread(bytes("1  2 3\n4 5   6\n"), "", "B1..C2").toArray()).toEqual([
    [2, 3],
    [5, 6],
  ]);
  expect(() => csvread(file)).toThrow(/line 1: 'day' in field 1 is not a number/);
});

test("the writers keep MATLAB's digits and offsets", () => {
  const text = () => readFileSync("t.csv", "utf8");
  csvwrite("t.csv", [Math.PI, 123456], 1, 1);
  expect(text()).toBe(",,\n,3.1416,1.2346e+05\n");
  writematrix([Math.PI, N], "t.csv");
  dlmwrite("t.csv", [1, 2], "-append", "delimiter", "\\t", "precision", "%.1f");
  expect(text()).toBe("3.14159265358979,NaN\n1.0\t2.0\n");
});

test("readcell reads what writecell wrote", () => {
  const cell = new Cell([2, 2], ['say "a, b"', 1.5, "真", "two\nlines"]);
  writecell(cell, "t.csv");
  expect(readcell("t.csv")).toEqual(cell);
  writecell(Cell.column([1, "", 3]), "t.csv");
  expect(readcell("t.csv").items).toEqual([1, N, 3]);
});

test.each([
  ["writematrix", () => writematrix([3, 4], "rows.csv", "WriteMode", "append")],
  ["dlmwrite", () => dlmwrite("rows.csv", [3, 4], "-append")],
])("%s appends on a new line, also to a file whose last line is open", (_, append) => {
  writeFileSync("rows.csv", "1,2");
  append();
  append();
  expect(readFileSync("rows.csv", "utf8")).toBe("1,2\n3,4\n3,4\n");
});

test("a first row of amounts such as (3.25) is not dropped as a heading in silence", () => {
  const read = (text) => capture(() => readmatrix(bytes(text)));
  expect(read("(3.25),3.25-\n1,2\n").err).toContain("line 1: this is taken for a heading");
  expect(read("x1,x2\n1,2\n").err).toBe("");
  expect(read("2024-01-05\n1.5,2\n").err).toBe("");
});
