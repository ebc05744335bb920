import { MatlabError } from "../../language/errors.ts";
import { broadcastSize } from "../../language/operators/broadcast.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import {
  mismatch,
  simplifyNumeric,
  toInteger,
  toMatrix,
  toText,
  toTexts,
} from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Chars, Numeric, Value } from "../../language/values/value.ts";
import { isTextual, toChars } from "../text/texts.ts";
import {
  currentParts,
  dayOfWeek,
  EPOCH,
  fromSerial,
  MILLISECONDS_PER_DAY,
  SECONDS_PER_DAY,
  toSerial,
} from "./calendar.ts";
import { DatetimeArray } from "./datetime-array.ts";
import { mapExpanded } from "./expand.ts";
import { NUMBERED_FORMATS, parseSerials, serialWriter } from "./serial-text.ts";

/**
 * The local date and time, as `[year month day hour minute seconds]`.
 * @gives double
 */
export function clock(): Matrix {
  return Matrix.row(currentParts());
}

/** The local date and time, as a serial date number. */
export function now(): number {
  return toSerial(currentParts());
}

/** Today's date, as `dd-mmm-yyyy`. */
export function date(): string {
  return serialWriter("dd-mmm-yyyy")(now());
}

function toDateVectors(value: Value, subject: string): number[][] {
  const matrix = toMatrix(value, subject);
  if (matrix.columns !== 6) throw mismatch(subject, "rows of six numbers, as clock gives", value);
  return matrix.toArray();
}

/**
 * The seconds from `start` to `finish`, which are rows as `clock` gives them.
 * @gives same class
 */
export function etime(finish: Value, start: Value): Numeric {
  const [ends, starts] = [toDateVectors(finish, "etime: finish"), toDateVectors(start, "etime: start")];
  const [count] = broadcastSize("etime", [ends.length, 6], [starts.length, 6]);
  const seconds = Array.from({ length: count }, (_, i) => {
    const [a, b] = [ends[i % ends.length], starts[i % starts.length]];
    // Days apart from the time of day: a serial number resolves only about 10 µs.
    const days = toSerial(a.slice(0, 3)) - toSerial(b.slice(0, 3));
    return SECONDS_PER_DAY * days + 3600 * (a[3] - b[3]) + 60 * (a[4] - b[4]) + (a[5] - b[5]);
  });
  return simplifyNumeric(Matrix.column(seconds));
}

/** Six columns are parts if they look it: a plausible year, and whole numbers up to the minute. */
function looksLikeParts(row: readonly number[]): boolean {
  return row[0] >= 0 && row[0] < 3000 && row.slice(0, 5).every(Number.isInteger);
}

/** Serial numbers from dates, text, date vectors or from serial numbers. */
function toSerials(caller: string, dates: Value, format?: Value): Matrix {
  if (dates instanceof DatetimeArray)
    return Matrix.of(
      dates.size,
      dates.clockTimes().data.map((time) => EPOCH + time / MILLISECONDS_PER_DAY),
    );
  if (isTextual(dates)) {
    const form = format === undefined ? undefined : toText(format, `${caller}: the format`);
    return Matrix.column(parseSerials(caller, toTexts(dates, `${caller}: the date`), form));
  }
  if (format !== undefined) throw mismatch(`${caller}: a date that has a format`, "text", dates);
  const matrix = toMatrix(dates, `${caller}: the date`);
  const vectors =
    matrix.columns === 6 || (matrix.columns === 3 && caller === "datenum") ? matrix.toArray() : [];
  if (vectors.length > 0 && vectors.every(looksLikeParts)) return Matrix.column(vectors.map(toSerial));
  return Matrix.of(matrix.size, matrix.data.slice());
}

/**
 * Serial date numbers: `datenum(text)`, `datenum(text, format)`, `datenum(dateVectors)`, `datenum(year, month, day)`
 * or `datenum(year, month, day, hour, minute, second)`.
 * @gives double
 */
export function datenum(first: Value, ...rest: Value[]): Numeric {
  if (rest.length <= 1) return simplifyNumeric(toSerials("datenum", first, rest[0]));
  if (rest.length !== 2 && rest.length !== 5) {
    throw new MatlabError(`datenum: give 3 or 6 parts of a date, not ${rest.length + 1}.`);
  }
  const parts = [first, ...rest].map((part) => toMatrix(part, "datenum: each part"));
  return simplifyNumeric(mapExpanded("datenum", parts, toSerial));
}

type DateOutputs = [Numeric, Numeric?, Numeric?, Numeric?, Numeric?, Numeric?];

/** A row `[year month day hour minute second]` for each serial number or text; with several outputs, one part each. */
export const datevec: Multiple<[dates: Value, format?: Value], DateOutputs> = multiple(
  "datevec",
  (count, dates, format): DateOutputs => {
    const { size, data } = toSerials("datevec", dates, format);
    const rows = Array.from(data, fromSerial);
    if (count <= 1) return [rows.length === 0 ? new Matrix(0, 6) : toMatrix(rows, "datevec: the date")];
    const part = (k: number): Numeric =>
      simplifyNumeric(
        Matrix.of(
          size,
          Float64Array.from(rows, (row) => row[k]),
        ),
      );
    return [part(0), part(1), part(2), part(3), part(4), part(5)];
  },
);

function chooseFormat(format: Value, serials: Float64Array): string {
  if (isText(format)) return toText(format, "datestr: the format");
  const number = toInteger(format, "datestr: the format", -1);
  if (number >= NUMBERED_FORMATS.length)
    throw mismatch("datestr: the format", "text or a number up to 31", format);
  if (number >= 0) return NUMBERED_FORMATS[number];
  if (serials.every(Number.isInteger)) return "dd-mmm-yyyy";
  return serials.every((serial) => Math.floor(serial) === 0) ? "HH:MM PM" : NUMBERED_FORMATS[0];
}

/**
 * Writes dates as rows of text, in a format such as `'yyyy-mm-dd HH:MM:SS'` or one of MATLAB's numbered ones.
 * The default is `dd-mmm-yyyy HH:MM:SS`, without the time if that is midnight.
 */
export function datestr(dates: Value, format: Value = -1): Chars {
  const { data } = toSerials("datestr", dates);
  if (!data.every((serial) => Math.abs(serial) < 1e7))
    throw mismatch("datestr: the date", "a finite date", dates);
  return toChars(Array.from(data, serialWriter(chooseFormat(format, data))));
}

/** The day of the week of each date, from 1 for Sunday to 7 for Saturday. */
export function weekday(dates: Value): Numeric {
  const { size, data } = toSerials("weekday", dates);
  return simplifyNumeric(
    Matrix.of(
      size,
      data.map((serial) => dayOfWeek(serial) + 1),
    ),
  );
}
