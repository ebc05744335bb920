/** Excel's tables: named ranges with a header row, each described in a part of its own. */
import { type Area, NOWHERE, parseArea, rangeName } from "../../grids/area.ts";
import type { Book } from "./book.ts";
import { attribute, tagsOf, withElementAttributes, without } from "./xml.ts";

export interface SheetTable {
  readonly name: string;
  readonly path: string;
  readonly area: Area;
  /** The text of its header cells; none if it has no header row. */
  readonly headings: readonly string[];
}

export function tablesOf(book: Book, sheetPath: string): SheetTable[] {
  return book.parts.links(sheetPath, "table").map(({ target: path }) => {
    const xml = book.parts.text(path);
    const [tag = ""] = tagsOf(xml, "table");
    const columns = attribute(tag, "headerRowCount") === "0" ? [] : tagsOf(xml, "tableColumn");
    return {
      name: attribute(tag, "displayName") ?? "",
      path,
      area: parseArea(attribute(tag, "ref") ?? "") ?? NOWHERE,
      headings: columns.map((column) => attribute(column, "name") ?? ""),
    };
  });
}

/**
 * Turns a table's header row into ordinary cells, as Excel's "Header Row" box does. Excel would report a header cell
 * that differs from its column's name as damage.
 */
export function releaseHeader(book: Book, { path, area }: SheetTable): void {
  const values = { ref: rangeName({ ...area, top: area.top + 1 }), headerRowCount: "0" };
  book.parts.edit(path, (xml) =>
    withElementAttributes(without(without(xml, "autoFilter"), "sortState"), "table", values),
  );
}
