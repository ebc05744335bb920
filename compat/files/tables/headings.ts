/** Finds a table's headings and its first row of data, among titles and lines of units. */
import { detectDateFormats, lenientDatetimeReader } from "../../library/time/datetime-text.ts";
import { parseDuration } from "../../library/time/duration-array.ts";
import type { Area } from "../grids/area.ts";
import { type FileGrid, NUMERIC } from "../grids/grid.ts";
import { isWord } from "../grids/layout.ts";
import { isSpelledNumber } from "../grids/numbers.ts";
import { isComment } from "../grids/text-grid.ts";

const SAMPLE_ROWS: number = 200;

export interface Layout {
  /** The row of names, if there is one. */
  readonly heading: number | undefined;
  /** The first row of data. */
  readonly top: number;
}

/** Whether the cell in a row of one column holds a number, a date or a time. */
type ValueTest = (row: number) => boolean;

function sequence(start: number, end: number): number[] {
  return Array.from({ length: Math.max(0, end - start) }, (_, k) => start + k);
}

/** The test for a column in which values outnumber words, in some rows; `undefined` for a column of text. */
function valueTest(grid: FileGrid, column: number, rows: readonly number[]): ValueTest | undefined {
  const words = rows.map((row) => grid.textAt(row, column)).filter(isWord);
  const [format] = detectDateFormats(words.slice(-1));
  const readDate = format === undefined ? () => NaN : lenientDatetimeReader(format);
  const isValue: ValueTest = (row) => {
    const text = grid.textAt(row, column);
    if (text === "") return (grid.kindAt(row, column) & NUMERIC) !== 0;
    return (
      isSpelledNumber(text) ||
      !Number.isNaN(parseDuration(text)) ||
      !Number.isNaN(readDate(text)) ||
      /^\d+\/\d+\/\d{4}/.test(text)
    );
  };
  const values = rows.filter(isValue).length;
  const others = rows.filter((row) => isWord(grid.textAt(row, column)) && !isValue(row)).length;
  return values > 0 && values >= others ? isValue : undefined;
}

/** Headings have words where the rows below have values. In a table of text alone, they are the first row that is no title. */
export function findLayout(
  grid: FileGrid,
  area: Area,
  startsAtTop: boolean,
  readsNames: boolean | undefined,
): Layout {
  const { top, bottom } = area;
  const last = sequence(Math.max(top, bottom - SAMPLE_ROWS), bottom);
  const columns = sequence(area.left, area.right);
  const filledIn = (row: number): number => columns.filter((column) => grid.kindAt(row, column)).length;
  const width = last.map(filledIn).sort((a, b) => a - b)[Math.floor(last.length / 2)] ?? 0;
  const typed = columns.flatMap((column) => {
    const isValue = valueTest(grid, column, last);
    return isValue ? [{ column, isValue }] : [];
  });
  const valuesIn = (row: number): number => typed.filter(({ isValue }) => isValue(row)).length;
  const wordsIn = (row: number): number =>
    typed.filter(({ column, isValue }) => isWord(grid.textAt(row, column)) && !isValue(row)).length;
  const isRemark = (row: number): boolean =>
    isComment(grid.textAt(row, area.left)) && filledIn(row) !== width;
  const isWide = (row: number): boolean => 2 * filledIn(row) > width && !isRemark(row);
  const first = sequence(top, Math.min(bottom, top + SAMPLE_ROWS));

  if (typed.length === 0) {
    const start = startsAtTop ? top : (first.find(isWide) ?? top);
    return readsNames === false || start >= bottom
      ? { heading: undefined, top: start }
      : { heading: start, top: start + 1 };
  }
  const firstFull = first.find((row) => isWide(row) && valuesIn(row) > wordsIn(row)) ?? top + first.length;
  const candidates = sequence(top, startsAtTop ? Math.min(top + 1, firstFull) : firstFull).filter(
    (row) => wordsIn(row) > 0 && !isRemark(row) && (isWide(row) || !grid.kindAt(row, area.left)),
  );
  // The widest that fits the table; a title that is split at blanks may be wider still.
  const misfit = (row: number): number => Math.abs(filledIn(row) - width);
  const heading = candidates
    .toSorted((a, b) => +(filledIn(a) < width) - +(filledIn(b) < width) || misfit(a) - misfit(b))
    .at(0);
  // A row that the script says has no names is data, if it has a value.
  if (heading === undefined || (readsNames === false && valuesIn(heading) > 0)) {
    let start = heading ?? (startsAtTop ? top : firstFull);
    while (start > top && wordsIn(start - 1) === 0 && (valuesIn(start - 1) > 0 || filledIn(start - 1) > 1))
      start--;
    return readsNames ? { heading: start, top: start + 1 } : { heading: undefined, top: start };
  }
  let start = heading + 1;
  while (
    start < firstFull &&
    valuesIn(start) === 0 &&
    (2 * wordsIn(start) >= typed.length || isRemark(start))
  )
    start++;
  return { heading: readsNames === false ? undefined : heading, top: start };
}
