import { existsSync, writeFileSync } from "node:fs";
import { extname, join, parse, relative } from "node:path";
import { write, writeError } from "../language/console.ts";
import { describeProblems, port } from "../port/index.ts";
import { openScript } from "./script.ts";
import { type Options, reasonOf, UsageError } from "./usage.ts";

export function portCommand(path: string, { output, encoding }: Options): number {
  const script = openScript(path, encoding);
  const target = output ?? relative(".", join(script.folder, `${parse(script.name).name}.ts`));
  if (extname(target).toLowerCase() === ".m")
    throw new UsageError(`The port is TypeScript: ${target} cannot take it.`);
  if (output === undefined && existsSync(target)) {
    throw new UsageError(`${target} exists. To replace it, name it: -o ${target}`);
  }
  const { code, problems } = port(script.text, script);
  if (problems.length > 0) writeError(`Warning: ${describeProblems(problems)}`);
  if (target === "-") {
    write(code);
    return 0;
  }
  try {
    writeFileSync(target, code, { flag: output === undefined ? "wx" : "w" });
  } catch (error) {
    throw new UsageError(`Cannot write ${target}: ${reasonOf(error)}`);
  }
  writeError(`Port written: ${target}\n`);
  return 0;
}
