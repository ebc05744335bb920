import { ownedState } from "../../language/environment.ts";
import { MatlabError } from "../../language/errors.ts";
import { toNumber } from "../../language/values/convert.ts";
import type { Value } from "../../language/values/value.ts";
import type { Handle } from "../../platform/browser/files.ts";
import { attempt, MAX_BYTES } from "../access.ts";
import { decoderFor, encodingOf, textOf } from "../decode.ts";
import { bytesInput } from "../input.ts";

export interface Opening {
  readonly name: string;
  /** `r`, `w` or `a`, with a `+` if it may be both read and written. */
  readonly permission: string;
  readonly littleEndian: boolean;
  /** Detected if it is not given. */
  readonly encoding: string | undefined;
}

/** An open file, which is read as bytes or as text from one position. */
export class Stream {
  readonly opening: Opening;
  readonly #handle: Handle;
  #bytes: Uint8Array | undefined;
  #decoded: { text: string; encoding: string } | undefined;
  /** The position counts characters after text is read, and is turned into bytes only when they are needed. */
  #position: number;
  #countsCharacters: boolean = false;
  /** Whether the last read reached the end. */
  atEnd: boolean = false;

  constructor(handle: Handle, opening: Opening) {
    this.opening = opening;
    this.#handle = handle;
    this.#position = opening.permission === "a" ? handle.size() : 0;
  }

  get size(): number {
    return this.#bytes?.length ?? this.#handle.size();
  }

  #contents(): Uint8Array {
    if (this.size > MAX_BYTES) throw new MatlabError(`'${this.opening.name}' is over the limit of 2 GiB.`);
    this.#bytes ??= this.#handle.read(0, this.size);
    return this.#bytes;
  }

  #decode(): { text: string; encoding: string } {
    if (!this.#decoded) {
      const { name, encoding: given } = this.opening;
      const input = bytesInput(`fopen: '${name}'`, this.#contents());
      const encoding = encodingOf(input, { given, remedy: "give its encoding as fopen's fourth argument" });
      this.#decoded = { text: textOf(input, encoding), encoding };
    }
    return this.#decoded;
  }

  #charactersIn(byteCount: number): number {
    const { text, encoding } = this.#decode();
    return text.length === this.size
      ? byteCount
      : decoderFor(encoding).decode(this.#contents().subarray(0, byteCount)).length;
  }

  /** The position in bytes. */
  tell(): number {
    if (!this.#countsCharacters) return this.#position;
    if (this.#decode().text.length === this.size) return this.#position;
    // The most bytes that give no more characters than were read. A cut character counts as one.
    let [low, high] = [this.#position, this.size];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if (this.#charactersIn(middle) <= this.#position) low = middle;
      else high = middle - 1;
    }
    return low;
  }

  seek(position: number): void {
    this.#position = position;
    this.#countsCharacters = false;
    this.atEnd = false;
  }

  /** Up to `length` bytes. Only read them. */
  readBytes(length: number): Uint8Array {
    const start = this.tell();
    const bytes = this.#contents().subarray(start, start + length);
    this.seek(start + bytes.length);
    this.atEnd = bytes.length < length;
    return bytes;
  }

  /** Gives `read` the whole text and the position in it, and moves to the position that it returns. */
  readText<Result extends { readonly position: number }>(
    read: (text: string, start: number) => Result,
  ): Result {
    const { text } = this.#decode();
    const result = read(text, this.#countsCharacters ? this.#position : this.#charactersIn(this.#position));
    this.#position = result.position;
    this.#countsCharacters = true;
    this.atEnd = result.position >= text.length;
    return result;
  }

  /** Text is written as UTF-8. Returns the number of bytes. */
  write(caller: string, content: Uint8Array | string): number {
    const { name, permission } = this.opening;
    if (permission === "r")
      throw new MatlabError(`${caller}: '${name}' is open only for reading. Open it with 'w' or 'a'.`);
    const start = permission === "a+" ? this.size : this.tell();
    const count = attempt(`${caller}: cannot write '${name}'`, () => this.#handle.write(content, start));
    this.#bytes = undefined;
    this.#decoded = undefined;
    this.seek(start + count);
    return count;
  }

  close(): void {
    this.#handle.close();
  }
}

/** The open files by their ids, which start at 3. */
export const streams: () => Map<number, Stream> = ownedState(
  () => new Map<number, Stream>(),
  (open) => {
    for (const stream of open.values()) stream.close();
  },
);

export function toStream(id: Value | undefined, caller: string): Stream {
  const number = toNumber(id, `${caller}: the file id`);
  const stream = streams().get(number);
  if (stream) return stream;
  const cause =
    number === -1 ? "fopen gave -1 because it could not open the file" : `${number} is not an open file`;
  throw new MatlabError(`${caller}: invalid file identifier: ${cause}.`, "MATLAB:FileIO:InvalidFid");
}

export function toReadable(id: Value | undefined, caller: string): Stream {
  const stream = toStream(id, caller);
  if (/[r+]/.test(stream.opening.permission)) return stream;
  throw new MatlabError(`${caller}: '${stream.opening.name}' is open only for writing.`);
}
