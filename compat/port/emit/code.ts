/** Code that is not yet broken into lines. */
export type Code = string | readonly Code[] | Group;

/** Items between brackets, with commas. If they do not fit on a line, they get lines of their own. */
interface Group {
  readonly open: string;
  readonly items: readonly Code[];
  readonly close: string;
  /** Whether it holds one expression, which no comma may follow. */
  readonly sole?: boolean;
}

const WIDTH: number = 110;
export const INDENT: string = "  ";

export function group(open: string, items: readonly Code[], close: string): Code {
  return { open, items, close };
}

export function parenthesised(code: Code): Code {
  return { open: "(", items: [code], close: ")", sole: true };
}

export function call(callee: Code, args: readonly Code[]): Code {
  return [callee, group("(", args, ")")];
}

export function braced(items: readonly Code[]): Code {
  return items.length === 0 ? "{}" : group("{ ", items, " }");
}

export function flat(code: Code): string {
  if (typeof code === "string") return code;
  return "items" in code ? code.open + code.items.map(flat).join(", ") + code.close : code.map(flat).join("");
}

function isNumber(code: Code): code is string {
  return typeof code === "string" && /^-?\d/.test(code);
}

/** Breaks code into lines. */
export function layOut(code: Code, margin: string): string[] {
  const lines = [margin];
  const append = (text: string): void => {
    lines[lines.length - 1] += text;
  };
  const fits = (width: number): boolean => lines[lines.length - 1].length + width <= WIDTH;

  const print = (part: Code, indent: string, trailing: number): void => {
    const text = flat(part);
    if (typeof part === "string" || fits(text.length + trailing) || indent.length > WIDTH / 2) append(text);
    else if ("items" in part) printGroup(part, indent);
    else {
      part.forEach((inner, i) => {
        // What follows stays on the line, up to the next place where it can break.
        const stop = part.findIndex((later, j) => j > i && typeof later !== "string");
        const tail = flat(part.slice(i + 1, stop < 0 ? undefined : stop));
        print(inner, indent, tail.length + (stop < 0 ? trailing : 0));
      });
    }
  };

  const printGroup = ({ open, items, close, sole }: Group, indent: string): void => {
    append(open.trimEnd());
    const fills = items.every(isNumber);
    items.forEach((item, i) => {
      if (fills && i > 0 && fits(flat(item).length + 2)) append(" ");
      else lines.push(indent + INDENT);
      print(item, indent + INDENT, 1);
      // A rest element may not be followed by a comma.
      if (i < items.length - 1 || !(sole || flat(item).startsWith("..."))) append(",");
    });
    if (items.length > 0) lines.push(indent);
    append(close.trimStart());
  };

  print(code, margin, 0);
  return lines;
}
