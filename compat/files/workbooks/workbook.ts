import type { CellObject, ParsingOptions, WorkBook, WorkSheet } from "@e965/xlsx";
import { sheetjs } from "#platform/workbooks";
import { MatlabError } from "../../language/errors.ts";
import { toInteger, toText } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";
import { memoize } from "../../library/text/memoize.ts";
import { attempt } from "../access.ts";
import { type Area, EVERYWHERE, NOWHERE, parseArea, toArea } from "../grids/area.ts";
import { BOOLEAN, DATE, FILLED, FileGrid, NOT_AVAILABLE, NUMBER, NUMERIC, UNKNOWN } from "../grids/grid.ts";
import type { Input } from "../input.ts";
import { Book } from "./xlsx/book.ts";
import { type Parts, unzip } from "./xlsx/parts.ts";
import { referencesOf } from "./xlsx/references.ts";
import { hasUnplacedCells, Sheet } from "./xlsx/sheet.ts";
import { uncalculatedCells } from "./xlsx/uncalculated.ts";

/** The number that stands for `#N/A` among a cell's errors. */
export const NOT_AVAILABLE_CODE: number = 0x2a;
const ERRORS: Readonly<Record<number, string>> = {
  0: "#NULL!",
  7: "#DIV/0!",
  15: "#VALUE!",
  23: "#REF!",
  29: "#NAME?",
  36: "#NUM!",
};

const DAYS_1900_TO_1904: number = 1462;

/** A number is a date if its format shows a day or a year. A time of day alone stays a fraction. */
function numberKind(format: string): number {
  return sheetjs().SSF.is_date(format) && /[dy]/i.test(format.replace(/\[.*?\]|".*?"/g, "")) ? DATE : NUMBER;
}

function signatureOf(input: Input): string {
  return String.fromCharCode(...input.read(0, 16));
}

/** Whether a file starts as a workbook does: zipped, binary, or the XML or HTML that programs export as one. */
export function isWorkbook(input: Input): boolean {
  const signature = signatureOf(input);
  const isMarkup = /^(?:\xef\xbb\xbf)?\s*<(?:\?xml|html|table|!doctype)/i.test(signature);
  return (
    isMarkup ||
    ["PK\x03\x04", "\xd0\xcf\x11\xe0", "\t\0\x04\0", "\t\x02\x06\0", "\t\x04\x06\0"].includes(
      signature.slice(0, 4),
    )
  );
}

/** Whether a file is of the kind that holds an xls workbook. */
export function isCompoundFile(input: Input): boolean {
  return signatureOf(input).startsWith("\xd0\xcf\x11\xe0");
}

/** The parts of a workbook that is a zip file. */
export function partsOf(input: Input): Parts | undefined {
  return signatureOf(input).startsWith("PK") ? unzip(input) : undefined;
}

/** SheetJS gets a zip file with its `parts` expanded, because its own inflater can loop for ever on damaged data. */
export function parseWorkbook(input: Input, parts: Parts | undefined, options: ParsingOptions): WorkBook {
  const [bytes, { read }] = [parts?.zip(0) ?? input.read(), sheetjs()];
  return attempt(`${input.subject} cannot be read as a workbook`, () =>
    read(bytes, { type: "array", dense: true, cellText: false, cellHTML: false, ...options }),
  );
}

/** Writes out the place of every cell. SheetJS does not count an empty row that does not give its number. */
function placeCells({ parts, sheets }: Book): void {
  for (const { path } of sheets) {
    parts.edit(path, (xml) => {
      const sheet = hasUnplacedCells(xml) ? Sheet.of(xml) : undefined;
      sheet?.visit(EVERYWHERE, () => {});
      return sheet?.toXml() ?? xml;
    });
  }
}

/** The rows of a sheet, with holes where there is nothing. */
export function rowsOf(sheet: WorkSheet): CellObject[][] {
  sheet["!data"] ??= [];
  return sheet["!data"];
}

/** The name among `names` that an argument gives, by its 1-based number or in any letter case. */
export function findSheet(names: readonly string[], sheet: Value, subject: string): string | undefined {
  if (!isText(sheet)) return names[toInteger(sheet, `${subject}: the sheet`, 1) - 1];
  const wanted = toText(sheet, subject).toLowerCase();
  return wanted === "" ? names[0] : names.find((name) => name.toLowerCase() === wanted);
}

/** A workbook that is open for reading. Dates stay serial numbers, and formulas give their stored results. */
export class Workbook {
  readonly #subject: string;
  readonly #book: WorkBook;
  readonly #xlsx: Book | undefined;

  constructor(input: Input) {
    const parts = partsOf(input);
    this.#subject = input.subject;
    this.#xlsx = parts && Book.of(parts);
    if (this.#xlsx) placeCells(this.#xlsx);
    this.#book = parseWorkbook(input, parts, { cellFormula: false, cellNF: true });
  }

  get names(): string[] {
    return this.#book.SheetNames;
  }

  #nameOf(sheet: Value): string {
    const name = findSheet(this.names, sheet, this.#subject);
    if (name !== undefined) return name;
    const wanted = isText(sheet) ? `'${toText(sheet, this.#subject)}'` : sheet;
    throw new MatlabError(
      `${this.#subject} has no sheet ${wanted}. Its sheets are '${this.names.join("', '")}'.`,
    );
  }

  grid(sheet: Value = 1): FileGrid {
    const name = this.#nameOf(sheet);
    const worksheet = this.#book.Sheets[name];
    if (!worksheet) throw new MatlabError(`${this.#subject} is damaged: the sheet '${name}' cannot be read.`);
    const rows = rowsOf(worksheet);
    const uncalculated = this.#xlsx ? uncalculatedCells(this.#xlsx, name) : [];
    const height = uncalculated.reduce((most, { row }) => Math.max(most, row + 1), rows.length);
    const width = rows.reduce((most, row) => Math.max(most, row?.length ?? 0), 0);
    const grid = new FileGrid(this.#subject, height, width);
    if (this.#book.Workbook?.WBProps?.date1904) grid.epoch -= DAYS_1900_TO_1904;
    const kindOf = memoize(numberKind);
    rows.forEach((cells, row) => {
      cells?.forEach((cell, column) => {
        if (cell?.t === "n" && typeof cell.v === "number")
          grid.setNumber(row, column, cell.v, kindOf(String(cell.z ?? "")));
        else if (cell?.t === "b") grid.setNumber(row, column, Number(cell.v), BOOLEAN);
        else if (cell?.t === "s" && cell.v) grid.setText(row, column, String(cell.v));
        else if (cell?.t === "e" && cell.v === NOT_AVAILABLE_CODE)
          grid.setText(row, column, "#N/A", NOT_AVAILABLE);
        else if (cell?.t === "e") grid.setText(row, column, ERRORS[Number(cell.v)] ?? "#ERROR", UNKNOWN);
      });
    });
    for (const { row, column, formula } of uncalculated) grid.setText(row, column, formula, UNKNOWN);
    return grid;
  }

  /** The cells that the workbook defines a name for. A sheet's own name hides the workbook's. */
  #namedCells(name: string, sheet: Value | undefined): [FileGrid, Area] {
    const chosen = sheet === undefined ? undefined : this.#nameOf(sheet);
    const defined = (this.#book.Workbook?.Names ?? []).filter(({ Name }) => !Name.startsWith("_xl"));
    const matches = defined.filter(({ Name }) => Name.toLowerCase() === name.toLowerCase());
    const match =
      matches.find(({ Sheet }) => Sheet === this.names.indexOf(chosen ?? this.names[0])) ??
      matches.find(({ Sheet }) => Sheet === undefined) ??
      matches[0];
    if (!match) {
      const known =
        defined.length > 0 ? ` Its names are '${defined.map(({ Name }) => Name).join("', '")}'.` : "";
      throw new MatlabError(
        `${this.#subject}: '${name}' is neither a range such as 'B2:D9' nor a name that it defines.${known}`,
      );
    }
    const { ranges, names, isOpaque } = referencesOf(match.Ref);
    const home =
      ranges.length === 1 && names.length === 0 && !isOpaque
        ? this.#nameOf(ranges[0].sheet ?? "")
        : undefined;
    if (home === undefined || home !== (chosen ?? home)) {
      throw new MatlabError(
        `${this.#subject}: '${name}' stands for ${match.Ref}, which is not one range of ${chosen ? `'${chosen}'` : "a sheet"}.`,
      );
    }
    return [this.grid(home), ranges[0].area];
  }

  /** The first sheet is often empty, or a cover. */
  #pointToData(): void {
    const other = this.names.slice(1).find((name) => rowsOf(this.#book.Sheets[name] ?? {}).length > 1);
    if (other !== undefined)
      warn(
        `${this.#subject}: the first sheet has no data, but '${other}' has. Name that sheet to read it.`,
        "radbas:doubtfulTable",
      );
  }

  /** The grid and the area that a sheet and a range select. The range may be a name that the workbook defines. */
  select(sheet: Value | undefined, range: Value | undefined): [FileGrid, Area] {
    const subject = `${this.#subject}: the range`;
    if (isText(range) && !parseArea(toText(range, subject)))
      return this.#namedCells(toText(range, subject), sheet);
    const grid = this.grid(sheet);
    if (sheet === undefined && grid.bounds(FILLED).bottom <= 1 && grid.bounds(NUMERIC) === NOWHERE)
      this.#pointToData();
    return [grid, range === undefined ? EVERYWHERE : toArea(range, subject)];
  }
}
