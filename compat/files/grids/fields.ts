/** Cuts text into rows and fields, without making a string of any. */

/** How the fields of a row are told apart. */
export interface Dialect {
  /** Each of these characters ends a field, so two in a row have an empty field between them. */
  readonly delimiters: string;
  /** Whether a run of blanks ends a field too. Otherwise blanks are only trimmed. */
  readonly splitsAtBlanks: boolean;
  /** Further characters that count as blanks. */
  readonly blanks?: string;
  /** Each of these characters hides the rest of its line. */
  readonly comments?: string;
  /** A character that is no part of a row's last field, like the semicolon in a matrix literal. */
  readonly terminator?: string;
}

const ORDINARY: number = 0;
const BLANK: number = 1;
const DELIMITER: number = 2;
const ROW_END: number = 3;

const QUOTE: number = 34;
/** Besides space and tab: no-break and ideographic space, a stray byte-order mark and DOS's end of file. */
const BLANKS: string = " \t\xa0\u3000\ufeff\x1a";

export class Fields {
  /** The text, which ends in `\n`, and where the current field lies in it, less its blanks and quotes. */
  text: string = "";
  start: number = 0;
  end: number = 0;
  /** Whether the current field is the last of its row. */
  isLast: boolean = true;
  /** The line ends that have been passed. */
  lines: number = 0;
  isQuoted: boolean = false;
  /** Where the current field's blanks start and end. */
  #before: number = 0;
  #after: number = 0;
  #position: number = 0;
  readonly #roles: Uint8Array = new Uint8Array(2 ** 16);
  readonly #splitsAtBlanks: boolean;
  readonly #terminator: number;

  constructor({ delimiters, splitsAtBlanks, blanks = "", comments = "", terminator }: Dialect) {
    this.#terminator = terminator?.charCodeAt(0) ?? -1;
    this.#splitsAtBlanks = splitsAtBlanks;
    for (const character of BLANKS + blanks) this.#roles[character.charCodeAt(0)] = BLANK;
    for (const character of delimiters) this.#roles[character.charCodeAt(0)] = DELIMITER;
    for (const character of `\n${comments}`) this.#roles[character.charCodeAt(0)] = ROW_END;
  }

  begin(text: string): void {
    this.text = text;
    this.#position = 0;
  }

  get isDone(): boolean {
    return this.#position >= this.text.length;
  }

  /** The current field as a string. */
  get field(): string {
    const field = this.text.slice(this.start, this.end);
    return this.isQuoted ? field.replaceAll('""', '"') : field;
  }

  /** The current field with the blanks around it, unless those are what delimits it. */
  get paddedField(): string {
    return this.isQuoted || this.#splitsAtBlanks ? this.field : this.text.slice(this.#before, this.#after);
  }

  /** Passes over what is left of the line. */
  skipLine(): void {
    this.#position = this.text.indexOf("\n", this.#position) + 1;
    this.lines++;
  }

  #skipBlanks(from: number): number {
    let position = from;
    while (this.#roles[this.text.charCodeAt(position)] === BLANK) position++;
    return position;
  }

  /** The quote that closes a field, or -1 if the one at `open` is just a character. */
  #closingQuote(open: number): number {
    const { text } = this;
    let close = text.indexOf('"', open + 1);
    while (close >= 0 && text.charCodeAt(close + 1) === QUOTE) close = text.indexOf('"', close + 2);
    if (close < 0) return -1;
    const after = this.#splitsAtBlanks ? close + 1 : this.#skipBlanks(close + 1);
    if (this.#roles[text.charCodeAt(after)] === ORDINARY) return -1;
    for (let at = open; at < close; at++) if (text.charCodeAt(at) === 10) this.lines++;
    return close;
  }

  /** Moves to the next field. */
  next(): void {
    const { text } = this;
    const roles = this.#roles;
    const start = this.#skipBlanks(this.#position);
    const close = text.charCodeAt(start) === QUOTE ? this.#closingQuote(start) : -1;
    this.isQuoted = close >= 0;
    let end = close + 1;
    if (close < 0) {
      const inside = this.#splitsAtBlanks ? ORDINARY : BLANK;
      end = start;
      while (roles[text.charCodeAt(end)] <= inside) end++;
      while (end > start && roles[text.charCodeAt(end - 1)] === BLANK) end--;
    }
    this.start = close < 0 ? start : start + 1;
    this.end = close < 0 ? end : close;

    const after = this.#skipBlanks(end);
    const role = roles[text.charCodeAt(after)];
    this.#before = this.#position;
    this.#after = after;
    this.#position = role === DELIMITER ? after + 1 : after;
    this.isLast = role === ROW_END;
    if (!this.isLast) return;
    this.skipLine();
    if (close >= 0 || end === start || text.charCodeAt(end - 1) !== this.#terminator) return;
    do this.end--;
    while (this.end > start && roles[text.charCodeAt(this.end - 1)] === BLANK);
  }

  /** The fields of the next row, as strings. */
  row(): string[] {
    const row: string[] = [];
    do {
      this.next();
      row.push(this.field);
    } while (!this.isLast);
    return row;
  }
}
