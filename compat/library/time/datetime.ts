/** Making dates, and taking them apart. */

import { MatlabError } from "../../language/errors.ts";
import { and } from "../../language/operators/logical.ts";
import { eq, ge, le } from "../../language/operators/relational.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { mismatch, simplifyNumeric, toMatrix, toText, toTexts } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Logical, Numeric, Value } from "../../language/values/value.ts";
import { NaN_ } from "../arrays/filled.ts";
import { mod } from "../numeric/elementwise/division.ts";
import { isnan } from "../numeric/elementwise/predicates.ts";
import { isTextual } from "../text/texts.ts";
import {
  currentParts,
  type DateParts,
  dayOfWeek,
  dayOfYear,
  EPOCH,
  fromMilliseconds,
  MILLISECONDS_PER_DAY,
  toMilliseconds,
  toSerial,
} from "./calendar.ts";
import { DatetimeArray } from "./datetime-array.ts";
import { parseDatetimes } from "./datetime-text.ts";
import { DurationArray, sizeOfTexts } from "./duration-array.ts";
import { mapExpanded } from "./expand.ts";

const OPTIONS = ["InputFormat", "Format", "ConvertFrom", "TimeZone", "Locale"] as const;
const RELATIVE_DAYS: readonly string[] = ["yesterday", "today", "tomorrow"];
/** Excel's number for 1 January 1970. It counts a 29 February 1900 that never was, as day 60. */
const EXCEL_EPOCH: number = 25569;
/** A number of days resolves about ten microseconds, so what is converted from one is rounded to a tenth of a millisecond. */
const STEPS_PER_MILLISECOND: number = 10;

function fromDays(days: number): number {
  return Math.round(days * MILLISECONDS_PER_DAY * STEPS_PER_MILLISECOND) / STEPS_PER_MILLISECOND;
}

const CONVERSIONS: Readonly<Record<string, (x: number) => number>> = {
  datenum: (x) => fromDays(x - EPOCH),
  excel: (x) => fromDays(x - EXCEL_EPOCH + (x < 61 ? 1 : 0)),
  posixtime: (x) => 1000 * x,
  yyyymmdd: (x) => toMilliseconds([Math.floor(x / 1e4), Math.floor(x / 100) % 100, x % 100]),
};

function fromTexts(value: Value, format: Value | undefined): Matrix {
  const texts = toTexts(value, "datetime: the dates");
  const day = texts.length === 1 ? RELATIVE_DAYS.indexOf(texts[0].toLowerCase()) : -1;
  if (day >= 0)
    return Matrix.row([toMilliseconds(currentParts().slice(0, 3)) + (day - 1) * MILLISECONDS_PER_DAY]);
  const times = parseDatetimes(
    texts,
    format === undefined ? undefined : toText(format, "datetime: InputFormat"),
  );
  return Matrix.of(sizeOfTexts(value, texts.length), times);
}

function fromParts(values: readonly Value[]): Matrix {
  const parts = values.map((value) => toMatrix(value, "datetime: each part"));
  const toTime = (row: DateParts): number => {
    if (row.slice(0, 5).some((part) => Math.abs(part % 1) > 0))
      throw new MatlabError("datetime: years, months, days, hours and minutes must be whole numbers.");
    return toMilliseconds(row) + (row[6] ?? 0);
  };
  if ([3, 6, 7].includes(parts.length)) return mapExpanded("datetime", parts, toTime);
  if (parts.length === 1 && [3, 6].includes(parts[0].columns))
    return Matrix.column(parts[0].toArray().map(toTime));
  throw new MatlabError(
    "datetime: give 3 or 6 parts of a date, or say what the numbers mean with 'ConvertFrom'.",
  );
}

/**
 * Dates from text, from parts (`datetime(y, m, d)`, `datetime(y, m, d, h, mi, s)` or rows of them), or from numbers with
 * `'ConvertFrom'`: `'datenum'`, `'excel'`, `'posixtime'` or `'yyyymmdd'`. By default it is `'now'`. Options: `'InputFormat'`,
 * `'Format'` and `'TimeZone'`.
 */
export function datetime(first: Value = "now", ...rest: Value[]): DatetimeArray {
  const optionsStart = rest.some(isText) ? rest.findIndex(isText) : rest.length;
  const { InputFormat, Format, ConvertFrom, TimeZone, Locale } = parseOptions(
    "datetime",
    rest.slice(optionsStart),
    OPTIONS,
  );
  if (Locale !== undefined && !toText(Locale, "datetime: Locale").startsWith("en"))
    throw mismatch("datetime: Locale", "English, such as 'en_US'", Locale);
  const isNow = isText(first) && toText(first, "datetime").toLowerCase() === "now";
  let result: DatetimeArray;
  if (first instanceof DatetimeArray) result = first.withPlanes([first.ranks.copy()]);
  else if (isNow)
    result =
      TimeZone === undefined
        ? new DatetimeArray(Matrix.row([toMilliseconds(currentParts())]))
        : new DatetimeArray(Matrix.row([Date.now()]), "", "UTC");
  else if (isTextual(first)) result = new DatetimeArray(fromTexts(first, InputFormat));
  else if (ConvertFrom === undefined)
    result = new DatetimeArray(fromParts([first, ...rest.slice(0, optionsStart)]));
  else {
    const kind = toChoice(ConvertFrom, "datetime: ConvertFrom", Object.keys(CONVERSIONS));
    const { size, data } = toMatrix(first, "datetime: the numbers");
    result = new DatetimeArray(
      Matrix.of(size, data.map(CONVERSIONS[kind])),
      "",
      kind === "posixtime" && TimeZone !== undefined ? "UTC" : "",
    );
  }
  if (TimeZone !== undefined) result.setField("TimeZone", TimeZone);
  const shown =
    Format !== undefined && toText(Format, "datetime: Format") === "preserveinput" ? InputFormat : Format;
  if (shown !== undefined) result.setField("Format", shown);
  return result;
}

/** Missing dates, of the size given as for `zeros`. */
export function NaT(...size: Value[]): DatetimeArray {
  return new DatetimeArray(toMatrix(NaN_(...size), "NaT"));
}

function toDatetime(value: Value, caller: string): DatetimeArray {
  if (value instanceof DatetimeArray) return value;
  // The Financial Toolbox's functions of these names take serial numbers and text.
  return isTextual(value)
    ? datetime(value)
    : datetime(toMatrix(value, `${caller}: the date`), "ConvertFrom", "datenum");
}

/** Whether `x` is an array of dates. */
export function isdatetime(x: Value): boolean {
  return x instanceof DatetimeArray;
}

/** Which dates are missing. */
export function isnat(t: Value): Logical {
  if (t instanceof DatetimeArray) return isnan(t);
  throw mismatch("isnat: the argument", "a datetime", t);
}

/** Which dates or durations lie from `first` to `last`. */
export function isbetween(t: Value, first: Value, last: Value): Logical {
  return and(ge(t, first), le(t, last));
}

function measured(caller: string, t: Value, measure: (parts: DateParts) => number): Numeric {
  const { size, data } = toDatetime(t, caller).clockTimes();
  return simplifyNumeric(
    Matrix.of(
      size,
      data.map((time) => measure(fromMilliseconds(time))),
    ),
  );
}

/**
 * The year of each date.
 * @gives double
 */
export function year(t: Value): Numeric {
  return measured("year", t, (parts) => parts[0]);
}

/** The quarter of each date, from 1 to 4. */
export function quarter(t: Value): Numeric {
  return measured("quarter", t, (parts) => Math.ceil(parts[1] / 3));
}

/**
 * The month of each date, from 1 to 12.
 * @gives double
 */
export function month(t: Value): Numeric {
  return measured("month", t, (parts) => parts[1]);
}

/**
 * The day of each date: `'dayofmonth'` (the default), `'dayofweek'` or `'dayofyear'`.
 * @gives double
 */
export function day(t: Value, kind: Value = "dayofmonth"): Numeric {
  const choice = toChoice(kind, "day: the kind", ["dayofmonth", "dayofweek", "dayofyear"]);
  if (choice === "dayofweek")
    return measured("day", t, (parts) => dayOfWeek(toSerial(parts.slice(0, 3))) + 1);
  return measured("day", t, choice === "dayofyear" ? dayOfYear : (parts) => parts[2]);
}

/** The week of the year of each date. Weeks start on Sunday, and the first is the one with 1 January. */
export function week(t: Value): Numeric {
  return measured("week", t, (parts) =>
    Math.ceil((dayOfYear(parts) + dayOfWeek(toSerial([parts[0], 1, 1]))) / 7),
  );
}

/** Which dates are a Saturday or a Sunday. */
export function isweekend(t: Value): Logical {
  return eq(mod(day(t, "dayofweek"), 6), 1);
}

/**
 * The hour of each date.
 * @gives double
 */
export function hour(t: Value): Numeric {
  return measured("hour", t, (parts) => parts[3]);
}

/**
 * The minute of each date.
 * @gives double
 */
export function minute(t: Value): Numeric {
  return measured("minute", t, (parts) => parts[4]);
}

/**
 * The second of each date, with its fraction.
 * @gives double
 */
export function second(t: Value): Numeric {
  return measured("second", t, (parts) => parts[5]);
}

type Three = [Numeric, Numeric, Numeric];

/** `[y, m, d] = ymd(t)`. */
export const ymd: Multiple<[t: Value], Three> = multiple("ymd", (_, t): Three => [year(t), month(t), day(t)]);

/** `[h, m, s] = hms(t)`. */
export const hms: Multiple<[t: Value], Three> = multiple(
  "hms",
  (_, t): Three => [hour(t), minute(t), second(t)],
);

/** The time since midnight. */
export function timeofday(t: Value): DurationArray {
  const times = measured("timeofday", t, ([, , , ...time]) => toMilliseconds([1970, 1, 1, ...time]));
  return new DurationArray(toMatrix(times, "timeofday"));
}

/** The seconds since 1970 began in UTC. */
export function posixtime(t: Value): Numeric {
  const { size, data } = toDatetime(t, "posixtime").ranks;
  return simplifyNumeric(
    Matrix.of(
      size,
      data.map((time) => time / 1000),
    ),
  );
}

/** `dateshift(t, 'start', unit)` or `'end'`, for a year, month, day, hour, minute or second. A year or month ends on its last day. */
export function dateshift(t: Value, where: Value, unit: Value): DatetimeArray {
  const isEnd = toChoice(where, "dateshift: the second argument", ["start", "end"]) === "end";
  const units = ["year", "month", "day", "hour", "minute", "second"];
  const last = units.indexOf(toChoice(unit, "dateshift: the unit", units));
  const shifted = (time: number): number => {
    const start = fromMilliseconds(time).map((part, k) => (k <= last ? Math.floor(part) : +(k < 3)));
    return isEnd
      ? toMilliseconds(start.with(last, start[last] + 1)) - (last < 2 ? MILLISECONDS_PER_DAY : 0)
      : toMilliseconds(start);
  };
  const dates = toDatetime(t, "dateshift");
  return dates.withClockTimes(Matrix.of(dates.size, dates.clockTimes().data.map(shifted)));
}
