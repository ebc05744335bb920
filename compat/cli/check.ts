/** `--check`: compares the workspace that a run leaves with a saved one. */
import { disk, setDisk } from "../files/disk.ts";
import { type Journal, journalling, replaying } from "../files/replay.ts";
import { setFigureFolder } from "../index.ts";
import { setOutput, write } from "../language/console.ts";
import { inNewEnvironment } from "../language/environment.ts";
import type { Struct } from "../language/values/struct.ts";
import { setInput } from "../library/system/input.ts";
import { run, ScriptError } from "../port/index.ts";
import { differences } from "./compare.ts";
import type { Script } from "./script.ts";
import { explainDifferences, type Rerun } from "./sensitivity.ts";
import { UsageError } from "./usage.ts";
import { readWorkspace } from "./workspace-file.ts";

function toTolerance(text: string = "1e-9"): number {
  if (text.trim() !== "" && Number(text) >= 0) return Number(text);
  throw new UsageError(`--tolerance must be a number, 0 or more, such as 1e-6, but it is '${text}'.`);
}

/** Notes the files that the coming run changes and the answers that it is given, so that it can be repeated unseen. */
function prepareRerun(script: Script): Rerun {
  const files = disk();
  const journal: Journal = new Map();
  setDisk(journalling(files, journal));
  const answers: (string | undefined)[] = [];
  const ask = setInput(() => {
    answers.push(ask());
    return answers.at(-1);
  });

  return (intercept) =>
    inNewEnvironment(() => {
      setDisk(replaying(files, journal));
      const pending = [...answers];
      setInput(() => pending.shift());
      setOutput({ out: () => {}, err: () => {} });
      setFigureFolder(null);
      try {
        return run(script.text, { ...script, workspace: true, intercept }).workspace;
      } catch (error) {
        if (error instanceof ScriptError) return undefined;
        throw error;
      }
    });
}

/** Call it before the run. It gives the function that reports on the final workspace, and says whether that agrees. */
export function prepareCheck(
  script: Script,
  path: string,
  givenTolerance: string | undefined,
): (workspace: Struct) => boolean {
  const tolerance = toTolerance(givenTolerance);
  const expected = readWorkspace(path);
  const rerun = prepareRerun(script);
  return (workspace: Struct): boolean => {
    const lines = differences(workspace, expected, tolerance);
    if (lines.length === 0) {
      const count = Object.keys(expected).length;
      write(`Checked against ${path}: ${count} of ${count} variables agree.\n`);
      return true;
    }
    write(`${lines.join("\n")}\n`);
    for (const line of explainDifferences(workspace, expected, tolerance, rerun)) write(`${line}\n`);
    return false;
  };
}
