import { write } from "../../language/console.ts";
import { type Outputs, withOutputs } from "../../language/outputs.ts";
import type { Structs } from "../../language/scripts/element.ts";
import { toText } from "../../language/values/convert.ts";
import { StructArray } from "../../language/values/struct-array.ts";
import type { Chars, Numeric, Value } from "../../language/values/value.ts";
import { fitsWildcard } from "../../language/wildcards.ts";
import { datenum, datestr } from "../../library/time/serial-dates.ts";
import { disk } from "../disk.ts";
import { findFolder, findInPlace, splitPath } from "../paths.ts";

/** The most levels that a search goes down, which also ends a circle of links. */
const MAX_DEPTH: number = 32;

interface Match {
  readonly folder: string;
  readonly name: string;
}

function subfolders(folder: string): string[] {
  const { inspect, list } = disk();
  return list(folder).filter((name) => inspect(`${folder}/${name}`)?.isFolder);
}

/** A folder and all below it, less those whose names fail `enters`. */
export function folderTree(folder: string, enters: (name: string) => boolean, depth: number = 0): string[] {
  const names = depth < MAX_DEPTH ? subfolders(folder).filter(enters) : [];
  return [folder, ...names.flatMap((name) => folderTree(`${folder}/${name}`, enters, depth + 1))];
}

function fitsAnyCase(name: string, pattern: string): boolean {
  return fitsWildcard(name.toLowerCase(), pattern.toLowerCase());
}

/** The folders that fit a path in which `*` stands for part of a name and `**` for any number of levels. */
function matchFolders(pattern: string): string[] {
  const star = pattern.indexOf("*");
  const fixed = star < 0 ? pattern : splitPath(pattern.slice(0, star))[0];
  let folders = [findFolder(fixed)].filter((folder) => folder !== undefined);
  for (const segment of pattern.slice(fixed.length).split(/[\\/]/).filter(Boolean)) {
    folders = folders.flatMap((folder) =>
      segment === "**"
        ? folderTree(folder, () => true)
        : subfolders(folder)
            .filter((name) => fitsAnyCase(name, segment))
            .map((name) => `${folder}/${name}`),
    );
  }
  return folders;
}

/** What a file's name, a folder's or a pattern lists. Letter case is ignored, as on Windows. */
function matchEntries(pattern: string): Match[] {
  const file = findInPlace(pattern, "file");
  if (file !== undefined) {
    const [folder, name, extension] = splitPath(file);
    return [{ folder: folder || ".", name: name + extension }];
  }
  const isFolder = pattern.endsWith("**") || findInPlace(pattern, "folder") !== undefined;
  const [folders, name, extension] = splitPath(isFolder ? `${pattern}/` : pattern);
  const wanted = name + extension === "*.*" ? "*" : name + extension || "*";
  return matchFolders(folders).flatMap((folder) =>
    [".", "..", ...disk().list(folder)]
      .filter((entry) => fitsAnyCase(entry, wanted))
      .map((entry) => ({ folder, name: entry })),
  );
}

/** What `dir` says of a file or a folder. */
type Listed = { name: string; folder: string; date: Chars; bytes: number; isdir: boolean; datenum: Numeric };

function describeEntry({ folder, name }: Match): Listed {
  const { isFolder = false, bytes = 0, modified = new Date(0) } = disk().inspect(`${folder}/${name}`) ?? {};
  const day = [modified.getFullYear(), modified.getMonth() + 1, modified.getDate()];
  const serial = datenum([...day, modified.getHours(), modified.getMinutes(), modified.getSeconds()]);
  return {
    name,
    folder: disk().resolve(folder),
    date: datestr(serial, 0),
    bytes: isFolder ? 0 : bytes,
    isdir: isFolder,
    datenum: serial,
  };
}

function listEntries(pattern: Value = "."): Structs<Listed> {
  const entries = matchEntries(toText(pattern, "dir: the name")).map(describeEntry);
  const fields = ["name", "folder", "date", "bytes", "isdir", "datenum"];
  return entries.length === 1 ? entries[0] : new StructArray([entries.length, 1], entries, fields);
}

function listNames(pattern: Value = "."): string {
  const names = matchEntries(toText(pattern, "ls: the name")).map(({ name }) => name);
  return names
    .filter((name) => !name.startsWith("."))
    .map((name) => `${name}\n`)
    .join("");
}

type Lister<Result> = ((pattern?: Value) => Result) & Outputs<[pattern?: Value], Result[]>;

/** @__NO_SIDE_EFFECTS__ */
function lister<Result>(name: string, list: (pattern?: Value) => Result): Lister<Result> {
  return withOutputs(
    name,
    (pattern?: Value): Result => list(pattern),
    (count: number, pattern?: Value): Result[] => {
      if (count > 0) return [list(pattern)];
      write(listNames(pattern));
      return [];
    },
  );
}

/**
 * Lists a folder, or the entries that fit a pattern with `*` and `**`, as a struct array with the fields `name`,
 * `folder`, `date`, `bytes`, `isdir` and `datenum`. As a statement it prints the names.
 * @command
 * @nargout
 */
export const dir: Lister<Structs<Listed>> = lister("dir", listEntries);

/**
 * The names in a folder, or those that fit a pattern, one on each line. As a statement it prints them.
 * @nargout
 */
export const ls: Lister<string> = lister("ls", listNames);
