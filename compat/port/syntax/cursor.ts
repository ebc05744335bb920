import { type Token, tokenize } from "./lexer.ts";
import { MAX_NESTING, type Place, ScriptError, type Source } from "./source.ts";
import type { Statement } from "./tree.ts";

/** A position in a file's tokens. It steps over comments and keeps them until they are asked for. */
export class Cursor {
  readonly tokens: readonly Token[];
  position: number = 0;
  /** How deep the tree under construction is. Whoever calls `deepen` restores it. */
  depth: number = 0;
  readonly #source: Source;
  readonly #origin?: Place;
  #comments: Statement[] = [];

  /** Text that stands in quotes on a line of a file has that line as its `origin`, and as the place of all its parts. */
  constructor(source: Source, origin?: Place) {
    this.#origin = origin;
    this.#source = source;
    this.tokens = tokenize(source);
  }

  get token(): Token {
    while (this.tokens[this.position].kind === "comment") {
      const { text, line } = this.tokens[this.position];
      const before = this.tokens[this.position++ - 1];
      const place = this.#origin ?? { source: this.#source, line };
      this.#comments.push({ kind: "comment", text, trailing: before?.line === line, place });
    }
    return this.tokens[this.position];
  }

  get place(): Place {
    const { line } = this.token;
    return this.#origin ?? { source: this.#source, line };
  }

  /** Whether the statement ends here. */
  get atSeparator(): boolean {
    return this.token.kind === "newline" || this.token.kind === "eof" || this.at(",", ";");
  }

  /** The comments passed since the last call. */
  takeComments(): Statement[] {
    return this.#comments.splice(0);
  }

  next(): Token {
    const { token } = this;
    if (token.kind !== "eof") this.position++;
    return token;
  }

  at(...symbols: string[]): boolean {
    return this.token.kind === "symbol" && symbols.includes(this.token.text);
  }

  accept(symbol: string): boolean {
    const found = this.at(symbol);
    if (found) this.position++;
    return found;
  }

  expect(symbol: string): void {
    if (!this.accept(symbol)) this.unexpected(`'${symbol}'`);
  }

  name(): string {
    return this.token.kind === "name" ? this.next().text : this.unexpected("a name");
  }

  /** Names up to `close`, with commas between them. `~` counts as a name. */
  names(close: string): string[] {
    const names: string[] = [];
    while (!this.accept(close)) {
      if (names.length > 0) this.expect(",");
      const name = this.accept("~") ? "~" : this.name();
      if (name !== "~" && names.includes(name)) this.fail(`The name '${name}' is listed twice.`);
      if (names.push(name) > MAX_NESTING) this.fail(`The list has more than ${MAX_NESTING} names.`);
    }
    return names;
  }

  deepen(): void {
    if (++this.depth > MAX_NESTING) {
      this.fail(`Blocks, brackets and operators are nested more than ${MAX_NESTING} deep.`);
    }
  }

  unexpected(wanted: string): never {
    const { kind, text } = this.token;
    const ending = kind === "eof" ? "the file ends" : "the line ends";
    const found = kind === "eof" || kind === "newline" ? ending : `found '${text.slice(0, 40)}'`;
    return this.fail(`Syntax error: expected ${wanted}, but ${found}.`);
  }

  fail(reason: string, place: Place = this.place): never {
    throw new ScriptError(reason, [place]);
  }
}
