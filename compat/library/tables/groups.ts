/** Computing by groups of a table's rows. */

import { call } from "../../language/call.ts";
import { isTrue } from "../../language/control.ts";
import { index } from "../../language/indexing/read.ts";
import { minus } from "../../language/operators/arithmetic.ts";
import { join } from "../../language/operators/join.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toText } from "../../language/values/convert.ts";
import { toFunction } from "../../language/values/handle.ts";
import { countOf, isFunctionHandle, isText, sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { StringArray } from "../../language/values/string-array.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import { toIndices } from "../arrays/along-dimension.ts";
import { isnumeric } from "../arrays/casts.ts";
import { nnz } from "../arrays/index.ts";
import { unique } from "../arrays/sets.ts";
import { max, min } from "../numeric/reductions/extremes.ts";
import { median, mode } from "../numeric/reductions/order.ts";
import { std, var_ } from "../numeric/reductions/spread.ts";
import { mean, sum } from "../numeric/reductions/sums.ts";
import { binned, TIME_BINS } from "./bins.ts";
import { type Column, lightest, takeRows, toColumn } from "./columns.ts";
import { groupBy } from "./grouping.ts";
import { forVariable, missingElements } from "./missing.ts";
import { Table } from "./table.ts";
import { isTable, type Variable } from "./variable.ts";

export function countsOf(groups: readonly Int32Array[]): Variable {
  return { name: "GroupCount", values: Matrix.column(groups.map(({ length }) => length)) };
}

/** A function's results for each group of a variable's rows. */
export function applyByGroup(f: FunctionHandle, variable: Variable, groups: readonly Int32Array[]): Value[] {
  return forVariable(variable, () =>
    groups.map((rows) => call(f, lightest(takeRows(variable.values, toIndices(rows))))),
  );
}

export function stacked(results: readonly Value[]): Column {
  return results.length === 0 ? new Matrix(0, 1) : toColumn(join("vertcat", 0, results));
}

const METHODS = [
  "mean",
  "sum",
  "min",
  "max",
  "range",
  "median",
  "mode",
  "var",
  "std",
  "nummissing",
  "nnz",
  "numunique",
] as const;

/** A statistic of the elements of each column that are not missing. */
export function statistic(name: (typeof METHODS)[number]): FunctionHandle {
  const count = (x: Value): number => sizeOf(x)[0];
  const orNaN =
    (f: (x: Value) => Value) =>
    (x: Value, all: Value): Value =>
      count(x) > 0 ? f(x) : index(all, 1);
  const functions: Record<typeof name, (present: Value, all: Value) => Value> = {
    mean: orNaN(mean),
    sum: (x) => sum(x, 1),
    min: orNaN(min),
    max: orNaN(max),
    range: orNaN((x) => minus(max(x), min(x))),
    median: orNaN(median),
    mode: orNaN(mode),
    var: orNaN(var_),
    std: orNaN(std),
    nummissing: (x, all) => count(all) - count(x),
    nnz: (x) => nnz(x),
    numunique: (x) => countOf(unique(x)),
  };
  return (values) => {
    const results = Array.from({ length: sizeOf(values)[1] }, (_, j) => {
      const column = toColumn(index(values, ":", j + 1));
      const isPresent = Matrix.column(
        missingElements(column).map((flag) => 1 - flag),
        "logical",
      );
      return functions[name](takeRows(column, isPresent), column);
    });
    return join("horzcat", 1, results);
  };
}

function toMethods(given: Value): [name: string, f: FunctionHandle][] {
  let handles = 0;
  const items = given instanceof Cell || given instanceof StringArray ? given.items : [given];
  return items.flatMap((item): [string, FunctionHandle][] => {
    if (isFunctionHandle(item ?? undefined))
      return [[`fun${++handles}`, toFunction(item ?? "", "groupsummary: the method")]];
    const name = toChoice(item ?? "", "groupsummary: the method", [...METHODS, "all"]);
    return (name === "all" ? METHODS : [name]).map((method) => [method, statistic(method)]);
  });
}

function isMethod(value: Value): boolean {
  return (
    !isnumeric(value) && !(isText(value) && TIME_BINS.includes(toText(value, "groupsummary").toLowerCase()))
  );
}

function summarise(whole: Table, by: Value, args: readonly Value[]): Table {
  const start = args.findIndex((arg) => isText(arg) && /^include[me]/i.test(toText(arg, "groupsummary")));
  const positional = args.slice(0, start < 0 ? undefined : start);
  const options = parseOptions("groupsummary", args.slice(positional.length), ["IncludeMissingGroups"]);
  const bins = positional.length > 0 && !isMethod(positional[0]) ? positional.shift() : undefined;
  const [methods, data, extra] = positional;
  if (extra !== undefined)
    throw mismatch("groupsummary: the argument after the variables", "an option", extra);
  const [table, key] = bins === undefined ? [whole, by] : binned(whole, by, bins);
  const { groups, keys, others } = groupBy(
    table,
    key,
    "groupsummary",
    isTrue(options.IncludeMissingGroups ?? true),
  );
  const statistics = methods === undefined ? [] : toMethods(methods);
  const results = (data === undefined ? others : whole.pick(data)).flatMap((variable) =>
    statistics.map(([name, f]) => ({
      name: `${name}_${variable.name}`,
      values: stacked(applyByGroup(f, variable, groups)),
    })),
  );
  return keys.withVariables([...keys.variables, countsOf(groups), ...results]);
}

/** `groupsummary` gives a table for a table. */
export interface GroupSummary {
  (data: Table, by: Value, ...args: Value[]): Table;
  (data: Value, by: Value, ...args: Value[]): Value;
  outputs(count: number, data: Value, by: Value, ...args: Value[]): Value[];
}

/**
 * `groupsummary(T, groups, bins, methods, variables)`: a row for each group, with its count and the statistics of the other variables. A
 * method is a function or one of `'mean'`, `'sum'`, `'min'`, `'max'`, `'range'`, `'median'`, `'mode'`, `'var'`, `'std'`, `'nummissing'`,
 * `'nnz'`, `'numunique'` and `'all'`, which skip missing values. `bins` may be left out; they are edges, or for dates `'year'`, `'month'`, `'day'`,
 * `'hour'`, `'monthofyear'`, `'dayofweek'` or `'hourofday'`. Option: `'IncludeMissingGroups'`.
 * For a matrix and a column of groups, it gives `[statistics, groups, counts]`.
 */
export const groupsummary: GroupSummary = multiple(
  "groupsummary",
  (_, data: Value, by: Value, ...args: Value[]): Value[] => {
    if (isTable(data)) return [summarise(data, by, args)];
    const table = Table.of([
      ["groups", by],
      ["data", data],
    ]);
    const [keys, counts, ...statistics] = summarise(table, 1, args).variables.map(({ values }) =>
      lightest(values),
    );
    return [join("horzcat", 1, statistics), keys, counts];
  },
) as GroupSummary;

/** `groupcounts(T, variables)`: a row for each group, with its count and percentage. For a column, `[counts, groups, percentages]`. */
export const groupcounts: Multiple<[x: Value, variables?: Value], [Value, Value?, Value?]> = multiple(
  "groupcounts",
  (_count: number, x: Value, by?: Value): [Value, Value?, Value?] => {
    if (isTable(x) === (by === undefined))
      throw mismatch("groupcounts: the data", "a column alone, or a table before its variables", x);
    const table = isTable(x) ? x : Table.of([["x", x]]);
    const { groups, keys } = groupBy(table, by ?? 1, "groupcounts", true);
    const percentages = Matrix.column(groups.map(({ length }) => (100 * length) / table.height));
    if (!isTable(x)) return [countsOf(groups).values, keys.variables[0].values, percentages];
    return [
      keys.withVariables([...keys.variables, countsOf(groups), { name: "Percent", values: percentages }]),
    ];
  },
);
