/** What the parts of the table class share. They know the class only as a type, since it imports them. */
import { Collection } from "../../language/values/collection.ts";
import { mismatch } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import type { Value } from "../../language/values/value.ts";
import { type Column, toColumn } from "./columns.ts";
import type { Table } from "./table.ts";

export interface Variable {
  readonly name: string;
  readonly values: Column;
  readonly description?: string;
  readonly unit?: string;
}

export function copyVariable(variable: Variable): Variable {
  return { ...variable, values: toColumn(copy(variable.values)) };
}

export function isTable(value: Value | undefined): value is Table {
  return value instanceof Collection && value.className === "table";
}

export function toTable(value: Value | undefined, subject: string): Table {
  if (isTable(value)) return value;
  throw mismatch(subject, "a table", value);
}

/** A copy of a table in which `replace` gives what stands in place of each picked variable. */
export function replaceVariables(
  table: Table,
  picked: readonly Variable[],
  replace: (variable: Variable, k: number) => Variable | Variable[],
): Table {
  const positions = new Map(picked.map((variable, k) => [variable, k]));
  return table.withVariables(
    table.variables.flatMap((variable) => {
      const k = positions.get(variable);
      return k === undefined ? copyVariable(variable) : replace(variable, k);
    }),
  );
}
