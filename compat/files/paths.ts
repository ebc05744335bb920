/**
 * Finds files by the names that scripts give them, which were often written for Windows. A writer never gets a file
 * that the script did not name, and a reader then finds what it wrote under the same name.
 */

import { programFolder, separator } from "#platform/files";
import { ownedState } from "../language/environment.ts";
import { MatlabError } from "../language/errors.ts";
import { warn } from "../language/warnings.ts";
import { disk } from "./disk.ts";

type Kind = "file" | "folder";

/** The folders that `addpath` added, as absolute paths, in the order in which they are searched. */
export const searchPath: () => string[] = ownedState((): string[] => []);

/** What is tried on the name of a text file of numbers. Their writers add no extension, so the bare name is first. */
export const TEXT_EXTENSIONS: readonly string[] = ["", ".csv", ".txt", ".dat"];

/** The file that each name has stood for in this run, and the files that the run has written. All are absolute. */
const history: () => { meanings: Map<string, string>; written: Set<string> } = ownedState(() => ({
  meanings: new Map<string, string>(),
  written: new Set<string>(),
}));

/** The folder with its final separator, the name, and the extension with its dot. */
export function splitPath(path: string): [folder: string, name: string, extension: string] {
  const start = Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1;
  const dot = path.lastIndexOf(".");
  const end = dot >= start ? dot : path.length;
  return [path.slice(0, start), path.slice(start, end), path.slice(end)];
}

/** The extension in lower case, with its dot; or `""`. */
export function extensionOf(path: string): string {
  return splitPath(path)[2].toLowerCase();
}

/** Whether a path starts at a Windows drive or share. */
export function hasDrive(path: string): boolean {
  return /^(?:[a-z]:[\\/]|\\\\)/i.test(path);
}

function isAbsolute(path: string): boolean {
  return hasDrive(path) || path.startsWith("/");
}

function segmentsOf(path: string): string[] {
  return path.split(/[\\/]/).filter((segment) => segment !== "");
}

/** The path as it is spelled on disk, allowing for backslashes and another letter case. */
export function findInPlace(path: string, kind: Kind): string | undefined {
  const { inspect, list } = disk();
  const isWanted = (candidate: string): boolean => inspect(candidate)?.isFolder === (kind === "folder");
  if (isWanted(path)) return path;
  if (path === "" || hasDrive(path)) return undefined;
  let found = path.startsWith("/") ? "" : ".";
  for (const segment of segmentsOf(path)) {
    const lower = segment.toLowerCase();
    const name = inspect(`${found}/${segment}`)
      ? segment
      : list(`${found}/`).find((entry) => entry.toLowerCase() === lower);
    if (name === undefined) return undefined;
    found += `/${name}`;
  }
  return isWanted(found) ? found.replace(/^\.\//, "") : undefined;
}

/** Looks in the current folder, then in those that `addpath` added, then beside the program, as a port needs. */
export function findOnPath(path: string, kind: Kind): string | undefined {
  let found = findInPlace(path, kind);
  if (path === "" || isAbsolute(path)) return found;
  for (const folder of [...searchPath(), programFolder()]) {
    if (folder) found ??= findInPlace(`${folder}/${path}`, kind);
  }
  return found;
}

/** A path on a drive that this system cannot have. */
function isForeign(path: string): boolean {
  return hasDrive(path) && separator() === "/";
}

/** The whole of an absolute path, as one below the current folder: `D/out/result.csv`. */
function mirrorOf(path: string): string[] {
  return segmentsOf(path.replace(/^([a-z]):/i, "$1"));
}

/** What an absolute path from another computer stands for here: the longest end of it that exists. */
export function findMoved(path: string, kind: Kind): string | undefined {
  if (!isAbsolute(path) || findInPlace(splitPath(path)[0], "folder")) return undefined;
  const segments = mirrorOf(path);
  // A folder named after a drive holds only the files that had no other place.
  const first = kind === "folder" && hasDrive(path) ? 1 : 0;
  let found: string | undefined;
  for (let i = first; i < segments.length; i++) found ??= findOnPath(segments.slice(i).join("/"), kind);
  return found;
}

export function reportMove(caller: string, given: string, used: string): void {
  warn(`${caller}: there is no '${given}' here, so '${disk().resolve(used)}' is used.`, "radbas:movedFile");
}

/** One spelling for all that surely name the same file. */
function keyOf(name: string): string {
  return isForeign(name)
    ? mirrorOf(name).join("/").toLowerCase()
    : disk().resolve(name.replaceAll("\\", "/"));
}

/**
 * The file that a reader should open. `extensions` are tried on the name, in their order if it has none, and
 * otherwise after it.
 */
export function findInput(
  caller: string,
  name: string,
  extensions: readonly string[] = [],
): string | undefined {
  const extended = extensions.map((extension) => name + extension);
  const names = extensionOf(name) === "" ? [...extended, name] : [name, ...extended];
  for (const find of [findOnPath, findMoved]) {
    for (const candidate of names) {
      const found = find(candidate, "file");
      if (found === undefined) continue;
      if (find === findMoved) reportMove(caller, name, found);
      history().meanings.set(keyOf(candidate), disk().resolve(found));
      return found;
    }
  }
  return undefined;
}

/** The folder that a name stands for. One on a drive that this system cannot have is the current folder. */
export function findFolder(name: string): string | undefined {
  const found = findInPlace(name || ".", "folder");
  if (found !== undefined || !hasDrive(name)) return found;
  return findMoved(name, "folder") ?? (isForeign(name) ? "." : undefined);
}

/** The name, in its folder as that is spelled here. */
function placeOf(name: string): string {
  const [folder, base, extension] = splitPath(name);
  if (folder === "") return name;
  return (findFolder(folder) ?? folder.replaceAll("\\", "/")).replace(/[\\/]?$/, "/") + base + extension;
}

/** Whether a reader or a writer has already taken `name` for the file at `path`. */
function hasMeant(name: string, path: string | undefined): path is string {
  return path !== undefined && history().meanings.get(keyOf(name)) === disk().resolve(path);
}

/** A file from another computer goes to the matching folder here, or to its mirror if some other file is in the way. */
function foreignOutput(caller: string, name: string): string {
  const found = findMoved(name, "file");
  if (hasMeant(name, found)) return found;
  const [place, mirror] = [placeOf(name), mirrorOf(name).join("/")];
  const mirrored = findInPlace(mirror, "file");
  if (mirrored !== undefined) return mirrored;
  if (findInPlace(place, "file") === undefined) return place;
  if (mirrorOf(name).includes("..")) {
    throw new MatlabError(`${caller}: there is no '${name}' here. Give a path on this computer.`);
  }
  disk().makeFolder(splitPath(mirror)[0]);
  return mirror;
}

/** A file whose name differs in letter case is replaced only if this run has taken it for that name, or made it. */
function replacedOutput(caller: string, name: string): string {
  const place = placeOf(name);
  const found = findInPlace(place, "file") ?? place;
  if (found === place || hasMeant(name, found)) return found;
  const isOwn = history().written.has(disk().resolve(found));
  const outcome = isOwn ? "and replaces it, as on Windows" : "which is left as it is";
  warn(`${caller}: '${name}' differs only in letter case from '${found}', ${outcome}.`, "radbas:letterCase");
  return isOwn ? found : place;
}

/** What is added to is the file that a reader finds, unless that is on the search path, where MATLAB does not write. */
function updatedOutput(caller: string, name: string): string {
  const [here, found] = [findInPlace(name, "file"), findOnPath(name, "file")];
  if (here !== undefined || found === undefined) return here ?? placeOf(name);
  const isOnPath = searchPath().some((folder) => findInPlace(`${folder}/${name}`, "file"));
  if (!isOnPath && hasMeant(name, found)) return found;
  warn(`${caller}: '${name}' is started anew here, and '${found}' is left as it is.`, "radbas:movedFile");
  return placeOf(name);
}

function claim(caller: string, name: string, findLocal: (caller: string, name: string) => string): string {
  const path = isForeign(name) ? foreignOutput(caller, name) : findLocal(caller, name);
  if (hasDrive(name) && !hasDrive(path)) reportMove(caller, name, path);
  history().meanings.set(keyOf(name), disk().resolve(path));
  history().written.add(disk().resolve(path));
  return path;
}

/** The path that a writer should create or replace. A name without an extension gains `extension`. */
export function outputPath(caller: string, name: string, extension: string = ""): string {
  return claim(caller, extensionOf(name) === "" ? name + extension : name, replacedOutput);
}

/**
 * The path that a writer should add to. A name without an extension gains the one of `extensions` with which it has
 * been read, or else the first.
 */
export function updatePath(caller: string, name: string, extensions: readonly string[] = [""]): string {
  const names = extensionOf(name) === "" ? extensions.map((extension) => name + extension) : [name];
  return claim(caller, names.find((full) => history().meanings.has(keyOf(full))) ?? names[0], updatedOutput);
}

/** Where a writer has put the file of this name, in this run or, for a path from another computer, an earlier one. */
export function writtenPath(name: string): string | undefined {
  const { meanings, written } = history();
  const path = meanings.get(keyOf(name));
  if (path !== undefined && written.has(path)) return path;
  return isForeign(name) ? findInPlace(mirrorOf(name).join("/"), "file") : undefined;
}
