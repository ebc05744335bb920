import { MatlabError } from "../../language/errors.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toText } from "../../language/values/convert.ts";
import { countOf, isText } from "../../language/values/inspect.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import { StringArray } from "../../language/values/string-array.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { toInput, writeFile } from "../access.ts";
import { type Area, asCells, closeArea, EVERYWHERE, toArea } from "../grids/area.ts";
import { checkFormulas, checkLines, checkRectangle } from "../grids/checks.ts";
import { toContent } from "../grids/content.ts";
import { FILLED, type FileGrid, NUMERIC, TEXT } from "../grids/grid.ts";
import { readTextGrid } from "../grids/open.ts";
import { piecesOf } from "../grids/pieces.ts";
import { TextGrid } from "../grids/text-grid.ts";
import { delimitedText } from "../grids/write-text.ts";
import type { Input } from "../input.ts";
import { extensionOf, outputPath, updatePath } from "../paths.ts";
import { isWorkbook, Workbook } from "./workbook.ts";
import { hasWorkbookExtension, writeSheet } from "./write.ts";

const WORKBOOK_EXTENSIONS: readonly string[] = [".xls", ".xlsx", ".xlsm", ".xlsb"];
const EXTENSIONS: readonly string[] = [".xls", ".xlsx", ".xlsm", ".xlsb", ".csv"];

interface Selection {
  readonly sheet?: Value;
  readonly range?: Value;
}

/** A lone argument is a range if it has a colon, and otherwise a sheet. */
function toSelection(caller: string, first?: Value, second?: Value): Selection {
  const isRange = second === undefined && isText(first) && toText(first, caller).includes(":");
  const [sheet, range] = (isRange ? [undefined, first] : [first, second]).map((value) =>
    value === undefined || countOf(value) === 0 ? undefined : value,
  );
  return { sheet, range };
}

/** Excel opens text tables too, and scripts rely on it. */
function openSheet(input: Input, { sheet, range }: Selection): [FileGrid, Area] {
  const closed = (area: Area): Area => (range === undefined ? area : asCells(area));
  if (isWorkbook(input)) {
    const [grid, area] = new Workbook(input).select(sheet, range);
    return [grid, closed(area)];
  }
  if (input.size === 0) throw new MatlabError(`${input.subject} is empty.`, "radbas:damagedFile");
  const grid = readTextGrid(input.subject, piecesOf(input), {}, "cells");
  return [
    grid,
    grid.fromFile(closed(range === undefined ? EVERYWHERE : toArea(range, "xlsread: the range"))),
  ];
}

type Sheet = [numbers: Matrix, texts?: Cell<string>, raw?: Cell];

/**
 * Reads a sheet, by name or number and by default the first, or a range of it such as `'B2:D9'`. The outputs are
 * the rectangle of the numbers, with NaN for other cells; that of the text; and every cell. Dates are serial numbers.
 * @gives double, two dimensions
 */
export const xlsread: Multiple<[file: Value, sheet?: Value, range?: Value, mode?: Value], Sheet> = multiple(
  "xlsread",
  (count, file, first, second, mode): Sheet => {
    if (mode !== undefined && !["", "basic"].includes(toText(mode, "xlsread: the mode"))) {
      throw mismatch("xlsread: the mode", "'basic'", mode);
    }
    const selection = toSelection("xlsread", first, second);
    const [grid, area] = openSheet(toInput("xlsread", file, EXTENSIONS), selection);
    const numbers = grid.bounds(NUMERIC, area);
    checkFormulas(grid, area);
    if (grid instanceof TextGrid) checkLines(grid, numbers);
    if (count < 2) {
      checkRectangle(grid, area, numbers);
      return [grid.takeNumbers(numbers)];
    }
    const texts = grid.cells(grid.bounds(TEXT, area), (row, column) => grid.textAt(row, column));
    const used = grid.bounds(FILLED);
    const raw =
      count > 2
        ? grid.cells(selection.range !== undefined ? closeArea(area, used) : used, (row, column) =>
            grid.valueAt(row, column),
          )
        : undefined;
    return [grid.takeNumbers(numbers), texts, raw];
  },
);

function writeXls(file: Value, data: Value, { sheet, range }: Selection): void {
  const area = range === undefined ? undefined : toArea(range, "xlswrite: the range");
  // Unlike writematrix, xlswrite gives each character a cell.
  const content = toContent(typeof data === "string" ? Cell.row([...data]) : data, "xlswrite");
  if (content.rows * content.columns === 0)
    throw mismatch("xlswrite: the data", "an array that is not empty", data);
  const name = toText(file, "xlswrite: the file's name");
  if (extensionOf(name) === "" || hasWorkbookExtension(name)) {
    const path = updatePath("xlswrite", name, WORKBOOK_EXTENSIONS);
    writeSheet("xlswrite", path, content, { sheet, area, mode: "inplace", marksSurplus: true });
  } else if ((sheet ?? area) === undefined) {
    writeFile("xlswrite", outputPath("xlswrite", name), delimitedText(content, ","));
  } else throw new MatlabError(`xlswrite: '${name}' is text, which has no sheets or ranges. Name it .xlsx.`);
}

type Status = [succeeded: boolean, message: Struct];

/**
 * Writes a matrix, or a cell array of numbers and text, to a sheet of a workbook, from A1 or in a range. Other
 * cells stay, and a missing sheet is added. If both outputs are taken, they report a failure in place of an error.
 * @command
 */
export const xlswrite: Multiple<[file: Value, data: Value, sheet?: Value, range?: Value], Status> = multiple(
  "xlswrite",
  (count, file, data, first, second): Status => {
    try {
      writeXls(file, data, toSelection("xlswrite", first, second));
      return [true, { message: "", identifier: "" }];
    } catch (error) {
      if (count < 2 || !(error instanceof MatlabError)) throw error;
      return [false, { message: error.message, identifier: error.identifier }];
    }
  },
);

type Info = [kind: string, sheets: Value, format: string];

/** `'Microsoft Excel Spreadsheet'` for a workbook, else `''`. Further outputs are its sheets' names and its format. */
export const xlsfinfo: Multiple<[file: Value], Info> = multiple("xlsfinfo", (_, file): Info => {
  const input = toInput("xlsfinfo", file, EXTENSIONS);
  if (!isWorkbook(input)) return ["", "The file is not a workbook.", ""];
  const format = input.read(0, 1)[0] === 0x50 ? "xlOpenXMLWorkbook" : "xlExcel8";
  return ["Microsoft Excel Spreadsheet", Cell.row(new Workbook(input).names), format];
});

/** The names of a workbook's sheets, as a column of strings. */
export function sheetnames(file: Value): StringArray {
  const { names } = new Workbook(toInput("sheetnames", file, EXTENSIONS));
  return new StringArray([names.length, 1], names);
}
