/** The formats of `datestr` and `datenum`, whose letters differ from those of `datetime`. */
import { mismatch } from "../../language/values/convert.ts";
import { currentParts, fromSerial, toSerial } from "./calendar.ts";
import { dateReader, dateWriter, type Pattern, SPACED_HOUR } from "./pattern.ts";

/** The formats that `datestr` knows by number. */
export const NUMBERED_FORMATS: readonly string[] = [
  "dd-mmm-yyyy HH:MM:SS",
  "dd-mmm-yyyy",
  "mm/dd/yy",
  "mmm",
  "m",
  "mm",
  "mm/dd",
  "dd",
  "ddd",
  "d",
  "yyyy",
  "yy",
  "mmmyy",
  "HH:MM:SS",
  "HH:MM:SS PM",
  "HH:MM",
  "HH:MM PM",
  "QQ-YY",
  "QQ",
  "dd/mm",
  "dd/mm/yy",
  "mmm.dd,yyyy HH:MM:SS",
  "mmm.dd,yyyy",
  "mm/dd/yyyy",
  "dd/mm/yyyy",
  "yy/mm/dd",
  "yyyy/mm/dd",
  "QQ-YYYY",
  "mmmyyyy",
  "yyyy-mm-dd",
  "yyyymmddTHHMMSS",
  "yyyy-mm-dd HH:MM:SS",
];

/** The days that are recognised without a format; any of the times may follow, or stand alone. */
const USUAL_DAYS: readonly string[] = [
  "dd-mmm-yyyy",
  "yyyy-mm-dd",
  "yyyy/mm/dd",
  "mm/dd/yyyy",
  "mm/dd/yy",
  "mmm.dd,yyyy",
  "mmm dd, yyyy",
  "dd mmm yyyy",
  "",
];
const USUAL_TIMES: readonly string[] = ["", "HH:MM:SS", "HH:MM:SS.FFF", "HH:MM", "HH:MM:SS PM", "HH:MM PM"];

const FIELD: RegExp = /([yY]{4}|[yY]{2}|m{1,4}|d{1,4}|DD|HH|hh|MM|SS|ss|FFF|[AP]M|QQ)/;

/** The fields that `datetime` spells otherwise. */
const FIELDS: Readonly<Record<string, string>> = {
  YYYY: "yyyy",
  YY: "yy",
  QQ: "QQQ",
  mmmm: "MMMM",
  mmm: "MMM",
  mm: "MM",
  m: "MMMMM",
  dddd: "eeee",
  ddd: "eee",
  DD: "dd",
  d: "eeeee",
  hh: "HH",
  MM: "mm",
  SS: "ss",
  FFF: "SSS",
  AM: "a",
  PM: "a",
};

function toPattern(format: string): Pattern {
  const pattern = format.split(FIELD).map((piece, k) => (k % 2 === 0 ? piece : (FIELDS[piece] ?? piece)));
  const isTwelveHours = pattern.some((piece, k) => k % 2 === 1 && piece === "a");
  return pattern.map((piece, k) => (isTwelveHours && k % 2 === 1 && piece === "HH" ? SPACED_HOUR : piece));
}

export function serialWriter(format: string): (serial: number) => string {
  const write = dateWriter(toPattern(format));
  return (serial) => write(fromSerial(serial));
}

/** The serial numbers of dates in the given format, or else each in one of the usual ones. */
export function parseSerials(caller: string, texts: readonly string[], format?: string): number[] {
  const formats = format
    ? [format]
    : USUAL_DAYS.flatMap((day) => USUAL_TIMES.map((time) => `${day} ${time}`.trim()));
  const defaults = [currentParts()[0], 1, 1, 0, 0, 0];
  const readers = formats.map((candidate) => dateReader(toPattern(candidate), defaults));
  return texts.map((text) => {
    for (const read of text.trim() === "" ? [] : readers) {
      const parts = read(text);
      if (parts) return toSerial(parts);
    }
    throw mismatch(`${caller}: the date`, `in the form '${format ?? NUMBERED_FORMATS[0]}'`, text);
  });
}
