/** Turns a column of a file into a table's variable. Text that does not become a value is named in a warning. */
import type { Cell } from "../../language/values/cell.ts";
import { fitToClass, isMatrixClass } from "../../language/values/classes.ts";
import { mismatch } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { StringArray } from "../../language/values/string-array.ts";
import { categorical } from "../../library/categorical/create.ts";
import type { Column } from "../../library/tables/columns.ts";
import { MILLISECONDS_PER_DAY } from "../../library/time/calendar.ts";
import { DatetimeArray } from "../../library/time/datetime-array.ts";
import {
  datetimeReader,
  detectDateFormats,
  isMissingDate,
  lenientDatetimeReader,
} from "../../library/time/datetime-text.ts";
import { DurationArray, parseDuration } from "../../library/time/duration-array.ts";
import type { Area } from "../grids/area.ts";
import { BOOLEAN, DATE, type FileGrid, NUMBER, TEXT } from "../grids/grid.ts";
import { isWord } from "../grids/layout.ts";
import { type DecimalMark, isMissingMark, isSpelledNumber, spelledNumber } from "../grids/numbers.ts";
import { TextGrid } from "../grids/text-grid.ts";

/** How one column is read. */
export interface Field {
  /** The text above it, or `""`. */
  readonly heading: string;
  /** A name that the script gave. */
  readonly name?: string;
  readonly type: string;
  readonly inputFormat?: string;
  readonly displayFormat?: string;
  /** Texts that stand for a missing value. */
  readonly missing: readonly string[];
  readonly fill?: number | string;
  /** Whether text keeps the blanks around it. */
  readonly isPadded?: boolean;
  /** Whether an empty field is the string `""`, not a missing one. */
  readonly keepsEmpty?: boolean;
}

/** The cells of one column, from `top` to just above `bottom`. */
export interface Strip extends Pick<Area, "top" | "bottom"> {
  readonly grid: FileGrid;
  readonly column: number;
}

export const TEXT_TYPES: readonly string[] = ["char", "string", "categorical"];

export function checkType(type: string): string {
  if (isMatrixClass(type) || [...TEXT_TYPES, "datetime", "duration"].includes(type)) return type;
  throw mismatch(
    "A variable's type",
    "a numeric class, logical, char, string, categorical, datetime or duration",
    type,
  );
}

export function countKind({ grid, column, top, bottom }: Strip, kinds: number): number {
  let count = 0;
  for (let row = top; row < bottom; row++) if (grid.kindAt(row, column) & kinds) count++;
  return count;
}

function wordsOf({ grid, column, top, bottom }: Strip, missing: readonly string[]): string[] {
  const words: string[] = [];
  for (let row = top; row < bottom; row++) {
    const text = grid.textAt(row, column);
    if (isWord(text) && !missing.includes(text)) words.push(text);
  }
  return words;
}

/** Enough of a column's texts to tell its type, from all along it. */
function sampleOf(words: readonly string[]): string[] {
  const step = Math.ceil(words.length / 500);
  return words.filter((word, k) => k % step === 0 && !isMissingDate(word));
}

/** The class that most of a column's cells have: `"char"` for text. */
export function detectType(strip: Strip, missing: readonly string[]): string {
  const words = wordsOf(strip, missing);
  const [numbers, dates, booleans] = [NUMBER, DATE, BOOLEAN].map((kind) => countKind(strip, kind));
  if (booleans > 0 && booleans === strip.bottom - strip.top) return "logical";
  if (dates > 0 && dates >= numbers)
    return dates >= words.length || detectDateFormats(sampleOf(words)).length > 0 ? "datetime" : "char";
  if (numbers + booleans >= words.length) return "double";
  const sample = sampleOf(words);
  const isMostly = (test: (text: string) => boolean): boolean =>
    2 * sample.filter(test).length > sample.length;
  if (numbers > 0 && isMostly(isSpelledNumber)) return "double";
  if (isMostly((text) => !Number.isNaN(parseDuration(text)))) return "duration";
  const [format] = detectDateFormats(sample.filter((text) => /\d/.test(text)));
  const read = format === undefined ? undefined : lenientDatetimeReader(format);
  return read && isMostly((text) => !Number.isNaN(read(text))) ? "datetime" : "char";
}

/** A variable, and the rows in which text could not be read as its type. */
export interface Converted {
  readonly values: Column;
  readonly failures: readonly number[];
}

function readTexts({ grid, column, top, bottom }: Strip, field: Field): Column {
  const { type, missing, fill = "", isPadded, keepsEmpty } = field;
  // A text file's fields were trimmed as they were cut, outside their quotes.
  const trims = !isPadded && !(grid instanceof TextGrid);
  const textAt = (row: number): string => {
    const kind = grid.kindAt(row, column);
    const value = grid.valueAt(row, column);
    const whole =
      kind === DATE ? isoDate(grid, Number(value)) : kind & (TEXT | NUMBER | BOOLEAN) ? String(value) : "";
    const text = trims ? whole.trim() : whole;
    return text === "" || missing.includes(text) ? String(fill) : text;
  };
  const cell: Cell<string> = grid.cells({ top, bottom, left: column, right: column + 1 }, textAt);
  if (type === "string")
    return new StringArray(
      cell.size,
      cell.items.map((text, i) => text || (keepsEmpty && !grid.kindAt(top + i, column) ? "" : null)),
    );
  return type === "char" ? cell : categorical(cell);
}

function millisecondsOf({ epoch }: FileGrid, serial: number): number {
  return Math.round((serial - epoch) * MILLISECONDS_PER_DAY);
}

function isoDate(grid: FileGrid, serial: number): string {
  return new DatetimeArray(Matrix.row([millisecondsOf(grid, serial)])).labels()[0];
}

/** A number for each row, by `parse` for text and `scale` for numbers. */
function readNumbers(
  { grid, column, top, bottom }: Strip,
  { missing, fill }: Field,
  parse: (text: string) => number,
  scale?: (x: number) => number,
): [Matrix, number[]] {
  const data = new Float64Array(bottom - top);
  const failures: number[] = [];
  const missingNumbers = missing.map((text) => spelledNumber(text, "."));
  for (let row = top; row < bottom; row++) {
    let x = grid.numberAt(row, column);
    const text = grid.textAt(row, column);
    if (text === "") {
      if (missing.length > 0 && missingNumbers.includes(x)) x = NaN;
      else if (scale) x = scale(x);
    } else if (!missing.includes(text)) {
      x = parse(text);
      if (Number.isNaN(x) && !isMissingMark(text) && !/^(?:NaT|NaN)$/.test(text)) failures.push(row);
    }
    data[row - top] = Number.isNaN(x) && typeof fill === "number" ? fill : x;
  }
  return [new Matrix(data.length, 1, data).seal(), failures];
}

function readDates(strip: Strip, field: Field): Converted {
  const { grid, column, top } = strip;
  const { inputFormat, displayFormat, missing } = field;
  const [format = "", other] = inputFormat
    ? [inputFormat]
    : detectDateFormats(wordsOf(strip, missing).filter((text) => /\d/.test(text)));
  if (other !== undefined)
    grid.warn(
      top,
      `the dates in column ${column + 1} are read as '${format}', but may be '${other}'. Say which with setvaropts and 'InputFormat'.`,
    );
  const read =
    format === "" ? () => NaN : inputFormat ? datetimeReader(format) : lenientDatetimeReader(format);
  const [times, failures] = readNumbers(strip, field, read, (serial) => millisecondsOf(grid, serial));
  return { values: new DatetimeArray(times, displayFormat ?? format), failures };
}

export function readField(strip: Strip, field: Field, mark: DecimalMark): Converted {
  const { type, inputFormat, displayFormat } = field;
  if (TEXT_TYPES.includes(type)) return { values: readTexts(strip, field), failures: [] };
  if (type === "datetime") return readDates(strip, field);
  if (type === "duration") {
    const [times, failures] = readNumbers(
      strip,
      field,
      (text) => parseDuration(text, inputFormat),
      (days) => Math.round(days * MILLISECONDS_PER_DAY),
    );
    return { values: new DurationArray(times, displayFormat ?? inputFormat), failures };
  }
  const truth = (text: string): number =>
    type === "logical" && /^(?:true|false)$/i.test(text) ? +/^t/i.test(text) : NaN;
  const [numbers, failures] = readNumbers(strip, field, (text) => spelledNumber(text, mark) ?? truth(text));
  if (type === "double" || !isMatrixClass(type)) return { values: numbers, failures };
  const data =
    type === "logical"
      ? numbers.elements.map((x) => +Boolean(x))
      : fitToClass(numbers.elements.slice(), type);
  return { values: Matrix.of(numbers.size, data, type), failures };
}

/** Whether a column of a text file must be read again for the spelling of what looked like numbers, such as `007`, or for its blanks. */
export function needsSpelling(strip: Strip, { type, isPadded }: Field): boolean {
  const isSpelled = TEXT_TYPES.includes(type) || type === "datetime" || type === "duration";
  return isSpelled && strip.grid instanceof TextGrid && (isPadded || countKind(strip, NUMBER) > 0);
}
