/** The records of an xls file, as far as SheetJS needs help with them. The numbers are those of [MS-XLS]. */
import { sheetjs } from "#platform/workbooks";
import { viewOf } from "../../library/arrays/bytes.ts";

const BEGIN: number = 0x809;
const FONT: number = 0x31;
const CELL_FORMAT: number = 0xe0;
const NUMBER: number = 0x203;
const BLANKS: number = 0xbe;
const SHORT_NUMBERS: number = 0xbd;
/** The other records of one cell, which start with its row, column and format. */
const CELLS: readonly number[] = [NUMBER, 0x201, 0x204, 0x205, 0x27e, 0xfd];
const ROW: number = 0x208;
const HIDDEN: number = 0x20;
const PROTECTION: number = 0x12;
const STRINGS: number = 0xfc;
/** The format of a cell that has been given none. */
const DEFAULT_FORMAT: number = 15;

/** What SheetJS does not write back, by the record that shows it. */
const FEATURES: Readonly<Record<number, string>> = {
  6: "formulas",
  20: "page headers",
  21: "page footers",
  24: "defined names or filters",
  28: "comments",
  65: "frozen panes",
  93: "charts, pictures or comments",
  176: "pivot tables",
  211: "macros",
  214: "formatted text",
  432: "conditional formats",
  446: "data validation",
  2162: "tables",
  4098: "charts",
};

interface BiffRecord {
  readonly type: number;
  readonly data: DataView;
}

interface Container {
  readonly FileIndex: { name: string; content: Uint8Array | number[] }[];
}

/** The stream of records in a compound file; `undefined` before Excel 97. */
function streamOf(container: Container): Uint8Array | undefined {
  const entry = container.FileIndex.find(({ name }) => name.toLowerCase() === "workbook");
  if (entry) entry.content = Uint8Array.from(entry.content);
  return entry?.content as Uint8Array | undefined;
}

function* recordsOf(stream: Uint8Array): Generator<BiffRecord> {
  const view = viewOf(stream);
  for (let at = 0; at + 4 <= stream.length; ) {
    const end = at + 4 + view.getUint16(at + 2, true);
    yield { type: view.getUint16(at, true), data: viewOf(stream.subarray(at + 4, end)) };
    at = end;
  }
}

/** The 16-bit word at a position, or 0 beyond the end. */
function word(data: DataView, at: number): number {
  return at + 2 <= data.byteLength ? data.getUint16(at, true) : 0;
}

/** The formats of the cells in a record. */
function formatsIn({ type, data }: BiffRecord): number[] {
  if (CELLS.includes(type)) return [word(data, 4)];
  const step = type === BLANKS ? 2 : type === SHORT_NUMBERS ? 6 : Infinity;
  return Array.from({ length: Math.max(0, data.byteLength - 6) / step }, (_, k) => word(data, 4 + k * step));
}

/** What a cell format shows beyond its number format, as text that is equal for formats that look alike. */
function lookOf(format: DataView, fonts: readonly DataView[]): string {
  // There is no font number 4.
  const index = word(format, 0);
  const font = fonts[index > 4 ? index - 1 : index] ?? format;
  const color = word(font, 4);
  const isBlack = color === 8 || color === 0x7fff;
  const [height, slant, weight, underline] = [
    word(font, 0),
    word(font, 2) & 10,
    word(font, 6) > 400,
    word(font, 10) & 0xff,
  ];
  const [alignment, borders, fill] = [word(format, 6) & 0xff0f, word(format, 10), word(format, 16) >> 10];
  return [height, slant, weight, underline, isBlack || color, alignment, borders, fill].join();
}

/** Whether any string of the first record of shared strings has runs in fonts of their own. */
function hasRichText(data: DataView): boolean {
  for (let at = 8; at + 3 <= data.byteLength; ) {
    const flags = data.getUint8(at + 2);
    if (flags & 8) return true;
    const phonetic = flags & 4 ? 4 + word(data, at + 3) : 0;
    at += 3 + word(data, at) * (flags & 1 ? 2 : 1) + phonetic;
  }
  return false;
}

/** What would be lost if SheetJS wrote an xls file anew. */
export function unkeptFeatures(bytes: Uint8Array): string[] {
  const stream = streamOf(sheetjs().CFB.read(bytes, { type: "array" }));
  if (!stream) return ["the format of an Excel before 97"];
  const features = new Set<string>();
  const [fonts, formats, used]: [DataView[], DataView[], Set<number>] = [[], [], new Set()];
  for (const record of recordsOf(stream)) {
    const { type, data } = record;
    if (type === FONT) fonts.push(data);
    else if (type === CELL_FORMAT) formats.push(data);
    else if (type === PROTECTION && word(data, 0) !== 0) features.add("protection");
    else if (type === ROW && word(data, 12) & HIDDEN) features.add("hidden rows");
    else if (type === STRINGS && hasRichText(data)) features.add("formatted text");
    // A page header or footer has a record even if it is empty, or some program's default such as the page number.
    else if (type in FEATURES && !([20, 21].includes(type) && word(data, 0) <= 2))
      features.add(FEATURES[type]);
    for (const format of formatsIn(record)) used.add(format);
  }
  const looks = [DEFAULT_FORMAT, ...used].flatMap((k) => (formats[k] ? lookOf(formats[k], fonts) : []));
  if (new Set(looks).size > 1) features.add("fonts, colours, borders or alignment");
  return [...features];
}

/** Puts the exact numbers into a file that SheetJS wrote. It encodes them through a logarithm, which spoils some. */
export function withExactNumbers(
  bytes: Uint8Array,
  numberAt: (sheet: number, row: number, column: number) => number,
): Uint8Array {
  const { CFB } = sheetjs();
  const container: Container = CFB.read(bytes, { type: "array" });
  // The records that concern the whole book come first, and then each sheet's.
  let sheet = -2;
  for (const { type, data } of recordsOf(streamOf(container) ?? new Uint8Array(0))) {
    if (type === BEGIN) sheet++;
    if (type === NUMBER) data.setFloat64(6, numberAt(sheet, word(data, 0), word(data, 2)), true);
  }
  return Uint8Array.from(CFB.write(container, { type: "array" }));
}
