/** Finds the data in a table as people save it, and says where that takes a guess. */
import { warn } from "../../language/warnings.ts";
import { type Area, EVERYWHERE, NOWHERE } from "./area.ts";
import { detectDecimalMark, detectDialect, dialectOf } from "./detect.ts";
import { FILLED, type Grid, NUMERIC } from "./grid.ts";
import { type DecimalMark, isMissingMark, isStyledNumber, spelledNumber } from "./numbers.ts";
import type { Pieces } from "./pieces.ts";
import { isComment, TextGrid } from "./text-grid.ts";

const SAMPLE_ROWS: number = 200;

/** What the user has said of a text table. The rest is detected. */
export interface Given {
  readonly delimiter?: string;
  readonly mark?: DecimalMark;
  readonly skippedLines?: number;
}

export function readTextGrid(
  subject: string,
  pieces: Pieces,
  { delimiter, mark, skippedLines }: Given,
): TextGrid {
  const dialect = delimiter ? dialectOf(delimiter) : detectDialect(pieces, skippedLines);
  return new TextGrid(subject, pieces, {
    dialect,
    skippedLines,
    mark: mark ?? detectDecimalMark(subject, pieces, dialect),
  });
}

export function warnAt(grid: Grid, row: number, problem: string): void {
  const place = grid instanceof TextGrid ? grid.place(row) : `${grid.subject}, row ${row + 1}`;
  warn(`${place}: ${problem}`, "radbas:doubtfulTable");
}

/** The columns in which numbers outnumber words, in the last rows that have any. */
function numericColumns(grid: Grid, { top, left, bottom, right }: Area): Set<number> {
  const columns = new Set<number>();
  for (let column = left; column < right; column++) {
    let [numbers, words] = [0, 0];
    for (let row = Math.max(top, bottom - SAMPLE_ROWS); row < bottom; row++) {
      if (grid.kindAt(row, column) & NUMERIC) numbers++;
      else if (isWord(grid.textAt(row, column))) words++;
    }
    if (numbers > 0 && numbers >= words) columns.add(column);
  }
  return columns;
}

function isWord(text: string): boolean {
  return text !== "" && !isMissingMark(text);
}

/** The first row of data: titles and headings have words where the rows below have numbers. */
export function firstDataRow(grid: Grid): number {
  const numeric = grid.bounds(NUMERIC);
  if (numeric === NOWHERE) return grid.bounds(FILLED).bottom;
  const columns = [...numericColumns(grid, numeric)];
  const count = (row: number, test: (row: number, column: number) => unknown): number =>
    columns.filter((column) => test(row, column)).length;
  const numbersIn = (row: number): number => count(row, (i, j) => grid.kindAt(i, j) & NUMERIC);
  const wordsIn = (row: number): number => count(row, (i, j) => isWord(grid.textAt(i, j)));
  const marksIn = (row: number): number =>
    count(row, (i, j) => /^[a-z#?]/i.test(grid.textAt(i, j))) - wordsIn(row);
  const isRemark = (row: number): boolean => isComment(grid.textAt(row, 0));
  // A line such as "Samples: 150" has a number, but fills few of the columns.
  const isTitle = (row: number): boolean =>
    wordsIn(row) > 0 && count(row, (i, j) => grid.kindAt(i, j)) < columns.length;
  const isHeading = (row: number): boolean => isRemark(row) || isTitle(row) || numbersIn(row) <= wordsIn(row);

  let top = numeric.top;
  while (top < numeric.bottom && isHeading(top)) top++;
  if (top === numeric.bottom) return numeric.top;
  const { right } = grid.bounds(FILLED, { ...EVERYWHERE, top });
  const amountsIn = (row: number): number => count(row, (i, j) => isStyledNumber(grid.textAt(i, j)));
  for (let row = Math.max(0, Math.min(numeric.top, top - 1)); row < top; row++) {
    const fitsData = grid.bounds(FILLED, { ...EVERYWHERE, top: row, bottom: row + 1 }).right <= right;
    if (
      fitsData &&
      numbersIn(row) + amountsIn(row) > 0 &&
      !isRemark(row) &&
      (!isTitle(row) || numbersIn(row) > wordsIn(row))
    ) {
      warnAt(
        grid,
        row,
        "this is taken for a heading, though it has numbers. Set 'NumHeaderLines' if it is data.",
      );
    }
  }
  // Rows in which every value is marked as missing are data too.
  while (top > 0 && wordsIn(top - 1) === 0 && marksIn(top - 1) > 0) top--;
  return top;
}

/** Reports the first field that is lost as NaN, though it has digits or stands among numbers. */
function checkTexts(grid: Grid, area: Area, isMarkGiven: boolean): void {
  const columns = numericColumns(grid, grid.bounds(NUMERIC, area));
  let isReported = false;
  grid.visitTexts(area, (text, row, column) => {
    if (
      grid instanceof TextGrid &&
      !isMarkGiven &&
      (spelledNumber(text, ".") ?? spelledNumber(text, ",")) !== undefined
    ) {
      throw grid.error(
        row,
        `'${text}' does not have the decimal mark '${grid.rules.mark}' of the other numbers. Mend it, or use readmatrix with 'DecimalSeparator'.`,
      );
    }
    if (isReported || isMissingMark(text) || !(columns.has(column) || /^\P{L}*$/u.test(text))) return;
    warnAt(grid, row, `'${text}' in column ${column + 1} is not a number, and is read as NaN.`);
    isReported = true;
  });
}

/** Reports the first cell that looks like a number but is text, for readers that give only the cells that are numbers. */
export function checkNumbersAsText(grid: Grid, area: Area): void {
  let isReported = false;
  grid.visitTexts(area, (text, row, column) => {
    if (isReported) return;
    const isPlain = !Number.isNaN(spelledNumber(text, ".") ?? Number.NaN);
    if (!isPlain && !isStyledNumber(text)) return;
    const advice = isPlain ? " readmatrix reads it." : "";
    warnAt(
      grid,
      row,
      `'${text}' in column ${column + 1} is stored as text, and is not read as a number.${advice}`,
    );
    isReported = true;
  });
}

/** Reports the first row whose length is not that of the first, since its values may be in the wrong columns. */
function checkWidths(grid: TextGrid, { top, bottom }: Area): void {
  const { widths } = grid;
  const filledWidth = (row: number): number => {
    let width = widths[row];
    while (width > 0 && !grid.kindAt(row, width - 1)) width--;
    return width;
  };
  const least = filledWidth(top);
  for (let row = top + 1; row < bottom; row++) {
    if (widths[row] === widths[top] || (widths[row] >= least && filledWidth(row) <= widths[top])) continue;
    warnAt(
      grid,
      row,
      `there are ${widths[row]} fields, but line ${grid.lines[top]} has ${widths[top]}. Short rows end in NaN.`,
    );
    return;
  }
}

/** Two columns of digits under one heading may be one column with decimal commas. */
function checkLoneHeading(grid: TextGrid, { top, bottom, right }: Area): void {
  if (top === 0 || right !== 2 || grid.widths[top - 1] !== 1 || grid.rules.dialect.delimiters !== ",") return;
  for (let row = top; row < bottom; row++) {
    if (!Number.isInteger(grid.valueAt(row, 0)) || !Number.isInteger(grid.valueAt(row, 1))) return;
  }
  warnAt(grid, top, "the comma is read as a delimiter. If it is a decimal mark, set 'Delimiter' to ';'.");
}

/** Says what is doubtful in the area that is about to be read as numbers. */
export function checkData(grid: Grid, area: Area, { delimiter, mark }: Given): void {
  checkTexts(grid, area, mark !== undefined);
  if (!(grid instanceof TextGrid)) return;
  checkWidths(grid, area);
  if (!delimiter) checkLoneHeading(grid, area);
}
