// A program that needs every library that radbas loads on demand, in the places where Node code is put.
// The expected values are what it wrote itself, or follow from formulas.
import { cpSync, realpathSync } from "node:fs";
import { join, relative } from "node:path";
import { nodeFileTrace } from "@vercel/nft";
import * as esbuild from "esbuild";
import { describe, expect, test } from "vitest";
import { dependency, node, root, userProject } from "../support/installed.ts";
import { scratchFolder, writeFiles } from "../support/scripts.ts";

const WORK = `
function work() {
  r.setFigureFolder(null);
  r.xlswrite("book.xlsx", [[1, 2]]);
  r.xlswrite("book.xlsx", [[3]], 1, "C1");
  r.save("net.mat", { net: r.newgrnn([0, 2], [0, 10]) });
  r.writematrix([[4, 5]], "rows.csv");
  const results = [
    r.xlsread("book.xlsx"),
    r.sim(r.load("net.mat").net, 1),
    r.readmatrix("rows.csv"),
    r.numel(r.fieldnames(r.load("v73.mat", "A"))) > 0,
    r.gamma(4),
    r.griddata([0, 1, 0], [0, 0, 1], [0, 8, 0], 0.5, 0.25),
    r.expm(r.zeros(1)),
    r.toMlMatrix([[7]]).get(0, 0),
    run("x = 2^3;", { workspace: true }).workspace.x,
  ];
  return results.map(String).join(" ");
}
`;
const EXPECTED = "[1 2 3] 5 [4 5] true 6 4 1 7 8";
const IMPORTS = 'import * as r from "radbas"; import { run } from "radbas/port";';
const REQUIRES = 'const r = require("radbas"); const { run } = require("radbas/port");';

function withData(folder) {
  cpSync(join(root, "test/files/fixtures/v73.mat"), join(folder, "v73.mat"));
  return folder;
}

const project = withData(
  writeFiles(userProject(), {
    "app.mjs": `${IMPORTS}${WORK}console.log(work());`,
    "app.cjs": `${REQUIRES}${WORK}console.log(work());`,
    "app.test.cjs": `${REQUIRES}${WORK}test("works", () => expect(work()).toBe("${EXPECTED}"));`,
    "picture.mjs": `${IMPORTS} r.setFigureFolder(null); r.plot([1, 2]); r.axis("off"); r.print("line", "-dpng");`,
    "paper.mjs": `${IMPORTS} r.setFigureFolder(null); r.plot([1, 2]); r.print("line", "-dpdf");`,
    "once.mjs": `${IMPORTS} import { createRequire } from "node:module";
      console.log(createRequire(import.meta.url)("radbas").Matrix === r.Matrix);`,
  }),
);
const WORKS = { status: 0, out: `${EXPECTED}\n`, err: "" };

describe.each([
  ["esm", "bundle.mjs"],
  ["cjs", "bundle.cjs"],
])("bundled as %s and moved away from node_modules", (format, name) => {
  const elsewhere = withData(scratchFolder());

  async function runBundled(entry) {
    const options = { bundle: true, platform: "node", format, logLevel: "silent" };
    const { warnings } = await esbuild.build({
      ...options,
      entryPoints: [join(project, entry)],
      outfile: join(elsewhere, name),
    });
    expect(warnings).toEqual([]);
    return node(elsewhere, name);
  }

  test("it finds every library", async () => {
    expect(await runBundled("app.mjs")).toEqual(WORKS);
  });

  test("it writes a PDF with its text, if a font is installed", async () => {
    expect((await runBundled("paper.mjs")).err).toMatch(/^$|no font is installed/);
  });

  test("it names the native module that could not come along", async () => {
    expect((await runBundled("picture.mjs")).err).toMatch(/^MatlabError: .*@resvg\/resvg-js/m);
  });
});

test("the files that Next.js's tracer picks for a standalone build are enough", async () => {
  const [base, entry] = ["/", realpathSync(join(project, "app.mjs"))];
  const { fileList } = await nodeFileTrace([entry], { base, mixedModules: true });
  const copy = withData(scratchFolder());
  for (const path of fileList) {
    const inProject = relative(realpathSync(project), base + path);
    // The project's dependencies are links to ours.
    const target = inProject.startsWith("..") ? path.replace(/.*?(?=node_modules)/, "") : inProject;
    if (/\.\w+$/.test(target)) cpSync(base + path, join(copy, target));
  }
  expect(node(copy, "app.mjs")).toEqual(WORKS);
});

test("require works, and gives the same copy as import", () => {
  expect(node(project, "app.cjs")).toEqual(WORKS);
  expect(node(project, "once.mjs").out).toBe("true\n");
});

test("require works under Jest's default settings", () => {
  const { status, err } = node(project, dependency("jest/bin/jest.js"));
  expect(status, err).toBe(0);
});
