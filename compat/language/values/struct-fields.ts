import { MatlabError } from "../errors.ts";
import { mismatch, toText } from "./convert.ts";
import { isValidName, type Struct } from "./struct.ts";
import { StructArray } from "./struct-array.ts";
import type { Value } from "./value.ts";

/** Text that is about to name a new field. */
export function toFieldName(value: Value | undefined, subject: string): string {
  const name = toText(value, subject);
  if (isValidName(name)) return name;
  throw mismatch(subject, "a letter followed by letters, digits or underscores", name);
}

/** A struct that shares the named fields of `struct`, in that order. */
function pickFields(struct: Struct, names: readonly string[]): Struct {
  const result: Struct = {};
  for (const name of names) result[name] = struct[name];
  return result;
}

/** `array` with its fields in the order of `model`'s, sharing their values. Different fields are an error. */
export function withFieldsOf(model: StructArray, array: StructArray, caller: string): StructArray {
  const { fields } = model;
  if (array.count === 0) return model.like(array.size, []);
  if (fields.length === array.fields.length && fields.every((name, k) => name === array.fields[k]))
    return array;
  if (fields.length !== array.fields.length || !fields.every((name) => array.fields.includes(name))) {
    throw new MatlabError(
      `${caller}: structs in one array must have the same fields, ` +
        `but one has (${fields.join(", ")}) and another (${array.fields.join(", ")}).`,
      "MATLAB:heterogeneousStrucAssignment",
    );
  }
  return new StructArray(
    array.size,
    array.items.map((item) => pickFields(item, fields)),
    fields,
  );
}
