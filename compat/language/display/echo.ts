import { write } from "../console.ts";
import { findOverload } from "../dispatch.ts";
import { Cell } from "../values/cell.ts";
import { Collection } from "../values/collection.ts";
import { toArrayValue, toText } from "../values/convert.ts";
import { isFunctionHandle, isText } from "../values/inspect.ts";
import { InstanceArray } from "../values/instance-array.ts";
import { Matrix } from "../values/matrix.ts";
import { StringArray } from "../values/string-array.ts";
import { StructArray } from "../values/struct-array.ts";
import { matrixToRows } from "../values/text.ts";
import type { ArrayValue, Value } from "../values/value.ts";
import { cellBody, indented, stringsBody, structBody } from "./containers.ts";
import { gap } from "./format.ts";
import { headerOf } from "./header.ts";
import { numbersBody } from "./numbers.ts";
import { handleText } from "./summary.ts";

/** The lines that show the elements of a two-dimensional array. */
function bodyOf(array: ArrayValue): string {
  if (array instanceof StructArray) {
    return array.count === 1 ? structBody(array.items[0]) : indented(array.fields);
  }
  if (array.count === 0) return "";
  if (array instanceof Cell) return cellBody(array);
  if (array instanceof StringArray) return stringsBody(array);
  if (array instanceof InstanceArray) return array.count === 1 ? `${array.items[0]}\n` : "";
  if (array.class !== "char") return numbersBody(array);
  return indented(matrixToRows(array).map((row) => `'${row.replaceAll("\n", "\n     ")}'`));
}

function paragraph(lines: string): string {
  return lines === "" ? "" : lines + gap();
}

function headerParagraph(array: ArrayValue): string {
  const header = array instanceof InstanceArray && array.count === 1 ? undefined : headerOf(array);
  if (header === undefined) return "";
  // The one blank line that `format compact` keeps.
  return `  ${header}\n${header.endsWith("fields:") ? "\n" : gap()}`;
}

function titleOf(name: string, array: ArrayValue): string {
  const spaced = array instanceof StructArray || array instanceof StringArray;
  return `${gap()}${name} =${spaced ? " " : ""}\n${gap()}`;
}

function hasPages(array: ArrayValue): boolean {
  return array.size.length > 2 && array.count > 0 && !(array instanceof StructArray);
}

/** Prints each page of an N-D array under its subscripts. */
function writePages(name: string, array: ArrayValue): void {
  const [rows, columns, ...outer] = array.size;
  const area = rows * columns;
  for (let page = 0; page * area < array.count; page++) {
    let rest = page;
    const subscripts = outer.map((length) => {
      const subscript = (rest % length) + 1;
      rest = Math.floor(rest / length);
      return subscript;
    });
    const offsets = Int32Array.from({ length: area }, (_, k) => page * area + k);
    const body = bodyOf(array.pick(offsets, [rows, columns]));
    write(titleOf(`${name}(:,:,${subscripts.join(",")})`, array) + paragraph(body));
  }
}

/**
 * Prints a value under its name, as a statement without a semicolon does.
 * @helper
 */
export function echo(name: string, value: Value): void {
  if (isFunctionHandle(value)) {
    const lines = [`${name} =\n`, "  function_handle with value:\n", indented([handleText(value)])];
    write(gap() + lines.map(paragraph).join(""));
    return;
  }
  const overload = findOverload("display", [value, name]);
  if (overload) overload(value, name);
  else if (value instanceof Collection)
    write(`${gap()}${name} =\n${gap()}${paragraph(`${value.toString()}\n`)}`);
  else echoArray(name, toArrayValue(value, name));
}

function echoArray(name: string, array: ArrayValue): void {
  const header = headerParagraph(array);
  if (hasPages(array)) {
    if (header !== "") write(`${gap()}${header.trimEnd()}\n`);
    writePages(name, array);
    return;
  }
  write(titleOf(name, array) + (header + paragraph(bodyOf(array)) || paragraph("     []\n")));
}

/** Prints a value without its name or class. Text is printed as it is, and an empty array not at all. */
export function disp(x: Value): void {
  const overload = findOverload("disp", [x]);
  if (overload) overload(x);
  else if (x instanceof Collection) write(paragraph(`${x.toString()}\n`));
  else if (isFunctionHandle(x)) write(paragraph(indented([handleText(x)])));
  else if (typeof x === "string") write(x === "" ? "" : `${x}\n`);
  else dispArray(toArrayValue(x, "disp: x"));
}

function dispArray(array: ArrayValue): void {
  if (hasPages(array)) writePages("", array);
  else if (array instanceof StringArray && array.count === 1) write(`${array.items[0] ?? "<missing>"}\n`);
  else if (array instanceof Matrix && array.class === "char") {
    if (array.count > 0) write(`${matrixToRows(array).join("\n")}\n`);
  } else {
    const listed = array instanceof StructArray || array instanceof InstanceArray;
    write((listed && array.count !== 1 ? headerParagraph(array) : "") + paragraph(bodyOf(array)));
  }
}

/** Prints a value under `name`, as an echo does. Without a name it prints the class, if any, and the value. */
export function display(x: Value, name?: Value): void {
  if (name !== undefined) echo(toText(name, "display: name"), x);
  else if (isText(x) || isFunctionHandle(x) || x instanceof Collection) disp(x);
  else {
    const array = toArrayValue(x, "display: x");
    if (!(array instanceof StructArray && array.count !== 1)) write(headerParagraph(array));
    dispArray(array);
  }
}
