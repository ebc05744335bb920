/** The workbook part of an xlsx file, which lists its sheets and says how they are calculated. */
import { Parts } from "./parts.ts";
import {
  attribute,
  elementPattern,
  escapeXml,
  prefixOf,
  tagsOf,
  withChild,
  withElementAttributes,
} from "./xml.ts";

const DECLARATION: string = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS: string = "http://schemas.openxmlformats.org";
const SPREADSHEET: string = "application/vnd.openxmlformats-officedocument.spreadsheetml";

/** What follows `calcPr` in the schema's order of elements. */
const AFTER_CALCULATION: RegExp =
  /<(?:\w+:)?(?:oleSize|customWorkbookViews|pivotCaches|smartTag|webPublish|fileRecoveryPr|extLst)|<\/(?:\w+:)?workbook\s*>/;

export interface SheetEntry {
  readonly name: string;
  readonly path: string;
}

export class Book {
  readonly parts: Parts;
  readonly path: string;
  /** The namespace of the links' types, which differs in Excel's strict format. */
  readonly #linkSpace: string;

  private constructor(parts: Parts, path: string, linkSpace: string) {
    this.parts = parts;
    this.path = path;
    this.#linkSpace = linkSpace;
  }

  /** `undefined` for a zip of another kind, such as xlsb or ods. */
  static of(parts: Parts): Book | undefined {
    const [link] = parts.links("", "officeDocument");
    const isBook = link?.target.endsWith(".xml") && tagsOf(parts.text(link.target), "sheets").length > 0;
    return isBook ? new Book(parts, link.target, link.type.replace(/\/\w+$/, "")) : undefined;
  }

  /** A workbook that has no sheet yet. */
  static blank(allowsMacros: boolean): Book {
    const [parts, linkSpace] = [new Parts(), `${SCHEMAS}/officeDocument/2006/relationships`];
    const type = allowsMacros ? "application/vnd.ms-excel.sheet.macroEnabled" : `${SPREADSHEET}.sheet`;
    const links = (content: string): string =>
      `${DECLARATION}<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${content}</Relationships>`;
    parts.set(
      "[Content_Types].xml",
      `${DECLARATION}<Types xmlns="${SCHEMAS}/package/2006/content-types">` +
        '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>' +
        '<Default Extension="xml" ContentType="application/xml"/>' +
        `<Override PartName="/xl/workbook.xml" ContentType="${type}.main+xml"/></Types>`,
    );
    parts.set(
      "_rels/.rels",
      links(`<Relationship Id="rId1" Type="${linkSpace}/officeDocument" Target="xl/workbook.xml"/>`),
    );
    parts.set("xl/_rels/workbook.xml.rels", links(""));
    parts.set(
      "xl/workbook.xml",
      `${DECLARATION}<workbook xmlns="${SCHEMAS}/spreadsheetml/2006/main" xmlns:r="${linkSpace}"><sheets></sheets></workbook>`,
    );
    return new Book(parts, "xl/workbook.xml", linkSpace);
  }

  get xml(): string {
    return this.parts.text(this.path);
  }

  get sheets(): SheetEntry[] {
    const targets = new Map(this.parts.links(this.path).map(({ id, target }) => [id, target]));
    return tagsOf(this.xml, "sheet").map((tag) => ({
      name: attribute(tag, "name") ?? "",
      path: targets.get(attribute(tag, "id") ?? "") ?? "",
    }));
  }

  addSheet(name: string): void {
    const { xml } = this;
    const prefix = prefixOf(xml, "sheets");
    const namespace = new RegExp(`xmlns${prefix && `:${prefix.slice(0, -1)}`}=("[^"]*"|'[^']*')`).exec(
      xml,
    )?.[1];
    const sheet = `${DECLARATION}<worksheet xmlns=${namespace}><dimension ref="A1"/><sheetData/></worksheet>`;
    const id = this.parts.add(
      this.path,
      "worksheets/sheet",
      sheet,
      `${this.#linkSpace}/worksheet`,
      `${SPREADSHEET}.worksheet+xml`,
    );
    const number =
      1 + Math.max(0, ...tagsOf(xml, "sheet").map((tag) => Number(attribute(tag, "sheetId")) || 0));
    const entry = `<${prefix}sheet name="${escapeXml(name)}" sheetId="${number}" xmlns:r="${this.#linkSpace}" r:id="${id}"/>`;
    this.parts.set(this.path, withChild(xml, "sheets", entry));
  }

  /** Whether Excel calculates every formula when it opens the file. */
  get recalculates(): boolean {
    return /^(?:1|true)$/.test(attribute(tagsOf(this.xml, "calcPr")[0] ?? "", "fullCalcOnLoad") ?? "");
  }

  requestRecalculation(): void {
    if (this.recalculates) return;
    this.parts.edit(this.path, (xml) =>
      elementPattern("calcPr").test(xml)
        ? withElementAttributes(xml, "calcPr", { fullCalcOnLoad: "1" })
        : xml.replace(AFTER_CALCULATION, `<${prefixOf(xml, "sheets")}calcPr fullCalcOnLoad="1"/>$&`),
    );
  }

  /** Excel reports a file as damaged if its order of calculation lists a cell without a formula. It makes a new one. */
  dropCalculationOrder(): void {
    for (const link of this.parts.links(this.path, "calcChain")) this.parts.remove(this.path, link);
  }
}
