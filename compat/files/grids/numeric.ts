/** The readers of text that holds nothing but numbers: `load`, `dlmread` and `csvread`. */

import { MatlabError } from "../../language/errors.ts";
import { mismatch, toInteger, toMatrix } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { withInput } from "../access.ts";
import type { Input } from "../input.ts";
import { TEXT_EXTENSIONS } from "../paths.ts";
import { type Area, closeArea, EVERYWHERE, NOWHERE, toArea } from "./area.ts";
import { detectDialect, dialectOf, toDelimiter } from "./detect.ts";
import type { Dialect } from "./fields.ts";
import { firstLines, type Pieces, piecesOf } from "./pieces.ts";
import { TextGrid } from "./text-grid.ts";

const ASCII_DIALECT: Dialect = { delimiters: "", splitsAtBlanks: true, blanks: ",;", comments: "%" };

/** `1,5;2,5` would pass for four numbers where commas and other characters both separate. */
function refuseDecimalCommas(subject: string, pieces: Pieces, skippedLines: number): void {
  const lines = firstLines(pieces, skippedLines + 50);
  const index = lines.findIndex(
    (line, k) => k >= skippedLines && /^[-+\deE\s;]*\d,\d[-+\deE\s;,]*$/.test(line.slice(0, 200)),
  );
  if (index < 0 || detectDialect(pieces, skippedLines).delimiters === ",") return;
  throw new MatlabError(
    `${subject}, line ${index + 1}: the numbers have decimal commas. Use readmatrix.`,
    "radbas:badTable",
  );
}

function refuseText(grid: TextGrid, area: Area, advice: string): void {
  grid.visitTexts(area, (text, row, column) => {
    throw grid.error(row, `'${text.slice(0, 40)}' in field ${column + 1} is not a number. ${advice}`);
  });
}

/** What `load` reads from text: rows of equal length, with `%` comments. */
export function readAscii(input: Input): Matrix {
  const pieces = piecesOf(input);
  if (firstLines(pieces, 1)[0]?.startsWith("# Created by Octave")) {
    throw new MatlabError(
      `${input.subject} is in Octave's own text format. Save it there with the flag -v7.`,
    );
  }
  refuseDecimalCommas(input.subject, pieces, 0);
  const grid = new TextGrid(input.subject, pieces, { dialect: ASCII_DIALECT });
  refuseText(grid, EVERYWHERE, "Use readmatrix or importdata for a table that has text.");
  const { rows, widths, lines } = grid;
  const ragged = widths.subarray(0, rows).findIndex((width) => width !== widths[0]);
  if (ragged >= 0) {
    throw grid.error(
      ragged,
      `there are ${widths[ragged]} numbers, but line ${lines[0]} has ${widths[0]}. Use readmatrix for a table that has gaps.`,
    );
  }
  return grid.takeNumbers({ ...NOWHERE, bottom: rows, right: widths[0] ?? 0 });
}

/** The area that 0-based offsets or a range select. */
function toSelection(caller: string, [row, column, range]: readonly Value[]): Area {
  const block = range ?? (column === undefined ? row : undefined);
  if (block !== undefined && isText(block)) return toArea(block, `${caller}: the range`);
  if (block !== undefined && (range !== undefined || toMatrix(block, `${caller}: the range`).count !== 1)) {
    const { data } = toMatrix(block, `${caller}: the range`);
    if (data.length !== 4) throw mismatch(`${caller}: the range`, "[R1 C1 R2 C2]", block);
    return toArea(
      data.map((offset) => offset + 1),
      `${caller}: the range`,
    );
  }
  const top = toInteger(row ?? 0, `${caller}: the row offset`, 0);
  return { ...EVERYWHERE, top, left: toInteger(column ?? 0, `${caller}: the column offset`, 0) };
}

function readDelimited(
  caller: string,
  file: Value,
  delimiter: string,
  offsets: readonly (Value | undefined)[],
): Matrix {
  const selection = toSelection(
    caller,
    offsets.filter((offset) => offset !== undefined),
  );
  return withInput(caller, file, TEXT_EXTENSIONS, (input) => readSelection(input, delimiter, selection));
}

function readSelection(input: Input, delimiter: string, selection: Area): Matrix {
  const pieces = piecesOf(input);
  const skippedLines = selection.top;
  refuseDecimalCommas(input.subject, pieces, skippedLines);
  const found = delimiter === "" ? detectDialect(pieces, skippedLines) : dialectOf(delimiter);
  // Blanks separate numbers whatever the delimiter, but not the words of labels that are being skipped.
  const dialect = selection.left === 0 ? { ...found, splitsAtBlanks: true } : found;
  const grid = new TextGrid(input.subject, pieces, { dialect, skippedLines });
  const rows = grid.fromLines(selection);
  const right = grid.widths.subarray(rows.top, rows.bottom).reduce((most, width) => Math.max(most, width), 0);
  const area = closeArea(rows, { ...rows, right });
  refuseText(grid, area, "Skip headings with the row and column offsets, or use readmatrix.");
  return grid.takeNumbers(area, 0);
}

/**
 * Reads a delimited file of numbers: `dlmread(file, delimiter, R, C)` from the 0-based row and column, or
 * `dlmread(file, delimiter, range)` with `[R1 C1 R2 C2]` or `'A1..B7'`. The delimiter is detected if it is
 * `''` or left out. Empty fields are 0, and text is an error.
 */
export function dlmread(
  file: Value,
  delimiter: Value = "",
  row?: Value,
  column?: Value,
  range?: Value,
): Matrix {
  return readDelimited("dlmread", file, toDelimiter(delimiter, "dlmread: the delimiter"), [
    row,
    column,
    range,
  ]);
}

/** Reads comma-separated numbers, from the 0-based row `R` and column `C`, or in `[R1 C1 R2 C2]`. Empty fields are 0. */
export function csvread(file: Value, row?: Value, column?: Value, range?: Value): Matrix {
  return readDelimited("csvread", file, ",", [row, column, range]);
}
