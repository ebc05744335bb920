/**
 * The rule for every reader is that a cell with content becomes a value or is named in a message, and never moves.
 * These are the messages.
 */
import { warn } from "../../language/warnings.ts";
import { type Area, NOWHERE } from "./area.ts";
import { type FileGrid, NOT_AVAILABLE, NUMERIC, TEXT, UNKNOWN } from "./grid.ts";
import { isAmount, isMissingMark, isSpelledNumber } from "./numbers.ts";
import type { Given } from "./open.ts";
import { TextGrid } from "./text-grid.ts";

/** The most places that one message names. The rest are counted. */
const MOST_NAMED: number = 6;

/** The sentence that names the places after the first, of `count` in all. */
function likewise(places: readonly string[], count: number): string {
  if (count < 2) return "";
  const rest = count > MOST_NAMED ? `; and ${count - MOST_NAMED} more` : "";
  return ` Likewise ${places.slice(1, MOST_NAMED).join("; ")}${rest}.`;
}

type CellTest = (text: string, row: number, column: number) => boolean;

/** One warning for the cells of some `kinds` that pass a test. `problem` follows the first one's text and place. */
export function reportCells(
  grid: FileGrid,
  area: Area,
  kinds: number,
  test: CellTest,
  problem: string,
): void {
  const named: { row: number; cell: string }[] = [];
  let count = 0;
  const note = (text: string, row: number, column: number): void => {
    if (test(text, row, column) && count++ < MOST_NAMED)
      named.push({ row, cell: `'${text.slice(0, 40)}' in column ${column + 1}` });
  };
  grid.visitTexts(area, note, kinds);
  const places = named.map(({ row, cell }) => `${grid.rowName(row)}, ${cell}`);
  if (count > 0) grid.warn(named[0].row, `${named[0].cell} ${problem}${likewise(places, count)}`);
}

function reportLines({ subject }: FileGrid, lines: readonly number[], problem: string): void {
  const places = lines.slice(0, MOST_NAMED).map((line) => `line ${line}`);
  if (lines.length > 0)
    warn(`${subject}, ${places[0]}: ${problem}${likewise(places, lines.length)}`, "radbas:doubtfulTable");
}

/** Reports the rows above a table's data that are left out. */
export function reportRows(grid: FileGrid, rows: readonly number[], problem: string): void {
  const places = rows.slice(0, MOST_NAMED).map((row) => grid.rowName(row));
  if (rows.length > 0) grid.warn(rows[0], `${problem}${likewise(places, rows.length)}`);
}

/** Reports the formulas that give no number. */
export function checkFormulas(grid: FileGrid, area: Area): void {
  const isFormula = (text: string): boolean => text.startsWith("=");
  reportCells(
    grid,
    area,
    UNKNOWN,
    isFormula,
    "has no stored result, and is read as NaN. Open the workbook in Excel and save it.",
  );
  reportCells(grid, area, UNKNOWN, (text) => !isFormula(text), "is an error, and is read as NaN.");
}

/**
 * Reports the text that is lost as NaN. A column of labels is not, but one that has a number is no such column, and
 * neither is one of dates or of amounts such as `12 kg`.
 */
function checkTexts(grid: FileGrid, area: Area, isReported: (text: string) => boolean = () => false): void {
  const hasNumbers: boolean[] = [];
  const isLost: CellTest = (text, _, column) => {
    hasNumbers[column] ??= grid.bounds(NUMERIC, { ...area, left: column, right: column + 1 }) !== NOWHERE;
    const isData = hasNumbers[column] || /^\P{L}*$|^[-+]?[\d.,]+\s*[^\d.,]{1,4}$/u.test(text);
    return isData && !isMissingMark(text) && !isReported(text);
  };
  reportCells(grid, area, TEXT, isLost, "is not a number, and is read as NaN.");
}

const TOTAL: RegExp = /^(?:(?:grand )?totals?|sum|mean|average|合计|总计|总和|平均值?|均值)\s*[:：]?$/i;

/** Whether a row's numbers, in two columns or more, are the sums of the three rows or more above them. */
function holdsSums(grid: FileGrid, { top, left, right }: Area, row: number): boolean {
  let sums = 0;
  for (let column = left; column < right; column++) {
    const total = grid.numberAt(row, column);
    if (Number.isNaN(total)) continue;
    let [sum, terms] = [0, 0];
    for (let above = top; above < row; above++) {
      const x = grid.numberAt(above, column) || 0;
      sum += x;
      terms += +(x !== 0);
    }
    if (!(Math.abs(sum - total) <= 1e-9 * Math.abs(total))) return false;
    sums += +(terms > 2);
  }
  return sums > 1;
}

/** Reports a last row that looks like the total of the others, by its numbers or by a label that no row above it has. */
export function checkTotals(grid: FileGrid, area: Area): void {
  const { top, bottom, right } = area;
  const last = bottom - 1;
  if (last - top < 2) return;
  let isLabelled = false;
  grid.visitTexts({ top: last, bottom, left: 0, right }, (text, _, column) => {
    if (!TOTAL.test(text.trim())) return;
    let row = top;
    while (grid.textAt(row, column) !== text) row++;
    isLabelled ||= row === last;
  });
  if (isLabelled || holdsSums(grid, area, last))
    grid.warn(last, "this looks like a row of totals, but is read as data. To leave it out, give a range.");
}

/** For readers that give only the rectangle of the `numbers` in an area: reports what else looks like data. */
export function checkRectangle(grid: FileGrid, area: Area, numbers: Area): void {
  reportCells(grid, area, TEXT, isAmount, "is stored as text, and is not read as a number.");
  checkTexts(grid, numbers, isAmount);
  checkTotals(grid, numbers);
  const isBeside: CellTest = (_, row, column) =>
    row >= numbers.top && row < numbers.bottom && (column < numbers.left || column >= numbers.right);
  reportCells(grid, area, NOT_AVAILABLE, isBeside, "is left out with its column, which has no number.");
}

function refuseOtherMark(grid: TextGrid, area: Area): void {
  grid.visitTexts(area, (text, row) => {
    if (!isSpelledNumber(text)) return;
    throw grid.error(
      row,
      `'${text}' does not have the decimal mark '${grid.rules.mark}' of the other numbers. Mend it, or use readmatrix with 'DecimalSeparator'.`,
    );
  });
}

/** The number of fields in a row, up to the last that is not empty. */
function filledWidth(grid: TextGrid, row: number): number {
  let width = grid.widths[row];
  while (width > 0 && !grid.kindAt(row, width - 1)) width--;
  return width;
}

/** Reports the rows whose length is not that of the first, since their values may be in the wrong columns. */
function checkWidths(grid: TextGrid, { top: start, bottom }: Area): void {
  const { widths, lines } = grid;
  const top = start + Math.max(0, widths.subarray(start).findIndex(Boolean));
  const least = filledWidth(grid, top);
  const uneven: number[] = [];
  for (let row = top; row < Math.min(bottom, grid.rows); row++) {
    if (
      widths[row] > 0 &&
      widths[row] !== widths[top] &&
      (widths[row] < least || filledWidth(grid, row) > widths[top])
    )
      uneven.push(row);
  }
  const problem = `there are ${widths[uneven[0]]} fields, but line ${lines[top]} has ${widths[top]}. Short rows end in NaN.`;
  reportLines(
    grid,
    uneven.map((row) => lines[row]),
    problem,
  );
}

/** Reports the lines among the data that were passed over, but may be samples. The rows below them move up. */
export function checkSkippedLines(grid: TextGrid, { top, bottom: end }: Area): void {
  const { lines, widths, rows } = grid;
  const bottom = Math.min(end, rows);
  const between = (skipped: readonly number[], first: number, last: number): number[] =>
    skipped.filter((line) => line > first && line < last);
  const isHeaded = top > 0 && filledWidth(grid, top - 1) >= widths[top];
  const gaps = widths[top] === 1 ? grid.emptyLines : grid.bareLines;
  reportLines(
    grid,
    between(gaps, lines[isHeaded && widths[top] > 1 ? top - 1 : top], lines[bottom - 1]),
    "this empty row is passed over. If it is a sample whose values are missing, write NaN there.",
  );
  reportLines(
    grid,
    between(grid.rowLikeComments, lines[top], bottom < rows ? lines[bottom] : Infinity),
    "this is taken for a comment, though it has the form of a row.",
  );
}

export function checkLines(grid: TextGrid, area: Area): void {
  checkWidths(grid, area);
  checkSkippedLines(grid, area);
}

/** Two columns of digits under one heading may be one column with decimal commas. */
export function checkLoneHeading(grid: TextGrid, { top, bottom, right }: Area): void {
  if (top === 0 || right !== 2 || grid.widths[top - 1] !== 1 || grid.rules.dialect.delimiters !== ",") return;
  for (let row = top; row < bottom; row++) {
    if (!Number.isInteger(grid.valueAt(row, 0)) || !Number.isInteger(grid.valueAt(row, 1))) return;
  }
  grid.warn(top, "the comma is read as a delimiter. If it is a decimal mark, set 'Delimiter' to ';'.");
}

/** Says what is lost or in doubt in the area that is about to be read as numbers. */
export function checkData(grid: FileGrid, area: Area, { delimiter, mark }: Given): void {
  if (grid instanceof TextGrid && mark === undefined) refuseOtherMark(grid, area);
  checkTexts(grid, area);
  checkTotals(grid, area);
  checkFormulas(grid, area);
  if (!(grid instanceof TextGrid)) return;
  checkLines(grid, area);
  if (!delimiter) checkLoneHeading(grid, area);
}
