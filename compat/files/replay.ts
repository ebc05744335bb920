/** Lets a script be run again on the files as they were before its first run, without writing to any of them. */
import type { Disk, Entry, Handle } from "../platform/browser/files.ts";
import { memoryDisk } from "./memory.ts";

/** What the paths that a run changed held before, by their absolute names: the bytes, or `undefined` for nothing. */
export type Journal = Map<string, Uint8Array | undefined>;

function contentsOf(disk: Disk, path: string): Uint8Array | undefined {
  const entry = disk.inspect(path);
  if (!entry || entry.isFolder) return undefined;
  // A device or a pipe has no size, and must not be opened.
  if (entry.bytes === 0) return new Uint8Array(0);
  const handle = disk.open(path, "r");
  try {
    return handle.read(0, entry.bytes);
  } finally {
    handle.close();
  }
}

/** `disk`, with a note in `journal` before each path is first changed. */
export function journalling(disk: Disk, journal: Journal): Disk {
  const noted = (path: string): string => {
    const absolute = disk.resolve(path);
    if (!journal.has(absolute) && !disk.inspect(path)?.isFolder)
      journal.set(absolute, contentsOf(disk, path));
    return path;
  };
  return {
    ...disk,
    writeAtomically: (path, pieces) => disk.writeAtomically(noted(path), pieces),
    open: (path, flags) => disk.open(flags === "r" ? path : noted(path), flags),
    remove: (path) => disk.remove(noted(path)),
    makeFolder: (path) => disk.makeFolder(noted(path)),
  };
}

/** `disk` as it was before the changes in `journal`. Whatever is written to it stays in memory. */
export function replaying(disk: Disk, journal: Journal): Disk {
  const memory = memoryDisk(new Map());
  /** The paths for which the memory answers in place of the disk, even if it holds nothing there. */
  const covered = new Set<string>();

  function cover(path: string, bytes: Uint8Array | undefined): void {
    covered.add(path);
    memory.makeFolder(`${path}/..`);
    if (bytes) memory.writeAtomically(path, [bytes]);
  }

  function inMemory(given: string): string {
    const path = disk.resolve(given);
    if (!covered.has(path)) cover(path, contentsOf(disk, path));
    return path;
  }

  function inspect(given: string): Entry | undefined {
    const path = disk.resolve(given);
    return covered.has(path)
      ? memory.inspect(path)
      : (disk.inspect(given) ?? (given ? memory.inspect(path) : undefined));
  }

  function open(given: string, flags: string): Handle {
    const isOnDisk = flags === "r" && !covered.has(disk.resolve(given));
    return isOnDisk ? disk.open(given, flags) : memory.open(inMemory(given), flags);
  }

  for (const [path, bytes] of journal) cover(path, bytes);
  return {
    inspect,
    open,
    list: (folder) =>
      [...new Set([...disk.list(folder), ...memory.list(disk.resolve(folder))])]
        .filter((name) => inspect(`${folder}/${name}`))
        .sort(),
    writeAtomically: (path, pieces) => memory.writeAtomically(inMemory(path), pieces),
    remove: (path) => memory.remove(inMemory(path)),
    makeFolder: (path) => memory.makeFolder(disk.resolve(path)),
    resolve: disk.resolve,
    temporaryFolder: disk.temporaryFolder,
  };
}
