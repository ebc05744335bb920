/** Asking what an object has. */

import { write } from "../../language/console.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toText } from "../../language/values/convert.ts";
import { classOf } from "../../language/values/inspect.ts";
import { Instance } from "../../language/values/instance.ts";
import type { Value } from "../../language/values/value.ts";
import { isProperty } from "./model.ts";
import { modelOfObject, ValueObject } from "./object.ts";

function listed(count: number, title: string, object: Value, names: readonly string[]): [Cell?] {
  if (count > 0) return [Cell.column([...names])];
  write(`\n${title} for class ${classOf(object)}:\n\n${names.map((name) => `    ${name}\n`).join("")}\n`);
  return [];
}

/**
 * The names of an object's public properties, which are printed if no output is wanted.
 * @command
 * @nargout
 */
export const properties: Multiple<[object: Value], [names?: Cell]> = multiple(
  "properties",
  (count: number, object: Value): [Cell?] => {
    if (!(object instanceof Instance)) throw mismatch("properties: the argument", "an object", object);
    return listed(count, "Properties", object, object.fieldNames());
  },
);

/**
 * The names of the methods that a `classdef` gives an object, which are printed if no output is wanted.
 * @command
 * @nargout
 */
export const methods: Multiple<[object: Value], [names?: Cell]> = multiple(
  "methods",
  (count: number, object: Value): [Cell?] => {
    if (!(object instanceof ValueObject))
      throw mismatch("methods: the argument", "an object of a classdef class", object);
    const names = [...modelOfObject(object).members.values()].flatMap((member) =>
      isProperty(member) || member.access !== "public" ? [] : member.name,
    );
    return listed(count, "Methods", object, [object.className, ...names].sort());
  },
);

/** Whether `object` has the named method. */
export function ismethod(object: Value, name: Value): boolean {
  const text = toText(name, "ismethod: the name");
  const access = object instanceof ValueObject ? modelOfObject(object).members.get(text)?.access : undefined;
  return (
    object instanceof Instance && (access ?? "public") === "public" && object.getMethod?.(text) !== undefined
  );
}
