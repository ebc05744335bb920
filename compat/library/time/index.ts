export {
  type CalendarDuration,
  caldays,
  calmonths,
  calquarters,
  calweeks,
  calyears,
} from "./calendar-duration.ts";
export * from "./datetime.ts";
export type { DatetimeArray } from "./datetime-array.ts";
export * from "./duration.ts";
export type { DurationArray } from "./duration-array.ts";
export * from "./serial-dates.ts";
