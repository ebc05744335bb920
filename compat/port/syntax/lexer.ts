import { isCommand, readWords } from "./command.ts";
import { LINE_END, MAX_SOURCE_LENGTH, ScriptError, type Source } from "./source.ts";

export interface Token {
  /** A `word` is an argument in command syntax. A `symbol` is an operator, a bracket or a keyword. */
  kind: "number" | "chars" | "string" | "name" | "word" | "symbol" | "shell" | "comment" | "newline" | "eof";
  /** The source text, quotes included. */
  text: string;
  line: number;
}

const KEYWORDS: RegExp =
  /^(?:break|case|catch|classdef|continue|else|elseif|end|for|function|if|otherwise|parfor|return|switch|try|while)$/;
/** The lines that open a block of declarations. Elsewhere these two words are ordinary names. */
const OPENERS: ReadonlyMap<string, RegExp> = /* @__PURE__ */ new Map([
  ["arguments", /^\s*(?:\(\s*(?:Input|Output|Repeating)\b[^)]*\)\s*)?(?:$|%)/],
  ["properties", /^\s*(?:$|[%,;]|\(\s*[A-Z~])/],
]);
const NAME: RegExp = /[A-Za-z]\w*/y;
// A point that begins an operator or a continuation is not part of the number: `1./x`.
const NUMBER: RegExp =
  /0[xX][\da-fA-F]+|(?:\d+(?:\.(?![*/\\^']|\.\.)\d*)?|\.\d+)(?:[eEdD][-+]?\d+)?(?:[ij]\b)?/y;
const SYMBOL: RegExp = /\.[*/\\^']|[<>=~]=|&&|\|\||[-+*/\\^<>=~&|:,;()[\]{}@.']/y;
const SPACE: RegExp = /\s+/y;
/** What begins a new element after a space inside brackets: `[a -b]` has two, `[a - b]` one. */
const ELEMENT: RegExp = /[\w'"([{@]|\.\d|[-+](?!\s|$|\.\.\.)|~(?!=)/y;

/** What an open bracket began. Only in a `literal` does a space separate elements. */
type Bracket = "literal" | "subscripts" | "parameters";

class Lexer {
  readonly tokens: Token[] = [];
  readonly #source: Source;
  readonly #brackets: Bracket[] = [];
  /** The names assigned so far. They tell `a -1` from `format -x`. */
  readonly #variables: Set<string> = new Set();
  /** The names in this statement that an `=` would assign. */
  #candidates: string[] = [];
  #text: string = "";
  #line: number = 0;
  #at: number = 0;
  #commentDepth: number = 0;
  #atStatement: boolean = true;
  #inHeader: boolean = false;
  #inCommand: boolean = false;
  #inClass: boolean = false;
  /** In an `arguments` or `properties` block, `x double` is not a command. */
  #inDeclarations: boolean = false;
  #afterValue: boolean = false;
  #afterSpace: boolean = false;
  #continued: boolean = false;

  constructor(source: Source) {
    this.#source = source;
  }

  readLine(text: string): void {
    this.#text = text;
    this.#line++;
    this.#at = 0;
    const trimmed = text.trim();
    if (trimmed === "%{" || this.#commentDepth > 0) {
      const change = Number(trimmed === "%{") - Number(trimmed === "%}");
      this.#commentDepth += change;
      if (change !== 0) return;
      this.#push("comment", `%${text}`);
    } else if (this.#continued && trimmed.startsWith("%")) {
      this.#push("comment", trimmed);
    } else {
      this.#continued = false;
      if (this.#inCommand) this.#readWords();
      while (this.#at < text.length) this.#readToken();
    }
    if (this.#continued) return;
    this.#push("newline", "\n");
    this.#afterValue = false;
    if (this.#brackets.length === 0) this.#endStatement();
  }

  #readToken(): void {
    const char = this.#text[this.#at];
    if (this.#take(SPACE)) {
      this.#afterSpace = true;
    } else if (char === "%") {
      this.#push("comment", this.#takeRest());
    } else if (this.#text.startsWith("...", this.#at)) {
      const remark = this.#takeRest().replace(/^\.+\s*%?/, "");
      if (remark !== "") this.#push("comment", `%${remark}`);
      this.#continued = this.#afterSpace = true;
    } else if (char === "!" && this.#atStatement) {
      this.#push("shell", this.#takeRest());
    } else {
      const separates = this.#afterValue && this.#afterSpace && this.#brackets.at(-1) === "literal";
      if (separates && this.#look(ELEMENT)) this.#symbol(",");
      this.#readCode(char);
      this.#afterSpace = false;
    }
  }

  #readCode(char: string): void {
    if (char === '"' || (char === "'" && !this.#afterValue)) {
      this.#value(char === '"' ? "string" : "chars", this.#takeQuoted(char));
    } else if (this.#look(NUMBER)) {
      this.#value("number", this.#take(NUMBER));
    } else if (this.#look(NAME)) {
      this.#name(this.#take(NAME));
    } else if (this.#look(SYMBOL)) {
      this.#symbol(this.#take(SYMBOL));
    } else {
      const code = this.#text.codePointAt(this.#at) ?? 0;
      const shown = code > 32 ? `'${String.fromCodePoint(code)}' ` : "";
      const unicode = code.toString(16).toUpperCase().padStart(4, "0");
      this.#fail(`The character ${shown}(U+${unicode}) is not MATLAB syntax outside a comment or text.`);
    }
  }

  #name(name: string): void {
    const outermost = this.#brackets.length === 0;
    if (KEYWORDS.test(name) && this.tokens.at(-1)?.text !== "." && (outermost || name === "end")) {
      this.#push("symbol", name);
      this.#afterValue = !outermost;
      this.#atStatement = outermost && /^(?:else|try|otherwise|end)$/.test(name);
      this.#inHeader = name === "function";
      this.#inClass ||= name === "classdef";
      this.#inDeclarations &&= !outermost;
      return;
    }
    const mayOpen = this.#atStatement && !this.#inDeclarations && (this.#inClass || name === "arguments");
    if (mayOpen && OPENERS.get(name)?.test(this.#text.slice(this.#at))) {
      this.#symbol(name);
      this.#inDeclarations = true;
      return;
    }
    // A name straight after a whole expression begins the body, as in `if done hold off, end`.
    const first = this.#atStatement || (outermost && this.#afterValue && !this.#inHeader);
    this.#value("name", name);
    if (this.#inHeader) this.#variables.add(name);
    else if (this.#brackets.at(-1) !== "subscripts") this.#candidates.push(name);
    if (first && !this.#inDeclarations && isCommand(this.#text.slice(this.#at), this.#variables.has(name)))
      this.#readWords();
  }

  #symbol(text: string): void {
    const previous = this.tokens.at(-1)?.text;
    this.#push("symbol", text);
    const indexes = this.#afterValue && !(this.#inDeclarations && this.#afterSpace);
    this.#afterValue = text === "'" || text === ".'";
    this.#atStatement = false;
    if (text === "(") this.#brackets.push(previous === "@" ? "parameters" : "subscripts");
    else if (text === "[" || text === "{")
      this.#brackets.push(indexes && text === "{" ? "subscripts" : "literal");
    else if (")]}".includes(text)) this.#afterValue = this.#brackets.pop() !== "parameters";
    else if (text === "=") for (const name of this.#candidates.splice(0)) this.#variables.add(name);
    else if (",;".includes(text) && this.#brackets.length === 0) this.#endStatement();
  }

  #readWords(): void {
    const { words, length, unclosed } = readWords(this.#text.slice(this.#at));
    if (unclosed) this.#fail("The text has no closing quote.");
    for (const word of words) this.#push("word", word);
    this.#at += length;
    this.#inCommand = true;
  }

  #endStatement(): void {
    this.#atStatement = true;
    this.#inHeader = this.#inCommand = false;
    this.#candidates = [];
  }

  #value(kind: Token["kind"], text: string): void {
    this.#push(kind, text);
    this.#afterValue = true;
    this.#atStatement = false;
  }

  #push(kind: Token["kind"], text: string): void {
    this.tokens.push({ kind, text, line: this.#line });
  }

  #look(pattern: RegExp): string {
    pattern.lastIndex = this.#at;
    return pattern.exec(this.#text)?.[0] ?? "";
  }

  #take(pattern: RegExp): string {
    return this.#takeTo(this.#at + this.#look(pattern).length);
  }

  #takeRest(): string {
    return this.#takeTo(this.#text.length);
  }

  #takeQuoted(mark: string): string {
    let close = this.#text.indexOf(mark, this.#at + 1);
    while (close >= 0 && this.#text[close + 1] === mark) close = this.#text.indexOf(mark, close + 2);
    if (close < 0) this.#fail("The text has no closing quote.");
    return this.#takeTo(close + 1);
  }

  #takeTo(end: number): string {
    const text = this.#text.slice(this.#at, end);
    this.#at = end;
    return text;
  }

  #fail(reason: string): never {
    throw new ScriptError(reason, [{ source: this.#source, line: this.#line }]);
  }
}

/** Splits a file into tokens. A space that separates elements inside brackets becomes a comma. */
export function tokenize(source: Source): Token[] {
  if (source.text.length > MAX_SOURCE_LENGTH) {
    throw new ScriptError(`${source.path} is longer than the limit of ${MAX_SOURCE_LENGTH} characters.`, []);
  }
  // DOS editors ended a file with Ctrl-Z.
  const lines = source.text.split("\x1a", 1)[0].trimEnd().split(LINE_END);
  const lexer = new Lexer(source);
  for (const line of lines) lexer.readLine(line);
  lexer.tokens.push({ kind: "eof", text: "", line: lines.length });
  return lexer.tokens;
}
