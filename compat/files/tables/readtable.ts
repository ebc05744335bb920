import { isTrue } from "../../language/control.ts";
import { colon } from "../../language/operators/colon.ts";
import { parseOptions, toChoice } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { asMatrix, toTexts } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { warn } from "../../language/warnings.ts";
import { missingElements } from "../../library/tables/missing.ts";
import { setProperty } from "../../library/tables/properties.ts";
import { Table } from "../../library/tables/table.ts";
import type { Variable } from "../../library/tables/variable.ts";
import { uniqueNames } from "../../library/text/valid-names.ts";
import { checkFormulas, checkLines, checkLoneHeading, checkTotals, reportCells } from "../grids/checks.ts";
import { FILLED, TEXT } from "../grids/grid.ts";
import { isSpelledNumber } from "../grids/numbers.ts";
import { TextGrid } from "../grids/text-grid.ts";
import { DETECTION, detectFields, headingOf, stripOf } from "./detection.ts";
import { type Converted, type Field, needsSpelling, readField, TEXT_TYPES } from "./fields.ts";
import { ImportOptions, preservesNames, SETTINGS, setvartype } from "./import-options.ts";
import { markOf, openCells, openSource, reportLayout, type Source } from "./source.ts";

/** Says what is lost or in doubt in the columns that were read. */
function report(source: Source, columns: ReadonlyMap<number, Converted>): void {
  const { grid, data, given, settings } = source;
  const failures = new Map(
    [...columns].map(([j, converted]) => [data.left + j, new Set(converted.failures)]),
  );
  if ([...failures.values()].some(({ size }) => size > 0))
    reportCells(
      grid,
      data,
      TEXT,
      (_, row, column) => failures.get(column)?.has(row) ?? false,
      "does not have its column's type, and is read as missing.",
    );
  checkFormulas(grid, data);
  checkTotals(grid, data);
  if (!(grid instanceof TextGrid)) return;
  checkLines(grid, { ...data, top: source.heading === data.top - 1 ? source.heading : data.top });
  if (!given.delimiter) checkLoneHeading(grid, data);
  if (settings.ThousandsSeparator !== undefined) return;
  const isGrouped = (text: string, _: number, column: number): boolean =>
    failures.has(column) && text.includes(",") && isSpelledNumber(text);
  reportCells(
    grid,
    data,
    TEXT,
    isGrouped,
    "has a comma. It is read as thousands among plain numbers, and otherwise stays text. Set 'ThousandsSeparator' or 'DecimalSeparator'.",
  );
}

/** Applies `'MissingRule'` and `'ImportErrorRule'`, which may leave out rows or variables, or refuse the file. */
function withRules(table: Table, { grid, data, settings }: Source, columns: readonly Converted[]): Table {
  const [missingRule, errorRule] = (["MissingRule", "ImportErrorRule"] as const).map((name) =>
    toChoice(settings[name] ?? "fill", `readtable: '${name}'`, ["fill", "error", "omitrow", "omitvar"]),
  );
  if (missingRule === "fill" && errorRule === "fill") return table;
  const [rows, variables] = table.size.map((count) => new Float64Array(count).fill(1));
  for (const [j, { values, failures }] of columns.entries()) {
    const failed = new Set(failures);
    for (const [i, isMissing] of missingElements(values).entries()) {
      const rule = failed.has(data.top + i) ? errorRule : isMissing ? missingRule : "fill";
      if (rule === "omitrow") rows[i] = 0;
      else if (rule === "omitvar") variables[j] = 0;
      else if (rule === "error")
        throw grid.error(data.top + i, `${table.names[j]} is missing or cannot be read.`);
    }
  }
  return table.read([Matrix.column(rows, "logical"), Matrix.row(variables, "logical")]);
}

function importTable(file: Value, source: Source, options: ImportOptions): Table {
  const { settings, data } = source;
  const { names } = options;
  const namesRows = isTrue(settings.ReadRowNames ?? false) && options.fields.length > 0;
  const fields = namesRows ? options.fields.with(0, { ...options.fields[0], type: "char" }) : options.fields;
  const positions = options.selection ?? [...fields.keys()];
  const respelled = positions.filter((j) => needsSpelling(stripOf(source.grid, source, j), fields[j]));
  const textColumns = new Set(respelled.map((j) => data.left + j));
  const paddedColumns = new Set(
    respelled
      .filter((j) => fields[j].isPadded && TEXT_TYPES.includes(fields[j].type))
      .map((j) => data.left + j),
  );
  const { grid } =
    textColumns.size > 0 ? openCells("readtable", file, settings, { textColumns, paddedColumns }) : source;
  const mark = markOf(source);
  const columns = positions.map((j) => readField(stripOf(grid, source, j), fields[j], mark));
  report({ ...source, grid }, new Map(positions.map((j, k) => [j, columns[k]])));

  const isRenamed = (j: number): boolean =>
    fields[j].name === undefined && ![names[j], ""].includes(fields[j].heading);
  const isModified = !preservesNames(settings) && positions.some(isRenamed);
  if (isModified) {
    warn(
      "Column headers from the file were modified to make them valid MATLAB identifiers before creating variable names for the table. The original column headers are saved in the VariableDescriptions property.\nSet 'VariableNamingRule' to 'preserve' to use the original column headers as table variable names.",
      "MATLAB:table:ModifiedAndSavedVarnames",
    );
  }
  const variables = positions.map(
    (j, k): Variable => ({
      name: names[j],
      values: columns[k].values,
      description: isModified ? fields[j].heading : undefined,
    }),
  );
  const table = withRules(new Table(variables, data.bottom - data.top), source, columns);
  if (!namesRows) return table;
  const [labels, ...others] = table.variables;
  const named = table.withVariables(others);
  setProperty(
    named,
    "RowNames",
    Cell.column(uniqueNames(toTexts(labels.values, "A row's name").map((name, i) => name || `Row${i + 1}`))),
  );
  return named;
}

/** The options' fields, and for a text file any further columns that it has, unless `'ExtraColumnsRule'` says otherwise. */
function withExtraFields(source: Source, options: ImportOptions): ImportOptions {
  const { grid, data, settings } = source;
  const rule = toChoice(settings.ExtraColumnsRule ?? "addvars", "readtable: 'ExtraColumnsRule'", [
    "addvars",
    "ignore",
    "error",
  ]);
  const count = data.right - data.left - options.fields.length;
  if (count <= 0 || rule === "ignore" || !(grid instanceof TextGrid)) return options;
  if (rule === "error")
    throw grid.error(
      grid.bounds(FILLED, { ...data, left: data.right - count }).top,
      `there are more than ${options.fields.length} fields.`,
    );
  const extras = Array.from(
    { length: count },
    (_, k): Field => ({ heading: "", name: `ExtraVar${k + 1}`, type: "char", missing: [] }),
  );
  return Object.assign(options.copy(), { fields: [...options.fields, ...extras] });
}

/**
 * Reads a text file or a worksheet as a table: `readtable(file, options, name, value, ...)`. Headings, the delimiter and each
 * column's type are detected, unless import options are given. docs/tables.md lists the names.
 * @gives table
 */
export function readtable(file: Value, ...args: Value[]): Table {
  const [declared, ...pairs] = args;
  if (declared instanceof ImportOptions) {
    const settings = { ...declared.settings, ...parseOptions("readtable", pairs, SETTINGS) };
    const source = openSource("readtable", file, settings, true);
    const named = (field: Field, j: number): Field =>
      source.heading === undefined ? field : { ...field, heading: headingOf(source, j) };
    const options = Object.assign(declared.copy(), { settings, fields: declared.fields.map(named) });
    return importTable(file, source, withExtraFields(source, options));
  }
  const settings = parseOptions("readtable", args, [...SETTINGS, ...DETECTION]);
  const source = openSource("readtable", file, settings, false);
  reportLayout(source);
  return importTable(file, source, new ImportOptions(false, settings, detectFields(source, settings)));
}

/** `readmatrix(file, options)`. */
export function readSelectedNumbers(file: Value, options: Value, pairs: readonly Value[]): Matrix {
  const table = readtable(file, setvartype(options, "double"), "VariableNamingRule", "preserve", ...pairs);
  return asMatrix(table.readContents([":", ":"]), "readmatrix: the data");
}

/** The first eight rows of a file, as `readtable` reads it with these import options. */
export function preview(file: Value, options: Value): Table {
  const table = readtable(file, options);
  return table.rowsAt(colon(1, Math.min(table.height, 8)));
}
