/** Assignment with parentheses. */

import { MatlabError } from "../errors.ts";
import { Cell } from "../values/cell.ts";
import { fitToClass } from "../values/classes.ts";
import { Collection } from "../values/collection.ts";
import { asArrayValue, simplify } from "../values/convert.ts";
import type { Grid } from "../values/grid.ts";
import { classOf, isFunctionHandle } from "../values/inspect.ts";
import { InstanceArray } from "../values/instance-array.ts";
import { Matrix } from "../values/matrix.ts";
import { StringArray } from "../values/string-array.ts";
import { toStringArray } from "../values/strings.ts";
import { StructArray } from "../values/struct-array.ts";
import { withFieldsOf } from "../values/struct-fields.ts";
import { checkTruthValues } from "../values/truth.ts";
import type { ArrayValue, Value } from "../values/value.ts";
import { place } from "./placement.ts";
import { append, extendsRow, growGrid, growMatrix } from "./resize.ts";
import { offsetsOf } from "./selection.ts";
import { scatter } from "./transfer.ts";

/** Whether an assignment may turn `target` into any kind of value: it is unset, or an empty matrix. */
export function isVacant(target: Value | undefined): boolean {
  return target === undefined || target === "" || (target instanceof Matrix && target.count === 0);
}

/** The target keeps its class: the source is converted to it. */
export function writeMatrix(target: Matrix, subscripts: readonly Value[], source: Matrix): Matrix {
  const { block, grownSize } = place(target.size, subscripts, source.size);
  let data = source.elements;
  if (target.class !== source.class && target.class !== "double") {
    if (target.class === "logical") checkTruthValues(data, "Assignment to a logical array");
    data = fitToClass(data.slice(), target.class);
  } else if (data === target.stored) data = data.slice();
  if (grownSize) growMatrix(target, grownSize);
  scatter(target.writable(), block, data);
  return target;
}

function writeGrid<Item>(target: Grid<Item>, subscripts: readonly Value[], source: Grid<Item>): void {
  if (source.count === 1 && extendsRow(target, subscripts)) {
    append(target, source.copyItem(source.items[0]));
    return;
  }
  const { block, grownSize } = place(target.size, subscripts, source.size);
  const offsets = offsetsOf(block);
  const items = Array.from(offsets, (_, k) => source.copyItem(source.items[source.count === 1 ? 0 : k]));
  if (grownSize) growGrid(target, grownSize);
  for (let k = 0; k < offsets.length; k++) target.items[offsets[k]] = items[k];
}

/** The array that receives an assignment: the target, or an empty one of the source's kind in its place. */
function receiver(target: Value | undefined, source: ArrayValue): ArrayValue {
  if (target === undefined) return source.pick([], [0, 0]);
  const array = asArrayValue(target, "The target of an assignment");
  const isOpen =
    array instanceof StructArray ? array.count === 0 && array.fields.length === 0 : isVacant(array);
  return isOpen && !(source instanceof Matrix) ? source.pick([], array.size) : array;
}

export function invalidConversion(target: Value, value: Value): MatlabError {
  const hint = target instanceof Cell ? " Use braces: c{k} = value." : "";
  return new MatlabError(
    `Conversion to ${classOf(target)} from ${classOf(value)} is not possible.${hint}`,
    "MATLAB:invalidConversion",
  );
}

function writeObjects(array: InstanceArray, subscripts: readonly Value[], source: InstanceArray): void {
  const expected = array.count + source.count;
  const { rows } = array;
  writeGrid(array, subscripts, source);
  const [model] = source.items;
  if (!model?.filler || (array.count <= expected && array.rows === rows && source.count === 1)) return;
  for (let i = 0; i < array.count; i++) array.items[i] ??= model.filler();
}

/** `target(subscripts...) = value`. */
export function writeElements(target: Value | undefined, subscripts: readonly Value[], value: Value): Value {
  if (target instanceof Collection) return target.write(subscripts, value);
  if (value instanceof Collection) {
    const written = value.writeInto?.(target, subscripts);
    if (written !== undefined) return written;
    throw invalidConversion(target ?? new Matrix(0, 0), value);
  }
  if (isFunctionHandle(value)) {
    throw new MatlabError("Function handles cannot form an array. Keep them in a cell array: c{k} = f.");
  }
  const source = asArrayValue(value, "The assigned value");
  const array = receiver(target, source);
  if (array instanceof Matrix && source instanceof Matrix) {
    // A wrapped JavaScript array is not ours to change.
    return writeMatrix(target instanceof Float64Array ? array.copy() : array, subscripts, source);
  }
  if (array instanceof StringArray) writeGrid(array, subscripts, toStringArray(value, "The assigned value"));
  else if (array instanceof Cell && source instanceof Cell) writeGrid(array, subscripts, source);
  else if (array instanceof InstanceArray && source instanceof InstanceArray)
    writeObjects(array, subscripts, source);
  else if (array instanceof StructArray && source instanceof StructArray) {
    writeGrid(array, subscripts, withFieldsOf(array, source, "Assignment"));
  } else if (array instanceof Matrix && source instanceof InstanceArray && !array.elements.some(Boolean)) {
    // Scripts preallocate arrays of graphics handles with zeros.
    return writeElements(
      new InstanceArray(
        array.size,
        Array.from(array.elements, () => null),
      ),
      subscripts,
      value,
    );
  } else throw invalidConversion(array, value);
  return simplify(array);
}
