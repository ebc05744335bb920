import type { Place } from "../syntax/source.ts";
import { type Code, INDENT, layOut } from "./code.ts";

/** A line of output, and the source line that it came from. */
export interface Line {
  text: string;
  place?: Place;
}

/** A MATLAB comment as a JavaScript one, which no line separator ends and no tool reads as a directive. */
function toComment(text: string): string {
  const body = text
    .slice(1)
    .replace(/^%(?=\s|$)/, " %%")
    .replace(/[\u2028\u2029]|(?!\t)\p{Cc}/gu, " ");
  return `//${/^\s/.test(body) ? "" : " "}${body.replace(/@(?=ts-|jsx)/gi, "@ ")}`.trimEnd();
}

/** Collects indented lines. */
export class Writer {
  readonly lines: Line[] = [];
  #margin: string = "";
  #mayTakeComment: boolean = false;

  line(code: Code, place?: Place): void {
    for (const text of layOut(code, this.#margin)) this.lines.push({ text, place });
    this.#mayTakeComment = true;
  }

  blank(): void {
    if (this.lines.length > 0) this.lines.push({ text: "" });
    this.#mayTakeComment = false;
  }

  /** A blank line, unless there is one already. */
  separate(): void {
    if (this.lines.at(-1)?.text !== "") this.blank();
  }

  comment(text: string, trailing: boolean): void {
    if (trailing && this.#mayTakeComment) this.lines[this.lines.length - 1].text += ` ${toComment(text)}`;
    else this.lines.push({ text: this.#margin + toComment(text) });
    // A statement such as `clear` is itself a comment, and may have one after it.
    this.#mayTakeComment = !trailing;
  }

  indented(write: () => void): void {
    const margin = this.#margin;
    this.#margin += INDENT;
    write();
    this.#margin = margin;
  }
}
