import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { mismatch, toInteger, toTexts } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { escapedCharacter } from "./escapes.ts";
import { findMatches, namedToken, readWords, textBetween, tokenGroups } from "./matching.ts";
import { type Pattern, translatePattern } from "./pattern.ts";
import { anyOf } from "./search.ts";
import { mapTexts, type Text } from "./texts.ts";

/** A token, a named token, a change of case, any other dynamic expression, or an escape. */
const PLACEHOLDER: RegExp =
  /\$(\d)|\$<(\w+)>|\$\{(upper|lower)\(\$(\d)\)\}|\$\{|\\(x[\da-fA-F]{1,4}|[\s\S])/g;

function expand(replacement: string, match: RegExpExecArray, pattern: Pattern): string {
  if (!/[$\\]/.test(replacement)) return replacement;
  const token = (digit: string): string =>
    match[digit === "0" ? 0 : tokenGroups(match, pattern)[Number(digit) - 1]] ?? "";
  return replacement.replace(
    PLACEHOLDER,
    (_, digit?: string, name?: string, change?: string, changed: string = "", code?: string) => {
      if (digit) return token(digit);
      if (name) return namedToken(match, pattern, name);
      if (change) return change === "upper" ? token(changed).toUpperCase() : token(changed).toLowerCase();
      if (code) return escapedCharacter(code) ?? code;
      throw new MatlabError(
        `regexprep: '${replacement}' has a dynamic expression; only upper($n) and lower($n) are supported.`,
      );
    },
  );
}

/** Gives `text` the capitals of `model`: all, none, or the first. */
function inCaseOf(model: string, text: string): string {
  if (model === model.toLowerCase()) return text.toLowerCase();
  if (model === model.toUpperCase()) return text.toUpperCase();
  return text.charAt(0).toUpperCase() + text.slice(1).toLowerCase();
}

/**
 * Replaces the matches of a regular expression, or of several in turn. `$1` and `$<name>` in the replacement stand for
 * tokens. The options are those of `regexp`, `'preservecase'`, and a number, to replace only that match.
 */
export function regexprep(text: string, expression: Value, replacement: Value, ...options: Value[]): string;
export function regexprep(text: Value, expression: Value, replacement: Value, ...options: Value[]): Text;
export function regexprep(text: Value, expression: Value, replacement: Value, ...words: Value[]): Text {
  const { options, chosen } = readWords("regexprep", words.filter(isText), ["preservecase"]);
  const preserve = chosen.length > 0;
  options.ignoreCase ||= preserve;
  options.locatesGroups = false;
  const [only] = words
    .filter((word) => !isText(word))
    .map((word) => toInteger(word, "regexprep: the match's number", 1));
  const expressions = toTexts(expression, "regexprep: the expression");
  const replacements = toTexts(replacement, "regexprep: the replacement");
  if (replacements.length !== 1 && replacements.length !== expressions.length) {
    throw mismatch("regexprep: the replacement", "single, or one for each expression", replacement);
  }
  const replaceIn = (item: string, source: string, k: number): string => {
    const all = findMatches("regexprep", item, source, options);
    const matches = only === undefined ? all : all.slice(only - 1, only);
    const additions = matches.map((match) => {
      const addition = expand(replacements[k % replacements.length], match, translatePattern(source));
      return preserve ? inCaseOf(match[0], addition) : addition;
    });
    return textBetween(item, matches)
      .map((piece, j) => piece + (additions[j] ?? ""))
      .join("");
  };
  return mapTexts(text, "regexprep: text", (item) => expressions.reduce(replaceIn, item));
}

/** Turns text into a regular expression: `'escape'` matches it literally, and `'wildcard'` lets `*` and `?` stand for any characters. */
export function regexptranslate(operation: Value, text: Value): Text {
  const wildcard = toChoice(operation, "regexptranslate: operation", ["escape", "wildcard"]) === "wildcard";
  return mapTexts(text, "regexptranslate: text", (item) => {
    const escaped = anyOf([item]);
    return wildcard
      ? escaped.replace(/\\./g, (code) => (code === "\\*" ? ".*" : code === "\\?" ? "." : code))
      : escaped;
  });
}
