/** Tables side by side, and one above another. A cell array among them stands for a table. */

import { MatlabError } from "../../language/errors.ts";
import { join } from "../../language/operators/join.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch } from "../../language/values/convert.ts";
import { classOf, sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { cellsAsRows } from "./assignment.ts";
import { type Column, stack, toColumn } from "./columns.ts";
import { checkNames, freeName, positionsOfNames } from "./subscripts.ts";
import type { Table } from "./table.ts";
import { copyVariable, isTable } from "./variable.ts";

/** Leaves out `[]` and `table()`. */
function partsOf(caller: string, values: readonly Value[]): (Table | Cell)[] {
  return values
    .filter((value) => sizeOf(value).some(Boolean))
    .map((value) => {
      if (isTable(value) || value instanceof Cell) return value;
      throw mismatch(`${caller}: what is joined to a table`, "a table or a cell array", value);
    });
}

export function cellColumns({ rows, columns, items }: Cell): Value[][] {
  return Array.from({ length: columns }, (_, j) => items.slice(j * rows, (j + 1) * rows));
}

export function joinSideBySide(table: Table, values: readonly Value[]): Table {
  const parts = partsOf("horzcat", values);
  const tables = parts.filter((part) => isTable(part));
  const model =
    tables.find(({ rowNames }) => rowNames.length > 0) ?? tables[0] ?? table.like([], parts[0]?.size[0]);
  const taken = new Set(tables.flatMap(({ names }) => names));
  let position = 0;
  const variables = parts.flatMap((part) => {
    const first = position;
    position += part.size[1];
    if (part instanceof Cell)
      return cellColumns(part).map((items, j) => ({
        name: freeName(`Var${first + j + 1}`, taken),
        values: stack(items),
      }));
    if (part === model || part.rowNames.length === 0 || part.height !== model.height)
      return part.variables.map(copyVariable);
    // Rows that have names are matched by them.
    return part.rowsAt(
      Matrix.column(positionsOfNames("row", model.rowNames, part.rowNames).map((i) => i + 1)),
    ).variables;
  });
  return model.withVariables(variables);
}

/** The columns of a part, in the order of the model's variables. */
function columnsLike(model: Table, part: Table | Cell): Column[] {
  if (part.size[1] !== model.variables.length) {
    throw new MatlabError(
      "All tables being vertically concatenated must have the same number of variables.",
      "MATLAB:table:vertcat:SizeMismatch",
    );
  }
  if (part instanceof Cell)
    return cellColumns(part).map((items, j) =>
      cellsAsRows(items, model.height > 0 ? model.variables[j].values : undefined),
    );
  const byName = new Map(part.variables.map(({ name, values }) => [name, values]));
  return model.variables.map(({ name }) => {
    const values = byName.get(name);
    if (values) return values;
    throw new MatlabError(
      "All tables being vertically concatenated must have the same variable names.",
      "MATLAB:table:vertcat:UnequalVarNames",
    );
  });
}

/** The rows of one variable from several tables. */
export function joinRows(name: string, all: readonly Column[]): Column {
  const filled = all.filter(({ size }) => size[0] > 0);
  const columns = filled.length > 0 ? filled : all.slice(0, 1);
  const plain = columns.find((column) => column instanceof Matrix);
  if (plain && columns.some((column) => column instanceof Cell)) {
    throw new MatlabError(
      `The table variable '${name}' cannot be concatenated, because it is a cell in one table and ${classOf(plain)} in another.`,
      "MATLAB:table:vertcat:VertcatCellAndNonCell",
    );
  }
  return toColumn(join("vertcat", 0, columns));
}

export function joinOneAboveAnother(table: Table, values: readonly Value[]): Table {
  const parts = partsOf("vertcat", values);
  if (parts.length === 0) return table.like([]);
  const model = parts.find((part) => isTable(part)) ?? joinSideBySide(table, [parts[0]]);
  const columns = parts.map((part) => columnsLike(model, part));
  const result = table.like(
    model.variables.map((variable, j) => ({
      ...variable,
      values: joinRows(
        variable.name,
        columns.map((part) => part[j]),
      ),
    })),
    parts.reduce((height, { size }) => height + size[0], 0),
  );
  result.notes = model.notes;
  const given = parts.map((part) => (isTable(part) ? part.rowNames : []));
  if (given.some((names) => names.length > 0)) {
    checkNames("row", given.flat());
    const taken = new Set(given.flat());
    result.rowNames = parts
      .flatMap(({ size }, k) => Array.from({ length: size[0] }, (_, i): string | undefined => given[k][i]))
      .map((name, i) => name ?? freeName(`Row${i + 1}`, taken));
  }
  return result;
}
