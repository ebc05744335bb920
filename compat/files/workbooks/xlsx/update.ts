/** Writes cells into an xlsx file, and changes only the parts that must change with them. */
import { MatlabError } from "../../../language/errors.ts";
import { warn } from "../../../language/warnings.ts";
import { type Area, contains, EVERYWHERE, overlaps, rangeName } from "../../grids/area.ts";
import type { Block, SheetWriter } from "../block.ts";
import type { Book } from "./book.ts";
import { type Formula, hasFormulas, Sheet } from "./sheet.ts";
import { staleFormulas } from "./stale.ts";
import { releaseHeader, tablesOf } from "./tables.ts";

export class XlsxWriter implements SheetWriter {
  readonly limits: SheetWriter["limits"] = [2 ** 20, 2 ** 14];
  readonly #subject: string;
  readonly #book: Book;
  readonly #added: Set<string> = new Set();
  /** The sheets that have been taken apart, by their paths. */
  readonly #open: Map<string, Sheet> = new Map();

  constructor(subject: string, book: Book) {
    this.#subject = subject;
    this.#book = book;
  }

  get names(): string[] {
    return this.#book.sheets.map(({ name }) => name);
  }

  addSheet(name: string): void {
    this.#book.addSheet(name);
    this.#added.add(name);
  }

  #pathOf(name: string): string {
    return this.#book.sheets.find((entry) => entry.name === name)?.path ?? "";
  }

  #sheet(name: string): Sheet {
    const path = this.#pathOf(name);
    const sheet = this.#open.get(path) ?? Sheet.of(this.#book.parts.text(path));
    if (!sheet) throw new MatlabError(`${this.#subject}: '${name}' is not a sheet of cells.`);
    this.#open.set(path, sheet);
    return sheet;
  }

  heightOf(name: string): number {
    return this.#sheet(name).height;
  }

  /** Readies a sheet for the loss of the formulas in `changed`, and gives those that stay. */
  #overwriteFormulas(sheet: Sheet, changed: Area): Formula[] {
    const formulas = sheet.formulas();
    const lost = formulas.filter(({ area }) => overlaps(area, changed));
    const cut = lost.find(({ area }) => !contains(changed, area));
    if (cut) {
      throw new MatlabError(
        `${this.#subject}: the array formula in ${rangeName(cut.area)} cannot be changed in part.`,
      );
    }
    if (lost.length > 0) this.#book.dropCalculationOrder();
    const groups = new Set(lost.map(({ group }) => group));
    const kept = formulas.filter(({ area }) => !overlaps(area, changed));
    for (const formula of kept)
      if (formula.group !== undefined && groups.has(formula.group)) sheet.unshare(formula);
    return kept;
  }

  #forgetStaleResults(name: string, kept: readonly Formula[], changed: Area): void {
    const { parts, sheets } = this.#book;
    const others = sheets.filter((entry) => entry.name !== name && hasFormulas(parts.text(entry.path)));
    const names = [
      name,
      ...others.filter(({ path }) => parts.text(path).includes("sheetData")).map((entry) => entry.name),
    ];
    const lists = names.map((each) => (each === name ? kept : this.#sheet(each).formulas()));
    const formulas = new Map(names.map((each, k) => [each.toLowerCase(), lists[k]]));
    const stale = staleFormulas(this.#book, formulas, { sheet: name.toLowerCase(), area: changed });
    if (stale.size > 0) this.#book.requestRecalculation();
    for (const [k, each] of names.entries()) {
      const sheet = this.#sheet(each);
      const forgotten = lists[k].filter((formula) => stale.has(formula) && sheet.forget(formula));
      if (each !== name && forgotten.length > 0) parts.set(this.#pathOf(each), sheet.toXml());
    }
  }

  #overwriteHeaders(name: string, block: Block, changed: Area): void {
    for (const table of tablesOf(this.#book, this.#pathOf(name))) {
      const { top, left } = table.area;
      const isReplaced = (heading: string, k: number): boolean => {
        const cell = { top, left: left + k, bottom: top + 1, right: left + k + 1 };
        return (
          overlaps(cell, changed) && !(overlaps(cell, block.area) && block.at(top, left + k) === heading)
        );
      };
      if (!table.headings.some(isReplaced)) continue;
      releaseHeader(this.#book, table);
      warn(
        `${this.#subject}: the header row of the table '${table.name}' was written over, and is no longer part of it.`,
        "radbas:tableHeader",
      );
    }
  }

  write(name: string, block: Block): Uint8Array {
    const sheet = this.#sheet(name);
    const { area, clearsSheet } = block;
    // Nothing can refer to a sheet that was not there.
    if (!this.#added.has(name)) {
      const changed = clearsSheet ? EVERYWHERE : area;
      this.#forgetStaleResults(name, this.#overwriteFormulas(sheet, changed), changed);
      this.#overwriteHeaders(name, block, changed);
    }
    if (clearsSheet) sheet.visit(EVERYWHERE, (row, column) => sheet.set(row, column, ""));
    for (let row = area.top; row < area.bottom; row++) {
      for (let column = area.left; column < area.right; column++)
        sheet.set(row, column, block.at(row, column));
    }
    this.#book.parts.set(this.#pathOf(name), sheet.toXml());
    return this.#book.parts.zip(1);
  }
}
