/** The fixtures were written by XlsxWriter and xlwt; fixtures/make-odd.py has their cells and formulas. */
import { readFileSync, writeFileSync } from "node:fs";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { Cell, importdata, readcell, readmatrix, writematrix, xlsread, xlswrite } from "radbas";
import { beforeEach, expect, test } from "vitest";
import { capture } from "../support/capture.ts";
import { useScratchFolder } from "../support/scratch.ts";

useScratchFolder();

const N = Number.NaN;
const fixture = (name) => readFileSync(new URL(`fixtures/${name}`, import.meta.url));
const partsOf = (bytes) =>
  Object.fromEntries(Object.entries(unzipSync(bytes)).map(([path, part]) => [path, strFromU8(part)]));
const written = () => partsOf(readFileSync("book.xlsx"));
const original = partsOf(fixture("rich.xlsx"));
const changedParts = () =>
  Object.keys(original)
    .filter((path) => written()[path] !== original[path])
    .sort();
const read = (sheet, range) =>
  capture(() => [...readmatrix("book.xlsx", "Sheet", sheet, "Range", range).data]).result;
const SHEET = "xl/worksheets/sheet1.xml";

/** Writes a workbook whose first sheet has these rows, after any further changes to its parts. */
function withRows(rows, change = (_) => {}) {
  const parts = partsOf(fixture("book.xlsx"));
  parts[SHEET] = parts[SHEET].replace(/<sheetData>.*<\/sheetData>/, `<sheetData>${rows}</sheetData>`);
  change(parts);
  writeFileSync(
    "book.xlsx",
    zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, strToU8(text)]))),
  );
}

beforeEach(() => writeFileSync("book.xlsx", fixture("rich.xlsx")));

test("a new sheet changes only the three lists of parts, and writing to it again changes no other sheet", () => {
  xlswrite("book.xlsx", 1, "Results");
  xlswrite("book.xlsx", 2, "Results", "B1");
  expect(changedParts()).toEqual(["[Content_Types].xml", "xl/_rels/workbook.xml.rels", "xl/workbook.xml"]);
  expect([read("Results", "A1:B1"), read("My sums", "A1:E1")]).toEqual([
    [1, 2],
    [7, 11, 21, 10, 20],
  ]);
});

test("a cell that no formula reads changes its sheet alone, and the rest of that stays", () => {
  xlswrite("book.xlsx", 5, "Data", "B9");
  expect(changedParts()).toEqual([SHEET]);
  const stripped = written()[SHEET].replace('<row r="9"><c r="B9"><v>5</v></c></row>', "");
  const plain = (xml) => xml.replace(/ spans="[^"]*"|<dimension[^>]*>/g, "");
  expect(plain(stripped)).toBe(plain(original[SHEET]));
});

test.each([
  ["C2", [N, 1.5275252316519468], [7, N, N, N, N], [14]],
  ["A3", [20, N], [N, 11, 21, 10, 20], [N]],
])(
  "writing %s takes the results that depend on it, through names, tables and sheets, and no others",
  (cell, ...results) => {
    xlswrite("book.xlsx", 99, "Data", cell);
    expect([read("Data", "D2:E2"), read("My sums", "A1:E1"), read("Notes", "A1:A1")]).toEqual(results);
    expect(written()[SHEET]).toContain("<f>_xlfn.STDEV.S(A2:A4)</f>");
    expect(written()[SHEET]).toMatch(/<c r="C2" s="1">/);
  },
);

test.each([readmatrix, readcell, xlsread, importdata])(
  "a formula without a result keeps its place and is named (%#)",
  (reader) => {
    withRows('<row r="1"><c r="A1"><v>1</v></c><c r="B1"><f>A1*2</f></c><c r="C1"><f>A1*3</f><v/></c></row>');
    const { result, err } = capture(() => reader("book.xlsx"));
    expect([...(result.items ?? result.Data?.data ?? result.data)]).toEqual([1, N, N]);
    expect(err).toMatch(/row 1: '=A1\*2' in column 2 has no stored result.*'=A1\*3'/);
  },
);

test("the zeros that some programs store for every formula are not results", () => {
  withRows('<row r="1"><c r="A1"><v>1</v></c><c r="B1"><f>A1*2</f><v>0</v></c></row>');
  expect(read(1, "A1:B1")).toEqual([1, N]);
});

test("writing over the first cell of a shared formula leaves the others theirs, and asks Excel to calculate", () => {
  const row = (r, f) => `<row r="${r}"><c r="B${r}">${f}<v>7</v></c></row>`;
  withRows(
    row(1, '<f t="shared" ref="B1:B2" si="0">LOG10(A1)+$A$1&amp;"A1"</f>') +
      row(2, '<f t="shared" si="0"/>') +
      row(3, '<f>INDIRECT("B1")</f>'),
    (parts) => {
      parts["xl/workbook.xml"] = parts["xl/workbook.xml"].replace(/<calcPr[^>]*>/, "");
      parts["xl/calcChain.xml"] = '<calcChain><c r="B1" i="1"/></calcChain>';
      const link = '<Relationship Id="c" Type="x/calcChain" Target="calcChain.xml"/>';
      parts["xl/_rels/workbook.xml.rels"] = parts["xl/_rels/workbook.xml.rels"].replace("</", `${link}</`);
    },
  );
  xlswrite("book.xlsx", 5, 1, "B1");
  expect(written()[SHEET]).toContain("<f>LOG10(A2)+$A$1&amp;&quot;A1&quot;</f>");
  expect(read(1, "B1:B3")).toEqual([5, 7, N]);
  expect(written()["xl/workbook.xml"]).toContain('<calcPr fullCalcOnLoad="1"/>');
  expect(JSON.stringify(written())).not.toContain("calcChain");
});

test("part of an array formula is refused, and a table gives up a header row that is written over", () => {
  expect(() => xlswrite("book.xlsx", 1, "My sums", "E1")).toThrow("array formula in D1:E1");
  xlswrite("book.xlsx", Cell.row(["x"]));
  expect(changedParts()).not.toContain("xl/tables/table1.xml");
  expect(capture(() => xlswrite("book.xlsx", 3)).err).toContain("table 'Heat'");
  expect(written()["xl/tables/table1.xml"]).toContain('ref="A2:A4" headerRowCount="0"');
});

test("rows and cells without a reference follow the ones before, for readers and writers", () => {
  withRows("<row><c><v>1</v></c></row><row/><row><c/><c><v>3</v></c></row>");
  expect(read(1, "A1:B3")).toEqual([1, N, N, N, N, 3]);
  writematrix(4, "book.xlsx", "WriteMode", "append");
  expect(read(1, "A1:B4")).toEqual([1, N, N, 4, N, N, 3, N]);
  writematrix(5, "book.xlsx", "WriteMode", "overwritesheet");
  expect([...xlsread("book.xlsx").data]).toEqual([5]);
});

test("a defined name selects its range", () => {
  expect([...readmatrix("book.xlsx", "Range", "Inputs").data]).toEqual([1, 2, 4]);
  expect([...xlsread("book.xlsx", "Data", "gain").data]).toEqual([10]);
  expect(() => xlsread("book.xlsx", "Notes", "gain")).toThrow("not one range of 'Notes'");
  expect(() => xlsread("book.xlsx", 1, "loss")).toThrow("Its names are 'gain', 'inputs'");
});

test("a column of numbers that are stored as text is read or named", () => {
  xlswrite("text.xlsx", new Cell([2, 2], [1, 2, "1250,5", "1,250"]));
  expect([...readmatrix("text.xlsx").data]).toEqual([1, 2, 1250.5, 1.25]);
  expect(capture(() => xlsread("text.xlsx")).err).toContain("'1250,5' in column 2 is stored as text");
});

test.each([
  ["bold.xls", "fonts, colours"],
  ["formula.xls", "formulas"],
])("a write that would cost %s its %s is refused", (name, loss) => {
  writeFileSync(name, fixture(name));
  expect(() => xlswrite(name, 3, "More")).toThrow(`would lose its ${loss}`);
  expect(readFileSync(name)).toEqual(fixture(name));
});

test.each(["xls", "xlsx"])("%s holds every finite double exactly", (type) => {
  writeFileSync("exact.xls", fixture("plain.xls"));
  const numbers = [
    5e-324,
    1e-300,
    8 - 2 ** -50,
    Number.MAX_VALUE,
    ...fc.sample(fc.double({ noNaN: true, noDefaultInfinity: true }), { seed: 1, numRuns: 200 }),
  ].map((x) => x + 0);
  xlswrite(`exact.${type}`, numbers, "Numbers");
  expect([...xlsread(`exact.${type}`, "Numbers").data]).toEqual(numbers);
});

test("a damaged xlsx file is written to or refused with a message", () => {
  const edits = fc.tuple(
    fc.constantFrom(...Object.keys(original).filter((path) => /sheet|book|table|Types/.test(path))),
    fc.nat(999),
    fc.nat(30),
  );
  const property = fc.property(edits, ([path, at, length]) => {
    const start = Math.floor((at / 1000) * original[path].length);
    const parts = {
      ...original,
      [path]: original[path].slice(0, start) + original[path].slice(start + length),
    };
    writeFileSync(
      "book.xlsx",
      zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])), {
        level: 0,
      }),
    );
    try {
      capture(() => xlswrite("book.xlsx", [1, 2], 1, "B2"));
    } catch (error) {
      expect(error.name).toBe("MatlabError");
    }
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});
