/** Reading dates from text, in a given format or a detected one. */
import { MatlabError } from "../../language/errors.ts";
import { warn } from "../../language/warnings.ts";
import { currentParts, daysInMonth, toMilliseconds } from "./calendar.ts";
import { dateReader, toPattern } from "./pattern.ts";

/** Month before day comes first, as in MATLAB's American locale. */
const DAYS: readonly string[] = [
  "yyyy-MM-dd",
  "dd-MMM-yyyy",
  "yyyy/MM/dd",
  "MM/dd/yyyy",
  "dd/MM/yyyy",
  "dd.MM.yyyy",
  "yyyy.MM.dd",
  "MMM dd, yyyy",
  "dd MMM yyyy",
  "yyyy年MM月dd日",
];
const TIMES: readonly string[] = [
  "",
  " HH:mm:ss",
  " HH:mm",
  " HH:mm:ss.SSS",
  " hh:mm:ss a",
  " hh:mm a",
  "'T'HH:mm:ss",
  "'T'HH:mm:ss.SSS",
];

/** Gives a text's milliseconds since 1970, or NaN if it has another form or names a day that does not exist. */
export function datetimeReader(format: string): (text: string) => number {
  const pattern = toPattern(format);
  const [year, month, day] = currentParts();
  const isTimeAlone = !pattern.some((field, k) => k % 2 === 1 && /^[yuMd]/.test(field));
  const read = dateReader(pattern, isTimeAlone ? [year, month, day, 0, 0, 0] : [year, 1, 1, 0, 0, 0]);
  return (text) => {
    const parts = read(text);
    const exists =
      parts &&
      parts[2] >= 1 &&
      parts[2] <= daysInMonth(parts[0], parts[1]) &&
      parts[3] < 24 &&
      parts[4] < 60 &&
      parts[5] < 60;
    return exists ? toMilliseconds(parts) : NaN;
  };
}

/** `datetimeReader` for a detected format. It also takes the same form of day with any other form of time, or with none. */
export function lenientDatetimeReader(format: string): (text: string) => number {
  const day = DAYS.find((candidate) => format.startsWith(candidate));
  const [usual, ...others] = [format, ...(day ? TIMES.map((time) => day + time) : [])].map(datetimeReader);
  return (text) => {
    let time = usual(text);
    for (let k = 0; k < others.length && Number.isNaN(time); k++) time = others[k](text);
    return time;
  };
}

export function isMissingDate(text: string): boolean {
  return /^\s*(?:NaT)?\s*$/.test(text);
}

/**
 * The usual formats that fit the most of `texts`, and at least their first. Several fit only if the order of day and
 * month cannot be told, and then give different dates.
 */
export function detectDateFormats(texts: readonly string[]): string[] {
  const dates = texts.filter((text) => !isMissingDate(text));
  if (!/\d/.test(dates[0] ?? "")) return [];
  const fitting = DAYS.flatMap((day) => TIMES.map((time) => day + time))
    .map((format) => ({ format, read: datetimeReader(format) }))
    .filter(({ read }) => !Number.isNaN(read(dates[0])));
  if (fitting.length < 2) return fitting.map(({ format }) => format);
  const [first, second] = fitting.map(({ read }) => Float64Array.from(dates, (text) => read(text)));
  const surplus = second.filter(Number.isNaN).length - first.filter(Number.isNaN).length;
  if (surplus === 0 && first.some((x, k) => !Object.is(x, second[k])))
    return fitting.map(({ format }) => format);
  return [fitting[surplus < 0 ? 1 : 0].format];
}

/** The milliseconds of each text. Among dates that can be read, one that cannot is NaN, and is named in a warning. */
export function parseDatetimes(texts: readonly string[], givenFormat?: string): Float64Array {
  if (texts.every(isMissingDate)) return new Float64Array(texts.length).fill(NaN);
  const [format, other] = givenFormat === undefined ? detectDateFormats(texts) : [givenFormat];
  const read = format === undefined ? () => NaN : datetimeReader(format);
  const milliseconds = Float64Array.from(texts, (text) => read(text));
  const unread = texts.filter((text, k) => Number.isNaN(milliseconds[k]) && !isMissingDate(text));
  if (milliseconds.every(Number.isNaN)) {
    const advice =
      givenFormat === undefined
        ? "Give its format with 'InputFormat'"
        : `It does not have the format '${givenFormat}'`;
    throw new MatlabError(
      `datetime: '${unread[0]}' cannot be read as a date. ${advice}.`,
      "MATLAB:datetime:ParseErr",
    );
  }
  if (other !== undefined) {
    warn(
      `datetime: the dates were read as '${format}', but may be '${other}'. Say which with 'InputFormat'.`,
      "radbas:ambiguousDate",
    );
  }
  if (unread.length > 0) {
    warn(
      `datetime: ${unread.length} of the texts, such as '${unread[0]}', do not have the format '${format}', and are NaT.`,
      "radbas:unreadDate",
    );
  }
  return milliseconds;
}
