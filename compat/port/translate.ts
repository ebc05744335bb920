import { analyse } from "./analysis/analyse.ts";
import { infer } from "./infer/infer.ts";
import { chooseStarts } from "./infer/starts.ts";
import type { Line } from "./print/layout.ts";
import { printModule } from "./print/print.ts";
import type { Problem } from "./program.ts";
import { resolve } from "./resolve/resolve.ts";
import type { Resolver } from "./resolve/search-path.ts";
import { rewrite } from "./rewrite/rewrite.ts";
import { markSections, type Section } from "./sections.ts";
import { quote } from "./syntax/source.ts";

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

export function translate(text: string, options: PortOptions, purpose: Purpose): Translation {
  const { name = "script.m", resolver = { read: () => undefined } } = options;
  const source = { path: name, text };
  const isPort = purpose === "port";
  const program = resolve(source, { resolver, toRun: !isPort, keepWorkspace: !isPort && purpose.workspace });
  const taken = analyse(program, isPort);
  let types = infer(program);
  if (isPort && chooseStarts(program, types)) types = infer(program);
  const sections =
    !isPort && purpose.sections ? markSections((program.primary ?? program.main).body, source) : [];
  const lines = printModule(rewrite(program, types, taken, isPort), isPort);
  return { lines, problems: distinct(program.problems), sections };
}

export function textOf(lines: readonly Line[]): string {
  return `${lines
    .map((line) => line.text)
    .join("\n")
    .trimEnd()}\n`;
}

/** Translates a script or a function file, with its helpers, to one TypeScript module. */
export function port(text: string, options: PortOptions = {}): { code: string; problems: Problem[] } {
  const { lines, problems } = translate(text, options, "port");
  return { code: textOf(lines), problems };
}

/** One message that lists what a script needs and radbas lacks. */
export function describeProblems(problems: readonly Problem[]): string {
  const items = problems.map(({ place, reason }) => `  ${reason}\n    at ${quote(place)}\n`);
  return `The script will stop if it reaches ${items.length === 1 ? "this" : "one of these"}:\n${items.join("")}`;
}
