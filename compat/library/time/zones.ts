/** Between an instant and the time that clocks show in a zone. Both are milliseconds since 1970, and `""` is no zone. */
import { MatlabError } from "../../language/errors.ts";
import { MILLISECONDS_PER_DAY } from "./calendar.ts";

function offsetReader(zone: string): (instant: number) => number {
  const toOffset = (text: string): number => {
    const [, sign, hours = 0, minutes = 0, seconds = 0] = /([-+])(\d+):?(\d\d)(?::(\d\d))?$/.exec(text) ?? [];
    return (sign === "-" ? -1000 : 1000) * (3600 * +hours + 60 * +minutes + +seconds);
  };
  if (zone === "" || zone === "UTC" || /^[-+]\d\d:?\d\d$/.test(zone)) return () => toOffset(zone);
  try {
    const { format } = new Intl.DateTimeFormat("en-US", { timeZone: zone, timeZoneName: "longOffset" });
    return (instant) => (Number.isFinite(instant) ? toOffset(format(instant)) : 0);
  } catch {
    throw new MatlabError(
      `'${zone}' is not a time zone. Give one such as 'UTC', 'Asia/Shanghai' or '+08:00'.`,
      "MATLAB:datetime:UnknownTimeZone",
    );
  }
}

export function localZone(): string {
  return new Intl.DateTimeFormat().resolvedOptions().timeZone;
}

export function toClockTimes(instants: Float64Array, zone: string): Float64Array {
  const offsetAt = offsetReader(zone);
  return instants.map((instant) => instant + offsetAt(instant));
}

/** A time that occurs twice is taken after the clocks go back, and one that is skipped is moved forward. */
export function fromClockTimes(times: Float64Array, zone: string): Float64Array {
  const offsetAt = offsetReader(zone);
  return times.map((time) => {
    const later = offsetAt(time + MILLISECONDS_PER_DAY);
    return time - (offsetAt(time - later) === later ? later : offsetAt(time - MILLISECONDS_PER_DAY));
  });
}
