import { analyse } from "./analysis/analyse.ts";
import { checkReads } from "./infer/data.ts";
import { makeCallsDirect } from "./infer/direct-calls.ts";
import { infer } from "./infer/infer.ts";
import { chooseStarts } from "./infer/starts.ts";
import type { Line } from "./print/layout.ts";
import { printModule } from "./print/print.ts";
import type { Problem, Program } from "./program.ts";
import { resolveFolder } from "./resolve/folder.ts";
import { type Evaluated, problemsBehind, resolve, resolveEvaluated } from "./resolve/resolve.ts";
import { type Resolver, SearchPath } from "./resolve/search-path.ts";
import { rewrite } from "./rewrite/rewrite.ts";
import { markSections, type Section } from "./sections.ts";
import { quote, ScriptError, type Source } from "./syntax/source.ts";
import type { Statement } from "./syntax/tree.ts";

export interface PortOptions {
  /** The file's name, for messages and `mfilename`. The default is `script.m`. */
  name?: string;
  /** Finds helper files. Without it the script has none. */
  resolver?: Resolver;
}

/** What the code is for: to be kept as TypeScript, or to be run at once with these hooks. */
type Purpose = "port" | { workspace: boolean; sections: boolean };

export interface Translation {
  lines: Line[];
  problems: Problem[];
  sections: Section[];
}

/** Each problem once, at the first line that has it. */
function distinct(problems: readonly Problem[]): Problem[] {
  const seen = new Set<string>();
  return problems.filter(({ reason }) => !seen.has(reason) && seen.add(reason));
}

/** The passes after `resolve`, up to the lines of each module. */
function compile(program: Program, isPort: boolean): Map<string, Line[]> {
  const taken = analyse(program, isPort);
  let types = infer(program, isPort);
  for (const refine of isPort ? [checkReads, makeCallsDirect, chooseStarts] : [])
    if (refine(program, types)) types = infer(program, isPort);
  const modules = rewrite(program, types, taken, isPort);
  return new Map([...modules].map(([path, module]) => [path, printModule(module, isPort)]));
}

/** What a script needs and radbas lacks, where `error` has stopped its translation at a line of its own. */
export function problemsBesides(error: unknown, { name = "script.m", resolver }: PortOptions): Problem[] {
  const source = error instanceof ScriptError ? error.places[0]?.source : undefined;
  return source?.path === name
    ? distinct(problemsBehind(source, new SearchPath(resolver ?? { read: () => undefined })))
    : [];
}

export function translate(text: string, options: PortOptions, purpose: Purpose): Translation {
  const { name = "script.m", resolver = { read: () => undefined } } = options;
  const source = { path: name, text };
  const isPort = purpose === "port";
  const program = resolve(source, { resolver, toRun: !isPort, keepWorkspace: !isPort && purpose.workspace });
  const sections =
    !isPort && purpose.sections
      ? markSections((program.primary ?? program.scripts[0]).body, source, !program.primary)
      : [];
  const [lines] = compile(program, isPort).values();
  return { lines, problems: distinct(program.problems), sections };
}

export function textOf(lines: readonly Line[]): string {
  return `${lines
    .map((line) => line.text)
    .join("\n")
    .trimEnd()}\n`;
}

/** The code for statements that a running script has been given as text. */
export function translateEvaluated(source: Source, body: Statement[], evaluated: Evaluated): string {
  const [lines] = compile(resolveEvaluated(source, body, evaluated), false).values();
  return textOf(lines);
}

/** Translates a script or a function file, with its helpers, to one TypeScript module. */
export function port(text: string, options: PortOptions = {}): { code: string; problems: Problem[] } {
  const { lines, problems } = translate(text, options, "port");
  return { code: textOf(lines), problems };
}

/** Translates the `.m` files at these paths to a module each. The result has each module's code by its path. */
export function portFolder(
  paths: readonly string[],
  resolver: Resolver,
): { modules: Map<string, string>; problems: Problem[] } {
  const program = resolveFolder(paths, resolver);
  const modules = new Map([...compile(program, true)].map(([path, lines]) => [`${path}.ts`, textOf(lines)]));
  return { modules, problems: distinct(program.problems) };
}

/** One message that lists what a script needs and radbas lacks. */
export function describeProblems(problems: readonly Problem[]): string {
  const items = problems.map(({ place, reason }) => `  ${reason}\n    at ${quote(place)}\n`);
  return `The script will stop if it reaches ${items.length === 1 ? "this" : "one of these"}:\n${items.join("")}`;
}
