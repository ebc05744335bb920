/** One element of an array, with a type of its own. */
import { elementOffset, index, matrixOffset } from "../indexing/read.ts";
import { mismatch, toNumber } from "../values/convert.ts";
import { Matrix } from "../values/matrix.ts";
import { isStruct, type Struct } from "../values/struct.ts";
import { StructArray } from "../values/struct-array.ts";
import type { Value } from "../values/value.ts";

/** An array of structs, which is the struct itself while it has one element. */
export type Structs<Item extends Struct> = Item | StructArray<Item>;

/** Where nothing but matrices arrives, V8 settles this by the object's shape, while `instanceof` walks its prototypes. */
function isExactlyMatrix(x: Value): x is Matrix {
  return typeof x === "object" && x?.constructor === Matrix;
}

/**
 * `x(i, j, ...)` as a plain number, for one element of an array of doubles.
 * @helper
 */
export function at(x: Value, ...subscripts: Value[]): number {
  if (isExactlyMatrix(x)) {
    const offset = matrixOffset(
      x,
      subscripts.length,
      subscripts[0],
      subscripts.length > 1 ? subscripts[1] : 1,
    );
    if (offset >= 0) return x.elements[offset];
  }
  return toNumber(index(x, ...subscripts), "at: the element");
}

/**
 * `s(i, j, ...)` for one element of a struct array. It lends the element, as `field` lends a field.
 * @helper
 */
export function elementOf<Item extends Struct>(s: Structs<Item> | Matrix, ...subscripts: Value[]): Item;
export function elementOf(s: Structs<Struct> | Matrix, ...subscripts: Value[]): Struct {
  if (s instanceof StructArray) {
    const offset = elementOffset(s.size, s.count, subscripts);
    if (offset >= 0) return s.items[offset];
  }
  const element = index(s, ...subscripts);
  if (isStruct(element)) return element;
  throw mismatch("The value before a dot", "a struct or an object", element);
}

/**
 * A 0×0 struct array with these fields: `struct([])`, or `struct('a', {}, 'b', {})`.
 * @helper
 */
export function emptyStructs<Item extends Struct = Struct>(...fields: string[]): StructArray<Item> {
  return new StructArray([0, 0], [], fields);
}
