import { defineConfig } from "rolldown";
import manifest from "./package.json" with { type: "json" };

/** Run-time dependencies stay imports. The d3 modules are bundled: loading their many files is slow. */
const external: RegExp[] = Object.keys(manifest.dependencies).map((name) => new RegExp(`^${name}(/|$)`));

export default defineConfig([
  // Node pays for every file at start-up, so it gets a few large ones.
  {
    input: {
      index: "compat/index.ts",
      port: "compat/port/index.ts",
      radbas: "compat/cli/radbas.ts",
      mathjs: "compat/mathjs/index.ts",
    },
    platform: "node",
    external,
    output: { dir: "dist/node", cleanDir: true, chunkFileNames: "[name].js" },
  },
  // A browser's bundler drops what it does not need file by file, so it gets the modules as they are.
  {
    input: ["compat/index.ts", "compat/port/index.ts", "compat/mathjs/index.ts"],
    platform: "browser",
    external,
    output: {
      dir: "dist/browser",
      cleanDir: true,
      preserveModules: true,
      preserveModulesRoot: ".",
      // Packers and servers treat a folder named node_modules specially.
      entryFileNames: ({ name }) => `${name.replace(/.*node_modules/, "vendor")}.js`,
    },
  },
]);
