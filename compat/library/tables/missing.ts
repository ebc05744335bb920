/** Missing values in tables: NaN, NaT, an undefined category, a missing string, or empty text in a cell. */

import { MatlabError, reasonOf } from "../../language/errors.ts";
import { assign } from "../../language/indexing/assign.ts";
import { index } from "../../language/indexing/read.ts";
import { parseOptions } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toInteger, toMatrix, toText, toTexts } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { classOf, countOf, isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { elementCount } from "../../language/values/size.ts";
import { StringArray } from "../../language/values/string-array.ts";
import type { Value } from "../../language/values/value.ts";
import { isfloat, isnumeric } from "../arrays/casts.ts";
import { RankedArray } from "../arrays/ranked-array.ts";
import { fillmissing } from "../numeric/signals/missing.ts";
import { type Column, lightest, toColumn } from "./columns.ts";
import { missingLike } from "./missing-value.ts";
import type { Table } from "./table.ts";
import { isTable, replaceVariables, type Variable } from "./variable.ts";

function isEmptyText(item: Value): boolean {
  return typeof item === "string" ? item === "" : classOf(item) === "char" && countOf(item) === 0;
}

/** A flag for each element that is missing. */
export function missingElements(values: Column): Float64Array {
  const flags = new Float64Array(elementCount(values.size));
  const numbers = values instanceof RankedArray ? values.ranks : values;
  if (numbers instanceof Matrix) {
    const [{ elements }, isChars] = [numbers, numbers.class === "char"];
    for (let k = 0; k < flags.length; k++)
      flags[k] = +(isChars ? elements[k] === 32 : Number.isNaN(elements[k]));
  } else if (values instanceof StringArray)
    for (let k = 0; k < flags.length; k++) flags[k] = +(values.items[k] === null);
  else if (values instanceof Cell)
    for (let k = 0; k < flags.length; k++) flags[k] = +isEmptyText(values.items[k]);
  return flags;
}

/** A flag for each element that is one of the indicators: numbers for numeric variables, and text for the others. */
function indicatedElements(values: Column, indicators: Value): Float64Array {
  const given = indicators instanceof Cell ? indicators.items : [indicators];
  if (values instanceof Matrix) {
    const numbers = given.filter(isnumeric).flatMap((item) => [...toMatrix(item, "An indicator").data]);
    return values.elements.map((x) => +numbers.includes(x));
  }
  const texts = given.filter((item) => !isnumeric(item)).flatMap((item) => toTexts(item, "An indicator"));
  const hasTexts = values instanceof StringArray || values instanceof Cell || values instanceof RankedArray;
  if (!hasTexts) return new Float64Array(elementCount(values.size));
  const items: readonly (Value | null)[] = values instanceof RankedArray ? values.texts() : values.items;
  return Float64Array.from(
    items,
    (item) => +(item !== null && isText(item) && texts.includes(toTexts(item, "A text")[0].trimEnd())),
  );
}

/** A logical matrix of the table's size: whether each row of each variable has a flagged element. */
export function byVariable(
  { variables, height, size }: Table,
  flagsOf: (variable: Variable) => Float64Array | undefined,
): Matrix {
  const marks = new Float64Array(height * variables.length);
  for (const [j, variable] of variables.entries()) {
    const flags = flagsOf(variable) ?? [];
    for (let k = 0; k < flags.length; k++) if (flags[k]) marks[(k % height) + j * height] = 1;
  }
  return Matrix.of(size, marks, "logical");
}

export function missingInTable(table: Table, indicators?: Value): Matrix {
  return byVariable(table, ({ values }) =>
    indicators === undefined ? missingElements(values) : indicatedElements(values, indicators),
  );
}

/** Takes `'DataVariables'` out of a function's arguments. */
export function dataVariables(table: Table, args: readonly Value[]): [picked: Variable[], others: Value[]] {
  const at = args.findIndex((arg) => isText(arg) && /^datav/i.test(toTexts(arg, "An option")[0]));
  if (at < 0) return [table.variables, [...args]];
  const { DataVariables = ":" } = parseOptions("A table", args.slice(at, at + 2), ["DataVariables"]);
  return [table.pick(DataVariables), args.toSpliced(at, 2)];
}

/** Names the variable in an error from a function that is applied to each. */
export function forVariable<Result>({ name }: Variable, compute: () => Result): Result {
  try {
    return compute();
  } catch (error) {
    if (!(error instanceof MatlabError)) throw error;
    throw new MatlabError(`In the table's variable '${name}': ${reasonOf(error)}`, error.identifier);
  }
}

export function removeMissing(table: Table, args: readonly Value[]): Value[] {
  const [picked, options] = dataVariables(table, args);
  const dim =
    options.length === 0 || isText(options[0]) ? 1 : toInteger(options.shift(), "rmmissing: dim", 1);
  if (dim > 2) throw mismatch("rmmissing: the dimension", "1 or 2", dim);
  const { MinNumMissing = 1 } = parseOptions("rmmissing", options, ["MinNumMissing"]);
  const least = toInteger(MinNumMissing, "rmmissing: MinNumMissing", 0);
  const { data } = byVariable(table, (variable) =>
    picked.includes(variable) ? missingElements(variable.values) : undefined,
  );
  const counts = new Float64Array(table.size[dim - 1]);
  for (let k = 0; k < data.length; k++)
    if (data[k]) counts[dim === 1 ? k % table.height : Math.floor(k / table.height)]++;
  const kept = Matrix.column(
    counts.map((count) => +(count < least)),
    "logical",
  );
  const removed = Matrix[dim === 1 ? "column" : "row"](
    kept.data.map((flag) => 1 - flag),
    "logical",
  );
  return [table.read(dim === 1 ? [kept, ":"] : [":", kept]), removed];
}

function fillColumn(values: Column, method: Value, options: readonly Value[]): Column {
  if (!missingElements(values).includes(1)) return toColumn(copy(values));
  // The dimension is stated, since a table may have a single row.
  const hasParameter = /^(?:c|mov)/i.test(toText(method, "fillmissing: the method"));
  return toColumn(fillmissing(values, method, ...options.toSpliced(+hasParameter, 0, 1)));
}

export function fillTable(table: Table, [method, ...args]: readonly Value[]): Value[] {
  const [picked, options] = dataVariables(table, args);
  const isConstant = isText(method) && /^c/i.test(toTexts(method, "fillmissing")[0]);
  const [constants] = options;
  const isList = isConstant && constants !== undefined && !isText(constants) && countOf(constants) > 1;
  if (isList && countOf(constants) !== picked.length)
    throw mismatch("fillmissing: the constant", "one value, or one for each variable", constants);
  const optionsFor = (k: number): Value[] => {
    if (isConstant && constants instanceof Cell) return options.with(0, constants.items[isList ? k : 0]);
    return isList ? options.with(0, index(constants, k + 1)) : options;
  };
  const filled = replaceVariables(table, picked, (variable, k) => ({
    ...variable,
    values: forVariable(variable, () => fillColumn(variable.values, method, optionsFor(k))),
  }));
  const [before, after] = [missingInTable(table), missingInTable(filled).data];
  return [
    filled,
    Matrix.of(
      table.size,
      before.data.map((flag, k) => flag - after[k]),
      "logical",
    ),
  ];
}

function standardized(values: Column, indicators: Value): Column {
  const mask = Matrix.of(values.size, indicatedElements(values, indicators), "logical");
  const result = toColumn(copy(values));
  if (!mask.data.includes(1) || (values instanceof Matrix && !isfloat(values))) return result;
  return toColumn(assign(result, [mask], missingLike(values) ?? Cell.row([""])));
}

/** An array or a table in which the `indicators`, such as `-99` or `'N/A'`, have become missing values. A table takes `'DataVariables'`. */
export function standardizeMissing(A: Value, indicators: Value, ...pairs: Value[]): Value {
  const [picked, others] = isTable(A) ? dataVariables(A, pairs) : [[], pairs];
  parseOptions("standardizeMissing", others, isTable(A) ? ["DataVariables"] : []);
  if (!isTable(A)) return lightest(standardized(toColumn(A), indicators));
  return replaceVariables(A, picked, (variable) => ({
    ...variable,
    values: standardized(variable.values, indicators),
  }));
}

/** Whether an array or a table has a missing value. */
export function anymissing(A: Value): boolean {
  return (isTable(A) ? missingInTable(A).data : missingElements(toColumn(A))).includes(1);
}
