/** Telling which of a table's rows belong together. */

import { countOf } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { toIndices } from "../arrays/along-dimension.ts";
import { orderRows } from "../arrays/ordering.ts";
import type { Column } from "./columns.ts";
import { missingElements } from "./missing.ts";
import { rankColumns } from "./rows.ts";
import type { Table } from "./table.ts";
import type { Variable } from "./variable.ts";

/** The rows, from 0, that agree in all of some variables. Groups are sorted, and missing values come last if they are kept. */
export function groupRows(
  columns: readonly Column[],
  height: number,
  caller: string,
  keepsMissing: boolean,
): Int32Array[] {
  const keyLists = columns.flatMap((values) => {
    const missing = missingElements(values);
    return rankColumns(values, caller).map((keys, j) =>
      keys.map((key, i) => (missing[i + j * height] ? NaN : key)),
    );
  });
  const sorted = orderRows(
    height,
    keyLists.map((keys) => ({ keys, descending: false })),
  );
  const order = keepsMissing ? sorted : sorted.filter((i) => !keyLists.some((keys) => Number.isNaN(keys[i])));
  const isAlike = (a: number, b: number): boolean =>
    keyLists.every((keys) => keys[a] === keys[b] || Object.is(keys[a], keys[b]));
  const groups: Int32Array[] = [];
  for (let start = 0, end = 1; start < order.length; end++) {
    if (end < order.length && isAlike(order[start], order[end])) continue;
    groups.push(order.subarray(start, end));
    start = end;
  }
  return groups;
}

export interface Grouping {
  readonly groups: Int32Array[];
  /** A row for each group, of the variables that tell groups apart. */
  readonly keys: Table;
  readonly others: Variable[];
}

export function groupBy(table: Table, by: Value, caller: string, keepsMissing: boolean): Grouping {
  const picked = countOf(by) === 0 ? [] : table.pick(by);
  const groups = groupRows(
    picked.map(({ values }) => values),
    table.height,
    caller,
    keepsMissing,
  );
  const keys = table.like(
    table.rowsAt(toIndices(groups.map(([first]) => first)), picked).variables,
    groups.length,
  );
  return { groups, keys, others: table.variables.filter((variable) => !picked.includes(variable)) };
}
