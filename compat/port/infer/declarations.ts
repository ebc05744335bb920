/** The types that an `arguments` or a `properties` block declares. */

import type { Routine, Term, Variable } from "../program.ts";
import { isCallOf, textOf } from "../terms.ts";
import { join } from "../types/join.ts";
import { LENGTHS, type Length, lengthOf, type Shapes, shapesOf } from "../types/shapes.ts";
import { asValue, type Form, has, may, STRING, type Type, typeOf, VALUE } from "../types/type.ts";

/** The sizes that a declaration such as `"1,:"` allows, if it has two dimensions. */
function shapesIn(size: string): Shapes | undefined {
  const lengths = size
    .split(",")
    .map((length): readonly Length[] => (length === ":" ? LENGTHS : [lengthOf(Number(length))]));
  return lengths.length === 2 ? shapesOf(lengths[0], lengths[1]) : undefined;
}

/** The result of `conformed(value, name, size, className)`. */
export function conformedResult([
  value,
  ,
  { constant: size },
  { constant: className },
]: readonly Type[]): Type {
  const shapes = shapesIn(String(size));
  if (className === "")
    return size === ""
      ? asValue(value)
      : typeOf(VALUE.forms, {
          facts: has(value, "double") ? ["double"] : [],
          complex: value.complex,
          shapes,
        });
  if (className === "char") return typeOf(["string", "colon", "Matrix"], { facts: ["basic"] });
  if (className === "string") return typeOf(["StringArray"], { shapes });
  if (className !== "double" && className !== "logical") return VALUE;
  const one: Form = className === "double" ? "number" : "boolean";
  const facts = has(value, className) ? value.facts : ([className] as const);
  const complex = className === "double" && (value.complex || !has(value, "basic"));
  return typeOf([size === "1,1" ? one : "Matrix"], {
    facts,
    complex,
    shapes: size === "" ? value.shapes : shapes,
  });
}

/** The struct of name-value pairs, any of which may be left out. */
export function optionsResult(names: Term): Type {
  const fields = ("args" in names ? names.args : []).map(
    (name) => [String(textOf(name)), { type: VALUE, optional: true }] as const,
  );
  return typeOf(["Struct"], { fields: new Map(fields) });
}

/** The type that a function's `arguments` block asks of a parameter, if it names a class that has one. */
export function declaredFor({ body }: Routine, parameter: Variable): Type | undefined {
  const check = body.flatMap((action) =>
    action.kind === "assign" && action.target.variable === parameter && isCallOf(action.value, "conformed")
      ? action.value
      : [],
  )[0];
  if (!check) return undefined;
  const [, ...declared] = check.args.map((term) => (term.kind === "literal" ? term.type : VALUE));
  const type = conformedResult([typeOf(["Matrix"], { facts: ["basic"] }), ...declared]);
  return may(type, "StringArray", "Matrix") && !has(type, "double") && !has(type, "logical")
    ? join(type, STRING)
    : type;
}
