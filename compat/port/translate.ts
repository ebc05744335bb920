import { addCopies, markMutations } from "./analysis/copies.ts";
import { placeDeclarations } from "./analysis/declarations.ts";
import { flatten, prune, separateCounters } from "./analysis/liveness.ts";
import { assignNames } from "./analysis/names.ts";
import { inferTypes } from "./emit/inference.ts";
import { printModule } from "./emit/module.ts";
import type { Line } from "./emit/writer.ts";
import type { Problem } from "./program.ts";
import { resolve } from "./resolve/resolve.ts";
import type { Resolver } from "./resolve/search-path.ts";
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
  const typed = purpose === "port";
  const program = resolve(source, {
    resolver,
    toRun: !typed,
    keepWorkspace: !typed && purpose.workspace,
  });
  const routines = [program.main, ...program.functions];
  for (const routine of routines) {
    flatten(routine.body);
    prune(routine);
    separateCounters(routine);
    markMutations(routine);
  }
  routines.forEach(addCopies);
  const taken = assignNames(program);
  routines.forEach(placeDeclarations);
  inferTypes(program);
  const sections =
    !typed && purpose.sections ? markSections((program.exported ?? program.main).body, source) : [];
  return { lines: printModule(program, taken, typed), problems: distinct(program.problems), sections };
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
