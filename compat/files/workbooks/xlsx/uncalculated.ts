import type { Book } from "./book.ts";
import { hasFormulas, Sheet } from "./sheet.ts";

export interface Uncalculated {
  readonly row: number;
  readonly column: number;
  readonly formula: string;
}

/** The cells of a sheet whose formulas have no stored result. SheetJS would give some as 0, and drop the others. */
export function uncalculatedCells(book: Book, name: string): Uncalculated[] {
  const xml = book.parts.text(book.sheets.find((entry) => entry.name === name)?.path ?? "");
  const sheet = hasFormulas(xml) ? Sheet.of(xml) : undefined;
  const cells: (Uncalculated & { result?: string })[] = [];
  for (const { area, text } of sheet?.formulas() ?? []) {
    sheet?.visit(area, (row, column) =>
      cells.push({ row, column, formula: `=${text}`, result: sheet.resultAt(row, column) }),
    );
  }
  // XlsxWriter and its like store 0 for every formula, and leave the calculation to Excel.
  const hasPlaceholders = book.recalculates && cells.every(({ result = "0" }) => result === "0");
  return cells.filter(({ result }) => hasPlaceholders || result === undefined);
}
