/** A file system in memory, for a browser, which has no other. */

import type { Disk, Entry, Handle } from "../platform/browser/files.ts";
import { setDisk } from "./disk.ts";

/** The working folder at the start. */
const HOME: string = "/files";
const TEMPORARY: string = "/tmp";

function toBytes(content: Uint8Array | string): Uint8Array {
  return typeof content === "string" ? new TextEncoder().encode(content) : content;
}

function absolute(path: string): string {
  const segments: string[] = [];
  for (const segment of (/^[\\/]/.test(path) ? path : `${HOME}/${path}`).split(/[\\/]/)) {
    if (segment === "..") segments.pop();
    else if (segment !== "" && segment !== ".") segments.push(segment);
  }
  return `/${segments.join("/")}`;
}

export function memoryDisk(files: Map<string, Uint8Array>): Disk {
  const modified = new Date();
  const givenKeys = new Map([...files.keys()].map((key) => [absolute(key), key]));
  const madeFolders = new Set([HOME, TEMPORARY]);
  /** The buffers that were made here. Only they may be written to, and the rest of each is room to grow. */
  const owned = new WeakSet<ArrayBufferLike>();

  const resolve = (path: string): string => absolute(path);
  const keyOf = (path: string): string =>
    givenKeys.get(resolve(path)) ?? resolve(path).replace(new RegExp(`^${HOME}/`), "");
  const bytesOf = (key: string): Uint8Array => files.get(key) ?? new Uint8Array(0);

  function list(folder: string): string[] {
    const prefix = resolve(folder).replace(/\/?$/, "/");
    const paths = [...madeFolders, ...files.keys()].map((key) => absolute(key));
    const below = paths.filter((path) => path.startsWith(prefix) && path !== prefix);
    return [...new Set(below.map((path) => path.slice(prefix.length).split("/")[0]))].sort();
  }

  function inspect(path: string): Entry | undefined {
    if (path === "") return undefined;
    const bytes = files.get(keyOf(path));
    if (bytes) return { isFolder: false, bytes: bytes.length, modified };
    const isFolder = madeFolders.has(resolve(path)) || list(path).length > 0;
    return isFolder ? { isFolder, bytes: 0, modified } : undefined;
  }

  function keyToWrite(path: string): string {
    if (!inspect(`${path}/..`)?.isFolder) throw new Error("No such file or directory");
    if (inspect(path)?.isFolder) throw new Error("Is a directory");
    return keyOf(path);
  }

  /** Gives a file's bytes with `content` at `position`. */
  function overwrite(old: Uint8Array, content: Uint8Array, position: number): Uint8Array {
    const length = Math.max(old.length, position + content.length);
    const fits = owned.has(old.buffer) && length <= old.buffer.byteLength;
    const bytes = new Uint8Array(fits ? old.buffer : new ArrayBuffer(length + old.length), 0, length);
    if (!fits) bytes.set(old);
    owned.add(bytes.buffer);
    bytes.set(content, position);
    return bytes;
  }

  function open(path: string, flags: string): Handle {
    const key = keyToWrite(path);
    if (flags[0] === "w" || (flags[0] === "a" && !files.has(key))) files.set(key, new Uint8Array(0));
    return {
      size: (): number => bytesOf(key).length,
      read: (position: number, length: number): Uint8Array =>
        new Uint8Array(bytesOf(key).subarray(position, position + length)),
      write(content: Uint8Array | string, position: number): number {
        const [old, added] = [bytesOf(key), toBytes(content)];
        files.set(key, overwrite(old, added, flags[0] === "a" ? old.length : position));
        return added.length;
      },
      close: (): void => {},
    };
  }

  return {
    inspect,
    list,
    open,
    resolve,
    writeAtomically(path: string, pieces: Iterable<Uint8Array | string>): void {
      let bytes: Uint8Array = new Uint8Array(0);
      for (const piece of pieces) bytes = overwrite(bytes, toBytes(piece), bytes.length);
      files.set(keyToWrite(path), bytes);
    },
    remove(path: string): void {
      madeFolders.add(resolve(`${path}/..`));
      files.delete(keyOf(path));
    },
    makeFolder(path: string): void {
      if (files.has(keyOf(path))) throw new Error("File exists");
      madeFolders.add(resolve(path));
    },
    temporaryFolder: (): string => TEMPORARY,
  };
}

/**
 * Has every reader and writer work on `files` in place of a disk, or with `null` on the disk again. The keys are
 * paths from the working folder, such as `data/iris.csv`. What is written appears in the map, under its absolute
 * path if it lies outside that folder. The arrays that you put in are never changed.
 * @helper
 */
export function setFiles(files: Map<string, Uint8Array> | null): void {
  setDisk(files ? memoryDisk(files) : undefined);
}
