/** Finds the formulas whose stored results a write makes stale. Where it cannot tell, a result counts as stale. */
import type { Area } from "../../grids/area.ts";
import type { Book } from "./book.ts";
import { referencesOf } from "./references.ts";
import type { Formula } from "./sheet.ts";
import { tablesOf } from "./tables.ts";
import { attribute, elementPattern, unescapeXml } from "./xml.ts";

/** Each pass follows every chain of formulas that runs down the sheets. After this many, all the rest are stale. */
const MAX_PASSES: number = 50;
const MAX_COLUMNS: number = 2 ** 14;

/** Cells of a sheet, whose name is in lower case. */
export interface Place {
  readonly sheet: string;
  readonly area: Area;
}

/** The cells that have changed, kept as the first and last row for each column of each sheet. */
class Changes {
  readonly #sheets: Map<string, [top: number, bottom: number][]> = new Map();

  add({ sheet, area }: Place): void {
    const columns = this.#sheets.get(sheet) ?? [];
    this.#sheets.set(sheet, columns);
    for (let column = area.left; column < Math.min(area.right, MAX_COLUMNS); column++) {
      const [top, bottom] = columns[column] ?? [Infinity, 0];
      columns[column] = [Math.min(top, area.top), Math.max(bottom, area.bottom)];
    }
  }

  touch({ sheet, area }: Place): boolean {
    const columns = this.#sheets.get(sheet) ?? [];
    return columns
      .slice(area.left, area.right)
      .some(([top, bottom]) => top < area.bottom && area.top < bottom);
  }
}

/** Gives the cells that a formula reads, through names and tables too; or `undefined` if they may be any. */
function precedentFinder(book: Book): (text: string, sheet: string) => Place[] | undefined {
  const definitions = new Map<string, string[]>();
  for (const [, attributes, text = ""] of book.xml.matchAll(elementPattern("definedName"))) {
    const name = attribute(attributes, "name")?.toLowerCase() ?? "";
    definitions.set(name, [...(definitions.get(name) ?? []), unescapeXml(text)]);
  }
  const tables = new Map<string, Place>();
  for (const { name: sheet, path } of book.sheets) {
    for (const { name, area } of tablesOf(book, path))
      tables.set(name.toLowerCase(), { sheet: sheet.toLowerCase(), area });
  }
  return (text, ownSheet) => {
    const places: Place[] = [];
    const texts = new Set([text]);
    for (const next of texts) {
      const { ranges, names, isOpaque } = referencesOf(next);
      // In a definition, a range without dollar signs moves with the cell that uses the name.
      if (isOpaque || (next !== text && ranges.some(({ isFixed }) => !isFixed))) return undefined;
      for (const { sheet = ownSheet, area } of ranges) places.push({ sheet, area });
      for (const name of names) {
        const table = tables.get(name);
        if (table) places.push(table);
        for (const definition of definitions.get(name) ?? []) texts.add(definition);
      }
    }
    return places;
  };
}

/** Those of each sheet's `formulas` that read the changed cells, directly or through others. */
export function staleFormulas(
  book: Book,
  formulas: ReadonlyMap<string, readonly Formula[]>,
  changed: Place,
): Set<Formula> {
  const findPrecedents = precedentFinder(book);
  const changes = new Changes();
  changes.add(changed);
  const stale = new Set<Formula>();
  let fresh = [...formulas].flatMap(([sheet, list]) =>
    list.map((formula) => ({ sheet, formula, precedents: findPrecedents(formula.text, sheet) })),
  );
  for (let pass = 0, before = -1; stale.size > before; pass++) {
    before = stale.size;
    for (const { sheet, formula, precedents } of fresh) {
      if (pass < MAX_PASSES && precedents && !precedents.some((place) => changes.touch(place))) continue;
      stale.add(formula);
      changes.add({ sheet, area: formula.area });
    }
    fresh = fresh.filter(({ formula }) => !stale.has(formula));
  }
  return stale;
}
