import { MatlabError } from "../../language/errors.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import type { Cell } from "../../language/values/cell.ts";
import { fitToClass, isMatrixClass } from "../../language/values/classes.ts";
import { mismatch, toInteger, toText, toTexts } from "../../language/values/convert.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { withInput } from "../access.ts";
import { isWorkbook, Workbook } from "../workbooks/workbook.ts";
import { type Area, closeArea, EVERYWHERE, toArea } from "./area.ts";
import { toDelimiter } from "./detect.ts";
import { FILLED, type Grid } from "./grid.ts";
import { checkData, firstDataRow, type Given, readTextGrid } from "./layout.ts";
import { spelledNumber } from "./numbers.ts";
import { piecesOf } from "./pieces.ts";
import { TextGrid } from "./text-grid.ts";

const EXTENSIONS: readonly string[] = [".txt", ".csv", ".dat", ".xlsx", ".xls"];
const OPTIONS = [
  "Sheet",
  "Range",
  "Delimiter",
  "NumHeaderLines",
  "HeaderLines",
  "DecimalSeparator",
  "Encoding",
  "FileType",
] as const;

type Options = Partial<Record<(typeof OPTIONS)[number], Value>>;

interface Opened {
  readonly grid: Grid;
  readonly given: Given;
  /** The rows and columns that the options select; `undefined` where they leave it to detection. */
  readonly area: Area | undefined;
  readonly hasFirstRow: boolean;
}

function toGiven(caller: string, options: Options): Given {
  const { Delimiter, DecimalSeparator, NumHeaderLines = options.HeaderLines } = options;
  const subject = `${caller}: 'Delimiter'`;
  return {
    delimiter:
      Delimiter === undefined
        ? undefined
        : toTexts(Delimiter, subject)
            .map((text) => toDelimiter(text, subject))
            .join(""),
    mark:
      DecimalSeparator === undefined
        ? undefined
        : toChoice(DecimalSeparator, `${caller}: 'DecimalSeparator'`, [".", ","]),
    skippedLines:
      NumHeaderLines === undefined ? undefined : toInteger(NumHeaderLines, `${caller}: 'NumHeaderLines'`, 0),
  };
}

function open(caller: string, file: Value, options: Options): Opened {
  const { Sheet, Range, Encoding, FileType } = options;
  const given = toGiven(caller, options);
  // The contents tell the type more surely than the option does.
  if (FileType !== undefined)
    toChoice(FileType, `${caller}: 'FileType'`, ["text", "delimitedtext", "spreadsheet"]);
  const range = Range === undefined || Range === "" ? undefined : toArea(Range, `${caller}: 'Range'`);
  const isColumns = typeof Range === "string" && !/\d/.test(Range);
  const hasFirstRow = given.skippedLines !== undefined || (range !== undefined && !isColumns);
  const top = Math.max(range?.top ?? 0, given.skippedLines ?? 0);
  const area = range || hasFirstRow ? { ...(range ?? EVERYWHERE), top } : undefined;

  return withInput(caller, file, EXTENSIONS, (input): Opened => {
    if (isWorkbook(input)) return { grid: new Workbook(input).grid(Sheet), given, area, hasFirstRow };
    if (Sheet !== undefined) throw new MatlabError(`${input.subject} is text, which has no sheets.`);
    const pieces = piecesOf(
      input,
      Encoding === undefined ? undefined : toText(Encoding, `${caller}: 'Encoding'`),
    );
    const grid = readTextGrid(input.subject, pieces, { ...given, skippedLines: top });
    return { grid, given, area: area && grid.fromLines(area), hasFirstRow };
  });
}

/** The selected area from row `top`, with its open sides closed where the cells end. */
function selected({ grid, area = EVERYWHERE }: Opened, top: number): Area {
  const filled = grid.bounds(FILLED, { ...area, top });
  const left = grid instanceof TextGrid || area.left > 0 || area.right < Infinity ? area.left : filled.left;
  return closeArea({ ...area, top, left }, filled);
}

/**
 * Reads the numbers in a text table or a workbook. Titles and headings are skipped, the delimiter and decimal
 * mark are detected, and gaps and text become NaN. Options: `Sheet`, `Range`, `NumHeaderLines`, `Delimiter`,
 * `DecimalSeparator`, `Encoding`, `FileType` and a numeric `OutputType`.
 */
export function readmatrix(file: Value, ...pairs: Value[]): Matrix {
  const { OutputType = "double", ...options } = parseOptions("readmatrix", pairs, [...OPTIONS, "OutputType"]);
  const kind = toText(OutputType, "readmatrix: 'OutputType'");
  if (!isMatrixClass(kind) || kind === "char" || kind === "logical") {
    throw mismatch("readmatrix: 'OutputType'", "a numeric class (readcell reads text)", OutputType);
  }
  const opened = open("readmatrix", file, options);
  const { grid, given } = opened;
  if (!(grid instanceof TextGrid)) {
    grid.visitTexts(EVERYWHERE, (text, row, column) => {
      const number = spelledNumber(text, given.mark ?? ".");
      if (number !== undefined) grid.setNumber(row, column, number);
    });
  }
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
  return matrix;
}

/** Reads a text table or a workbook into a cell array of numbers and text, with NaN for a gap. It has `readmatrix`'s options. */
export function readcell(file: Value, ...pairs: Value[]): Cell {
  const opened = open("readcell", file, parseOptions("readcell", pairs, OPTIONS));
  const { grid, area, hasFirstRow } = opened;
  const top = area && hasFirstRow ? area.top : grid.bounds(FILLED).top;
  return grid.cells(selected(opened, top), (row, column) => grid.valueAt(row, column));
}
