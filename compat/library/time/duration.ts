/** Making durations, and measuring them. */

import { MatlabError } from "../../language/errors.ts";
import { parseOptions } from "../../language/options.ts";
import { mismatch, simplifyNumeric, toMatrix, toTexts } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Numeric, Value } from "../../language/values/value.ts";
import { isTextual } from "../text/texts.ts";
import {
  DurationArray,
  parseDuration,
  sizeOfTexts,
  TIMER_FORMAT,
  toDurationFormat,
  UNITS,
} from "./duration-array.ts";
import { mapExpanded } from "./expand.ts";

function fromTexts(value: Value, format: string | undefined): Matrix {
  const milliseconds = Float64Array.from(toTexts(value, "duration: the text"), (text) => {
    const parsed = parseDuration(text, format);
    if (!Number.isNaN(parsed) || /^\s*(?:NaN)?\s*$/.test(text)) return parsed;
    throw mismatch("duration: each text", `of the form '${format ?? TIMER_FORMAT}'`, text);
  });
  return Matrix.of(sizeOfTexts(value, milliseconds.length), milliseconds);
}

function fromParts(values: readonly Value[]): Matrix {
  const parts = values.map((value) => toMatrix(value, "duration: each part"));
  const total = ([h, m, s, ms = 0]: readonly number[]): number => 1000 * (3600 * h + 60 * m + s) + ms;
  if (parts.length === 3 || parts.length === 4) return mapExpanded("duration", parts, total);
  if (parts.length === 1 && parts[0].columns === 3) return Matrix.column(parts[0].toArray().map(total));
  throw new MatlabError("duration: give hours, minutes and seconds.");
}

/** Lengths of time: `duration(h, m, s)`, rows of these, or text such as `'01:30:00'`. Options: `'InputFormat'` and `'Format'`. */
export function duration(first: Value, ...rest: Value[]): DurationArray {
  const optionsStart = rest.some(isText) ? rest.findIndex(isText) : rest.length;
  const { InputFormat, Format = TIMER_FORMAT } = parseOptions("duration", rest.slice(optionsStart), [
    "InputFormat",
    "Format",
  ]);
  const milliseconds = isTextual(first)
    ? fromTexts(first, InputFormat === undefined ? undefined : toDurationFormat(InputFormat))
    : fromParts([first, ...rest.slice(0, optionsStart)]);
  return new DurationArray(milliseconds, toDurationFormat(Format));
}

/** Whether `x` is an array of durations. */
export function isduration(x: Value): boolean {
  return x instanceof DurationArray;
}

/** Turns numbers into durations in its unit, and durations into numbers. */
export interface TimeUnit {
  (x: DurationArray): Numeric;
  (x: Value): Value;
}

/** @__NO_SIDE_EFFECTS__ */
function timeUnit(name: string, format: string, parts: number = 1): TimeUnit {
  return ((x: Value): Value => {
    const unit = UNITS[format][0] / parts;
    if (x instanceof DurationArray)
      return simplifyNumeric(
        Matrix.of(
          x.size,
          x.ranks.data.map((ms) => ms / unit),
        ),
      );
    const { size, data } = toMatrix(x, `${name}: the argument`);
    return new DurationArray(
      Matrix.of(
        size,
        data.map((count) => count * unit),
      ),
      format,
    );
  }) as TimeUnit;
}

/** A duration in years of 365.2425 days, or the number of them in one. */
export const years: TimeUnit = timeUnit("years", "y");

/** A duration in days of 24 hours, or the number of them in one. */
export const days: TimeUnit = timeUnit("days", "d");

/** A duration in hours, or the number of them in one. */
export const hours: TimeUnit = timeUnit("hours", "h");

/** A duration in minutes, or the number of them in one. */
export const minutes: TimeUnit = timeUnit("minutes", "m");

/** A duration in seconds, or the number of them in one. */
export const seconds: TimeUnit = timeUnit("seconds", "s");

/** A duration in milliseconds, or the number of them in one. */
export const milliseconds: TimeUnit = timeUnit("milliseconds", "s", 1000);
