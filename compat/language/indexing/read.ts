/** Reading with parentheses. */

import { copySpaced } from "../../../src/dense.ts";
import { LONG_RUN } from "../../../src/kernels/tiles.ts";
import { call, callOutputs } from "../call.ts";
import { type Outputs, withOutputs } from "../outputs.ts";
import type { Cell } from "../values/cell.ts";
import { Collection } from "../values/collection.ts";
import { asArrayValue, asMatrix, simplify } from "../values/convert.ts";
import { copy } from "../values/copy.ts";
import { countOf, sizeOf } from "../values/inspect.ts";
import { Matrix } from "../values/matrix.ts";
import { type Size, sizeFrom } from "../values/size.ts";
import type { StringArray } from "../values/string-array.ts";
import type { ArrayValue, FunctionHandle, Numeric, Plain, Value } from "../values/value.ts";
import { IndexRange } from "./range.ts";
import { blockOf, foldSize, isColon, type Line, lineOf, positionAt, selectInside } from "./selection.ts";
import { copyRun, elementsAt, takeBlock } from "./transfer.ts";

/** What reading a numeric, logical or char array may give. One double is a number. */
type Element = number | boolean | string | Matrix;

/** A subscript that is no single number. What it picks from a `Matrix` is a `Matrix`. */
type Several = Matrix | IndexRange | ":" | boolean;

function isVector(size: Size): boolean {
  let long = 0;
  for (let d = 0; d < size.length; d++) long += +(size[d] !== 1);
  return long === 1;
}

/** The shape of the `count` indices that a subscript stands for. */
function shapeOf(subscript: Value, count: number): Size {
  if (subscript instanceof IndexRange) return [1, count];
  const { size, rows, columns, class: elementClass } = asMatrix(subscript, "An index");
  if (elementClass !== "logical") return size;
  if (size.length === 2 && rows === columns && rows <= 1) return [count, count];
  return rows === 1 && size.length === 2 ? [1, count] : [count, 1];
}

/** The size of `x(subscript)`: that of the subscript, except that a vector indexed by a vector keeps its direction. */
function linearSize(source: Size, subscript: Value, count: number): Size {
  if (typeof subscript === "number" || isColon(subscript)) return [count, 1];
  const size = shapeOf(subscript, count);
  return isVector(source) && isVector(size) ? sizeFrom(source, (length) => (length === 1 ? 1 : count)) : size;
}

/** `array(subscripts...)`, as an array of the same kind. */
export function indexArray<Kind extends ArrayValue>(array: Kind, subscripts: readonly Value[]): Kind {
  const selections = selectInside(array.size, subscripts);
  const counts = sizeFrom(selections, (selection) => selection.count);
  const size = counts.length === 1 ? linearSize(array.size, subscripts[0], counts[0]) : counts;
  return takeBlock(array, blockOf(array.size, selections), size);
}

/** The offset of the element that some numbers name, or -1 if they are anything else or outside. */
export function elementOffset(size: Size, count: number, subscripts: readonly Value[]): number {
  let offset = 0;
  let stride = 1;
  for (let d = 0; d < subscripts.length; d++) {
    const subscript = subscripts[d];
    const length = d === subscripts.length - 1 ? count / stride : d < size.length ? size[d] : 1;
    if (!(typeof subscript === "number" && subscript >= 1 && subscript <= length)) return -1;
    if ((subscript | 0) !== subscript) return -1;
    offset += (subscript - 1) * stride;
    stride *= length;
  }
  return subscripts.length === 0 ? -1 : offset;
}

/** `x(indices)` in one pass; or `undefined` for an error, or for many indices, which are faster checked first. */
function takeNumbered(x: Matrix, indices: Matrix): Matrix | undefined {
  if (indices.count >= LONG_RUN) return undefined;
  const data = elementsAt(x.elements, indices.elements);
  return data && Matrix.of(linearSize(x.size, indices, data.length), data, x.class).seal();
}

/** `x(first:step:last)`, for a range that lies inside. */
function takeStepped(x: Matrix, range: IndexRange): Matrix {
  const result = Matrix.unwritten(linearSize(x.size, range, range.count), x.class);
  copySpaced(x.elements, range.first - 1, range.step, result.writable(), 0, 1, range.count);
  return result;
}

function takeLine(x: Matrix, { first, step, count, size }: Line): Matrix {
  const result = Matrix.unwritten(size, x.class);
  if (step === 1) copyRun(x.elements, first, count, result.writable(), 0);
  else copySpaced(x.elements, first, step, result.writable(), 0, 1, count);
  return result;
}

/** `text(row)`, in time proportional to the result rather than to the text. */
function takeChars(text: string, row: Matrix | IndexRange): string {
  const [selection] = selectInside(sizeOf(text), [row]);
  if (!selection.offsets) return text.slice(selection.first, selection.extent);
  let chars = "";
  for (let k = 0; k < selection.count; k++) chars += text[positionAt(selection, k)];
  return chars;
}

function indexValue(x: Value, ...subscripts: Value[]): Value {
  const first = subscripts[0];
  const indices = subscripts.length === 1 && first instanceof Matrix && first.class === "double" && first;
  if (x instanceof Matrix && !x.sparse) {
    const line = subscripts.length === 2 && lineOf(x, first, subscripts[1]);
    if (line) return takeLine(x, line);
    if (subscripts.length === 1 && first instanceof IndexRange && first.step !== 1 && first.extent <= x.count)
      return takeStepped(x, first);
    const taken = indices && takeNumbered(x, indices);
    if (taken) return taken;
    const offset = elementOffset(x.size, x.count, subscripts);
    if (offset >= 0 && x.class === "double") return x.elements[offset];
    if (offset >= 0 && x.class === "logical") return x.elements[offset] !== 0;
  } else if (typeof x === "string") {
    const offset = elementOffset(sizeOf(x), x.length, subscripts);
    if (offset >= 0) return x[offset];
    if (subscripts.length === 1 && first instanceof IndexRange) return takeChars(x, first);
    if (indices && indices.count > 0 && indices.size[1] === indices.count) return takeChars(x, indices);
  } else if (x instanceof Collection && subscripts.length > 0) return x.read(subscripts);
  if (subscripts.length === 0) return copy(x);
  const result = indexArray(asArrayValue(x, "An indexed value"), subscripts);
  const staysMatrix = x instanceof Matrix && subscripts.some((subscript) => typeof subscript !== "number");
  return staysMatrix ? result : simplify(result);
}

/**
 * `x(i, j, ...)`. A subscript is a number, an array of numbers, a logical mask, a range from `through` or `":"`.
 * @helper
 */
export function index(x: Matrix, i: Several, ...others: Value[]): Matrix;
export function index(x: Matrix, i: Value, j: Several, ...others: Value[]): Matrix;
export function index(x: Matrix, i: Value, j: Value, k: Several, ...others: Value[]): Matrix;
export function index(x: Numeric, i: Several, ...others: Value[]): Numeric;
export function index(x: Numeric, i: Value, j: Several, ...others: Value[]): Numeric;
export function index(x: Plain, ...subscripts: Value[]): Element;
export function index(x: Cell, ...subscripts: Value[]): Cell;
export function index(x: StringArray, ...subscripts: Value[]): StringArray;
export function index(x: Value, ...subscripts: Value[]): Value;
export function index(x: Value, ...subscripts: Value[]): Value {
  if (x instanceof Matrix && x.class === "double" && !x.sparse) {
    const count = subscripts.length;
    const offset = matrixOffset(x, count, subscripts[0], count > 1 ? subscripts[1] : 1);
    if (offset >= 0) return x.elements[offset];
  }
  // Spreading keeps the list from being built at all on the way above.
  return indexValue(x, ...subscripts);
}

/** `elementOffset` for `count` = 1 or 2 subscripts, without a loop or an array, so that it inlines into scalar loops. */
export function matrixOffset(x: Matrix, count: number, i: Value, j: Value): number {
  if (typeof i !== "number" || (i | 0) !== i || i < 1) return -1;
  if (count === 1) return i <= x.count ? i - 1 : -1;
  if (count !== 2 || typeof j !== "number" || (j | 0) !== j || j < 1) return -1;
  return i <= x.rows && j <= x.columns ? i - 1 + (j - 1) * x.rows : -1;
}

/**
 * The value of `end` as subscript number `position` of `count` into `x`; by default, as the only one.
 * @helper
 */
export function end(x: Value | undefined, position: number = 1, count: number = 1): number {
  if (x === undefined) return 0;
  if (count === 1) return countOf(x);
  const size = sizeOf(x);
  return position < count ? (size[position - 1] ?? 1) : foldSize(size, count)[count - 1];
}

function isCallable(value: Value): value is FunctionHandle {
  return typeof value === "function";
}

/**
 * `f(a, b, ...)`: a call if `f` is a function handle or a network, else indexing.
 * @helper
 */
export const invoke: ((f: Value, ...args: Value[]) => Value) &
  Outputs<[f: Value, ...args: Value[]], readonly Value[]> = withOutputs(
  "invoke",
  (f: Value, ...args: Value[]): Value => (isCallable(f) ? call(f, ...args) : index(f, ...args)),
  (count: number, f: Value, ...args: Value[]): readonly Value[] =>
    isCallable(f) ? callOutputs(f, count, args) : [index(f, ...args)],
);
