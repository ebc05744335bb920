/** Finds where the data begin in a table as people save it. */
import { type Area, EVERYWHERE, NOWHERE } from "./area.ts";
import { FILLED, type FileGrid, NUMERIC } from "./grid.ts";
import { isAmount, isMissingMark } from "./numbers.ts";
import { isComment } from "./text-grid.ts";

const SAMPLE_ROWS: number = 200;

/** The columns in which numbers outnumber words, in the last rows that have any. */
function numericColumns(grid: FileGrid, { top, left, bottom, right }: Area): Set<number> {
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

export function isWord(text: string): boolean {
  return text !== "" && !isMissingMark(text);
}

/** The first row of data: titles and headings have words where the rows below have numbers. */
export function firstDataRow(grid: FileGrid): number {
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
  const amountsIn = (row: number): number => count(row, (i, j) => isAmount(grid.textAt(i, j)));
  // Titles come before the headings, so a row like one after them is more likely to be data.
  let isBelowHeadings = false;
  for (let row = 0; row < top; row++) {
    const fitsData = grid.bounds(FILLED, { ...EVERYWHERE, top: row, bottom: row + 1 }).right <= right;
    const mayBeData = isBelowHeadings || (fitsData && (!isTitle(row) || numbersIn(row) > wordsIn(row)));
    if (mayBeData && numbersIn(row) + amountsIn(row) > 0 && !isRemark(row))
      grid.warn(
        row,
        "this is taken for a heading, though it has numbers. Set 'NumHeaderLines' if it is data.",
      );
    isBelowHeadings ||= columns.length > 1 && wordsIn(row) === columns.length && !isRemark(row) && fitsData;
  }
  // Rows in which every value is marked as missing are data too.
  while (top > 0 && wordsIn(top - 1) === 0 && marksIn(top - 1) > 0) top--;
  return top;
}
