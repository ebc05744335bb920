import { dispatch } from "../../language/dispatch.ts";
import { MatlabError } from "../../language/errors.ts";
import type { Cell } from "../../language/values/cell.ts";
import { mismatch, toMatrix, toText } from "../../language/values/convert.ts";
import { Grid } from "../../language/values/grid.ts";
import { StringArray } from "../../language/values/string-array.ts";
import type { Value } from "../../language/values/value.ts";
import { isComplex } from "../complex/lift.ts";
import { type Conversion, convertNumber, convertText } from "./conversion.ts";
import { type Operator, type ParsedFormat, parseFormat } from "./format-parser.ts";
import { flatText } from "./texts.ts";

/** One argument: a number, chars, the elements of a numeric array, or those of an array of strings, categories or dates. */
type Source = number | string | Float64Array | readonly (string | null)[];

function toSource(value: Value, caller: string): Source {
  if (typeof value === "number" || typeof value === "string") return value;
  if (value instanceof StringArray) return value.items;
  const labels = dispatch<Cell<string>>("cellstr", value);
  if (labels) return labels.items;
  if (value instanceof Grid) throw mismatch(`${caller}: each value`, "numeric or text (try c{:})", value);
  const matrix = toMatrix(isComplex(value) ? value.re : value, `${caller}: each value`);
  return matrix.class === "char" ? flatText(matrix) : matrix.data;
}

/** The arguments as one stream of elements, in column order. */
class Data {
  readonly #sources: readonly Source[];
  #source: number = 0;
  #offset: number = 0;

  constructor(sources: readonly Source[]) {
    this.#sources = sources;
  }

  get exhausted(): boolean {
    return this.#source >= this.#sources.length;
  }

  /** Moves to the start of an argument. */
  seek(source: number): void {
    this.#source = source;
    this.#offset = 0;
  }

  /** The next element; with `whole`, all that is left of an argument of chars. An empty argument gives `""`. */
  take(whole: boolean): number | string {
    const source = this.#sources[this.#source];
    const offset = this.#offset++;
    const chars = typeof source === "string";
    if (typeof source === "number" || (chars && whole) || this.#offset >= source.length) {
      this.seek(this.#source + 1);
    }
    if (typeof source === "number") return source;
    if (chars) return whole || source === "" ? source.slice(offset) : source.charCodeAt(offset);
    return source[offset] ?? (source.length === 0 ? "" : "<missing>");
  }
}

/** Fills in an operator's `*` width and precision from the data. */
function resolveStars(operator: Operator, data: Data, caller: string): Conversion {
  const next = (): number => {
    const number = data.exhausted ? 0 : data.take(false);
    if (typeof number === "number" && Number.isInteger(number)) return number;
    throw mismatch(`${caller}: the value for a '*'`, "a whole number", number);
  };
  const width = operator.starWidth ? next() : operator.width;
  const precision = operator.starPrecision ? next() : operator.precision;
  return {
    flags: width < 0 ? `${operator.flags}-` : operator.flags,
    width: Math.abs(width),
    precision: precision !== undefined && precision >= 0 ? precision : undefined,
    letter: operator.letter,
  };
}

/** One pass through a format, which ends early at the first operator that has no data. */
function formatOnce({ prefix, operators }: ParsedFormat, data: Data, caller: string): string {
  let text = prefix;
  for (const operator of operators) {
    if (operator.position > 0) data.seek(operator.position - 1);
    const starred = operator.starWidth || operator.starPrecision;
    const conversion = starred ? resolveStars(operator, data, caller) : operator;
    if (data.exhausted) break;
    const item = data.take(operator.letter === "s");
    text += typeof item === "number" ? convertNumber(item, conversion) : convertText(item, conversion);
    text += operator.suffix;
  }
  return text;
}

/** What `sprintf` gives, as plain text, for every function that takes a format. `caller` opens error messages. */
export function formatText(caller: string, format: string, values: readonly Value[]): string {
  const parsed = parseFormat(format);
  const { operators, complete } = parsed;
  const positional = operators.some((operator) => operator.position > 0);
  if (positional && operators.some((operator) => operator.position === 0)) {
    throw new MatlabError(`${caller}: give every operator in '${format}' a position such as %1$, or none.`);
  }
  const data = new Data(values.map((value) => toSource(value, caller)));
  const repeats = operators.length > 0 && complete && !positional;
  let text = formatOnce(parsed, data, caller);
  while (repeats && !data.exhausted) text += formatOnce(parsed, data, caller);
  return text;
}

/**
 * Formats values as text, with C's conversions (`%d`, `%8.3f`, `%s`, `%2$g`) and escapes (`\n`). The values are
 * read in column order, and the format is reused until they run out. Of a complex number, the real part is printed.
 * A string format gives a string.
 * @gathers
 */
export function sprintf(format: string, ...values: Value[]): string;
export function sprintf(format: Value, ...values: Value[]): string | StringArray;
export function sprintf(format: Value, ...values: Value[]): string | StringArray {
  const text = formatText("sprintf", toText(format, "sprintf: the format"), values);
  return format instanceof StringArray ? new StringArray([1, 1], [text]) : text;
}
