import { MatlabError } from "../errors.ts";
import { Cell } from "./cell.ts";
import { Collection } from "./collection.ts";
import { isForeignCell, toMatrixIfForeign } from "./foreign.ts";
import { asCell } from "./foreign-cell.ts";
import { Grid } from "./grid.ts";
import { Instance } from "./instance.ts";
import { InstanceArray } from "./instance-array.ts";
import { Matrix } from "./matrix.ts";
import { elementCount, formatSize, type Size } from "./size.ts";
import { StringArray } from "./string-array.ts";
import { isStruct } from "./struct.ts";
import { StructArray } from "./struct-array.ts";
import type { FunctionHandle, Value } from "./value.ts";

/** A network is callable too, but it is an object. */
export function isFunctionHandle(value: Value | undefined): value is FunctionHandle {
  return typeof value === "function" && !(value instanceof Instance);
}

/** Whether a value is one piece of text: a row of chars, an empty char array or a single string. */
export function isText(value: Value | undefined): boolean {
  if (typeof value === "string") return true;
  if (value instanceof Matrix) return value.class === "char" && (value.rows === 1 || value.count === 0);
  return value instanceof StringArray && value.count === 1;
}

function foreignArray(value: Value): Matrix | Cell {
  const array = isForeignCell(value) ? asCell(value) : toMatrixIfForeign(value, "The value");
  if (array) return array;
  throw new MatlabError(`Expected a MATLAB value, but got ${String(value)}.`, "radbas:notAValue");
}

/** The name that MATLAB's `class` gives. */
export function classOf(value: Value): string {
  if (typeof value === "number") return "double";
  if (value instanceof Matrix) return value.class;
  if (typeof value === "boolean") return "logical";
  if (typeof value === "string") return "char";
  if (value instanceof Cell) return "cell";
  if (value instanceof StringArray) return "string";
  if (value instanceof StructArray || isStruct(value)) return "struct";
  if (value instanceof Instance) return value.className;
  if (value instanceof InstanceArray) return value.items.find(Boolean)?.className ?? "handle";
  return typeof value === "function" ? "function_handle" : classOf(foreignArray(value));
}

export function sizeOf(value: Value): Size {
  if (value instanceof Matrix || value instanceof Grid) return value.size;
  if (typeof value === "string") return value === "" ? [0, 0] : [1, value.length];
  const type = typeof value;
  if (type === "number" || type === "boolean" || type === "function") return [1, 1];
  if (value instanceof Collection) return value.size;
  return value instanceof Instance || isStruct(value) ? [1, 1] : foreignArray(value).size;
}

/** The number of elements. */
export function countOf(value: Value): number {
  return value instanceof Matrix || value instanceof Grid ? value.count : elementCount(sizeOf(value));
}

/** A value as a message names it: `a 1×3 cell`, `the text 'abc'`, `2.5` or `missing`. */
export function describe(value: Value | null | undefined): string {
  if (value === undefined) return "missing";
  if (value === null || typeof value === "number" || typeof value === "boolean") return String(value);
  if (typeof value === "string" && value.length <= 40) return `the text '${value}'`;
  return `a ${formatSize(sizeOf(value))} ${classOf(value)}`;
}
