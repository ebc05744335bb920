import { callOutputs } from "../../language/call.ts";
import { CodedArray } from "../../language/coded-array.ts";
import { write } from "../../language/console.ts";
import { inColumns } from "../../language/display/columns.ts";
import { gap } from "../../language/display/format.ts";
import { eq, ge, gt, le, lt, ne } from "../../language/operators/relational.ts";
import { forwarding } from "../../language/scripts/handles.ts";
import { Cell } from "../../language/values/cell.ts";
import { toMatrix, toText } from "../../language/values/convert.ts";
import { classOf, countOf, isText } from "../../language/values/inspect.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import { formatSize } from "../../language/values/size.ts";
import { StringArray } from "../../language/values/string-array.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import { isnan } from "../numeric/elementwise/predicates.ts";
import { max, min } from "../numeric/reductions/extremes.ts";
import { median, mode } from "../numeric/reductions/order.ts";
import { fillmissing, rmmissing } from "../numeric/signals/missing.ts";
import { toChars } from "../text/texts.ts";
import { isequal, isequaln } from "./isequal.ts";
import { ismember } from "./ismember.ts";
import { intersect, setdiff, setxor, union, unique } from "./sets.ts";
import { issorted, sort, sortrows } from "./sort.ts";

/** A function of numbers that serves for ranks: how many of its arguments are elements, and which output, if any. */
type OnRanks = readonly [f: FunctionHandle, operands: number, output?: number];

function onRanks(name: string, args: readonly Value[]): OnRanks | undefined {
  const extremeOperands = args.length > 1 && countOf(args[1]) > 0 ? 2 : 1;
  const functions: Readonly<Record<string, OnRanks>> = {
    eq: [eq, 2],
    ne: [ne, 2],
    lt: [lt, 2],
    le: [le, 2],
    gt: [gt, 2],
    ge: [ge, 2],
    isequal: [isequal, 2],
    isequaln: [isequaln, 2],
    ismember: [ismember, 2],
    isnan: [isnan, 1],
    issorted: [issorted, 1],
    sort: [sort, 1, 0],
    sortrows: [sortrows, 1, 0],
    unique: [unique, 1, 0],
    mode: [mode, 1, 0],
    median: [median, 1, 0],
    rmmissing: [rmmissing, 1, 0],
    max: [max, extremeOperands, 0],
    min: [min, extremeOperands, 0],
    union: [union, 2, 0],
    intersect: [intersect, 2, 0],
    setdiff: [setdiff, 2, 0],
    setxor: [setxor, 2, 0],
  };
  return Object.hasOwn(functions, name) ? functions[name] : undefined;
}

/**
 * An array whose elements stand for one number each and are ordered as those are, with NaN for a missing one:
 * categories, dates and durations. What compares, sorts or selects elements is done to the numbers.
 */
export abstract class RankedArray extends CodedArray {
  abstract override withPlanes(planes: readonly Matrix[]): RankedArray;

  /** Each element as text, or `null` where it is missing. */
  abstract texts(): (string | null)[];

  /** What stands for a missing element: `NaT` or `<undefined>`. */
  abstract get missingText(): string;

  get ranks(): Matrix {
    return this.planes[0];
  }

  protected override get gap(): number {
    return NaN;
  }

  /** An array with this one's coding and other numbers, of which it takes ownership. */
  withRanks(ranks: Value): RankedArray {
    return this.withPlanes([toMatrix(ranks, `A ${this.className}'s value`)]);
  }

  override write(subscripts: readonly Value[], value: Value): Value {
    return super.write(subscripts, classOf(value) === "missing" ? this.withRanks(NaN) : value);
  }

  /** Each element as it is displayed. */
  labels(): string[] {
    return this.texts().map((text) => text ?? this.missingText);
  }

  /** An element with the space around it, in a column whose longest label is `width`. */
  protected padded(label: string, width: number): string {
    return `   ${label.padStart(width)}`;
  }

  override overload(name: string, args: readonly Value[]): FunctionHandle | undefined {
    if (
      args.length === 2 &&
      args[0] === this &&
      isText(args[1]) &&
      ["string", "cellstr", "char"].includes(name)
    ) {
      const formatted = this.copy();
      formatted.setField("Format", args[1]);
      return formatted.overload(name, [formatted]);
    }
    if (name === "string") return () => new StringArray(this.size, this.texts());
    if (name === "cellstr") return () => new Cell(this.size, this.labels());
    if (name === "char" && args.length === 1) return () => toChars(this.labels());
    if (name === "display") return (_, variable) => this.#echo(toText(variable, "display: name"));
    if (name === "fillmissing" && args[0] === this && this.className !== "categorical") {
      const [, method, ...options] = args;
      const numbers = options.map((option) =>
        classOf(option) === this.className ? (option as RankedArray).ranks : option,
      );
      return forwarding(name, () => {
        const [ranks, filled] = fillmissing.outputs(2, this.ranks, method, ...numbers);
        return [this.withRanks(ranks), filled];
      });
    }
    const found = onRanks(name, args);
    if (!found) return super.overload(name, args);
    const [f, operands, output] = found;
    const given = args.slice(0, operands);
    const unified = given.includes(this) ? (this.unify(given) as RankedArray[] | undefined) : undefined;
    if (!unified) return undefined;
    return forwarding(name, (count) =>
      callOutputs(f, count, [...unified.map(({ ranks }) => ranks), ...args.slice(operands)]).map(
        (result, k) => (k === output ? unified[0].withRanks(result) : result),
      ),
    );
  }

  #echo(name: string): void {
    const { count } = this.ranks;
    const header =
      count === 1
        ? this.className
        : `${formatSize(this.size)} ${count === 0 ? "empty " : ""}${this.className} array`;
    write(
      `${gap()}${name} = \n${gap()}  ${header}\n${gap()}${count === 0 ? "" : `${this.toString()}\n${gap()}`}`,
    );
  }

  override toString(): string {
    const { rows, columns } = this.ranks;
    const labels = this.labels();
    const widths = Array.from({ length: columns }, (_, j) =>
      labels.slice(j * rows, (j + 1) * rows).reduce((most, { length }) => Math.max(most, length), 0),
    );
    const entry = (offset: number, column: number): string => this.padded(labels[offset], widths[column]);
    return inColumns(rows, columns, (column) => this.padded("", widths[column]).length, entry).slice(0, -1);
  }

  override toShortString(): string | undefined {
    return this.ranks.count === 1 ? this.labels()[0] : undefined;
  }
}
