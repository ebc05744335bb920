/** Reading and writing whole files, with the system's errors put in a script's terms. */

import { MatlabError, reasonOf } from "../language/errors.ts";
import { toText } from "../language/values/convert.ts";
import type { Value } from "../language/values/value.ts";
import { disk } from "./disk.ts";
import { findInput } from "./paths.ts";

/** The largest file that is read, and the most that one part of it may expand to. */
export const MAX_BYTES: number = 2 ** 31 - 1;
const LINE_FEED: number = 10;

/** A file to read, on disk or given as bytes. */
export interface Input {
  /** `""` for bytes. */
  readonly path: string;
  /** What opens a message about the file: `load: 'data.mat'`. */
  readonly subject: string;
  readonly size: number;
  /** Up to `length` bytes from `position`; by default all. Only read them. */
  read(position?: number, length?: number): Uint8Array;
}

/** The cause in a system error: `No such file or directory`. */
export function causeOf(error: unknown): string {
  const message = reasonOf(error);
  const cause = /^E[A-Z]+: ([^,]+)/.exec(message)?.[1];
  return cause === undefined ? message : cause[0].toUpperCase() + cause.slice(1);
}

/** Runs `action`. An error of the system or of a library becomes one that starts with `failure`. */
export function attempt<Result>(failure: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (error instanceof MatlabError) throw error;
    throw new MatlabError(`${failure}: ${causeOf(error).replace(/\.$/, "")}.`, "radbas:fileError");
  }
}

function readPart(subject: string, path: string, position: number, length: number): Uint8Array {
  return attempt(`${subject} cannot be read`, () => {
    const handle = disk().open(path, "r");
    try {
      return handle.read(position, length);
    } finally {
      handle.close();
    }
  });
}

function fileInput(subject: string, path: string): Input {
  const size = disk().inspect(path)?.bytes ?? 0;
  if (size > MAX_BYTES) throw new MatlabError(`${subject} is over the limit of 2 GiB.`, "radbas:fileLimit");
  const read = (position: number = 0, length: number = size): Uint8Array =>
    readPart(subject, path, position, Math.max(0, Math.min(length, size - position)));
  return { path, subject, size, read };
}

/** The file that an argument names or holds. `extensions` are tried on a name. */
export function toInput(caller: string, file: Value | undefined, extensions: readonly string[] = []): Input {
  if (file instanceof Uint8Array) {
    const read = (position: number = 0, length: number = file.length): Uint8Array =>
      file.subarray(position, position + length);
    return { path: "", subject: `${caller}: the file`, size: file.length, read };
  }
  const name = toText(file, `${caller}: the file's name`);
  const path = findInput(caller, name, extensions);
  if (path !== undefined) return fileInput(`${caller}: '${path}'`, path);
  throw new MatlabError(
    `${caller}: there is no file '${name}' in '${disk().resolve(".")}' or on the path.`,
    `MATLAB:${caller}:couldNotReadFile`,
  );
}

/** The file that a writer is about to add to, if there is one. */
export function existingInput(caller: string, path: string): Input | undefined {
  return disk().inspect(path)?.bytes ? fileInput(`${caller}: '${path}'`, path) : undefined;
}

/** Replaces a file in one step. */
export function writeFile(caller: string, path: string, pieces: Iterable<Uint8Array | string>): void {
  attempt(`${caller}: cannot write '${path}'`, () => disk().writeAtomically(path, pieces));
}

/** Adds text to the end of a file, in time that does not depend on what the file already holds. */
export function appendFile(caller: string, path: string, pieces: Iterable<string>): void {
  const text = [...pieces];
  attempt(`${caller}: cannot write '${path}'`, () => {
    const handle = disk().open(path, "a");
    try {
      for (const piece of text) handle.write(piece, handle.size());
    } finally {
      handle.close();
    }
  });
}

/** Adds lines to the end of a file. If its last line is open, that is ended first, so that two rows do not fuse. */
export function appendLines(caller: string, path: string, lines: Iterable<string>): void {
  const size = disk().inspect(path)?.bytes ?? 0;
  const [last] = size > 0 ? readPart(`${caller}: '${path}'`, path, size - 1, 1) : [LINE_FEED];
  appendFile(caller, path, [last === LINE_FEED ? "" : "\n", ...lines]);
}
