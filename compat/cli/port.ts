import { existsSync, mkdirSync, readdirSync, realpathSync, statSync } from "node:fs";
import { dirname, join, parse, posix, relative, resolve } from "node:path";
import { causeOf } from "../files/access.ts";
import { disk } from "../files/disk.ts";
import { write, writeError } from "../language/console.ts";
import { describeProblems, type Problem, peeking, port, portFolder } from "../port/index.ts";
import { openScript, resolverFor } from "./script.ts";
import { type Options, UsageError } from "./usage.ts";

const SCRIPT_OR_DATA: RegExp = /\.(?:m|mlx|mat|csv|xlsx?)$/i;

function checkTarget(target: string, output: string | undefined, named: string): void {
  const exists = existsSync(target);
  if (SCRIPT_OR_DATA.test(exists ? realpathSync(target) : target))
    throw new UsageError(`The port is TypeScript: ${target} cannot take it.`);
  if (output === undefined && exists)
    throw new UsageError(`${target} exists. To replace it, name it: -o ${named}`);
}

function writePort(target: string, code: string): void {
  try {
    disk().writeAtomically(target, [code]);
  } catch (error) {
    throw new UsageError(`Cannot write ${target}: ${causeOf(error)}`);
  }
  writeError(`Port written: ${target}\n`);
}

function warnOf(problems: readonly Problem[]): void {
  if (problems.length > 0) writeError(`Warning: ${describeProblems(problems)}`);
}

function portFile(path: string, { output, encoding }: Options): void {
  const script = openScript(path, encoding);
  const target = output ?? relative(".", join(script.folder, `${parse(script.name).name}.ts`));
  checkTarget(target, output, target);
  const { code, problems } = port(script.text, {
    ...script,
    resolver: peeking(script.resolver, script.folder),
  });
  warnOf(problems);
  if (target === "-") write(code);
  else writePort(target, code);
}

function portAll(folder: string, { output, encoding }: Options): void {
  if (output === "-") throw new UsageError("A folder's port has several files, so -o must name a folder.");
  const resolver = peeking(resolverFor(resolve(folder), encoding), resolve(folder));
  const paths = [".", ...(resolver.foldersBelow?.(".") ?? [])].flatMap((below) =>
    readdirSync(join(folder, below))
      .filter((name) => name.endsWith(".m"))
      .sort()
      .map((name) => posix.join(below, name)),
  );
  if (paths.length === 0) throw new UsageError(`There is no .m file in ${folder}.`);
  const { modules, problems } = portFolder(paths, resolver);
  const files = [...modules].map(([path, code]) => ({ target: join(output ?? folder, path), code }));
  for (const { target } of files) checkTarget(target, output, folder);
  warnOf(problems);
  for (const { target, code } of files) {
    mkdirSync(dirname(target), { recursive: true });
    writePort(target, code);
  }
}

export function portCommand(path: string, options: Options): number {
  (statSync(path, { throwIfNoEntry: false })?.isDirectory() ? portAll : portFile)(path, options);
  return 0;
}
