/** Grouping by the bin that a value falls into. */

import { toChoice } from "../../language/options.ts";
import { mismatch } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { unique } from "../arrays/sets.ts";
import { categorical } from "../categorical/create.ts";
import { rmmissing } from "../numeric/signals/missing.ts";
import { discretize } from "../numeric/summaries/discretize.ts";
import { cellstr } from "../text/create.ts";
import { dateshift, day, hour, isdatetime, month } from "../time/datetime.ts";
import { toColumn } from "./columns.ts";
import type { Table } from "./table.ts";
import { replaceVariables } from "./variable.ts";

const PERIODS: Readonly<Record<string, string>> = {
  year: "uuuu",
  month: "MMM-uuuu",
  day: "dd-MMM-uuuu",
  hour: "dd-MMM-uuuu HH:mm:ss",
};

export const TIME_BINS: readonly string[] = [
  "year",
  "month",
  "day",
  "hour",
  "monthofyear",
  "dayofweek",
  "hourofday",
];

/** Each date's period, as a category. The categories are in the order of time. */
function periodsOf(dates: Value, unit: string): Value {
  if (!isdatetime(dates)) throw mismatch(`groupsummary: what is grouped by '${unit}'`, "dates", dates);
  if (unit === "monthofyear") return categorical(month(dates));
  if (unit === "hourofday") return categorical(hour(dates));
  if (unit === "dayofweek") return categorical(day(dates, unit));
  const starts = dateshift(dates, "start", unit);
  return categorical(cellstr(starts, PERIODS[unit]), cellstr(rmmissing(unique(starts)), PERIODS[unit]));
}

/** The table with bins in place of one variable, and their name. */
export function binned(table: Table, by: Value, bins: Value): [Table, string] {
  const picked = table.pick(by);
  if (picked.length !== 1) throw mismatch("groupsummary: what is put into bins", "one variable", by);
  const [{ name, values }] = picked;
  const unit = isText(bins) ? toChoice(bins, "groupsummary: the bins", TIME_BINS) : undefined;
  const key = `${unit ?? "disc"}_${name}`;
  const categories = unit ? periodsOf(values, unit) : discretize(values, bins, "categorical");
  return [replaceVariables(table, picked, () => ({ name: key, values: toColumn(categories) })), key];
}
