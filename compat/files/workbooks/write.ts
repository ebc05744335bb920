/** Puts content into one sheet of a new or an existing workbook. */
import type { BookType } from "@e965/xlsx";
import { MatlabError } from "../../language/errors.ts";
import { toInteger, toText } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { existingInput, writeFile } from "../access.ts";
import { type Area, cellName, closeArea, EVERYWHERE } from "../grids/area.ts";
import type { Content } from "../grids/content.ts";
import type { Input } from "../input.ts";
import { extensionOf } from "../paths.ts";
import type { Entry, SheetWriter } from "./block.ts";
import { Rewriter } from "./rewrite.ts";
import { findSheet, isWorkbook, partsOf } from "./workbook.ts";
import { Book } from "./xlsx/book.ts";
import { XlsxWriter } from "./xlsx/update.ts";

/** The formats that SheetJS writes. */
const REWRITTEN: Readonly<Record<string, BookType>> = { ".xls": "biff8", ".xlsb": "xlsb", ".ods": "ods" };
const MAX_SHEETS: number = 1000;
/** The most characters that Excel allows in a cell. */
const MAX_TEXT: number = 32767;

export interface Placement {
  readonly sheet?: Value;
  readonly area?: Area;
  readonly mode: "inplace" | "overwritesheet" | "append" | "replacefile";
  /** Whether the part of the area that the content does not fill gets `#N/A`. */
  readonly marksSurplus?: boolean;
}

export function hasWorkbookExtension(path: string): boolean {
  return [".xlsx", ".xlsm", ...Object.keys(REWRITTEN)].includes(extensionOf(path));
}

/** An existing xlsx file stays one, whatever its name. Otherwise the extension decides. */
function writerFor(subject: string, extension: string, old: Input | undefined): SheetWriter {
  const type = REWRITTEN[extension];
  if (!old)
    return type ? new Rewriter(subject, type) : new XlsxWriter(subject, Book.blank(extension === ".xlsm"));
  // SheetJS would take text for CSV and change its fields: 007 to 7, and 1/2 to a date.
  if (!isWorkbook(old))
    throw new MatlabError(`${subject} exists but is not a workbook. Delete it, or choose another name.`);
  const parts = partsOf(old);
  const book = parts && Book.of(parts);
  return book ? new XlsxWriter(subject, book) : new Rewriter(subject, type ?? "biff8", old, parts);
}

/** The name of the sheet that an argument gives. A missing one is added, after any that a number passes over. */
function ensureSheet(writer: SheetWriter, sheet: Value, caller: string): string {
  const found = findSheet(writer.names, sheet, caller);
  if (found !== undefined) return found;
  const name = isText(sheet) ? toText(sheet, caller) : "";
  if (name !== "") {
    if (name.length > 31 || /[[\]:*?/\\]|^'|'$/.test(name))
      throw new MatlabError(
        `${caller}: '${name}' cannot name a sheet. Excel allows 31 characters, and none of [ ] : * ? / \\.`,
      );
    writer.addSheet(name);
    return name;
  }
  const number = isText(sheet) ? 1 : toInteger(sheet, `${caller}: the sheet`, 1);
  if (number > MAX_SHEETS)
    throw new MatlabError(`${caller}: sheet ${number} is over the limit of ${MAX_SHEETS}.`);
  const names = [...writer.names];
  for (let k = names.length + 1; names.length < number; k++) {
    if (findSheet(names, `Sheet${k}`, caller) !== undefined) continue;
    writer.addSheet(`Sheet${k}`);
    names.push(`Sheet${k}`);
  }
  return names[number - 1];
}

/** Writes into one sheet. All else in an existing workbook is kept, or the write is refused. */
export function writeSheet(caller: string, path: string, content: Content, placement: Placement): void {
  const { sheet = 1, area: given = EVERYWHERE, mode, marksSurplus = false } = placement;
  const old = mode === "replacefile" ? undefined : existingInput(caller, path);
  const writer = writerFor(`${caller}: '${path}'`, extensionOf(path), old);
  const name = ensureSheet(writer, sheet, caller);

  const [top, left] = [mode === "append" ? writer.heightOf(name) : given.top, given.left];
  const filled = { top, left, bottom: top + content.rows, right: left + content.columns };
  const range = closeArea({ ...given, top }, filled);
  const [bottom, right] = [Math.min(range.bottom, filled.bottom), Math.min(range.right, filled.right)];
  const area = marksSurplus ? range : { top, left, bottom, right };
  const [maxRows, maxColumns] = writer.limits;
  if (area.bottom > maxRows || area.right > maxColumns) {
    throw new MatlabError(
      `${caller}: the data reach row ${area.bottom} and column ${area.right}, but a sheet of '${path}' has ${maxRows} rows and ${maxColumns} columns.`,
    );
  }

  const at = (row: number, column: number): Entry => {
    if (row >= filled.bottom || column >= filled.right) return null;
    const item = content.at(row - top, column - left);
    if (typeof item === "string" && item.length > MAX_TEXT)
      throw new MatlabError(
        `${caller}: the text for ${cellName(row, column)} is over a cell's limit of ${MAX_TEXT} characters.`,
      );
    // A sheet has no NaN or Inf.
    if (typeof item !== "number" || Number.isFinite(item)) return item;
    return Number.isNaN(item) ? "" : item > 0 ? "Inf" : "-Inf";
  };
  writeFile(caller, path, [writer.write(name, { area, at, clearsSheet: mode === "overwritesheet" })]);
}
