import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { close, figure, ishandle, setFigureFolder, title, writeFigures } from "radbas";
import { afterEach, beforeEach, expect, test } from "vitest";
import { capture } from "../support/capture.ts";
import { texts } from "./picture.ts";

const LIBRARY = JSON.stringify(resolve("compat/figures/index.ts"));
const TSX = resolve("node_modules/tsx/dist/cli.mjs");

let folder = "";
const at = (name) => join(folder, name);

beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), "radbas-"));
});

afterEach(() => {
  setFigureFolder(null);
  rmSync(folder, { recursive: true });
});

test("closed figures are written too, and one that reuses a number gets its own file", () => {
  setFigureFolder(folder, "demo");
  title("first");
  close();
  title("second");
  const { result, err } = capture(writeFigures);
  expect(readdirSync(folder).sort()).toEqual(["demo-figure-1-2.svg", "demo-figure-1.svg"]);
  expect(result.map((path) => texts(readFileSync(path, "utf8")).at(-1))).toEqual(["first", "second"]);
  expect(err).toContain(result[1]);
  expect(capture(writeFigures).result).toEqual([]);
});

test("a script writes its figures under its own name when its process ends", () => {
  writeFileSync(at("demo.mts"), `import { plot } from ${LIBRARY}; plot([1, 2]);`);
  execFileSync(process.execPath, [TSX, "demo.mts"], {
    cwd: folder,
    stdio: "pipe",
  });
  expect(readdirSync(at("figures"))).toEqual(["demo-figure-1.svg"]);
});

test("past a thousand open figures the oldest is closed, with one warning", () => {
  const { result, err } = capture(() => Array.from({ length: 1002 }, () => figure()));
  expect([result[1], result[2]].map((handle) => ishandle(handle))).toEqual([false, true]);
  expect(err.match(/Warning/g)).toHaveLength(1);
});

test.for([
  [
    "a run",
    (script) => [resolve("compat/cli/radbas.ts"), "run", script("demo.m", "plot(1:3); close; disp(7)")],
  ],
  [
    "a port",
    (script) => [
      script("demo.mts", `import { close, plot } from ${LIBRARY}; plot([1, 2]); close(); console.log(7);`),
    ],
  ],
])("%s whose figure cannot be written goes on, and ends with a failure", ([, command]) => {
  writeFileSync(at("figures"), "A file stands where the folder should.");
  const script = (name, text) => {
    writeFileSync(at(name), text);
    return name;
  };
  const { status, stdout, stderr } = spawnSync(process.execPath, [TSX, ...command(script)], {
    cwd: folder,
    encoding: "utf8",
  });
  expect([status, stdout.trim()]).toEqual([1, "7"]);
  expect(stderr).toContain("Figure 1 was not written");
});
