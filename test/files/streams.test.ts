/** Expected values follow MATLAB's reference pages. */
import { readFileSync, writeFileSync } from "node:fs";
import {
  Cell,
  fclose,
  feof,
  fgetl,
  fgets,
  fileread,
  fopen,
  fprintf,
  fread,
  frewind,
  fscanf,
  fseek,
  ftell,
  fwrite,
  Matrix,
  textread,
  textscan,
} from "radbas";
import { afterEach, expect, test } from "vitest";
import { capture } from "../support/capture.ts";
import { useScratchFolder } from "../support/scratch.ts";

useScratchFolder();
afterEach(() => fclose("all"));

const N = Number.NaN;
const columns = (...args) =>
  textscan(...args).items.map((column) => column.items ?? [...(column.data ?? [column])]);

test("fprintf writes to the console and to files, even if they are never closed", () => {
  expect(capture(() => fprintf("%d 真\\n", 1) + fprintf(2, "e"))).toEqual({
    result: 7,
    out: "1 真\n",
    err: "e",
  });
  fprintf(fopen("a.txt", "wt"), "%d,", [1, 2]);
  fprintf(fopen("a.txt", "a"), "end");
  expect(fileread("a.txt")).toBe("1,2,end");
});

test("a file that cannot be opened gives -1, which other functions explain", () => {
  expect(fopen.outputs(2, "none.txt")).toEqual([-1, "No such file or directory"]);
  expect(() => fgetl(-1)).toThrow(/fopen gave -1/);
});

test("lines, numbers and positions agree in text of several bytes to a character", () => {
  const id = fopen(Buffer.from("真实\r\n1 2\n3 4\nend\n"));
  expect([fgetl(id), ftell(id), feof(id)]).toEqual(["真实", 8, false]);
  expect(fscanf(id, "%f", [2, Infinity]).toArray()).toEqual([
    [1, 3],
    [2, 4],
  ]);
  expect([fgets(id), feof(id), fgetl(id)]).toEqual(["end\n", true, -1]);
  expect([fseek(id, -8, "eof"), fgetl(id), fseek(id, 1, 1)]).toEqual([0, "3 4", -1]);
});

test.each([
  ["GBK", [0x25, 0xd5, 0xe6, 0xca, 0xb5, 0xd6, 0xb5], [], "%真实值"],
  ["big-endian UTF-16", [0xfe, 0xff, 0, 0x61, 0x77, 0x1f], [], "a真"],
  ["Windows-1252", [0x80, 0xe9], ["Encoding", "windows-1252"], "€é"],
])("%s is decoded", (_, codes, options, text) => {
  expect(fileread(Uint8Array.from(codes), ...options)).toBe(text);
});

test("binary data are written and read in the file's byte order", () => {
  const id = fopen("a.bin", "w+", "ieee-be");
  expect(fwrite(id, [1, -2, 1e9], "int16")).toBe(3);
  expect([...readFileSync("a.bin")]).toEqual([0, 1, 255, 254, 127, 255]);
  frewind(id);
  expect(fread(id, [2, 2], "*int16")).toEqual(new Matrix(2, 2, Float64Array.of(1, -2, 32767, 0), "int16"));
});

test("textscan reads delimited columns with gaps, quotes, skips and comments", () => {
  const text = 'head\r\n1,,"a, b",x\r\n# note\r\n2,NA,c d,y\r\n3,4.5,,z';
  const options = ["Delimiter", ",", "HeaderLines", 1, "CommentStyle", "#", "TreatAsEmpty", "NA"];
  expect(columns(text, "%d%f%q%*s", ...options)).toEqual([
    [1, 2, 3],
    [N, N, 4.5],
    ["a, b", "c d", ""],
  ]);
});

test("textscan reads literals, sets, widths and whole lines", () => {
  expect(columns("Level1 12:30 rest of it\nLevel2 1:05\n", "Level%d %f:%f%*[^\\n]")).toEqual([
    [1, 2],
    [12, 1],
    [30, 5],
  ]);
  expect(columns("12345", "%2d%3d")).toEqual([[12], [345]]);
  expect(columns("a b\r\n\r\nc\r\n", "%s", "Delimiter", "\\n")).toEqual([["a b", "", "c"]]);
});

test("textscan goes on where it stopped, and collects columns", () => {
  const id = fopen(Buffer.from("x y\n1 2\n3 4\n"));
  expect(textscan(id, "%s", 2).items).toEqual([Cell.column(["x", "y"])]);
  expect(textscan(id, "%f %f", "CollectOutput", true).get(1).toArray()).toEqual([
    [1, 2],
    [3, 4],
  ]);
});

test("textread gives an output for each column, or a matrix, and names a line that does not fit", () => {
  writeFileSync("a.txt", "1 2\n3 4\n");
  expect(textread("a.txt").toArray()).toEqual([
    [1, 2],
    [3, 4],
  ]);
  expect(textread.outputs(2, "a.txt", "%d %s")).toEqual([Matrix.column([1, 3]), Cell.column(["2", "4"])]);
  expect(() => textread(Buffer.from("1\nx\n"), "%f")).toThrow(/line 2: 'x' does not fit/);
});

test.each([
  ["x,y\n1,2\n", "line 1: 'x,y' does not fit"],
  ["1,2\nNA,4\n5,6\n", "line 2: 'NA,4' does not fit"],
  ["1,2\nNext block\n5,6\n", /^$/],
])("textscan says where it stops in %j, unless a new block may start there", (text, message) => {
  expect(capture(() => textscan(text, "%f %f", "Delimiter", ",")).err).toMatch(message);
});
