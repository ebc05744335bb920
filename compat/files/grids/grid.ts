import { MatlabError } from "../../language/errors.ts";
import { Cell } from "../../language/values/cell.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";
import { type Area, EVERYWHERE, NOWHERE } from "./area.ts";

/** What a cell holds. These are bits, so that one mask selects several kinds. */
const BLANK: number = 0;
export const NUMBER: number = 1;
export const BOOLEAN: number = 2;
export const TEXT: number = 4;
/** A formula without a result, or with an error for one. It holds its place among the numbers as NaN. */
export const UNKNOWN: number = 8;
/** A worksheet's `#N/A`, which is how it marks a gap. */
export const NOT_AVAILABLE: number = 16;
/** A serial number that a worksheet shows as a date. */
export const DATE: number = 32;
export const NUMERIC: number = NUMBER | BOOLEAN | UNKNOWN | DATE;
export const FILLED: number = NUMERIC | TEXT | NOT_AVAILABLE;

/** The most cells in a grid, and in a cell array made from one. */
const MAX_CELLS: number = 2 ** 28;
export const MAX_ITEMS: number = 2 ** 25;

export function checkCells(subject: string, rows: number, columns: number, limit: number = MAX_CELLS): void {
  if (rows * columns > limit)
    throw new MatlabError(
      `${subject}: ${rows}×${columns} cells are over the limit of ${limit}.`,
      "radbas:fileLimit",
    );
}

/** The cells of a text file or a worksheet, in columns. Subscripts are 0-based. */
export class FileGrid {
  /** What opens a message about the grid. */
  readonly subject: string;
  /** The serial number of 1 January 1970 among its dates. */
  epoch: number = 25_569;
  /** The rows that there is room for. */
  readonly #height: number;
  #width: number = 0;
  #numbers: Float64Array = new Float64Array(0);
  #kinds: Uint8Array = new Uint8Array(0);
  readonly #texts: string[][] = [];

  constructor(subject: string, height: number, width: number) {
    this.subject = subject;
    this.#height = height;
    this.#widen(width);
  }

  #widen(least: number): void {
    checkCells(this.subject, this.#height, least);
    this.#width = Math.max(least, Math.ceil(1.5 * this.#width));
    const numbers = new Float64Array(this.#height * this.#width);
    const kinds = new Uint8Array(numbers.length);
    numbers.set(this.#numbers);
    kinds.set(this.#kinds);
    this.#numbers = numbers;
    this.#kinds = kinds;
  }

  setNumber(row: number, column: number, number: number, kind: number = NUMBER): void {
    if (column >= this.#width) this.#widen(column + 1);
    this.#numbers[row + column * this.#height] = number;
    this.#kinds[row + column * this.#height] = kind;
  }

  /** For a `kind` other than `TEXT`, the text only describes the cell in messages. */
  setText(row: number, column: number, text: string, kind: number = TEXT): void {
    this.setNumber(row, column, Number.NaN, kind);
    this.#texts[column] ??= [];
    this.#texts[column][row] = text;
  }

  kindAt(row: number, column: number): number {
    return row < this.#height && column < this.#width ? this.#kinds[row + column * this.#height] : BLANK;
  }

  /** `""` for a cell that is not text. */
  textAt(row: number, column: number): string {
    return this.kindAt(row, column) === TEXT ? this.#texts[column][row] : "";
  }

  /** NaN for a cell that is blank or text. */
  numberAt(row: number, column: number): number {
    return this.kindAt(row, column) === BLANK ? Number.NaN : this.#numbers[row + column * this.#height];
  }

  /** NaN for a blank cell. */
  valueAt(row: number, column: number): number | boolean | string {
    const kind = this.kindAt(row, column);
    if (kind === TEXT) return this.#texts[column][row];
    const number = this.numberAt(row, column);
    return kind === BOOLEAN ? number !== 0 : number;
  }

  /** The smallest rectangle that holds every cell of the given kinds in an area. */
  bounds(kinds: number, within: Area = EVERYWHERE): Area {
    const end = Math.min(within.bottom, this.#height);
    let [top, left, bottom, right] = [Infinity, Infinity, 0, 0];
    for (let column = within.left; column < Math.min(within.right, this.#width); column++) {
      let [first, last] = [within.top, end - 1];
      while (first < end && !(this.kindAt(first, column) & kinds)) first++;
      if (first >= end) continue;
      while (!(this.kindAt(last, column) & kinds)) last--;
      [top, left] = [Math.min(top, first), Math.min(left, column)];
      [bottom, right] = [Math.max(bottom, last + 1), column + 1];
    }
    return bottom === 0 ? NOWHERE : { top, left, bottom, right };
  }

  /** What a message calls a row. */
  rowName(row: number): string {
    return `row ${row + 1}`;
  }

  error(row: number, problem: string): MatlabError {
    return new MatlabError(`${this.subject}, ${this.rowName(row)}: ${problem}`, "radbas:badTable");
  }

  warn(row: number, problem: string): void {
    warn(`${this.subject}, ${this.rowName(row)}: ${problem}`, "radbas:doubtfulTable");
  }

  /** An area that counts rows as the file does, as one of this grid. */
  fromFile(area: Area): Area {
    return area;
  }

  /** Calls `visit` for each cell of an area that was set with `setText` to one of the `kinds`, row by row. */
  visitTexts(
    within: Area,
    visit: (text: string, row: number, column: number) => void,
    kinds: number = TEXT,
  ): void {
    const { top, left, bottom, right } = this.bounds(kinds, within);
    for (let row = top; row < bottom; row++) {
      for (let column = left; column < right; column++) {
        if (this.kindAt(row, column) & kinds) visit(this.#texts[column][row], row, column);
      }
    }
  }

  /** A cell array of what `read` gives for each cell of a closed area. */
  cells<Item extends Value>(area: Area, read: (row: number, column: number) => Item): Cell<Item> {
    const { top, left, bottom, right } = area;
    checkCells(this.subject, bottom - top, right - left, MAX_ITEMS);
    const items: Item[] = [];
    for (let column = left; column < right; column++) {
      for (let row = top; row < bottom; row++) items.push(read(row, column));
    }
    return new Cell([bottom - top, right - left], items);
  }

  /**
   * The numbers of a closed area, with NaN for text and `filler` for blanks. A large area is packed into
   * the grid's own storage, so this must be the last that is read of the grid's numbers.
   */
  takeNumbers({ top, left, bottom, right }: Area, filler: number = Number.NaN): Matrix {
    const [rows, columns] = [bottom - top, right - left];
    checkCells(this.subject, rows, columns);
    const [source, kinds, height] = [this.#numbers, this.#kinds, this.#height];
    const inPlace = bottom <= height && right <= this.#width && 2 * rows * columns > source.length;
    const data = inPlace ? source.subarray(0, rows * columns) : new Float64Array(rows * columns);
    for (let column = left, k = 0; column < right; column++) {
      const end = column < this.#width ? height : 0;
      for (let row = top, at = top + column * height; row < bottom; row++, at++) {
        data[k++] = row < end && kinds[at] !== BLANK ? source[at] : filler;
      }
    }
    return new Matrix(rows, columns, data).seal();
  }
}
