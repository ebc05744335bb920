import { existsSync, realpathSync } from "node:fs";
import { join, parse, relative } from "node:path";
import { causeOf } from "../files/access.ts";
import { disk } from "../files/disk.ts";
import { write, writeError } from "../language/console.ts";
import { describeProblems, port } from "../port/index.ts";
import { openScript } from "./script.ts";
import { type Options, UsageError } from "./usage.ts";

const SCRIPT_OR_DATA: RegExp = /\.(?:m|mlx|mat|csv|xlsx?)$/i;

export function portCommand(path: string, { output, encoding }: Options): number {
  const script = openScript(path, encoding);
  const target = output ?? relative(".", join(script.folder, `${parse(script.name).name}.ts`));
  const exists = existsSync(target);
  if (SCRIPT_OR_DATA.test(exists ? realpathSync(target) : target))
    throw new UsageError(`The port is TypeScript: ${target} cannot take it.`);
  if (output === undefined && exists) {
    throw new UsageError(`${target} exists. To replace it, name it: -o ${target}`);
  }
  const { code, problems } = port(script.text, script);
  if (problems.length > 0) writeError(`Warning: ${describeProblems(problems)}`);
  if (target === "-") {
    write(code);
    return 0;
  }
  try {
    disk().writeAtomically(target, [code]);
  } catch (error) {
    throw new UsageError(`Cannot write ${target}: ${causeOf(error)}`);
  }
  writeError(`Port written: ${target}\n`);
  return 0;
}
