import { write, writeError } from "../../language/console.ts";
import { toNumber, toText } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { formatText } from "../../library/text/sprintf.ts";
import { toStream } from "./stream.ts";

function utf8Length(text: string): number {
  let length = text.length;
  for (let i = 0; i < text.length; i++) {
    const code = text.charCodeAt(i);
    // Each half of a surrogate pair stands for two of its four bytes.
    if (code > 0x7f) length += code < 0x800 || (code >= 0xd800 && code < 0xe000) ? 1 : 2;
  }
  return length;
}

/** Writes text to a file, or to the output (1) or the error stream (2). Returns the number of bytes. */
export function writeText(caller: string, id: number, text: string): number {
  if (id !== 1 && id !== 2) return toStream(id, caller).write(caller, text);
  (id === 1 ? write : writeError)(text);
  return utf8Length(text);
}

/**
 * Prints values with a format, as `sprintf` makes them: `fprintf(format, ...)`, or `fprintf(id, format, ...)` to a
 * file, the output (1) or the error stream (2). It gives the number of bytes.
 * @command
 * @gathers
 */
export function fprintf(first: Value, ...rest: Value[]): number {
  const [id, format, values] = isText(first)
    ? [1, first, rest]
    : [toNumber(first, "fprintf: the file id"), rest[0], rest.slice(1)];
  return writeText("fprintf", id, formatText("fprintf", toText(format, "fprintf: the format"), values));
}
