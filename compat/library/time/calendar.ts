/** The calendar, in no particular time zone. Serial date numbers count days from 0 January of the year 0. */

/** Year, month, day, hour, minute and second. */
export type DateParts = readonly number[];

export const SECONDS_PER_DAY: number = 86400;
export const MILLISECONDS_PER_DAY: number = 86_400_000;

/** The serial number of 1 January 1970, where JavaScript's dates begin. */
export const EPOCH: number = 719529;

export const MONTHS: readonly string[] = [
  "January",
  "February",
  "March",
  "April",
  "May",
  "June",
  "July",
  "August",
  "September",
  "October",
  "November",
  "December",
];

export const WEEKDAYS: readonly string[] = [
  "Sunday",
  "Monday",
  "Tuesday",
  "Wednesday",
  "Thursday",
  "Friday",
  "Saturday",
];

/** The milliseconds since 1970. Parts beyond their range carry over. */
export function toMilliseconds([year, month, day, hour = 0, minute = 0, second = 0]: DateParts): number {
  // Date.UTC is quicker, but takes the years below 100 for those of the twentieth century.
  const firstOfMonth =
    year >= 100 ? Date.UTC(year, month - 1) : new Date(0).setUTCFullYear(year, month - 1, 1);
  return firstOfMonth + (day - 1) * MILLISECONDS_PER_DAY + 1000 * (3600 * hour + 60 * minute + second);
}

export function fromMilliseconds(milliseconds: number): DateParts {
  const date = new Date(Math.floor(milliseconds));
  const seconds = date.getUTCSeconds() + (date.getUTCMilliseconds() + (milliseconds - date.getTime())) / 1000;
  const day = [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
  return [...day, date.getUTCHours(), date.getUTCMinutes(), seconds];
}

/** Parts beyond their range carry over, except that a month below 1 is January. */
export function toSerial([year, month, day, hour = 0, minute = 0, second = 0]: DateParts): number {
  const firstOfMonth = toMilliseconds([year, Math.max(month, 1), 1]) / MILLISECONDS_PER_DAY;
  return EPOCH + firstOfMonth + day - 1 + (3600 * hour + 60 * minute + second) / SECONDS_PER_DAY;
}

/** The parts of a serial number, to the millisecond. */
export function fromSerial(serial: number): DateParts {
  return fromMilliseconds(Math.round((serial - EPOCH) * MILLISECONDS_PER_DAY));
}

export function daysInMonth(year: number, month: number): number {
  return (toMilliseconds([year, month + 1, 1]) - toMilliseconds([year, month, 1])) / MILLISECONDS_PER_DAY;
}

export function dayOfYear([year, month, day]: DateParts): number {
  return toSerial([year, month, day]) - toSerial([year, 1, 0]);
}

/** The same day and time some months later, or the last day of that month if it is shorter. */
export function addMonths(milliseconds: number, months: number): number {
  const [year, month, day, ...time] = fromMilliseconds(milliseconds);
  return toMilliseconds([year, month + months, Math.min(day, daysInMonth(year, month + months)), ...time]);
}

/** 0 for Sunday, up to 6 for Saturday. */
export function dayOfWeek(serial: number): number {
  return (((Math.floor(serial) + 5) % 7) + 7) % 7;
}

/** The local date and time. */
export function currentParts(): DateParts {
  const date = new Date();
  const seconds = date.getSeconds() + date.getMilliseconds() / 1000;
  return [
    date.getFullYear(),
    date.getMonth() + 1,
    date.getDate(),
    date.getHours(),
    date.getMinutes(),
    seconds,
  ];
}
