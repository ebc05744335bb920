/** The type of a variable after an assignment to a part of it. */
import { declarable } from "../types/declared.ts";
import { join } from "../types/join.ts";
import {
  ANY_SHAPE,
  EMPTY,
  eitherShape,
  LENGTHS,
  type Length,
  mapShapes,
  NO_SHAPE,
  SCALAR,
  type Shapes,
  shapesOf,
  TWO_DIMENSIONS,
} from "../types/shapes.ts";
import {
  asValue,
  calleesIn,
  EMPTY_MATRIX,
  type Fact,
  type Field,
  has,
  is,
  isNothing,
  isTable,
  LIST,
  may,
  NO_ELEMENTS,
  NOTHING,
  STRING,
  type Type,
  typeOf,
  UNDEFINED,
  VALUE,
  withoutUndefined,
} from "../types/type.ts";
import { declaredResult, isPlain, listOf } from "./library.ts";

/** One step of a path. A field whose name is computed has none. Subscripts that include a list are not known. */
export type Step =
  | { kind: "paren" | "brace"; subscripts?: readonly Type[]; isInside?: boolean }
  | { kind: "field"; name?: string; type: Type };

export function typeOfStep(step: Step): Type {
  return step.kind === "field" ? step.type : step.kind === "paren" ? LIST : typeOf(["braces"]);
}

function isPosition(subscript: Type): boolean {
  return subscript.shapes === SCALAR && has(subscript, "double");
}

function grownLength(length: Length, subscript: Type): readonly Length[] {
  if (length === 2 || (length === 1 && is(subscript, "colon"))) return [length];
  if (subscript.constant === 1) return [1];
  return length === 1 || isPosition(subscript) ? [1, 2] : LENGTHS;
}

function grownShapes(shapes: Shapes, subscripts: readonly Type[] = []): Shapes {
  const [first, second, ...others] = subscripts;
  if (!first || others.length > 0) return ANY_SHAPE;
  return mapShapes(shapes, (rows, columns) => {
    if (second) return shapesOf(grownLength(rows, first), grownLength(columns, second));
    if (rows === 2 && columns > 0) return shapesOf([rows], [columns]);
    if (rows === 1 || (rows === 0 && columns === 0 && isPosition(first)))
      return shapesOf([1], grownLength(columns, first));
    return TWO_DIMENSIONS;
  });
}

/** `x(i, j) = v` for numbers, logicals and chars. The target keeps its class, and any gaps are filled with zeros. */
function withElements(
  declared: Type,
  target: Type,
  subscripts: readonly Type[] | undefined,
  value: Type,
): Type {
  const isNew = may(target, "undefined") && !has(target, "set");
  const old = withoutUndefined(target);
  const ofClass = (["double", "logical", "basic"] as const).filter(
    (fact) => has(old, fact) && (!isNew || has(value, fact)) && !(value.complex && fact === "logical"),
  );
  const ofElements = (["whole", "finite", "nonnegative"] as const).filter(
    (fact) => has(old, fact) && has(value, fact),
  );
  const facts: Fact[] = ["data", ...ofClass, ...ofElements];
  const before = eitherShape(old.shapes, isNew ? EMPTY : NO_SHAPE);
  // Writing no elements to `x(2, [])` does not make it grow.
  const mayWriteNone = subscripts?.some((subscript) => !isPosition(subscript) && !is(subscript, "colon"));
  const shapes = eitherShape(grownShapes(before, subscripts), mayWriteNone ? before : NO_SHAPE);
  return typeOf(declared.forms, { facts, shapes, complex: old.complex || value.complex });
}

/** The fields of a struct after one has been assigned. */
export function withField(
  fields: Type["fields"],
  name: string,
  change: (old: Type) => Type,
): Map<string, Field> {
  const old = fields?.get(name);
  const before =
    !old || isNothing(old.type) ? UNDEFINED : old.optional ? join(old.type, UNDEFINED) : old.type;
  return new Map(fields).set(name, { type: change(before), optional: false });
}

/** Whether `assign` keeps the types of the fields when it writes to an element of this. */
function takesStructs(target: Type): boolean {
  const hasFields = target.fields !== undefined || !may(target, "Struct", "StructArray");
  return hasFields && is(target, "Struct", "StructArray", "Matrix", "undefined");
}

/** A field of an element after an assignment to it or to a part of it. A struct there keeps the types of its fields. */
function withinElement(target: Type, steps: readonly Step[], value: Type): Type {
  const [step, ...rest] = steps;
  if (step?.kind !== "field" || step.name === undefined || !is(target, "Struct") || !target.fields)
    return assignResult(target, steps, value);
  return typeOf(["Struct"], {
    fields: withField(target.fields, step.name, (old) => withinElement(old, rest, value)),
  });
}

/** `s(k) = t` or `s(k).name = v`. Where the array may grow past its end, the elements between hold `[]` in each field. */
function withStructs(
  target: Type,
  step: Step & { kind: "paren" | "brace" },
  rest: readonly Step[],
  value: Type,
): Type | undefined {
  const [next, ...deeper] = rest;
  const name = next?.kind === "field" ? next.name : undefined;
  if (next ? name === undefined : !(is(value, "Struct") && value.fields)) return undefined;
  const old = target.fields === NO_ELEMENTS ? undefined : target.fields;
  const isWhole = step.isInside === true;
  const fields =
    name === undefined
      ? value.fields
      : withField(old, name, (field) => {
          const current = isWhole || deeper.length === 0 ? field : join(field, EMPTY_MATRIX);
          return withinElement(current, deeper, value);
        });
  const hasGaps = (field: string): boolean => !isWhole || (field === name && !old?.has(name));
  const filled = [...(fields ?? [])].map(([key, { type, optional }]): [string, Field] => [
    key,
    { type: hasGaps(key) ? join(type, EMPTY_MATRIX) : type, optional },
  ]);
  return typeOf(["Struct", "StructArray"], { fields: new Map(filled) });
}

/** The result of `assign(target, ...steps, value)`. */
export function assignResult(target: Type, steps: readonly Step[], value: Type): Type {
  if (steps.length === 0 || isNothing(value)) return value;
  if (isNothing(target)) return NOTHING;
  const [step, ...rest] = steps;
  const facts = isTable(target) && !may(target, "undefined") ? (["table"] as const) : [];
  if (step.kind === "field" && is(step.type, ...STRING.forms) && is(target, "Instance", "Network"))
    return typeOf(target.forms, { class: target.class, object: target.object, facts });
  const structs =
    step.kind === "paren" && takesStructs(target) ? withStructs(target, step, rest, value) : undefined;
  if (structs) return structs;
  const declared = declaredResult("assign", listOf(target, ...steps.map(typeOfStep), value));
  if (facts.length > 0) return typeOf(declared.forms, { facts });
  const old = withoutUndefined(target);
  if (step.kind === "field") return typeOf(declared.forms, { facts: has(old, "data") ? ["data"] : [] });
  if (step.kind === "paren" && rest.length === 0 && isPlain(value) && (isNothing(old) || isPlain(old)))
    return withElements(declared, target, step.subscripts, value);
  const held = may(old, "Cell") ? old.item : NOTHING;
  if (step.kind === "paren" || !held || !is(target, "Cell", "Matrix", "undefined"))
    return typeOf(declared.forms, { facts: ["data"] });
  const items = join(held, EMPTY_MATRIX);
  const item = join(items, assignResult(rest.length > 0 ? asValue(items) : VALUE, rest, value));
  const isTyped = rest.length === 0 && calleesIn(value).length === 0;
  return typeOf(declared.forms, { facts: ["data"], item: isTyped ? declarable(item) : asValue(item) });
}

/** The result of `remove(target, ...steps)`. */
export function removeResult(target: Type, steps: readonly Step[]): Type {
  const declared = declaredResult("remove", listOf(target, ...steps.map(typeOfStep)));
  if (steps.length > 1 || isNothing(declared)) return declared;
  const { facts, complex, item } = withoutUndefined(target);
  return typeOf(declared.forms, { facts: [...facts, "data"], complex, item: item && asValue(item) });
}
