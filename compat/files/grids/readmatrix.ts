import { parseOptions } from "../../language/options.ts";
import type { Cell } from "../../language/values/cell.ts";
import { fitToClass, isMatrixClass } from "../../language/values/classes.ts";
import { mismatch, toText } from "../../language/values/convert.ts";
import { Instance } from "../../language/values/instance.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { readSelectedNumbers } from "../tables/readtable.ts";
import { EVERYWHERE } from "./area.ts";
import { checkData, checkFormulas, checkSkippedLines } from "./checks.ts";
import { MarkDetector } from "./detect.ts";
import { FILLED } from "./grid.ts";
import { firstDataRow } from "./layout.ts";
import { spelledNumber } from "./numbers.ts";
import { GRID_OPTIONS, type Opened, openGrid, selected } from "./open.ts";
import { TextGrid } from "./text-grid.ts";

/** Turns the numbers that a worksheet stores as text into numbers. */
function readNumbersInText({ grid, given, area = EVERYWHERE }: Opened): void {
  const detector = new MarkDetector();
  let found = given.mark;
  grid.visitTexts(area, (text, row) => {
    found ??= detector.inspect(text, () => grid.rowName(row));
  });
  const mark = found ?? detector.unsettled(grid.subject);
  grid.visitTexts(area, (text, row, column) => {
    const number = spelledNumber(text, mark);
    if (number !== undefined) grid.setNumber(row, column, number);
  });
}

/**
 * Reads the numbers in a text table or a workbook. Titles and headings are skipped, the delimiter and decimal
 * mark are detected, and gaps and text become NaN. Options: `Sheet`, `Range`, `NumHeaderLines`, `Delimiter`,
 * `DecimalSeparator`, `Encoding`, `FileType` and a numeric `OutputType`; or import options, as for `readtable`.
 * @gives double, two dimensions
 */
export function readmatrix(file: Value, ...pairs: Value[]): Matrix {
  if (pairs[0] instanceof Instance) return readSelectedNumbers(file, pairs[0], pairs.slice(1));
  const { OutputType = "double", ...options } = parseOptions("readmatrix", pairs, [
    ...GRID_OPTIONS,
    "OutputType",
  ]);
  const kind = toText(OutputType, "readmatrix: 'OutputType'");
  if (!isMatrixClass(kind) || kind === "char" || kind === "logical") {
    throw mismatch("readmatrix: 'OutputType'", "a numeric class (readcell reads text)", OutputType);
  }
  const opened = openGrid("readmatrix", file, options, "numbers");
  const { grid, given } = opened;
  if (!(grid instanceof TextGrid)) readNumbersInText(opened);
  let area = selected(opened, opened.hasFirstRow ? (opened.area?.top ?? 0) : firstDataRow(grid));
  if (area.top > 0 && area.bottom > area.top && opened.area === undefined && grid instanceof TextGrid) {
    // A last column that has a heading stays, even if it is empty.
    const { right } = grid.bounds(FILLED, { ...EVERYWHERE, top: area.top - 1 });
    area = { ...area, right: Math.max(area.right, Math.min(right, grid.widths[area.top])) };
  }
  checkData(grid, area, given);
  const matrix = grid.takeNumbers(area);
  matrix.class = kind;
  fitToClass(matrix.data, kind);
  return matrix.seal();
}

/** Reads a text table or a workbook into a cell array of numbers and text, with NaN for a gap. It has `readmatrix`'s options. */
export function readcell(file: Value, ...pairs: Value[]): Cell {
  const opened = openGrid("readcell", file, parseOptions("readcell", pairs, GRID_OPTIONS), "cells");
  const { grid, area, hasFirstRow } = opened;
  const top = area && hasFirstRow ? area.top : grid.bounds(FILLED).top;
  const cells = selected(opened, top);
  checkFormulas(grid, cells);
  if (grid instanceof TextGrid) checkSkippedLines(grid, cells);
  return grid.cells(cells, (row, column) => grid.valueAt(row, column));
}
