/** MATLAB's regular expressions, as JavaScript's. */
import { memoize } from "./memoize.ts";

/** A group that gives a token. */
interface TokenGroup {
  /** Its number in the JavaScript expression. */
  readonly index: number;
  /** Whether it gives an empty token, rather than none, when it takes no part in a match. */
  optional: boolean;
}

export interface Pattern {
  readonly source: string;
  /** Only the outermost groups give tokens. */
  readonly tokens: readonly TokenGroup[];
  /** The groups that have each name. */
  readonly names: ReadonlyMap<string, readonly number[]>;
  /** Flags that `(?i)` and the like, at the start, switch on or off. */
  readonly flags: Readonly<Record<string, boolean>>;
}

const ESCAPE: string = String.raw`\\(?:[xo]\{\w+\}|o[0-7]+|k<\w+>|[\s\S])`;

/** An escape, a set, a comment, the opening of a group, or one character. */
const LEXEME: RegExp = /* @__PURE__ */ new RegExp(
  String.raw`${ESCAPE}|\[\^?\]?(?:\\[\s\S]|[^\]\\])*\]|\(\?#[^)]*\)|\((?:\?(?:<\w+>|<?[=!]|:))?|[\s\S]`,
  "g",
);

const SPECIAL_ESCAPES: Readonly<Record<string, string>> = {
  "\\<": String.raw`\b(?=\w)`,
  "\\>": String.raw`\b(?<=\w)`,
  "\\a": "\x07",
  "\\b": "\b",
  "\\e": "\x1b",
};

function translateEscape(code: string): string {
  const numeric = /^\\(x(?=\{)|o)\{?(\w+)/.exec(code);
  if (!numeric) return SPECIAL_ESCAPES[code] ?? code;
  return `\\u${Number.parseInt(numeric[2], numeric[1] === "x" ? 16 : 8)
    .toString(16)
    .padStart(4, "0")}`;
}

function translateSet(set: string): string {
  const escaped = set.replace(new RegExp(ESCAPE, "g"), (code) =>
    /[<>]$/.test(code) ? code : translateEscape(code),
  );
  return escaped.replace(/^(\[\^?)\](?=.)/s, "$1\\]");
}

function translate(expression: string): Pattern {
  const [prefix = "", on = "", off = ""] = /^\(\?([ims]*)(?:-([ims]+))?\)/.exec(expression) ?? [];
  const flags = Object.fromEntries([...on, ...off].map((flag) => [flag, on.includes(flag)]));
  const lexemes = expression.slice(prefix.length).match(LEXEME) ?? [];
  const tokens: TokenGroup[] = [];
  const names = new Map<string, number[]>();
  /** For each open group, whether it captures, and how many tokens came before it. */
  const open: { captures: boolean; firstToken: number }[] = [];
  let groups = 0;

  const opening = (lexeme: string): string => {
    const name = /<(\w+)>/.exec(lexeme)?.[1];
    const captures = lexeme === "(" || name !== undefined;
    const nested = open.some((group) => group.captures);
    open.push({ captures, firstToken: tokens.length });
    if (!captures) return lexeme;
    groups++;
    if (!nested) tokens.push({ index: groups, optional: false });
    if (name !== undefined) names.set(name, [...(names.get(name) ?? []), groups]);
    return "(";
  };

  const source = lexemes.map((lexeme, k): string => {
    if (lexeme.startsWith("(?#")) return "";
    if (lexeme[0] === "(") return opening(lexeme);
    if (lexeme[0] === "[") return translateSet(lexeme);
    if (lexeme === ")") {
      const inside = tokens.slice(open.pop()?.firstToken);
      if (/[?*{]/.test(lexemes[k + 1] ?? "")) for (const token of inside) token.optional = true;
    }
    if (lexeme.startsWith("\\k<")) return `(?:\\${names.get(lexeme.slice(3, -1))?.[0]})`;
    if (/^\\[1-9]/.test(lexeme)) return `\\${tokens[Number(lexeme[1]) - 1]?.index ?? lexeme[1]}`;
    return lexeme[0] === "\\" ? translateEscape(lexeme) : lexeme;
  });
  return { source: source.join(""), tokens, names, flags };
}

export const translatePattern: (expression: string) => Pattern = memoize(translate);
