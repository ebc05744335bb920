/** Applying a function to a table's variables or rows. */

import { call, callOutputs } from "../../language/call.ts";
import { isTrue } from "../../language/control.ts";
import { join } from "../../language/operators/join.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import type { Multiple } from "../../language/outputs.ts";
import { multiple } from "../../language/outputs.ts";
import { func2str } from "../../language/scripts/handles.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toInteger, toTexts } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { toFunction } from "../../language/values/handle.ts";
import { countOf, sizeOf } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { toIndices } from "../arrays/along-dimension.ts";
import type { Column } from "./columns.ts";
import { lightest, takeRows } from "./columns.ts";
import type { Grouping } from "./grouping.ts";
import { groupBy } from "./grouping.ts";
import { applyByGroup, countsOf, stacked } from "./groups.ts";
import { forVariable } from "./missing.ts";
import { freeName } from "./subscripts.ts";
import type { Table } from "./table.ts";
import type { Variable } from "./variable.ts";
import { toTable } from "./variable.ts";

const SHARED_OPTIONS = ["InputVariables", "GroupingVariables", "OutputFormat"] as const;

interface Plan {
  readonly format: "table" | "uniform" | "cell";
  readonly grouping: Grouping | undefined;
  readonly inputs: readonly Variable[];
}

function planOf(
  caller: string,
  table: Table,
  options: Partial<Record<(typeof SHARED_OPTIONS)[number], Value>>,
): Plan {
  const { InputVariables, GroupingVariables, OutputFormat = "table" } = options;
  const grouping =
    GroupingVariables === undefined ? undefined : groupBy(table, GroupingVariables, caller, false);
  return {
    format: toChoice(OutputFormat, `${caller}: 'OutputFormat'`, ["table", "uniform", "cell"]),
    grouping,
    inputs: InputVariables === undefined ? (grouping?.others ?? table.variables) : table.pick(InputVariables),
  };
}

function uniform(caller: string, results: readonly Value[][]): Column[] {
  const odd = results.flat().find((result) => countOf(result) !== 1);
  if (odd !== undefined) throw mismatch(`${caller}: each result, for 'uniform' output,`, "a scalar", odd);
  return results.map(stacked);
}

/** Puts each group's key and count beside every row of its result. */
function withKeys(
  { groups, keys }: Grouping,
  results: readonly Value[],
  variables: readonly Variable[],
): Table {
  const repeats = groups.flatMap((_, g) => Array.from({ length: sizeOf(results[g] ?? 0)[0] }, () => g));
  const repeated = keys.like([...keys.variables, countsOf(groups)]).rowsAt(toIndices(repeats));
  return keys.like([...repeated.variables, ...variables]);
}

/** Applies a function to each variable. Options: `'InputVariables'`, `'GroupingVariables'` and `'OutputFormat'` (`'table'`, `'uniform'` or `'cell'`). */
export function varfun(func: Value, T: Value, ...pairs: Value[]): Value {
  const [f, table] = [toFunction(func, "varfun: the function"), toTable(T, "varfun: the second argument")];
  const { format, grouping, inputs } = planOf("varfun", table, parseOptions("varfun", pairs, SHARED_OPTIONS));
  const results = inputs.map((variable) =>
    grouping
      ? applyByGroup(f, variable, grouping.groups)
      : [forVariable(variable, () => call(f, copy(lightest(variable.values))))],
  );
  if (format === "cell") return new Cell([results[0]?.length ?? 1, inputs.length], results.flat());
  if (format === "uniform") return join("horzcat", 1, uniform("varfun", results));
  const source = func2str(f);
  const [stem, taken] = [source.startsWith("@") ? "Fun" : source, new Set<string>()];
  const variables = inputs.map(({ name }, j) => ({
    name: freeName(`${stem}_${name}`, taken),
    values: stacked(results[j]),
  }));
  return grouping ? withKeys(grouping, results[0] ?? [], variables) : table.like(variables);
}

type Results = Value[];

/**
 * Applies a function to each row, or to each group's rows, with an argument for each variable. Options: those of `varfun`,
 * `'OutputVariableNames'`, `'NumOutputs'`, `'SeparateInputs'` and `'ExtractCellContents'`.
 */
export const rowfun: Multiple<[f: Value, T: Value, ...options: Value[]], Results> = multiple(
  "rowfun",
  (count, func, T, ...pairs): Results => {
    const [f, table] = [toFunction(func, "rowfun: the function"), toTable(T, "rowfun: the second argument")];
    const options = parseOptions("rowfun", pairs, [
      ...SHARED_OPTIONS,
      "OutputVariableNames",
      "NumOutputs",
      "SeparateInputs",
      "ExtractCellContents",
    ]);
    const { format, grouping, inputs } = planOf("rowfun", table, options);
    const names = toTexts(options.OutputVariableNames ?? Cell.row([]), "rowfun: 'OutputVariableNames'");
    const wanted = toInteger(
      options.NumOutputs ?? Math.max(1, names.length, count),
      "rowfun: 'NumOutputs'",
      1,
    );
    const [isSeparate, extracts] = [options.SeparateInputs ?? true, options.ExtractCellContents ?? false].map(
      isTrue,
    );
    const sets = grouping?.groups ?? Array.from({ length: table.height }, (_, i) => Int32Array.of(i));
    const results = sets.map((rows) => {
      const args = inputs.map(({ values }) => {
        const part = takeRows(values, toIndices(rows));
        return extracts && part instanceof Cell ? join("vertcat", 0, part.items) : lightest(part);
      });
      return callOutputs(f, wanted, isSeparate ? args : [join("horzcat", 1, args)]);
    });
    const outputs = Array.from({ length: wanted }, (_, n) => results.map((values) => values[n]));
    if (format === "cell") return [new Cell([sets.length, wanted], outputs.flat())];
    if (format === "uniform") return uniform("rowfun", outputs).map(lightest);
    const before = grouping ? grouping.keys.variables.length + 1 : 0;
    const variables = outputs.map((values, n) => ({
      name: names[n] ?? `Var${before + n + 1}`,
      values: stacked(values),
    }));
    return [grouping ? withKeys(grouping, outputs[0], variables) : table.withVariables(variables)];
  },
);
