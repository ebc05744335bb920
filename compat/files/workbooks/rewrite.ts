/** Writes the formats other than xlsx. SheetJS makes the whole file anew, so a write that would lose something is refused. */
import type { BookType, CellObject, WorkBook, WorkSheet } from "@e965/xlsx";
import { sheetjs } from "#platform/workbooks";
import { MatlabError } from "../../language/errors.ts";
import { attempt } from "../access.ts";
import { cellName } from "../grids/area.ts";
import { bytesInput, type Input } from "../input.ts";
import { unkeptFeatures, withExactNumbers } from "./biff.ts";
import type { Block, Entry, SheetWriter } from "./block.ts";
import { isCompoundFile, NOT_AVAILABLE_CODE, parseWorkbook, rowsOf } from "./workbook.ts";
import type { Parts } from "./xlsx/parts.ts";

function cellOf(entry: Entry): CellObject {
  if (entry === null) return { t: "e", v: NOT_AVAILABLE_CODE };
  if (entry === "") return { t: "z" };
  return { t: typeof entry === "number" ? "n" : typeof entry === "string" ? "s" : "b", v: entry };
}

/** Sets a sheet's range to its cells. SheetJS fails on a row within it that is a hole, as every empty row is when read. */
function closeSheet(sheet: WorkSheet): void {
  const rows = rowsOf(sheet);
  for (let row = 0; row < Math.max(1, rows.length); row++) rows[row] ??= [];
  const width = rows.reduce((most, row) => Math.max(most, row.length), 1);
  sheet["!ref"] = sheetjs().utils.encode_range({ r: 0, c: 0 }, { r: rows.length - 1, c: width - 1 });
}

/** What a file has that would not be written back. Of xlsb and ods, only SheetJS's own files are known to have nothing. */
function lossesOf(old: Input, parts: Parts | undefined): string[] {
  if (isCompoundFile(old))
    return attempt(`${old.subject} cannot be read as a workbook`, () => unkeptFeatures(old.read()));
  const maker = parts ? parts.text("docProps/app.xml") + parts.text("meta.xml") : "";
  return /(?:<Application>|<meta:generator>)SheetJS/.test(maker)
    ? []
    : ["formatting, and whatever else is not a value"];
}

/** An existing workbook, ready to be written anew. */
function reopen(old: Input, parts: Parts | undefined): WorkBook {
  const book = parseWorkbook(old, parts, { cellNF: true, cellStyles: true });
  const losses = lossesOf(old, parts);
  if (losses.length > 0) {
    throw new MatlabError(
      `${old.subject} would lose its ${losses.join("; ")}. Save it as .xlsx, where nothing is lost, or write to another file.`,
      "radbas:lossyWrite",
    );
  }
  // SheetJS reads properties, such as the locale, that it fails to write.
  const { Title, Subject, Author, Manager, Company, Category, Keywords, Comments, CreatedDate } =
    book.Props ?? {};
  const properties = Object.entries({
    Title,
    Subject,
    Author,
    Manager,
    Company,
    Category,
    Keywords,
    Comments,
    CreatedDate,
  });
  return { ...book, Props: Object.fromEntries(properties.filter(([, value]) => value)), Custprops: {} };
}

export class Rewriter implements SheetWriter {
  readonly limits: SheetWriter["limits"];
  readonly #subject: string;
  readonly #type: BookType;
  readonly #book: WorkBook;

  constructor(subject: string, type: BookType, old?: Input, parts?: Parts) {
    this.limits = type === "biff8" ? [2 ** 16, 2 ** 8] : [2 ** 20, 2 ** 14];
    this.#subject = subject;
    this.#type = type;
    this.#book = old ? reopen(old, parts) : sheetjs().utils.book_new();
  }

  get names(): string[] {
    return this.#book.SheetNames;
  }

  addSheet(name: string): void {
    attempt(`${this.#subject} cannot have a sheet '${name}'`, () =>
      sheetjs().utils.book_append_sheet(this.#book, { "!data": [] }, name),
    );
  }

  #rows(name: string): CellObject[][] {
    return rowsOf(this.#book.Sheets[name]);
  }

  heightOf(name: string): number {
    return this.#rows(name).findLastIndex((row) => row?.some((cell) => cell?.v !== undefined)) + 1;
  }

  /** Refuses a file that does not read back as the values that were to be written. */
  #verify(bytes: Uint8Array): void {
    const { Sheets } = parseWorkbook(bytesInput(this.#subject, bytes), undefined, { cellFormula: false });
    for (const name of this.names) {
      const written = rowsOf(Sheets[name] ?? {});
      this.#rows(name).forEach((cells, row) => {
        const column = cells.findIndex(
          (cell, k) => cell && "nsb".includes(cell.t) && cell.v !== "" && cell.v !== written[row]?.[k]?.v,
        );
        if (column < 0) return;
        throw new MatlabError(
          `${this.#subject} cannot hold the value in ${cellName(row, column)} of '${name}' exactly. Write an .xlsx file.`,
          "radbas:lossyWrite",
        );
      });
    }
  }

  write(name: string, { area, at, clearsSheet }: Block): Uint8Array {
    const rows = this.#rows(name);
    if (clearsSheet) rows.length = 0;
    for (let row = area.top; row < area.bottom; row++) {
      rows[row] ??= [];
      for (let column = area.left; column < area.right; column++)
        rows[row][column] = { ...cellOf(at(row, column)), z: rows[row][column]?.z };
    }
    for (const each of this.names) closeSheet(this.#book.Sheets[each]);
    // Without shared strings, an xls file cuts text off at 255 characters.
    const options = { type: "array", bookType: this.#type, bookSST: true, compression: true } as const;
    let bytes: Uint8Array = new Uint8Array(
      attempt(`${this.#subject} cannot be written`, () => sheetjs().write(this.#book, options)),
    );
    if (this.#type === "biff8")
      bytes = withExactNumbers(bytes, (sheet, row, column) =>
        Number(this.#rows(this.names[sheet])[row][column].v),
      );
    this.#verify(bytes);
    return bytes;
  }
}
