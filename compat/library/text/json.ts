/** JSON, with MATLAB's rules for arrays. */

import { CodedArray } from "../../language/coded-array.ts";
import { dispatch } from "../../language/dispatch.ts";
import { MatlabError, reasonOf } from "../../language/errors.ts";
import { formatGeneral } from "../../language/number-format.ts";
import { parseOptions } from "../../language/options.ts";
import { Cell } from "../../language/values/cell.ts";
import type { MatrixClass } from "../../language/values/classes.ts";
import { isIntegerClass } from "../../language/values/classes.ts";
import { Collection } from "../../language/values/collection.ts";
import {
  simplify,
  simplifyNumeric,
  toArrayValue,
  toMatrix,
  toNumber,
  toText,
} from "../../language/values/convert.ts";
import { asCell } from "../../language/values/foreign-cell.ts";
import { classOf, countOf, isText, sizeOf } from "../../language/values/inspect.ts";
import { Instance } from "../../language/values/instance.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Size } from "../../language/values/size.ts";
import { elementCount, normalSize } from "../../language/values/size.ts";
import { StringArray } from "../../language/values/string-array.ts";
import { isStruct } from "../../language/values/struct.ts";
import { StructArray } from "../../language/values/struct-array.ts";
import { matrixToRows } from "../../language/values/text.ts";
import type { Value } from "../../language/values/value.ts";
import { elementsOf } from "../containers/cells.ts";
import { KeyMap } from "../containers/key-map.ts";
import { keys, values } from "../containers/map.ts";
import { fieldnames } from "../containers/structs.ts";
import { toSwitch } from "../numeric/switches.ts";
import { table2struct } from "../tables/create.ts";
import { isTable } from "../tables/variable.ts";
import { uniqueNames, validName } from "./valid-names.ts";

/** A value as JSON has it, with each number, string or word already written. */
type Tree = string | Tree[] | Map<string, Tree>;

/** Deeper nesting is refused, in both directions. */
const DEEPEST: number = 500;

function checkDepth(caller: string, depth: number): void {
  if (depth > DEEPEST)
    throw new MatlabError(`${caller}: the nesting is over the limit of ${DEEPEST} levels.`);
}

/** As MATLAB writes a number: in 15 digits if they give it back, else in 17, and with an exponent from a million up. */
function numberText(x: number, numberClass: MatrixClass, keepsNonFinite: boolean): string {
  if (numberClass === "logical") return String(x !== 0);
  if (!Number.isFinite(x)) return keepsNonFinite ? String(x) : "null";
  if (isIntegerClass(numberClass) || x === 0) return String(x);
  const [few, all, round] = numberClass === "single" ? [6, 9, Math.fround] : [15, 17, Number];
  const digits = round(Number(x.toPrecision(few))) === x ? few : all;
  if (Math.abs(x) >= 1e-4 && Math.abs(x) < 1e6) return formatGeneral(x, digits);
  return x.toExponential(digits - 1).replace(/(\.\d+?)0*e/, "$1E");
}

/** The elements as lists within lists, the first dimension outermost. A vector is one list. */
function nested(size: Size, item: (offset: number) => Tree): Tree {
  const lengths =
    size.filter((length) => length !== 1).length <= 1 || size.includes(0) ? [elementCount(size)] : size;
  const level = (d: number, offset: number, stride: number): Tree =>
    d === lengths.length
      ? item(offset)
      : Array.from({ length: lengths[d] }, (_, i) => level(d + 1, offset + i * stride, stride * lengths[d]));
  return elementCount(size) === 1 ? item(0) : level(0, 0, 1);
}

function treeOf(given: Value, keepsNonFinite: boolean, depth: number): Tree {
  const value = asCell(given);
  checkDepth("jsonencode", depth);
  const inner = (part: Value): Tree => treeOf(part, keepsNonFinite, depth + 1);
  const members = (names: readonly Value[], parts: readonly Value[]): Tree =>
    new Map(
      names.map((name, k) => [
        isText(name) ? toText(name, "A key") : String(toNumber(name, "A key")),
        inner(parts[k]),
      ]),
    );
  if (isStruct(value)) return members(Object.keys(value), Object.values(value));
  if (value instanceof KeyMap) return members(keys(value).items, values(value).items);
  if (value instanceof Collection && isTable(value))
    return elementsOf(toArrayValue(table2struct(value), "jsonencode")).map(inner);
  const labels = value instanceof CodedArray ? dispatch<StringArray>("string", value) : undefined;
  if (labels) return inner(labels);
  if (value instanceof Instance && !(value instanceof Collection))
    return members(
      value.fieldNames(),
      value.fieldNames().map((name) => value.getField(name)),
    );
  if (value instanceof Cell) return value.items.map(inner);
  if (value instanceof StringArray) return nested(value.size, (k) => JSON.stringify(value.items[k]));
  if (value instanceof StructArray) return nested(value.size, (k) => inner(value.items[k]));
  const matrix = toMatrix(value, "jsonencode: each value that is not text, a cell, a struct or an object");
  if (matrix.class !== "char")
    return nested(matrix.size, (k) => numberText(matrix.data[k], matrix.class, keepsNonFinite));
  return matrix.rows > 1
    ? matrixToRows(matrix).map((row) => JSON.stringify(row))
    : JSON.stringify(toText(matrix, "jsonencode"));
}

/** `indent` is the line break and the margin of a pretty text, or empty. */
function written(tree: Tree, indent: string): string {
  if (typeof tree === "string") return tree;
  const deeper = indent && `${indent}  `;
  const [open, close] = Array.isArray(tree) ? "[]" : "{}";
  const parts = Array.isArray(tree)
    ? tree.map((item) => written(item, deeper))
    : Array.from(tree, ([name, item]) => `${JSON.stringify(name)}:${indent && " "}${written(item, deeper)}`);
  return parts.length === 0 ? open + close : open + deeper + parts.join(`,${deeper}`) + indent + close;
}

/**
 * A value as JSON text. A matrix or a table is a list of rows, and a struct, a map or an object has named members. Options:
 * `'PrettyPrint'`, and `'ConvertInfAndNaN'`, which is true by default and writes those as `null`.
 */
export function jsonencode(value: Value, ...options: Value[]): string {
  const { PrettyPrint = false, ConvertInfAndNaN = true } = parseOptions("jsonencode", options, [
    "PrettyPrint",
    "ConvertInfAndNaN",
  ]);
  const tree = treeOf(value, !toSwitch(ConvertInfAndNaN, "jsonencode: ConvertInfAndNaN"), 0);
  return written(tree, toSwitch(PrettyPrint, "jsonencode: PrettyPrint") ? "\n" : "");
}

type Json = null | boolean | number | string | Json[] | { [name: string]: Json };

/** The most values in a text, a list or an object counting as one more. Many more would exhaust JavaScript's heap. */
const MOST_VALUES: number = 10_000_000;

/**
 * Plain JSON for a text with MATLAB's NaN and Inf. Every name gets a letter at its end, which keeps the order of those that
 * are numbers, and leaves the object without a name free to stand for NaN.
 */
function prepared(text: string): string {
  const tokens = /\\.|"(\s*:)?|[,[{]|NaN|Inf(?:inity)?/gs;
  const pieces: string[] = [];
  let [copied, values, isQuoted] = [0, 0, false];
  const put = (at: number, length: number, replacement: string): void => {
    pieces.push(text.slice(copied, at), replacement);
    copied = at + length;
  };
  for (const { 0: token, 1: colon, index } of text.matchAll(tokens)) {
    if (token[0] === '"') {
      if (isQuoted && colon) put(index, 0, "k");
      isQuoted = !isQuoted;
    } else if (isQuoted || token[0] === "\\") continue;
    else if (token.length > 1) put(index, token.length, token === "NaN" ? '{"":0}' : "1e999");
    else if (++values > MOST_VALUES)
      throw new MatlabError(
        `jsondecode: the text is over the limit of ${MOST_VALUES} values.`,
        "radbas:fileLimit",
      );
  }
  return pieces.join("") + text.slice(copied);
}

function parsed(text: string): Json {
  const plain = prepared(text);
  try {
    return JSON.parse(plain);
  } catch (error) {
    throw new MatlabError(
      `jsondecode: the text is not JSON: ${reasonOf(failureOf(text) ?? error)}`,
      "MATLAB:json:ExpectedValue",
    );
  }
}

/** The error in the text as it was given, whose position is the one that its author sees. */
function failureOf(text: string): unknown {
  try {
    return void JSON.parse(text.replace(/NaN|Inf(?:inity)?/g, (word) => "1".repeat(word.length)));
  } catch (error) {
    return error;
  }
}

/** A list as one array, if its items are alike: numbers, logicals, or arrays or structs of one shape. Otherwise a cell. */
function stacked(list: readonly Json[], items: Value[]): Value {
  const [first] = items;
  if (list.every((item, k) => item === null || (typeof items[k] === "number" && !Array.isArray(item))))
    return list.length === 0
      ? new Matrix(0, 0)
      : simplifyNumeric(Matrix.column(items.map((item) => (typeof item === "number" ? item : NaN))));
  const kindOf = (item: Value, k: number): string =>
    String([
      Array.isArray(list[k]),
      classOf(item),
      sizeOf(item),
      classOf(item) === "struct" ? fieldnames(item).items : [],
    ]);
  const isJoinable = ["double", "logical", "struct"].includes(classOf(first)) && countOf(first) > 0;
  const kind = kindOf(first, 0);
  if (!isJoinable || items.some((item, k) => kindOf(item, k) !== kind)) return Cell.column(items);
  const [rows, columns, ...rest] = sizeOf(first);
  const size = normalSize(
    columns === 1 && rest.length === 0 ? [items.length, rows] : [items.length, rows, columns, ...rest],
  );
  const arrays = items.map((item) => toArrayValue(item, "jsondecode"));
  const offsets = Array.from({ length: elementCount(size) }, (_, k) => [
    k % items.length,
    Math.floor(k / items.length),
  ]);
  if (classOf(first) === "struct")
    return simplify(
      new StructArray(
        size,
        offsets.map(([i, k]) => (arrays[i] as StructArray).items[k]),
      ),
    );
  return simplify(
    Matrix.of(
      size,
      Float64Array.from(offsets, ([i, k]) => (arrays[i] as Matrix).data[k]),
      toMatrix(first, "jsondecode").class,
    ),
  );
}

function decoded(json: Json, depth: number): Value {
  checkDepth("jsondecode", depth);
  if (json === null) return new Matrix(0, 0);
  if (typeof json !== "object") return json;
  if (Array.isArray(json))
    return stacked(
      json,
      json.map((item) => decoded(item, depth + 1)),
    );
  if (Object.hasOwn(json, "")) return NaN;
  const names = uniqueNames(Object.keys(json).map((name) => validName(name.slice(0, -1))));
  return Object.fromEntries(Object.values(json).map((member, k) => [names[k], decoded(member, depth + 1)]));
}

/**
 * The value of JSON text. An object is a struct, with names that are made valid. A list is a column of numbers, logicals or
 * structs, or a matrix with a row for each of its lists; a mixed one is a cell. `null` is `[]`, or among numbers NaN.
 */
export function jsondecode(text: Value): Value {
  return decoded(parsed(toText(text, "jsondecode: the text").replace(/^\uFEFF/, "")), 0);
}
