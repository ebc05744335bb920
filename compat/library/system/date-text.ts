import { mismatch } from "../../language/values/convert.ts";
import { currentParts, dayOfWeek, fromSerial, MONTHS, toSerial, WEEKDAYS } from "./calendar.ts";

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

/** Literal text at even positions, and fields, in their usual letter case, at odd ones. */
function splitFormat(format: string): string[] {
  return format.split(FIELD).map((part, k) => {
    if (k % 2 === 0) return part;
    return /^[YD]/.test(part) ? part.toLowerCase() : /^[hs]/.test(part) ? part.toUpperCase() : part;
  });
}

function zeroPadded(x: number, width: number = 2): string {
  return String(Math.floor(x)).padStart(width, "0");
}

export function formatDate(serial: number, format: string): string {
  const [year, month, day, hour, minute, second] = fromSerial(serial);
  const [monthName, dayName] = [MONTHS[month - 1], WEEKDAYS[dayOfWeek(toSerial([year, month, day]))]];
  const half = hour < 12 ? "AM" : "PM";
  const parts = splitFormat(format);
  const twelveHours = parts.includes("AM") || parts.includes("PM");
  const fields: Record<string, string> = {
    yyyy: zeroPadded(year, 4),
    yy: zeroPadded(year % 100),
    QQ: `Q${Math.ceil(month / 3)}`,
    mmmm: monthName,
    mmm: monthName.slice(0, 3),
    mm: zeroPadded(month),
    m: monthName[0],
    dddd: dayName,
    ddd: dayName.slice(0, 3),
    dd: zeroPadded(day),
    d: dayName[0],
    HH: twelveHours ? String(hour % 12 || 12).padStart(2) : zeroPadded(hour),
    MM: zeroPadded(minute),
    SS: zeroPadded(second),
    FFF: zeroPadded(Math.round(second * 1000) % 1000, 3),
    AM: half,
    PM: half,
  };
  return parts.map((part, k) => (k % 2 === 0 ? part : fields[part])).join("");
}

function fieldPattern(field: string): RegExp {
  if (/^(mmm|ddd|[AP]M)/.test(field)) return /^[a-z]+/i;
  return field === "yyyy" ? /^\d{4}/ : field === "FFF" ? /^\d{1,3}/ : /^ ?\d{1,2}/;
}

/** The text of each field, or `undefined` if the text does not have the format. */
function matchFields(text: string, format: string): Record<string, string | undefined> | undefined {
  const fields: Record<string, string> = {};
  let rest = text.trim();
  for (const [k, part] of splitFormat(format).entries()) {
    const match = k % 2 === 0 ? part : fieldPattern(part).exec(rest)?.[0];
    if (match === undefined || !rest.startsWith(match) || (k % 2 === 1 && /^(m|d|QQ)$/.test(part))) return;
    if (k % 2 === 1) fields[part] = match.toLowerCase();
    rest = rest.slice(match.length);
  }
  return rest === "" ? fields : undefined;
}

function readDate(text: string, format: string): number | undefined {
  const fields = matchFields(text, format);
  if (fields === undefined) return undefined;
  const { yyyy, yy, mm = "1", dd = "1", HH = "0", MM = "0", SS = "0", FFF = "0" } = fields;
  const [name, half] = [fields.mmmm ?? fields.mmm, fields.AM ?? fields.PM];
  const [thisYear] = currentParts();
  // A two-digit year lies in the century around this year.
  const pivot = thisYear - 50;
  const year = yy ? pivot + ((Number(yy) - (pivot % 100) + 100) % 100) : Number(yyyy ?? thisYear);
  const month = name ? MONTHS.findIndex((known) => known.toLowerCase().startsWith(name)) + 1 : Number(mm);
  const hour = half ? (Number(HH) % 12) + (half === "pm" ? 12 : 0) : Number(HH);
  if (month < 1 || month > 12) return undefined;
  return toSerial([year, month, Number(dd), hour, Number(MM), Number(`${SS}.${FFF}`)]);
}

/** The serial number of a date in the given format, or else in one of the usual ones. */
export function parseDate(caller: string, text: string, format?: string): number {
  const formats = format
    ? [format]
    : USUAL_DAYS.flatMap((day) => USUAL_TIMES.map((time) => `${day} ${time}`.trim()));
  for (const candidate of text.trim() === "" ? [] : formats) {
    const serial = readDate(text, candidate);
    if (serial !== undefined) return serial;
  }
  throw mismatch(`${caller}: the date`, `in the form '${format ?? NUMBERED_FORMATS[0]}'`, text);
}
