import manifest from "../../package.json" with { type: "json" };
import { write, writeError } from "../language/console.ts";
import { Quit } from "../language/ending.ts";
import { inNewEnvironment } from "../language/environment.ts";
import { reasonOf } from "../language/errors.ts";
import { ScriptError } from "../port/index.ts";
import { portCommand } from "./port.ts";
import { runCommand } from "./run.ts";
import { HELP, type Options, readArguments, UsageError } from "./usage.ts";

function dispatch([command, script, ...extra]: string[], options: Options): number {
  if (command !== "run" && command !== "port") {
    const hint = command.endsWith(".m") ? `Try: radbas run ${command}` : "The commands are run and port.";
    throw new UsageError(`'${command}' is not a command. ${hint}`);
  }
  if (script === undefined || extra.length > 0)
    throw new UsageError(`${command} takes one .m file${command === "port" ? " or folder" : ""}.`);
  const misplaced = Object.keys(options).find(
    (name) => name !== "encoding" && (name === "output") !== (command === "port"),
  );
  if (misplaced) throw new UsageError(`--${misplaced} is not an option of ${command}.`);
  return command === "run" ? runCommand(script, options) : portCommand(script, options);
}

/** Carries out a command line. The status is 1 if the script fails or a check does, and 2 for a wrong command. */
export function main(args: string[]): number {
  try {
    const { values, positionals } = readArguments(args);
    if (values.help || values.version) {
      write(values.help ? HELP : `${manifest.version}\n`);
      return 0;
    }
    if (positionals.length > 0) return inNewEnvironment(() => dispatch(positionals, values));
    writeError(HELP);
    return 2;
  } catch (error) {
    if (error instanceof Quit) return error.status;
    writeError(`${error instanceof ScriptError ? "Error" : "radbas"}: ${reasonOf(error)}\n`);
    return error instanceof UsageError ? 2 : 1;
  }
}
