import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/scripts.ts";

const root = fileURLToPath(new URL("../..", import.meta.url));
const folder = scratchFolder();

test("npm start comes within 1e-13 of the tutorial's reference values, and writes its figure", () => {
  const tsx = [join(root, "node_modules/tsx/dist/cli.mjs"), "--tsconfig", join(root, "tsconfig.json")];
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [...tsx, join(root, "examples/tutorial/start.ts")],
    { cwd: folder, encoding: "utf8" },
  );
  expect(status, stderr).toBe(0);
  expect(Number(stdout.match(/reference values: (\S+)/)[1])).toBeLessThanOrEqual(1e-13);
  expect(readFileSync(join(folder, "figures/tutorial-figure-1.svg"), "utf8")).toMatch(/^<svg.*拟合值/s);
});
