import { call } from "../../language/call.ts";
import { rdivide } from "../../language/operators/arithmetic.ts";
import { not } from "../../language/operators/logical.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { func2str } from "../../language/scripts/handles.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toTexts } from "../../language/values/convert.ts";
import { countOf, isFunctionHandle } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { FunctionHandle, Value } from "../../language/values/value.ts";
import { toIndices } from "../arrays/along-dimension.ts";
import { sqrt } from "../numeric/elementwise/exponential.ts";
import { isnan } from "../numeric/elementwise/predicates.ts";
import { sum } from "../numeric/reductions/sums.ts";
import { lightest } from "../tables/columns.ts";
import { groupBy } from "../tables/grouping.ts";
import { applyByGroup, countsOf, stacked, statistic } from "../tables/groups.ts";
import { Table } from "../tables/table.ts";
import { isTable } from "../tables/variable.ts";
import { group, membersOf, toLabels, toSampleGroups } from "./groups.ts";
import { toObservations } from "./observations.ts";

const NAMES = [
  "mean",
  "sem",
  "numel",
  "gname",
  "std",
  "var",
  "min",
  "max",
  "range",
  "median",
  "sum",
] as const;

type Statistic = readonly [name: string, f: FunctionHandle | undefined];

/** `'gname'` has no function. */
function toStatistic(given: Value): Statistic {
  if (isFunctionHandle(given)) return [func2str(given).replace(/^@.*/s, "Fun"), given];
  const name = toChoice(given, "grpstats: a statistic", NAMES);
  const present = (x: Value): Value => sum(not(isnan(x)), 1);
  if (name === "sem") return [name, (x) => rdivide(call(statistic("std"), x), sqrt(present(x)))];
  return [name, name === "gname" ? undefined : name === "numel" ? present : statistic(name)];
}

function toStatistics(given: Value): Statistic[] {
  const items =
    given instanceof Cell
      ? given.items
      : isFunctionHandle(given)
        ? [given]
        : toTexts(given, "grpstats: the statistics");
  return items.map(toStatistic);
}

function ofTable(table: Table, by: Value, statistics: readonly Statistic[], pairs: readonly Value[]): Table {
  const { DataVars } = parseOptions("grpstats", pairs, ["DataVars"]);
  const { groups: sorted, others } = groupBy(table, by, "grpstats", false);
  const picked = table.variables.filter((variable) => !others.includes(variable));
  // Groups of text stand in the order in which they first appear.
  const codes = picked.map(({ values }) => group(toLabels(values, "grpstats: the groups")).codes);
  const groups = sorted.toSorted(([a], [b]) => codes.map((code) => code[a] - code[b]).find(Boolean) ?? 0);
  const keys = table.rowsAt(toIndices(groups.map(([first]) => first)), picked).variables;
  const results = (DataVars === undefined ? others : table.pick(DataVars)).flatMap((variable) =>
    statistics.map(([name, f]): [string, Value] => {
      if (!f) throw mismatch("grpstats: a table's statistic", "one of numbers", name);
      return [`${name}_${variable.name}`, stacked(applyByGroup(f, variable, groups))];
    }),
  );
  const labels = keys.map(({ values }) => toLabels(values, "grpstats: the groups"));
  return Table.of(
    [...[...keys, countsOf(groups)].map(({ name, values }): [string, Value] => [name, values]), ...results],
    groups.map((_, g) => labels.map((each) => each[g]).join("_") || "All"),
  );
}

/**
 * `[a, b, ...] = grpstats(X, groups, statistics)`: a row for each group, of functions or of `'mean'`, `'sem'`, `'numel'`, `'gname'` (these
 * four by default), `'std'`, `'var'`, `'min'`, `'max'`, `'range'`, `'median'` and `'sum'`, which skip NaN.
 * `grpstats(T, variables, statistics, 'DataVars', names)` gives a table.
 */
export const grpstats: Multiple<[X: Value, groups: Value, statistics?: Value, ...options: Value[]], Value[]> =
  multiple("grpstats", (count, X, by, wanted, ...pairs): Value[] => {
    if (isTable(X)) return [ofTable(X, by, toStatistics(wanted ?? "mean"), pairs)];
    parseOptions("grpstats", pairs, []);
    const given = toObservations(X, "grpstats: X");
    const values = given.rows === 1 ? Matrix.column(given.data) : given;
    const grouping = toSampleGroups(countOf(by) === 0 ? values.rows : by, "grpstats: the groups");
    if (grouping.codes.length !== values.rows)
      throw mismatch("grpstats: the groups", `a label for each of the ${values.rows} rows of X`, by);
    const members = membersOf(grouping);
    const groups = members.filter(({ length }) => length > 0).map((rows) => Int32Array.from(rows));
    const names = Cell.column(grouping.levels.filter((_, g) => members[g].length > 0).map(String));
    return toStatistics(wanted ?? Cell.row(NAMES.slice(0, 4)))
      .slice(0, Math.max(1, count))
      .map(([, f]) => (f ? lightest(stacked(applyByGroup(f, { name: "X", values }, groups))) : names));
  });
