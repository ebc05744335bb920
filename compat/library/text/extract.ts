/** Functions that cut text at a boundary: a 1-based position, or the first occurrence of other text. */

import { parseOptions, toChoice } from "../../language/options.ts";
import { mismatch, toMatrix, toTexts } from "../../language/values/convert.ts";
import { classOf } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { piecesOf } from "./split.ts";
import { isList, mapTexts, type Text, type TextList, toStrings } from "./texts.ts";

/** 0-based and half open. */
type Span = readonly [start: number, end: number];

/** Finds the boundary for the `k`th piece of text, looking from offset `from`. */
type Locator = (text: string, k: number, from: number) => Span | undefined;

function isPosition(boundary: Value): boolean {
  return !isList(boundary) && classOf(boundary) !== "char";
}

/** `reach` is how far before and after the text a position may lie. */
function locator(caller: string, text: Value, boundary: Value, reach: Span): Locator {
  const subject = `${caller}: the boundary`;
  const bounds = isPosition(boundary) ? toMatrix(boundary, subject).data : toTexts(boundary, subject);
  if (bounds.length !== 1 && bounds.length !== toStrings(text, `${caller}: text`).count) {
    throw mismatch(subject, "single, or one for each piece of text", boundary);
  }
  return (item, k, from) => {
    const bound = bounds[k % bounds.length];
    if (typeof bound === "string") {
      const start = item.indexOf(bound, from);
      return start < 0 ? undefined : [start, start + bound.length];
    }
    const [first, last] = [1 - reach[0], item.length + reach[1]];
    if (Number.isInteger(bound) && bound >= first && bound <= last) return [bound - 1, bound];
    throw mismatch(subject, `a position from ${first} to ${last}`, bound);
  };
}

/** The text before `boundary`, which is a position or text. If that is not found, the result is empty or missing. */
export function extractBefore(text: Value, boundary: Value): Text {
  const locate = locator("extractBefore", text, boundary, [0, 1]);
  return mapTexts(text, "extractBefore: text", (item, k) => {
    const span = locate(item, k, 0);
    return span ? item.slice(0, span[0]) : null;
  });
}

/** The text after `boundary`, which is a position or text. If that is not found, the result is empty or missing. */
export function extractAfter(text: Value, boundary: Value): Text {
  const locate = locator("extractAfter", text, boundary, [1, 0]);
  return mapTexts(text, "extractAfter: text", (item, k) => {
    const span = locate(item, k, 0);
    return span ? item.slice(span[1]) : null;
  });
}

/**
 * Each stretch of text between `start` and `finish`, as a cell or string array. `'Boundaries'` is `'inclusive'`
 * (the default for positions) or `'exclusive'` (the default for text).
 */
export function extractBetween(text: Value, start: Value, finish: Value, ...options: Value[]): TextList {
  const caller = "extractBetween";
  const { Boundaries = isPosition(start) ? "inclusive" : "exclusive" } = parseOptions(caller, options, [
    "Boundaries",
  ]);
  const inclusive = toChoice(Boundaries, `${caller}: Boundaries`, ["inclusive", "exclusive"]) === "inclusive";
  const [opening, closing] = [locator(caller, text, start, [0, 1]), locator(caller, text, finish, [1, 0])];
  const once = isPosition(start) || isPosition(finish);
  return piecesOf(caller, text, undefined, (item, k) => {
    const pieces: string[] = [];
    for (let from = 0; from < item.length; ) {
      const open = opening(item, k, from);
      const close = open && closing(item, k, open[1]);
      if (!open || !close) break;
      pieces.push(inclusive ? item.slice(open[0], close[1]) : item.slice(open[1], close[0]));
      from = once ? item.length : Math.max(close[1], from + 1);
    }
    return pieces;
  });
}

/** Inserts text at the start (`edge` 0) or the end (`edge` 1) of every occurrence of a boundary. */
function insert(caller: string, text: Value, boundary: Value, addition: Value, edge: 0 | 1): Text {
  const locate = locator(caller, text, boundary, [edge, 1 - edge]);
  const additions = toTexts(addition, `${caller}: the new text`);
  return mapTexts(text, `${caller}: text`, (item, k) => {
    const pieces: string[] = [];
    let kept = 0;
    for (let span = locate(item, k, 0); span; ) {
      pieces.push(item.slice(kept, span[edge]));
      kept = span[edge];
      span = isPosition(boundary) || span[0] === span[1] ? undefined : locate(item, k, span[1]);
    }
    return [...pieces, item.slice(kept)].join(additions[k % additions.length]);
  });
}

/** Inserts `addition` before a position, or before every occurrence of some text. */
export function insertBefore(text: Value, boundary: Value, addition: Value): Text {
  return insert("insertBefore", text, boundary, addition, 0);
}

/** Inserts `addition` after a position, or after every occurrence of some text. */
export function insertAfter(text: Value, boundary: Value, addition: Value): Text {
  return insert("insertAfter", text, boundary, addition, 1);
}
