import { simplifyChars, toMatrix } from "../../language/values/convert.ts";
import { textToMatrix } from "../../language/values/text.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { flatText, isList, mapTexts, measureTexts, type Text } from "./texts.ts";

/** Changes the case of text without changing its length, and leaves numbers as they are. */
function changeCase(caller: string, x: Value, change: (text: string) => string): Text {
  const inPlace = (text: string): string => {
    const changed = change(text);
    // JavaScript turns ß into SS.
    return changed.length === text.length
      ? changed
      : text.replace(/./gs, (c) => (change(c).length === 1 ? change(c) : c));
  };
  if (typeof x === "string" || isList(x)) return mapTexts(x, `${caller}: text`, inPlace);
  const matrix = toMatrix(x, `${caller}: text`);
  if (matrix.class !== "char") return matrix.copy();
  return simplifyChars(textToMatrix(inPlace(flatText(matrix))).copy(matrix.size));
}

/** Text in capital letters. */
export function upper(text: string): string;
export function upper(text: Value): Text;
export function upper(text: Value): Text {
  return changeCase("upper", text, (item) => item.toUpperCase());
}

/** Text in small letters. */
export function lower(text: string): string;
export function lower(text: Value): Text;
export function lower(text: Value): Text {
  return changeCase("lower", text, (item) => item.toLowerCase());
}

/** Each piece of text backwards. */
export function reverse(text: Value): Text {
  return mapTexts(text, "reverse: text", (item) => [...item].reverse().join(""));
}

/** The number of characters in each piece of text. */
export function strlength(text: string): number;
export function strlength(text: Value): Numeric;
export function strlength(text: Value): Numeric {
  return measureTexts(text, "strlength: text", (item) => item.length);
}
