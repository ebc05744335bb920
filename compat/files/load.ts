import { MatlabError } from "../language/errors.ts";
import { simplifyNumeric, toText } from "../language/values/convert.ts";
import { isText } from "../language/values/inspect.ts";
import type { Matrix } from "../language/values/matrix.ts";
import type { Struct } from "../language/values/struct.ts";
import type { Value } from "../language/values/value.ts";
import { warn } from "../language/warnings.ts";
import { sampleData } from "../toolbox/companions/sample-data.ts";
import { withInput } from "./access.ts";
import { readAscii } from "./grids/numeric.ts";
import type { Input } from "./input.ts";
import { isMatFile, readMatFile } from "./mat/read.ts";
import { findInput, splitPath } from "./paths.ts";
import { parseSelection, type Selection } from "./selection.ts";
import { isWorkbook } from "./workbooks/workbook.ts";

/** A valid name for a variable or field, made from a file's or a sheet's. */
export function variableName(text: string, prefix: string): string {
  const name = text.replace(/\W/g, "_");
  return /^[A-Za-z]/.test(name) ? name : prefix + name;
}

/** The variables that the patterns select, with a warning for whatever is left out. */
export function loadMatFile(input: Input, patterns: Selection["patterns"] = new Map()): Struct {
  const tests = [...patterns.values()];
  const { variables, notes, met } = readMatFile(
    input,
    (name) => tests.length === 0 || tests.some((fits) => fits(name)),
  );
  for (const note of new Set(notes)) warn(`${input.subject}: ${note}`, "radbas:load:leftOut");
  for (const [text, fits] of patterns) {
    if (!met.some(fits)) warn(`Variable '${text}' not found.`, "MATLAB:load:variableNotFound");
  }
  return variables;
}

/** A data set that comes with MATLAB, unless the user has a file of that name. */
function sampleVariables(file: string, patterns: Selection["patterns"]): Struct | undefined {
  const variables = sampleData(file.replace(/\.mat$/, ""));
  if (!variables || findInput("load", file, [".mat"]) !== undefined) return undefined;
  const tests = [...patterns.values()];
  return Object.fromEntries(
    Object.entries(variables).filter(([name]) => tests.length === 0 || tests.some((fits) => fits(name))),
  );
}

function read(args: readonly Value[]): { variables: Struct } | { path: string; matrix: Matrix } {
  const { file, flags, patterns } = parseSelection("load", args, ["-mat", "-ascii", "-regexp"]);
  const sample = isText(file) ? sampleVariables(toText(file, "load: the file's name"), patterns) : undefined;
  if (sample) return { variables: sample };
  return withInput("load", file, [".mat"], (input) => {
    if (flags.has("-mat") || (!flags.has("-ascii") && isMatFile(input)))
      return { variables: loadMatFile(input, patterns) };
    if (input.size === 0) throw new MatlabError(`${input.subject} is empty.`, "radbas:damagedFile");
    if (isWorkbook(input))
      throw new MatlabError(`${input.subject} is a workbook. Use readmatrix or xlsread.`);
    return { path: input.path, matrix: readAscii(input) };
  });
}

/**
 * Reads a MAT-file of any version as a struct of its variables, or a text file of numbers as a matrix. Names,
 * `*` patterns or `-regexp` select variables, and `-mat` and `-ascii` say which kind the file is. A name without
 * an extension gains `.mat`. The file may be given as bytes.
 */
export function load(file: `${string}.mat`, ...names: string[]): Struct;
export function load(...args: Value[]): Struct | Matrix;
export function load(...args: Value[]): Struct | Matrix {
  const result = read(args);
  return "matrix" in result ? result.matrix : result.variables;
}

/**
 * The variables that the statement `load(...)` creates. A text file gives one, named after the file.
 * @helper
 */
export function loadVariables(...args: Value[]): Struct {
  const result = read(args);
  if ("variables" in result) return result.variables;
  return { [variableName(splitPath(result.path)[1], "X")]: simplifyNumeric(result.matrix) };
}
