/** Tells from a table's text how its fields are separated and its numbers spelled. */
import { MatlabError } from "../../language/errors.ts";
import { toText } from "../../language/values/convert.ts";
import type { Value } from "../../language/values/value.ts";
import { expandEscapes } from "../../library/text/escapes.ts";
import { parseNumber } from "../../library/text/str2double.ts";
import { type Dialect, Fields } from "./fields.ts";
import { type DecimalMark, isSpelledNumber, spelledNumber } from "./numbers.ts";
import { countOccurrences, firstLines, type Pieces } from "./pieces.ts";

const SAMPLE_LINES: number = 500;
const SAMPLE_CHARACTERS: number = 2 ** 16;

/** In order of preference; `""` is a run of blanks. */
const CANDIDATES: readonly string[] = [",", "\t", ";", "|", "，", ""];
const NAMED: Readonly<Record<string, string>> = { comma: ",", space: " ", tab: "\t", semi: ";", bar: "|" };

/** The characters that a delimiter argument stands for: `','`, `'\t'` or a name such as `'tab'`. */
export function toDelimiter(value: Value, subject: string): string {
  const text = toText(value, subject);
  return Object.hasOwn(NAMED, text) ? NAMED[text] : expandEscapes(text);
}

/** Spaces beside a delimiter are padding. A space alone stands for any run of blanks. */
function dialectOf(delimiter: string): Dialect {
  const delimiters = delimiter.replaceAll(" ", "");
  return { delimiters, splitsAtBlanks: delimiters === "" };
}

function sampleOf(pieces: Pieces, skippedLines: number): string {
  const lines = firstLines(pieces, skippedLines + SAMPLE_LINES).slice(skippedLines);
  const text = `${lines.filter((line) => !/^(?:sep=.$|[#%] )/.test(line)).join("\n")}\n`;
  if (text.length <= SAMPLE_CHARACTERS) return text;
  return `${text.slice(0, Math.max(text.lastIndexOf("\n", SAMPLE_CHARACTERS), 0) || SAMPLE_CHARACTERS)}\n`;
}

/** A number with a comma in it counts for as many as it would if the comma were the delimiter. */
function numbersIn(field: string): number {
  if (parseNumber(field) !== undefined) return 1;
  return !/\s/.test(field) && isSpelledNumber(field) ? field.split(",").length : 0;
}

/** How well a dialect fits, as measures in falling order of weight. */
function fitOf(dialect: Dialect, sample: string): number[] {
  const fields = new Fields(dialect);
  const [widths, numericWidths] = [new Set<number>(), new Set<number>()];
  let [numbers, texts, isCut] = [0, 0, false];
  for (fields.begin(sample); !fields.isDone; ) {
    const row = fields.row();
    if (row.every((field) => field === "")) continue;
    const counts = row.filter((field) => field !== "").map(numbersIn);
    widths.add(row.length);
    isCut ||= counts.length > 1;
    if (counts.some(Boolean)) numericWidths.add(row.length);
    else continue;
    for (const count of counts) [numbers, texts] = [numbers + count, texts + +(count === 0)];
  }
  // A delimiter that cuts a heading and every row alike wins even if blanks would find more numbers in labels.
  const cutsAlike = !dialect.splitsAtBlanks && widths.size === 1 && isCut;
  const hasHeading = (): boolean => {
    fields.begin(sample);
    return fields.row().every((field) => !/^[-+.]?\d/.test(field));
  };
  return [+(cutsAlike && hasHeading()), numbers, -texts, -numericWidths.size];
}

/** Rows that were copied out of a program end in a semicolon or a comma, whatever separates their numbers. */
function terminated(dialect: Dialect, sample: string): Dialect {
  const terminator = /[\d.][ \t]*([;,])[ \t]*\n/.exec(sample)?.[1];
  return terminator === undefined || dialect.delimiters.includes(terminator)
    ? dialect
    : { ...dialect, terminator };
}

/** The dialect for a delimiter that the user gave, or for `""` the detected one. */
export function dialectFor(delimiter: string, pieces: Pieces, skippedLines: number = 0): Dialect {
  if (delimiter === "") return detectDialect(pieces, skippedLines);
  return terminated(dialectOf(delimiter), sampleOf(pieces, skippedLines));
}

/** The dialect under which the start of the text gives the most numbers, in the most even rows. */
function detectDialect(pieces: Pieces, skippedLines: number): Dialect {
  const sample = sampleOf(pieces, skippedLines);
  const ranked = CANDIDATES.filter((delimiter) => sample.includes(delimiter))
    .map((delimiter) => terminated(dialectOf(delimiter), sample))
    .map((dialect) => ({ dialect, fit: fitOf(dialect, sample) }))
    .sort((a, b) => a.fit.reduce((order, measure, k) => order || b.fit[k] - measure, 0));
  return ranked[0].dialect;
}

/** Tells the decimal mark from the first number that can be read in only one way. */
export class MarkDetector {
  #ambiguous: string | undefined;

  /** The mark that a field settles, if it does. */
  inspect(field: string, place: () => string): DecimalMark | undefined {
    const [byPoint, byComma] = [spelledNumber(field, "."), spelledNumber(field, ",")];
    if ((byPoint === undefined) !== (byComma === undefined)) return byPoint === undefined ? "," : ".";
    if (byPoint !== undefined && field.includes(","))
      this.#ambiguous ??= `${place()}: '${field}' may be ${byComma} or ${byPoint}`;
    return undefined;
  }

  /** The mark where no field has settled it. If it matters and none is `likely`, that is an error. */
  unsettled(subject: string, likely?: DecimalMark): DecimalMark {
    if (this.#ambiguous === undefined) return ".";
    if (likely) return likely;
    throw new MatlabError(
      `${subject}, ${this.#ambiguous}. Use readmatrix with 'DecimalSeparator' set to ',' or '.'.`,
    );
  }
}

export function detectDecimalMark(
  subject: string,
  pieces: Pieces,
  dialect: Dialect,
  likely?: DecimalMark,
): DecimalMark {
  const commaInNumber = dialect.delimiters.includes(",") ? /"[-+−\d. ]{0,30}\d,\d[-+\d.,eE]*"/ : /\d,\d/;
  const [fields, detector] = [new Fields(dialect), new MarkDetector()];
  for (const piece of pieces) {
    if (!commaInNumber.test(piece)) {
      if (/\d\.\d/.test(piece)) return ".";
      fields.lines += countOccurrences(piece, "\n");
      continue;
    }
    for (fields.begin(piece); !fields.isDone; ) {
      const line = fields.lines + 1;
      for (const field of fields.row()) {
        const mark = detector.inspect(field, () => `line ${line}`);
        if (mark) return mark;
      }
    }
  }
  // Semicolons are what spreadsheets turn to where the comma is the decimal mark.
  return detector.unsettled(subject, dialect.delimiters === ";" ? "," : likely);
}
