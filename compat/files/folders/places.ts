/** The current folder, the temporary one and the search path. */

import { MatlabError } from "../../language/errors.ts";
import { toText } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";
import { attempt } from "../access.ts";
import { changeFolder, disk } from "../disk.ts";
import { findFolder, findInPlace, reportMove, searchPath } from "../paths.ts";
import { folderTree } from "./listing.ts";
import { joinPath, pathsep } from "./names.ts";

/** The current folder. */
export function pwd(): string {
  return disk().resolve(".");
}

/**
 * Changes the current folder, and gives the one before.
 * @command
 */
export function cd(folder: Value = "."): string {
  const name = toText(folder, "cd: the folder");
  const [before, found] = [pwd(), findFolder(name)];
  if (found === undefined)
    throw new MatlabError(`cd: there is no folder '${name}' in '${before}'.`, "MATLAB:cd:NonExistentFolder");
  if (name !== "" && findInPlace(name, "folder") === undefined) reportMove("cd", name, found);
  attempt(`cd: cannot enter '${name}'`, () => changeFolder(found));
  return before;
}

/** The system's folder for temporary files, with a final separator. */
export function tempdir(): string {
  return joinPath([disk().temporaryFolder(), "/"]);
}

/** A name for a temporary file, in the system's folder for them or in another. */
export function tempname(folder: Value = tempdir()): string {
  return joinPath([toText(folder, "tempname: the folder"), `tp${crypto.randomUUID().replaceAll("-", "_")}`]);
}

/** A folder and all below it, as a list for `addpath`. Private, class, package and hidden folders are left out. */
export function genpath(folder: Value): string {
  const found = findFolder(toText(folder, "genpath: the folder"));
  const folders =
    found === undefined ? [] : folderTree(found, (name) => !/^(?:[@+.]|private$|node_modules$)/.test(name));
  return folders.map((path) => joinPath([path]) + pathsep()).join("");
}

/** Takes the folders in lists off the path, and gives those that exist. The colon of a drive separates nothing. */
function takeOff(caller: string, lists: readonly Value[]): string[] {
  const names = lists.flatMap((list) =>
    toText(list, `${caller}: each folder`).split(/;|(?<!(?:^|[;:])[A-Za-z]):/),
  );
  const folders = names.filter(Boolean).flatMap((name) => {
    const found = findFolder(name);
    if (found === undefined)
      warn(`${caller}: there is no folder '${name}'.`, "MATLAB:mpath:nameNonexistentOrNotADirectory");
    return found === undefined ? [] : [disk().resolve(found)];
  });
  searchPath().splice(0, Infinity, ...searchPath().filter((folder) => !folders.includes(folder)));
  return folders;
}

/**
 * Adds folders to those in which files are looked for: first, or last with `'-end'`. It gives the path before.
 * @command
 */
export function addpath(...args: Value[]): string {
  const before = searchPath().join(pathsep());
  const flagOf = (value: Value): string =>
    isText(value) ? toText(value, "addpath") : value === 1 ? "-end" : value === 0 ? "-begin" : "";
  const folders = takeOff(
    "addpath",
    args.filter((value) => !["-begin", "-end", "-frozen"].includes(flagOf(value))),
  );
  searchPath().splice(
    args.some((value) => flagOf(value) === "-end") ? searchPath().length : 0,
    0,
    ...folders,
  );
  return before;
}

/**
 * Takes folders off the path, and gives the path before.
 * @command
 */
export function rmpath(...folders: Value[]): string {
  const before = searchPath().join(pathsep());
  takeOff("rmpath", folders);
  return before;
}
