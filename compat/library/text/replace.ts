import { mismatch, toTexts } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { anyOf, findAll } from "./search.ts";
import { isList, leadingForm, mapTexts, type Text, textLike, toStrings, zipStrings } from "./texts.ts";

/** Unlike `replace`, `strrep` puts in the new text once for each of several overlapping occurrences. */
function replaceOverlapping([text, old, replacement]: readonly string[]): string {
  let result = "";
  let kept = 0;
  for (const position of findAll(text, old)) {
    result += text.slice(kept, position - 1) + replacement;
    kept = position - 1 + old.length;
  }
  return result + text.slice(kept);
}

/** Replaces every occurrence of `old`. Any argument may be a cell or string array, taken element by element. */
export function strrep(text: string, old: string, replacement: string): string;
export function strrep(text: Value, old: Value, replacement: Value): Text;
export function strrep(text: Value, old: Value, replacement: Value): Text {
  if (typeof text === "string" && typeof old === "string" && typeof replacement === "string") {
    return replaceOverlapping([text, old, replacement]);
  }
  const values = [text, old, replacement].map((value) =>
    !isList(value) && countOf(value) === 0 ? "" : value,
  );
  const arrays = values.map((value) => toStrings(value, "strrep: each argument"));
  const { size, items } = zipStrings("strrep", arrays, replaceOverlapping);
  return textLike(leadingForm(values), size, items);
}

function replaceAny(caller: string, text: Value, old: Value, replacement: Value): Text {
  const [olds, news] = [
    toTexts(old, `${caller}: the old text`),
    toTexts(replacement, `${caller}: the new text`),
  ];
  if (news.length !== 1 && news.length !== olds.length) {
    throw mismatch(`${caller}: the new text`, `one piece, or ${olds.length} like the old`, replacement);
  }
  const expression = new RegExp(anyOf(olds), "g");
  const substitute = (match: string): string => news[olds.indexOf(match) % news.length];
  return mapTexts(text, `${caller}: text`, (item) => item.replace(expression, substitute));
}

/** Replaces `old`, or each of several, by `replacement` or by the corresponding one of several. */
export function replace(text: string, old: Value, replacement: Value): string;
export function replace(text: Value, old: Value, replacement: Value): Text;
export function replace(text: Value, old: Value, replacement: Value): Text {
  return replaceAny("replace", text, old, replacement);
}

/** Deletes every occurrence of `match`, or of any of several. */
export function erase(text: Value, match: Value): Text {
  return replaceAny("erase", text, match, "");
}
