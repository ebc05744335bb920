import { type Multiple, multiple } from "../../language/outputs.ts";
import { Cell } from "../../language/values/cell.ts";
import { toInteger } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { withInput } from "../access.ts";
import type { Input } from "../input.ts";
import { loadMatFile, variableName } from "../load.ts";
import { isMatFile } from "../mat/read.ts";
import { isWorkbook, Workbook } from "../workbooks/workbook.ts";
import { type Area, EVERYWHERE, NOWHERE } from "./area.ts";
import { checkData, checkFormulas, checkRectangle } from "./checks.ts";
import { toDelimiter } from "./detect.ts";
import { FILLED, type FileGrid, NUMERIC, TEXT } from "./grid.ts";
import { firstDataRow, isWord } from "./layout.ts";
import { isAmount, isMissingMark } from "./numbers.ts";
import { type Given, readTextGrid } from "./open.ts";
import { firstLines, piecesOf } from "./pieces.ts";
import type { TextGrid } from "./text-grid.ts";

type Results = [data: Value, delimiter: Value, headerLines: number];

/** A struct of one field stands for that field. */
function unwrap(struct: Struct): Value {
  const values = Object.values(struct);
  return values.length === 0 ? new Matrix(0, 0) : values.length === 1 ? values[0] : struct;
}

function textsOf(grid: FileGrid, area: Area): Cell<string> {
  return grid.cells(area, (row, column) => grid.textAt(row, column));
}

function importSheet(grid: FileGrid): Struct {
  const [numbers, texts] = [grid.bounds(NUMERIC), grid.bounds(TEXT)];
  const { top, left, bottom, right } = numbers;
  checkRectangle(grid, { ...numbers, left: 0, right: Infinity }, numbers);
  checkFormulas(grid, numbers);
  const isAbove = texts.bottom === top && texts.left === left && texts.right === right;
  const isBeside =
    texts.right === left && texts.left === left - 1 && texts.top === top && texts.bottom === bottom;
  return {
    ...(numbers !== NOWHERE && { data: grid.takeNumbers(numbers) }),
    ...(texts !== NOWHERE && { textdata: textsOf(grid, texts) }),
    ...(isAbove && top > 0 && { colheaders: textsOf(grid, { ...texts, top: top - 1 }) }),
    ...(isBeside && { rowheaders: textsOf(grid, texts) }),
  };
}

function importWorkbook(workbook: Workbook): Value {
  const sheets = workbook.names
    .map((name) => ({ name, parts: importSheet(workbook.grid(name)) }))
    .filter(({ parts }) => Object.keys(parts).length > 0);
  if (sheets.length <= 1) return unwrap(sheets[0]?.parts ?? {});
  const result: Record<string, Struct> = {};
  const fields = new Set<string>();
  for (const { name, parts } of sheets) {
    let field = variableName(name, "x");
    while (fields.has(field)) field += "_1";
    fields.add(field);
    for (const [part, value] of Object.entries(parts)) result[part] = { ...result[part], [field]: value };
  }
  return unwrap(result);
}

/** The data end at the first row of words. */
function endOfData(grid: TextGrid, top: number): number {
  const numeric = grid.bounds(NUMERIC, { ...EVERYWHERE, top });
  const isWords = (row: number): boolean => {
    for (let column = 0; column < grid.widths[row]; column++) {
      const text = grid.textAt(row, column);
      if (grid.kindAt(row, column) & NUMERIC || (column >= numeric.left && isMissingMark(text))) return false;
    }
    return true;
  };
  let bottom = numeric.top;
  while (bottom < grid.rows && !isWords(bottom)) bottom++;
  if (bottom < numeric.bottom)
    grid.warn(
      bottom,
      "reading stops at this text, though there are numbers below it. Use readmatrix to read on.",
    );
  else if (bottom < grid.rows) grid.warn(bottom, "reading stops at this text.");
  return bottom;
}

/** Whether a column has words and no number in some rows. */
function isLabels(grid: TextGrid, rows: Area, column: number): boolean {
  const cells = { ...rows, left: column, right: column + 1 };
  if (grid.bounds(NUMERIC, cells) !== NOWHERE) return false;
  let hasWords = false;
  grid.visitTexts(cells, (text) => {
    hasWords ||= isWord(text);
  });
  return hasWords;
}

/** The columns of the data: from the first to the last that has a number, or a gap or mark in place of one. */
function dataArea(grid: TextGrid, top: number): Area {
  const rows = { ...EVERYWHERE, top, bottom: endOfData(grid, top) };
  let { left, right } = grid.bounds(NUMERIC, rows);
  const filled = grid.bounds(FILLED, rows);
  while (left > 0 && !isLabels(grid, rows, left - 1)) left--;
  while (right < filled.right && !isLabels(grid, rows, right)) right++;
  return { ...rows, left, right };
}

/** The number of columns up to the last one of labels, which may stand among the data. */
function widthOfLabels(grid: TextGrid, data: Area): number {
  let { right } = grid.bounds(TEXT, { ...data, left: 0, right: Infinity });
  while (right > 0 && !isLabels(grid, data, right - 1)) right--;
  return right;
}

/** Whether the rows end in a column of words. MATLAB looks for the numbers at their right end, and then finds none. */
function endsInLabels(grid: TextGrid, top: number): boolean {
  const { right } = grid.bounds(FILLED, { ...EVERYWHERE, top, bottom: top + 1 });
  const last = grid.textAt(top, right - 1);
  return isWord(last) && !isAmount(last) && grid.bounds(NUMERIC, { ...EVERYWHERE, top }).right < right;
}

function importText(input: Input, given: Given): Results {
  const pieces = piecesOf(input);
  const grid = readTextGrid(input.subject, pieces, given, "numbers");
  const delimiter = grid.rules.dialect.delimiters || " ";
  const asLines = (): Results => {
    const lines = firstLines(pieces, Infinity).filter((line) => line.trim() !== "");
    return [lines.length > 0 ? Cell.column(lines) : new Matrix(0, 0), "", lines.length];
  };
  if (grid.bounds(NUMERIC) === NOWHERE) return asLines();
  const top = given.skippedLines === undefined ? firstDataRow(grid) : 0;
  if (endsInLabels(grid, top)) return asLines();
  const area = dataArea(grid, top);
  checkData(grid, area, given);
  const { bottom } = area;
  checkRectangle(grid, { ...area, left: area.right, right: Infinity }, NOWHERE);
  const headerLines = firstLines(pieces, grid.lines[top] - 1);
  const headings = headerLines.filter((line) => grid.split(line).length > 0);
  const labels = grid.bounds(FILLED, { ...EVERYWHERE, top, bottom });
  const labelWidth = widthOfLabels(grid, area);
  const hasLabels = labelWidth > 0;
  if (headings.length === 0 && !hasLabels) return [grid.takeNumbers(area), delimiter, headerLines.length];

  // Each heading is a line of its own, but the last is cut into fields if it has one for each column.
  const last = grid.split(headings.at(-1) ?? "");
  const namesColumns = last.length === labels.right;
  const above = headings.map((line, k) => (namesColumns && k === headings.length - 1 ? last : [line]));
  const width = Math.max(1, labelWidth, namesColumns ? labels.right : 0);
  const height = above.length + (hasLabels ? bottom - top : 0);
  const textdata = grid.cells({ ...NOWHERE, bottom: height, right: width }, (row, column) =>
    row < above.length ? (above[row][column] ?? "") : grid.textAt(top + row - above.length, column),
  );
  const result: Struct = { data: grid.takeNumbers(area), textdata };
  if (namesColumns && !hasLabels) result.colheaders = Cell.row(last);
  else if (width === 1 && headings.length === 0) result.rowheaders = textdata.copy();
  return [result, delimiter, headerLines.length];
}

/**
 * Reads a text table, a workbook or a MAT-file. Numbers alone give a matrix; with headings or labels, a struct
 * of `data`, `textdata`, and `colheaders` or `rowheaders`. The delimiter and the number of header lines are
 * detected unless given, and are the further outputs.
 * @gives data
 */
export const importdata: Multiple<[file: Value, delimiter?: Value, headerLines?: Value], Results> = multiple(
  "importdata",
  (_, file, delimiter, headerLines): Results => {
    const given: Given = {
      delimiter: toDelimiter(delimiter ?? "", "importdata: the delimiter"),
      skippedLines:
        headerLines === undefined ? undefined : toInteger(headerLines, "importdata: the header lines", 0),
    };
    return withInput(
      "importdata",
      file,
      ["", ".mat", ".txt", ".csv", ".dat", ".xlsx", ".xls"],
      (input): Results => {
        if (isMatFile(input)) return [unwrap(loadMatFile(input)), Number.NaN, 0];
        return isWorkbook(input)
          ? [importWorkbook(new Workbook(input)), Number.NaN, 0]
          : importText(input, given);
      },
    );
  },
);
