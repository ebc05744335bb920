import { existsSync } from "node:fs";
import { setFiles } from "radbas";
import { afterEach, expect, test } from "vitest";
import { runText } from "../support/scripts.ts";

/** Runs a script on files given as text, and gives the files that it leaves too. */
function runOn(texts, script) {
  const files = new Map(Object.entries(texts).map(([path, text]) => [path, Buffer.from(text)]));
  setFiles(files);
  const { workspace } = runText(script);
  const left = [...files].map(([path, bytes]) => [path, Buffer.from(bytes).toString()]);
  return { ...workspace, files: Object.fromEntries(left) };
}

afterEach(() => setFiles(null));

test("files in memory are found by any spelling of their paths", () => {
  const files = { "data/A.txt": "1", "./b.txt": "2", "../other/c.txt": "4" };
  const script = "x = load('Data\\a.txt') + load('b.txt'); cd data; x = sum([x, load('../../other/c.txt')]);";
  expect(runOn(files, script).x).toBe(7);
});

test("what is written appears in the map and not on the disk", () => {
  const script = `mkdir in-memory; f = fopen('in-memory/log.txt', 'w'); fprintf(f, 'é%d', 1:3); fclose(f);
    dlmwrite('old.csv', 2, '-append'); delete gone.txt`;
  expect(runOn({ "old.csv": "1\n", "gone.txt": "" }, script).files).toEqual({
    "in-memory/log.txt": "é1é2é3",
    "old.csv": "1\n2\n",
  });
  expect(existsSync("in-memory")).toBe(false);
});

test("a folder lists its own entries, and outlasts its last file", () => {
  const script = "d = dir; names = strjoin({d.name}); delete a/b/c.txt; kept = isfolder('a/b');";
  expect(runOn({ "a/b/c.txt": "", "z.txt": "" }, script)).toMatchObject({
    names: ". .. a z.txt",
    kept: true,
  });
});

test("a write into a folder that is not there fails", () => {
  expect(() => runOn({}, "csvwrite('no/a.csv', 1)")).toThrow(/No such file or directory/);
});

test("the caller's bytes are never changed", () => {
  const given = Buffer.from("abc");
  const files = new Map([["a.txt", given]]);
  setFiles(files);
  runText("f = fopen('a.txt', 'r+'); fprintf(f, 'X'); fclose(f);");
  expect([given, files.get("a.txt")].map((bytes) => Buffer.from(bytes).toString())).toEqual(["abc", "Xbc"]);
});
