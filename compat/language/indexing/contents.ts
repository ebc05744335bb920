/** Reading with braces and with a dot. These lend the stored values instead of copying them. */

import { MatlabError } from "../errors.ts";
import { Cell } from "../values/cell.ts";
import { Collection } from "../values/collection.ts";
import { mismatch, toText } from "../values/convert.ts";
import { asCell, isCell } from "../values/foreign-cell.ts";
import { Instance } from "../values/instance.ts";
import { InstanceArray } from "../values/instance-array.ts";
import type { Matrix } from "../values/matrix.ts";
import { StringArray } from "../values/string-array.ts";
import { isStruct, type Struct, spellingIn } from "../values/struct.ts";
import { StructArray } from "../values/struct-array.ts";
import type { Value } from "../values/value.ts";
import { elementOffset } from "./read.ts";
import { blockOf, offsetsOf, selectInside } from "./selection.ts";

/** The value of a list that stands where one is needed. */
function only(values: readonly Value[], indexing: string): Value {
  if (values.length === 1) return values[0];
  throw new MatlabError(
    `Expected one value from ${indexing} indexing, but there were ${values.length}.`,
    "MATLAB:index:expected_one_output",
  );
}

/**
 * The list `c{i, j, ...}`.
 * @helper
 */
export function contents<Item extends Value>(c: Cell<Item>, ...subscripts: Value[]): Item[];
export function contents(c: Value, ...subscripts: Value[]): Value[];
export function contents(c: Value, ...subscripts: Value[]): Value[] {
  if (!(c instanceof Cell || c instanceof StringArray)) {
    if (isCell(c)) return contents(asCell(c), ...subscripts);
    if (c instanceof Collection && c.readContents) return [c.readContents(subscripts)];
    throw mismatch("A value indexed with braces", "a cell array", c);
  }
  const selections = selectInside(c.size, subscripts.length === 0 ? [":"] : subscripts);
  return Array.from(offsetsOf(blockOf(c.size, selections)), (offset) => c.items[offset] ?? "");
}

/**
 * `c{i, j, ...}` where that is one value.
 * @helper
 */
export function content<Item extends Value>(c: Cell<Item>, ...subscripts: Value[]): Item;
export function content(c: Value, ...subscripts: Value[]): Value;
export function content(c: Value, ...subscripts: Value[]): Value {
  if (c instanceof Cell) {
    const offset = elementOffset(c.size, c.count, subscripts);
    if (offset >= 0) return c.items[offset];
  }
  return only(contents(c, ...subscripts), "brace");
}

export function unknownField(name: string, known: readonly string[]): MatlabError {
  const list = known.length > 0 ? `The fields are ${known.join(", ")}.` : "The struct has no fields.";
  return new MatlabError(`Unrecognized field name "${name}". ${list}`, "MATLAB:nonExistentField");
}

/**
 * The list `s.name`, with a value for each element of `s`.
 * @helper
 */
export function fieldList<Item extends Struct, Name extends keyof Item>(
  s: Item | StructArray<Item> | Matrix,
  name: Name,
): Exclude<Item[Name], undefined>[];
export function fieldList(s: Value, name: Value): Value[];
export function fieldList(s: Value, name: Value): Value[] {
  const given = fieldNameIn(s, name);
  const key = isStruct(s) ? spellingIn(s, given) : given;
  if (s instanceof Instance) return [s.getField(key)];
  if (s instanceof InstanceArray) return s.items.flatMap((item) => (item ? [item.getField(key)] : []));
  const array = isStruct(s) ? new StructArray([1, 1], [s]) : s;
  if (!(array instanceof StructArray)) throw mismatch(`The value before .${key}`, "a struct or an object", s);
  if (!array.fields.includes(key)) throw unknownField(key, array.fields);
  return array.items.map((item) => item[key]);
}

/**
 * `s.name` where that is one value.
 * @helper
 */
export function field<Item extends Struct, Name extends keyof Item>(
  s: Item | StructArray<Item> | Matrix,
  name: Name,
): Exclude<Item[Name], undefined>;
export function field(s: Value, name: Value): Value;
export function field(s: Value, name: Value): Value {
  if (typeof name === "string" && isStruct(s) && Object.hasOwn(s, name)) return s[name];
  return only(fieldList(s, name), "dot");
}

/**
 * `s.name` before parentheses: an object's method, not yet called, or else the field.
 * @helper
 */
export function methodOrField(s: Value, name: Value): Value {
  return (s instanceof Instance ? s.getMethod?.(fieldNameIn(s, name)) : undefined) ?? field(s, name);
}

/** The name in `s.(name)`. An object may take a number for one. */
export function fieldNameIn(s: Value | undefined, name: Value): string {
  if (typeof name === "string") return name;
  return s instanceof Instance && s.fieldAt ? s.fieldAt(name) : toText(name, "A field name");
}
