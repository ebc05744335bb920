import { openFigures } from "../figures/commands/desktop.ts";
import * as library from "../index.ts";
import { writeError } from "../language/console.ts";
import { Quit } from "../language/ending.ts";
import { inNewEnvironment } from "../language/environment.ts";
import type { Struct } from "../language/values/struct.ts";
import type { FunctionHandle } from "../language/values/value.ts";
import { files } from "./evaluation/compile.ts";
import { callable, enableStoredHandles } from "./evaluation/evaluate.ts";
import type { Line } from "./print/layout.ts";
import type { Problem } from "./program.ts";
import { HOOKS, LIBRARY } from "./rewrite/target.ts";
import type { Section } from "./sections.ts";
import { type Place, ScriptError } from "./syntax/source.ts";
import {
  describeProblems,
  type PortOptions,
  problemsBesides,
  type Translation,
  textOf,
  translate,
} from "./translate.ts";

/** Gives the function that a script calls in place of the library's `f`. During a call, `caller` tells the script's line. */
export type Interceptor = (
  name: string,
  f: FunctionHandle,
  caller: () => Place | undefined,
) => FunctionHandle;

export interface RunOptions extends PortOptions {
  /** The working folder at the start. By default it is the caller's. */
  folder?: string;
  /** Whether to return the final workspace. Loops are a little faster without. */
  workspace?: boolean;
  /** Is told, before the run, what is not supported. By default the list is printed as a warning. */
  onProblems?(problems: readonly Problem[]): void;
  /** Is called as the main file enters each `%%` section, and the code before the first. */
  onSection?(section: Section): void;
  /** Is called before each outermost statement of the main file. */
  onStatement?(): void;
  /** Is offered each of the library's functions before the run. */
  intercept?: Interceptor;
}

export interface RunResult {
  /** The variables at the end, if they were asked for. */
  workspace: Struct;
  /** The argument of `quit`, or 0. */
  status: number;
  /** The figures that are open at the end, oldest first, for `toSvg`. */
  figures: library.Graphic[];
}

/** What stack traces call the generated code. */
const ORIGIN: string = "radbas-script";
/** The lines that the engine puts before a function's body, and the one that makes it strict. */
const HEADER_LINES: number = 3;
const MOST_FRAMES: number = 100;
const MOST_PLACES: number = 8;

/** The source lines behind an error. They are read from its stack trace, so the code keeps no count as it runs. */
function placesOf(error: Error, lines: readonly Line[]): Place[] {
  const trace = (error.stack ?? "").replace(error.message, "");
  const frames = trace.matchAll(new RegExp(`${ORIGIN}:(\\d+):\\d+`, "g"));
  const places = [...frames].flatMap(([, line]) => lines[Number(line) - HEADER_LINES - 1]?.place ?? []);
  return [...new Set(places)].slice(0, MOST_PLACES);
}

function libraryFor(lines: readonly Line[], intercept: Interceptor | undefined): object {
  const { functions } = callable();
  if (!intercept) return functions;
  const caller = (): Place | undefined => placesOf(new Error(), lines)[0];
  const entries = Object.entries<unknown>({ ...library, ...functions });
  return Object.fromEntries(
    entries.map(([name, f]) => [
      name,
      typeof f === "function" ? intercept(name, f as FunctionHandle, caller) : f,
    ]),
  );
}

/** The engine has one error for a stack that is too deep and for one call with too many arguments. */
function reasonOf(error: Error): string {
  const overflowed =
    !(error instanceof library.MatlabError) &&
    /call stack|too much recursion|too many (?:function )?arguments/i.test(error.message);
  if (!overflowed) return error.message;
  return (error.stack ?? "").split("\n").length < MOST_FRAMES
    ? "A list has too many values to be passed as arguments, which may be about 100,000. Join them first, as in [c{:}]."
    : "Out of stack space: a function calls itself too deeply, or without end.";
}

/** Translates a script or a function file and executes it in a new environment. A fault in it is thrown as a `ScriptError`. */
export function run(text: string, options: RunOptions = {}): RunResult {
  const {
    onSection,
    onStatement,
    onProblems = (problems) => writeError(`Warning: ${describeProblems(problems)}`),
  } = options;
  const purpose = {
    workspace: options.workspace === true,
    sections: (onSection ?? onStatement) !== undefined,
  };
  let translation: Translation;
  try {
    translation = translate(text, options, purpose);
  } catch (error) {
    const others = problemsBesides(error, options);
    if (others.length > 0) onProblems(others);
    throw error;
  }
  const { lines, problems, sections } = translation;
  if (problems.length > 0) onProblems(problems);

  const result: RunResult = { workspace: {}, status: 0, figures: [] };
  const hooks = {
    keep: (workspace: Struct): void => void Object.assign(result, { workspace }),
    enter: (index: number): void => onSection?.(sections[index]),
    step: (): void => onStatement?.(),
  };
  const execute = new Function(LIBRARY, HOOKS, `"use strict";\n${textOf(lines)}//# sourceURL=${ORIGIN}`);
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = MOST_FRAMES;
  try {
    inNewEnvironment(() => {
      if (options.folder !== undefined) library.cd(options.folder);
      try {
        enableStoredHandles();
        if (options.resolver) files().resolver = options.resolver;
        callable().functions = libraryFor(lines, options.intercept);
        execute(callable().functions, hooks);
      } finally {
        result.figures = openFigures();
      }
    });
  } catch (error) {
    if (error instanceof Quit) return { ...result, status: error.status };
    if (!(error instanceof Error)) throw error;
    throw new ScriptError(reasonOf(error), placesOf(error, lines), { cause: error });
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
  return result;
}
