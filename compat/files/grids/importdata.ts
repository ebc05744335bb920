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
import { toDelimiter } from "./detect.ts";
import { FILLED, type Grid, NUMERIC, TEXT } from "./grid.ts";
import { checkData, checkNumbersAsText, firstDataRow, type Given, readTextGrid, warnAt } from "./layout.ts";
import { isMissingMark } from "./numbers.ts";
import { firstLines, piecesOf } from "./pieces.ts";
import type { TextGrid } from "./text-grid.ts";

type Results = [data: Value, delimiter: Value, headerLines: number];

/** A struct of one field stands for that field. */
function unwrap(struct: Struct): Value {
  const values = Object.values(struct);
  return values.length === 0 ? new Matrix(0, 0) : values.length === 1 ? values[0] : struct;
}

function textsOf(grid: Grid, area: Area): Cell<string> {
  return grid.cells(area, (row, column) => grid.textAt(row, column));
}

function importSheet(grid: Grid): Struct {
  const [numbers, texts] = [grid.bounds(NUMERIC), grid.bounds(TEXT)];
  const { top, left, bottom, right } = numbers;
  checkNumbersAsText(grid, numbers);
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
    warnAt(
      grid,
      bottom,
      "reading stops at this text, though there are numbers below it. Use readmatrix to read on.",
    );
  return bottom;
}

/** The columns of the data: from the first to the last that has a number, or a gap or mark in place of one. */
function dataArea(grid: TextGrid, top: number): Area {
  const rows = { ...EVERYWHERE, top, bottom: endOfData(grid, top) };
  let { left, right } = grid.bounds(NUMERIC, rows);
  const hasWords = (column: number): boolean => {
    let found = false;
    grid.visitTexts({ ...rows, left: column, right: column + 1 }, (text) => {
      found ||= !isMissingMark(text);
    });
    return found;
  };
  const filled = grid.bounds(FILLED, rows);
  while (left > 0 && !hasWords(left - 1)) left--;
  while (right < filled.right && !hasWords(right)) right++;
  return { ...rows, left, right };
}

function importText(input: Input, given: Given): Results {
  const pieces = piecesOf(input);
  const grid = readTextGrid(input.subject, pieces, given);
  const delimiter = grid.rules.dialect.delimiters || " ";
  if (grid.bounds(NUMERIC) === NOWHERE) {
    const lines = firstLines(pieces, Infinity).filter((line) => line.trim() !== "");
    return [lines.length > 0 ? Cell.column(lines) : new Matrix(0, 0), "", lines.length];
  }
  const area = dataArea(grid, given.skippedLines === undefined ? firstDataRow(grid) : 0);
  checkData(grid, area, given);
  const { top, left, bottom, right } = area;
  const headerLines = firstLines(pieces, grid.lines[top] - 1);
  const headings = headerLines.filter((line) => grid.split(line).length > 0);
  const labels = grid.bounds(FILLED, { ...EVERYWHERE, top, bottom });
  const hasLabels = left > 0 || labels.right > right;
  if (headings.length === 0 && !hasLabels) return [grid.takeNumbers(area), delimiter, headerLines.length];

  // Each heading is a line of its own, but the last is cut into fields if it has one for each column.
  const last = grid.split(headings.at(-1) ?? "");
  const namesColumns = last.length === labels.right;
  const above = headings.map((line, k) => (namesColumns && k === headings.length - 1 ? last : [line]));
  const width = Math.max(1, left, namesColumns || labels.right > right ? labels.right : 0);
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
