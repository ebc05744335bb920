/** Changing a table in place. Everything is checked before anything is written. */

import { MatlabError } from "../../language/errors.ts";
import { assign } from "../../language/indexing/assign.ts";
import { index } from "../../language/indexing/read.ts";
import { remove } from "../../language/indexing/remove.ts";
import { isColon, select } from "../../language/indexing/selection.ts";
import { colon } from "../../language/operators/colon.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { classOf, countOf, isText, sizeOf } from "../../language/values/inspect.ts";
import type { Change } from "../../language/values/instance.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { formatSize } from "../../language/values/size.ts";
import type { Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";
import { reshape } from "../arrays/reshape.ts";
import { type Column, growRows, stack, takeRows, toColumn, wholeRows } from "./columns.ts";
import { changeThrough } from "./stand-in.ts";
import { checkNames, freeName, namesIn, rowSubscript, variablePositions } from "./subscripts.ts";
import type { Table } from "./table.ts";
import { isTable } from "./variable.ts";

/** Lengthens the table and its shorter variables. New rows take `givenNames` first, if the table names its rows. */
function growTable(table: Table, height: number, givenNames: readonly string[] = []): void {
  const isPartial = table.variables.some(({ values }) => values.size[0] < height);
  if (isPartial) {
    table.variables = table.variables.map((variable) => ({
      ...variable,
      values: growRows(variable.values, height),
    }));
  }
  if (height <= table.height) return;
  if (isPartial) {
    warn(
      "The assignment added rows to the table, but did not assign values to all of the table's existing variables. Those variables are extended with rows containing default values.",
      "MATLAB:table:RowsAddedExistingVars",
    );
  }
  if (table.rowNames.length + givenNames.length > 0) {
    const taken = new Set([...table.rowNames, ...givenNames]);
    table.rowNames = Array.from(
      { length: height },
      (_, i) => table.rowNames[i] ?? givenNames[i - table.height] ?? freeName(`Row${i + 1}`, taken),
    );
  }
  table.height = height;
}

function wrongHeight(table: Table, name: string, values: Value): MatlabError {
  return new MatlabError(
    `To assign to or create a variable in a table, the number of rows must match the height of the table. ${name} would be ${formatSize(sizeOf(values))}, and the height is ${table.height}.`,
    "MATLAB:table:RowDimensionMismatch",
  );
}

function store(table: Table, name: string, values: Column): void {
  const j = table.variables.findIndex((variable) => variable.name === name);
  if (j >= 0) table.variables[j] = { ...table.variables[j], values };
  else {
    checkNames("variable", [name]);
    table.variables.push({ name, values });
  }
}

/** `T.name = value`, where `[]` deletes the variable. */
export function setVariable(table: Table, name: string, value: Value): void {
  const isNothing = value instanceof Matrix && value.class === "double" && value.rows + value.columns === 0;
  if (isNothing && (table.height > 0 || table.names.includes(name))) {
    table.variables.splice(variablePositions(table, name)[0], 1);
    return;
  }
  const values = toColumn(copy(value));
  if (table.height === 0 && table.variables.length === 0) table.height = values.size[0];
  if (values.size[0] !== table.height) throw wrongHeight(table, name, values);
  store(table, name, values);
}

/** `T.name(...) = value`. One subscript counts rows, even while the variable has only one. */
export function changeVariable(table: Table, name: string, change: Change): void {
  const old = table.variables.find((variable) => variable.name === name)?.values;
  const locate = ([given, ...others]: readonly Value[]): Value[] => {
    const isAll = !old && isColon(given) && table.height > 0;
    const rows = isAll ? colon(1, table.height) : namesIn(given) ? rowSubscript(table, given) : given;
    return others.length > 0 || (old && old.size[1] > 1) ? [rows, ...others] : [rows, 1];
  };
  const values = toColumn(changeThrough(old, { locate }, change));
  if (old && values.size[0] < table.height) throw wrongHeight(table, name, values);
  store(table, name, growRows(values, table.height));
  if (values.size[0] > table.height) growTable(table, values.size[0]);
}

/** The part of a table that an assignment names. */
interface Target {
  readonly rows: Value;
  readonly rowCount: number;
  readonly newRowNames: readonly string[];
  readonly positions: readonly number[];
  readonly newNames: readonly string[];
}

/** A colon on a table that has no size yet takes the size of what is assigned. */
function targetOf(table: Table, [givenRows, variables]: readonly Value[], source: Value): Target {
  const [newRowNames, newNames]: string[][] = [[], []];
  const isBlank = table.variables.length === 0;
  const [height, width] = sizeOf(source);
  const takesHeight = isBlank && table.height === 0;
  const rows = isColon(givenRows)
    ? colon(1, takesHeight ? height : table.height)
    : rowSubscript(table, givenRows, newRowNames);
  const positions = variablePositions(
    table,
    isBlank && isColon(variables) ? colon(1, width) : variables,
    newNames,
  );
  const taken = new Set([...table.names, ...newNames]);
  const added = [...new Set(positions)].filter((j) => j >= table.variables.length).sort((a, b) => a - b);
  for (const [k, j] of added.entries()) {
    if (j !== table.variables.length + k)
      throw new MatlabError(
        `Cannot create table variable ${j + 1}, since there is no variable ${j}.`,
        "MATLAB:table:DiscontiguousVars",
      );
    const own = isTable(source) ? source.variables[positions.indexOf(j)]?.name : undefined;
    newNames[k] ??= freeName((isBlank && own) || `Var${j + 1}`, taken);
  }
  checkNames("variable", newNames);
  return { rows, rowCount: select(rows, table.height).count, newRowNames, positions, newNames };
}

/** Writes one source to each of the target's variables. */
function writeSources(table: Table, target: Target, sources: readonly Value[]): void {
  const { rows, rowCount, positions, newNames } = target;
  const width = table.variables.length;
  const written = (old: Column | undefined, where: Value, source: Value): Column =>
    toColumn(assign(old, old ? wholeRows(old, where) : [where, countOf(source) === 1 ? 1 : ":"], source));
  // A trial on a copy of the first row finds any source that does not fit, before the first is written.
  if (positions.length > 1) {
    for (const [k, j] of positions.entries())
      written(
        j < width ? takeRows(table.variables[j].values, colon(1, Math.min(table.height, 1))) : undefined,
        colon(1, rowCount),
        sources[k],
      );
  }
  const added: Column[] = [];
  for (const [k, j] of positions.entries()) {
    if (j >= width) added[j - width] = written(undefined, rows, sources[k]);
    else
      table.variables[j] = {
        ...table.variables[j],
        values: written(table.variables[j].values, rows, sources[k]),
      };
  }
  const height = Math.max(table.height, select(rows, table.height).extent);
  for (const [k, values] of added.entries())
    table.variables.push({ name: newNames[k], values: growRows(values, height) });
  if (height > table.height) growTable(table, height, target.newRowNames);
}

function wrongSize(rows: number, columns: number, value: Value): MatlabError {
  return mismatch("What is assigned to this part of the table", `${rows}×${columns}`, value);
}

/** Cells as the rows of a variable. A variable that is itself a cell array takes them as they are. */
export function cellsAsRows(items: Value[], variable: Column | undefined): Column {
  const isKept = variable instanceof Cell && !items.every((item) => item instanceof Cell);
  return isKept ? Cell.column(items) : stack(items);
}

/** `T(rows, variables) = value`, for a table or a cell array. */
export function writePart(table: Table, subscripts: readonly Value[], value: Value): void {
  if (!(isTable(value) || value instanceof Cell))
    throw mismatch(
      "What is assigned to T(rows, variables)",
      "a table or a cell array (T{rows, variables} takes other values)",
      value,
    );
  const source = value === table ? value.copy() : value;
  const target = targetOf(table, subscripts, source);
  const { rowCount, positions } = target;
  const [height, width] = source.size;
  const isOne = height * width === 1;
  if (!isOne && (height !== rowCount || width !== positions.length))
    throw wrongSize(rowCount, positions.length, source);
  const sources = positions.map((j, position) => {
    const k = isOne ? 0 : position;
    if (isTable(source)) return source.variables[k].values;
    return cellsAsRows(source.items.slice(k * height, (k + 1) * height), table.variables[j]?.values);
  });
  writeSources(table, target, sources);
}

/** `T{rows, variables} = value`, whose columns are dealt out to the variables. */
export function writeContents(table: Table, subscripts: readonly Value[], value: Value): void {
  const target = targetOf(table, subscripts, value);
  const { rowCount, positions } = target;
  const olds = positions.map((j): Column | undefined => table.variables[j]?.values);
  const isWord =
    isText(value) && olds.every((old) => old && classOf(old) !== "char" && !(old instanceof Matrix));
  if (countOf(value) === 1 || isWord || olds.length === 1) {
    writeSources(
      table,
      target,
      olds.map(() => value),
    );
    return;
  }
  const widths = olds.map((old) => old?.size[1] ?? 1);
  const total = widths.reduce((sum, width) => sum + width, 0);
  const [height, width] = sizeOf(value);
  const fits =
    (height === rowCount && width === total) || (rowCount === 1 && height === total && width === 1);
  if (!fits) throw wrongSize(rowCount, total, value);
  const block = height === rowCount ? value : reshape(value, 1, total);
  let end = 0;
  const sources = widths.map((count) => {
    end += count;
    return index(block, ":", colon(end - count + 1, end));
  });
  writeSources(table, target, sources);
}

/** `T(rows, :) = []` or `T(:, variables) = []`. */
export function deletePart(table: Table, [rows, variables]: readonly Value[]): Table {
  if (isColon(variables))
    return table.rowsAt(remove(colon(1, table.height), [":", rowSubscript(table, rows)]));
  if (!isColon(rows)) {
    throw new MatlabError(
      "To delete from a table, one subscript must be a colon: T(rows, :) = [] or T(:, variables) = [].",
      "MATLAB:table:InvalidEmptyAssignment",
    );
  }
  const deleted = new Set(table.pick(variables));
  return table.withVariables(table.variables.filter((variable) => !deleted.has(variable)));
}
