import { formatGeneral } from "../../language/number-format.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { toInteger, toMatrix, toText } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { formatText } from "../../library/text/sprintf.ts";
import { appendLines, writeFile } from "../access.ts";
import { outputPath, TEXT_EXTENSIONS, updatePath } from "../paths.ts";
import { type Content, joinedLines } from "./content.ts";
import { toDelimiter } from "./detect.ts";

const DLMWRITE_OPTIONS = ["delimiter", "roffset", "coffset", "precision", "newline"] as const;

type DlmwriteOptions = Partial<Record<(typeof DLMWRITE_OPTIONS)[number], Value>>;

/** Delimited text in which a field is quoted if it needs to be, or as `quotes` says. */
export function delimitedText(content: Content, delimiter: string, quotes?: boolean): Iterable<string> {
  const spell = (row: number, column: number): string => {
    const item = content.at(row, column);
    if (typeof item !== "string") return formatGeneral(+item, content.digits);
    // A gap in a single column would otherwise be an empty line, which readers pass over.
    const isLoneGap = item === "" && content.columns === 1;
    const isQuoted = quotes ?? (isLoneGap || item.includes(delimiter) || /["\r\n]|^\s|\s$/.test(item));
    return isQuoted ? `"${item.replaceAll('"', '""')}"` : item;
  };
  return joinedLines(content.rows, (row) => {
    let line = "";
    for (let column = 0; column < content.columns; column++)
      line += (column > 0 ? delimiter : "") + spell(row, column);
    return `${line}\n`;
  });
}

function numberSpeller(caller: string, precision: Value): (x: number) => string {
  if (isText(precision)) {
    const format = toText(precision, `${caller}: 'precision'`);
    return (x) => formatText(caller, format, [x]);
  }
  const digits = toInteger(precision, `${caller}: 'precision'`, 1);
  return (x) => formatGeneral(x, digits);
}

function writeNumbers(
  caller: string,
  file: Value,
  matrix: Value,
  options: DlmwriteOptions,
  appends: boolean,
): void {
  const { rows, columns, data, class: kind } = toMatrix(matrix, `${caller}: the data`);
  const delimiter = toDelimiter(options.delimiter ?? ",", `${caller}: the delimiter`);
  const top = toInteger(options.roffset ?? 0, `${caller}: the row offset`, 0);
  const left = toInteger(options.coffset ?? 0, `${caller}: the column offset`, 0);
  const lineEnd =
    toChoice(options.newline ?? "unix", `${caller}: 'newline'`, ["unix", "pc"]) === "pc" ? "\r\n" : "\n";
  const spell = kind === "char" ? String.fromCharCode : numberSpeller(caller, options.precision ?? 5);
  const pieces = joinedLines(top + rows, (line) => {
    if (line < top) return delimiter.repeat(Math.max(0, left + columns - 1)) + lineEnd;
    let text = delimiter.repeat(left);
    for (let j = 0; j < columns; j++) text += (j > 0 ? delimiter : "") + spell(data[line - top + j * rows]);
    return text + lineEnd;
  });
  const name = toText(file, `${caller}: the file's name`);
  if (appends) appendLines(caller, updatePath(caller, name, TEXT_EXTENSIONS), pieces);
  else writeFile(caller, outputPath(caller, name), pieces);
}

/**
 * Writes a matrix as delimited text, with five significant digits: `dlmwrite(file, M, delimiter, R, C)`, or with
 * `'-append'` and the options `delimiter`, `roffset`, `coffset`, `precision` (digits or a format) and `newline`.
 */
export function dlmwrite(file: Value, matrix: Value, ...rest: Value[]): void {
  const textOf = (value: Value): string =>
    isText(value) ? toText(value, "dlmwrite: an option").toLowerCase() : "";
  const args = rest.filter((value) => textOf(value) !== "-append");
  const named = args.findIndex((value, k) => k === 3 || /^[a-z]{3}/.test(textOf(value)));
  const [delimiter, roffset, coffset] = named < 0 ? args : args.slice(0, named);
  const options = parseOptions("dlmwrite", named < 0 ? [] : args.slice(named), DLMWRITE_OPTIONS);
  writeNumbers(
    "dlmwrite",
    file,
    matrix,
    { delimiter, roffset, coffset, ...options },
    args.length < rest.length,
  );
}

/** Writes a matrix as comma-separated text with five significant digits, from the 0-based row and column. */
export function csvwrite(file: Value, matrix: Value, row: Value = 0, column: Value = 0): void {
  writeNumbers("csvwrite", file, matrix, { roffset: row, coffset: column }, false);
}
