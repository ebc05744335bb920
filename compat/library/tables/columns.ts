/** The values of a table's variable: an array of any class, with a row for each row of the table. */
import { CodedArray } from "../../language/coded-array.ts";
import { assign } from "../../language/indexing/assign.ts";
import { index } from "../../language/indexing/read.ts";
import { join } from "../../language/operators/join.ts";
import { Cell } from "../../language/values/cell.ts";
import { Collection } from "../../language/values/collection.ts";
import { asArrayValue, simplify } from "../../language/values/convert.ts";
import { classOf, isFunctionHandle, sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { sameSize } from "../../language/values/size.ts";
import type { ArrayValue, Value } from "../../language/values/value.ts";
import { RankedArray } from "../arrays/ranked-array.ts";

export type Column = ArrayValue | Collection;

/** The value itself, not a copy, in the form that has a size. */
export function toColumn(value: Value): Column {
  return value instanceof Collection ? value : asArrayValue(value, "A table's variable");
}

/** The form in which a script is given a column: a number for one double, and so on. */
export function lightest(column: Column): Value {
  return column instanceof Collection ? column : simplify(column);
}

/** The subscripts that name whole rows. */
export function wholeRows(column: Column, rows: Value): Value[] {
  return [rows, ...column.size.slice(1).map(() => ":")];
}

export function takeRows(column: Column, rows: Value): Column {
  return toColumn(index(column, ...wholeRows(column, rows)));
}

/** The element that fills new rows: zero, `[]` in a cell array, and otherwise a missing value. */
function blankOf(column: Column): Value {
  if (column instanceof RankedArray) return column.withRanks(NaN);
  if (column instanceof CodedArray || column instanceof Matrix) return 0;
  if (column instanceof Collection) return Cell.row([0]);
  return column.like([1, 1], [column.blank() as never]);
}

/** Adds blank rows, in place where it can. */
export function growRows(column: Column, height: number): Column {
  if (column.size[0] >= height) return column;
  return toColumn(assign(column, wholeRows(column, height), blankOf(column)));
}

/** Values one above another if they are rows of one size and kind, and not text; otherwise a cell array of them. */
export function stack(items: Value[]): Column {
  if (items.length === 0) return new Matrix(0, 1);
  if (items.every((item) => typeof item === "number")) return Matrix.column(items);
  const [size, kind] = [sizeOf(items[0]), classOf(items[0])];
  const isLike = (item: Value): boolean => classOf(item) === kind && sameSize(sizeOf(item), size);
  const isStackable = size[0] === 1 && size[1] > 0 && kind !== "char" && !isFunctionHandle(items[0]);
  return isStackable && items.every(isLike) ? toColumn(join("vertcat", 0, items)) : Cell.column(items).copy();
}

/** Row `i`, from 0, as `table2cell` gives it: the content of a lone cell, or else the row. */
export function itemAt(column: Column, i: number): Value {
  if (column instanceof Cell && column.columns === 1) return column.copyItem(column.items[i]);
  return lightest(takeRows(column, i + 1));
}
