/** The cells of a worksheet part. Rows are taken apart only when they are used. */
import { type Area, asCells, cellName, EVERYWHERE, NOWHERE, parseArea, rangeName } from "../../grids/area.ts";
import type { Entry } from "../block.ts";
import { shifted } from "./references.ts";
import {
  attribute,
  elementPattern,
  escapeXml,
  prefixOf,
  tagsOf,
  unescapeXml,
  withAttributes,
  withElementAttributes,
  without,
} from "./xml.ts";

/** An element's attributes and content, as XML. */
interface Element {
  readonly attributes: string;
  readonly content: string;
}

interface Row extends Element {
  /** With holes. Once they are here, they stand for the content. */
  cells?: Element[];
}

export interface Formula {
  /** The cells that hold its results: one, unless it is an array formula. */
  readonly area: Area;
  /** `""` for a what-if table, which has none. */
  readonly text: string;
  /** Identifies the cells that share one formula, whose text only the first of them stores. */
  readonly group: string | undefined;
}

const CELL: RegExp = /* @__PURE__ */ elementPattern("c");
const FORMULA: RegExp = /* @__PURE__ */ elementPattern("f");
const RESULT: RegExp = /<(?:\w+:)?(?:v|is)(?:\s[^>]*)?(?<!\/)>((?!<\/).+?)<\/(?:\w+:)?(?:v|is)>/s;

export function hasFormulas(xml: string): boolean {
  return /<(?:\w+:)?f[\s/>]/.test(xml);
}

/** Whether some row or cell does not say where it is, and so follows the one before. */
export function hasUnplacedCells(xml: string): boolean {
  return /<(?:\w+:)?(?:row|c)(?=[\s/>])(?![^>]*\sr\s*=)/.test(xml);
}

export class Sheet {
  readonly #xml: string;
  /** Where the `sheetData` element lies. */
  readonly #start: number;
  readonly #end: number;
  readonly #prefix: string;
  readonly #rows: Row[] = [];
  /** From A1 to the last row and column that have been written. */
  #written: Area = NOWHERE;

  private constructor(xml: string, data: RegExpExecArray) {
    this.#xml = xml;
    this.#start = data.index;
    this.#end = data.index + data[0].length;
    this.#prefix = prefixOf(data[0].slice(0, 100), "sheetData");
    let row = -1;
    for (const [, attributes, content = ""] of (data[2] ?? "").matchAll(elementPattern("row"))) {
      const given = Number(attribute(attributes, "r"));
      row = given >= 1 && given <= 2 ** 20 ? given - 1 : row + 1;
      const old = this.#rows[row]?.content ?? "";
      this.#rows[row] = {
        attributes: given ? attributes : ` r="${row + 1}"${attributes}`,
        content: old + content,
      };
    }
  }

  /** `undefined` for a part that has no cells, such as a chart's sheet. */
  static of(xml: string): Sheet | undefined {
    const data = elementPattern("sheetData").exec(xml);
    return data ? new Sheet(xml, data) : undefined;
  }

  #cellsOf(row: number): Element[] {
    this.#rows[row] ??= { attributes: ` r="${row + 1}"`, content: "" };
    const line = this.#rows[row];
    if (line.cells) return line.cells;
    line.cells = [];
    let column = -1;
    for (const [, attributes, content = ""] of line.content.matchAll(CELL)) {
      const given = parseArea(attribute(attributes, "r") ?? "");
      column = given?.left ?? column + 1;
      line.cells[column] = {
        attributes: given ? attributes : ` r="${cellName(row, column)}"${attributes}`,
        content,
      };
    }
    return line.cells;
  }

  /** Calls `visit` for each cell of an area that is in the file. */
  visit(area: Area, visit: (row: number, column: number) => void): void {
    for (let row = area.top; row < Math.min(area.bottom, this.#rows.length); row++) {
      const cells = this.#rows[row] ? this.#cellsOf(row) : [];
      for (let column = area.left; column < Math.min(area.right, cells.length); column++)
        if (cells[column]) visit(row, column);
    }
  }

  /** The number of rows down to the last that has a value or a formula. */
  get height(): number {
    return (
      1 + this.#rows.findLastIndex((line) => line && (RESULT.test(line.content) || hasFormulas(line.content)))
    );
  }

  /** A cell's stored value as XML, or `undefined` if it has none. */
  resultAt(row: number, column: number): string | undefined {
    const { attributes, content } = this.#cellsOf(row)[column];
    const isEmptyText = attribute(attributes, "t") === "str" && tagsOf(content, "v").length > 0;
    return RESULT.exec(content)?.[1] ?? (isEmptyText ? "" : undefined);
  }

  formulas(): Formula[] {
    const formulas: Formula[] = [];
    const firsts = new Map<string | undefined, Formula>();
    this.#rows.forEach((line, top) => {
      if (!hasFormulas(line.content)) return;
      this.#cellsOf(top).forEach(({ content }, left) => {
        const [match] = content.matchAll(FORMULA);
        if (!match) return;
        const [, attributes, stored = ""] = match;
        const group = attribute(attributes, "t") === "shared" ? attribute(attributes, "si") : undefined;
        const span = group === undefined ? attribute(attributes, "ref") : undefined;
        const area = asCells(parseArea(span ?? "") ?? { ...EVERYWHERE, top, left });
        const first = stored === "" ? firsts.get(group) : undefined;
        const text = first
          ? shifted(first.text, top - first.area.top, left - first.area.left)
          : unescapeXml(stored);
        formulas.push({ area, text, group });
        if (group !== undefined && !first) firsts.set(group, { area, text, group });
      });
    });
    return formulas;
  }

  #element(name: string, content: string, attributes: string = ""): string {
    return `<${this.#prefix}${name}${attributes}>${content}</${this.#prefix}${name}>`;
  }

  /** A cell's type and content. Text is typed as text, so it is never taken for a formula. */
  #spell(entry: Entry): [type: string, content: string] {
    if (entry === "") return ["", ""];
    if (typeof entry === "number") return ["", this.#element("v", String(entry))];
    if (typeof entry === "boolean") return [' t="b"', this.#element("v", entry ? "1" : "0")];
    if (entry === null) return [' t="e"', this.#element("v", "#N/A")];
    return [
      ' t="inlineStr"',
      this.#element("is", this.#element("t", escapeXml(entry), ' xml:space="preserve"')),
    ];
  }

  /** Replaces a cell's value or formula. Its style stays. */
  set(row: number, column: number, entry: Entry): void {
    const cells = this.#cellsOf(row);
    const style = cells[column] && attribute(cells[column].attributes, "s");
    const [type, content] = this.#spell(entry);
    if (content === "" && !style) delete cells[column];
    else
      cells[column] = {
        attributes: ` r="${cellName(row, column)}"${style ? ` s="${escapeXml(style)}"` : ""}${type}`,
        content,
      };
    const { bottom, right } = this.#written;
    if (row >= bottom || column >= right)
      this.#written = { ...NOWHERE, bottom: Math.max(bottom, row + 1), right: Math.max(right, column + 1) };
  }

  /** Gives a formula that was shared a text of its own. */
  unshare({ area: { top, left }, text }: Formula): void {
    const cells = this.#cellsOf(top);
    cells[left] = {
      ...cells[left],
      content: this.#element("f", escapeXml(text)) + without(cells[left].content, "f"),
    };
  }

  /** Removes the results that are stored for a formula. Says whether there were any. */
  forget({ area }: Formula): boolean {
    let isChanged = false;
    this.visit(area, (row, column) => {
      if (this.resultAt(row, column) === undefined) return;
      const cells = this.#cellsOf(row);
      const { attributes, content } = cells[column];
      cells[column] = {
        attributes: withAttributes(attributes, { t: undefined, vm: undefined }),
        content: content.match(FORMULA)?.[0] ?? "",
      };
      isChanged = true;
    });
    return isChanged;
  }

  toXml(): string {
    const rows = this.#rows.map(({ attributes, content, cells }) => {
      if (!cells) return this.#element("row", content, attributes);
      const filled = cells.map((cell) => this.#element("c", cell.content, cell.attributes)).join("");
      return this.#element("row", filled, withAttributes(attributes, { spans: undefined }));
    });
    let head = this.#xml.slice(0, this.#start);
    if (this.#written !== NOWHERE) {
      // Some programs read no further than a sheet says that its cells go.
      const last = attribute(tagsOf(head, "dimension")[0] ?? "", "ref")
        ?.split(":")
        .at(-1);
      const { top = 0, left = 0 } = parseArea(last ?? "") ?? {};
      const [bottom, right] = [
        Math.max(top + 1, this.#written.bottom),
        Math.max(left + 1, this.#written.right),
      ];
      head = withElementAttributes(head, "dimension", { ref: rangeName({ ...NOWHERE, bottom, right }) });
    }
    return head + this.#element("sheetData", rows.join("")) + this.#xml.slice(this.#end);
  }
}
