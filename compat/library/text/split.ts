import { MatlabError } from "../../language/errors.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { toInteger, toNumber, toText, toTexts } from "../../language/values/convert.ts";
import { elementCount } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";
import { expandEscapes } from "./escapes.ts";
import { compileExpression, textBetween } from "./matching.ts";
import { anyOf } from "./search.ts";
import { listLike, mapTexts, type Text, type TextList, toStrings } from "./texts.ts";

const WHITE_SPACE: readonly string[] = [" ", "\f", "\n", "\r", "\t", "\v"];

/**
 * Cuts each piece of text into equally many parts, which run along dimension `dim`: by default, the first of the
 * trailing dimensions of length 1.
 */
export function piecesOf(
  caller: string,
  text: Value,
  dim: number | undefined,
  cut: (text: string, k: number) => string[],
): TextList {
  const { size, items } = toStrings(text, `${caller}: text`);
  const lists = items.map((item, k) => (item === null ? [null] : cut(item, k)));
  const length = lists[0]?.length ?? 1;
  const odd = lists.findIndex((list) => list.length !== length);
  if (odd >= 0) {
    throw new MatlabError(
      `${caller}: every element must give as many pieces, but the first gives ${length} and element ${odd + 1} gives ${lists[odd].length}.`,
    );
  }
  const used = size.findLastIndex((extent) => extent !== 1) + 1;
  const axis = dim === undefined ? used : dim - 1;
  const shape = Array.from({ length: Math.max(used, axis) }, (_, d) => size[d] ?? 1);
  shape.splice(axis, shape[axis] === 1 ? 1 : 0, length);
  const inner = elementCount(shape.slice(0, axis));
  const pieces = Array.from({ length: length * items.length }, (_, k) => {
    const outer = Math.floor(k / (inner * length));
    return lists[(k % inner) + outer * inner][Math.floor(k / inner) % length];
  });
  return listLike(text, shape, pieces);
}

/** The text between the matches of a global expression, and the matches. */
function cutAt(text: string, expression: RegExp): { pieces: string[]; delimiters: string[] } {
  const matches = [...text.matchAll(expression)];
  return { pieces: textBetween(text, matches), delimiters: matches.map((match) => match[0]) };
}

/** Where one delimiter begins another, the longer one counts. */
function anyDelimiter(delimiters: readonly string[]): string {
  return anyOf(delimiters.toSorted((a, b) => b.length - a.length));
}

type Pieces = [pieces: TextList, delimiters?: TextList];

/**
 * Splits text into a row of pieces, at white space or at one or more delimiters, and gives the delimiters found too.
 * The options are `'CollapseDelimiters'` (true) and `'DelimiterType'` (`'Simple'` or `'RegularExpression'`).
 * @gives data
 */
export const strsplit: Multiple<[text: Value, ...delimiterAndOptions: Value[]], Pieces> = multiple(
  "strsplit",
  (_, text, ...rest): Pieces => {
    const given = rest.length % 2;
    const { CollapseDelimiters = true, DelimiterType = "Simple" } = parseOptions(
      "strsplit",
      rest.slice(given),
      ["CollapseDelimiters", "DelimiterType"],
    );
    const wanted = given ? toTexts(rest[0], "strsplit: the delimiter") : WHITE_SPACE;
    const source =
      toChoice(DelimiterType, "strsplit: DelimiterType", ["Simple", "RegularExpression"]) === "Simple"
        ? anyDelimiter(wanted.map(expandEscapes))
        : compileExpression("strsplit", wanted.join("|")).source;
    const repeat = toNumber(CollapseDelimiters, "strsplit: CollapseDelimiters") ? "+" : "";
    const { pieces, delimiters } = cutAt(
      toText(text, "strsplit: text"),
      new RegExp(`(?:${source})${repeat}`, "gs"),
    );
    return [listLike(text, [1, pieces.length], pieces), listLike(text, [1, delimiters.length], delimiters)];
  },
);

/**
 * Splits text at white space, or at one or more delimiters, into a column of pieces; an array gains a dimension, or
 * is split along `dim`. The second output holds the delimiters found.
 */
export const split: Multiple<[text: Value, delimiter?: Value, dim?: Value], Pieces> = multiple(
  "split",
  (count, text, delimiter, dim): Pieces => {
    const source =
      delimiter === undefined ? "\\s+" : anyDelimiter(toTexts(delimiter, "split: the delimiter"));
    const expression = new RegExp(source, "g");
    const along = dim === undefined ? undefined : toInteger(dim, "split: dim", 1);
    const pieces = piecesOf("split", text, along, (item) => cutAt(item, expression).pieces);
    if (count < 2) return [pieces];
    return [pieces, piecesOf("split", text, along, (item) => cutAt(item, expression).delimiters)];
  },
);

/** Splits text at its line ends, into a column of lines. */
export function splitlines(text: Value): TextList {
  return piecesOf("splitlines", text, undefined, (item) => item.split(/\r\n|\n|\r/));
}

/** The first word of text, and the rest. Words end at white space, or at any of the characters in `delimiters`. */
export const strtok: Multiple<[text: Value, delimiters?: Value], [token: Text, rest?: Text]> = multiple(
  "strtok",
  (_, text, delimiters): [Text, Text] => {
    const stops =
      delimiters === undefined ? [...WHITE_SPACE, "\0"] : toTexts(delimiters, "strtok: delimiters");
    const characters = stops.join("");
    const spanOf = (item: string): [start: number, end: number] => {
      let start = 0;
      while (start < item.length && characters.includes(item[start])) start++;
      let end = start;
      while (end < item.length && !characters.includes(item[end])) end++;
      return [start, end];
    };
    return [
      mapTexts(text, "strtok: text", (item) => item.slice(...spanOf(item))),
      mapTexts(text, "strtok: text", (item) => item.slice(spanOf(item)[1])),
    ];
  },
);
