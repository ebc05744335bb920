/** Breaking code into lines. */
import type { Place } from "../syntax/source.ts";

/** A line of output, and the source line that it came from. */
export interface Line {
  text: string;
  place?: Place;
}

/** Code that is not yet broken into lines. */
export type Code = string | readonly Code[] | Group | Rows | Chain;

/** Items between brackets, with commas. If they do not fit on a line, they get lines of their own. */
interface Group {
  readonly open: string;
  readonly items: readonly Code[];
  readonly close: string;
  /** Whether it holds one expression, which no comma may follow. */
  readonly sole?: boolean;
  /** Whether its items are short, and fill each line. */
  readonly fills?: boolean;
  /** Whether its last item may start on the first line and be broken itself, as the array in `f([...])` may. */
  readonly hugs?: boolean;
}

/** The inside of braces, as lines. An empty row is a blank line. */
interface Rows {
  readonly rows: readonly { code: Code; place?: Place }[];
}

/** Operands and the operators between them. A line may break after each operator. */
interface Chain {
  readonly links: readonly Code[];
}

export const WIDTH: number = 110;
export const INDENT: string = "  ";

export function group(
  open: string,
  items: readonly Code[],
  close: string,
  manner: Pick<Group, "fills" | "hugs"> = {},
): Code {
  return { open, items, close, ...manner };
}

export function parenthesised(code: Code): Code {
  return { open: "(", items: [code], close: ")", sole: true };
}

export function braced(items: readonly Code[], fills: boolean = false): Code {
  return items.length === 0 ? "{}" : group("{ ", items, " }", { fills });
}

/** The length of code on one line, or any number above `limit`. */
function widthOf(code: Code, limit: number): number {
  if (typeof code === "string") return code.length;
  if ("rows" in code) return Infinity;
  const parts = "items" in code ? code.items : "links" in code ? code.links : code;
  let width = "items" in code ? code.open.length + code.close.length + 2 * Math.max(parts.length - 1, 0) : 0;
  for (let i = 0; i < parts.length && width <= limit; i++) width += widthOf(parts[i], limit - width);
  return width;
}

function flat(code: Code): string {
  if (typeof code === "string" || "rows" in code) return typeof code === "string" ? code : "";
  if ("links" in code) return flat(code.links);
  return "items" in code ? code.open + code.items.map(flat).join(", ") + code.close : code.map(flat).join("");
}

function isSpread(code: Code): boolean {
  return typeof code === "string" ? code.startsWith("...") : Array.isArray(code) && isSpread(code[0]);
}

export function layOut(code: Code, margin: string, place?: Place): Line[] {
  const lines: Line[] = [{ text: margin, place }];
  const append = (text: string): void => {
    lines[lines.length - 1].text += text;
  };
  const startLine = (text: string, at: Place | undefined = lines[lines.length - 1].place): void =>
    void lines.push({ text, place: at });
  const fits = (part: Code, trailing: number): boolean =>
    lines[lines.length - 1].text.length + widthOf(part, WIDTH) + trailing <= WIDTH;

  const print = (part: Code, indent: string, trailing: number): void => {
    if (typeof part === "string" || fits(part, trailing)) append(flat(part));
    else if ("rows" in part) printRows(part, indent);
    else if ("links" in part) printChain(part, indent, trailing);
    else if ("items" in part) printGroup(part, indent, trailing);
    else {
      part.forEach((inner, i) => {
        // What follows stays on the line, up to the next place where it can break.
        const stop = part.findIndex((later, j) => j > i && typeof later !== "string");
        const tail = widthOf(part.slice(i + 1, stop < 0 ? undefined : stop), WIDTH);
        print(inner, indent, tail + (stop < 0 ? trailing : 0));
      });
    }
  };

  const printChain = ({ links }: Chain, indent: string, trailing: number): void => {
    const inner =
      lines[lines.length - 1].text === indent || indent.length > WIDTH / 2 ? indent : indent + INDENT;
    links.forEach((link, i) => {
      const after = i < links.length - 1 ? 0 : trailing;
      if (i > 0 && !fits(link, after)) {
        lines[lines.length - 1].text = lines[lines.length - 1].text.trimEnd();
        startLine(inner);
      }
      print(link, i > 0 ? inner : indent, after);
    });
  };

  const printRows = ({ rows }: Rows, indent: string): void => {
    append("{");
    for (const row of rows) {
      startLine(row.code === "" ? "" : indent + INDENT, row.place);
      print(row.code, indent + INDENT, 0);
    }
    startLine(`${indent}}`, place);
  };

  const printGroup = (
    { open, items, close, sole, fills, hugs }: Group,
    indent: string,
    trailing: number,
  ): void => {
    const head = [open, ...items.slice(0, -1).flatMap((item) => [item, ", "])];
    if (hugs && fits(head, WIDTH / 4)) {
      const last = items[items.length - 1];
      // A sum that fits on a line of its own is not broken.
      const isApart =
        typeof last === "object" &&
        "links" in last &&
        indent.length + INDENT.length + widthOf(last, WIDTH) + close.length + trailing <= WIDTH;
      append(isApart ? flat(head).trimEnd() : flat(head));
      if (isApart) startLine(indent + INDENT);
      print(last, indent, close.length + trailing);
      append(close);
      return;
    }
    // Code that is nested too deeply to be read gets no further indentation.
    const inner = indent.length > WIDTH / 2 ? indent : indent + INDENT;
    append(open.trimEnd());
    items.forEach((item, i) => {
      if (fills && i > 0 && fits(item, 2)) append(" ");
      else startLine(inner);
      print(item, inner, 1);
      // A rest element may not be followed by a comma.
      if (i < items.length - 1 || !(sole || isSpread(item))) append(",");
    });
    if (items.length > 0) startLine(indent);
    append(close.trimStart());
  };

  print(code, margin, 0);
  return lines;
}
