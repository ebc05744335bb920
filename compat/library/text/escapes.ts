import { warn } from "../../language/warnings.ts";

/** The characters that a backslash and a letter stand for. */
const CONTROL_CHARACTERS: Readonly<Record<string, string>> = {
  a: "\x07",
  b: "\b",
  f: "\f",
  n: "\n",
  r: "\r",
  t: "\t",
  v: "\v",
  "\\": "\\",
};

const ESCAPE: RegExp = /\\(x[\da-fA-F]{1,4}|[0-7]{1,3}|[\s\S]?)/g;

/** The character for what follows a backslash, or `undefined` if that is no escape. */
export function escapedCharacter(code: string): string | undefined {
  if (/^x./.test(code)) return String.fromCharCode(Number.parseInt(code.slice(1), 16));
  return /^[0-7]/.test(code) ? String.fromCharCode(Number.parseInt(code, 8)) : CONTROL_CHARACTERS[code];
}

/** Translates `\n`, `\t`, `\x41` and the like. As in MATLAB, an unknown escape warns and ends the text. */
export function translateEscapes(text: string): string {
  if (!text.includes("\\")) return text;
  let result = "";
  let position = 0;
  for (const match of text.matchAll(ESCAPE)) {
    result += text.slice(position, match.index);
    const character = escapedCharacter(match[1]);
    if (character === undefined) {
      warn(
        `The escape '${match[0]}' is not valid, so the text ends there. Write '\\\\' for a backslash.`,
        "MATLAB:printf:BadEscapeSequenceInFormat",
      );
      return result;
    }
    result += character;
    position = match.index + match[0].length;
  }
  return result + text.slice(position);
}

/** Translates escapes, and leaves any other backslash as it is. */
export function expandEscapes(text: string): string {
  return text.replace(ESCAPE, (whole, code: string) => escapedCharacter(code) ?? whole);
}
