import { chmodSync } from "node:fs";
import { join, resolve } from "node:path";
import {
  type CodeSplittingGroup,
  defineConfig,
  type OutputOptions,
  type PartialResolvedId,
  type Plugin,
} from "rolldown";
import manifest from "./package.json" with { type: "json" };
import { BY_TOPIC, quickToLoad, requireOnUse } from "./tools/lazy-chunks.ts";
import { builtInLibraries, libraryBuild, onDemand } from "./tools/on-demand.ts";

/** Run-time dependencies stay imports. d3 and stdlib are bundled: their many files are slow to install and load. */
export const external: RegExp[] = Object.keys(manifest.dependencies).map(
  (name) => new RegExp(`^${name}(/|$)`),
);

/** Rolldown, ours or a user's, heeds this annotation only in a comment of its own. */
const annotations: Plugin = {
  name: "annotations",
  transform: (code: string): string =>
    code.replaceAll(/@__NO_SIDE_EFFECTS__(\s*\*\/)/g, "$1 /* @__NO_SIDE_EFFECTS__ */"),
};

/** npm sets the mode only when it links the command, so `npx radbas` would fail in a checkout after a rebuild. */
const executable: Plugin = {
  name: "executable",
  writeBundle: (): void => chmodSync(manifest.bin.radbas, 0o755),
};

/**
 * `run` takes the whole library as one object. Rolldown would build that object whenever the library is imported,
 * so `run` gets it from the built entry, for which Node has one already.
 */
const libraryAsEntry: Plugin = {
  name: "library-as-entry",
  resolveId: (name: string, importer: string = ""): PartialResolvedId | null =>
    join(importer, "..", name) === resolve(ENTRIES.index) ? { id: "./index.js", external: true } : null,
};

/**
 * Each file takes what it needs and no earlier one has. A user's bundler can then drop whole files, however little
 * it can prove about their contents.
 */
const LAYERS: CodeSplittingGroup[] = [
  { name: "networks", test: /compat.toolbox.networks/ },
  { name: "library", test: /compat.(?:language|library)/ },
  { name: "files-and-figures", test: /compat.(?:files|figures|toolbox)/ },
];

/** The doc comments are in the declarations. */
const SHARED: OutputOptions = { cleanDir: true, comments: { jsdoc: false } };

export const ENTRIES: Record<string, string> = {
  index: "compat/index.ts",
  models: "src/index.ts",
  port: "compat/port/index.ts",
  mathjs: "compat/mathjs/index.ts",
};

export default defineConfig([
  // Node pays for every file at start-up, so it gets a few large ones. They stay readable: minifying saves a tenth of the time.
  {
    input: ENTRIES,
    platform: "node",
    external,
    plugins: [annotations, libraryAsEntry, onDemand("esm"), quickToLoad],
    output: {
      ...SHARED,
      dir: "dist/node",
      chunkFileNames: "shared/[name].js",
      codeSplitting: { groups: LAYERS },
    },
  },
  // This build is the command, and serves Jest and its like. Node itself can require the ES modules.
  {
    input: { ...ENTRIES, radbas: "compat/cli/radbas.ts" },
    preserveEntrySignatures: "allow-extension",
    platform: "node",
    external: [...external, /^radbas\//],
    plugins: [onDemand("cjs"), requireOnUse, quickToLoad, executable],
    output: {
      ...SHARED,
      dir: "dist/commonjs",
      format: "cjs",
      entryFileNames: "[name].cjs",
      chunkFileNames: "shared/[name].cjs",
      codeSplitting: BY_TOPIC,
    },
  },
  ...builtInLibraries().map(libraryBuild),
  // A browser's bundler drops what it does not need file by file, so it gets the modules as they are.
  {
    input: Object.values(ENTRIES),
    platform: "browser",
    external: [...external, "#platform/special"],
    plugins: [annotations],
    // Inlining a constant, or dropping a call of an empty function, leaves a bare import that esbuild warns of.
    optimization: { inlineConst: false },
    output: {
      ...SHARED,
      dir: "dist/browser",
      minify: false,
      preserveModules: true,
      preserveModulesRoot: ".",
      paths: { "#platform/special": "radbas/internal/special" },
      // Packers and servers treat a folder named node_modules specially.
      entryFileNames: ({ name }) => `${name.replace(/.*node_modules/, "vendor")}.js`,
    },
  },
]);
