/** The members of one or two arrays, pooled and grouped by equality: what every set function starts from. */

import { join } from "../../language/operators/join.ts";
import { toChoice } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toArrayValue, toTexts } from "../../language/values/convert.ts";
import { isCell } from "../../language/values/foreign-cell.ts";
import { Grid } from "../../language/values/grid.ts";
import { countOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { StringArray } from "../../language/values/string-array.ts";
import { toStringArray } from "../../language/values/strings.ts";
import type { ArrayValue, Value } from "../../language/values/value.ts";
import { isnumeric } from "./casts.ts";
import { columnKeys, keysOf, orderRows } from "./ordering.ts";

export interface Pool {
  /** One member in each row: those of the first array, then those of the second. */
  readonly members: ArrayValue;
  /** How many come from the first array. */
  readonly split: number;
  /** The members' positions in sorted order; equal members stay in their own order. */
  readonly order: Int32Array;
  /** Where each group of equal members starts in `order`, and lastly its length. Every NaN is a group. */
  readonly starts: Int32Array;
}

/** An argument of a set function. Beside a cell array or strings, a row of chars is one member. */
export function toSet(value: Value, other: Value, caller: string): ArrayValue {
  const subject = `${caller}: an array`;
  if (other instanceof StringArray) return toStringArray(value, subject);
  if (!isCell(other) || isCell(value) || value instanceof Grid) return toArrayValue(value, subject);
  return Cell.column(
    isnumeric(value) && countOf(value) === 0 ? [] : toTexts(value, `${subject} beside a cell array`),
  );
}

/** An array's elements as a column, without copying them. */
function asColumn(array: ArrayValue): ArrayValue {
  if (array instanceof Matrix) return new Matrix(array.count, 1, array.data, array.class);
  const grid: Grid<unknown> = array;
  return grid.like([grid.count, 1], grid.items) as ArrayValue;
}

/** Pools the elements of arrays, or their rows. */
export function poolOf(caller: string, arrays: readonly ArrayValue[], byRows: boolean): Pool {
  const parts = byRows ? arrays : arrays.map(asColumn);
  const members = parts.length === 1 ? parts[0] : toArrayValue(join(caller, 0, parts), caller);
  if (members.size.length > 2) throw mismatch(`${caller}: with 'rows', an array`, "a matrix", members);
  const columns = byRows
    ? Array.from({ length: members.columns }, (_, j) => columnKeys(members, j, caller))
    : [keysOf(members, caller)];
  const order = orderRows(
    members.rows,
    columns.map((keys) => ({ keys, descending: false })),
  );
  const isStart = new Uint8Array(order.length + 1);
  for (const keys of columns) {
    for (let k = 1; k < order.length; k++) isStart[k] |= +(keys[order[k]] !== keys[order[k - 1]]);
  }
  isStart[0] = isStart[order.length] = 1;
  const starts = new Int32Array(isStart.length);
  let count = 0;
  for (let k = 0; k < isStart.length; k++) if (isStart[k] === 1) starts[count++] = k;
  return { members, split: parts[0].rows, order, starts: starts.subarray(0, count) };
}

/** The first member of a group that comes from the second array, counted within that array; or -1. */
export function firstOfSecond({ order, starts, split }: Pool, group: number): number {
  for (let k = starts[group]; k < starts[group + 1]; k++) if (order[k] >= split) return order[k] - split;
  return -1;
}

/** The words given to a set function. */
export function toFlags<const Flag extends string>(
  caller: string,
  args: readonly Value[],
  flags: readonly Flag[],
): Flag[] {
  return args.map((flag) => toChoice(flag, `${caller}: an option`, flags));
}

/** For each distinct number, in order of appearance, the positions at which it stands. */
export function positionsByValue(numbers: ArrayLike<number>): Map<number, number[]> {
  const positions = new Map<number, number[]>();
  for (let k = 0; k < numbers.length; k++) {
    const found = positions.get(numbers[k]);
    if (found) found.push(k);
    else positions.set(numbers[k], [k]);
  }
  return positions;
}
