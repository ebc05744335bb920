/** The results of indexing with parentheses, braces and a dot. */

import { libraryProperty } from "../library/catalogue.ts";
import {
  ANY_SHAPE,
  countsOf,
  LENGTHS,
  type Length,
  lengthsAlong,
  picked,
  SCALAR,
  type Shapes,
  shapesOf,
  TWO_DIMENSIONS,
} from "../types/shapes.ts";
import {
  asValue,
  DATA,
  type Field,
  has,
  is,
  isNothing,
  isOneDouble,
  isTable,
  may,
  NO_ELEMENTS,
  NOTHING,
  type Type,
  typeOf,
  VALUE,
} from "../types/type.ts";
import { type Arguments, declaredResult, isPlain } from "./library.ts";

/** Whether it is sure to be a struct with known fields, an array of them, or a matrix that awaits its first element. */
export function isStructs(type: Type): boolean {
  return type.fields !== undefined && is(type, "Struct", "StructArray", "Matrix");
}

/** How many positions a subscript picks along a dimension of one of these lengths. */
export function countsPicked(subscript: Type, lengths: readonly Length[]): readonly Length[] {
  if (is(subscript, "colon")) return lengths;
  return has(subscript, "double") ? countsOf(subscript.shapes) : LENGTHS;
}

function shapesPicked(source: Shapes, subscripts: readonly Type[]): Shapes {
  const [first, second, ...others] = subscripts;
  if (!first) return source;
  if (others.length > 0) return subscripts.every(isOneDouble) ? SCALAR : ANY_SHAPE;
  if (second)
    return shapesOf(
      countsPicked(first, lengthsAlong(source, 0)),
      countsPicked(second, lengthsAlong(source, 1)),
    );
  if (is(first, "colon")) return shapesOf(countsOf(source), [1]);
  // A mask picks any number of elements, and may leave `[]` of a scalar.
  const isMask = has(first, "logical") && first.shapes !== ANY_SHAPE;
  if (!has(first, "double")) return isMask ? TWO_DIMENSIONS : ANY_SHAPE;
  return picked(source, first.shapes);
}

/** Whether `x(i, j)` is one real double. */
export function picksNumber(source: Type, { types, listAt }: Arguments): boolean {
  return (
    has(source, "double") &&
    !source.complex &&
    listAt === Infinity &&
    types.length > 0 &&
    types.every(isOneDouble)
  );
}

/** `x(i, j)`, for an `x` that is no function. */
export function indexResult(source: Type, subscripts: Arguments): Type {
  const { types, listAt } = subscripts;
  const declared = declaredResult("index", { types: [source, ...types], listAt: listAt + 1 });
  if (isNothing(declared)) return NOTHING;
  if (isTable(source)) return typeOf(declared.forms, { facts: ["table"] });
  const isArray = isPlain(source) || is(source, "Cell", "StringArray", "Struct", "StructArray", "Matrix");
  // A map gives whatever it holds for a key, and an array of objects may give a network.
  const isKey =
    may(source, "Instance", "InstanceArray") &&
    !types.some((type) => is(type, "colon", "Matrix") && type.shapes !== SCALAR);
  return typeOf(picksNumber(source, subscripts) ? ["number"] : declared.forms, {
    facts: isArray ? source.facts : isKey ? [] : ["data"],
    shapes: isArray && listAt === Infinity ? shapesPicked(source.shapes, types) : undefined,
    complex: source.complex,
    item: source.item && asValue(source.item),
  });
}

/** `s(k)`, for a number `k`. */
export function elementResult({ fields }: Type): Type {
  return typeOf(["Struct"], { fields: fields === NO_ELEMENTS ? undefined : fields });
}

/** `c{k}`. */
export function contentResult(cell: Type): Type {
  if (isNothing(cell)) return NOTHING;
  if (isTable(cell)) return DATA;
  if (!cell.item || may(cell, "StringArray")) return VALUE;
  return is(cell, "Cell") ? cell.item : asValue(cell.item);
}

export function fieldOf(holder: Type, name: string | undefined): Field | undefined {
  if (name === undefined) return undefined;
  return isStructs(holder) ? holder.fields?.get(name) : libraryProperty(holder, name);
}
