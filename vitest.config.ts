import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const compat: string = fileURLToPath(new URL("compat", import.meta.url));

export default defineConfig({
  resolve: {
    alias: [
      { find: "radbas/models", replacement: fileURLToPath(new URL("src/index.ts", import.meta.url)) },
      { find: /^radbas(\/.+)?$/, replacement: `${compat}$1/index.ts` },
    ],
  },
  test: {
    // By default one core is left free, which on two cores doubles the time.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 120_000,
    setupFiles: [
      "test/support/stale-memory.ts",
      "test/support/no-figure-files.ts",
      "test/support/matrix-equality.ts",
    ],
    projects: [
      {
        extends: true,
        test: { name: "main", include: ["test/**/*.test.ts"], exclude: ["test/reference/**"] },
      },
      // Needs RADBAS_REFERENCE, a folder of other people's data files.
      { extends: true, test: { name: "reference", include: ["test/reference/**/*.test.ts"] } },
    ],
  },
});
