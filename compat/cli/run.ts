import { parse, resolve } from "node:path";
import { hasLostFigures } from "../figures/output/gallery.ts";
import { setDefaultUnderflow, setFigureFolder, writeFigures } from "../index.ts";
import { peeking, type RunOptions, type RunResult, run } from "../port/index.ts";
import { prepareCheck } from "./check.ts";
import { withReport } from "./report.ts";
import { openScript, type Script } from "./script.ts";
import { type Options, UsageError } from "./usage.ts";
import { workspaceWriter } from "./workspace-file.ts";

function runAndDraw(script: Script, workspace: boolean, report: string | undefined): RunResult {
  const start = (onSection?: RunOptions["onSection"]): RunResult =>
    run(script.text, { ...script, resolver: peeking(script.resolver, script.folder), workspace, onSection });
  try {
    return report === undefined ? start() : withReport(report, script.name, start);
  } finally {
    writeFigures();
  }
}

export function runCommand(path: string, options: Options): number {
  // Everything on the command line is checked before a run that may be long.
  const script = openScript(path, options.encoding);
  if (options.tolerance !== undefined && options.check === undefined)
    throw new UsageError("--tolerance needs --check.");
  if (options.check && options.save && resolve(options.check) === resolve(options.save)) {
    throw new UsageError(
      `--save would replace ${options.check}, which --check compares with. Give it another name.`,
    );
  }
  const agrees =
    options.check === undefined ? undefined : prepareCheck(script, options.check, options.tolerance);
  const save = options.save === undefined ? undefined : workspaceWriter(options.save);
  setFigureFolder(options.figures ?? "figures", parse(script.name).name);
  if (options["matlab-underflow"]) setDefaultUnderflow("matlab");

  const { workspace, status } = runAndDraw(script, Boolean(agrees ?? save), options.report);
  save?.(workspace);
  const differs = agrees?.(workspace) === false;
  return hasLostFigures() || differs ? 1 : status;
}
