/** A table's rows and variables are picked by number, by mask or by name. */

import { call } from "../../language/call.ts";
import { isTrue } from "../../language/control.ts";
import { MatlabError } from "../../language/errors.ts";
import { isColon, positionAt, select } from "../../language/indexing/selection.ts";
import { Cell } from "../../language/values/cell.ts";
import { toText, toTexts } from "../../language/values/convert.ts";
import { isFunctionHandle, isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { StringArray } from "../../language/values/string-array.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import { isa } from "../arrays/casts.ts";
import { iscellstr } from "../text/predicates.ts";
import { lightest } from "./columns.ts";
import type { Table } from "./table.ts";

const MOST_LISTED: number = 20;

/** The names in a subscript, or `undefined` if it is a colon, numbers or a mask. */
export function namesIn(subscript: Value): string[] | undefined {
  if (isColon(subscript)) return undefined;
  const isNames = isText(subscript) || subscript instanceof Cell || subscript instanceof StringArray;
  return isNames ? toTexts(subscript, "A table's subscript") : undefined;
}

export function unknownName(kind: "variable" | "row", name: string, known: readonly string[]): MatlabError {
  const list = known.slice(0, MOST_LISTED).join(", ") + (known.length > MOST_LISTED ? ", …" : "");
  return new MatlabError(
    `Unrecognized table ${kind} name '${name}'. ${known.length > 0 ? `The names are ${list}.` : `The table has no ${kind} names.`}`,
    `MATLAB:table:Unrecognized${kind === "row" ? "Row" : "Var"}Name`,
  );
}

/** The position from 0 of each name. Unknown ones are appended to `added` and follow the known; without it they are errors. */
export function positionsOfNames(
  kind: "variable" | "row",
  names: readonly string[],
  known: readonly string[],
  added?: string[],
): number[] {
  const positions = new Map(known.map((name, k) => [name, k]));
  return names.map((name) => {
    const position = positions.get(name);
    if (position !== undefined) return position;
    if (!added) throw unknownName(kind, name, known);
    positions.set(name, known.length + added.length);
    return known.length + added.push(name) - 1;
  });
}

/** The positions from 0 of the variables that a subscript or a test such as `@isnumeric` picks. With `added`, they may be new. */
export function variablePositions(table: Table, subscript: Value, added?: string[]): number[] {
  const { variables } = table;
  if (isFunctionHandle(subscript))
    return [...variables.keys()].filter((j) => isTrue(call(subscript, lightest(variables[j].values))));
  const names = namesIn(subscript);
  if (names) return positionsOfNames("variable", names, table.names, added);
  const selection = select(subscript, variables.length);
  if (selection.extent > variables.length && !added) {
    throw new MatlabError(
      `Variable index exceeds table dimensions: it is ${selection.extent}, but the table has ${variables.length} variables.`,
      "MATLAB:table:VarIndexOutOfRange",
    );
  }
  return Array.from({ length: selection.count }, (_, k) => positionAt(selection, k));
}

/** A subscript for rows, with numbers in place of names. With `added`, the rows may be new. */
export function rowSubscript(table: Table, subscript: Value, added?: string[]): Value {
  const names = typeof subscript === "number" ? undefined : namesIn(subscript);
  if (names) {
    const offset = table.height - table.rowNames.length;
    return Matrix.column(positionsOfNames("row", names, table.rowNames, added).map((i) => i + offset + 1));
  }
  const { extent } = select(subscript, table.height);
  if (extent <= table.height || added) return subscript;
  throw new MatlabError(
    `Row index exceeds table dimensions: it is ${extent}, but the table has ${table.height} rows.`,
    "MATLAB:table:RowIndexOutOfRange",
  );
}

export function twoSubscripts(subscripts: readonly Value[]): readonly Value[] {
  if (subscripts.length === 2) return subscripts;
  throw new MatlabError(
    "A table takes two subscripts, for rows and variables, as in T(rows, :) or T{:, 'name'}.",
    "MATLAB:table:NDSubscript",
  );
}

/** Refuses names that are empty or repeated. */
export function checkNames(kind: "variable" | "row", names: readonly string[]): void {
  const seen = new Set<string>();
  for (const name of names) {
    if (name === "" || (kind === "variable" && name === "Properties"))
      throw new MatlabError(`A table's ${kind} cannot be named '${name}'.`, "MATLAB:table:InvalidName");
    if (seen.has(name)) {
      throw new MatlabError(
        `Duplicate table ${kind} name: '${name}'.`,
        `MATLAB:table:Duplicate${kind === "row" ? "Row" : "Var"}Names`,
      );
    }
    seen.add(name);
  }
}

/** `stem` with the first ending of none, `_1`, `_2`, ... that makes a new name, which is then taken. */
export function freeName(stem: string, taken: Set<string>): string {
  let name = stem;
  for (let k = 1; taken.has(name); k++) name = `${stem}_${k}`;
  taken.add(name);
  return name;
}

/** A subscript for the variables of one class: `T(:, vartype('numeric'))`. */
export function vartype(type: Value): FunctionHandle {
  const name = toText(type, "vartype: the type");
  return (values) => (name === "cellstr" ? iscellstr(values) : isa(values, name));
}
