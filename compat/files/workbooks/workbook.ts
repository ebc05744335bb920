import type { CellObject, ParsingOptions, WorkBook, WorkSheet } from "@e965/xlsx";
import { fflate } from "#platform/unzip";
import { sheetjs } from "#platform/workbooks";
import { MatlabError } from "../../language/errors.ts";
import { toInteger, toText } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { attempt } from "../access.ts";
import { BOOLEAN, Grid } from "../grids/grid.ts";
import type { Input } from "../input.ts";

/** The most that an xlsx file may expand to. Each sheet's XML has to fit in one string. */
const MAX_UNZIPPED: number = 2 ** 29;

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

/** A zip file with its parts expanded. SheetJS's own inflater can loop for ever on damaged data. */
function expandedZip(input: Input): Uint8Array {
  const { unzipSync, zipSync } = fflate();
  let total = 0;
  const parts = unzipSync(input.read(), {
    filter({ originalSize }): boolean {
      total += originalSize;
      if (total <= MAX_UNZIPPED) return true;
      throw new MatlabError(
        `${input.subject} expands to more than the limit of 512 MiB.`,
        "radbas:fileLimit",
      );
    },
  });
  return zipSync(parts, { level: 0 });
}

export function parseWorkbook(input: Input, options: ParsingOptions): WorkBook {
  return attempt(`${input.subject} cannot be read as a workbook`, () => {
    const bytes = signatureOf(input).startsWith("PK") ? expandedZip(input) : input.read();
    return sheetjs().read(bytes, {
      type: "array",
      dense: true,
      cellText: false,
      cellHTML: false,
      ...options,
    });
  });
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

  constructor(input: Input) {
    this.#subject = input.subject;
    this.#book = parseWorkbook(input, { cellFormula: false });
  }

  get names(): string[] {
    return this.#book.SheetNames;
  }

  grid(sheet: Value = 1): Grid {
    const name = findSheet(this.names, sheet, this.#subject);
    if (name === undefined) {
      const wanted = isText(sheet) ? `'${toText(sheet, this.#subject)}'` : sheet;
      throw new MatlabError(
        `${this.#subject} has no sheet ${wanted}. Its sheets are '${this.names.join("', '")}'.`,
      );
    }
    const worksheet = this.#book.Sheets[name];
    if (!worksheet) throw new MatlabError(`${this.#subject} is damaged: the sheet '${name}' cannot be read.`);
    const rows = rowsOf(worksheet);
    const width = rows.reduce((most, row) => Math.max(most, row?.length ?? 0), 0);
    const grid = new Grid(this.#subject, rows.length, width);
    rows.forEach((cells, row) => {
      cells?.forEach((cell, column) => {
        // An error such as #N/A has a number too, but it is a gap.
        if (cell?.t === "n" && typeof cell.v === "number") grid.setNumber(row, column, cell.v);
        else if (cell?.t === "b") grid.setNumber(row, column, Number(cell.v), BOOLEAN);
        else if (cell?.t === "s" && cell.v) grid.setText(row, column, String(cell.v));
      });
    });
    return grid;
  }
}
