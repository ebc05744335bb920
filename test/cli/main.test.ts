import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { radbas, scratchFolder, writeFiles } from "../support/scripts.ts";

const folder = writeFiles(scratchFolder(), {
  "values.m": "x = [1000 NaN; -Inf 0.1]; word = ['ab'; 'cd']; yes = true; c = {1, 'a'}; s.n = 2;",
  "other.m": "x = [1000 NaN; -Inf 0.2]; word = 'ab'; c = {1, 'b'}; s.n = [2 2];",
  "fails.m": "disp before\nx = [1 2] * [3 4];",
  "draws.m": "plot(1:3)",
  "gbk.m": Buffer.from("disp('\xd6\xd0')", "latin1"),
  "quits.m": "exit(7)",
});
const at = (name) => join(folder, name);

test("--help and --version answer on standard output", () => {
  expect(radbas("--help")).toMatchObject({ status: 0, out: expect.stringContaining("radbas run") });
  expect(radbas("--version").out).toBe(`${manifest.version}\n`);
});

test.each([
  [[], "Usage"],
  [["values.m"], "Try: radbas run values.m"],
  [["run"], "one .m file"],
  [["run", at("absent.m")], "There is no file"],
  [["run", at("values.mlx")], "not a .m file"],
  [["run", at("values.m"), "--fast"], "Unknown option '--fast'"],
  [["run", at("values.m"), "-o", "x.ts"], "not an option of run"],
  [["run", at("values.m"), "--encoding", "klingon"], "not a known encoding"],
  [["run", at("values.m"), "--tolerance", "1"], "needs --check"],
  [["run", at("values.m"), "--check", "x.json", "--tolerance", "1,5"], "must be a number"],
  [["run", at("values.m"), "--check", at("x.mat"), "--save", at("x.mat")], "would replace"],
  [["run", at("fails.m"), "--save", at("x.txt")], ".json or .mat"],
  [["run", at("fails.m"), "--save", at("absent/x.json")], "Cannot save"],
  [["port", at("values.m"), "-o", at("values.m")], "cannot take it"],
  [["port", at("values.m"), "-o", at("data.mat")], "cannot take it"],
])("%j is refused before anything runs", (args, reason) => {
  expect(radbas(...args)).toEqual({ status: 2, out: "", err: expect.stringContaining(reason) });
});

describe("run", () => {
  test("reports an error by its line, with no JavaScript stack", () => {
    const { status, out, err } = radbas("run", at("fails.m"));
    expect([status, out]).toEqual([1, "before\n"]);
    expect(err).toMatch(/^Error: .*\n {2}at fails\.m:2: x = \[1 2\] \* \[3 4\];\n$/);
  });

  test("passes on the status of quit", () => {
    expect(radbas("run", at("quits")).status).toBe(7);
  });

  test("writes figures where it is told to", () => {
    radbas("run", at("draws.m"), "--figures", at("pictures"));
    expect(existsSync(at("pictures/draws-figure-1.svg"))).toBe(true);
  });

  test("reads the encoding that it is given", () => {
    expect(radbas("run", at("gbk.m"), "--encoding", "gbk").out).toBe("中\n");
  });

  test("--save writes numbers and chars as JSON, and names what it leaves out", () => {
    expect(radbas("run", at("values.m"), "--save", at("saved.json")).err).toContain("c, s");
    expect(JSON.parse(readFileSync(at("saved.json"), "utf8"))).toEqual({
      x: { size: [2, 2], data: [1000, "-Inf", "NaN", 0.1] },
      word: { text: ["ab", "cd"] },
      yes: { size: [1, 1], data: [1] },
    });
  });

  test("--check gives a line for each variable that differs or is missing", () => {
    radbas("run", at("values.m"), "--save", at("saved.mat"));
    expect(radbas("run", at("values.m"), "--check", at("saved.mat")).status).toBe(0);
    const { status, out } = radbas("run", at("other.m"), "--check", at("saved.mat"));
    expect(status).toBe(1);
    expect(out.trimEnd().split("\n")).toEqual([
      'c{2}: the text is "b", expected "a"',
      "s.n: the size is 1×2, expected 1×1",
      'word: the text is "ab", expected ["ab","cd"]',
      "x: 1 of 4 elements differ; element 4 is 0.2, expected 0.1 (relative difference 1.0e-4)",
      "yes: missing",
    ]);
  });

  test.each([
    [[1000, "-Inf", "NaN", 0.1 + 9e-7], [], 0],
    [[1000, "-Inf", "NaN", 0.1 + 2e-6], [], 1],
    [[1000, "-Inf", "NaN", 0.2], ["--tolerance", "1e-3"], 0],
    [[1000, "Inf", "NaN", 0.1], ["--tolerance", "1"], 1],
    [[1000, "-Inf", 0, 0.1], ["--tolerance", "1"], 1],
  ])("--check of %j with %j exits with %d", (data, options, status) => {
    writeFiles(folder, { "near.json": JSON.stringify({ x: { size: [2, 2], data } }) });
    expect(radbas("run", at("values.m"), "--check", at("near.json"), ...options).status).toBe(status);
  });

  test.each([
    "",
    "{}",
    "[]",
    '{"x": 1}',
    '{"x": {"size": [2, 2], "data": [1]}}',
    '{"x": {"size": [1, 1], "data": ["1"]}}',
  ])("--check refuses the file %j", (json) => {
    writeFiles(folder, { "bad.json": json });
    expect(radbas("run", at("values.m"), "--check", at("bad.json"))).toMatchObject({
      status: 2,
      err: expect.stringContaining("bad.json"),
    });
  });
});

test("port replaces a file only if it is named", () => {
  expect(radbas("port", at("draws.m")).status).toBe(0);
  const code = readFileSync(at("draws.ts"), "utf8");
  expect(radbas("port", at("draws.m"), "-o", "-").out).toBe(code);
  writeFiles(folder, { "draws.ts": "edited" });
  expect(radbas("port", at("draws.m")).status).toBe(2);
  expect(readFileSync(at("draws.ts"), "utf8")).toBe("edited");
  radbas("port", at("draws.m"), "-o", at("draws.ts"));
  expect(readFileSync(at("draws.ts"), "utf8")).toBe(code);
});
