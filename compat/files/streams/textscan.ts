import { MatlabError } from "../../language/errors.ts";
import { parseOptions } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { Cell } from "../../language/values/cell.ts";
import { fitToClass } from "../../language/values/classes.ts";
import { mismatch, simplify, toNumber, toText, toTexts } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { rowsToMatrix } from "../../language/values/text.ts";
import type { Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";
import { expandEscapes } from "../../library/text/escapes.ts";
import { checkCells, MAX_ITEMS } from "../grids/grid.ts";
import { lineFrom, readWholeText } from "./read-text.ts";
import { RecordLayout } from "./record-layout.ts";
import { type Conversion, parseScanFormat } from "./scan-format.ts";
import { Scanner, type ScanRules } from "./scanner.ts";
import { toReadable } from "./stream.ts";

const OPTIONS = [
  "Delimiter",
  "HeaderLines",
  "CollectOutput",
  "CommentStyle",
  "EmptyValue",
  "EndOfLine",
  "MultipleDelimsAsOne",
  "ReturnOnError",
  "TreatAsEmpty",
  "Whitespace",
  "BufSize",
] as const;
const COMMENT_STYLES: Readonly<Record<string, string[]>> = {
  matlab: ["%"],
  shell: ["#"],
  c: ["/*", "*/"],
  "c++": ["//"],
};

type Options = Partial<Record<(typeof OPTIONS)[number], Value>>;

interface Request {
  readonly caller: string;
  readonly format: string;
  /** The most times that the format is applied. */
  readonly repeats: number;
  readonly options: Options;
}

interface Column {
  readonly gives: NonNullable<Conversion["gives"]>;
  readonly items: (number | string)[];
}

function toRequest(caller: string, format: Value, rest: readonly Value[], defaults: Options): Request {
  const hasCount = rest.length > 0 && !isText(rest[0]);
  const count = hasCount ? toNumber(rest[0], `${caller}: the count`) : -1;
  const options = { ...defaults, ...parseOptions(caller, rest.slice(hasCount ? 1 : 0), OPTIONS) };
  if (!/^[\r\n]+$/.test(expandEscapes(toText(options.EndOfLine ?? "\n", `${caller}: 'EndOfLine'`)))) {
    throw mismatch(`${caller}: 'EndOfLine'`, "'\\n', '\\r' or '\\r\\n'", options.EndOfLine);
  }
  return {
    caller,
    format: toText(format, `${caller}: the format`),
    repeats: count < 0 ? Infinity : count,
    options,
  };
}

function rulesOf({ caller, options }: Request): ScanRules {
  const texts = (name: keyof Options, fallback: string = ""): string[] =>
    toTexts(options[name] ?? fallback, `${caller}: '${name}'`).filter(Boolean);
  const delimiters = texts("Delimiter").map(expandEscapes);
  const comment = texts("CommentStyle");
  return {
    delimiters: options.Delimiter instanceof Cell ? delimiters : [...delimiters.join("")],
    whitespace: expandEscapes(texts("Whitespace", " \b\t").join("")),
    mergesDelimiters: toNumber(options.MultipleDelimsAsOne ?? 0, `${caller}: 'MultipleDelimsAsOne'`) !== 0,
    comment: Object.hasOwn(COMMENT_STYLES, comment[0]) ? COMMENT_STYLES[comment[0]] : comment,
    treatedAsEmpty: texts("TreatAsEmpty"),
    emptyValue: toNumber(options.EmptyValue ?? Number.NaN, `${caller}: 'EmptyValue'`),
  };
}

/** An empty format stands for as many numbers as the longest row has, of up to `rows` before any text. */
function formatOfRows(caller: string, text: string, start: number, rules: ScanRules, rows: number): string {
  const scanner = new Scanner(text, start, rules);
  const [number] = parseScanFormat("textscan", "%f");
  let most = 1;
  for (let row = 0; row < rows; row++) {
    scanner.startRow();
    let count = 0;
    for (; !scanner.isAtLineEnd && scanner.read(number) !== undefined; count++) scanner.endField(undefined);
    most = Math.max(most, count);
    checkCells(caller, row + 1, most);
    if (scanner.isDone || count === 0 || !scanner.isAtLineEnd) break;
  }
  return "%f".repeat(most);
}

function lineAt(text: string, position: number): number {
  return text.slice(0, position).split(/\r\n?|\n/).length;
}

function scan(request: Request, text: string, start: number): { columns: Column[]; position: number } {
  const { caller, format, repeats, options } = request;
  const rules = rulesOf(request);
  let position = start;
  let skipped = toNumber(options.HeaderLines ?? 0, `${caller}: 'HeaderLines'`);
  for (; skipped > 0 && position < text.length; skipped--) position = lineFrom(text, position).position;
  const isPlain = format.trim() === "";
  const conversions = parseScanFormat(
    caller,
    format.trim() || formatOfRows(caller, text, position, rules, repeats),
  );
  const textColumns = conversions.filter(({ gives }) => gives === "cell").length;
  const columns = conversions.map(({ gives }): Column | undefined => gives && { gives, items: [] });
  const scanner = new Scanner(text, position, rules);
  const cutsAtLines = rules.delimiters.includes("\n");
  const layout = new RecordLayout(conversions.length > 1 && !cutsAtLines, isPlain);

  /** The next field, or `undefined` if the text does not fit. */
  const readField = (conversion: Conversion, isFirst: boolean): number | string | undefined => {
    const { reads } = conversion;
    if (
      rules.delimiters.length === 0 &&
      !isFirst &&
      reads !== "characters" &&
      reads !== "literal" &&
      scanner.isAtLineEnd
    ) {
      const fillsUp = layout.fillsUp(scanner.position, scanner.isAtTextEnd);
      if (fillsUp && !scanner.isDone) return reads === "number" ? rules.emptyValue : "";
    }
    if (scanner.isDone && rules.delimiters.length === 0) return undefined;
    const before = scanner.position;
    const item = scanner.read(conversion);
    // Without a format, nothing says that 1.2.3 is meant as two numbers.
    if (!isPlain || scanner.isAtFieldEnd) return item;
    scanner.position = before;
    return undefined;
  };
  /** Gives the number of conversions that fit. */
  const readRecord = (): number => {
    for (const [k, conversion] of conversions.entries()) {
      const item = readField(conversion, k === 0);
      if (item === undefined) return k;
      columns[k]?.items.push(item);
      scanner.endField(conversions[k + 1]);
    }
    return conversions.length;
  };
  for (let row = 0; row < repeats; row++) {
    const before = scanner.position;
    scanner.startRow();
    if (scanner.isDone) break;
    checkCells(caller, row + 1, conversions.length);
    checkCells(caller, row + 1, textColumns, MAX_ITEMS);
    const count = readRecord();
    const fits = count === conversions.length;
    if (fits) layout.ends(scanner.position, scanner.isAtLineEnd);
    if (fits && !cutsAtLines) scanner.endLine();
    if (fits && scanner.position > before) continue;
    if (scanner.isDone) break;
    const line = text.slice(scanner.position, lineFrom(text, scanner.position).end);
    const problem = (): string =>
      `${caller}: line ${lineAt(text, scanner.position)}: '${line.slice(0, 40)}' does not fit the format '${format}'.`;
    if (!toNumber(options.ReturnOnError ?? 1, `${caller}: 'ReturnOnError'`)) throw new MatlabError(problem());
    // Scripts read blocks by stopping at the line that opens the next one. That is neither the first, nor like a record.
    const isLikeRecord =
      conversions.length > 1 &&
      rules.delimiters.some((mark) => line.split(mark).length === conversions.length);
    const isAtBlock =
      count === 0 &&
      (layout.startsLine || cutsAtLines) &&
      (row > 0 || start > 0) &&
      !(isLikeRecord && /\d/.test(line));
    if (!isAtBlock) warn(`${problem()} Reading stops there.`, "radbas:doubtfulTable");
    break;
  }
  for (const [at, problem] of layout.problems())
    warn(`${caller}: line ${lineAt(text, at)} ${problem}`, "radbas:doubtfulTable");
  return { columns: columns.filter((column) => column !== undefined), position: scanner.position };
}

/** Columns of one class, side by side. Short ones are filled up. */
function gather(columns: readonly Column[], filler: number): Value {
  const { gives, items: first } = columns[0];
  const size = [first.length, columns.length];
  if (gives === "char")
    return simplify(rowsToMatrix(first.map((_, i) => columns.map(({ items }) => items[i] ?? "").join(""))));
  const all = columns.flatMap(({ items }) =>
    first.map((_, i) => items[i] ?? (gives === "cell" ? "" : filler)),
  );
  if (gives === "cell") return new Cell(size, all);
  return simplify(Matrix.of(size, fitToClass(Float64Array.from(all, Number), gives), gives));
}

function outputsOf(request: Request, columns: readonly Column[], collects: boolean): Value[] {
  const groups: Column[][] = [];
  for (const column of columns) {
    const last = groups.at(-1);
    if (collects && last?.[0].gives === column.gives) last.push(column);
    else groups.push([column]);
  }
  const { emptyValue } = rulesOf(request);
  return groups.map((group) => gather(group, emptyValue));
}

type Scanned = [columns: Cell, position: number];

/**
 * Reads columns from an open file or from text, into a cell with one for each conversion (`%f`, `%d`, `%s`, `%q`,
 * `%c`, `%[...]`; `%*s` skips). A count of rows may follow the format. Options: `Delimiter`, `HeaderLines`,
 * `CollectOutput`, `CommentStyle`, `EmptyValue`, `MultipleDelimsAsOne`, `ReturnOnError`, `TreatAsEmpty`, `Whitespace`.
 * @gives holds data; -
 */
export const textscan: Multiple<[source: Value, format: Value, ...rest: Value[]], Scanned> = multiple(
  "textscan",
  (count, source, format, ...rest): Scanned => {
    const request = toRequest("textscan", format, rest, {});
    const stream = isText(source) ? undefined : toReadable(source, "textscan");
    const { columns, position } =
      stream?.readText((text, start) => scan(request, text, start)) ??
      scan(request, toText(source, "textscan"), 0);
    const collects = toNumber(request.options.CollectOutput ?? 0, "textscan: 'CollectOutput'") !== 0;
    return [Cell.row(outputsOf(request, columns, collects)), stream && count > 1 ? stream.tell() : position];
  },
);

/** The older functions give doubles for every number, 0 for an empty field, and an error for text that does not fit. */
function readColumns(caller: string, text: string, format: Value, rest: readonly Value[]): Value[] {
  const request = toRequest(caller, format, rest, { EmptyValue: 0, ReturnOnError: 0 });
  const columns = scan(request, text, 0).columns.map(
    ({ gives, items }): Column => ({
      gives: gives === "cell" || gives === "char" ? gives : "double",
      items,
    }),
  );
  return outputsOf(request, columns, request.format === "");
}

/** Reads a file as `textscan` does, with an output for each conversion. Without a format, it gives a matrix of the numbers. */
export const textread: Multiple<[file: Value, format?: Value, ...rest: Value[]], Value[]> = multiple(
  "textread",
  (_, file, format = "", ...rest): Value[] =>
    readColumns("textread", readWholeText("textread", file), format, rest),
);

/** `textread` for a piece of text. */
export const strread: Multiple<[text: Value, format?: Value, ...rest: Value[]], Value[]> = multiple(
  "strread",
  (_, text, format = "", ...rest): Value[] =>
    readColumns("strread", toText(text, "strread: the text"), format, rest),
);
