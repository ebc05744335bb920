import { MatlabError } from "../../language/errors.ts";
import { toChoice } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import { mismatch, toMatrix, toText, toTexts } from "../../language/values/convert.ts";
import { countOf, isText, sizeOf } from "../../language/values/inspect.ts";
import type { Value } from "../../language/values/value.ts";
import { isa, isreal } from "../arrays/casts.ts";
import { iscolumn, ismatrix, isrow, isscalar, isvector, ndims } from "../arrays/size.ts";
import { issparse } from "../arrays/sparse.ts";

/** An attribute that takes no value: what it asks for in words, and its test. */
type Attribute = [words: string, holds: (x: Value) => boolean];

function elementsOf(x: Value): Float64Array {
  return toMatrix(x, "validateattributes: the value").data;
}

function each(holds: (x: number) => boolean): Attribute[1] {
  return (x) => elementsOf(x).every((element) => holds(element));
}

function ordered(holds: (before: number, after: number) => boolean): Attribute[1] {
  return (x) => {
    const [rows] = sizeOf(x);
    return elementsOf(x).every(
      (after, k, all) => k === 0 || (rows > 1 && k % rows === 0) || holds(all[k - 1], after),
    );
  };
}

function plainAttributes(): Record<string, Attribute> {
  return {
    "2d": ["two-dimensional", ismatrix],
    "3d": ["three-dimensional", (x) => ndims(x) <= 3],
    row: ["a row vector", isrow],
    column: ["a column vector", iscolumn],
    vector: ["a vector", isvector],
    scalar: ["a scalar", isscalar],
    scalartext: ["one piece of text", isText],
    square: ["square", (x) => ismatrix(x) && sizeOf(x)[0] === sizeOf(x)[1]],
    nonempty: ["nonempty", (x) => countOf(x) > 0],
    nonsparse: ["nonsparse", (x) => !issparse(x)],
    real: ["real", isreal],
    finite: ["finite", each(Number.isFinite)],
    nonnan: ["non-NaN", each((x) => !Number.isNaN(x))],
    integer: ["integer-valued", each(Number.isInteger)],
    binary: ["binary", each((x) => x === 0 || x === 1)],
    even: ["even", each((x) => x % 2 === 0)],
    odd: ["odd", each((x) => Math.abs(x % 2) === 1)],
    positive: ["positive", each((x) => !(x <= 0))],
    nonnegative: ["nonnegative", each((x) => !(x < 0))],
    nonzero: ["nonzero", each((x) => x !== 0)],
    increasing: ["increasing", ordered((a, b) => a < b)],
    decreasing: ["decreasing", ordered((a, b) => a > b)],
    nondecreasing: ["nondecreasing", ordered((a, b) => a <= b)],
    nonincreasing: ["nonincreasing", ordered((a, b) => a >= b)],
  };
}

/** The attributes that a value follows. In a size, NaN stands for any length. */
function boundAttributes(bound: Value | undefined): Record<string, Attribute> {
  const { data } = toMatrix(bound, "validateattributes: the value after an attribute");
  const [n] = data;
  const hasSize = (x: Value): boolean =>
    ndims(x) <= data.length &&
    data.every((length, d) => Number.isNaN(length) || length === (sizeOf(x)[d] ?? 1));
  return {
    size: [`of size ${data.join("×")}`, hasSize],
    numel: [`an array of ${n} elements`, (x) => countOf(x) === n],
    nrows: [`an array of ${n} rows`, (x) => sizeOf(x)[0] === n],
    ncols: [`an array of ${n} columns`, (x) => sizeOf(x)[1] === n],
    ndims: [`an array of ${n} dimensions`, (x) => ndims(x) === n],
    ">": [`> ${n}`, each((x) => x > n)],
    ">=": [`>= ${n}`, each((x) => x >= n)],
    "<": [`< ${n}`, each((x) => x < n)],
    "<=": [`<= ${n}`, each((x) => x <= n)],
  };
}

/**
 * Raises an error unless `x` has one of the `classes` and all of the `attributes`, such as `{'scalar', '>', 0}`. The
 * function's name, the argument's name and its position may follow, for the message.
 */
export function validateattributes(x: Value, classes: Value, attributes: Value, ...context: Value[]): void {
  const [caller, name] = context.filter(isText).map((text) => toText(text, "validateattributes"));
  const position = context.find((item) => typeof item === "number");
  const subject = name || (position === undefined ? "input" : `input number ${position}`);
  const failure = (words: string): MatlabError =>
    new MatlabError(
      `${caller ? `${caller}: ` : ""}Expected ${subject} to be ${words}.`,
      "radbas:badArgument",
    );

  const names = toTexts(classes, "validateattributes: the classes");
  if (names.length > 0 && !names.some((type) => isa(x, type)))
    throw failure(`one of these types: ${names.join(", ")}`);
  if (!(attributes instanceof Cell))
    throw mismatch("validateattributes: the attributes", "a cell array", attributes);
  const plain = plainAttributes();
  const choices = [...Object.keys(plain), ...Object.keys(boundAttributes(0))];
  const rest = [...attributes.items];
  while (rest.length > 0) {
    const attribute = toChoice(rest.shift(), "validateattributes: an attribute", choices);
    const [words, holds] = plain[attribute] ?? boundAttributes(rest.shift())[attribute];
    if (!holds(x)) throw failure(words);
  }
}
