/** Adding, removing, moving and converting a table's variables. */

import { call } from "../../language/call.ts";
import { MatlabError } from "../../language/errors.ts";
import { index } from "../../language/indexing/read.ts";
import { parseOptions } from "../../language/options.ts";
import { isMatrixClass } from "../../language/values/classes.ts";
import { mismatch, toText, toTexts } from "../../language/values/convert.ts";
import { isFunctionHandle } from "../../language/values/inspect.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import { cast, double } from "../arrays/casts.ts";
import { categorical } from "../categorical/create.ts";
import { cellstr, string } from "../text/index.ts";
import { datetime } from "../time/datetime.ts";
import { lightest, toColumn } from "./columns.ts";
import { splitOptions, toVariables } from "./create.ts";
import { unnamed } from "./named.ts";
import { freeName, variablePositions } from "./subscripts.ts";
import { Table } from "./table.ts";
import { copyVariable, replaceVariables, toTable, type Variable } from "./variable.ts";

/** The number of variables to the left of the place that `'Before'` or `'After'` names; by default, all. */
function placeIn(table: Table, { Before, After }: { Before?: Value; After?: Value }): number {
  const place = Before ?? After;
  if (place === undefined) return table.variables.length;
  if (Before !== undefined && After !== undefined)
    throw new MatlabError("Give either 'Before' or 'After', not both.");
  return variablePositions(table, table.fieldAt(place))[0] + +(Before === undefined);
}

function renamed(variables: readonly Variable[], names: Value | undefined, subject: string): Variable[] {
  if (names === undefined) return [...variables];
  const texts = toTexts(names, subject);
  if (texts.length !== variables.length) throw mismatch(subject, `a list of ${variables.length}`, names);
  return variables.map((variable, j) => ({ ...variable, name: texts[j] }));
}

/**
 * A table with more variables, at the end or `'Before'` or `'After'` another. `'NewVariableNames'` names them.
 * @named
 * @gives table
 */
export function addvars(T: Value, ...args: Value[]): Table {
  const table = toTable(unnamed(T), "addvars: the first argument");
  const names = ["Before", "After", "NewVariableNames"] as const;
  const [data, pairs] = splitOptions(args, names);
  const options = parseOptions("addvars", pairs, names);
  const added = renamed(
    toVariables(data, table.variables.length + 1, new Set(table.names)),
    options.NewVariableNames,
    "addvars: 'NewVariableNames'",
  );
  if (!table.size.some(Boolean)) return new Table(added);
  return table.withVariables(
    table.variables.map(copyVariable).toSpliced(placeIn(table, options), 0, ...added),
  );
}

/**
 * A table without some of its variables.
 * @gives table
 */
export function removevars(T: Value, variables: Value): Table {
  const table = toTable(T, "removevars: the first argument");
  return replaceVariables(table, table.pick(variables), () => []);
}

/**
 * A table in which some variables have new names.
 * @gives table
 */
export function renamevars(T: Value, variables: Value, names: Value): Table {
  const table = toTable(T, "renamevars: the first argument");
  const picked = table.pick(variables);
  const replacements = renamed(picked, names, "renamevars: the new names");
  return replaceVariables(table, picked, (_, k) => copyVariable(replacements[k]));
}

/**
 * A table with some variables moved `'Before'` or `'After'` another, or by default to the end.
 * @gives table
 */
export function movevars(T: Value, variables: Value, ...pairs: Value[]): Table {
  const table = toTable(T, "movevars: the first argument");
  const moved = table.pick(variables);
  const place = placeIn(table, parseOptions("movevars", pairs, ["Before", "After"]));
  const others = (start: number, end?: number): Variable[] =>
    table.variables.slice(start, end).filter((variable) => !moved.includes(variable));
  return table.withVariables([...others(0, place), ...moved, ...others(place)].map(copyVariable));
}

/**
 * A table in which each variable of several columns, or each of the given ones, is split. `'NewVariableNames'` names the parts of one.
 * @gives table
 */
export function splitvars(T: Value, variables?: Value, ...pairs: Value[]): Table {
  const table = toTable(T, "splitvars: the first argument");
  const { NewVariableNames } = parseOptions("splitvars", pairs, ["NewVariableNames"]);
  const taken = new Set(table.names);
  const picked = table
    .pick(variables ?? ":")
    .filter(({ values }) => values.size[1] > 1 || values instanceof Table);
  return replaceVariables(table, picked, ({ name, values }) => {
    const parts =
      values instanceof Table
        ? values.variables.map((inner) => ({ ...copyVariable(inner), name: freeName(inner.name, taken) }))
        : Array.from({ length: values.size[1] }, (_, j) => ({
            name: freeName(`${name}_${j + 1}`, taken),
            values: toColumn(index(values, ":", j + 1)),
          }));
    return renamed(parts, NewVariableNames, "splitvars: 'NewVariableNames'");
  });
}

function toConversion(type: Value): FunctionHandle {
  if (isFunctionHandle(type)) return type;
  const name = toText(type, "convertvars: the type");
  const conversions: Readonly<Record<string, FunctionHandle>> = { categorical, cellstr, datetime, string };
  if (Object.hasOwn(conversions, name)) return conversions[name];
  if (name === "double") return double;
  if (isMatrixClass(name)) return (values) => cast(values, name);
  throw mismatch(
    "convertvars: the type",
    "a numeric class, categorical, cellstr, datetime, string or a function",
    type,
  );
}

/**
 * A table with some variables converted to a class, or by a function.
 * @gives table
 */
export function convertvars(T: Value, variables: Value, type: Value): Table {
  const table = toTable(T, "convertvars: the first argument");
  const convert = toConversion(type);
  return replaceVariables(table, table.pick(variables), (variable) =>
    copyVariable({ ...variable, values: toColumn(call(convert, lightest(variable.values))) }),
  );
}
