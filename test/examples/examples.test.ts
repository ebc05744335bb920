// Each reference.json says what computed it.
import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { findobj, numel, setOutput } from "radbas";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { differences } from "../../compat/cli/compare.ts";
import { readWorkspace } from "../../compat/cli/workspace-file.ts";
import { copyCases, radbas, restart, scratchFolder } from "../support/scripts.ts";

const examples = fileURLToPath(new URL("../../examples", import.meta.url));
const scratch = scratchFolder();

/** Runs a copy of the example in its folder, and gives the variables with these names. */
async function variablesOf(name, wanted) {
  const path = join(scratch, name, `${name}.ts`);
  const before = process.cwd();
  const output = setOutput({ out: () => {}, err: () => {} });
  vi.spyOn(console, "table").mockImplementation(() => {});
  onTestFinished(() => {
    process.chdir(before);
    setOutput(output);
  });
  appendFileSync(path, `export { ${wanted} };\n`);
  restart();
  process.chdir(join(scratch, name));
  return { ...(await import(path)) };
}

// The page and the service have tests of their own.
const names = copyCases(examples, scratch).filter((name) => name !== "page" && name !== "service");

describe.each(names)("%s", (name) => {
  const stem = join(examples, name, name);

  test("gives its reference values, and draws", async () => {
    const expected = readWorkspace(join(examples, name, "reference.json"));
    expect(differences(await variablesOf(name, Object.keys(expected)), expected, 1e-9)).toEqual([]);
    expect(numel(findobj("Type", "axes"))).toBeGreaterThan(0);
  });

  if (existsSync(`${stem}.m`)) {
    test("has the port that radbas writes (npm run examples rewrites it)", () => {
      const { out, err } = radbas("port", `${stem}.m`, "-o", "-");
      expect(err).toBe("");
      expect(readFileSync(`${stem}.ts`, "utf8")).toBe(out);
    });
  }
});
