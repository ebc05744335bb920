/** Dates, durations and categories along a ruler. Times lie there as days, and categories as their numbers. */
import { Matrix } from "../../language/values/matrix.ts";
import type { RankedArray } from "../../library/arrays/ranked-array.ts";
import { CategoricalArray } from "../../library/categorical/categorical-array.ts";
import {
  EPOCH,
  fromSerial,
  MILLISECONDS_PER_DAY,
  SECONDS_PER_DAY,
  toSerial,
} from "../../library/time/calendar.ts";
import { DatetimeArray } from "../../library/time/datetime-array.ts";
import type { Range } from "./limits.ts";
import { multiplesIn, tickStep } from "./ticks.ts";

const DAYS_PER_MONTH: number = 30.4375;
/** The round steps up to a fortnight, in seconds. Longer ones are months. */
const ROUND_SECONDS: readonly number[] = [
  1, 2, 5, 15, 30, 60, 120, 300, 900, 1800, 3600, 7200, 10_800, 21_600, 43_200, 86_400, 172_800, 604_800,
  1_209_600,
];
const ROUND_MONTHS: readonly number[] = [1, 2, 3, 6];

/** The characters in a time's label, for which ticks must leave room. */
export const TIME_LABEL_LENGTH: number = 11;

/** Where the elements lie on a ruler. A date's place is its `datenum`, so that `datetick` applies to it too. */
export function placesOf(array: RankedArray): Matrix {
  if (array instanceof CategoricalArray) return array.ranks;
  const [{ data }, origin] = array instanceof DatetimeArray ? [array.clockTimes(), EPOCH] : [array.ranks, 0];
  return Matrix.of(
    array.size,
    data.map((milliseconds) => origin + milliseconds / MILLISECONDS_PER_DAY),
  );
}

export function scaleLimits(scale: RankedArray, [low, high]: Range): Range {
  if (scale instanceof CategoricalArray) return [0.5, Math.max(1, scale.categories.length) + 0.5];
  return low < high ? [low, high] : [low - 1, high + 1];
}

/** The first days of every few months or years. */
function monthTicks([low, high]: Range, most: number): number[] {
  const years: Range = [low / 365.2425, high / 365.2425];
  const step =
    ROUND_MONTHS.find((months) => (high - low) / (months * DAYS_PER_MONTH) <= most) ??
    12 * Math.max(1, tickStep(years, most, false));
  const [from, to] = [low, high].map(fromSerial).map(([year, month]) => 12 * year + month - 1);
  const first = Math.floor(from / step);
  return Array.from({ length: Math.floor(to / step) - first + 1 }, (_, k) =>
    toSerial([0, (first + k) * step + 1, 1]),
  ).filter((day) => day >= low);
}

/** Round times that make at most `most` steps, or every category. */
export function scaleTicks(scale: RankedArray, [low, high]: Range, most: number): number[] {
  if (scale instanceof CategoricalArray)
    return multiplesIn([Math.max(1, low), Math.min(scale.categories.length, high)], 1);
  const seconds = ROUND_SECONDS.find((step) => ((high - low) * SECONDS_PER_DAY) / step <= most);
  if (seconds === undefined) {
    return scale instanceof DatetimeArray
      ? monthTicks([low, high], most)
      : multiplesIn([low, high], tickStep([low, high], most, false));
  }
  const perDay = SECONDS_PER_DAY / seconds;
  const first = Math.ceil(low * perDay - 1e-3);
  return Array.from({ length: Math.floor(high * perDay + 1e-3) - first + 1 }, (_, k) => (first + k) / perDay);
}

/** The shortest format that tells the ticks apart. */
function dateFormatFor(ticks: readonly number[]): string {
  const parts = ticks.map(fromSerial);
  const isUsed = (position: number): boolean => parts.some((part) => part[position] !== +(position < 3));
  if (isUsed(5)) return "HH:mm:ss";
  if (isUsed(4) || isUsed(3)) return ticks[ticks.length - 1] - ticks[0] < 1 ? "HH:mm" : "MMM dd HH:mm";
  return isUsed(2) ? "MMM dd" : isUsed(1) ? "MMM yyyy" : "yyyy";
}

/** The labels of the ticks, in `format` if one is given. */
export function scaleLabels(
  scale: RankedArray,
  ticks: readonly number[],
  format: string | undefined,
): string[] {
  if (scale instanceof CategoricalArray) return ticks.map((tick) => scale.categories[tick - 1] ?? "");
  const isDate = scale instanceof DatetimeArray;
  const milliseconds = Matrix.row(
    ticks.map((days) => Math.round((days - (isDate ? EPOCH : 0)) * MILLISECONDS_PER_DAY)),
  );
  const times = isDate
    ? new DatetimeArray(milliseconds, dateFormatFor(ticks))
    : scale.withRanks(milliseconds);
  if (format !== undefined) times.setField("Format", format);
  return times.labels();
}
