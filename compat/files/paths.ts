/** Finds files by the names that scripts give them, which were often written for Windows. */

import { programFolder, separator } from "#platform/files";
import { ownedState } from "../language/environment.ts";
import { MatlabError } from "../language/errors.ts";
import { warn } from "../language/warnings.ts";
import { disk } from "./disk.ts";

type Kind = "file" | "folder";

/** The folders that `addpath` added, as absolute paths, in the order in which they are searched. */
export const searchPath: () => string[] = ownedState((): string[] => []);

/** The name by which a script first read or wrote each file, under the file's absolute path. */
const firstNames: () => Map<string, string> = ownedState(() => new Map());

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

/** What an absolute path from another computer stands for here: the longest end of it that exists. */
export function findMoved(path: string, kind: Kind): string | undefined {
  if (!isAbsolute(path) || findInPlace(splitPath(path)[0], "folder")) return undefined;
  const segments = segmentsOf(path);
  let found: string | undefined;
  for (let i = 0; i < segments.length; i++) found ??= findOnPath(segments.slice(i).join("/"), kind);
  return found;
}

export function reportMove(caller: string, given: string, used: string): void {
  warn(`${caller}: there is no '${given}' here, so '${disk().resolve(used)}' is used.`, "radbas:movedFile");
}

/** Notes that `name` stands for `path`, and gives the first name that did. */
function firstName(path: string, name: string): string {
  const absolute = disk().resolve(path);
  const first = firstNames().get(absolute) ?? name;
  firstNames().set(absolute, first);
  return first;
}

function isSameFolder(...names: [string, string]): boolean {
  const [a, b] = names.map((name) => segmentsOf(splitPath(name)[0]).join("/").toLowerCase());
  return a === b;
}

/** The file that a reader should open. `extensions` are tried on the name, first if it has none. */
export function findInput(
  caller: string,
  name: string,
  extensions: readonly string[] = [],
): string | undefined {
  const extended = extensions.map((extension) => name + extension);
  const names = extensionOf(name) === "" ? [...extended, name] : [name, ...extended];
  let found: string | undefined;
  for (const candidate of names) found ??= findOnPath(candidate, "file");
  const isMoved = found === undefined;
  for (const candidate of names) found ??= findMoved(candidate, "file");
  if (found === undefined) return undefined;
  if (isMoved) reportMove(caller, name, found);
  firstName(found, name);
  return found;
}

/** The folder that a name stands for. One on a drive that this system cannot have is the current folder. */
export function findFolder(name: string): string | undefined {
  const found = findInPlace(name || ".", "folder");
  if (found !== undefined || !hasDrive(name)) return found;
  return findMoved(name, "folder") ?? (separator() === "/" ? "." : undefined);
}

/** The path that a writer should create. A name without an extension gains `extension`. */
export function outputPath(caller: string, name: string, extension: string = ""): string {
  const [folder, base, given] = splitPath(name);
  const file = base + (given || extension);
  if (folder === "") return file;
  const found = findFolder(folder) ?? folder.replaceAll("\\", "/");
  const path = /[\\/]$/.test(found) ? found + file : `${found}/${file}`;
  if (!hasDrive(name) || hasDrive(path)) return path;
  // Files in two folders of another computer may fall on one here, and a result must not replace its input.
  const first = firstName(path, name);
  if (!isSameFolder(first, name) && disk().inspect(path)?.isFolder === false) {
    throw new MatlabError(
      `${caller}: there is no '${name}' here, and '${disk().resolve(path)}' already stands for '${first}'. Give a path on this computer.`,
      "radbas:movedFile",
    );
  }
  reportMove(caller, name, path);
  return path;
}
