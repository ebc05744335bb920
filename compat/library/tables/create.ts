/** Making tables, and turning them back into arrays. */

import { isTrue } from "../../language/control.ts";
import { index } from "../../language/indexing/read.ts";
import { parseOptions } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { isMatrixClass } from "../../language/values/classes.ts";
import { mismatch, simplify, toTexts } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { isText, sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { StringArray } from "../../language/values/string-array.ts";
import { isStruct } from "../../language/values/struct.ts";
import { StructArray } from "../../language/values/struct-array.ts";
import type { Value } from "../../language/values/value.ts";
import { toIntegers } from "../arrays/along-dimension.ts";
import { CategoricalArray } from "../categorical/categorical-array.ts";
import { uniqueNames, validName } from "../text/valid-names.ts";
import { DatetimeArray } from "../time/datetime-array.ts";
import { DurationArray } from "../time/duration-array.ts";
import { type Column, growRows, itemAt, lightest, stack, toColumn } from "./columns.ts";
import { cellColumns } from "./concatenate.ts";
import { nameOf, unnamed } from "./named.ts";
import { setProperty } from "./properties.ts";
import { freeName } from "./subscripts.ts";
import { Table } from "./table.ts";
import { toTable, type Variable } from "./variable.ts";

const NAMING = ["VariableNames", "RowNames", "DimensionNames"] as const;

function withNames(table: Table, options: Partial<Record<(typeof NAMING)[number], Value>>): Table {
  for (const name of NAMING) if (options[name] !== undefined) setProperty(table, name, options[name]);
  return table;
}

/** Splits arguments into data and the name-value pairs that follow, which start at one of `names`. */
export function splitOptions(
  args: readonly Value[],
  names: readonly string[],
): [data: Value[], pairs: Value[]] {
  const isName = (arg: Value): boolean => {
    const text = isText(arg) ? toTexts(arg, "An option")[0].toLowerCase() : "";
    // Chars that are no option's name are a mistake, which the options then report. A string may be data.
    return typeof arg === "string" ? text !== "" : names.some((name) => name.toLowerCase() === text);
  };
  const start = args.findIndex(isName);
  return start < 0 ? [[...args], []] : [args.slice(0, start), args.slice(start).map(unnamed)];
}

/** Copies of arguments as variables, each with the argument's name or else `VarN`, counted from `first`. */
export function toVariables(args: readonly Value[], first: number, taken: Set<string>): Variable[] {
  return args.map((arg, j) => ({
    name: freeName(nameOf(arg) ?? `Var${first + j}`, taken),
    values: toColumn(copy(unnamed(arg))),
  }));
}

/** A variable of a given class, filled with that class's blank. */
export function blankColumn(type: string, height: number): Column {
  const none = new Matrix(0, 1);
  if (isMatrixClass(type) && type !== "char") return new Matrix(height, 1, undefined, type);
  if (type === "doublenan" || type === "doubleNaN") return Matrix.column(new Float64Array(height).fill(NaN));
  if (type === "cellstr" || type === "char") return Cell.column(Array.from({ length: height }, () => ""));
  if (type === "cell") return growRows(Cell.column([]), height);
  if (type === "string") return growRows(new StringArray([0, 1], []), height);
  if (type === "categorical") return growRows(new CategoricalArray(none, []), height);
  if (type === "datetime") return growRows(new DatetimeArray(none), height);
  if (type === "duration") return new DurationArray(new Matrix(height, 1));
  throw mismatch(
    "A variable's type",
    "a numeric class, logical, string, cell, cellstr, categorical, datetime or duration",
    type,
  );
}

/**
 * A table of the given variables, named after the arguments; or with `'Size', [rows, variables], 'VariableTypes', types`,
 * a blank one. Options: `'VariableNames'`, `'RowNames'` and `'DimensionNames'`.
 * @named
 * @gives table
 */
export function table(...args: Value[]): Table {
  const names = [...NAMING, "Size", "VariableTypes"] as const;
  const [data, pairs] = splitOptions(args, names);
  const options = parseOptions("table", pairs, names);
  if (options.Size === undefined && options.VariableTypes === undefined)
    return withNames(new Table(toVariables(data, 1, new Set())), options);
  const [height, width] = toIntegers(options.Size, "table: 'Size'", 0);
  const types = toTexts(options.VariableTypes, "table: 'VariableTypes'");
  if (data.length > 0) throw mismatch("table: the data, beside 'Size',", "left out", unnamed(data[0]));
  if (types.length !== width)
    throw mismatch("table: 'VariableTypes'", `a list of ${width}`, options.VariableTypes);
  const variables = types.map((type, j) => ({ name: `Var${j + 1}`, values: blankColumn(type, height) }));
  return withNames(new Table(variables, height), options);
}

function fromColumns(caller: string, source: Value, columns: Column[], pairs: readonly Value[]): Table {
  const size = sizeOf(unnamed(source));
  if (size.length > 2) throw mismatch(`${caller}: the array`, "of two dimensions", unnamed(source));
  const stem = nameOf(source);
  const variables = columns.map((values, j) => ({
    name: stem && size[1] === 1 ? stem : `${stem ?? "Var"}${j + 1}`,
    values,
  }));
  return withNames(new Table(variables, size[0]), parseOptions(caller, pairs.map(unnamed), NAMING));
}

/**
 * A table with a variable for each column of `A`, named `A1`, `A2` and so on. It has the options of `table`.
 * @named
 * @gives table
 */
export function array2table(A: Value, ...pairs: Value[]): Table {
  const array = unnamed(A);
  const columns = Array.from({ length: sizeOf(array)[1] }, (_, j) => toColumn(index(array, ":", j + 1)));
  return fromColumns("array2table", A, columns, pairs);
}

/**
 * A table with a variable for each column of cells. A column of numbers becomes numeric. It has the options of `table`.
 * @named
 * @gives table
 */
export function cell2table(C: Value, ...pairs: Value[]): Table {
  const cell = unnamed(C);
  if (!(cell instanceof Cell)) throw mismatch("cell2table: the argument", "a cell array", cell);
  return fromColumns("cell2table", C, cellColumns(cell).map(stack), pairs);
}

/**
 * A table with a row for each element of a struct array; or, for one struct without `'AsArray'`, of its fields.
 * @gives table
 */
export function struct2table(S: Value, ...pairs: Value[]): Table {
  const array = isStruct(S) ? new StructArray([1, 1], [S]) : S;
  if (!(array instanceof StructArray)) throw mismatch("struct2table: the argument", "a struct", S);
  const options = parseOptions("struct2table", pairs, ["AsArray", "RowNames", "DimensionNames"]);
  const { fields, items } = array;
  const isArray = items.length !== 1 || isTrue(options.AsArray ?? false);
  const columnOf = (name: string): Value =>
    isArray ? stack(items.map((item) => item[name])) : copy(items[0][name]);
  return withNames(Table.of(fields.map((name) => [name, columnOf(name)])), options);
}

/**
 * The variables side by side, as `T{:, :}` gives them.
 * @gives data
 */
export function table2array(T: Value): Value {
  return toTable(T, "table2array: the argument").readContents([":", ":"]);
}

/** A cell for each row of each variable. */
export function table2cell(T: Value): Cell {
  const { variables, height, size } = toTable(T, "table2cell: the argument");
  return new Cell(
    size,
    variables.flatMap(({ values }) => Array.from({ length: height }, (_, i) => itemAt(values, i))),
  );
}

/** A struct for each row; or with `'ToScalar', true`, one struct of the variables. */
export function table2struct(T: Value, ...pairs: Value[]): Value {
  const { variables, height, names } = toTable(T, "table2struct: the argument");
  const { ToScalar = false } = parseOptions("table2struct", pairs, ["ToScalar"]);
  const fields = uniqueNames(names.map(validName));
  if (isTrue(ToScalar))
    return Object.fromEntries(variables.map(({ values }, j) => [fields[j], copy(lightest(values))]));
  const items = Array.from({ length: height }, (_, i) =>
    Object.fromEntries(variables.map(({ values }, j) => [fields[j], itemAt(values, i)])),
  );
  return simplify(new StructArray([height, 1], items, fields));
}

/** Whether `x` is a table. */
export function istable(x: Value): boolean {
  return x instanceof Table;
}
