import { parseNumber } from "../../library/text/str2double.ts";
import type { Area } from "./area.ts";
import { type Dialect, Fields } from "./fields.ts";
import { checkCells, FileGrid } from "./grid.ts";
import { type DecimalMark, plainNumber, spelledNumber } from "./numbers.ts";
import type { Pieces } from "./pieces.ts";

export interface TextRules {
  readonly dialect: Dialect;
  /** For tables as people save them, whose digits may be grouped. Without it, numbers are as MATLAB writes them. */
  readonly mark?: DecimalMark;
  /** Whether a line of nothing but delimiters counts as empty. */
  readonly skipsBareRows?: boolean;
  /** Whether comment lines among the data are passed over. */
  readonly skipsComments?: boolean;
  readonly skippedLines?: number;
  /** The columns whose fields stay text, even if they spell numbers. */
  readonly textColumns?: ReadonlySet<number>;
  /** Those of the text columns whose fields keep the blanks around them. */
  readonly paddedColumns?: ReadonlySet<number>;
  /** Whether an empty line is a row, of no fields. */
  readonly keepsEmptyLines?: boolean;
  /** Whether a number with commas between its thousands stays text. */
  readonly keepsGrouped?: boolean;
}

/** A delimited text, cut into cells. Empty lines have no row, unless the rules keep them. */
export class TextGrid extends FileGrid {
  readonly rules: TextRules;
  rows: number = 0;
  /** The 1-based line on which each row starts. */
  readonly lines: Int32Array;
  /** The number of fields in each row, empty ones included. */
  readonly widths: Int32Array;
  /** The lines that have no row: those that are empty, and those that have only delimiters. */
  readonly emptyLines: number[] = [];
  readonly bareLines: number[] = [];
  /** The lines that were passed over as comments, though they have digits and as many fields as the row above. */
  readonly rowLikeComments: number[] = [];
  readonly #fields: Fields;
  #hasNumbers: boolean = false;

  constructor(subject: string, pieces: Pieces, rules: TextRules) {
    const fields = new Fields(rules.dialect);
    let [height, width, longest] = [0, 0, "\n"];
    for (const piece of pieces) {
      for (
        let start = 0, end = piece.indexOf("\n");
        end >= 0;
        start = end + 1, end = piece.indexOf("\n", start)
      ) {
        if (++height > (rules.skippedLines ?? 0) && end - start >= longest.length)
          longest = piece.slice(start, end + 1);
      }
      // A guess from a row that is likely to be data saves growing the grid.
      if (width > 0 || height < 100) continue;
      fields.begin(piece.slice(piece.lastIndexOf("\n", piece.length - 2) + 1));
      width = fields.isDone ? 0 : fields.row().length;
    }
    // One overlong row among many is refused now, and not after the grid has grown to its limit.
    fields.begin(longest);
    checkCells(subject, height, fields.row().findLastIndex(Boolean) + 1);
    super(subject, height, width);
    this.rules = rules;
    this.#fields = new Fields(rules.dialect);
    this.lines = new Int32Array(height);
    this.widths = new Int32Array(height);
    fields.lines = 0;
    for (const piece of pieces) {
      for (fields.begin(piece); !fields.isDone; ) {
        if (fields.lines < (rules.skippedLines ?? 0)) fields.skipLine();
        else this.#readRow(fields);
      }
    }
  }

  #readRow(fields: Fields): void {
    const { mark, skipsComments, skipsBareRows, textColumns, paddedColumns, keepsEmptyLines } = this.rules;
    const markCode = (mark ?? ".").charCodeAt(0);
    const row = this.rows;
    let column = 0;
    let isEmpty = true;
    this.lines[row] = fields.lines + 1;
    do {
      fields.next();
      if (paddedColumns?.has(column) && fields.paddedField !== "") {
        this.setText(row, column, fields.paddedField);
        isEmpty &&= fields.end === fields.start;
      } else if (fields.end > fields.start) {
        const number = plainNumber(fields.text, fields.start, fields.end, markCode);
        if (textColumns?.has(column)) this.setText(row, column, fields.field);
        else if (!Number.isNaN(number)) {
          this.setNumber(row, column, number);
          this.#hasNumbers = true;
        } else if (
          column === 0 &&
          skipsComments &&
          this.#hasNumbers &&
          !fields.isQuoted &&
          isComment(fields.field)
        ) {
          this.#skipComment(fields);
          return;
        } else this.#setOther(row, column, fields.field);
        isEmpty = false;
      }
      column++;
    } while (!fields.isLast);
    // Quotes are how a writer tells a row of missing values from an empty line.
    if (isEmpty && fields.isQuoted) {
      if (mark) for (let k = 0; k < column; k++) this.setNumber(row, k, Number.NaN);
    } else if (isEmpty && keepsEmptyLines) column = 0;
    else if (isEmpty && (column === 1 || skipsBareRows)) {
      (column === 1 ? this.emptyLines : this.bareLines).push(this.lines[row]);
      return;
    }
    this.widths[this.rows++] = column;
  }

  #skipComment(fields: Fields): void {
    const { start, text } = fields;
    if (!fields.isLast) fields.skipLine();
    const line = text.slice(start, text.indexOf("\n", start));
    if (/\d/.test(line) && this.split(line).length === this.widths[this.rows - 1])
      this.rowLikeComments.push(this.lines[this.rows]);
  }

  #setOther(row: number, column: number, field: string): void {
    const { mark, keepsGrouped } = this.rules;
    const number = mark ? spelledNumber(field, mark) : parseNumber(field.trim());
    if (number === undefined || (keepsGrouped && mark === "." && field.includes(",")))
      this.setText(row, column, field);
    else this.setNumber(row, column, number);
  }

  /** The fields of one line of the text, up to the last that is not empty. */
  split(line: string): string[] {
    this.#fields.begin(`${line}\n`);
    const row = this.#fields.row();
    return row.slice(0, row.findLastIndex(Boolean) + 1);
  }

  override rowName(row: number): string {
    return `line ${this.lines[row]}`;
  }

  /** The file counts lines, among them the empty and the skipped ones. */
  override fromFile(area: Area): Area {
    const rowAt = (line: number): number => {
      const row = this.lines.subarray(0, this.rows).findIndex((first) => first > line);
      return row < 0 ? this.rows : row;
    };
    return { ...area, top: rowAt(area.top), bottom: rowAt(area.bottom) };
  }
}

/** Whether a row's first field opens a comment. `#N/A` and its like are values, and `#12` or `#A7` is a label. */
export function isComment(field: string): boolean {
  return /^(?:%|#(?![A-Z/0]+[!?]?$)|\/\/)/.test(field) && !/^#[A-Za-z]*\d\w*$/.test(field);
}
