import { createContext, runInContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { userProject } from "../support/installed.ts";

const { outputFiles } = await build({
  stdin: {
    contents: `import { grnn } from "radbas/models"; globalThis.y = grnn([[0], [1]], [0, 3]).predict([[0]])[0];`,
    resolveDir: userProject(),
  },
  bundle: true,
  minify: true,
  write: false,
  platform: "browser",
});
const [{ text }] = outputFiles;

test("a GRNN for a browser takes under 40 kB gzipped, and brings no training and nothing of MATLAB's", () => {
  expect(gzipSync(text).length).toBeLessThan(40_000);
  expect(text).not.toMatch(/trainlm|MatlabError/);
  const page = createContext({});
  runInContext(text, page);
  expect(page.y).toBeCloseTo(1, 14);
});

test("where compiling WebAssembly is forbidden, the error names the policy and genFunction", () => {
  const page = createContext({}, { codeGeneration: { wasm: false } });
  expect(() => runInContext(text, page)).toThrow(/Content-Security-Policy.*genFunction/);
});
