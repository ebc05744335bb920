import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import * as esbuild from "esbuild";
import * as rolldown from "rolldown";
import { describe, expect, test } from "vitest";
import reference from "../../examples/tutorial/reference.json" with { type: "json" };
import { expectNear } from "../support/gap.ts";
import { node, userProject } from "../support/installed.ts";
import { writeFiles } from "../support/scripts.ts";

const folder = writeFiles(userProject(), {
  "small.js": `
    import { newgrnn, sim } from "radbas";
    const x1 = Array.from({ length: 46 }, (_, i) => 1 + i / 5);
    const X = [x1, x1.map((x) => x - 6)];
    const Y = x1.map((x) => Math.sin(x) + x - 6);
    console.log(JSON.stringify([...sim(newgrnn(X, Y, 1), X).data]));`,
  "special.js": `
    import { gamma } from "radbas";
    console.log(JSON.stringify(gamma(0.5)));`,
});

const bundlers = {
  async esbuild(entry, platform) {
    const options = { bundle: true, minify: true, format: "esm", write: false, logLevel: "silent" };
    const { outputFiles, warnings } = await esbuild.build({ ...options, entryPoints: [entry], platform });
    expect(warnings).toEqual([]);
    return outputFiles[0].text;
  },
  async rolldown(input, platform) {
    const options = { cwd: folder, write: false, output: { minify: true } };
    const { output } = await rolldown.build({ ...options, input, platform });
    return output[0].code;
  },
};

/** What a bundle prints. One for a browser gets none of Node's globals. */
function outputOf(code, platform) {
  if (platform === "node") return node(writeFiles(folder, { "bundle.js": code }), "bundle.js").out;
  let out = "";
  runInNewContext(code, { performance, console: { log: (text) => (out += text) } });
  return out;
}

describe.each([
  ["esbuild", "browser"],
  ["esbuild", "node"],
  ["rolldown", "browser"],
  ["rolldown", "node"],
])("%s, for %s", (bundler, platform) => {
  const bundle = (name) => bundlers[bundler](join(folder, name), platform);

  test("newgrnn and sim take under 40 kB gzipped, without stdlib, and give the tutorial's numbers", async () => {
    const code = await bundle("small.js");
    expect(gzipSync(code).length).toBeLessThan(40_000);
    expect(code).not.toMatch(/gammaln|internal\/special/);
    expectNear(JSON.parse(outputOf(code, platform)), reference.simY.data, 1e-13);
  });

  test("a special function works from a bundle", async () => {
    expectNear(JSON.parse(outputOf(await bundle("special.js"), platform)), Math.sqrt(Math.PI));
  });
});
