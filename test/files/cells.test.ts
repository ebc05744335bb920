/** The rule for every reader: a cell with content becomes a value or is named in a message, and never moves. */
import fc from "fast-check";
import {
  Cell,
  csvread,
  dlmread,
  importdata,
  load,
  MatlabError,
  Matrix,
  readcell,
  readmatrix,
  readtable,
  setFiles,
  table2array,
  textread,
  textscan,
  writecell,
  xlsread,
} from "radbas";
import { expect, test } from "vitest";
import { capture } from "../support/capture.ts";

const N = Number.NaN;
const bytes = (text) => Buffer.from(text);
const matrixOf = (result) =>
  result instanceof Matrix ? result : typeof result === "number" ? Matrix.row([result]) : result.data;

/** Each gives the rows that it read. */
const TEXT_READERS = {
  readmatrix: (file) => readmatrix(file).toArray(),
  readtable: (file) => table2array(readtable(file)).toArray(),
  importdata: (file) => matrixOf(importdata(file)).toArray(),
  xlsread: (file) => xlsread(file).toArray(),
  load: (file) => load(file).toArray(),
  dlmread: (file) => dlmread(file).toArray(),
  readcell: (file) => {
    const cells = readcell(file);
    return Array.from({ length: cells.rows }, (_, i) =>
      Array.from({ length: cells.columns }, (_, j) => cells.get(i + 1, j + 1)),
    );
  },
};
const BLANK_READERS = {
  textread: (file) => matrixOf(textread(file)).toArray(),
  textscan: (file) => matrixOf(textscan(String(file), "", "CollectOutput", 1).items[0]).toArray(),
};

/** Every number tells where it belongs. */
const numberAt = (i, j) => 100 * (i + 1) + j + 0.25;
const ODD_TEXTS = ["oops", "12%", "$5", "(3.2)", "7x", "1.2.3"];

/** A table of numbers in which one cell is odd text, a gap, or the end of a short row. */
const tables = fc
  .record({
    rows: fc.integer({ min: 4, max: 7 }),
    columns: fc.integer({ min: 2, max: 5 }),
    row: fc.nat(3),
    column: fc.nat(4),
    flaw: fc.constantFrom(undefined, "short", "", ...ODD_TEXTS),
  })
  .map(({ rows, columns, row, column, flaw }) =>
    Array.from({ length: rows }, (_, i) => {
      const cells = Array.from({ length: columns }, (_, j) => numberAt(i, j));
      if (i !== row || flaw === undefined) return cells;
      return flaw === "short" ? cells.slice(0, -1) : cells.with(column % columns, flaw);
    }),
  );

function expectRule(table, read) {
  let outcome: ReturnType<typeof capture>;
  try {
    outcome = capture(read);
  } catch (error) {
    expect(error).toBeInstanceOf(MatlabError);
    expect(error.message).toMatch(/(?:line|row) \d/);
    return;
  }
  const { result, err } = outcome;
  // A first row with text may be taken for a heading, and reading may stop at a row, if a message says so.
  const first = /(?:line|row) 1: this is taken for a heading/.test(err) ? 1 : 0;
  const stop = Number(/line (\d).*[Rr]eading stops/.exec(err)?.[1] ?? Infinity) - 1;
  for (const [i, cells] of table.entries()) {
    if (i < first || i >= stop) continue;
    for (const [j, cell] of cells.entries()) {
      const value = result[i - first]?.[j];
      if (typeof cell === "number") expect(value, err).toBe(cell);
      else if (cell !== "" && value !== cell) expect(err).toContain(`'${cell}'`);
    }
  }
}

test.each(Object.keys({ ...TEXT_READERS, ...BLANK_READERS }))("%s keeps the rule on text", (name) => {
  const forms = fc.record({
    delimiter:
      name in BLANK_READERS ? fc.constantFrom(" ", "\t") : fc.constantFrom(",", ";", "\t", " ", ", "),
    end: name in BLANK_READERS ? fc.constantFrom("\n", "\r\n") : fc.constantFrom("\n", "\r\n", ";\n", " \n"),
  });
  const property = fc.property(tables, forms, (table, { delimiter, end }) => {
    // Blanks cannot show a gap, and textscan stops by design at a line that opens with text.
    fc.pre(!(table.flat().includes("") && (delimiter === " " || name in BLANK_READERS)));
    fc.pre(name !== "textscan" || table.every(([cell]) => typeof cell === "number"));
    const file = bytes(table.map((cells) => cells.join(delimiter) + end).join(""));
    expectRule(table, () => ({ ...TEXT_READERS, ...BLANK_READERS })[name](file));
  });
  fc.assert(property, { seed: 1, numRuns: 400 });
});

test.each(["readmatrix", "readtable", "importdata", "xlsread", "readcell"])(
  "%s keeps the rule on a worksheet",
  (name) => {
    const property = fc.property(tables, (table) => {
      const width = Math.max(...table.map((cells) => cells.length));
      const items = Array.from({ length: width }, (_, j) => table.map((cells) => cells[j] ?? "")).flat();
      setFiles(new Map());
      try {
        writecell(new Cell([table.length, width], items), "book.xlsx");
        expectRule(table, () => TEXT_READERS[name]("book.xlsx"));
      } finally {
        setFiles(null);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  },
);

test.each([
  ['y\n1.5\n""\n3.5\n', [1.5, N, 3.5]],
  ['y\n""\n3.5\n""\n', [N, 3.5, N]],
  ['"a","b"\n"1","2"\n"",""\n"3","4"\n', [1, N, 3, 2, N, 4]],
])("the quoted gaps of %j keep their rows", (text, numbers) => {
  expect([...readmatrix(bytes(text)).data]).toEqual(numbers);
  expect([...importdata(bytes(text)).data.data]).toEqual(numbers);
});

test.each([
  ["y\n1\n\n3\n", /line 3: this empty row is passed over/],
  ["a,b\n,\n1,2\n,\n3,4\n", /line 2: this empty row is passed over.*Likewise line 4/],
  ["1,2\n#x,4\n5,6\n", /line 2: this is taken for a comment/],
  ["a,b,c\noops,,3\n4,5,6\n7,8,9\n", /line 2: this is taken for a heading/],
  ["1.5,2 kg\n3.5,4 kg\n", /line 1: '2 kg' in column 2.*Likewise line 2, '4 kg'/],
])("what readmatrix leaves out of %j is named", (text, message) => {
  expect(capture(() => readmatrix(bytes(text))).err).toMatch(message);
});

test("labels that start with # are not comments, and readcell keeps comments too", () => {
  expect([...readmatrix(bytes("#A1,1\n#A2,2\n")).data]).toEqual([N, N, 1, 2]);
  expect(readcell(bytes("1,2\n% x,4\n")).items).toEqual([1, "% x", 2, 4]);
});

test.each(["1.250,5\t0,25\n", "1,250.5 0.25\n", "1,5;2\n", `${"1\t2\n".repeat(600)}1,5\t2\n`])(
  "the readers of plain numbers do not split those of %#",
  (text) => {
    for (const read of [load, csvread, dlmread]) expect(() => read(bytes(text))).toThrow(/decimal commas/);
  },
);

test("load refuses gaps that would close up, and takes spare separators and aligning tabs", () => {
  for (const text of ["1,,3\n4,5,\n", "1\t\t3\n4\t5\t\n"])
    expect(() => load(bytes(text))).toThrow(/line 2: the gaps/);
  for (const text of ["1,,2,\n3,,4,\n", "1 2;\n3 4;\n", "1\t\t2\n\t\n3\t4\n"])
    expect([...load(bytes(text)).data]).toEqual([1, 3, 2, 4]);
});

test("importdata gives lines where the rows end in labels, and keeps labels that stand among the numbers", () => {
  expect(importdata(bytes("5.1,setosa\n7,versicolor\n"))).toEqual(
    Cell.column(["5.1,setosa", "7,versicolor"]),
  );
  expect(importdata(bytes("1,p,2\n3,q,4\n")).textdata.items).toEqual(["", "", "p", "q"]);
});

test("a short line is filled up where records are lines, and records may still run over lines", () => {
  const short = capture(() => textread.outputs(3, bytes("1 2 3\n4 5\n6 7 8\n"), "%f %f %f"));
  expect([[...short.result[2].data], short.err]).toEqual([
    [3, 0, 8],
    expect.stringContaining("line 2 has fewer"),
  ]);
  const wrapped = capture(() => textscan("1 2\n3\n4 5\n6\n", "%f %f %f"));
  expect([[...wrapped.result.items[2].data], wrapped.err]).toEqual([[3, 6], ""]);
  expect(capture(() => textscan("1 2\n3 4 5\n6 7 8\n", "%f %f %f")).err).toContain(
    "line 1 does not have the fields",
  );
});
