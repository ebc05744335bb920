/** Writes and reads dates by patterns such as `yyyy-MM-dd HH:mm`, whose letters are those of Unicode's date formats. */
import { MatlabError } from "../../language/errors.ts";
import {
  currentParts,
  type DateParts,
  dayOfWeek,
  dayOfYear,
  MONTHS,
  toSerial,
  WEEKDAYS,
} from "./calendar.ts";

/** Literal text at even positions, and fields such as `yyyy` at odd ones. */
export type Pattern = readonly string[];

/** An hour on the twelve-hour clock after a space in place of a zero, which only `datestr` writes. */
export const SPACED_HOUR: string = "h ";

/** The positions in a date's parts, followed by what else a text may give. */
const [YEAR, MONTH, DAY, HOUR, MINUTE, SECOND, FRACTION, AFTERNOON, IGNORED]: readonly number[] = [
  0, 1, 2, 3, 4, 5, 6, 7, 8,
];

interface Field {
  write(parts: DateParts): string;
  /** A regular expression for the field's text, the place of its value, and that value if it is not the number itself. */
  readonly reading?: readonly [source: string, place: number, value?: (text: string) => number];
}

export function zeroPadded(x: number, width: number): string {
  return String(Math.floor(x)).padStart(width, "0");
}

function abbreviated(name: string, width: number): string {
  return width === 4 ? name : name.slice(0, width === 5 ? 1 : 3);
}

function monthNamed(text: string): number {
  return MONTHS.findIndex((name) => name.toLowerCase().startsWith(text.toLowerCase())) + 1;
}

/** A two-digit year lies in the century around this year. */
function fullYear(text: string): number {
  const pivot = currentParts()[YEAR] - 50;
  return pivot + ((Number(text) - (pivot % 100) + 100) % 100);
}

function fieldOf(letters: string): Field {
  const width = letters.length;
  const numeric = (place: number): Field => ({
    write: (parts) => zeroPadded(parts[place], width),
    reading: [" ?\\d{1,2}", place],
  });
  switch (letters[0]) {
    case "y":
    case "u":
      return width === 2
        ? { write: (parts) => zeroPadded(parts[YEAR] % 100, 2), reading: ["\\d{1,2}", YEAR, fullYear] }
        : { ...numeric(YEAR), reading: ["\\d{4}", YEAR] };
    case "M":
      if (width < 3) return numeric(MONTH);
      return {
        write: (parts) => abbreviated(MONTHS[parts[MONTH] - 1], width),
        reading: ["[a-z]{3,9}", MONTH, monthNamed],
      };
    case "d":
      return numeric(DAY);
    case "D":
      return { write: (parts) => zeroPadded(dayOfYear(parts), width) };
    case "e":
    case "E":
      return {
        write: (parts) => abbreviated(WEEKDAYS[dayOfWeek(toSerial(parts.slice(0, 3)))], width),
        reading: ["[a-z]{3,9}", IGNORED],
      };
    case "Q":
      return { write: (parts) => `${width > 2 ? "Q" : ""}${Math.ceil(parts[MONTH] / 3)}` };
    case "H":
      return numeric(HOUR);
    case "h":
      return {
        ...numeric(HOUR),
        write: (parts) => String(parts[HOUR] % 12 || 12).padStart(width, letters === SPACED_HOUR ? " " : "0"),
      };
    case "m":
      return numeric(MINUTE);
    case "s":
      return numeric(SECOND);
    case "S":
      return {
        write: (parts) => parts[SECOND].toFixed(9).slice(-9).slice(0, width),
        reading: ["\\d{1,9}", FRACTION, (text) => Number(`0.${text}`)],
      };
    case "a":
      return {
        write: (parts) => (parts[HOUR] < 12 ? "AM" : "PM"),
        reading: ["[ap]m", AFTERNOON, (text) => +/^p/i.test(text)],
      };
    default:
      throw new MatlabError(
        `A date's format cannot hold '${letters}'. Put literal letters in single quotes.`,
        "MATLAB:datetime:UnsupportedSymbol",
      );
  }
}

/** Splits a format into its fields and the text between them. Letters in single quotes are text. */
export function toPattern(format: string): Pattern {
  const pattern = [""];
  for (const [piece, quoted, letter] of format.matchAll(/'([^']*)'|([A-Za-z])\2*|./gs)) {
    if (letter) pattern.push(piece, "");
    else pattern[pattern.length - 1] += quoted === undefined ? piece : quoted || "'";
  }
  return pattern;
}

export function dateWriter(pattern: Pattern): (parts: DateParts) => string {
  const writers = pattern.map((piece, k) => (k % 2 === 0 ? () => piece : fieldOf(piece).write));
  return (parts) => writers.reduce((text, write) => text + write(parts), "");
}

/** The reader gives `undefined` for text of another form. Parts that the pattern lacks are taken from `defaults`. */
export function dateReader(pattern: Pattern, defaults: DateParts): (text: string) => DateParts | undefined {
  const readings = pattern.flatMap((piece, k) => {
    if (k % 2 === 0) return [];
    const { reading } = fieldOf(piece);
    if (!reading) throw new MatlabError(`A date cannot be read by a format that holds '${piece}'.`);
    return [reading];
  });
  const sources = pattern.map((piece, k) =>
    k % 2 === 0
      ? piece.replace(/[^\w\s]/gu, (sign) => `\\u{${sign.codePointAt(0)?.toString(16)}}`)
      : `(${readings[k >> 1][0]})`,
  );
  const form = new RegExp(`^${sources.join("")}$`, "iu");
  return (text) => {
    const match = form.exec(text.trim());
    if (!match) return undefined;
    const parts = [...defaults];
    for (let k = 0; k < readings.length; k++)
      parts[readings[k][1]] = (readings[k][2] ?? Number)(match[k + 1]);
    if (parts[AFTERNOON] !== undefined) parts[HOUR] = (parts[HOUR] % 12) + 12 * parts[AFTERNOON];
    parts[SECOND] += parts[FRACTION] ?? 0;
    return parts[MONTH] >= 1 && parts[MONTH] <= 12 ? parts.slice(0, FRACTION) : undefined;
  };
}
