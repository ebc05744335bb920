/** Serial date numbers count days from 0 January of the year 0, in no particular time zone. */

/** Year, month, day, hour, minute and second. */
export type DateParts = readonly number[];

export const SECONDS_PER_DAY: number = 86400;

/** The serial number of 1 January 1970, where JavaScript's dates begin. */
const EPOCH: number = 719529;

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

/** Parts beyond their range carry over, except that a month below 1 is January. */
export function toSerial([year, month, day, hour = 0, minute = 0, second = 0]: DateParts): number {
  const firstOfMonth = new Date(0).setUTCFullYear(year, Math.max(month, 1) - 1, 1) / (1000 * SECONDS_PER_DAY);
  return EPOCH + firstOfMonth + day - 1 + (3600 * hour + 60 * minute + second) / SECONDS_PER_DAY;
}

/** The parts of a serial number, to the millisecond. */
export function fromSerial(serial: number): DateParts {
  const date = new Date(Math.round((serial - EPOCH) * SECONDS_PER_DAY * 1000));
  const seconds = date.getUTCSeconds() + date.getUTCMilliseconds() / 1000;
  const day = [date.getUTCFullYear(), date.getUTCMonth() + 1, date.getUTCDate()];
  return [...day, date.getUTCHours(), date.getUTCMinutes(), seconds];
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
