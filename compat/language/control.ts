/** What `if`, `for` and `switch` make of a value. */

import { dispatch } from "./dispatch.ts";
import { end, indexArray } from "./indexing/read.ts";
import { Cell } from "./values/cell.ts";
import { Collection } from "./values/collection.ts";
import { mismatch, simplify, toArrayValue, toMatrix, toText } from "./values/convert.ts";
import { copy } from "./values/copy.ts";
import { asCell, isCell } from "./values/foreign-cell.ts";
import { countOf, isText } from "./values/inspect.ts";
import { Matrix } from "./values/matrix.ts";
import type { StringArray } from "./values/string-array.ts";
import { checkTruthValues } from "./values/truth.ts";
import type { Plain, Value } from "./values/value.ts";

function allNonzero(value: Value): boolean {
  const { data } = toMatrix(dispatch("logical", value) ?? value, "A condition");
  checkTruthValues(data, "A condition");
  return data.length > 0 && !data.includes(0);
}

/**
 * Whether `if` takes its branch: the value is not empty and none of its elements is zero.
 * @helper
 */
export function isTrue(value: Value): boolean {
  if (typeof value === "boolean") return value;
  return typeof value === "number" && !Number.isNaN(value) ? value !== 0 : allNonzero(value);
}

function* eachColumn(value: Value): Generator<Value> {
  // The loop may assign to the variable that it runs over.
  const array = value instanceof Collection ? copy(value) : toArrayValue(value, "for: the values").copy();
  const columns = end(array, 2, 2);
  for (let j = 1; j <= columns; j++) {
    yield array instanceof Collection ? array.read([":", j]) : simplify(indexArray(array, [":", j]));
  }
}

/**
 * The values that `for v = x` gives to `v`: the columns of `x`.
 * @helper
 */
export function columnsOf(x: Plain): Iterable<number | boolean | string | Matrix>;
export function columnsOf(x: Cell): Iterable<Cell>;
export function columnsOf(x: StringArray): Iterable<StringArray>;
export function columnsOf(x: Value): Iterable<Value>;
export function columnsOf(x: Value): Iterable<Value> {
  const isRowOfNumbers = x instanceof Matrix && x.rows === 1 && x.class === "double";
  return isRowOfNumbers ? x.elements.slice() : eachColumn(x);
}

/**
 * Whether `switch value` takes `case candidate`. A cell array of candidates matches if any of them does.
 * @helper
 */
export function matchesCase(value: Value, candidate: Value): boolean {
  if (typeof value === typeof candidate && typeof value !== "object") return value === candidate;
  if (isCell(candidate)) return asCell(candidate).items.some((item) => matchesCase(value, item));
  const matches = dispatch<Value>("eq", value, candidate);
  if (matches !== undefined) return isTrue(matches);
  if (value instanceof Cell || (!isText(value) && countOf(value) > 1)) {
    throw mismatch("switch: the expression", "a single number or text", value);
  }
  if (isText(value) || isText(candidate)) {
    return isText(value) && isText(candidate) && toText(value, "switch") === toText(candidate, "case");
  }
  const [a, b] = [toMatrix(value, "switch: the expression"), toMatrix(candidate, "case: the value")];
  return a.count === 1 && b.count === 1 && a.data[0] === b.data[0];
}
