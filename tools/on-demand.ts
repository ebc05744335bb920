/**
 * On Node, a library that few runs need is loaded at its first use: `createRequire(import.meta.url)("fflate")`.
 * A user's bundler cannot follow that call, and Jest cannot require an ES module. So each such library is built into
 * one CommonJS file of our own, and the call is rewritten into a form that bundlers and file tracers follow.
 */
import { readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import type { Plugin, RolldownOptions } from "rolldown";
import manifest from "../package.json" with { type: "json" };

const FOLDER: string = "compat/platform/node";
const CALL: RegExp = /createRequire\(import\.meta\.url\)\(\s*"([^"]+)",?\s*\)/g;

/** A native module cannot be bundled, so it is kept out of a bundler's sight. */
const NATIVE: readonly string[] = ["@resvg/resvg-js"];

/** Whether a module is installed with radbas, rather than built into it. */
function isInstalled(name: string): boolean {
  return ["radbas", ...Object.keys(manifest.dependencies)].some((root) => `${name}/`.startsWith(`${root}/`));
}

function fileNameOf(name: string): string {
  return name.replace(/^@|\.[cm]?js$/g, "").replaceAll("/", "-");
}

/** The libraries that are loaded on demand and built into radbas. */
export function builtInLibraries(): string[] {
  const calls = readdirSync(FOLDER).flatMap((file) => [
    ...readFileSync(`${FOLDER}/${file}`, "utf8").matchAll(CALL),
  ]);
  return [...new Set(calls.map(([, name]) => name))].filter((name) => !isInstalled(name));
}

/** Takes Node's own modules from the process, since a bundle that is an ES module has no `require` for them. */
export const nodeModules: Plugin = {
  name: "node-modules",
  resolveId: (name: string): string | null => (isBuiltin(name) ? `\0builtin:${name}` : null),
  load: (id: string): string | null =>
    id.startsWith("\0builtin:")
      ? `module.exports = process.getBuiltinModule("${id.slice("\0builtin:".length)}");`
      : null,
};

/** On Node, fontkit's table of Unicode properties is read from a file. Its form for browsers has the table inside. */
const inlinedTrie: Plugin = {
  name: "inlined-trie",
  resolveId: (name: string, importer: string = ""): string | null =>
    name === "#binary-trie" ? join(importer, "../binaryTrie.browser.js") : null,
};

/** The build of one library, which needs no other file. */
export function libraryBuild(name: string): RolldownOptions {
  return {
    input: "\0library",
    platform: "node",
    // PDFKit asks where it is, for files that radbas never has it read. In an ES module bundle it is nowhere.
    transform: { define: { __filename: "process.execPath" } },
    plugins: [
      nodeModules,
      inlinedTrie,
      {
        name: "library",
        resolveId: (id: string): string | null => (id === "\0library" ? id : null),
        load: (id: string): string | null =>
          id === "\0library" ? `module.exports = require("${name}");` : null,
      },
    ],
    output: {
      file: `dist/internal/${fileNameOf(name)}.cjs`,
      format: "cjs",
      minify: true,
      comments: false,
      codeSplitting: false,
    },
  };
}

/** Rewrites the calls for a build in the given format. */
export function onDemand(format: "esm" | "cjs"): Plugin {
  function rewrite(call: string, name: string): string {
    if (NATIVE.includes(name)) return call.replace("import.meta.url", "import.meta.url ?? __filename");
    const target = JSON.stringify(isInstalled(name) ? name : `radbas/internal/${fileNameOf(name)}`);
    // A bundler supplies `require`, and follows it. Node gives an ES module none.
    const direct = `require(${target})`;
    return format === "cjs"
      ? direct
      : `(typeof require === "function" ? ${direct} : createRequire(import.meta.url)(${target}))`;
  }
  // Each is rewritten at the stage where Rolldown leaves the result alone.
  const stage = format === "cjs" ? "transform" : "renderChunk";
  return { name: "on-demand", [stage]: (code: string): string => code.replaceAll(CALL, rewrite) };
}
