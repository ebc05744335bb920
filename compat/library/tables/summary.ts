/** `summary`, in the layout that MATLAB had until R2024a. */

import { write } from "../../language/console.ts";
import { gap } from "../../language/display/format.ts";
import { index } from "../../language/indexing/read.ts";
import { minus } from "../../language/operators/arithmetic.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch } from "../../language/values/convert.ts";
import { classOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { formatSize } from "../../language/values/size.ts";
import type { Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { isnumeric } from "../arrays/casts.ts";
import { nnz } from "../arrays/index.ts";
import { RankedArray } from "../arrays/ranked-array.ts";
import { CategoricalArray } from "../categorical/categorical-array.ts";
import { countcats } from "../categorical/categories.ts";
import { iscellstr } from "../text/predicates.ts";
import { validName } from "../text/valid-names.ts";
import { type Column, lightest, toColumn } from "./columns.ts";
import { elementTexts, leftAligned, rightAligned } from "./display.ts";
import { statistic } from "./groups.ts";
import { Table } from "./table.ts";
import type { Variable } from "./variable.ts";

/** A label, and its value for each column of a variable. */
type Figure = readonly [label: string, values: Value];

function figuresOf(values: Column): Figure[] {
  if (values.size.length > 2 || values.size.includes(0)) return [];
  const missing = (label: string): Figure => [label, statistic("nummissing")(values) ?? 0];
  if (values instanceof CategoricalArray) {
    const counts = countcats(values, 1);
    return [
      ...values.categories.map((name, k): Figure => [name, index(counts, k + 1, ":")]),
      missing("NumMissing"),
    ];
  }
  if (classOf(values) === "logical") {
    const trues = statistic("nnz")(values) ?? 0;
    return [
      ["True", trues],
      ["False", minus(values.size[0], trues)],
    ];
  }
  if (!isnumeric(values) && !(values instanceof RankedArray)) return [];
  const figure = (label: string, name: "min" | "median" | "max"): Figure => [
    label,
    statistic(name)(values) ?? NaN,
  ];
  return [figure("Min", "min"), figure("Median", "median"), figure("Max", "max"), missing("NumMissing")];
}

/** A line for each figure. A count of missing values is shown only if there are some. */
function figureLines(all: readonly Figure[], indent: number, spacing: number): string {
  const figures = all.filter(([label, values]) => label !== "NumMissing" || nnz(values) > 0);
  const rows = figures.map(([, values]) => (elementTexts(toColumn(values)) ?? []).map((text) => text.trim()));
  const columns = (rows[0] ?? []).map((_, j) => rightAligned(rows.map((row) => row[j])));
  return leftAligned(figures.map(([label]) => label))
    .map(
      (label, i) =>
        `${" ".repeat(indent)}${label}${columns.map((column) => " ".repeat(spacing) + column[i]).join("")}\n`,
    )
    .join("");
}

function variableText({ name, values, unit, description }: Variable): string {
  const isOrdinal = values instanceof CategoricalArray && values.isOrdinal;
  const kind = iscellstr(values)
    ? "cell array of character vectors"
    : `${isOrdinal ? "ordinal " : ""}${classOf(values)}`;
  const properties =
    (unit ? `            Units:  ${unit}\n` : "") +
    (description ? `            Description:  ${description}\n` : "");
  const figures = figureLines(figuresOf(values), 12, 7);
  const details =
    (properties && `        Properties:\n${properties}`) + (figures && `        Values:\n${gap()}${figures}`);
  return `    ${name}: ${formatSize(values.size)} ${kind}\n${gap()}${details && details + gap()}`;
}

function variableStruct({ values, unit = "", description = "" }: Variable): Struct {
  const head = {
    Size: Matrix.row(values.size),
    Type: classOf(values),
    Description: description,
    Units: unit,
  };
  const figures = figuresOf(values);
  if (!(values instanceof CategoricalArray))
    return {
      ...head,
      ...Object.fromEntries(figures.map(([label, value]) => [label, lightest(toColumn(value))])),
    };
  const NumMissing = lightest(toColumn(figures.at(-1)?.[1] ?? 0));
  return {
    ...head,
    Categories: Cell.column([...values.categories]),
    Counts: countcats(values, 1),
    NumMissing,
  };
}

/**
 * Prints the class and range of each variable of a table, or the counts of a categorical array. With an output, a table's is a struct.
 * @command
 * @nargout
 */
export const summary: Multiple<[x: Value], [summary?: Struct]> = multiple(
  "summary",
  (count: number, x: Value): [summary?: Struct] => {
    if (x instanceof Table) {
      if (count > 0)
        return [
          Object.fromEntries(
            x.variables.map((variable) => [validName(variable.name), variableStruct(variable)]),
          ),
        ];
      const description = x.notes.description && `Description:  ${x.notes.description}\n${gap()}`;
      write(`${gap()}${description}Variables:\n${gap()}${x.variables.map(variableText).join("")}`);
    } else if (x instanceof CategoricalArray && count === 0) {
      const figures = figuresOf(x.size[0] === 1 ? toColumn(index(x, ":")) : x);
      const isUndefined = (k: number): boolean => k === figures.length - 1 && nnz(figures[k][1]) > 0;
      write(
        figureLines(
          figures.map(([label, values], k) => [isUndefined(k) ? x.missingText : label, values]),
          5,
          6,
        ).replaceAll("\n", " \n"),
      );
    } else throw mismatch("summary: the argument", "a table, or a categorical array without an output", x);
    return [];
  },
);
