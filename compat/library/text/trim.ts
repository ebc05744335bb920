import { toChoice } from "../../language/options.ts";
import { toInteger, toText, toTexts } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { mapTexts, type Text, trimRows } from "./texts.ts";

/** Text less the white space and null characters at its end. */
export function withoutTrailingBlanks(text: string): string {
  let end = text.length;
  while (end > 0 && (text[end - 1] === "\0" || text[end - 1].trim() === "")) end--;
  return text.slice(0, end);
}

/** Removes white space from both ends of text; from a char matrix, the columns that are blank. */
export function strtrim(text: string): string;
export function strtrim(text: Value): Text;
export function strtrim(text: Value): Text {
  if (text instanceof Matrix) return trimRows(toTexts(text, "strtrim: text"));
  return mapTexts(text, "strtrim: text", (item) => item.trim());
}

/** Removes white space and null characters from the end of text. */
export function deblank(text: string): string;
export function deblank(text: Value): Text;
export function deblank(text: Value): Text {
  if (text instanceof Matrix && text.count === 0) return text.copy([0, 0]);
  return mapTexts(text, "deblank: text", withoutTrailingBlanks);
}

type Side = "left" | "right" | "both";

/** Reads the optional `side` and `character` that end the arguments of `strip` and `pad`. */
function sideAndCharacter(caller: string, options: readonly Value[]): { side?: Side; character?: string } {
  const result: { side?: Side; character?: string } = {};
  for (const option of options) {
    const text = toText(option, `${caller}: an option`);
    if (text.length === 1) result.character = text;
    else result.side = toChoice(text, `${caller}: the side`, ["left", "right", "both"]);
  }
  return result;
}

/** Removes white space, or a given character, from the `'left'`, the `'right'` or `'both'` ends (the default) of text. */
export function strip(text: Value, ...sideOrCharacter: Value[]): Text {
  const { side = "both", character } = sideAndCharacter("strip", sideOrCharacter);
  const unwanted = (c: string): boolean => (character === undefined ? c.trim() === "" : c === character);
  return mapTexts(text, "strip: text", (item) => {
    let [start, end] = [0, item.length];
    while (side !== "right" && start < end && unwanted(item[start])) start++;
    while (side !== "left" && end > start && unwanted(item[end - 1])) end--;
    return item.slice(start, end);
  });
}

function padded(text: string, length: number, side: Side, character: string): string {
  const before = side === "right" ? 0 : side === "left" ? length : Math.floor((length + text.length) / 2);
  return text.padStart(before, character).padEnd(length, character);
}

/**
 * Pads text: `pad(text, length, side, character)`. The defaults are the longest length, `'right'` and a space, and
 * each may be left out.
 */
export function pad(text: Value, ...options: Value[]): Text {
  const sized = options.length > 0 && !isText(options[0]);
  const { side = "right", character = " " } = sideAndCharacter("pad", options.slice(sized ? 1 : 0));
  const length = sized
    ? toInteger(options[0], "pad: length", 0)
    : toTexts(text, "pad: text").reduce((longest, item) => Math.max(longest, item.length), 0);
  return mapTexts(text, "pad: text", (item) => padded(item, length, side, character));
}

/** Moves each row of text to the `'right'` (the default), `'left'` or `'center'` of its own width. */
export function strjust(text: Value, side: Value = "right"): Text {
  const choice = toChoice(side, "strjust: side", ["left", "right", "center"]);
  const padding = choice === "left" ? "right" : choice === "right" ? "left" : "both";
  return mapTexts(text, "strjust: text", (item) => padded(item.trim(), item.length, padding, " "));
}
