import { copySpaced } from "../../../src/dense.ts";
import { BLANK } from "../values/blank.ts";
import type { Cell } from "../values/cell.ts";
import { Collection } from "../values/collection.ts";
import { copy } from "../values/copy.ts";
import { Instance } from "../values/instance.ts";
import { Matrix } from "../values/matrix.ts";
import type { Struct } from "../values/struct.ts";
import type { StructArray } from "../values/struct-array.ts";
import type { Plain, Value } from "../values/value.ts";
import { fieldNameIn } from "./contents.ts";
import { Braces, changeAt, isParentheses, type Step } from "./path.ts";
import { elementOffset, matrixOffset } from "./read.ts";
import { extendsRow } from "./resize.ts";
import { lineOf } from "./selection.ts";
import { copyRun } from "./transfer.ts";
import { writeElements } from "./write.ts";

/** Stores one number without the general machinery, if it goes inside a matrix or just past the end of a row. */
function storeNumber(target: Matrix, subscripts: readonly Value[], value: Value): boolean {
  const fits = target.class === "double" || (target.class === "logical" && typeof value === "boolean");
  if (!fits || !(typeof value === "number" || typeof value === "boolean")) return false;
  if (extendsRow(target, subscripts)) {
    target.append(+value);
    return true;
  }
  const offset = elementOffset(target.size, target.count, subscripts);
  if (offset >= 0) target.writable()[offset] = +value;
  return offset >= 0;
}

/** Likewise a vector of doubles that replaces a whole row or column. */
function storeLine(target: Matrix, subscripts: readonly Value[], value: Value): boolean {
  if (subscripts.length !== 2 || target.class !== "double" || !(value instanceof Matrix)) return false;
  const line = lineOf(target, subscripts[0], subscripts[1]);
  if (
    !line ||
    value.count !== line.count ||
    value.size.length > 2 ||
    (value.rows !== 1 && value.columns !== 1)
  )
    return false;
  const { elements } = value;
  if (line.step === 1) copyRun(elements, 0, line.count, target.writable(), line.first);
  else copySpaced(elements, 0, 1, target.writable(), line.first, line.step, line.count);
  return true;
}

function assignLast(target: Value | undefined, step: Step, value: Value): Value {
  if (isParentheses(step)) {
    if (target === BLANK) return writeElements(copy(target), step, value);
    if (target instanceof Matrix && (storeNumber(target, step, value) || storeLine(target, step, value)))
      return target;
    return writeElements(target, step, value);
  }
  if (step instanceof Braces) {
    if (target instanceof Collection && target.writeContents)
      return target.writeContents(step.subscripts, value);
  } else if (target instanceof Instance) {
    target.setField(fieldNameIn(target, step), value);
    return target;
  }
  return changeAt(target, [step], 0, 1, () => copy(value));
}

function assignPath(target: Value | undefined, ...path: Step[]): Value {
  const last = path.length - 2;
  const value = path[last + 1] as Value;
  if (last === 0) return assignLast(target, path[0], value);
  return changeAt(target, path, 0, last, (old) => assignLast(old, path[last], value));
}

/**
 * Assigns the last argument to a part of `target`, and gives the changed target: `s(k).w{2}(i) = v` is
 * `s = assign(s, [k], "w", braces(2), [i], v)`. Arrays grow as needed and keep their class.
 * @helper
 */
export function assign(target: Plain | undefined, subscripts: readonly Value[], value: Plain): Matrix;
export function assign<Item extends Struct>(
  target: Item | StructArray<Item> | Matrix | undefined,
  subscripts: readonly Value[],
  ...path: [string, ...Step[], Value] | [Item]
): Item | StructArray<Item>;
export function assign<Added extends Value, Item extends Value = never>(
  target: Cell<Item> | Matrix | undefined,
  subscripts: Braces,
  value: Added,
): Cell<Item | Added | Matrix>;
export function assign(target: Cell, ...path: [Step, ...Step[], Value]): Cell;
export function assign(target: Cell | Matrix | undefined, ...path: [Braces, ...Step[], Value]): Cell;
export function assign<Kind extends Instance>(target: Kind, ...path: [string, ...Step[], Value]): Kind;
export function assign(target: Struct | Matrix | undefined, ...path: [string, ...Step[], Value]): Struct;
export function assign(target: Value | undefined, ...path: [Step, ...Step[], Value]): Value;
export function assign(target: Value | undefined, ...path: Step[]): Value {
  const step = path[0];
  const value = path[1];
  if (
    typeof value === "number" &&
    target instanceof Matrix &&
    target.class === "double" &&
    isParentheses(step)
  ) {
    const offset = matrixOffset(target, step.length, step[0], step.length > 1 ? step[1] : 1);
    if (offset >= 0) {
      target.writable()[offset] = value;
      return target;
    }
  }
  return assignPath(target, ...path);
}
