import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import {
  close,
  figure,
  gcf,
  ishandle,
  plot,
  print,
  saveas,
  setFigureFolder,
  title,
  toSvg,
  writeFigures,
} from "radbas";
import { afterEach, beforeEach, expect, test } from "vitest";
import { main } from "../../compat/cli/main.ts";
import { capture } from "../support/capture.ts";
import { texts } from "./picture.ts";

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
  writeFileSync(
    at("demo.mts"),
    `import { plot } from ${JSON.stringify(resolve("compat/figures/index.ts"))}; plot([1, 2]);`,
  );
  execFileSync(process.execPath, [resolve("node_modules/tsx/dist/cli.mjs"), "demo.mts"], {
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

test("saveas and print write SVG, and PNG at the resolution asked for", () => {
  plot([1, 2]);
  saveas(gcf(), at("a"), "svg");
  print("-dpng", "-r192", at("b"));
  const png = readFileSync(at("b.png"));
  expect(readFileSync(at("a.svg"), "utf8")).toBe(toSvg());
  expect([png.toString("latin1", 1, 4), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([
    "PNG",
    1120,
    840,
  ]);
});

test("another format is never written under its own extension", () => {
  plot([1, 2]);
  expect(capture(() => saveas(gcf(), at("a.pdf"))).err).toContain("a.pdf.svg");
  expect(() => saveas(gcf(), at("a.xyz"))).toThrow(/png or svg/);
  expect(readdirSync(folder)).toEqual(["a.pdf.svg"]);
});

test("a report has each section's prose, code, output and figures, and the error that ends the run", () => {
  const script = [
    "%% One <i>",
    "% Prose.",
    "disp('<b>')",
    "plot(1:3); title('shut'); close",
    "%% Two",
    "plot(1:2); title('open')",
    "%% Three",
    "error('stop')",
  ];
  writeFileSync(at("demo.m"), script.join("\n"));
  const { result, out } = capture(() =>
    main(["run", at("demo.m"), "--figures", folder, "--report", at("out.html")]),
  );
  const page = readFileSync(at("out.html"), "utf8");
  const sections = page.split("<section").slice(1);
  expect([result, out]).toEqual([1, "<b>\n"]);
  expect(sections.map((section) => texts(section).at(-1))).toEqual(["shut", "open", undefined]);
  expect(sections[0]).toMatch(
    /<h2>One &#60;i&#62;<\/h2>\n<p>Prose.<\/p>\n<pre class="code">disp.*<pre class="output">&#60;b&#62;</s,
  );
  expect(page).toMatch(/<pre class="error">Error: stop/);
  expect(page).not.toMatch(/<b>|<i>|<script|src=/);
});
