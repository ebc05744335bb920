import { type Multiple, multiple } from "../../language/outputs.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, simplify, toMatrix } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { elementCount, type Size } from "../../language/values/size.ts";
import { StringArray } from "../../language/values/string-array.ts";
import { isValidName } from "../../language/values/struct.ts";
import { StructArray } from "../../language/values/struct-array.ts";
import type { Value } from "../../language/values/value.ts";
import { findMatches, namedToken, readWords, textBetween, tokenGroups } from "./matching.ts";
import { type Pattern, translatePattern } from "./pattern.ts";
import { listLike, positionsToRow, type TextList, toStrings } from "./texts.ts";

type Selector = "start" | "end" | "tokenExtents" | "match" | "tokens" | "names" | "split";

const SELECTORS: readonly Selector[] = ["start", "end", "tokenExtents", "match", "tokens", "names", "split"];

/** The result of searching one piece of text. */
interface Search {
  readonly text: string;
  readonly pattern: Pattern;
  readonly matches: readonly RegExpExecArray[];
  readonly once: boolean;
  /** The argument whose form the text in the result takes. */
  readonly form: Value;
}

function rowSize(length: number): Size {
  return [Math.min(length, 1), length];
}

function textRow({ form }: Search, texts: string[]): TextList {
  return listLike(form, rowSize(texts.length), texts);
}

function oneText({ form }: Search, text: string | null): Value {
  return form instanceof StringArray ? new StringArray([1, 1], [text]) : (text ?? "");
}

function extentsOf(match: RegExpExecArray, pattern: Pattern): Matrix {
  let end = match.index;
  const rows = tokenGroups(match, pattern).map((index) => {
    const span = match.indices?.[index] ?? [end, end];
    end = span[1];
    return [span[0] + 1, span[1]];
  });
  return toMatrix(rows, "regexp: the extents");
}

function namesOf(search: Search): Value {
  const { matches, pattern } = search;
  const fields = [...pattern.names.keys()];
  const invalid = fields.find((name) => !isValidName(name));
  if (invalid !== undefined) throw mismatch("regexp: a token's name", "a valid field name", invalid);
  if (fields.length === 0) return {};
  const structs = matches.map((match) =>
    Object.fromEntries(fields.map((name) => [name, oneText(search, namedToken(match, pattern, name))])),
  );
  return simplify(new StructArray(rowSize(structs.length), structs, fields));
}

/** A cell with an element for each match; with `once`, the first element, or `none`. */
function perMatch(
  { matches, once }: Search,
  none: Value,
  describe: (match: RegExpExecArray) => Value,
): Value {
  const items = matches.map(describe);
  return once ? (items[0] ?? none) : new Cell(rowSize(items.length), items);
}

function select(search: Search, selector: Selector): Value {
  const { text, pattern, matches, once } = search;
  switch (selector) {
    case "start":
      return positionsToRow(matches.map((match) => match.index + 1));
    case "end":
      return positionsToRow(matches.map((match) => match.index + match[0].length));
    case "tokenExtents":
      return perMatch(search, new Matrix(0, 0), (match) => extentsOf(match, pattern));
    case "match":
      return once
        ? oneText(search, matches[0]?.[0] ?? null)
        : textRow(
            search,
            matches.map((match) => match[0]),
          );
    case "tokens":
      return perMatch(search, textRow(search, []), (match) =>
        textRow(
          search,
          tokenGroups(match, pattern).map((index) => match[index] ?? ""),
        ),
      );
    case "names":
      return namesOf(search);
    case "split":
      return textRow(search, textBetween(text, matches));
  }
}

type Arguments = [text: Value, expression: Value, ...options: Value[]];
type Results = [Value, Value?, Value?, Value?, Value?, Value?, Value?];

function search(caller: string, count: number, ...[text, expression, ...words]: Arguments): Results {
  const { options, chosen } = readWords(caller, words, [...SELECTORS, "forceCellOutput"]);
  const [texts, expressions] = [
    toStrings(text, `${caller}: text`),
    toStrings(expression, `${caller}: the expression`),
  ];
  if (texts.count !== 1 && expressions.count !== 1 && texts.count !== expressions.count) {
    throw mismatch(`${caller}: the expression`, "single, or one for each piece of text", expression);
  }
  const { size } = expressions.count === 1 ? texts : texts.count === 1 ? expressions : texts;
  const searches = Array.from({ length: elementCount(size) }, (_, k): Search => {
    const [item, source] = [
      texts.items[k % texts.count] ?? "",
      expressions.items[k % expressions.count] ?? "",
    ];
    const matches = findMatches(caller, item, source, options);
    return { text: item, pattern: translatePattern(source), matches, once: options.once, form: text };
  });
  const single = isText(text) && isText(expression) && !chosen.includes("forceCellOutput");
  const output = (selector: Selector): Value => {
    if (selector === "match" && options.once && text instanceof StringArray) {
      return new StringArray(
        size,
        searches.map(({ matches }) => matches[0]?.[0] ?? null),
      );
    }
    const results = searches.map((each) => select(each, selector));
    return single ? results[0] : new Cell(size, results);
  };
  const [first, ...rest] = new Set([...chosen.filter((word) => word !== "forceCellOutput"), ...SELECTORS]);
  return [output(first), ...rest.slice(0, Math.max(count - 1, 0)).map(output)] as Results;
}

/**
 * Searches text for a regular expression. The outputs are `'start'`, `'end'`, `'tokenExtents'`, `'match'`, `'tokens'`,
 * `'names'` and `'split'`, unless some of these words are given to order them. Other options are `'once'`,
 * `'ignorecase'`, `'emptymatch'`, `'dotexceptnewline'`, `'lineanchors'` and `'forceCellOutput'`.
 * @gives data
 */
export const regexp: Multiple<Arguments, Results> = multiple("regexp", (count, ...args) =>
  search("regexp", count, ...args),
);

/** `regexp` without regard to letter case. */
export const regexpi: Multiple<Arguments, Results> = multiple(
  "regexpi",
  (count, text, expression, ...words) => search("regexpi", count, text, expression, "ignorecase", ...words),
);
