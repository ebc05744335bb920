import { parseOptions } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toMatrix, toNumber, toText, toTexts } from "../../language/values/convert.ts";
import { countOf, isText, sizeOf } from "../../language/values/inspect.ts";
import { StringArray } from "../../language/values/string-array.ts";
import type { Logical, Numeric, Value } from "../../language/values/value.ts";
import { isList, measureTexts, positionsToRow, testTexts } from "./texts.ts";

/** The 1-based positions at which `pattern` starts, overlaps included. */
export function findAll(text: string, pattern: string): number[] {
  const positions: number[] = [];
  if (pattern === "") return positions;
  for (let k = text.indexOf(pattern); k >= 0; k = text.indexOf(pattern, k + 1)) positions.push(k + 1);
  return positions;
}

/** An expression that matches any of the given pieces of text, trying them in order. */
export function anyOf(texts: readonly string[]): string {
  return texts.length === 0
    ? "[]"
    : texts.map((text) => text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|");
}

/** Scripts also search rows of numbers for a run of values. */
function findRun(values: Value, run: Value): number[] {
  const [within, wanted] = [toMatrix(values, "strfind: text"), toMatrix(run, "strfind: pattern").data];
  if (within.rows > 1) throw mismatch("strfind: text", "one row", values);
  const positions: number[] = [];
  for (let k = 0; wanted.length > 0 && k + wanted.length <= within.count; k++) {
    if (wanted.every((x, j) => within.data[k + j] === x)) positions.push(k + 1);
  }
  return positions;
}

/** The positions at which `pattern` starts in text. A cell or string array gives a cell array, as does `'ForceCellOutput', true`. */
export function strfind(text: string, pattern: Value): Numeric;
export function strfind(text: Value, pattern: Value, ...options: Value[]): Numeric | Cell;
export function strfind(text: Value, pattern: Value, ...options: Value[]): Numeric | Cell {
  const { ForceCellOutput = false } = parseOptions("strfind", options, ["ForceCellOutput"]);
  if (!isList(text) && !(isText(text) && isText(pattern))) return positionsToRow(findRun(text, pattern));
  const wanted = toText(pattern, "strfind: pattern");
  const results = toTexts(text, "strfind: text").map((item) => positionsToRow(findAll(item, wanted)));
  if (isText(text) && !toNumber(ForceCellOutput, "strfind: ForceCellOutput")) return results[0];
  return new Cell(isList(text) ? sizeOf(text) : [1, 1], results);
}

/**
 * The positions at which the shorter of two pieces of text starts in the longer.
 * @gives positions
 */
export function findstr(a: Value, b: Value): Numeric {
  const [x, y] = [a, b].map((value) =>
    value instanceof StringArray ? toText(value, "findstr: text") : value,
  );
  return positionsToRow(countOf(x) >= countOf(y) ? findRun(x, y) : findRun(y, x));
}

/** Reads one or more patterns, and `'IgnoreCase'`, into an expression. */
function matcher(
  caller: string,
  pattern: Value,
  options: readonly Value[],
  before: string = "",
  after: string = "",
): RegExp {
  const { IgnoreCase = false } = parseOptions(caller, options, ["IgnoreCase"]);
  const source = `${before}(?:${anyOf(toTexts(pattern, `${caller}: pattern`))})${after}`;
  return new RegExp(source, toNumber(IgnoreCase, `${caller}: IgnoreCase`) ? "gi" : "g");
}

function hasMatch(caller: string, text: Value, expression: RegExp): Logical {
  return testTexts(text, `${caller}: text`, (item) => item.search(expression) >= 0);
}

/** Whether each piece of text contains `pattern`, or any of several. The option is `'IgnoreCase'`. */
export function contains(text: string, pattern: Value, ...options: Value[]): boolean;
export function contains(text: Value, pattern: Value, ...options: Value[]): Logical;
export function contains(text: Value, pattern: Value, ...options: Value[]): Logical {
  return hasMatch("contains", text, matcher("contains", pattern, options));
}

/** Whether each piece of text starts with `pattern`, or any of several. The option is `'IgnoreCase'`. */
export function startsWith(text: string, pattern: Value, ...options: Value[]): boolean;
export function startsWith(text: Value, pattern: Value, ...options: Value[]): Logical;
export function startsWith(text: Value, pattern: Value, ...options: Value[]): Logical {
  return hasMatch("startsWith", text, matcher("startsWith", pattern, options, "^"));
}

/** Whether each piece of text ends with `pattern`, or any of several. The option is `'IgnoreCase'`. */
export function endsWith(text: string, pattern: Value, ...options: Value[]): boolean;
export function endsWith(text: Value, pattern: Value, ...options: Value[]): Logical;
export function endsWith(text: Value, pattern: Value, ...options: Value[]): Logical {
  return hasMatch("endsWith", text, matcher("endsWith", pattern, options, "", "$"));
}

/** Whether each piece of text is `pattern`, or any of several. The option is `'IgnoreCase'`. */
export function matches(text: string, pattern: Value, ...options: Value[]): boolean;
export function matches(text: Value, pattern: Value, ...options: Value[]): Logical;
export function matches(text: Value, pattern: Value, ...options: Value[]): Logical {
  return hasMatch("matches", text, matcher("matches", pattern, options, "^", "$"));
}

/** How often `pattern`, or any of several, occurs in each piece of text, without overlaps. The option is `'IgnoreCase'`. */
export function count(text: Value, pattern: Value, ...options: Value[]): Numeric {
  const expression = matcher("count", pattern, options);
  return measureTexts(text, "count: text", (item) => item.match(expression)?.length ?? 0);
}
