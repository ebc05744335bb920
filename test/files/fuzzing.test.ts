// Seeded damage to text that each reader takes, and text past its limits. It may be refused, but only with a MatlabError.
import { writeFileSync } from "node:fs";
import fc from "fast-check";
import * as r from "radbas";
import { expect, test } from "vitest";
import { capture } from "../support/capture.ts";
import { useScratchFolder } from "../support/scratch.ts";

useScratchFolder();

const TABLE =
  'Day,Site,Flow,Took\n2021-03-01 06:00,"a, b",1.5,01:30:00\n2021-03-02 07:15,c,-2e3,00:00:05\n,d,NA,\n';
const NUMBERS = "1,2.5,3\n4,,-6e-1\n7,8,9\n";
const JSON_TEXT = '{"a":[[1,2],[3,null]],"b":[{"c":"x\\u00e9"},{"c":NaN}],"1 d":[true,"y",[]]}';
const PIECES = [...",;\t \n\r\"'%#-.:/e09[]{}\\\0é", "", "1e999", "NaN", "99999999999", "\ufeff", "null"];

function throughFile(text, read) {
  writeFileSync("fuzzed.txt", text);
  const file = r.fopen("fuzzed.txt");
  try {
    return read(file);
  } finally {
    r.fclose(file);
  }
}

function withEveryRule(bytes) {
  const detected = r.detectImportOptions(bytes, "EmptyLineRule", "read");
  return r.readtable(bytes, r.setvaropts(detected, "WhitespaceRule", "preserve"));
}

test.each([
  ["readtable", TABLE, (text) => r.readtable(Buffer.from(text))],
  ["readtable with import options", TABLE, (text) => withEveryRule(Buffer.from(text))],
  ["readcell", TABLE, (text) => r.readcell(Buffer.from(text))],
  ["importdata", TABLE, (text) => r.importdata(Buffer.from(text))],
  ["textscan", TABLE, (text) => r.textscan(text, "%s %q %f %[^\n]", "Delimiter", ",", "HeaderLines", 1)],
  [
    "textscan without a format",
    NUMBERS,
    (text) => throughFile(text, (file) => r.textscan(file, "", "Delimiter", ",")),
  ],
  ["dlmread", NUMBERS, (text) => r.dlmread(Buffer.from(text))],
  ["csvread with offsets", NUMBERS, (text) => r.csvread(Buffer.from(text), 1, 1)],
  ["jsondecode", JSON_TEXT, r.jsondecode],
])("%s gives a value that can be shown, or a MatlabError", (_, original, read) => {
  capture(() => read(original));
  const edit = fc.tuple(fc.nat(original.length), fc.nat(6), fc.constantFrom(...PIECES));
  const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 6 }), (edits) => {
    const text = edits.reduce(
      (old, [at, length, piece]) => old.slice(0, at) + piece + old.slice(at + length),
      original,
    );
    try {
      capture(() => r.disp(read(text)));
    } catch (error) {
      expect(error, error.stack).toBeInstanceOf(r.MatlabError);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

const RAGGED = `${"1,".repeat(20_000)}1\n${"1\n".repeat(20_000)}`;

test.each([
  ["dlmread", () => r.dlmread(Buffer.from(RAGGED)), "20001×20001 cells are over the limit"],
  ["textscan", () => r.textscan(RAGGED, "", "Delimiter", ","), "×20001 cells are over the limit"],
  ["jsondecode", () => r.jsondecode("[".repeat(1000) + "]".repeat(1000)), "limit of 500 levels"],
  ["jsondecode", () => r.jsondecode("[".repeat(10_000_001)), "limit of 10000000 values"],
])("%s refuses what is past its limit before it builds anything", (_, read, message) => {
  expect(read).toThrow(message);
});

test("jsondecode takes long text with escapes, and leaves the words in it alone", () => {
  const text = `: NaN, "${"\n".repeat(200_000)}\\`;
  expect(r.jsondecode(JSON.stringify({ 2: text, 1: 0 }).replace('"1":0', '"1" :NaN'))).toEqual({
    x1: Number.NaN,
    x2: text,
  });
});
