import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { dependency, node, root } from "../support/installed.ts";
import { scratchFolder } from "../support/scripts.ts";

const folder = scratchFolder();

test("npm start comes within 1e-13 of the tutorial's reference values, and writes its figure", () => {
  const tsx = [dependency("tsx/dist/cli.mjs"), "--tsconfig", join(root, "tsconfig.json")];
  const { status, out, err } = node(folder, ...tsx, join(root, "examples/tutorial/start.ts"));
  expect(status, err).toBe(0);
  expect(Number(out.match(/reference values: (\S+)/)[1])).toBeLessThanOrEqual(1e-13);
  expect(readFileSync(join(folder, "figures/tutorial-figure-1.svg"), "utf8")).toMatch(/^<svg.*拟合值/s);
});
