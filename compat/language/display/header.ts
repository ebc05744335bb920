import { classOf } from "../values/inspect.ts";
import { Matrix } from "../values/matrix.ts";
import { formatSize } from "../values/size.ts";
import { StringArray } from "../values/string-array.ts";
import { StructArray } from "../values/struct-array.ts";
import type { ArrayValue } from "../values/value.ts";

function numericShape({ size, rows, columns }: Matrix): string {
  if (size.length > 2) return "array";
  return rows === 1 ? "row vector" : columns === 1 ? "column vector" : "matrix";
}

/** The line that names an array's size and class, or `undefined` where the elements speak for themselves. */
export function headerOf(array: ArrayValue): string | undefined {
  const { size, count } = array;
  const name = classOf(array);
  const prefix = `${formatSize(size)} ${count === 0 ? "empty " : ""}`;
  if (array instanceof StructArray) {
    const fields = array.fields.length === 0 ? "no fields." : "fields:";
    return count === 1 ? `struct with ${fields}` : `${prefix}struct array with ${fields}`;
  }
  if (array instanceof StringArray && count === 1) return undefined;
  if (!(array instanceof Matrix)) return `${prefix}${name} array`;
  if (name === "double" && (count > 0 || prefix === "0×0 empty ")) return undefined;
  if (name === "char" && count > 0 && count === size[1]) return undefined;
  if (count === 1) return name;
  const shape = name === "char" || name === "logical" ? "array" : numericShape(array);
  return `${prefix}${array.sparse ? "sparse " : ""}${name} ${shape}`;
}
