import type { Planes } from "../../language/coded-array.ts";
import { formatGeneral } from "../../language/number-format.ts";
import { minus, plus, rdivide, times, uminus } from "../../language/operators/arithmetic.ts";
import { colon } from "../../language/operators/colon.ts";
import { mismatch, toMatrix, toText, toTexts } from "../../language/values/convert.ts";
import { sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import { isnumeric } from "../arrays/casts.ts";
import { RankedArray } from "../arrays/ranked-array.ts";
import { mrdivide } from "../linear/divide.ts";
import { mtimes } from "../linear/mtimes.ts";
import { abs } from "../numeric/elementwise/parts.ts";
import { cumsum, diff } from "../numeric/reductions/cumulative.ts";
import { std } from "../numeric/reductions/spread.ts";
import { mean, sum } from "../numeric/reductions/sums.ts";
import { ischar } from "../text/predicates.ts";
import { isTextual } from "../text/texts.ts";
import { MILLISECONDS_PER_DAY } from "./calendar.ts";
import { zeroPadded } from "./pattern.ts";

/** The formats that show one number: the milliseconds in the unit, and its name for one and for several. */
export const UNITS: Readonly<Record<string, readonly [milliseconds: number, one: string, several: string]>> =
  {
    y: [31_556_952_000, "yr", "yrs"],
    d: [86_400_000, "day", "days"],
    h: [3_600_000, "hr", "hrs"],
    m: [60_000, "min", "min"],
    s: [1000, "sec", "sec"],
  };

export const TIMER_FORMAT: string = "hh:mm:ss";
const TIMER: RegExp = /^(?:hh:mm|(?:(?:dd:)?hh:)?mm:ss(?:\.S{1,9})?)$/;

export function toDurationFormat(value: Value): string {
  const format = toText(value, "A duration's format");
  if (Object.hasOwn(UNITS, format) || TIMER.test(format)) return format;
  throw mismatch("A duration's format", "'y', 'd', 'h', 'm', 's' or one such as 'hh:mm:ss'", value);
}

function timerText(milliseconds: number, format: string): string {
  const [timer, fraction = ""] = format.split(".");
  let rest = Math.abs(milliseconds);
  const fields = timer.split(":").map(([letter]) => {
    const count = Math.floor(rest / UNITS[letter][0]);
    rest -= count * UNITS[letter][0];
    return zeroPadded(count, 2);
  });
  const decimals = fraction && (rest / 1000).toFixed(9).slice(1, fraction.length + 2);
  return `${milliseconds < 0 ? "-" : ""}${fields.join(":")}${decimals}`;
}

/** The milliseconds in text such as `1:30:00`, or NaN. Without a format it has three or four fields. */
export function parseDuration(text: string, format?: string): number {
  const [, sign, digits] = /^(-?)(\d+(?::\d+)+(?:\.\d+)?)$/.exec(text.trim()) ?? [];
  const fields = digits?.split(":") ?? [];
  const letters = (format ?? (fields.length === 4 ? "dd:hh:mm:ss" : TIMER_FORMAT)).split(":");
  if (fields.length !== letters.length) return NaN;
  return (
    (sign ? -1 : 1) * fields.reduce((total, field, k) => total + Number(field) * UNITS[letters[k][0]][0], 0)
  );
}

/** The size of the array that texts stand for: each row of chars is one element. */
export function sizeOfTexts(value: Value, count: number): readonly number[] {
  return ischar(value) ? [count, 1] : sizeOf(value);
}

/** Lengths of time, held as milliseconds. A plain number beside one counts in days. */
export class DurationArray extends RankedArray {
  format: string;

  /** Takes ownership of `milliseconds`. */
  constructor(milliseconds: Matrix, format: string = TIMER_FORMAT) {
    super([milliseconds]);
    this.format = format;
  }

  override get className(): string {
    return "duration";
  }

  override get missingText(): string {
    return "NaN";
  }

  override withPlanes([milliseconds]: Planes): DurationArray {
    return new DurationArray(milliseconds, this.format);
  }

  override texts(): (string | null)[] {
    return Array.from(this.ranks.data, (x) => {
      if (Number.isNaN(x)) return null;
      if (!Object.hasOwn(UNITS, this.format))
        return Number.isFinite(x) ? timerText(x, this.format) : formatGeneral(x, 5);
      const [unit, one, several] = UNITS[this.format];
      // Multiplying by the reciprocal rounds a tie as MATLAB was seen to.
      return `${formatGeneral(x * (1 / unit), 5)} ${Math.abs(x) === unit ? one : several}`;
    });
  }

  protected override unify(values: readonly Value[]): DurationArray[] | undefined {
    const parts = values.map((value) => (value instanceof DurationArray ? value : this.#converted(value)));
    return parts.every((part) => part !== undefined) ? parts : undefined;
  }

  #converted(value: Value): DurationArray | undefined {
    if (!isTextual(value)) return isnumeric(value) ? this.withPlanes([millisecondsIn(value)]) : undefined;
    const milliseconds = Float64Array.from(toTexts(value, "A duration"), (text) => parseDuration(text));
    return milliseconds.some(Number.isNaN)
      ? undefined
      : this.withPlanes([Matrix.of(sizeOfTexts(value, milliseconds.length), milliseconds)]);
  }

  override overload(name: string, args: readonly Value[]): FunctionHandle | undefined {
    const [first, second] = args;
    const ranksOf = (value: Value): Value => (value instanceof DurationArray ? value.ranks : value);
    // Every operand of these is a duration.
    const additive: Record<string, FunctionHandle> = { plus, minus, colon };
    if (Object.hasOwn(additive, name)) {
      const operands = this.unify(args)?.map(({ ranks }) => ranks);
      return operands && (() => this.withRanks(additive[name](...operands) as Value));
    }
    // These take one duration, and numbers that keep their meaning. The quotient of two durations is a number.
    const scaling: Record<string, FunctionHandle> = {
      times,
      mtimes,
      rdivide,
      mrdivide,
      uminus,
      abs,
      sum,
      mean,
      std,
      cumsum,
      diff,
    };
    if (!Object.hasOwn(scaling, name)) return super.overload(name, args);
    const result = (): Value => scaling[name](...args.map(ranksOf)) as Value;
    const isQuotient = name.endsWith("divide");
    if (first instanceof DurationArray && second instanceof DurationArray)
      return isQuotient ? result : undefined;
    return isQuotient && first !== this ? undefined : () => this.withRanks(result());
  }

  override fieldNames(): readonly string[] {
    return ["Format"];
  }

  override getField(name: string): Value {
    return name === "Format" ? this.format : super.getField(name);
  }

  override setField(name: string, value: Value): void {
    if (name === "Format") this.format = toDurationFormat(value);
    else super.setField(name, value);
  }

  override toStruct(): Struct {
    return { milliseconds: this.ranks, format: this.format };
  }
}

/** A duration, or a number of days, as milliseconds. Only read them. */
export function millisecondsIn(value: Value): Matrix {
  if (value instanceof DurationArray) return value.ranks;
  const { size, data } = toMatrix(value, "A number of days");
  return Matrix.of(
    size,
    data.map((days) => days * MILLISECONDS_PER_DAY),
  );
}
