/** A workspace as JSON: each variable is `{size, data}` in column order, with `imag` if it is complex, or `{text: [rows]}`. `"//"` is a note. */

import { toMatrix } from "../language/values/convert.ts";
import { Matrix } from "../language/values/matrix.ts";
import { elementCount } from "../language/values/size.ts";
import { isStruct, isValidName, type Struct } from "../language/values/struct.ts";
import { matrixToRows, rowsToMatrix } from "../language/values/text.ts";
import type { Value } from "../language/values/value.ts";
import { complex } from "../library/complex/create.ts";
import { isComplex } from "../library/complex/lift.ts";

const NON_FINITE: ReadonlyMap<unknown, number> = new Map([
  ["NaN", Number.NaN],
  ["Inf", Infinity],
  ["-Inf", -Infinity],
]);

/** Whether the JSON form can hold a value. */
export function fitsJson(value: Value): boolean {
  return (
    value instanceof Matrix || isComplex(value) || (typeof value !== "object" && typeof value !== "function")
  );
}

function numberToJson(x: number): string {
  return Number.isFinite(x) ? String(x) : `"${String(x).replace("Infinity", "Inf")}"`;
}

export function workspaceToJson(workspace: Struct): string {
  const entries = Object.entries(workspace).flatMap(([name, value]) => {
    if (!fitsJson(value)) return [];
    const matrix = toMatrix(isComplex(value) ? value.re : value, name);
    if (matrix.class === "char") return `"${name}": {"text": ${JSON.stringify(matrixToRows(matrix))}}`;
    const imag = isComplex(value) ? `, "imag": [${Array.from(value.im.data, numberToJson)}]` : "";
    return `"${name}": {"size": [${matrix.size}], "data": [${Array.from(matrix.data, numberToJson)}]${imag}}`;
  });
  return `{\n${entries.join(",\n")}\n}\n`;
}

function variableFromJson(name: string, entry: unknown): Value {
  const { text, size, data, imag } = isStruct(entry) ? entry : ({} as Struct);
  if (Array.isArray(text) && text.every((row) => typeof row === "string")) return rowsToMatrix(text);
  if (imag !== undefined)
    return complex(variableFromJson(name, { size, data }), variableFromJson(name, { size, data: imag }));
  const isSize =
    Array.isArray(size) &&
    size.length >= 2 &&
    size.every((length) => Number.isInteger(length) && length >= 0);
  if (!isSize || !Array.isArray(data)) {
    throw new Error(`'${name}' must be {"size": [rows, columns], "data": [...]} or {"text": [...]}.`);
  }
  if (data.length !== elementCount(size)) {
    throw new Error(`'${name}' has the size [${size}], but ${data.length} elements of data.`);
  }
  const numbers = Float64Array.from(data, (item: unknown) => {
    const number =
      typeof item === "number" || typeof item === "boolean" ? Number(item) : NON_FINITE.get(item);
    if (number !== undefined) return number;
    throw new Error(
      `'${name}' holds ${JSON.stringify(item)}, which is not a number, "NaN", "Inf" or "-Inf".`,
    );
  });
  return Matrix.of(size, numbers);
}

export function workspaceFromJson(json: string): Struct {
  const parsed: unknown = JSON.parse(json);
  if (!isStruct(parsed)) throw new Error("It must hold one object, with an entry for each variable.");
  const { "//": _note, ...entries } = parsed;
  const invalid = Object.keys(entries).find((name) => !isValidName(name));
  if (invalid !== undefined) throw new Error(`${JSON.stringify(invalid)} cannot name a variable.`);
  return Object.fromEntries(
    Object.entries(entries).map(([name, entry]) => [name, variableFromJson(name, entry)]),
  );
}
