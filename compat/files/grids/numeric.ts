/** The readers of text that holds nothing but numbers: `load`, `dlmread` and `csvread`. */

import { MatlabError } from "../../language/errors.ts";
import { mismatch, toInteger, toMatrix } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";
import { parseNumber } from "../../library/text/str2double.ts";
import { withInput } from "../access.ts";
import type { Input } from "../input.ts";
import { TEXT_EXTENSIONS } from "../paths.ts";
import { type Area, closeArea, EVERYWHERE, toArea } from "./area.ts";
import { dialectFor, toDelimiter } from "./detect.ts";
import { NUMERIC } from "./grid.ts";
import { isSpelledNumber } from "./numbers.ts";
import { countOccurrences, firstLines, type Pieces, piecesOf } from "./pieces.ts";
import { TextGrid } from "./text-grid.ts";

/** Whether a line is numbers between blanks or semicolons, of which some have a comma inside. */
function hasCommasInNumbers(line: string): boolean {
  const fields = line
    .split("%")[0]
    .split(/[\s;"]+/)
    .filter(Boolean);
  return (
    fields.length > 1 &&
    fields.some((field) => field.includes(",")) &&
    fields.every((field) => isSpelledNumber(field) || parseNumber(field) !== undefined)
  );
}

/** `1,5;2,5` or `1,250.5 2` would pass for more numbers where commas and other characters both separate. */
function refuseCommasInNumbers(subject: string, pieces: Pieces, skippedLines: number): void {
  let passed = 0;
  for (const piece of pieces) {
    const isMixed = /\d,\d/.test(piece) && /[ \t;](?<=\w.)[ \t;]*[-+−\w.]/.test(piece);
    const lines = isMixed ? piece.split("\n") : [];
    const index = lines.findIndex((line, k) => passed + k >= skippedLines && hasCommasInNumbers(line));
    if (index >= 0) {
      throw new MatlabError(
        `${subject}, line ${passed + index + 1}: the numbers have decimal commas, or commas between groups of digits. Use readmatrix.`,
        "radbas:badTable",
      );
    }
    passed += countOccurrences(piece, "\n");
  }
}

/** MATLAB takes the sign in `12%` for the start of a comment, and so drops it and any numbers after it. */
function checkPercentSigns(subject: string, pieces: Pieces): void {
  let passed = 0;
  for (const piece of pieces) {
    const match = piece.includes("%") ? /^[^%\n]*?([\d.]{0,30}\d%)[ \t,;]*(?:$|[-+\d.])/m.exec(piece) : null;
    passed += countOccurrences(piece.slice(0, match?.index), "\n");
    if (!match) continue;
    warn(
      `${subject}, line ${passed + 1}: the sign in '${match[1]}' starts a comment, so the rest of the line is not read.`,
      "radbas:doubtfulTable",
    );
    return;
  }
}

function refuseText(grid: TextGrid, area: Area, advice: string): void {
  grid.visitTexts(area, (text, row, column) => {
    throw grid.error(row, `'${text.slice(0, 40)}' in field ${column + 1} is not a number. ${advice}`);
  });
}

/** The numbers of a grid whose rows all have them in the same columns. Spare separators give no column. */
function fullRows(grid: TextGrid): Matrix {
  const area = grid.bounds(NUMERIC);
  const columns = Array.from({ length: area.right - area.left }, (_, k) => area.left + k).filter((column) =>
    grid.kindAt(area.top, column),
  );
  for (let row = area.top; row < area.bottom; row++) {
    let [count, inPlace] = [0, 0];
    for (let column = 0; column < grid.widths[row]; column++) if (grid.kindAt(row, column)) count++;
    for (const column of columns) if (grid.kindAt(row, column)) inPlace++;
    if (count !== columns.length || inPlace !== count) {
      const first = grid.rowName(area.top);
      const problem =
        count === columns.length
          ? `the gaps are not where ${first} has them`
          : `there are ${count} numbers, but ${first} has ${columns.length}`;
      throw grid.error(row, `${problem}. Use readmatrix for a table that has gaps.`);
    }
  }
  const { rows, data } = grid.takeNumbers(area);
  for (const [k, column] of columns.entries()) {
    const start = (column - area.left) * rows;
    if (start > k * rows) data.copyWithin(k * rows, start, start + rows);
  }
  return new Matrix(rows, columns.length, data.subarray(0, rows * columns.length)).seal();
}

/** What `load` reads from text: rows of equal length, with `%` comments. */
export function readAscii(input: Input): Matrix {
  const pieces = piecesOf(input);
  if (firstLines(pieces, 1)[0]?.startsWith("# Created by Octave")) {
    throw new MatlabError(
      `${input.subject} is in Octave's own text format. Save it there with the flag -v7.`,
    );
  }
  refuseCommasInNumbers(input.subject, pieces, 0);
  checkPercentSigns(input.subject, pieces);
  const cutAt = (delimiters: string): TextGrid =>
    new TextGrid(input.subject, pieces, {
      dialect: { delimiters, splitsAtBlanks: true, comments: "%" },
      skipsBareRows: true,
    });
  // Tabs delimit only where they cut every row alike. Elsewhere they align, like spaces.
  const tabbed = dialectFor("", pieces).delimiters === "\t" ? cutAt(",;\t") : undefined;
  const isEven = tabbed?.widths.subarray(0, tabbed.rows).every((width) => width === tabbed.widths[0]);
  const grid = tabbed && isEven ? tabbed : cutAt(",;");
  refuseText(grid, EVERYWHERE, "Use readmatrix or importdata for a table that has text.");
  return fullRows(grid);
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
  refuseCommasInNumbers(input.subject, pieces, skippedLines);
  const found = dialectFor(delimiter, pieces, skippedLines);
  // Blanks separate numbers whatever the delimiter, but not the words of labels that are being skipped.
  const dialect = selection.left === 0 ? { ...found, splitsAtBlanks: true } : found;
  const grid = new TextGrid(input.subject, pieces, { dialect, skippedLines });
  const rows = grid.fromFile(selection);
  const right = grid.widths.subarray(rows.top, rows.bottom).reduce((most, width) => Math.max(most, width), 0);
  const area = closeArea(rows, { ...rows, right });
  refuseText(grid, area, "Skip headings with the row and column offsets, or use readmatrix.");
  return grid.takeNumbers(area, 0);
}

/**
 * Reads a delimited file of numbers: `dlmread(file, delimiter, R, C)` from the 0-based row and column, or
 * `dlmread(file, delimiter, range)` with `[R1 C1 R2 C2]` or `'A1..B7'`. The delimiter is detected if it is
 * `''` or left out. Empty fields are 0, and text is an error.
 * @gives double, two dimensions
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

/**
 * Reads comma-separated numbers, from the 0-based row `R` and column `C`, or in `[R1 C1 R2 C2]`. Empty fields are 0.
 * @gives double, two dimensions
 */
export function csvread(file: Value, row?: Value, column?: Value, range?: Value): Matrix {
  return readDelimited("csvread", file, ",", [row, column, range]);
}
