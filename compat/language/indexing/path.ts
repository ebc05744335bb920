/** Walking the left side of an assignment, such as `s(k).w{2}`, and creating what is missing on the way. */

import { MatlabError } from "../errors.ts";
import { BLANK } from "../values/blank.ts";
import { Cell } from "../values/cell.ts";
import { Collection } from "../values/collection.ts";
import { asArrayValue, mismatch, simplify, toText } from "../values/convert.ts";
import { copy } from "../values/copy.ts";
import type { Grid } from "../values/grid.ts";
import { type Change, Instance } from "../values/instance.ts";
import { InstanceArray } from "../values/instance-array.ts";
import { Matrix } from "../values/matrix.ts";
import { StringArray } from "../values/string-array.ts";
import { isStruct, type Struct } from "../values/struct.ts";
import { StructArray } from "../values/struct-array.ts";
import { toFieldName } from "../values/struct-fields.ts";
import type { Value } from "../values/value.ts";
import { fieldNameIn } from "./contents.ts";
import { place } from "./placement.ts";
import { elementOffset } from "./read.ts";
import { append, extendsRow, growGrid } from "./resize.ts";
import { offsetsOf } from "./selection.ts";
import { isVacant, writeElements } from "./write.ts";

/** The step `{i, j, ...}`. */
export class Braces {
  readonly subscripts: readonly Value[];

  constructor(subscripts: readonly Value[]) {
    this.subscripts = subscripts;
  }
}

/** One step of a path: subscripts in parentheses, subscripts in braces, or the name of a field. */
export type Step = readonly Value[] | Braces | Value;

/**
 * The step `{i, j, ...}` in the path of `assign` or `remove`.
 * @helper
 */
export function braces(...subscripts: Value[]): Braces {
  return new Braces(subscripts);
}

export function isParentheses(step: Step): step is readonly Value[] {
  return Array.isArray(step);
}

/** The offset of the one element that subscripts name, or -1 if the array must grow to hold it. */
function slotOf<Item>(grid: Grid<Item>, subscripts: readonly Value[]): number {
  const offset = elementOffset(grid.size, grid.count, subscripts);
  if (offset >= 0 || extendsRow(grid, subscripts)) return offset;
  const { block, grownSize } = place(grid.size, subscripts, [1, 1]);
  const count = block.rows.count * block.columns.count;
  if (count === 1) return grownSize ? -1 : offsetsOf(block)[0];
  throw new MatlabError(
    `The left side of this assignment names ${count} elements, but must name one. ` +
      "To set several, write c(k) = {value} or [s.name] = deal(value).",
    "MATLAB:index:expected_one_output_for_assignment",
  );
}

/** Grows an array to hold `item` itself at a place outside it. */
function addItem<Item>(grid: Grid<Item>, subscripts: readonly Value[], item: Item): void {
  if (extendsRow(grid, subscripts)) {
    append(grid, item);
    return;
  }
  const { block, grownSize } = place(grid.size, subscripts, [1, 1]);
  growGrid(grid, grownSize ?? grid.size);
  grid.items[offsetsOf(block)[0]] = item;
}

function changeContent(target: Value | undefined, subscripts: readonly Value[], change: Change): Value {
  if (target instanceof Collection && target.readContents && target.writeContents) {
    return target.writeContents(subscripts, change(target.readContents(subscripts)));
  }
  if (target instanceof StringArray) {
    const text = change(target.items[slotOf(target, subscripts)] ?? "");
    return writeElements(target, subscripts, toText(text, "The contents of a string"));
  }
  const cell = isVacant(target) ? new Cell([0, 0], []) : target;
  if (!(cell instanceof Cell)) throw mismatch("A value assigned to with braces", "a cell array", target);
  const slot = slotOf(cell, subscripts);
  if (slot >= 0) cell.items[slot] = change(cell.items[slot]);
  else addItem(cell, subscripts, change(undefined));
  return cell;
}

function changeProperty(object: Instance, name: string, change: Change): Instance {
  if (object.changeField) {
    object.changeField(name, change);
    return object;
  }
  const old = object.getField(name);
  const changed = change(copy(old));
  // A handle has been changed where it is, and the property that holds it may be read-only.
  if (!(changed instanceof Instance && changed === old)) object.setField(name, changed);
  return object;
}

function changeField(target: Value | undefined, name: string, change: Change): Value {
  if (target instanceof Instance) return changeProperty(target, name, change);
  if (target instanceof StructArray || target instanceof InstanceArray) {
    return changeElement(target, target.count === 0 ? [1] : [":"], (old) => changeField(old, name, change));
  }
  const struct = isVacant(target) ? {} : target;
  if (!isStruct(struct)) throw mismatch(`The value before .${name}`, "a struct or an object", target);
  if (Object.hasOwn(struct, name)) struct[name] = change(struct[name]);
  else struct[toFieldName(name, "A field name")] = change(undefined);
  return struct;
}

/** Gives every element of an array the fields that one element has just gained. */
function shareFields(array: StructArray, element: Struct): void {
  for (const name of Object.keys(element).slice(array.fields.length)) {
    array.fields.push(name);
    for (const item of array.items) if (item !== element) item[name] = BLANK;
  }
}

function changeElement(target: Value | undefined, subscripts: readonly Value[], change: Change): Value {
  if (target instanceof Collection) {
    const isThere = target.has?.(subscripts) ?? true;
    return target.write(subscripts, change(isThere ? target.read(subscripts) : undefined));
  }
  const array = isVacant(target) ? new StructArray([0, 0], []) : asArrayValue(target, "An indexed value");
  if (array instanceof StructArray) {
    const slot = slotOf(array, subscripts);
    const element = change(slot >= 0 ? array.items[slot] : array.blank());
    if (!isStruct(element)) throw mismatch("An element of a struct array", "a struct", element);
    if (slot < 0) addItem(array, subscripts, element);
    shareFields(array, element);
    return simplify(array);
  }
  if (array instanceof Matrix)
    throw mismatch("A value indexed further after (...)", "a struct or a cell", target);
  const slot = slotOf<unknown>(array, subscripts);
  const added = (): Value | undefined =>
    array instanceof InstanceArray ? array.items[0]?.filler?.() : undefined;
  return writeElements(array, subscripts, change(slot >= 0 ? simplify(array.pick([slot], [1, 1])) : added()));
}

/**
 * Applies `change` at the end of `steps[from]` to `steps[stop - 1]`, and gives the changed target. The innermost
 * change comes first and nothing after it can fail, so a refused assignment leaves the target intact.
 */
export function changeAt(
  target: Value | undefined,
  steps: readonly Step[],
  from: number,
  stop: number,
  change: Change,
): Value {
  if (from === stop) return change(target);
  const step = steps[from];
  const inner: Change = from + 1 === stop ? change : (old) => changeAt(old, steps, from + 1, stop, change);
  if (step instanceof Braces) return changeContent(target, step.subscripts, inner);
  if (isParentheses(step)) return changeElement(target, step, inner);
  return changeField(target, fieldNameIn(target, step), inner);
}
