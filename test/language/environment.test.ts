// What a script changes belongs to its run. The first random number is MATLAB's, from its documentation of rng.
import { mkdirSync, readFileSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { format, pwd, rand, rng, warning } from "radbas";
import { run } from "radbas/port";
import { expect, test } from "vitest";
import { capture } from "../support/capture.ts";
import { scratchFolder } from "../support/scripts.ts";

const folder = realpathSync(scratchFolder());
const runHere = (text) => {
  const { result, out, err } = capture(() => run(text, { folder, workspace: true }));
  return { ...result.workspace, out, err };
};

test("a run inherits nothing from the one before", () => {
  mkdirSync(join(folder, "inner"));
  runHere(`rand(3); format long; warning off; figure(7); tic; addpath inner; diary log.txt
    try, error('a:b', 'first'); end
    f = fopen('open.txt', 'w'); fprintf(f, 'first'); cd inner`);
  const second = runHere(`x = rand
    warning('heard'); h = figure; n = h.Number; here = pwd; path = addpath('.'); last = lasterr;
    try, fprintf(3, 'second'); catch e, file = e.identifier; end
    try, toc; catch e, timer = e.identifier; end`);
  expect(second).toMatchObject({
    out: "\nx =\n\n    0.8147\n\n",
    err: "Warning: heard\n",
    n: 1,
    here: folder,
    path: "",
    last: "",
    file: "MATLAB:FileIO:InvalidFid",
    timer: "MATLAB:toc:callTicFirstNoInputs",
  });
  expect(readFileSync(join(folder, "open.txt"), "utf8")).toBe("first");
  expect(readFileSync(join(folder, "log.txt"), "utf8")).toBe("");
});

test("a run and its host do not disturb each other", () => {
  rng(0);
  rand();
  format("long");
  const before = process.cwd();
  expect(runHere("x = rand\ncd ..").out).toContain(" 0.8147\n");
  expect(rand()).toBeCloseTo(0.9058, 4);
  expect([pwd(), process.cwd()]).toEqual([before, before]);
  format();
});

test("a run that fails leaves its host's environment in place", () => {
  expect(() => runHere("warning off; cd ..; error('stop')")).toThrow("stop");
  expect(capture(() => warning("heard")).err).toBe("Warning: heard\n");
  expect(pwd()).toBe(process.cwd());
});

test("warning off hides MATLAB's warnings, and radbas's own only by their identifier", () => {
  const far = "sim(newpnn([0 1], eye(2), 0.01), 50);";
  const { err, id } = runHere(`warning off; inv(zeros(2)); ${far} [~, id] = lastwarn;`);
  expect(id).toMatch(/^radbas:/);
  expect(err).toMatch(/^Warning: .*underflow.*\n$/);
  expect(runHere(`warning('off', '${id}'); ${far}`).err).toBe("");
});
