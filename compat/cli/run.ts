import { parse, resolve } from "node:path";
import { setDefaultUnderflow, setFigureFolder, writeFigures } from "../index.ts";
import { write } from "../language/console.ts";
import { type RunOptions, type RunResult, run } from "../port/index.ts";
import { differences } from "./compare.ts";
import { withReport } from "./report.ts";
import { openScript, type Script } from "./script.ts";
import { type Options, UsageError } from "./usage.ts";
import { readWorkspace, workspaceWriter } from "./workspace-file.ts";

function toleranceOf({ tolerance, check }: Options): number {
  if (tolerance === undefined) return 1e-9;
  if (check === undefined) throw new UsageError("--tolerance needs --check.");
  if (tolerance.trim() !== "" && Number(tolerance) >= 0) return Number(tolerance);
  throw new UsageError(`--tolerance must be a number, 0 or more, such as 1e-6, but it is '${tolerance}'.`);
}

function runAndDraw(script: Script, workspace: boolean, report: string | undefined): RunResult {
  const start = (onSection?: RunOptions["onSection"]): RunResult =>
    run(script.text, { ...script, workspace, onSection });
  try {
    return report === undefined ? start() : withReport(report, script.name, start);
  } finally {
    writeFigures();
  }
}

export function runCommand(path: string, options: Options): number {
  // Everything on the command line is checked before a run that may be long.
  const script = openScript(path, options.encoding);
  const tolerance = toleranceOf(options);
  if (options.check && options.save && resolve(options.check) === resolve(options.save)) {
    throw new UsageError(
      `--save would replace ${options.check}, which --check compares with. Give it another name.`,
    );
  }
  const expected = options.check === undefined ? undefined : readWorkspace(options.check);
  const save = options.save === undefined ? undefined : workspaceWriter(options.save);
  setFigureFolder(options.figures ?? "figures", parse(script.name).name);
  if (options["matlab-underflow"]) setDefaultUnderflow("matlab");

  const { workspace, status } = runAndDraw(script, Boolean(expected ?? save), options.report);
  save?.(workspace);
  if (!expected) return status;
  const lines = differences(workspace, expected, tolerance);
  const count = Object.keys(expected).length;
  write(
    lines.length === 0
      ? `Checked against ${options.check}: ${count} of ${count} variables agree.\n`
      : `${lines.join("\n")}\n`,
  );
  return lines.length === 0 ? status : 1;
}
