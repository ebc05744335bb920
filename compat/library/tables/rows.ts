/** Putting a table's rows in order, and telling which are alike. */

import { disp } from "../../language/display/echo.ts";
import { index } from "../../language/indexing/read.ts";
import { colon } from "../../language/operators/colon.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toArrayValue, toInteger, toTexts } from "../../language/values/convert.ts";
import { isText, sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { toIndices, toIntegers } from "../arrays/along-dimension.ts";
import { isnumeric } from "../arrays/casts.ts";
import { columnKeys, orderRows } from "../arrays/ordering.ts";
import { RankedArray } from "../arrays/ranked-array.ts";
import type { Column } from "./columns.ts";
import { joinOneAboveAnother } from "./concatenate.ts";
import type { Table } from "./table.ts";
import { isTable, toTable } from "./variable.ts";

/** For each column of a variable, numbers that are ordered as its elements are. */
export function rankColumns(values: Column, caller: string): Float64Array[] {
  const array = toArrayValue(values instanceof RankedArray ? values.ranks : values, `${caller}: a variable`);
  return Array.from({ length: array.columns }, (_, j) => columnKeys(array, j, caller));
}

/** A matrix with a row for each of a table's, so that the functions of numbers can compare rows. */
export function rankMatrix({ variables, height }: Table, caller: string): Matrix {
  const columns = variables.flatMap(({ values }) => rankColumns(values, caller));
  const matrix = new Matrix(height, columns.length);
  for (const [j, keys] of columns.entries()) matrix.data.set(keys, j * height);
  return matrix;
}

/** `sortrows(T, variables, directions, 'MissingPlacement', place)`. */
export function sortTable(table: Table, args: readonly Value[]): Value[] {
  const pairsStart = args.findIndex(
    (arg, k) => k > 0 && isText(arg) && /^missingp/i.test(toTexts(arg, "sortrows")[0]),
  );
  const [by = ":", directions, extra] = pairsStart < 0 ? args : args.slice(0, pairsStart);
  if (extra !== undefined) throw mismatch("sortrows: the fourth argument", "'MissingPlacement'", extra);
  const { MissingPlacement = "auto" } = parseOptions(
    "sortrows",
    pairsStart < 0 ? [] : args.slice(pairsStart),
    ["MissingPlacement"],
  );
  const placement = toChoice(MissingPlacement, "sortrows: 'MissingPlacement'", ["auto", "first", "last"]);
  const numbers = isnumeric(by) ? toIntegers(by, "sortrows: a variable") : undefined;
  const byRowNames =
    isText(by) &&
    ["RowNames", "Row"].some((name) => name === toTexts(by, "sortrows")[0] && !table.names.includes(name));
  const columns = byRowNames
    ? [Cell.column([...table.rowNames])]
    : table.pick(numbers?.length === 0 ? ":" : (numbers?.map(Math.abs) ?? by)).map(({ values }) => values);
  const words = directions === undefined ? [] : toTexts(directions, "sortrows: the direction");
  const criteria = columns.flatMap((values, k) => {
    const word =
      words.length === 0
        ? numbers && numbers[k] < 0
          ? "descend"
          : "ascend"
        : words[words.length === 1 ? 0 : k];
    const descending = toChoice(word, "sortrows: the direction", ["ascend", "descend"]) === "descend";
    return rankColumns(values, "sortrows").flatMap((keys) => [
      ...(placement === "auto"
        ? []
        : [{ keys: keys.map((x) => +Number.isNaN(x)), descending: placement === "first" }]),
      { keys, descending },
    ]);
  });
  const order = toIndices(orderRows(table.height, criteria));
  return [table.rowsAt(order), order];
}

/** A set function of two tables, by its version for the rows of matrices. */
export function compareRows(
  caller: string,
  [a, b, ...options]: readonly Value[],
  compare: (a: Value, b: Value, ...options: Value[]) => readonly Value[],
): readonly Value[] {
  const unnamedRows = (value: Value): Value =>
    isTable(value) ? Object.assign(value.withVariables(value.variables), { rowNames: [] }) : value;
  const both = joinOneAboveAnother(toTable(a, `${caller}: the first argument`), [a, b].map(unnamedRows));
  const [ranks, split] = [rankMatrix(both, caller), sizeOf(a)[0]];
  const parts = [colon(1, split), colon(split + 1, both.height)].map((rows) => index(ranks, rows, ":"));
  return compare(parts[0], parts[1], "rows", ...options.filter((option) => option !== "rows"));
}

type Ends = Multiple<[x: Value, count?: Value], [rows?: Value]>;

/** @__NO_SIDE_EFFECTS__ */
function ends(name: "head" | "tail"): Ends {
  return multiple(name, (outputs: number, x: Value, count: Value = 8): [rows?: Value] => {
    const [height] = sizeOf(x);
    const taken = Math.min(toInteger(count, `${name}: the number of rows`, 0), height);
    const rows = index(x, name === "head" ? colon(1, taken) : colon(height - taken + 1, height), ":");
    if (outputs > 0) return [rows];
    disp(rows);
    return [];
  });
}

/**
 * The first rows of a table or an array, by default 8. As a statement it displays them.
 * @command
 * @nargout
 */
export const head: Ends = ends("head");

/**
 * The last rows of a table or an array, by default 8. As a statement it displays them.
 * @command
 * @nargout
 */
export const tail: Ends = ends("tail");
