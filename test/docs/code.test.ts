// The code in the manual, run against the built package. A block that is not meant to run is fenced as
// "```matlab fragment" or as text.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { dependency, node, root, userProject } from "../support/installed.ts";
import { writeFiles } from "../support/scripts.ts";

const project = userProject();
const pages = [...readdirSync(root), ...readdirSync(join(root, "docs")).map((name) => `docs/${name}`)].filter(
  (path) => path === "README.md" || /^docs\/.*\.md$/.test(path),
);

/** The blocks in one language, each with a folder of its own that is named after its page and line. */
function blocksIn(language) {
  const fence = new RegExp(`^( *)\`\`\`${language}\\r?\\n(.*?)^\\1\`\`\``, "gms");
  return pages.flatMap((page) => {
    const text = readFileSync(join(root, page), "utf8");
    return [...text.matchAll(fence)].map(({ 2: code, index }) => {
      const place = `${page}:${text.slice(0, index).split("\n").length}`;
      return { place, code, folder: join(project, "blocks", place.replace(":", "-")) };
    });
  });
}

const modules = blocksIn("ts");
const scripts = blocksIn("matlab").filter(({ code }) => !/^(?:\s|%.*)*function\b/.test(code));
let compilation = {};

beforeAll(() => {
  for (const { folder, code } of modules) writeFiles(folder, { "block.ts": code });
  const types = { types: ["node"], typeRoots: [dependency("@types")], skipLibCheck: true };
  const compilerOptions = { strict: true, module: "nodenext", ...types };
  writeFiles(project, { "tsconfig.json": JSON.stringify({ compilerOptions, include: ["blocks"] }) });
  compilation = node(project, dependency("typescript/bin/tsc"));
});

test("the manual has code in both languages", () => {
  expect(Math.min(modules.length, scripts.length)).toBeGreaterThan(0);
});

test("every TypeScript block passes tsc --strict", () => {
  expect(compilation).toEqual({ status: 0, out: "", err: "" });
});

test.each(modules)("the module at $place runs", ({ folder }) => {
  const { status, err } = node(folder, "block.js");
  expect(status, err).toBe(0);
});

test.each(scripts)("the script at $place runs", ({ folder, code }) => {
  const command = join(project, "node_modules/radbas", manifest.bin.radbas);
  const { status, err } = node(writeFiles(folder, { "block.m": code }), command, "run", "block.m");
  expect(status, err).toBe(0);
});
