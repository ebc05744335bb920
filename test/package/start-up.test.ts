import { accessSync, constants, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { node, root, userProject } from "../support/installed.ts";
import { writeFiles } from "../support/scripts.ts";

const command = join("node_modules/radbas", manifest.bin.radbas);
const folder = writeFiles(userProject(), {
  "import.js": 'import "radbas";',
  "total.m": "x = sum(rand(3) * 2)",
  "topics.cjs": `
    const shared = require("node:path").join(__dirname, "node_modules/radbas/dist/commonjs/shared");
    for (const name of require("node:fs").readdirSync(shared).filter((file) => file.endsWith(".cjs"))) {
      for (const loaded in require.cache) delete require.cache[loaded];
      require(shared + "/" + name);
    }`,
  "text.js": 'import { str2num } from "radbas"; if (str2num("1/4") !== 0.25) process.exit(1);',
  "special.js": 'import { erf } from "radbas"; erf(1);',
});
cpSync(join(root, "examples/tutorial"), folder, { recursive: true });

/** The installed files among some paths. Ours are named from dist. */
function installed(paths) {
  return paths
    .filter((path) => path.includes("/node_modules/"))
    .map((path) => path.replace(/.*\/node_modules\/(?:radbas\/dist\/)?/, ""));
}

/** The installed files that a run of Node loads, from V8's record of them. */
function filesLoadedBy(...args) {
  const records = mkdtempSync(join(folder, "coverage-"));
  vi.stubEnv("NODE_V8_COVERAGE", records);
  const { status, err } = node(folder, ...args);
  vi.unstubAllEnvs();
  expect(status, err).toBe(0);
  const scripts = readdirSync(records).flatMap(
    (name) => JSON.parse(readFileSync(join(records, name), "utf8")).result,
  );
  return installed(scripts.map(({ url }) => url));
}

test("importing radbas loads a few files: no dependency, and not the translator", () => {
  const files = filesLoadedBy("import.js");
  expect(files).toContain("node/index.js");
  expect(files.filter((file) => !file.startsWith("node/") || /port|radbas|mathjs/.test(file))).toEqual([]);
  expect(files.length).toBeLessThanOrEqual(6);
});

test("the special functions come in one file, at their first call", () => {
  expect(filesLoadedBy("special.js").filter((file) => !file.startsWith("node/"))).toEqual([
    "internal/special.cjs",
  ]);
});

test("str2num loads the translator at its first formula", () => {
  expect(filesLoadedBy("text.js").filter((file) => !file.startsWith("node/"))).toEqual([
    "internal/translator.cjs",
  ]);
});

test("radbas run loads only the topics that a script uses, and the encoding detector", () => {
  // V8 keeps no record of coverage for bytecode that it is handed.
  const report = "require(process.argv[1]); console.log(Object.keys(require.cache).join('\\n'))";
  const outside = (script) =>
    installed(node(folder, "-e", report, join(folder, command), "run", script).out.split("\n")).filter(
      (file) => !/^commonjs\/(?!shared)|core|runtime/.test(file),
    );
  expect(outside("total.m")).toEqual(["internal/charset.cjs"]);
  expect(outside("tutorial.m").join()).not.toMatch(/statistics|workbooks|mathjs/);
});

test("neither reading a script nor a growing workspace detaches a buffer, which would slow all typed arrays", () => {
  writeFiles(folder, { "large.m": "x = rand(500); y = x * x;" });
  for (const threads of ["1", "2"]) {
    vi.stubEnv("RADBAS_THREADS", threads);
    const outcome = node(folder, "--trace-protector-invalidation", command, "run", "large.m");
    expect(outcome).toMatchObject({ status: 0, out: expect.not.stringContaining("Detaching") });
  }
  vi.unstubAllEnvs();
});

test("any topic can be the first to load", () => {
  expect(node(folder, "topics.cjs")).toEqual({ status: 0, out: "", err: "" });
});

test("the installed command gives its version and its help", () => {
  expect(node(folder, command, "--version")).toEqual({ status: 0, out: `${manifest.version}\n`, err: "" });
  expect(node(folder, command, "--help")).toMatchObject({ status: 0, out: expect.stringMatching(/^Usage:/) });
});

test("the build leaves the command executable", () => {
  expect(() => accessSync(join(root, manifest.bin.radbas), constants.X_OK)).not.toThrow();
});

test("V8 accepts the build's bytecode, and the command runs without it too", () => {
  const report = `
    const { scripts } = require(process.argv[1]);
    console.log([...scripts.values()].map((script) => script.cachedDataRejected).join());`;
  expect(node(folder, "-e", report, join(folder, command), "run", "total.m").out).toMatch(
    /\n(?:false,?){3}\n$/,
  );
  const bare = writeFiles(userProject(), { "total.m": "x = sum(rand(3) * 2)" });
  for (const path of readdirSync(join(bare, "node_modules/radbas/dist"), { recursive: true }))
    if (path.endsWith(".bytecode")) rmSync(join(bare, "node_modules/radbas/dist", path));
  expect(node(bare, command, "run", "total.m")).toEqual(node(folder, command, "run", "total.m"));
});
