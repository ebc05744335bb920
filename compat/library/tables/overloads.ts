/** The library's functions, as tables have them. */

import { call, callOutputs } from "../../language/call.ts";
import { MatlabError } from "../../language/errors.ts";
import { not } from "../../language/operators/logical.ts";
import { forwarding } from "../../language/scripts/handles.ts";
import { toInteger, toMatrix, toText } from "../../language/values/convert.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import { ismember } from "../arrays/ismember.ts";
import { intersect, setdiff, unique } from "../arrays/sets.ts";
import { any } from "../numeric/reductions/logical.ts";
import { filloutliers, isoutlier } from "../numeric/signals/outliers.ts";
import { smoothdata } from "../numeric/signals/smoothing.ts";
import { normalize } from "../numeric/summaries/scaling.ts";
import { toColumn } from "./columns.ts";
import { joinOneAboveAnother, joinSideBySide } from "./concatenate.ts";
import { dispTable, echoTable } from "./display.ts";
import { lookUpRows } from "./joins.ts";
import {
  byVariable,
  dataVariables,
  fillTable,
  forVariable,
  missingInTable,
  removeMissing,
} from "./missing.ts";
import { compareRows, rankMatrix, sortTable } from "./rows.ts";
import type { Table } from "./table.ts";
import type { Variable } from "./variable.ts";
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

/** A function of columns that keeps their size, applied to each of the `'DataVariables'`. */
function byColumns(f: FunctionHandle, table: Table, args: readonly Value[]): [Variable[], Value[]] {
  const [picked, options] = dataVariables(table, args);
  return [
    picked,
    picked.map((variable) => forVariable(variable, () => call(f, variable.values, ...options))),
  ];
}

function changed(f: FunctionHandle, table: Table, args: readonly Value[]): Table {
  const [picked, results] = byColumns(f, table, args);
  return replaceVariables(table, picked, (variable, k) => ({ ...variable, values: toColumn(results[k]) }));
}

function outliersIn(table: Table, args: readonly Value[]): Matrix {
  const [picked, results] = byColumns(isoutlier, table, args);
  return byVariable(table, (variable) => {
    const k = picked.indexOf(variable);
    return k < 0 ? undefined : toMatrix(results[k], "isoutlier").data;
  });
}

function withoutOutliers(table: Table, args: readonly Value[]): Value[] {
  const removed = any(outliersIn(table, args), 2);
  return [table.read([not(removed), ":"]), removed];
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
    filloutliers: () => [changed(filloutliers, table, rest)],
    isoutlier: () => [outliersIn(table, rest)],
    rmoutliers: () => withoutOutliers(table, rest),
    smoothdata: () => [changed(smoothdata, table, rest)],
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
