import { anyOf } from "../../library/text/search.ts";
import { parseNumber } from "../../library/text/str2double.ts";
import type { Conversion } from "./scan-format.ts";

export interface ScanRules {
  readonly delimiters: readonly string[];
  readonly whitespace: string;
  /** Whether several delimiters in a row count as one. */
  readonly mergesDelimiters: boolean;
  /** What opens a comment and, unless the line's end does, what closes it. */
  readonly comment: readonly string[];
  readonly treatedAsEmpty: readonly string[];
  readonly emptyValue: number;
}

const NUMBER: RegExp = /[-+]?(?:(?:\d+\.?\d*|\.\d+)(?:[ed][-+]?\d+)?|inf|nan)/iy;
const QUOTED: RegExp = /"[^"]*(?:""[^"]*)*"/y;
const LINE_END: RegExp = /\r\n?|\n/y;

/** An expression that matches any of `texts`, or nothing if there is none. */
function either(texts: readonly string[]): string {
  return texts.length === 0 ? "(?!)" : `(?:${anyOf(texts)})`;
}

/** Reads fields from text by `textscan`'s rules. */
export class Scanner {
  position: number;
  readonly #text: string;
  readonly #emptyValue: number;
  /** What is passed over before a field, and before a row. */
  readonly #padding: RegExp;
  readonly #gap: RegExp;
  readonly #delimiter: RegExp;
  readonly #word: RegExp;
  readonly #empty: RegExp;
  readonly #restOfLine: RegExp;
  readonly #fieldEnd: RegExp;
  readonly #sets: Map<string, RegExp> = new Map();

  constructor(text: string, start: number, rules: ScanRules) {
    const { delimiters, comment, mergesDelimiters } = rules;
    this.position = start;
    this.#text = text;
    this.#emptyValue = rules.emptyValue;
    const cutsAtLines = delimiters.some((delimiter) => /[\r\n]/.test(delimiter));
    const marks = cutsAtLines ? ["\r\n", "\r", "\n", ...delimiters] : delimiters;
    const blanks = [...rules.whitespace].filter((blank) => !marks.includes(blank) && !/[\r\n]/.test(blank));
    const remark =
      either(comment.slice(0, 1)) + (comment.length > 1 ? `[^]*?${either([comment[1]])}` : "[^\\r\\n]*");
    const padding = `${either(blanks)}|${remark}${mergesDelimiters ? `|${either(marks)}` : ""}`;
    // Without delimiters, a line end is a blank like any other.
    this.#padding = new RegExp(`(?:${padding}${marks.length === 0 ? "|[\\r\\n]" : ""})*`, "y");
    this.#gap = new RegExp(`(?:${remark}(?:\\r\\n?|\\n)|${padding}${cutsAtLines ? "" : "|[\\r\\n]"})*`, "y");
    this.#restOfLine = new RegExp(`(?:${padding})*(?:[\\r\\n]|$)`, "y");
    this.#fieldEnd = new RegExp(`${padding}|${either(marks)}|[\\r\\n]|$`, "y");
    this.#delimiter = new RegExp(`${either(blanks)}*${either(marks)}?`, "y");
    this.#word = new RegExp(`[^\\r\\n]*?(?=${either(marks.length > 0 ? marks : blanks)}|[\\r\\n]|$)`, "y");
    this.#empty = new RegExp(`${either(rules.treatedAsEmpty)}|(?=${either(marks)}|[\\r\\n]|$)`, "y");
  }

  get isDone(): boolean {
    return this.position >= this.#text.length;
  }

  /** Consumes what a sticky expression matches within `width` characters. */
  #take(expression: RegExp, width: number = Infinity): string | undefined {
    const start = this.position;
    const isWhole = width === Infinity;
    expression.lastIndex = isWhole ? start : 0;
    if (!expression.test(isWhole ? this.#text : this.#text.slice(start, start + width))) return undefined;
    this.position = expression.lastIndex + (isWhole ? 0 : start);
    return this.#text.slice(start, this.position);
  }

  #sees(expression: RegExp): boolean {
    expression.lastIndex = this.position;
    return expression.test(this.#text);
  }

  #pattern(source: string): RegExp {
    const expression = this.#sets.get(source) ?? new RegExp(source, "y");
    this.#sets.set(source, expression);
    return expression;
  }

  startRow(): void {
    this.#take(this.#gap);
  }

  /** Whether nothing but blanks is left of the line. */
  get isAtLineEnd(): boolean {
    return this.#sees(this.#restOfLine);
  }

  /** Whether nothing but blanks is left of the text. */
  get isAtTextEnd(): boolean {
    return this.#sees(this.#pattern("\\s*$"));
  }

  /** Whether a blank, a delimiter, a comment or the line's end comes next. */
  get isAtFieldEnd(): boolean {
    return this.#sees(this.#fieldEnd);
  }

  /** Whether the line ended here. */
  endLine(): boolean {
    return this.#take(LINE_END) !== undefined;
  }

  /** The next field, or `undefined` if the text does not fit. */
  read({ reads, width, text }: Conversion): number | string | undefined {
    if (reads !== "set" || !text.startsWith("[^")) this.#take(this.#padding);
    else this.#take(this.#pattern("[ \\t]*"));
    switch (reads) {
      case "number": {
        if (this.#take(this.#empty) !== undefined) return this.#emptyValue;
        const number = this.#take(NUMBER, width);
        return number === undefined ? undefined : parseNumber(number);
      }
      case "quoted":
        return this.#take(QUOTED)?.slice(1, -1).replaceAll('""', '"') ?? this.#take(this.#word, width);
      case "word":
        return this.#take(this.#word, width);
      case "characters":
        return this.#take(this.#pattern("[^]+"), width);
      case "set":
        return this.#take(this.#pattern(`${text}*`), width);
      case "literal":
        return this.#take(this.#pattern(anyOf([text])));
    }
  }

  /** Passes the delimiter after a field, unless the format spells it out as what comes `next`. */
  endField(next: Conversion | undefined): void {
    if (next?.reads !== "literal" || !this.#text.startsWith(next.text, this.position))
      this.#take(this.#delimiter);
  }
}
