/** Concatenation of arrays of every kind. */

import { call } from "../call.ts";
import { findOverload } from "../dispatch.ts";
import { MatlabError } from "../errors.ts";
import { span } from "../indexing/selection.ts";
import { scatter } from "../indexing/transfer.ts";
import { Cell } from "../values/cell.ts";
import { fitToClass, isIntegerClass, type MatrixClass } from "../values/classes.ts";
import { Collection } from "../values/collection.ts";
import { asArrayValue, mismatch, simplify, simplifyChars } from "../values/convert.ts";
import { copy } from "../values/copy.ts";
import { asCell } from "../values/foreign-cell.ts";
import type { Grid } from "../values/grid.ts";
import { countOf, isFunctionHandle } from "../values/inspect.ts";
import { InstanceArray } from "../values/instance-array.ts";
import { Matrix } from "../values/matrix.ts";
import { allowedItems, elementCount, formatSize, type Size } from "../values/size.ts";
import { StringArray } from "../values/string-array.ts";
import { toStringArray } from "../values/strings.ts";
import { StructArray } from "../values/struct-array.ts";
import { withFieldsOf } from "../values/struct-fields.ts";
import type { Value } from "../values/value.ts";

function fitsBeside(a: Size, b: Size, axis: number): boolean {
  for (let d = 0; d < a.length || d < b.length; d++) {
    if (d !== axis && (a[d] ?? 1) !== (b[d] ?? 1)) return false;
  }
  return true;
}

/** The size of the result. An empty part that does not fit is left out. */
function joinedSize(caller: string, axis: number, parts: readonly { size: Size; count: number }[]): Size {
  const model = parts.find((part) => part.count > 0) ?? parts.find((part) => part.size.some(Boolean));
  if (!model) return [0, 0];
  const size = [...model.size];
  while (size.length <= axis) size.push(1);
  size[axis] = 0;
  for (const part of parts) {
    if (fitsBeside(model.size, part.size, axis)) size[axis] += part.size[axis] ?? 1;
    else if (part.count > 0) {
      throw new MatlabError(
        `${caller}: dimensions of arrays being concatenated are not consistent: ` +
          `${formatSize(model.size)} and ${formatSize(part.size)}.`,
        "MATLAB:catenate:dimensionMismatch",
      );
    }
  }
  return size;
}

/** The number of runs into which each part is cut: one for each position along the later dimensions. */
function runCount(size: Size, axis: number): number {
  return elementCount(size.slice(axis + 1));
}

/** Char wins, then the leftmost integer class, then single, then double. */
function joinedClass(a: MatrixClass, b: MatrixClass): MatrixClass {
  if (a === b || b === "logical") return a;
  if (a === "char" || b === "char") return "char";
  if (isIntegerClass(a)) return a;
  return a === "single" && b === "double" ? a : b;
}

/** Joins matrices along the 0-based `axis`. */
export function joinMatrices(caller: string, axis: number, parts: readonly Matrix[]): Matrix {
  const size = joinedSize(caller, axis, parts);
  let resultClass = parts[0]?.class ?? "double";
  for (const part of parts) resultClass = joinedClass(resultClass, part.class);
  const result = Matrix.unwritten(size, resultClass);
  result.sparse = parts.some((part) => part.sparse);
  if (result.count === 0) return result;
  const target = result.writable();
  const runs = runCount(size, axis);
  const stride = target.length / runs;
  let start = 0;
  for (const { elements: data } of parts) {
    const length = data.length / runs;
    if (runs === 1) target.set(data, start);
    else if (length > 0) scatter(target, { rows: span(start, length), columns: span(0, runs), stride }, data);
    start += length;
  }
  if (parts.some((part) => part.class !== resultClass)) fitToClass(target, resultClass);
  return result;
}

function joinGrids<Item, Kind extends Grid<Item>>(
  caller: string,
  axis: number,
  parts: readonly Kind[],
): Kind {
  const size = joinedSize(caller, axis, parts);
  const runs = allowedItems(size) === 0 ? 0 : runCount(size, axis);
  const items: Item[] = [];
  for (let run = 0; run < runs; run++) {
    for (const part of parts) {
      const length = part.count / runs;
      for (let i = 0; i < length; i++) items.push(part.copyItem(part.items[run * length + i]));
    }
  }
  return parts[0].like(size, items);
}

function joinCells(caller: string, axis: number, values: readonly Value[]): Cell {
  const kept = values.filter((value) => value instanceof Cell || countOf(value) > 0);
  return joinGrids(
    caller,
    axis,
    kept.map((value) => (value instanceof Cell ? value : Cell.row([value]))),
  );
}

/** Joins any values along the 0-based `axis`. Chars become a string only if one of the values was a string. */
export function join(caller: string, axis: number, given: readonly Value[]): Value {
  const values = given.map(asCell);
  const args = axis < 2 ? values : [axis + 1, ...values];
  const overload = findOverload(["vertcat", "horzcat"][axis] ?? "cat", args);
  if (overload) return call(overload, ...args);
  const subject = `${caller}: an element`;
  if (values.some((value) => value instanceof StringArray)) {
    return joinGrids(
      caller,
      axis,
      values.map((value) => toStringArray(value, subject)),
    );
  }
  if (values.some((value) => value instanceof Cell)) return joinCells(caller, axis, values);
  if (values.length === 1 && (isFunctionHandle(values[0]) || values[0] instanceof Collection))
    return copy(values[0]);
  const arrays = values.map((value) => asArrayValue(value, subject));
  if (arrays.every((array) => array instanceof Matrix)) {
    const result = joinMatrices(caller, axis, arrays);
    return values.some((value) => typeof value === "string") ? simplifyChars(result) : result;
  }
  const parts = arrays.filter((array) => !(array instanceof Matrix && array.count === 0));
  if (parts.every((part) => part instanceof InstanceArray)) return simplify(joinGrids(caller, axis, parts));
  if (parts.every((part) => part instanceof StructArray)) {
    const model = parts.find((part) => part.count > 0) ?? parts[0];
    return simplify(
      joinGrids(
        caller,
        axis,
        parts.map((part) => withFieldsOf(model, part, caller)),
      ),
    );
  }
  const odd = parts.find((part) => part.constructor !== parts[0].constructor);
  throw mismatch(subject, "of the same kind as the first (only a cell array, {a, b}, mixes kinds)", odd);
}
