import { write } from "../../language/console.ts";
import { parseOptions } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { toInteger, toText } from "../../language/values/convert.ts";
import { StringArray } from "../../language/values/string-array.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { scanText } from "../../library/text/sscanf.ts";
import { toInput } from "../access.ts";
import { decodeText, encodingOption } from "../decode.ts";
import { toReadable } from "./stream.ts";

const LINE_END: RegExp = /\r\n?|\n/g;

/** Where the line from `start` ends, and where the next begins. */
export function lineFrom(text: string, start: number): { end: number; position: number } {
  LINE_END.lastIndex = start;
  const match = LINE_END.exec(text);
  return match
    ? { end: match.index, position: LINE_END.lastIndex }
    : { end: text.length, position: text.length };
}

/** The next line of a file, without its line end; or -1 at the end of the file. */
export function fgetl(id: Value): string | number {
  return toReadable(id, "fgetl").readText((text, start) => {
    const { end, position } = lineFrom(text, start);
    return { position, line: position > start ? text.slice(start, end) : -1 };
  }).line;
}

/** The next line of a file with its line end, or at most `count` characters of it; or -1 at the end of the file. */
export function fgets(id: Value, count?: Value): string | number {
  const most = count === undefined ? Infinity : toInteger(count, "fgets: the count", 0);
  return toReadable(id, "fgets").readText((text, start) => {
    const position = Math.min(lineFrom(text, start).position, start + most);
    return { position, line: start < text.length ? text.slice(start, position) : -1 };
  }).line;
}

type Scanned = [values: Numeric | string, count: number];

/** Reads values from a file as `sscanf` reads them from text. The second output is their count. */
export const fscanf: Multiple<[id: Value, format: Value, size?: Value], Scanned> = multiple(
  "fscanf",
  (_, id, format, size): Scanned => {
    const pattern = toText(format, "fscanf: the format");
    const { values, count } = toReadable(id, "fscanf").readText((text, start) =>
      scanText("fscanf", text, pattern, size, start),
    );
    return [values, count];
  },
);

export function readWholeText(caller: string, file: Value, pairs: readonly Value[] = []): string {
  const { Encoding = "" } = parseOptions(caller, pairs, ["Encoding"]);
  const input = toInput(caller, file);
  const encoding = encodingOption(toText(Encoding, `${caller}: 'Encoding'`));
  return decodeText(input, encoding);
}

/** The whole text of a file. Its encoding is detected, unless the option `Encoding` gives it. */
export function fileread(file: Value, ...pairs: Value[]): string {
  return readWholeText("fileread", file, pairs);
}

/** The lines of a file, as a column of strings. It has the option `Encoding`. */
export function readlines(file: Value, ...pairs: Value[]): StringArray {
  const lines = readWholeText("readlines", file, pairs).split(LINE_END);
  return new StringArray([lines.length, 1], lines);
}

/** Prints a text file. */
export function type_(file: Value): void {
  write(`\n${fileread(file).replace(LINE_END, "\n").replace(/\n$/, "")}\n`);
}
