import { parseArgs } from "node:util";
import { reasonOf } from "../language/errors.ts";

export const HELP: string = `Usage:
  radbas run SCRIPT.m [options]     run a MATLAB script or function file in its own folder
  radbas port SCRIPT.m [-o OUT.ts]  translate it, with its helper files, to one TypeScript module
  radbas port FOLDER [-o FOLDER]    translate each .m file in it to a module, with imports between them

Options of run:
  --save FILE.json|.mat    write the final workspace
  --check FILE.json|.mat   compare the final workspace with a saved one; exit with 1 if they differ
  --tolerance X            the relative difference that --check allows (default 1e-9)
  --figures DIR            where figures are written (default: figures)
  --report FILE.html       write one page with each %% section's code, output and figures
  --matlab-underflow       a PNN answers class 1 when every activation underflows, as MATLAB does

Options of port:
  -o, --output FILE        write this file, replacing it; - is standard output (default: SCRIPT.ts, if it is new)

Options of both:
  --encoding NAME          the encoding of the .m files, such as gbk or utf-8 (default: detected)
  -h, --help
  -v, --version
`;

/** A mistake on the command line, or in a file that it names. */
export class UsageError extends Error {}

const OPTIONS = {
  save: { type: "string" },
  check: { type: "string" },
  tolerance: { type: "string" },
  figures: { type: "string" },
  report: { type: "string" },
  "matlab-underflow": { type: "boolean" },
  output: { type: "string", short: "o" },
  encoding: { type: "string" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

export type Options = {
  [Name in keyof typeof OPTIONS]?: (typeof OPTIONS)[Name]["type"] extends "string" ? string : boolean;
};

export function readArguments(args: string[]): { values: Options; positionals: string[] } {
  try {
    return parseArgs({ args, options: OPTIONS, allowPositionals: true });
  } catch (error) {
    throw new UsageError(`${reasonOf(error).split(/\.\s/)[0]}. See radbas --help.`);
  }
}
