/** What the declarations in an `arguments` or `properties` block do to a value. */

import { MatlabError } from "../../language/errors.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { toChoice } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { isMatrixClass } from "../../language/values/classes.ts";
import { mismatch, simplify, toMatrix, toText } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { classOf, countOf, describe, isText, sizeOf } from "../../language/values/inspect.ts";
import { InstanceArray } from "../../language/values/instance-array.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { StringArray } from "../../language/values/string-array.ts";
import { isStruct, type Struct } from "../../language/values/struct.ts";
import { StructArray } from "../../language/values/struct-array.ts";
import type { Chars, Value } from "../../language/values/value.ts";
import { cast, isa } from "../arrays/casts.ts";
import { repmat } from "../arrays/repeat.ts";
import { reshape } from "../arrays/reshape.ts";
import { isComplex } from "../complex/lift.ts";
import { cellstr, char, string } from "../text/create.ts";
import { str2double } from "../text/index.ts";

function invalid(name: string, demand: string, value: Value, mnemonic: string): MatlabError {
  return new MatlabError(
    `Invalid value for '${name}'. It must be ${demand}, but is ${describe(value)}.`,
    `MATLAB:validation:${mnemonic}`,
  );
}

function converted(value: Value, className: string): Value | undefined {
  const from = classOf(value);
  const isWords = from === "string" || from === "cell";
  if (className === "string" && (isMatrixClass(from) || isWords)) return string(value);
  if (className === "char" && isWords) return char(value);
  if (className === "cell" && from === "string") return cellstr(value);
  if (className === "double" && from === "string") return str2double(value);
  return isMatrixClass(className) && isMatrixClass(from) ? cast(value, className) : undefined;
}

/** A scalar fills a fixed size, a row may stand for a column and the reverse, and `[]` for any empty array. */
function resized(value: Value, lengths: readonly (number | undefined)[]): Value | undefined {
  const fits = (size: readonly number[]): boolean =>
    size.length <= lengths.length &&
    lengths.every((length, d) => length === undefined || length === (size[d] ?? 1));
  const size = sizeOf(value);
  if (fits(size)) return value;
  if (countOf(value) === 1) return repmat(value, Matrix.row(lengths.map((length) => length ?? 1)));
  if (size.length === 2 && size.includes(1) && fits(size.toReversed())) return transpose(value);
  const isBlank = size.every((length) => length === 0) && lengths.includes(undefined);
  return isBlank ? reshape(value, Matrix.row(lengths.map((length) => length ?? 0))) : undefined;
}

/**
 * A copy of `value` in the declared class and size, such as `"1,:"`. Where either is empty text, any will do.
 * @helper
 */
export function conformed(value: Value, name: string, size: "1,1", className: "double"): number;
export function conformed(value: Value, name: string, size: "1,1", className: "logical"): boolean;
export function conformed(value: Value, name: string, size: string, className: "double" | "logical"): Matrix;
export function conformed(value: Value, name: string, size: string, className: "char"): Chars;
export function conformed(value: Value, name: string, size: string, className: "string"): StringArray;
export function conformed(value: Value, name: string, size: string, className: string): Value;
export function conformed(value: Value, name: string, size: string, className: string): Value {
  const classed = className === "" || isa(value, className) ? copy(value) : converted(value, className);
  if (classed === undefined) throw invalid(name, `of class ${className}`, value, "UnableToConvert");
  const sized =
    size === ""
      ? classed
      : resized(
          classed,
          size.split(",").map((length) => (length === ":" ? undefined : Number(length))),
        );
  if (sized === undefined) throw invalid(name, `of size (${size})`, value, "IncompatibleSize");
  if (!/^(?:double|logical)$/.test(className) || isComplex(sized)) return sized;
  const matrix = toMatrix(sized, name);
  return size === "1,1" ? simplify(matrix) : matrix.copy();
}

/**
 * The default of a property that is given none: as empty as its size allows, and otherwise filled with blanks.
 * @helper
 */
export function blankValue(size: string, className: string): Value {
  const lengths = Matrix.row((size || ":,:").split(",").map((length) => Number(length) || 0));
  if (className === "" || isMatrixClass(className)) return conformed(repmat(0, lengths), "", "", className);
  if (className === "string") return repmat(string(""), lengths);
  if (className === "cell") return repmat(Cell.row([new Matrix(0, 0)]), lengths);
  return className === "struct"
    ? repmat(new StructArray([1, 1], [{}]), lengths)
    : new InstanceArray([0, 0], []);
}

function itemsOf(list: Value): Value[] {
  if (list instanceof Cell) return list.items;
  throw mismatch("A list of arguments", "a cell array", list);
}

/**
 * How many of `args` are optional inputs, of which there are `most`. The first text that begins one of `names`, and
 * has a value after it, opens the name-value pairs.
 * @helper
 */
export function countPositional(args: Value, most: number, names: readonly string[]): number {
  const items = itemsOf(args);
  const choices = names.map((name) => name.toLowerCase());
  const first = items.findIndex((item, i) => {
    const text = isText(item) && (items.length - i) % 2 === 0 ? toText(item, "A name").toLowerCase() : "";
    return text !== "" && choices.some((choice) => choice.startsWith(text));
  });
  return Math.min(first < 0 ? items.length : first, most);
}

/**
 * The name-value pairs after the first `skipped` of `args`, as a struct with those of `names`. The `others` are passed over.
 * @helper
 */
export function namedArguments<const Name extends string>(
  caller: string,
  args: Value,
  skipped: number,
  names: readonly Name[],
  others?: readonly string[],
): { [Key in Name]?: Value };
export function namedArguments(
  caller: string,
  args: Value,
  skipped: number,
  names: readonly string[],
  others: readonly string[] = [],
): Struct {
  const pairs = itemsOf(args).slice(skipped);
  const given = new Map<string, Value>();
  for (let i = 0; i < pairs.length; i += 2) {
    const name = toChoice(pairs[i], `${caller}: an argument's name`, [...names, ...others]);
    if (i + 1 === pairs.length)
      throw new MatlabError(`${caller}: the name '${name}' needs a value after it.`);
    given.set(name, copy(pairs[i + 1]));
  }
  return Object.fromEntries([...given].filter(([name]) => names.includes(name)));
}

/** The fields of a struct as a row of name-value pairs. */
export function namedargs2cell(options: Value): Cell {
  if (!isStruct(options)) throw mismatch("namedargs2cell: the argument", "one struct", options);
  return Cell.row(Object.entries(copy<Struct>(options)).flat());
}
