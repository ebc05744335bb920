/** Reading and writing whole files, with the system's errors put in a script's terms. */

import { MatlabError, reasonOf } from "../language/errors.ts";
import { toText } from "../language/values/convert.ts";
import type { Value } from "../language/values/value.ts";
import { encodingOf, isUtf8 } from "./decode.ts";
import { disk } from "./disk.ts";
import { bytesInput, type Input } from "./input.ts";
import { findInput } from "./paths.ts";

/** The largest file that is read, and the most that one part of it may expand to. */
export const MAX_BYTES: number = 2 ** 31 - 1;
const LINE_FEED: number = 10;

/** The cause in a system error: `No such file or directory`. */
export function causeOf(error: unknown): string {
  const message = reasonOf(error);
  const cause = /^E[A-Z]+: ([^,]+)/.exec(message)?.[1];
  return cause === undefined ? message : cause[0].toUpperCase() + cause.slice(1);
}

/**
 * Makes a call to the system or to a library, whose error becomes one that starts with `failure`. Keep radbas's own
 * logic out of `action`, or a fault in it would be blamed on the user's file.
 */
export function attempt<Result>(failure: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    if (error instanceof MatlabError) throw error;
    throw new MatlabError(`${failure}: ${causeOf(error).replace(/\.$/, "")}.`, "radbas:fileError");
  }
}

/** The file stays open while it is read, so that it is the same one throughout even if a writer replaces it. */
function withFile<Result>(caller: string, path: string, use: (input: Input) => Result): Result {
  const subject = `${caller}: '${path}'`;
  const handle = attempt(`${subject} cannot be read`, () => disk().open(path, "r"));
  try {
    const size = handle.size();
    const read = (position: number = 0, length: number = size): Uint8Array => {
      const count = Math.max(0, Math.min(length, size - position));
      return attempt(`${subject} cannot be read`, () => handle.read(position, count));
    };
    return use({ path, subject, size, read });
  } finally {
    handle.close();
  }
}

function withinLimit(input: Input): Input {
  if (input.size <= MAX_BYTES) return input;
  throw new MatlabError(`${input.subject} is over the limit of 2 GiB.`, "radbas:fileLimit");
}

function inMemory(input: Input): Input {
  return bytesInput(input.subject, withinLimit(input).read(), input.path);
}

/** Lends `use` the file that an argument names or holds, to read in parts. `extensions` are tried on a name. */
export function withInput<Result>(
  caller: string,
  file: Value | undefined,
  extensions: readonly string[],
  use: (input: Input) => Result,
): Result {
  if (file instanceof Uint8Array) return use(bytesInput(`${caller}: the file`, file));
  const name = toText(file, `${caller}: the file's name`);
  const path = findInput(caller, name, extensions);
  if (path !== undefined) return withFile(caller, path, (input) => use(withinLimit(input)));
  throw new MatlabError(
    `${caller}: there is no file '${name}' in '${disk().resolve(".")}' or on the path.`,
    `MATLAB:${caller}:couldNotReadFile`,
  );
}

/** The file that an argument names or holds, read whole. */
export function toInput(caller: string, file: Value | undefined, extensions: readonly string[] = []): Input {
  return withInput(caller, file, extensions, inMemory);
}

/** The file that a writer is about to add to, if there is one. */
export function existingInput(caller: string, path: string): Input | undefined {
  return disk().inspect(path)?.bytes ? withFile(caller, path, inMemory) : undefined;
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

/** Text is written as UTF-8, of which a legacy encoding shares only the ASCII, and UTF-16 nothing. */
function checkEncoding(old: Input, lines: readonly string[]): void {
  const isAscii = !lines.some((line) => /\P{ASCII}/u.test(line));
  const encoding = encodingOf(old, isAscii ? { given: "utf-8", remedy: "" } : undefined);
  if (isUtf8(encoding)) return;
  throw new MatlabError(
    `${old.subject} is in ${encoding}, so UTF-8 text cannot be added to it. Save it as UTF-8 first.`,
  );
}

/** Adds lines to the end of a file. If its last line is open, that is ended first, so that two rows do not fuse. */
export function appendLines(caller: string, path: string, lines: Iterable<string>): void {
  const text = [...lines];
  if (disk().inspect(path)?.bytes) {
    withFile(caller, path, (old) => {
      checkEncoding(old, text);
      if (old.read(old.size - 1)[0] !== LINE_FEED) text.unshift("\n");
    });
  }
  appendFile(caller, path, text);
}
