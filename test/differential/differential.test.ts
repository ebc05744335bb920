// Expected values are Octave's. Those after "% MATLAB:" are model-written, not recorded: see README.md.
import { readdirSync, readFileSync } from "node:fs";
import { MatlabError } from "radbas";
import { run } from "radbas/port";
import { describe, expect, test } from "vitest";
import { capture } from "../support/capture.ts";
import { encodeLike, type Workspace } from "./recorded.ts";

const folder = new URL("cases/", import.meta.url);
const read = (name: string) => readFileSync(new URL(name, folder), "utf8");
const topics = readdirSync(folder).flatMap((name) => (name.endsWith(".m") ? [name.slice(0, -2)] : []));

/** A missing function or construct fails the case, even one that expects an error. A wrong option is such an error. */
function workspaceOf(line: string) {
  const onProblems = (problems: readonly { reason: string }[]) =>
    expect(problems.filter(({ reason }) => !reason.includes("the option"))).toEqual([]);
  return capture(() => run(line, { workspace: true, onProblems })).result.workspace;
}

describe.each(topics)("%s", (topic) => {
  const recorded: Record<string, Workspace | "error"> = JSON.parse(read(`${topic}.json`)).cases;

  test("has a recorded result for every case", () => {
    const lines = read(`${topic}.m`)
      .split("\n")
      .map((line) => line.trim());
    expect(Object.keys(recorded)).toEqual([...new Set(lines.filter((line) => /^[^%]/.test(line)))]);
  });

  for (const [line, expected] of Object.entries(recorded)) {
    test(line, () => {
      if (expected === "error") {
        expect(() => workspaceOf(line)).toThrow(expect.objectContaining({ cause: expect.any(MatlabError) }));
        return;
      }
      const workspace = workspaceOf(line);
      const names = Object.keys(/% (MATLAB|formula|SciPy|scikit-learn):/.test(line) ? expected : workspace);
      expect(names).not.toEqual([]);
      const actual = names.map((name) => [
        name,
        name in workspace && encodeLike(workspace[name], expected[name]),
      ]);
      expect(Object.fromEntries(actual)).toEqual(expected);
    });
  }
});
