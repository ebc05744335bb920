import { CodedArray, type Planes } from "../../language/coded-array.ts";
import { minus, plus, times } from "../../language/operators/arithmetic.ts";
import { mismatch, toMatrix } from "../../language/values/convert.ts";
import { countOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import { isnumeric } from "../arrays/casts.ts";

function toWhole(value: Value, caller: string): Matrix {
  const counts = toMatrix(value, `${caller}: the count`);
  if (counts.data.every(Number.isInteger)) return counts;
  throw mismatch(`${caller}: the count`, "whole numbers", value);
}

/** Steps on the calendar, whose length depends on the date from which they are taken. Its planes are months and days. */
export class CalendarDuration extends CodedArray {
  override get className(): string {
    return "calendarDuration";
  }

  override withPlanes(planes: Planes): CalendarDuration {
    return new CalendarDuration(planes);
  }

  protected override unify(values: readonly Value[]): CalendarDuration[] | undefined {
    return values.every((value) => value instanceof CalendarDuration) ? [...values] : undefined;
  }

  /** Each step taken `counts` times. */
  repeated(counts: Value): CalendarDuration {
    return this.withPlanes(this.planes.map((plane) => times(plane, toWhole(counts, "times"))));
  }

  override overload(name: string, args: readonly Value[]): FunctionHandle | undefined {
    const other = args[args[0] === this ? 1 : 0];
    if (name === "uminus") return () => this.repeated(-1);
    const isScaling = name === "times" || (name === "mtimes" && args.some((arg) => countOf(arg) === 1));
    if (isScaling && isnumeric(other)) return () => this.repeated(other);
    if ((name === "plus" || name === "minus") && other instanceof CalendarDuration) {
      return () =>
        this.withPlanes(
          this.planes.map((plane, k) => (name === "plus" ? plus : minus)(plane, other.planes[k])),
        );
    }
    return super.overload(name, args);
  }

  override toStruct(): Struct {
    return { months: this.planes[0], days: this.planes[1] };
  }

  override toString(): string {
    const [months, days] = this.planes.map((plane) => plane.toArray());
    const textOf = (m: number, d: number): string => {
      const terms = [`${Math.trunc(m / 12)}y`, `${m % 12}mo`, `${d}d`].filter((term) => term[0] !== "0");
      return `   ${terms.join(" ") || "0d"}`;
    };
    return months.map((row, i) => row.map((m, j) => textOf(m, days[i][j])).join("")).join("\n");
  }
}

function steps(caller: string, counts: Value, months: number, days: number): CalendarDuration {
  return new CalendarDuration([Matrix.row([months]), Matrix.row([days])]).repeated(toWhole(counts, caller));
}

/** Calendar days, which keep the time of day across a change of the clocks. */
export function caldays(counts: Value): CalendarDuration {
  return steps("caldays", counts, 0, 1);
}

/** Calendar weeks. */
export function calweeks(counts: Value): CalendarDuration {
  return steps("calweeks", counts, 0, 7);
}

/** Calendar months. Added to a day that the new month lacks, they give its last. */
export function calmonths(counts: Value): CalendarDuration {
  return steps("calmonths", counts, 1, 0);
}

/** Calendar quarters. */
export function calquarters(counts: Value): CalendarDuration {
  return steps("calquarters", counts, 3, 0);
}

/** Calendar years. */
export function calyears(counts: Value): CalendarDuration {
  return steps("calyears", counts, 12, 0);
}
