import type { Planes } from "../../language/coded-array.ts";
import { MatlabError } from "../../language/errors.ts";
import { index } from "../../language/indexing/read.ts";
import { minus, plus } from "../../language/operators/arithmetic.ts";
import { colon } from "../../language/operators/colon.ts";
import { le } from "../../language/operators/relational.ts";
import {
  mismatch,
  simplifyNumeric,
  toMatrix,
  toNumber,
  toText,
  toTexts,
} from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { sameSize } from "../../language/values/size.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import { isnumeric } from "../arrays/casts.ts";
import { linspace } from "../arrays/grids.ts";
import { RankedArray } from "../arrays/ranked-array.ts";
import { diff } from "../numeric/reductions/cumulative.ts";
import { mean } from "../numeric/reductions/sums.ts";
import { isTextual } from "../text/texts.ts";
import { addMonths, fromMilliseconds, MILLISECONDS_PER_DAY, toMilliseconds } from "./calendar.ts";
import { CalendarDuration } from "./calendar-duration.ts";
import { parseDatetimes } from "./datetime-text.ts";
import { DurationArray, millisecondsIn, sizeOfTexts } from "./duration-array.ts";
import { mapExpanded } from "./expand.ts";
import { dateWriter, toPattern } from "./pattern.ts";
import { fromClockTimes, localZone, toClockTimes } from "./zones.ts";

export const PART_NAMES: readonly string[] = ["Year", "Month", "Day", "Hour", "Minute", "Second"];

/** No calendar month is shorter. */
const SHORTEST_MONTH_DAYS: number = 28;

/** Points in time, held as milliseconds since 1970: in UTC if there is a time zone, and otherwise as on a clock. */
export class DatetimeArray extends RankedArray {
  /** `""` shows the day, and the time unless all are at midnight. */
  format: string;
  zone: string;

  /** Takes ownership of `milliseconds`. */
  constructor(milliseconds: Matrix, format: string = "", zone: string = "") {
    super([milliseconds]);
    this.format = format;
    this.zone = zone;
  }

  override get className(): string {
    return "datetime";
  }

  override get missingText(): string {
    return "NaT";
  }

  override withPlanes([milliseconds]: Planes): DatetimeArray {
    return new DatetimeArray(milliseconds, this.format, this.zone);
  }

  /** The milliseconds since 1970 as clocks in this array's zone show them. */
  clockTimes(): Matrix {
    return Matrix.of(this.size, toClockTimes(this.ranks.data, this.zone));
  }

  withClockTimes({ size, data }: Matrix): DatetimeArray {
    return this.withPlanes([Matrix.of(size, fromClockTimes(data, this.zone))]);
  }

  #shownFormat(): string {
    if (this.format !== "") return this.format;
    return this.clockTimes().data.some((time) => time % MILLISECONDS_PER_DAY)
      ? "dd-MMM-uuuu HH:mm:ss"
      : "dd-MMM-uuuu";
  }

  override texts(): (string | null)[] {
    const write = dateWriter(toPattern(this.#shownFormat()));
    return Array.from(this.clockTimes().data, (time) =>
      Number.isFinite(time) ? write(fromMilliseconds(time)) : null,
    );
  }

  protected override unify(values: readonly Value[]): DatetimeArray[] | undefined {
    if (!values.every((value) => value instanceof DatetimeArray || isTextual(value))) return undefined;
    return values.map((value) => {
      if (!(value instanceof DatetimeArray)) {
        const times = parseDatetimes(toTexts(value, "A date"));
        return this.withClockTimes(Matrix.of(sizeOfTexts(value, times.length), times));
      }
      if ((value.zone === "") === (this.zone === "") || value.ranks.data.every(Number.isNaN)) return value;
      throw new MatlabError(
        "A date with a time zone cannot be combined with one that has none.",
        "MATLAB:datetime:IncompatibleTZ",
      );
    });
  }

  /** These dates after a duration, a number of days or a step on the calendar; or with `sign` −1, before it. */
  #moved(step: Value, sign: number): DatetimeArray {
    if (!(step instanceof CalendarDuration))
      return this.withPlanes([(sign > 0 ? plus : minus)(this.ranks, millisecondsIn(step))]);
    const moved = ([time, months, days]: readonly number[]): number =>
      addMonths(time, sign * months) + sign * days * MILLISECONDS_PER_DAY;
    return this.withClockTimes(mapExpanded("plus", [this.clockTimes(), ...step.planes], moved));
  }

  /** `this:step:last`. */
  #range(step: Value, last: DatetimeArray): Value {
    if (!(step instanceof CalendarDuration))
      return this.withRanks(colon(this.ranks, millisecondsIn(step), last.ranks));
    const [months, days] = step.planes.map((plane) => toNumber(plane, "colon: the step"));
    const shortest = (SHORTEST_MONTH_DAYS * months + days) * MILLISECONDS_PER_DAY;
    const most =
      shortest === 0 ? -1 : toNumber(minus(last.ranks, this.ranks), "colon: each end") / shortest + 1;
    const candidates = this.#moved(step.repeated(colon(0, most)), 1);
    return index(candidates, 1, shortest > 0 ? le(candidates, last) : le(last, candidates));
  }

  override overload(name: string, args: readonly Value[]): FunctionHandle | undefined {
    const [first, second] = args;
    const isStep = (value: Value): boolean =>
      value instanceof DurationArray || value instanceof CalendarDuration || isnumeric(value);
    const other = first === this ? second : first;
    if (name === "plus" && isStep(other)) return () => this.#moved(other, 1);
    if (name === "minus" && first === this && isStep(second)) return () => this.#moved(second, -1);
    if (name === "diff")
      return (_, ...options) => new DurationArray(toMatrix(diff(this.ranks, options[0], options[1]), "diff"));
    if (name === "mean") return (_, ...options) => this.withRanks(mean(this.ranks, ...options));
    if (name !== "minus" && name !== "colon" && name !== "linspace") return super.overload(name, args);
    const [a, b] = this.unify([first, name === "colon" ? args[args.length - 1] : second]) ?? [];
    if (!a) return undefined;
    if (name === "minus") return () => new DurationArray(minus(a.ranks, b.ranks));
    if (name === "linspace") return () => this.withRanks(linspace(a.ranks, b.ranks, args[2]));
    return () => a.#range(args.length > 2 ? second : 1, b);
  }

  /** One of the six parts, by its position from 0. */
  part(position: number): Matrix {
    return Matrix.of(
      this.size,
      this.clockTimes().data.map((time) => fromMilliseconds(time)[position]),
    );
  }

  override fieldNames(): readonly string[] {
    return ["Format", "TimeZone", ...PART_NAMES];
  }

  override getField(name: string): Value {
    if (PART_NAMES.includes(name)) return simplifyNumeric(this.part(PART_NAMES.indexOf(name)));
    return name === "Format" ? this.#shownFormat() : name === "TimeZone" ? this.zone : super.getField(name);
  }

  override setField(name: string, value: Value): void {
    if (name === "Format") this.#setFormat(toText(value, "A date's format"));
    else if (name === "TimeZone") this.#setZone(toText(value, "A date's time zone"));
    else if (PART_NAMES.includes(name))
      this.#setPart(PART_NAMES.indexOf(name), toMatrix(value, `A date's ${name}`));
    else super.setField(name, value);
  }

  #setFormat(format: string): void {
    const chosen = format === "default" ? "" : format === "defaultdate" ? "dd-MMM-uuuu" : format;
    // Making a writer refuses letters that mean nothing.
    dateWriter(toPattern(chosen));
    this.format = chosen;
  }

  /** Between two zones the instant is kept, and to or from no zone the time on the clock. */
  #setZone(given: string): void {
    const zone = given === "local" ? localZone() : given;
    const instants = fromClockTimes(this.clockTimes().data, zone);
    if (zone === "" || this.zone === "") this.ranks.data.set(instants);
    this.zone = zone;
  }

  #setPart(position: number, values: Matrix): void {
    if (values.count !== 1 && !sameSize(values.size, this.size))
      throw mismatch(`A date's ${PART_NAMES[position]}`, "one number, or one for each date", values);
    const times = mapExpanded("datetime", [this.clockTimes(), values], ([time, value]) =>
      toMilliseconds(fromMilliseconds(time).with(position, value)),
    );
    this.ranks.data.set(this.withClockTimes(times).ranks.data);
  }

  override toStruct(): Struct {
    return { milliseconds: this.ranks, format: this.format, zone: this.zone };
  }
}
