/** Opens a text file or a worksheet as one kind of grid, by the options that `readmatrix` and its kin share. */
import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { toInteger, toText, toTexts } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { withInput } from "../access.ts";
import type { Input } from "../input.ts";
import { isWorkbook, Workbook } from "../workbooks/workbook.ts";
import { type Area, closeArea, EVERYWHERE, toArea } from "./area.ts";
import { detectDecimalMark, dialectFor, toDelimiter } from "./detect.ts";
import { FILLED, type FileGrid } from "./grid.ts";
import type { DecimalMark } from "./numbers.ts";
import { type Pieces, piecesOf } from "./pieces.ts";
import { TextGrid, type TextRules } from "./text-grid.ts";

const EXTENSIONS: readonly string[] = [".txt", ".csv", ".dat", ".xlsx", ".xls"];

export const GRID_OPTIONS = [
  "Sheet",
  "Range",
  "Delimiter",
  "NumHeaderLines",
  "HeaderLines",
  "DecimalSeparator",
  "Encoding",
  "FileType",
] as const;

type Options = Partial<Record<(typeof GRID_OPTIONS)[number], Value>>;

/** What the user has said of a text table. The rest is detected. */
export interface Given {
  readonly delimiter?: string;
  readonly mark?: DecimalMark;
  readonly skippedLines?: number;
}

/** A reader of `"numbers"` passes over comment lines, and one of `"cells"` keeps them. So does a table's, which has more to say. */
type Purpose = "numbers" | "cells" | TablePurpose;

export interface TablePurpose
  extends Pick<TextRules, "textColumns" | "paddedColumns" | "keepsEmptyLines" | "keepsGrouped"> {
  /** The character that starts a comment. */
  readonly comments?: string;
}

export interface Opened {
  readonly grid: FileGrid;
  readonly given: Given;
  /** The rows and columns that the options select; `undefined` where they leave it to detection. */
  readonly area: Area | undefined;
  /** Whether the options say on which row to start. */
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

export function readTextGrid(subject: string, pieces: Pieces, given: Given, purpose: Purpose): TextGrid {
  const { delimiter = "", skippedLines } = given;
  const { comments, ...rules }: TablePurpose = typeof purpose === "string" ? {} : purpose;
  const dialect = { ...dialectFor(delimiter, pieces, skippedLines), comments };
  const mark =
    given.mark ?? detectDecimalMark(subject, pieces, dialect, typeof purpose === "string" ? undefined : ".");
  return new TextGrid(subject, pieces, {
    ...rules,
    dialect,
    skippedLines,
    mark,
    skipsBareRows: true,
    skipsComments: purpose === "numbers",
  });
}

export function openGrid(caller: string, file: Value, options: Options, purpose: Purpose): Opened {
  const { Sheet, Encoding, FileType } = options;
  const range = options.Range === "" ? undefined : options.Range;
  const given = toGiven(caller, options);
  // The contents tell the type more surely than the option does.
  if (FileType !== undefined)
    toChoice(FileType, `${caller}: 'FileType'`, ["text", "delimitedtext", "spreadsheet"]);
  const isColumns = isText(range) && /^\D*:\D*$/.test(toText(range, `${caller}: 'Range'`));
  const hasFirstRow = given.skippedLines !== undefined || (range !== undefined && !isColumns);
  const firstRow = (area: Area): number => Math.max(area.top, given.skippedLines ?? 0);

  const read = (input: Input): [FileGrid, Area] => {
    if (isWorkbook(input)) return new Workbook(input).select(Sheet, range);
    if (Sheet !== undefined) throw new MatlabError(`${input.subject} is text, which has no sheets.`);
    const area = range === undefined ? EVERYWHERE : toArea(range, `${caller}: 'Range'`);
    const pieces = piecesOf(input, toText(Encoding ?? "", `${caller}: 'Encoding'`));
    return [readTextGrid(input.subject, pieces, { ...given, skippedLines: firstRow(area) }, purpose), area];
  };
  const [grid, area] = withInput(caller, file, EXTENSIONS, read);
  const isSelected = range !== undefined || hasFirstRow;
  return {
    grid,
    given,
    area: isSelected ? grid.fromFile({ ...area, top: firstRow(area) }) : undefined,
    hasFirstRow,
  };
}

/** The selected area from row `top`, with its open sides closed where the cells end. */
export function selected({ grid, area = EVERYWHERE }: Opened, top: number): Area {
  const filled = grid.bounds(FILLED, { ...area, top });
  const left = grid instanceof TextGrid || area.left > 0 || area.right < Infinity ? area.left : filled.left;
  return closeArea({ ...area, top, left }, filled);
}
