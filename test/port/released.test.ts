// Each file in released/ is the port that version 0.1.0 wrote of the test script with its name. They are never rewritten.
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { execute, steady } from "../support/script-cases.ts";
import { radbas, scratchFolder, typeErrors } from "../support/scripts.ts";

const here = fileURLToPath(new URL(".", import.meta.url));
const scratch = scratchFolder();
const names = readdirSync(join(here, "released")).map((file) => file.replace(/\.txt$/, ""));

test.each(names)("the released port of %s prints what the script prints", async (name) => {
  const folder = join(scratch, name);
  const source = [join(here, "cases", name), join(here, "../scripts", name)].find(existsSync);
  cpSync(source, folder, { recursive: true });
  const { out } = radbas("run", join(folder, "main.m"), "--figures", join(folder, "figures"));
  const code = readFileSync(join(here, "released", `${name}.txt`), "utf8");
  expect(steady(await execute(folder, "main.ts", code))).toBe(steady(out));
});

test("the released ports pass tsc --strict", () => {
  expect(existsSync(join(scratch, names[0], "main.ts"))).toBe(true);
  expect(typeErrors(scratch)).toBe("");
});
