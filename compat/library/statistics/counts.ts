/** Tables that count the labels of grouping variables. */

import { write } from "../../language/console.ts";
import { MatlabError } from "../../language/errors.ts";
import { parseOptions } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toInteger, toMatrix } from "../../language/values/convert.ts";
import { isCell } from "../../language/values/foreign-cell.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { StringArray } from "../../language/values/string-array.ts";
import type { Value } from "../../language/values/value.ts";
import { iscategorical } from "../categorical/categories.ts";
import { columnOf } from "../numeric/shapes.ts";
import { sprintf } from "../text/sprintf.ts";
import type { Grouping } from "./groups.ts";
import { group, type Label, type Levels, levelsLike, levelsOf, membersOf, toLabels } from "./groups.ts";

/** How many samples are in each group of `rows` and each of `columns` at once. */
export function countPairs(rows: Grouping, columns: Grouping): Matrix {
  const counts = new Matrix(rows.levels.length, columns.levels.length);
  for (let k = 0; k < rows.codes.length; k++) {
    const [i, j] = [rows.codes[k], columns.codes[k]];
    if (i > 0 && j > 0) counts.data[i - 1 + (j - 1) * counts.rows]++;
  }
  return counts;
}

type Confusion = [C: Matrix, order: Levels];

/**
 * `[C, order] = confusionmat(actual, predicted)`: `C(i,j)` counts the samples with label `order(i)` that were
 * predicted as `order(j)`. The option `'Order'` sets the order. Samples with a missing label are left out.
 * @gives double, two dimensions; -
 */
export const confusionmat: Multiple<[actual: Value, predicted: Value, ...options: Value[]], Confusion> =
  multiple("confusionmat", (_, actual, predicted, ...options): Confusion => {
    const { Order } = parseOptions("confusionmat", options, ["Order"]);
    const truth = toLabels(actual, "confusionmat: the actual labels");
    const guesses = toLabels(predicted, "confusionmat: the predicted labels");
    if (truth.length !== guesses.length || typeof truth[0] !== typeof guesses[0]) {
      throw mismatch(
        "confusionmat: the second argument",
        `${truth.length} labels of the same kind as the first`,
        predicted,
      );
    }
    const present = levelsOf(truth, guesses);
    const levels = Order === undefined ? present : toLabels(Order, "confusionmat: Order");
    if (new Set([...levels, ...present]).size > levels.length || new Set(levels).size < levels.length) {
      throw new MatlabError("confusionmat: Order must list every label that occurs, each once.");
    }
    return [countPairs(group(truth, levels), group(guesses, levels)), levelsLike(actual, levels)];
  });

/** Positive whole numbers stand for 1 up to the largest of them, whether or not each occurs. */
function completeLevels(labels: readonly Label[]): Label[] {
  const levels = levelsOf(labels);
  if (!levels.every((level) => Number.isInteger(level) && Number(level) >= 1)) return levels;
  return Array.from(new Matrix(Number(levels.at(-1) ?? 0), 1).data, (_, i) => i + 1);
}

/**
 * A frequency table with a row of value, count and percentage for each label: a matrix for numbers and a
 * cell array for text. As a statement it prints the table.
 * @command
 * @nargout
 */
export const tabulate: Multiple<[x: Value], [table?: Matrix | Cell]> = multiple(
  "tabulate",
  (count, x): [(Matrix | Cell)?] => {
    const labels = toLabels(x, "tabulate: x");
    const levels = completeLevels(labels);
    const counts = membersOf(group(labels, levels)).map((members) => members.length);
    const total = counts.reduce((sum, n) => sum + n, 0);
    const percentages = counts.map((n) => (100 * n) / total);
    if (count === 0) {
      write("  Value    Count   Percent\n");
      levels.forEach((level, i) => {
        const value = typeof level === "string" ? level : sprintf("%g", level);
        write(`${sprintf("  %5s    %5d    %6.2f%%", value, counts[i], percentages[i])}\n`);
      });
      return [];
    }
    const items = [...levels, ...counts, ...percentages];
    if (typeof labels[0] === "string") return [new Cell([levels.length, 3], items)];
    return [new Matrix(levels.length, 3, Float64Array.from(items, Number))];
  },
);

/** The label lists of a vector, or of each column of a numeric matrix. */
function toVariables(groups: Value): Label[][] {
  const matrix =
    isCell(groups) || groups instanceof StringArray || iscategorical(groups)
      ? undefined
      : toMatrix(groups, "dummyvar: group");
  if (matrix === undefined || matrix.class === "char") return [toLabels(groups, "dummyvar: group")];
  const { rows, columns, data } = matrix;
  for (const label of data) if (!Number.isNaN(label)) toInteger(label, "dummyvar: each group number", 1);
  if (rows === 1) return [Array.from(data)];
  return Array.from({ length: columns }, (_, j) => Array.from(columnOf(matrix, j)));
}

/**
 * A row for each sample, with a 1 in the column of its group. A matrix holds a grouping in each column.
 * @gives same class
 */
export function dummyvar(groups: Value): Matrix {
  const variables = toVariables(groups).map((labels) => group(labels, completeLevels(labels)));
  const rows = variables[0]?.codes.length ?? 0;
  const result = new Matrix(
    rows,
    variables.reduce((sum, { levels }) => sum + levels.length, 0),
  );
  let column = 0;
  for (const { levels, codes } of variables) {
    for (let level = 1; level <= levels.length; level++, column++) {
      for (let i = 0; i < rows; i++)
        result.data[i + column * rows] = Number.isNaN(codes[i]) ? NaN : +(codes[i] === level);
    }
  }
  return result;
}
