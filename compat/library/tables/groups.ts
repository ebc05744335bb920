/** Computing by groups of a table's rows. */

import { call } from "../../language/call.ts";
import { isTrue } from "../../language/control.ts";
import { MatlabError } from "../../language/errors.ts";
import { index } from "../../language/indexing/read.ts";
import { minus } from "../../language/operators/arithmetic.ts";
import { join } from "../../language/operators/join.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { func2str } from "../../language/scripts/handles.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toText } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { toFunction } from "../../language/values/handle.ts";
import { countOf, isFunctionHandle, isText, sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { StringArray } from "../../language/values/string-array.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import { toIndices } from "../arrays/along-dimension.ts";
import { nnz } from "../arrays/index.ts";
import { unique } from "../arrays/sets.ts";
import { max, min } from "../numeric/reductions/extremes.ts";
import { median, mode } from "../numeric/reductions/order.ts";
import { std, var_ } from "../numeric/reductions/spread.ts";
import { mean, sum } from "../numeric/reductions/sums.ts";
import { type Column, lightest, takeRows, toColumn } from "./columns.ts";
import { groupBy } from "./grouping.ts";
import { forVariable, missingElements } from "./missing.ts";
import { freeName } from "./subscripts.ts";
import { Table } from "./table.ts";
import { isTable, toTable, type Variable } from "./variable.ts";

function countsOf(groups: readonly Int32Array[]): Variable {
  return { name: "GroupCount", values: Matrix.column(groups.map(({ length }) => length)) };
}

/** A function's results for each group of a variable's rows. */
function applyByGroup(f: FunctionHandle, variable: Variable, groups: readonly Int32Array[]): Value[] {
  return forVariable(variable, () =>
    groups.map((rows) => call(f, lightest(takeRows(variable.values, toIndices(rows))))),
  );
}

function stacked(results: readonly Value[]): Column {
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

/**
 * `groupsummary(T, groups, methods, variables)`: a row for each group, with its count and the statistics of the other variables. A
 * method is a function or one of `'mean'`, `'sum'`, `'min'`, `'max'`, `'range'`, `'median'`, `'mode'`, `'var'`, `'std'`, `'nummissing'`,
 * `'nnz'`, `'numunique'` and `'all'`, which skip missing values. Option: `'IncludeMissingGroups'`.
 */
export function groupsummary(T: Value, by: Value, ...args: Value[]): Table {
  const table = toTable(T, "groupsummary: the first argument");
  const start = args.findIndex((arg) => isText(arg) && /^include[me]/i.test(toText(arg, "groupsummary")));
  const [methods, data, extra] = start < 0 ? args : args.slice(0, start);
  if (extra !== undefined)
    throw new MatlabError("groupsummary: bins are not supported. Group by the result of discretize.");
  const { IncludeMissingGroups = true } = parseOptions("groupsummary", start < 0 ? [] : args.slice(start), [
    "IncludeMissingGroups",
  ]);
  const { groups, keys, others } = groupBy(table, by, "groupsummary", isTrue(IncludeMissingGroups));
  const statistics = methods === undefined ? [] : toMethods(methods);
  const results = (data === undefined ? others : table.pick(data)).flatMap((variable) =>
    statistics.map(([name, f]) => ({
      name: `${name}_${variable.name}`,
      values: stacked(applyByGroup(f, variable, groups)),
    })),
  );
  return keys.withVariables([...keys.variables, countsOf(groups), ...results]);
}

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

/** Applies a function to each variable. Options: `'InputVariables'`, `'GroupingVariables'` and `'OutputFormat'` (`'table'`, `'uniform'` or `'cell'`). */
export function varfun(func: Value, T: Value, ...pairs: Value[]): Value {
  const [f, table] = [toFunction(func, "varfun: the function"), toTable(T, "varfun: the second argument")];
  const options = parseOptions("varfun", pairs, ["InputVariables", "GroupingVariables", "OutputFormat"]);
  const format = toChoice(options.OutputFormat ?? "table", "varfun: 'OutputFormat'", [
    "table",
    "uniform",
    "cell",
  ]);
  const by = options.GroupingVariables;
  const grouping = by === undefined ? undefined : groupBy(table, by, "varfun", false);
  const inputs =
    options.InputVariables === undefined
      ? (grouping?.others ?? table.variables)
      : table.pick(options.InputVariables);
  const results = inputs.map((variable) =>
    grouping
      ? applyByGroup(f, variable, grouping.groups)
      : [forVariable(variable, () => call(f, copy(lightest(variable.values))))],
  );
  if (format === "cell") return new Cell([results[0]?.length ?? 1, inputs.length], results.flat());
  if (format === "uniform") {
    const odd = results.flat().find((result) => countOf(result) !== 1);
    if (odd !== undefined) throw mismatch("varfun: each result, for 'uniform' output,", "a scalar", odd);
    return join("horzcat", 1, results.map(stacked));
  }
  const source = func2str(f);
  const [stem, taken] = [source.startsWith("@") ? "Fun" : source, new Set<string>()];
  const variables = inputs.map(({ name }, j) => ({
    name: freeName(`${stem}_${name}`, taken),
    values: stacked(results[j]),
  }));
  if (!grouping) return table.like(variables);
  // A group's key is repeated for each row that the function gives.
  const repeats = grouping.groups.flatMap((_, g) =>
    Array.from({ length: sizeOf(results[0]?.[g] ?? 0)[0] }, () => g),
  );
  const keys = table.like([...grouping.keys.variables, countsOf(grouping.groups)]).rowsAt(toIndices(repeats));
  return table.like([...keys.variables, ...variables]);
}
