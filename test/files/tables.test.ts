import { readFileSync } from "node:fs";
import fc from "fast-check";
import * as r from "radbas";
import { expect, test } from "vitest";
import { toTexts } from "../../compat/language/values/convert.ts";
import { capture } from "../support/capture.ts";
import { useScratchFolder } from "../support/scratch.ts";
import { runText, scratchFolder } from "../support/scripts.ts";

useScratchFolder();
const folder = scratchFolder();
const N = Number.NaN;

/** Each variable by name: its numbers, or its class and texts. */
function contentsOf(table) {
  const plain = (values) =>
    values instanceof r.Matrix
      ? [...values.data]
      : [r.class_(values), ...toTexts(values, "values")].join("|");
  return Object.fromEntries(table.variables.map(({ name, values }) => [name, plain(values)]));
}

function read(file, ...options) {
  const { result, err } = capture(() =>
    r.readtable(typeof file === "string" ? Buffer.from(file) : file, ...options),
  );
  return [contentsOf(result), err];
}

test.each([
  [
    "codes keep their spelling",
    "id,x\n007,1\n1e3,2\nA1,3\nB2,4\nC3,5\n",
    { id: "cell|007|1e3|A1|B2|C3", x: [1, 2, 3, 4, 5] },
  ],
  ["a first row of gaps is data", "n,x\na,\nb,2\n", { n: "cell|a|b", x: [N, 2] }],
  ["marks of missing values are NaN", "x,y\nNA,?\n1,2\n", { x: [N, 1], y: [N, 2] }],
  ["decimal commas are detected", "x;y\n1,5;2\n3;4,25\n", { x: [1.5, 3], y: [2, 4.25] }],
  ["a heading may be empty or repeated", ",a\n0,1\n1,2\n", { Var1: [0, 1], a: [1, 2] }],
  ["a file may have only headings", "a,b\n", { a: [], b: [] }],
  [
    "a label that other rows have is no total",
    "n,x\nsum,1\nb,2\nsum,4\n",
    { n: "cell|sum|b|sum", x: [1, 2, 4] },
  ],
  ["a file may be empty", "", {}],
  ["one column of text is not split at blanks", "city\nNew York\nOslo\n", { city: "cell|New York|Oslo" }],
  ["text alone has headings", "a,b\nx y,z\nu,v w\n", { a: "cell|x y|u", b: "cell|z|v w" }],
  [
    "dates and times are detected",
    "d,t\n13/01/2020,01:30:00\n02/02/2020,\n",
    { d: "datetime|13/01/2020|02/02/2020", t: "duration|01:30:00|NaN" },
  ],
  [
    "a date may lack its time",
    "d,x\n2020-01-01 06:00,1\n2020-01-02,2\n",
    { d: "datetime|2020-01-01 06:00|2020-01-02 00:00", x: [1, 2] },
  ],
  [
    "dates alone have no headings",
    "2020-01-01,a\n2020-01-02,b\n",
    { Var1: "datetime|2020-01-01|2020-01-02", Var2: "cell|a|b" },
  ],
])("%s, without a warning", (_, text, expected) => {
  expect(read(text)).toEqual([expected, ""]);
});

test.each([
  ["A long title here\nx y\n1 2\n3 4\n", { x: [1, 3], y: [2, 4] }, "line 1: this is taken for a title"],
  ["Trial,,\nx,y,z\nm,s,kg\n1,2,3\n4,5,6\n", { x: [1, 4], y: [2, 5], z: [3, 6] }, "Likewise line 3"],
  ["x,y\n1,2\noops,4\n5,6\n", { x: [1, N, 5], y: [2, 4, 6] }, "line 3: 'oops' in column 1"],
  [
    "n,x\na,1\nb,2\nMean,1.5\n",
    { n: "cell|a|b|Mean", x: [1, 2, 1.5] },
    "line 4: this looks like a row of totals",
  ],
  [
    "x,y\n1,4\n2,5\n3,6\n6,15\n",
    { x: [1, 2, 3, 6], y: [4, 5, 6, 15] },
    "line 5: this looks like a row of totals",
  ],
  ["x,y\n-,-\n1,2\n", { x: [N, 1], y: [N, 2] }, "line 2: this row of dashes"],
  ["x,y\n1,2\n3\n", { x_y: [1.2, 3] }, "the comma is read as a decimal mark"],
  ["x,y\n1.5,2\n3\n", { x: [1.5, 3], y: [2, N] }, "line 3: there are 1 fields"],
  ['x,y\n999,1\n"1,200",2\n', { x: [999, 1200], y: [1, 2] }, "'1,200' in column 1 has a comma"],
  [
    "d,x\n01/02/2020,1\n03/02/2020,2\n",
    { d: "datetime|01/02/2020|03/02/2020", x: [1, 2] },
    "but may be 'dd/MM/yyyy'",
  ],
])("%j is read, and the doubt is named", (text, expected, message) => {
  expect(read(text)).toEqual([expected, expect.stringContaining(message)]);
});

test.each([
  [["NumHeaderLines", 1], { x: [1, 3], y: [2, -99] }],
  [["Range", "B2:B3"], { y: [2] }],
  [["HeaderLines", 1, "Format", "%s %f"], { x: "cell|1|3", y: [2, -99] }],
  [["Range", "A3"], { Var1: [1, 3], Var2: [2, -99] }],
  [["VariableNamesLine", 2, "TreatAsMissing", "-99"], { x: [1, 3], y: [2, N] }],
  [["CommentStyle", "%", "ReadRowNames", true], { y: [2, -99] }],
])("the options %j choose what is read", (options, expected) => {
  expect(read("% note\nx,y\n1,2\n3,-99\n", ...options)).toEqual([expected, ""]);
});

test("a worksheet's dates, truth values and gaps keep their kinds", () => {
  // Written by openpyxl, with the 1904 epoch: fixtures/dates.py.
  expect(read(readFileSync(new URL("fixtures/dates.xlsx", import.meta.url)))).toEqual([
    {
      Day: "datetime|01-Mar-2021 00:00:00|NaT|03-Mar-2021 06:30:00",
      Ok: [1, 0, 1],
      Code: "cell|a|12|b",
      Level: [1.5, N, 3],
    },
    "",
  ]);
});

const SAMPLE = `T = table([1.5; NaN], {'a,b'; 'say "x"'}, datetime(2020, 1, [13; 14]), categorical({'u'; 'v'}), [1 2; 3 4], 'VariableNames', {'x', 's', 'd', 'c', 'm'});`;
const printed = (code) => runText(code, {}, { folder }).out;

test.each(["t.csv", "t.xlsx"])("import options read %s back as it was written", (file) => {
  const code = `${SAMPLE} writetable(T(1, :), '${file}'); writetable(T(2, :), '${file}', 'WriteMode', 'append');
    opts = setvartype(detectImportOptions('${file}'), 'c', 'categorical'); U = readtable('${file}', opts); U.d.Format = 'default';
    opts.SelectedVariableNames = {'m_2', 'x'}; V = readtable('${file}', opts);
    fprintf('%d', isequaln(U, splitvars(T)), isequaln(V{:, :}, readmatrix('${file}', opts), [2 1.5; 4 NaN]));`;
  expect(printed(code)).toBe("11");
});

test("the Import Tool's code runs", () => {
  const code = `writecell({'h', 'h', 'h'; '01.02.20', 5, 'more'}, 'i.csv');
    opts = delimitedTextImportOptions("NumVariables", 2); opts.DataLines = [2, Inf]; opts.Delimiter = ",";
    opts.VariableNames = ["Day", "Code"]; opts.VariableTypes = ["datetime", "string"]; opts.ExtraColumnsRule = "ignore"; opts.EmptyLineRule = "read";
    opts = setvaropts(opts, "Day", "InputFormat", "dd.MM.yy"); T = readtable("i.csv", opts);
    fprintf('%d %d %s', width(T), month(T.Day), T.Code);`;
  expect(printed(code)).toBe("2 2 5");
});

test("'EmptyLineRule' keeps empty lines as rows of missing values", () => {
  expect(read("x,y\n1.5,a\n\n,\n3,b\n", "EmptyLineRule", "read")).toEqual([
    { x: [1.5, N, N, 3], y: "cell|a|||b" },
    "",
  ]);
});

test("'WhitespaceRule' and 'EmptyFieldRule' keep blanks and empty strings", () => {
  const file = Buffer.from("x,s,t\n1, a ,b \n2,,\n");
  const options = r.setvaropts(
    r.detectImportOptions(file, "TextType", "string"),
    "s",
    "WhitespaceRule",
    "preserve",
    "EmptyFieldRule",
    "auto",
  );
  const { variables } = r.readtable(file, options);
  expect(variables.slice(1).map(({ values }) => values.items)).toEqual([
    [" a ", ""],
    ["b", null],
  ]);
});

test.each([
  ["a b\n1 2\n", "ConsecutiveDelimitersRule", "split", "always one delimiter"],
  ["a,b\n1,2\n", "ConsecutiveDelimitersRule", "join", "only a run of blanks"],
  ["a,b\n1,2\n", "EmptyLineRule", "error", "one of 'skip', 'read'"],
])("for %j, %s %s is refused and not ignored", (text, name, rule, message) => {
  expect(() => read(text, name, rule)).toThrow(message);
});

test("too many columns are refused", () => {
  expect(() => read(`${"1,".repeat(2 ** 17)}1\n`)).toThrow("over a table's limit");
});

const KINDS = `${SAMPLE} T.Properties.RowNames = {'p', 'q'}; T.Properties.VariableUnits{1} = 'm'; T.d.TimeZone = 'Asia/Tokyo';
  s = {T, T([], :), categorical([2 1], 1:3, 'Ordinal', true), minutes([1 NaN]), calmonths(2), tf(1, [1 2]), fitlm([1; 2; 4], [1; 3; 4]), fitcknn([1; 2], [1; 2]), containers.Map('a', 1)}; save('kinds.mat', 's', '-v6');`;

test("tables, categories, dates, durations and models survive save and load", () => {
  expect(
    printed(
      `${KINDS} f = load('kinds.mat'); fprintf('%d', isequaln(f.s, s), isordinal(f.s{3}), strcmp(f.s{1}.d.TimeZone, 'Asia/Tokyo'));`,
    ),
  ).toBe("111");
});

test("damaged, they load and can be shown, or give a MatlabError", () => {
  printed(KINDS);
  const original = readFileSync(`${folder}/kinds.mat`);
  const property = fc.property(
    fc.array(fc.tuple(fc.nat(original.length - 1), fc.nat(255)), { maxLength: 3 }),
    (edits) => {
      const bytes = Uint8Array.from(original);
      for (const [at, byte] of edits) bytes[at] = byte;
      try {
        capture(() => {
          for (const item of r.loadVariables(bytes, "-mat").s?.items ?? []) r.disp(item);
        });
      } catch (error) {
        expect(error).toBeInstanceOf(r.MatlabError);
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});
