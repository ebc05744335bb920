/** The library's functions, as tables have them. */

import { callOutputs } from "../../language/call.ts";
import { MatlabError } from "../../language/errors.ts";
import { forwarding } from "../../language/scripts/handles.ts";
import { toInteger, toText } from "../../language/values/convert.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import { ismember } from "../arrays/ismember.ts";
import { intersect, setdiff, unique } from "../arrays/sets.ts";
import { normalize } from "../numeric/summaries/scaling.ts";
import { toColumn } from "./columns.ts";
import { joinOneAboveAnother, joinSideBySide } from "./concatenate.ts";
import { dispTable, echoTable } from "./display.ts";
import { numberGroups } from "./grouping.ts";
import { lookUpRows } from "./joins.ts";
import { dataVariables, fillTable, forVariable, missingInTable, removeMissing } from "./missing.ts";
import { compareRows, rankMatrix, sortTable } from "./rows.ts";
import type { Table } from "./table.ts";
import { isTable, replaceVariables } from "./variable.ts";

/** `[N, C, S] = normalize(T, ...)`. `C` and `S` are tables, and can be passed back as `'center', C, 'scale', S`. */
function normalizeTable(table: Table, args: readonly Value[]): Value[] {
  const [picked, options] = dataVariables(table, args);
  const results = picked.map((variable) => {
    const own = options.map((option) => (isTable(option) ? option.getField(variable.name) : option));
    return forVariable(variable, () => normalize.outputs(3, variable.values, 1, ...own));
  });
  return [
    replaceVariables(table, picked, (variable, k) => ({ ...variable, values: toColumn(results[k][0]) })),
    ...[1, 2].map((output) =>
      table.like(picked.map(({ name }, k) => ({ name, values: toColumn(results[k][output]) }))),
    ),
  ];
}

function uniqueRows(table: Table, options: readonly Value[]): Value[] {
  const [, first, places] = unique.outputs(
    3,
    rankMatrix(table, "unique"),
    "rows",
    ...options.filter((option) => option !== "rows"),
  );
  return [table.rowsAt(first), first, places];
}

/** `intersect` and `setdiff`, whose rows all come from the first table. */
function subset(
  name: string,
  f: FunctionHandle,
  count: number,
  table: Table,
  rest: readonly Value[],
): Value[] {
  const [, ...positions] = compareRows(name, [table, ...rest], (...args) =>
    callOutputs(f, Math.max(count, 2), args),
  );
  return [table.rowsAt(positions[0]), ...positions];
}

function concatenated(table: Table, dim: number, values: readonly Value[]): Table {
  if (dim > 2) throw new MatlabError("cat: tables have only two dimensions.");
  return dim === 1 ? joinOneAboveAnother(table, values) : joinSideBySide(table, values);
}

export function tableOverload(
  table: Table,
  name: string,
  args: readonly Value[],
): FunctionHandle | undefined {
  const [first, ...rest] = args;
  if (name === "vertcat" || name === "horzcat")
    return () => concatenated(table, name === "vertcat" ? 1 : 2, args);
  if (name === "cat") return () => concatenated(table, toInteger(first, "cat: dim", 1), rest);
  if (first !== table) return undefined;
  if (name === "disp") return () => dispTable(table);
  if (name === "display") return () => echoTable(table, toText(rest[0], "display: name"));
  const functions: Readonly<Record<string, (count: number) => readonly Value[]>> = {
    fillmissing: () => fillTable(table, rest),
    findgroups: () => numberGroups(table),
    intersect: (count) => subset(name, intersect, count, table, rest),
    ismember: () => compareRows(name, args, (...operands) => callOutputs(ismember, 2, operands)),
    ismissing: () => [missingInTable(table, rest[0])],
    join: () => [lookUpRows(args)],
    normalize: () => normalizeTable(table, rest),
    rmmissing: () => removeMissing(table, rest),
    setdiff: (count) => subset(name, setdiff, count, table, rest),
    sortrows: () => sortTable(table, rest),
    unique: () => uniqueRows(table, rest),
  };
  return Object.hasOwn(functions, name) ? forwarding(name, functions[name]) : undefined;
}
