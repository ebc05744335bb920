import { MatlabError } from "../language/errors.ts";
import { formatExponential } from "../language/number-format.ts";
import { mismatch, toMatrix, toText } from "../language/values/convert.ts";
import { isStruct, isValidName, type Struct } from "../language/values/struct.ts";
import type { Value } from "../language/values/value.ts";
import { warn } from "../language/warnings.ts";
import { appendLines, existingInput, writeFile } from "./access.ts";
import { joinedLines } from "./grids/content.ts";
import { encodeVariable, UNSAVABLE } from "./mat/encode.ts";
import { matFilePieces } from "./mat/write.ts";
import { outputPath, updatePath } from "./paths.ts";
import { parseSelection, type Selection } from "./selection.ts";

const FLAGS: readonly string[] = [
  "-append",
  "-ascii",
  "-double",
  "-tabs",
  "-mat",
  "-struct",
  "-regexp",
  "-v6",
  "-v7",
  "-v7.3",
  "-nocompression",
];

/** A port passes `undefined` for a variable that has no value yet. */
type Workspace = { readonly [name: string]: Value | undefined };

function select(workspace: Workspace, { flags, struct, patterns }: Selection): Struct {
  const source = flags.has("-struct") ? workspace[struct ?? ""] : workspace;
  if (!isStruct(source))
    throw mismatch("save: the variable after -struct", "a 1×1 struct", workspace[struct ?? ""]);
  const names = Object.keys(source)
    .filter((name) => source[name] !== undefined)
    .sort();
  const chosen = [...patterns].flatMap(([text, fits]) => {
    const matches = names.filter(fits);
    if (matches.length === 0)
      throw new MatlabError(`save: variable '${text}' not found.`, "MATLAB:save:variableNotFound");
    return matches;
  });
  const entries = (patterns.size > 0 ? chosen : names).map((name) => {
    if (!isValidName(name)) throw new MatlabError(`save: '${name}' is not a valid name for a variable.`);
    return [name, source[name]];
  });
  return Object.fromEntries(entries);
}

/** Converts each variable. One that was not asked for by name, such as a figure's handle, may be left out. */
function convertEach<Result>(
  variables: Struct,
  { patterns }: Selection,
  convert: (name: string, value: Value) => Result,
): Map<string, Result> {
  const results = new Map<string, Result>();
  for (const [name, value] of Object.entries(variables)) {
    try {
      results.set(name, convert(name, value));
    } catch (error) {
      const isUnsavable =
        error instanceof MatlabError && [UNSAVABLE, "radbas:badArgument"].includes(error.identifier);
      if (!isUnsavable || patterns.has(name)) throw error;
      warn(`${error.message} It was left out.`, UNSAVABLE);
    }
  }
  return results;
}

function* asciiPieces(variables: Struct, selection: Selection): Generator<string> {
  const [width, decimals] = selection.flags.has("-double") ? [25, 16] : [16, 7];
  const tab = selection.flags.has("-tabs") ? "\t" : "";
  const matrices = convertEach(variables, selection, (name, value) =>
    toMatrix(value, `save: for -ascii, '${name}'`),
  );
  for (const { rows, columns, data } of matrices.values()) {
    yield* joinedLines(rows, (i) => {
      let line = "";
      for (let j = 0; j < columns; j++)
        line += formatExponential(data[i + j * rows], decimals).padStart(width) + tab;
      return `${line}\n`;
    });
  }
}

/**
 * Writes variables to a version 7 MAT-file: `save("best", { net, spread })`. The last argument holds the
 * variables; names, `*` patterns, `-regexp` or `-struct` before it select among them. Other flags: `-append`, `-v6`,
 * `-nocompression`, and `-ascii` with `-double` and `-tabs`. If writing fails, an old file stays as it was.
 */
export function save(...args: [...Value[], Workspace]): void {
  const workspace = args.at(-1);
  if (!isStruct(workspace)) {
    throw new MatlabError(
      'save: the last argument must be an object of variables, as in save("best", { net }).',
    );
  }
  const selection = parseSelection("save", args.slice(0, -1) as Value[], FLAGS);
  const { file, flags } = selection;
  const variables = select(workspace, selection);
  const [name, extension] = [toText(file, "save: the file's name"), flags.has("-ascii") ? "" : ".mat"];
  const path = flags.has("-append")
    ? updatePath("save", name, [extension])
    : outputPath("save", name, extension);
  if (flags.has("-ascii")) {
    (flags.has("-append") ? appendLines : writeFile)("save", path, asciiPieces(variables, selection));
    return;
  }
  const compress = !flags.has("-v6") && !flags.has("-nocompression");
  const old = flags.has("-append") ? existingInput("save", path) : undefined;
  writeFile("save", path, matFilePieces(convertEach(variables, selection, encodeVariable), compress, old));
}
