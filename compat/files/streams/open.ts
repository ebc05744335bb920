import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { mismatch, toInteger, toText } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import type { Handle } from "../../platform/browser/files.ts";
import { causeOf, toInput } from "../access.ts";
import { isUtf8 } from "../decode.ts";
import { disk } from "../disk.ts";
import { findInput, findOnPath, outputPath, updatePath } from "../paths.ts";
import { type Opening, Stream, streams, toStream } from "./stream.ts";

const BYTE_ORDERS = ["n", "native", "l", "ieee-le", "b", "ieee-be"] as const;

export function isLittleEndian(order: Value, subject: string): boolean {
  return !["b", "ieee-be"].includes(toChoice(order, subject, BYTE_ORDERS));
}

/** Text mode changes nothing, and neither does a capital, which asks for buffering. */
function toPermission(value: Value): string {
  const match = /^([rwa])[tb]?(\+?)[tb]?$/.exec(toText(value, "fopen: the permission").toLowerCase());
  if (!match) throw mismatch("fopen: the permission", "'r', 'w' or 'a', with an optional '+' and 't'", value);
  return match[1] + match[2];
}

function pathToOpen(name: string, permission: string): string | undefined {
  if (permission === "r") return findInput("fopen", name);
  if (permission[0] === "w") return outputPath("fopen", name);
  return (permission === "r+" ? findOnPath(name, "file") : undefined) ?? updatePath("fopen", name);
}

function openHandle(file: Value, { name, permission }: Opening): Handle {
  if (file instanceof Uint8Array && permission === "r") {
    const { size, read } = toInput("fopen", file.slice());
    return { size: () => size, read, write: () => 0, close: () => {} };
  }
  const path = pathToOpen(name, permission);
  if (path === undefined) throw new Error("No such file or directory");
  return disk().open(path, permission);
}

type Opened = [id: number, message: string];

/**
 * Opens a file to read (`'r'`, the default), write (`'w'`) or append (`'a'`), or both with `'+'`. It gives the
 * file's id, or -1 and a message. The byte order and the encoding may follow. Bytes can be opened for reading.
 */
export const fopen: Multiple<[file: Value, permission?: Value, order?: Value, encoding?: Value], Opened> =
  multiple("fopen", (_, file, permission = "r", order = "n", encoding = ""): Opened => {
    const opening: Opening = {
      name: file instanceof Uint8Array ? "" : toText(file, "fopen: the file's name"),
      permission: toPermission(permission),
      littleEndian: isLittleEndian(order, "fopen: the byte order"),
      encoding: toText(encoding, "fopen: the encoding") || undefined,
    };
    if (opening.encoding && !isUtf8(opening.encoding) && opening.permission !== "r") {
      throw mismatch("fopen: the encoding for writing", "'UTF-8'", encoding);
    }
    let id = 3;
    while (streams().has(id)) id++;
    try {
      streams().set(id, new Stream(openHandle(file, opening), opening));
      return [id, ""];
    } catch (error) {
      if (error instanceof MatlabError) throw error;
      return [-1, causeOf(error)];
    }
  });

/** Closes a file, or `'all'` of them, and gives 0. */
export function fclose(id: Value): number {
  const closed =
    isText(id) && toChoice(id, "fclose: the file id", ["all"])
      ? [...streams().values()]
      : [toStream(id, "fclose")];
  for (const [number, stream] of streams()) {
    if (!closed.includes(stream)) continue;
    streams().delete(number);
    stream.close();
  }
  return 0;
}

/** Whether reading has reached the end of a file. */
export function feof(id: Value): boolean {
  return toStream(id, "feof").atEnd;
}

/** The position in a file, in bytes from its start. */
export function ftell(id: Value): number {
  return toStream(id, "ftell").tell();
}

/** Moves to `offset` bytes from `'bof'` (-1), `'cof'` (0) or `'eof'` (1). It gives 0, or -1 if that is outside the file. */
export function fseek(id: Value, offset: Value, origin: Value): number {
  const stream = toStream(id, "fseek");
  const origins = ["bof", "cof", "eof"] as const;
  const name = isText(origin) ? origin : (origins[toInteger(origin, "fseek: the origin") + 1] ?? origin);
  const from = toChoice(name, "fseek: the origin", origins);
  const position =
    toInteger(offset, "fseek: the offset") +
    (from === "bof" ? 0 : from === "cof" ? stream.tell() : stream.size);
  if (position < 0 || position > stream.size) return -1;
  stream.seek(position);
  return 0;
}

/** Moves to the start of a file. */
export function frewind(id: Value): void {
  toStream(id, "frewind").seek(0);
}
