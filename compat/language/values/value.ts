import type { Cell } from "./cell.ts";
import type { Instance } from "./instance.ts";
import type { InstanceArray } from "./instance-array.ts";
import type { Matrix } from "./matrix.ts";
import type { StringArray } from "./string-array.ts";
import type { Struct } from "./struct.ts";
import type { StructArray } from "./struct-array.ts";

/**
 * Anything that a MATLAB variable holds, and every function accepts. A number is a 1×1 double, a
 * boolean a 1×1 logical and a string a row of chars; each means the same as the `Matrix` for it.
 */
export type Value =
  number | boolean | string | ArrayValue | Struct | Instance | FunctionHandle | Foreign | ForeignCell;

/** The forms that have a size and elements. `toArrayValue` brings any value to one of them. */
export type ArrayValue = Matrix | Cell | StructArray | StringArray | InstanceArray;

/** The result of arithmetic. */
export type Numeric = number | Matrix;

/** The result of a comparison. */
export type Logical = boolean | Matrix;

/** Characters: a string for one row, else a char `Matrix`. */
export type Chars = string | Matrix;

/** A numeric, logical or char value, in any of its forms. */
export type Plain = number | boolean | string | Matrix | Foreign;

/** Any JavaScript function of values is a function handle. */
export interface FunctionHandle {
  // biome-ignore lint/suspicious/noConfusingVoidType: functions declared `void` must be assignable
  (...args: Value[]): Value | void;
  outputs?(count: number, ...args: Value[]): readonly Value[];
  /** The handle as MATLAB prints it: `@(x)x.^2` or `@sin`. */
  readonly source?: string;
  /** The variables that an anonymous function has captured, if it can be saved. */
  readonly workspace?: Struct;
  /** The function that `@name` stands for. */
  readonly target?: FunctionHandle;
}

export type TypedArray =
  | Float64Array
  | Float32Array
  | Int32Array
  | Uint32Array
  | Int16Array
  | Uint16Array
  | Int8Array
  | Uint8Array
  | Uint8ClampedArray;

type Row = readonly number[] | readonly boolean[] | TypedArray;

/** Numeric data that is accepted but never returned: a row, an array of rows, an ml-matrix or a mathjs matrix. */
export type Foreign =
  Row | readonly Row[] | { to2DArray(): number[][] } | { toArray(): unknown; size(): number[] };

/** Accepted in place of a cell array: an array of strings, or rows that mix text and numbers. */
export type ForeignCell = readonly string[] | readonly (readonly (string | number | boolean)[])[];
