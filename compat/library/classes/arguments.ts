/** What the declarations in an `arguments` or `properties` block do to a value. */
import { MatlabError } from "../../language/errors.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { toChoice } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { isMatrixClass } from "../../language/values/classes.ts";
import { mismatch, toText } from "../../language/values/convert.ts";
import { copy } from "../../language/values/copy.ts";
import { classOf, countOf, describe, isText, sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { isStruct, type Struct } from "../../language/values/struct.ts";
import type { Value } from "../../language/values/value.ts";
import { cast, isa } from "../arrays/casts.ts";
import { repmat } from "../arrays/repeat.ts";
import { reshape } from "../arrays/reshape.ts";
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
export function conformed(value: Value, name: string, size: string, className: string): Value {
  const classed = className === "" || isa(value, className) ? copy(value) : converted(value, className);
  if (classed === undefined) throw invalid(name, `of class ${className}`, value, "UnableToConvert");
  if (size === "") return classed;
  const sized = resized(
    classed,
    size.split(",").map((length) => (length === ":" ? undefined : Number(length))),
  );
  if (sized === undefined) throw invalid(name, `of size (${size})`, value, "IncompatibleSize");
  return sized;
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
export function countPositional(args: Value, most: number, names: Value): number {
  const items = itemsOf(args);
  const choices = itemsOf(names).map((name) => String(name).toLowerCase());
  const first = items.findIndex((item, i) => {
    const text = isText(item) && (items.length - i) % 2 === 0 ? toText(item, "A name").toLowerCase() : "";
    return text !== "" && choices.some((choice) => choice.startsWith(text));
  });
  return Math.min(first < 0 ? items.length : first, most);
}

/**
 * The name-value pairs after the first `skipped` of `args`, as a struct with those of `names` that are `kept`.
 * @helper
 */
export function namedArguments(
  caller: string,
  args: Value,
  skipped: number,
  names: Value,
  kept: Value = names,
): Value {
  const pairs = itemsOf(args).slice(skipped);
  const given = new Map<string, Value>();
  for (let i = 0; i < pairs.length; i += 2) {
    const name = toChoice(pairs[i], `${caller}: an argument's name`, itemsOf(names).map(String));
    if (i + 1 === pairs.length)
      throw new MatlabError(`${caller}: the name '${name}' needs a value after it.`);
    given.set(name, copy(pairs[i + 1]));
  }
  return Object.fromEntries([...given].filter(([name]) => itemsOf(kept).includes(name)));
}

/** The fields of a struct as a row of name-value pairs. */
export function namedargs2cell(options: Value): Cell {
  if (!isStruct(options)) throw mismatch("namedargs2cell: the argument", "one struct", options);
  return Cell.row(Object.entries(copy<Struct>(options)).flat());
}
