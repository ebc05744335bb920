import { MatlabError } from "../../language/errors.ts";
import { foldSize } from "../../language/indexing/selection.ts";
import { type Outputs, withOutputs } from "../../language/outputs.ts";
import { simplifyNumeric, toInteger, toMatrix } from "../../language/values/convert.ts";
import { sizeOf } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { elementCount } from "../../language/values/size.ts";
import type { Numeric, Value } from "../../language/values/value.ts";

function lengthsAlong(x: Value, dims: readonly Value[]): number[] {
  const lengths = sizeOf(x);
  const wanted = dims.flatMap((dim) => [...toMatrix(dim, "size: dim").data]);
  return wanted.map((dim) => lengths[toInteger(dim, "size: dim", 1) - 1] ?? 1);
}

function sizeRow(x: Value): Matrix;
function sizeRow(x: Value, dim: number): number;
function sizeRow(x: Value, ...dims: Value[]): Numeric;
function sizeRow(x: Value, ...dims: Value[]): Numeric {
  if (dims.length === 0) return Matrix.row(sizeOf(x));
  if (dims.length === 1 && (dims[0] === 1 || dims[0] === 2)) return sizeOf(x)[dims[0] - 1];
  return simplifyNumeric(Matrix.row(lengthsAlong(x, dims)));
}

function sizeOutputs(count: number, x: Value, ...dims: Value[]): readonly Numeric[] {
  if (count <= 1) return [sizeRow(x, ...dims)];
  if (dims.length === 0) return foldSize(sizeOf(x), count);
  const lengths = lengthsAlong(x, dims);
  if (lengths.length === count) return lengths;
  throw new MatlabError(`size: ${count} outputs need ${count} dimensions, but ${lengths.length} are given.`);
}

/** Two or more outputs are numbers. */
type SizeFunction = typeof sizeRow & {
  outputs(count: 2 | 3 | 4 | 5 | 6, x: Value, ...dims: Value[]): readonly number[];
} & Outputs<[x: Value, ...dims: Value[]], readonly Numeric[]>;

/**
 * The row of the lengths of `x`'s dimensions; `size(x, dim, ...)` gives those asked for. Several outputs take a
 * length each, and the last covers all remaining dimensions.
 * @gives count
 */
export const size: SizeFunction = withOutputs("size", sizeRow, sizeOutputs) as SizeFunction;

/**
 * The number of elements.
 * @gives count
 */
export function numel(x: Value): number {
  return x instanceof Matrix ? x.count : elementCount(sizeOf(x));
}

/**
 * The length of the longest dimension, or 0 for an empty array.
 * @gives count
 */
export function length(x: Value): number {
  const lengths = sizeOf(x);
  let longest = 0;
  for (let d = 0; d < lengths.length; d++) {
    if (lengths[d] === 0) return 0;
    longest = Math.max(longest, lengths[d]);
  }
  return longest;
}

/**
 * The number of dimensions, which is at least 2.
 * @gives double, whole, nonnegative, finite
 */
export function ndims(x: Value): number {
  return sizeOf(x).length;
}

/**
 * The number of rows.
 * @gives finite, whole, nonnegative
 */
export function height(x: Value): number {
  return sizeOf(x)[0];
}

/**
 * The number of columns.
 * @gives finite, whole, nonnegative
 */
export function width(x: Value): number {
  return sizeOf(x)[1];
}

/** Whether `x` has no elements. */
export function isempty(x: Value): boolean {
  return numel(x) === 0;
}

/** Whether `x` is 1×1. */
export function isscalar(x: Value): boolean {
  return numel(x) === 1;
}

/** Whether `x` has two dimensions. */
export function ismatrix(x: Value): boolean {
  return ndims(x) === 2;
}

/** Whether `x` is 1×N. */
export function isrow(x: Value): boolean {
  return ismatrix(x) && height(x) === 1;
}

/** Whether `x` is N×1. */
export function iscolumn(x: Value): boolean {
  return ismatrix(x) && width(x) === 1;
}

/** Whether `x` is 1×N or N×1. */
export function isvector(x: Value): boolean {
  return isrow(x) || iscolumn(x);
}
