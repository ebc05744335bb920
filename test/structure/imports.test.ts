// What may import what. Biome's noImportCycles rule covers cycles.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import manifest from "../../package.json" with { type: "json" };

const root = new URL("../../", import.meta.url);
const ENTRY_POINTS = [
  "src/index.ts",
  "compat/index.ts",
  "compat/cli/radbas.ts",
  "compat/mathjs/index.ts",
  "compat/port/index.ts",
];
/** Reached through package.json's `imports`, or compiled by AssemblyScript. */
const UNNAMED = /^compat\/platform\/|^src\/kernels\/(?:hex|threads|assembly)\/|\.d\.ts$/;

/** A module with all that it imports or requires. Relative names become paths from the root. */
function readModule(path) {
  const text = readFileSync(new URL(path, root), "utf8");
  const names = text.matchAll(/(?:\bfrom |\bimport\(|getBuiltinModule\(|import\.meta\.url\)\()"([^"\s]+)"/g);
  const imports = [...names].map(([, name]) => (name[0] === "." ? posix.join(path, "..", name) : name));
  return { path, text, imports };
}

const modules = ["src", "compat"].flatMap((folder) =>
  readdirSync(new URL(folder, root), { recursive: true })
    .filter((name) => /(?<!\.generated)\.ts$/.test(name))
    .map((name) => readModule(`${folder}/${name.replaceAll("\\", "/")}`)),
);
const imported = new Set(modules.flatMap(({ imports }) => imports));
const importersOf = (pattern) =>
  modules.filter(({ imports }) => imports.some((name) => pattern.test(name))).map(({ path }) => path);

test("the engine imports nothing from compat", () => {
  expect(importersOf(/^compat\/|^#platform\//).filter((path) => path.startsWith("src/"))).toEqual([]);
});

test("each folder of compat imports only from those before it", () => {
  const order = ["platform", "language", "library", "toolbox", "files", "figures", "port", "mathjs", "cli"];
  const rankOf = (path) => order.indexOf(/^compat\/(\w+)\//.exec(path)?.[1]);
  const inFolders = modules.filter(({ path }) => /^compat\/\w+\//.test(path));
  expect(inFolders.map(({ path }) => path).filter((path) => rankOf(path) < 0)).toEqual([]);
  const upward = inFolders.flatMap(({ path, imports }) =>
    imports.filter((name) => rankOf(name) > rankOf(path)).map((name) => `${path} imports ${name}`),
  );
  // The library's `str2num` reaches the translator by way of the platform, which knows how to load it late.
  expect(upward).toEqual(["compat/platform/browser/translator.ts imports compat/port/evaluation/to-code.ts"]);
});

test("every module is an entry point or is imported", () => {
  const unused = modules.map(({ path }) => path).filter((path) => !imported.has(path) && !UNNAMED.test(path));
  expect(unused.filter((path) => !ENTRY_POINTS.includes(path))).toEqual([]);
});

test("every dependency is imported", () => {
  expect(Object.keys(manifest.dependencies).filter((name) => !imported.has(name))).toEqual([]);
});

test("only the command line and Node's side of the platform use Node's modules", () => {
  const allowed = /^compat\/(?:cli|platform\/node)\/|^src\/kernels\/threads\/node\.ts$/;
  expect(importersOf(/^node:/).filter((path) => !allowed.test(path))).toEqual([]);
});

test("no module can start a program or open a connection", () => {
  expect(importersOf(/^(?:node:)?(?:child_process|cluster|dgram|dns|https?|http2|net|tls)\b/)).toEqual([]);
  const callers = modules.filter(({ text }) => /\b(?:fetch\(|WebSocket|XMLHttpRequest)/.test(text));
  expect(callers.map(({ path }) => path)).toEqual([]);
});
