/** Making folders and removing files. */

import { separator } from "#platform/files";
import { MatlabError } from "../../language/errors.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { toText } from "../../language/values/convert.ts";
import type { Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";
import { fitsWildcard } from "../../language/wildcards.ts";
import { attempt } from "../access.ts";
import { disk } from "../disk.ts";
import { findInPlace, hasDrive, outputPath, splitPath, writtenPath } from "../paths.ts";
import { joinPath } from "./names.ts";

type Status = [succeeded?: boolean, message?: string, identifier?: string];

/**
 * Makes a folder, with any that are missing above it: `mkdir(name)` or `mkdir(parent, name)`. As a statement it warns
 * if the folder is there. If the message is taken too, the outputs report a failure in place of an error.
 * @command
 * @nargout
 */
export const mkdir: Multiple<[first: Value, second?: Value], Status> = multiple(
  "mkdir",
  (count, first, second = ""): Status => {
    const name = joinPath([toText(first, "mkdir: the name"), toText(second, "mkdir: the name")]);
    const bare = name.replace(/(?<=.)[\\/]$/, "");
    const path = hasDrive(name) && separator() === "\\" ? name : outputPath("mkdir", bare);
    let status: Status = [true, "", ""];
    try {
      if (findInPlace(path, "folder"))
        status = [true, "Directory already exists.", "MATLAB:MKDIR:DirectoryExists"];
      else attempt(`mkdir: cannot make '${name}'`, () => disk().makeFolder(path));
    } catch (error) {
      if (count < 2 || !(error instanceof MatlabError)) throw error;
      status = [false, error.message, error.identifier];
    }
    if (count === 0 && status[1]) warn(status[1], status[2]);
    return count === 0 ? [] : status;
  },
);

/** Removes files, by name or by a pattern with `*`. */
export function deleteFiles(pattern: string): void {
  // Unlike a reader, this guesses at nothing. A path from another computer, or another letter case, finds a file
  // only if a writer put it there under that name.
  const [given, name, extension] = splitPath(writtenPath(pattern) ?? pattern);
  const folder = given.replaceAll("\\", separator());
  const { inspect, list, remove } = disk();
  const fits = (entry: string): boolean =>
    fitsWildcard(entry, name + extension) && (entry[0] !== "." || `${name}${extension}`[0] === ".");
  const paths = list(folder || ".")
    .filter(fits)
    .map((entry) => folder + entry)
    .filter((path) => !inspect(path)?.isFolder);
  if (paths.length === 0 && !pattern.includes("*"))
    warn(`File '${pattern}' not found.`, "MATLAB:DELETE:FileNotFound");
  for (const path of paths) attempt(`delete: cannot remove '${path}'`, () => remove(path));
}
