import { MatlabError } from "../../language/errors.ts";
import { assign } from "../../language/indexing/assign.ts";
import { field, unknownField } from "../../language/indexing/contents.ts";
import { index } from "../../language/indexing/read.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, simplifyLogical, toText, toTexts } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { toAxis } from "../../language/values/dimensions.ts";
import { asCell } from "../../language/values/foreign-cell.ts";
import { countOf, isText } from "../../language/values/inspect.ts";
import { Instance } from "../../language/values/instance.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { elementCount, formatSize, normalSize, type Size, sameSize } from "../../language/values/size.ts";
import { StringArray } from "../../language/values/string-array.ts";
import { isStruct, type Struct } from "../../language/values/struct.ts";
import { StructArray } from "../../language/values/struct-array.ts";
import { toFieldName } from "../../language/values/struct-fields.ts";
import type { Logical, Value } from "../../language/values/value.ts";
import { laneStart, lanesOf, toIndices, toIntegers } from "../arrays/along-dimension.ts";
import { isnumeric, isstruct } from "../arrays/casts.ts";
import { toCell } from "./cells.ts";

function toStructArray(value: Value | undefined, subject: string): StructArray {
  if (value instanceof StructArray) return value;
  if (isStruct(value)) return new StructArray([1, 1], [value]);
  throw mismatch(subject, "a struct", value);
}

/** A struct array whose element `k` holds a copy of `fieldValue(f, k)` in field number `f`. */
function build(
  size: Size,
  names: readonly string[],
  fieldValue: (f: number, k: number) => Value,
): Struct | StructArray {
  const items = Array.from(
    { length: elementCount(size) },
    (_, k): Struct => Object.fromEntries(names.map((name, f) => [name, copy(fieldValue(f, k))])),
  );
  return items.length === 1 ? items[0] : new StructArray(size, items, [...new Set(names)]);
}

function propertiesOf(object: Instance): Struct | StructArray {
  const names = object.fieldNames();
  return build([1, 1], names, (f) => object.getField(names[f]));
}

/**
 * `struct(name, value, ...)`. Values that are cell arrays give a struct array of their size, an element for each cell.
 * `struct([])` is empty, and `struct(object)` holds an object's properties.
 */
export function struct(...pairs: Value[]): Struct | StructArray {
  const [first] = pairs;
  if (pairs.length === 1) {
    if (first instanceof Instance) return propertiesOf(first);
    if (first instanceof StructArray || isStruct(first)) return copy(first);
    if (countOf(first) === 0) return new StructArray([0, 0], []);
  }
  if (pairs.length % 2 === 1) throw new MatlabError("struct: field names and values must come in pairs.");
  const names = pairs.filter((_, k) => k % 2 === 0).map((name) => toFieldName(name, "struct: a field name"));
  const values = pairs.filter((_, k) => k % 2 === 1).map(asCell);
  const lists = values.filter((value) => value instanceof Cell).filter((list) => list.count !== 1);
  const size = lists[0]?.size ?? [1, 1];
  const odd = lists.find((list) => !sameSize(list.size, size));
  if (odd) throw mismatch("struct: each cell array of values", `1×1 or ${formatSize(size)}`, odd);
  return build(size, names, (f, k) => {
    const value = values[f];
    return value instanceof Cell ? value.items[value.count === 1 ? 0 : k] : value;
  });
}

/** The names of the fields of a struct, or of the properties of an object, as a column of cells. */
export function fieldnames(s: Value): Cell<string> {
  return Cell.column([
    ...(s instanceof Instance ? s.fieldNames() : toStructArray(s, "fieldnames: the argument").fields),
  ]);
}

/** Whether `s` is a struct with the named field; for several names, an answer for each. */
export function isfield(s: Value, name: string): boolean;
export function isfield(s: Value, name: Value): Logical;
export function isfield(s: Value, name: Value): Logical {
  const has = (candidate: Value | null): boolean => {
    if (candidate === null || !isText(candidate)) return false;
    const key = toText(candidate, "isfield: the name");
    return s instanceof StructArray ? s.fields.includes(key) : isStruct(s) && Object.hasOwn(s, key);
  };
  const names = asCell(name);
  if (!(names instanceof Cell || names instanceof StringArray)) return has(name);
  return simplifyLogical(
    Matrix.of(
      names.size,
      Float64Array.from(names.items, (item) => +has(item)),
      "logical",
    ),
  );
}

function withFields(array: StructArray, names: readonly string[]): Struct | StructArray {
  return build(array.size, names, (f, k) => array.items[k][names[f]]);
}

/** `s` without the named field or fields. */
export function rmfield(s: Value, names: Value): Struct | StructArray {
  const array = toStructArray(s, "rmfield: the first argument");
  const removed = toTexts(names, "rmfield: the names");
  const unknown = removed.find((name) => !array.fields.includes(name));
  if (unknown !== undefined) throw unknownField(unknown, array.fields);
  return withFields(
    array,
    array.fields.filter((name) => !removed.includes(name)),
  );
}

function fieldOrder(fields: readonly string[], order: Value | undefined): readonly string[] {
  if (order === undefined) return fields.toSorted();
  if (isstruct(order)) return fieldnames(order).items;
  if (isnumeric(order)) return toIntegers(order, "orderfields: the order", 1).map((k) => fields[k - 1]);
  return toTexts(order, "orderfields: the order");
}

/** `[t, permutation]`: `s` with its fields in alphabetical order, or in that of a struct, a list of names or a permutation. */
export const orderfields: Multiple<[s: Value, order?: Value], [Struct | StructArray, Matrix]> = multiple(
  "orderfields",
  (_count: number, s: Value, order?: Value): [Struct | StructArray, Matrix] => {
    const array = toStructArray(s, "orderfields: the first argument");
    const names = fieldOrder(array.fields, order);
    if (names.length !== array.fields.length || !array.fields.every((name) => names.includes(name))) {
      throw mismatch("orderfields: the order", `an order of the fields ${array.fields.join(", ")}`, order);
    }
    return [withFields(array, names), toIndices(names.map((name) => array.fields.indexOf(name)))];
  },
);

/** `s.name`. Further names go deeper, and a cell array of subscripts indexes: `getfield(s, {2}, 'a')` is `s(2).a`. */
export function getfield(s: Value, first: Value, ...others: Value[]): Value {
  const follow = (value: Value, step: Value): Value =>
    step instanceof Cell ? index(value, ...step.items) : field(value, step);
  return copy([first, ...others].reduce(follow, s));
}

/** A copy of `s` in which the last argument is stored at the place that `getfield` would read. */
export function setfield(s: Value, first: Value, second: Value, ...others: Value[]): Value {
  const path = [first, second, ...others];
  const [step, ...steps] = path.slice(0, -1).map((part) => (part instanceof Cell ? part.items : part));
  return assign(copy(s), step, ...steps, path[path.length - 1]);
}

/** The values of a struct's fields, as a column of cells; the dimensions of a struct array follow the first. */
export function struct2cell(s: Value): Cell {
  const { size, fields, items } = toStructArray(s, "struct2cell: the argument");
  return new Cell(
    [fields.length, ...size],
    items.flatMap((item) => fields.map((name) => copy(item[name]))),
  );
}

/** A struct array whose fields are the slices of `c` along `dim`, by default its rows. */
export function cell2struct(c: Value, fields: Value, dim: Value = 1): Struct | StructArray {
  const { size, items } = toCell(c, "cell2struct: the first argument");
  const names = toTexts(fields, "cell2struct: the names").map((name) =>
    toFieldName(name.trimEnd(), "cell2struct: a name"),
  );
  const axis = toAxis(dim, "cell2struct: dim");
  const lanes = lanesOf(size, axis);
  if (names.length !== lanes.length) {
    throw mismatch(
      "cell2struct: the number of names",
      `${lanes.length}, the length along dimension ${axis + 1}`,
      names.length,
    );
  }
  return build(
    normalSize(size.toSpliced(axis, 1)),
    names,
    (f, k) => items[laneStart(lanes, k) + f * lanes.stride],
  );
}
