import type { BookType, CellObject, WorkBook, WorkSheet } from "@e965/xlsx";
import { sheetjs } from "#platform/workbooks";
import { MatlabError } from "../../language/errors.ts";
import { toInteger, toText } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { attempt, existingInput, writeFile } from "../access.ts";
import { type Area, closeArea, EVERYWHERE } from "../grids/area.ts";
import type { Content, Scalar } from "../grids/content.ts";
import { extensionOf } from "../paths.ts";
import { findSheet, isWorkbook, parseWorkbook, rowsOf } from "./workbook.ts";

const BOOK_TYPES: Readonly<Record<string, BookType>> = {
  ".xls": "biff8",
  ".xlsx": "xlsx",
  ".xlsm": "xlsm",
  ".xlsb": "xlsb",
  ".ods": "ods",
};
const MAX_SHEETS: number = 1000;
const NOT_AVAILABLE: number = 0x2a;

export interface Placement {
  readonly sheet?: Value;
  readonly area?: Area;
  readonly mode: "inplace" | "overwritesheet" | "append" | "replacefile";
  /** Whether the part of the area that the content does not fill gets `#N/A`. */
  readonly marksSurplus?: boolean;
}

export function hasWorkbookExtension(path: string): boolean {
  return Object.hasOwn(BOOK_TYPES, extensionOf(path));
}

/** Text is typed as text, so it is never taken for a formula. A sheet has no NaN or Inf. */
function cellOf(item: Scalar): CellObject {
  if (item === "" || Number.isNaN(item)) return { t: "z" };
  if (typeof item === "number")
    return Number.isFinite(item) ? { t: "n", v: item } : { t: "s", v: item > 0 ? "Inf" : "-Inf" };
  return { t: typeof item === "string" ? "s" : "b", v: item };
}

/** The sheet that an argument names, added if it is missing, after any that a number passes over. */
function ensureSheet(book: WorkBook, sheet: Value, caller: string): WorkSheet {
  const add = (name: string): void => void sheetjs().utils.book_append_sheet(book, { "!data": [] }, name);
  const name = isText(sheet) ? toText(sheet, caller) : "";
  const number = isText(sheet) ? 1 : toInteger(sheet, `${caller}: the sheet`, 1);
  if (number > MAX_SHEETS)
    throw new MatlabError(`${caller}: sheet ${number} is over the limit of ${MAX_SHEETS}.`);
  if (name !== "" && findSheet(book.SheetNames, name, caller) === undefined) add(name);
  for (let k = book.SheetNames.length + 1; book.SheetNames.length < number; k++) {
    if (findSheet(book.SheetNames, `Sheet${k}`, caller) === undefined) add(`Sheet${k}`);
  }
  return book.Sheets[findSheet(book.SheetNames, sheet, caller) ?? name];
}

function fill(
  rows: CellObject[][],
  content: Content,
  { top, left, bottom, right }: Area,
  marksSurplus: boolean,
): void {
  for (let i = 0; i < bottom - top; i++) {
    rows[top + i] ??= [];
    for (let j = 0; j < right - left; j++) {
      if (i < content.rows && j < content.columns) rows[top + i][left + j] = cellOf(content.at(i, j));
      else if (marksSurplus) rows[top + i][left + j] = { t: "e", v: NOT_AVAILABLE };
    }
  }
}

/** In xlsx, `_x0041_` stands for `A`. SheetJS reads such codes, but does not protect text that looks like one. */
function protectCodes(sheet: WorkSheet): void {
  for (const cell of rowsOf(sheet).flat()) {
    if (typeof cell?.v === "string") cell.v = cell.v.replace(/_(?=x[\da-f]{4}_)/gi, "_x005F_");
  }
}

/** Sets a sheet's range to its cells. SheetJS fails on a row within it that is a hole, as every empty row is when read. */
function closeSheet(sheet: WorkSheet): void {
  const rows = rowsOf(sheet);
  for (let row = 0; row < Math.max(1, rows.length); row++) rows[row] ??= [];
  const width = rows.reduce((most, row) => Math.max(most, row.length), 1);
  sheet["!ref"] = sheetjs().utils.encode_range({ r: 0, c: 0 }, { r: rows.length - 1, c: width - 1 });
}

/** Writes into one sheet. The other cells and sheets of an existing workbook keep their values and formulas. */
export function writeSheet(caller: string, path: string, content: Content, placement: Placement): void {
  const { sheet = 1, area = EVERYWHERE, mode, marksSurplus = false } = placement;
  const { utils, write } = sheetjs();
  const bookType = BOOK_TYPES[extensionOf(path)] ?? "xlsx";
  const old = mode === "replacefile" ? undefined : existingInput(caller, path);
  if (old && !isWorkbook(old)) {
    // SheetJS would take it for CSV and change its fields: 007 to 7, and 1/2 to a date.
    throw new MatlabError(`${old.subject} exists but is not a workbook. Delete it, or choose another name.`);
  }
  const book = old ? parseWorkbook(old, { cellNF: true, cellStyles: true, bookVBA: true }) : utils.book_new();
  const bytes = attempt(`${caller}: cannot write '${path}'`, (): ArrayBuffer => {
    const rows = rowsOf(ensureSheet(book, sheet, caller));
    if (mode === "overwritesheet") rows.length = 0;
    const top =
      mode === "append"
        ? rows.findLastIndex((row) => row?.some((cell) => cell?.v !== undefined)) + 1
        : area.top;
    const target = closeArea(
      { ...area, top },
      { ...area, bottom: top + content.rows, right: area.left + content.columns },
    );
    const [maxRows, maxColumns] = bookType === "biff8" ? [2 ** 16, 2 ** 8] : [2 ** 20, 2 ** 14];
    if (target.bottom > maxRows || target.right > maxColumns) {
      throw new MatlabError(
        `${caller}: the data reach row ${target.bottom} and column ${target.right}, but a sheet of '${path}' has ${maxRows} rows and ${maxColumns} columns.`,
      );
    }
    fill(rows, content, target, marksSurplus);
    for (const name of book.SheetNames) {
      closeSheet(book.Sheets[name]);
      if (bookType === "xlsx" || bookType === "xlsm") protectCodes(book.Sheets[name]);
    }
    // Without shared strings, an xls file cuts text off at 255 characters.
    return write(book, { type: "array", bookType, bookSST: true, compression: true });
  });
  writeFile(caller, path, [new Uint8Array(bytes)]);
}
