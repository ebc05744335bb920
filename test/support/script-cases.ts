import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { load, setOutput } from "radbas";
import { peeking, port } from "radbas/port";
import { describe, expect, test, vi } from "vitest";
import { differences } from "../../compat/cli/compare.ts";
import { openScript } from "../../compat/cli/script.ts";
import { readWorkspace } from "../../compat/cli/workspace-file.ts";
import { copyCases, radbas, restart, scratchFolder, typeErrors, writeFiles } from "./scripts.ts";

/** Executes a port in its folder, and gives what it printed. */
export async function execute(folder, name, code) {
  writeFiles(folder, { [name]: code });
  const before = process.cwd();
  let out = "";
  const previous = setOutput({ out: (text) => (out += text), err: () => {} });
  restart();
  process.chdir(folder);
  // A port's `quit` would end this process. If the process goes on, it throws.
  const exit = vi.spyOn(process, "exit").mockImplementation(() => {});
  try {
    await import(join(folder, name));
  } catch (error) {
    if (exit.mock.calls[0]?.[0] !== 0) throw error;
  } finally {
    exit.mockRestore();
    process.chdir(before);
    setOutput(previous);
  }
  return out;
}

/** The script with a `save` wherever it ends. */
function saving(text) {
  const save = "save('final.mat');";
  const at = text.search(/^function\b/m);
  const [script, functions] = at < 0 ? [text, ""] : [text.slice(0, at), text.slice(at)];
  return `${script.replace(/\b(?:return|quit)\b(?=\s*[,;\r\n])/g, `${save} $&`)}\n${save}\n${functions}`;
}

/** Timings differ from run to run. */
export function steady(out) {
  return out.replace(/^.*(?:[Ee]lapsed|seconds).*$/gm, "");
}

/**
 * Tests each folder under `url`. Its main.m must leave the workspace in expected.json, both run and ported.
 * If there is a port.txt, that is how the port must read; `vitest --update` rewrites it.
 */
export function testScriptsIn(url) {
  const scratch = scratchFolder();
  const source = fileURLToPath(url);
  const names = copyCases(source, scratch);

  describe.each(names)("%s", (name) => {
    const folder = join(scratch, name);
    const [main, expected, reading] = ["main.m", "expected.json", "port.txt"].map((file) =>
      join(folder, file),
    );
    const figures = ["--figures", join(folder, "figures")];
    const script = openScript(main, undefined);

    test("run leaves the expected workspace", () => {
      const { status, out, err } = radbas("run", main, "--check", expected, ...figures);
      expect(status, out.slice(-2000) + err).toBe(0);
    });

    test("the port prints what run prints, whether or not it saw the data", async () => {
      const { code } = port(script.text, script);
      if (existsSync(reading)) await expect(code).toMatchFileSnapshot(join(source, name, "port.txt"));
      const { out } = radbas("run", main, ...figures);
      expect(steady(await execute(folder, "main.ts", code))).toBe(steady(out));
      const informed = port(script.text, { ...script, resolver: peeking(script.resolver, folder) }).code;
      if (informed !== code) expect(steady(await execute(folder, "informed.ts", informed))).toBe(steady(out));
    });

    test("the port leaves the expected workspace", async () => {
      await execute(folder, "saving.ts", port(saving(script.text), script).code);
      expect(differences(load(join(folder, "final.mat")), readWorkspace(expected), 1e-9)).toEqual([]);
    });
  });

  test("every port passes tsc --strict", () => {
    expect(existsSync(join(scratch, names[0], "main.ts"))).toBe(true);
    expect(typeErrors(scratch)).toBe("");
  });
}
