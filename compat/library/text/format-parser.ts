import { MatlabError } from "../../language/errors.ts";
import type { Conversion } from "./conversion.ts";
import { translateEscapes } from "./escapes.ts";
import { memoize } from "./memoize.ts";

/** A conversion with what the format says about its data, and the text after it. */
export interface Operator extends Conversion {
  /** The 1-based argument that `%2$d` selects, or 0 for the next one. */
  readonly position: number;
  /** Whether a `*` takes the width, or the precision, from the data. */
  readonly starWidth: boolean;
  readonly starPrecision: boolean;
  suffix: string;
}

export interface ParsedFormat {
  /** The text before the first operator. */
  readonly prefix: string;
  readonly operators: readonly Operator[];
  /** False if a stray `%` cut the format short. MATLAB then prints no further. */
  readonly complete: boolean;
}

const OPERATOR: RegExp =
  /%(?:%|(?:([1-9]\d*)\$)?([-+ 0#]*)(\*|\d*)(?:\.(\*|\d*))?(?:[lh]*|([bt]))([diuoxXfeEgGcs]))?/g;

function parse(format: string): ParsedFormat {
  const head = { suffix: "" };
  const operators: Operator[] = [];
  let start = 0;
  for (const match of format.matchAll(OPERATOR)) {
    const [whole, position, flags, width, precision, subtype, letter] = match;
    const last = operators.at(-1) ?? head;
    last.suffix += format.slice(start, match.index);
    start = match.index + whole.length;
    if (whole === "%") return { prefix: head.suffix, operators, complete: false };
    if (subtype) throw new MatlabError(`The conversion '${whole}' is not supported; use '%${letter}'.`);
    if (whole === "%%") last.suffix += "%";
    else {
      operators.push({
        flags,
        width: Number(width) || 0,
        precision: precision === undefined ? undefined : Number(precision) || 0,
        letter,
        position: Number(position ?? 0),
        starWidth: width === "*",
        starPrecision: precision === "*",
        suffix: "",
      });
    }
  }
  (operators.at(-1) ?? head).suffix += format.slice(start);
  return { prefix: head.suffix, operators, complete: true };
}

/** Splits a `sprintf` format into operators and the text around them, with escapes translated. */
export const parseFormat: (format: string) => ParsedFormat = memoize((format) =>
  parse(translateEscapes(format)),
);
