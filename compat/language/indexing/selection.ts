/** Subscripts, checked and turned into 0-based positions. */
import { convertIndices, nonzeroOffsets } from "../../../src/kernels/offsets.ts";
import { LONG_RUN } from "../../../src/kernels/tiles.ts";
import { MatlabError } from "../errors.ts";
import { asMatrix } from "../values/convert.ts";
import { Matrix } from "../values/matrix.ts";
import { allowedCount, asInteger, elementCount, formatSize, type Size } from "../values/size.ts";
import type { Value } from "../values/value.ts";
import { IndexRange } from "./range.ts";

/** The positions that one subscript picks. */
export interface Selection {
  readonly count: number;
  /** Where they start, if they are consecutive. */
  readonly first: number;
  /** The positions, unless they are consecutive. */
  readonly offsets: Int32Array | undefined;
  /** The length that a dimension needs to hold them all. */
  readonly extent: number;
}

/** Any indexing, seen as picking rows and columns of a matrix whose columns are `stride` apart. */
export interface Block {
  readonly rows: Selection;
  readonly columns: Selection;
  readonly stride: number;
}

/** `count` consecutive positions. */
export function span(first: number, count: number): Selection {
  const extent = count === 0 ? 0 : asInteger(first + count);
  return { count: asInteger(count), first: asInteger(first), offsets: undefined, extent };
}

export function positionAt({ offsets, first }: Selection, k: number): number {
  return offsets ? offsets[k] : first + k;
}

export function isColon(subscript: Value): boolean {
  if (!(subscript instanceof Matrix)) return subscript === ":";
  return subscript.class === "char" && subscript.count === 1 && subscript.elements[0] === 58;
}

function badIndex(value: number): MatlabError {
  const hint = value === 0 ? " Indices start at 1." : "";
  return new MatlabError(
    `Array indices must be positive integers or logical values, but one is ${value}.${hint}`,
    "MATLAB:badsubscript",
  );
}

/** The positions of the true elements of a logical array. */
function selectMask(mask: Float64Array): Selection {
  const offsets = nonzeroOffsets(mask);
  const count = offsets.length;
  return { count, first: 0, offsets, extent: count === 0 ? 0 : offsets[count - 1] + 1 };
}

/** Whether the first and last of some indices are those of a range `a:b` of that length. */
function mayBeRange(indices: Float64Array): boolean {
  const last = indices.length - 1;
  return Number.isInteger(indices[0]) && indices[0] >= 1 && indices[last] === indices[0] + last;
}

function countsUp(indices: Float64Array): boolean {
  let k = 0;
  for (; k + 3 < indices.length; k += 4) {
    const start = indices[0] + k;
    if (indices[k] !== start || indices[k + 1] !== start + 1) return false;
    if (indices[k + 2] !== start + 2 || indices[k + 3] !== start + 3) return false;
  }
  for (; k < indices.length; k++) if (indices[k] !== indices[0] + k) return false;
  return true;
}

function selectNumbers(indices: Float64Array): Selection {
  const count = indices.length;
  if (count === 0) return span(0, 0);
  if (mayBeRange(indices) && countsUp(indices)) return span(indices[0] - 1, count);
  const offsets = new Int32Array(count);
  let extent = count < LONG_RUN ? 0 : convertIndices(indices, offsets);
  if (extent > 0) return { count, first: 0, offsets, extent };
  for (let k = 0; k < count; k++) {
    const value = indices[k];
    const whole = value | 0;
    if ((whole !== value && !Number.isInteger(value)) || value < 1) throw badIndex(value);
    if (value > extent) extent = value;
    offsets[k] = whole - 1;
  }
  return { count, first: 0, offsets, extent: asInteger(extent) };
}

function selectRange({ first, step, count, extent }: IndexRange): Selection {
  if (step === 1) return span(first - 1, count);
  const offsets = new Int32Array(count);
  for (let k = 0; k < count; k++) offsets[k] = first - 1 + k * step;
  return { count, first: 0, offsets, extent };
}

/** What a subscript picks along a dimension of the given length. It may reach beyond that length. */
export function select(subscript: Value, length: number): Selection {
  if (typeof subscript === "number") {
    if (Number.isInteger(subscript) && subscript >= 1) return span(subscript - 1, 1);
    throw badIndex(subscript);
  }
  if (isColon(subscript)) return span(0, length);
  if (subscript instanceof IndexRange) return selectRange(subscript);
  const matrix = asMatrix(subscript, "An index");
  return matrix.class === "logical" ? selectMask(matrix.elements) : selectNumbers(matrix.elements);
}

/** A size as `count` subscripts see it: the last one runs over all remaining dimensions. */
export function foldSize(size: Size, count: number): Size {
  if (size.length === count) return size;
  if (count === 1) return [elementCount(size)];
  const folded: number[] = [];
  for (let d = 0; d < count - 1; d++) folded.push(size[d] ?? 1);
  folded.push(elementCount(size.slice(count - 1)));
  return folded;
}

/** The error for subscript number `d` (0-based) of `count` reaching `extent`. */
export function outOfBounds(size: Size, d: number, count: number, extent: number): MatlabError {
  const opening =
    count === 1
      ? "Index exceeds the number of array elements"
      : `Index in position ${d + 1} exceeds array bounds`;
  return new MatlabError(
    `${opening}: it is ${extent}, and the array is ${formatSize(size)}.`,
    "MATLAB:badsubscript",
  );
}

/** The selections of subscripts that must all lie inside an array. */
export function selectInside(size: Size, subscripts: readonly Value[]): Selection[] {
  const lengths = foldSize(size, subscripts.length);
  const selections: Selection[] = [];
  for (let d = 0; d < subscripts.length; d++) {
    const selection = select(subscripts[d], lengths[d]);
    if (selection.extent > lengths[d]) throw outOfBounds(size, d, subscripts.length, selection.extent);
    selections.push(selection);
  }
  return selections;
}

/** The offsets of all the elements of a block, in column order. */
export function offsetsOf({ rows, columns, stride }: Block): Int32Array {
  const offsets = new Int32Array(allowedCount([rows.count, columns.count]));
  for (let j = 0, k = 0; j < columns.count; j++) {
    const base = stride * positionAt(columns, j);
    for (let i = 0; i < rows.count; i++) offsets[k++] = base + positionAt(rows, i);
  }
  return offsets;
}

/** One selection over two neighbouring dimensions, the first of which has the given length. */
function merge(rows: Selection, columns: Selection, stride: number): Selection {
  const count = rows.count * columns.count;
  if (!rows.offsets && !columns.offsets && (rows.count === stride || columns.count === 1)) {
    return span(rows.first + stride * columns.first, count);
  }
  return { count, first: 0, offsets: offsetsOf({ rows, columns, stride }), extent: stride * columns.extent };
}

/** The block that selections pick in an array of the given size. */
export function blockOf(size: Size, selections: readonly Selection[]): Block {
  const last = selections.length - 1;
  let columns = last === 0 ? span(0, 1) : selections[last];
  for (let d = last - 1; d > 0; d--) columns = merge(selections[d], columns, size[d] ?? 1);
  return { rows: selections[0], columns, stride: asInteger(size[0]) };
}

/** One whole row or column of a matrix: `count` elements that lie `step` apart. */
export interface Line {
  readonly first: number;
  readonly step: number;
  readonly count: number;
  readonly size: Size;
}

function isWithin(subscript: Value, length: number): subscript is number {
  return (
    typeof subscript === "number" && (subscript | 0) === subscript && subscript >= 1 && subscript <= length
  );
}

/** The line that `(i, :)` or `(:, j)` names inside a matrix. Loops over samples use these most, so they have a short cut. */
export function lineOf({ rows, columns }: Matrix, i: Value, j: Value): Line | undefined {
  if (i === ":" && isWithin(j, columns))
    return { first: ((j | 0) - 1) * rows, step: 1, count: rows, size: [rows, 1] };
  if (j === ":" && isWithin(i, rows))
    return { first: (i | 0) - 1, step: rows, count: columns, size: [1, columns] };
  return undefined;
}
