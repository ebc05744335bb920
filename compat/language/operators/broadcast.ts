/** Implicit expansion, and the classes of its results: the machinery under every two-argument element-wise function. */

import { unfilled } from "#platform/memory";
import { elementwiseUnit, type Operation } from "../../../src/kernels/elementwise.ts";
import { LONG_RUN, passThrough } from "../../../src/kernels/stretches.ts";
import { dispatch } from "../dispatch.ts";
import { MatlabError } from "../errors.ts";
import { BULK, repeatRun } from "../indexing/transfer.ts";
import { fitToClass, isIntegerClass, type MatrixClass } from "../values/classes.ts";
import { simplifyNumeric, toMatrix } from "../values/convert.ts";
import { Matrix } from "../values/matrix.ts";
import { formatSize, type Size, sameSize } from "../values/size.ts";
import { unfilledMatrix } from "../values/unfilled.ts";
import type { Numeric, Value } from "../values/value.ts";

/**
 * Fills every one of `out[k]` up to `out[stop - 1]` from `a[i]` and `b[j]`, which advance by `di` and `dj` (0 or 1).
 * Each common operation has a loop of its own, because a shared loop would pay for a call per element.
 */
export type Loop = (
  out: Float64Array,
  k: number,
  stop: number,
  a: Float64Array,
  i: number,
  di: number,
  b: Float64Array,
  j: number,
  dj: number,
) => void;

/**
 * The loop for an operation that costs much more than a call.
 * @__NO_SIDE_EFFECTS__
 */
export function loopOf(operation: (x: number, y: number) => number): Loop {
  return (out, k, stop, a, i, di, b, j, dj) => {
    for (; k < stop; k++, i += di, j += dj) out[k] = operation(a[i], b[j]);
  };
}

/**
 * A loop that leaves long runs to the kernel which gives the same results.
 * @__NO_SIDE_EFFECTS__
 */
export function vectorised(operation: Operation, loop: Loop): Loop {
  return (out, k, stop, a, i, di, b, j, dj) => {
    if (stop - k < LONG_RUN) return loop(out, k, stop, a, i, di, b, j, dj);
    const unit = elementwiseUnit();
    passThrough(unit, unit.kernels[operation], out, k, stop, a, i, di, b, j, dj);
  };
}

/** The size to which two arrays expand. */
export function broadcastSize(caller: string, a: Size, b: Size): Size {
  if (sameSize(a, b)) return a;
  const size: number[] = [];
  for (let d = 0; d < a.length || d < b.length; d++) {
    const m = a[d] ?? 1;
    const n = b[d] ?? 1;
    if (m !== n && m !== 1 && n !== 1) {
      const hint = sameSize(a, b.toReversed()) ? " Transpose one of them." : "";
      throw new MatlabError(
        `${caller}: arrays have incompatible sizes for this operation, ${formatSize(a)} and ${formatSize(b)}.${hint}`,
        "MATLAB:sizeDimensionsMustMatch",
      );
    }
    size.push(m === 1 ? n : m);
  }
  return size;
}

/** One dimension of the result, and how far a step along it moves in each operand. */
interface Axis {
  length: number;
  readonly stepA: number;
  readonly stepB: number;
}

/** The dimensions to walk, with neighbours merged wherever one run covers both. */
function axesOf(size: Size, a: Size, b: Size): Axis[] {
  const axes: Axis[] = [];
  for (let d = 0, strideA = 1, strideB = 1; d < size.length; d++) {
    const length = size[d];
    if (length === 1) continue;
    const stepA = a[d] === length ? strideA : 0;
    const stepB = b[d] === length ? strideB : 0;
    const last = axes.at(-1);
    if (last && stepA === last.stepA * last.length && stepB === last.stepB * last.length)
      last.length *= length;
    else axes.push({ length, stepA, stepB });
    strideA *= a[d] ?? 1;
    strideB *= b[d] ?? 1;
  }
  return axes;
}

/** Fills `tile` with copies of a column. */
function spreadColumn(tile: Float64Array, column: Float64Array): void {
  tile.set(column);
  repeatRun(tile, 0, column.length, tile.length);
}

/** Fills `tile` with a run of `length` for each of `row[start..end)`. */
function spreadRow(tile: Float64Array, row: Float64Array, start: number, end: number, length: number): void {
  for (let j = start, k = 0; j < end; j++, k += length) {
    const value = row[j];
    if (length < BULK) for (let i = k; i < k + length; i++) tile[i] = value;
    else tile.fill(value, k, k + length);
  }
}

/** The elements over which a vector is spread at one time, so that they stay in the cache. */
const TILE: number = 8192;

/** Gives the array that holds an operand's expansion for the elements `k` up to `stop`, and where that starts. */
type Tiles = (k: number, stop: number) => [data: Float64Array, start: number];

/** A matrix is read where it lies. A column or a row is spread over a tile of `length` elements. */
function tilesOf(data: Float64Array, down: number, across: number, rows: number, length: number): Tiles {
  if (down !== 0 && across !== 0) return (k) => [data, k];
  const tile = unfilled(length);
  if (across === 0) spreadColumn(tile, data);
  return (k, stop) => {
    if (down === 0) spreadRow(tile, data, k / rows, stop / rows, rows);
    return [tile, 0];
  };
}

/** Expands over two axes a tile at a time, so that one long run does the work of many short ones. */
function expandTiles(out: Float64Array, a: Matrix, b: Matrix, [down, across]: Axis[], loop: Loop): void {
  const rows = down.length;
  const length = Math.min(out.length, rows * Math.floor(TILE / rows));
  const left = tilesOf(a.data, down.stepA, across.stepA, rows, length);
  const right = tilesOf(b.data, down.stepB, across.stepB, rows, length);
  for (let k = 0; k < out.length; k += length) {
    const stop = Math.min(k + length, out.length);
    const [x, i] = left(k, stop);
    const [y, j] = right(k, stop);
    loop(out, k, stop, x, i, 1, y, j, 1);
  }
}

function expand(result: Matrix, a: Matrix, b: Matrix, loop: Loop): void {
  const axes = axesOf(result.size, a.size, b.size);
  const [run] = axes;
  const { data, count } = result;
  if (axes.length === 2 && count >= LONG_RUN && run.length < TILE / 4) {
    expandTiles(data, a, b, axes, loop);
    return;
  }
  let k = 0;
  const walk = (level: number, i: number, j: number): void => {
    const { length, stepA, stepB } = axes[level];
    for (let n = 0; n < length; n++, i += stepA, j += stepB) {
      if (level > 1) walk(level - 1, i, j);
      else {
        loop(data, k, k + run.length, a.data, i, run.stepA, b.data, j, run.stepB);
        k += run.length;
      }
    }
  };
  walk(axes.length - 1, 0, 0);
}

/** Runs `loop` over two matrices with implicit expansion. The result is labelled `resultClass`, not rounded to it. */
export function broadcast(
  caller: string,
  a: Matrix,
  b: Matrix,
  loop: Loop,
  resultClass: MatrixClass = "double",
): Matrix {
  const size = b.count === 1 ? a.size : a.count === 1 ? b.size : broadcastSize(caller, a.size, b.size);
  const result = unfilledMatrix(size, resultClass);
  const { count } = result;
  if (count === 0) return result;
  if ((a.count === count || a.count === 1) && (b.count === count || b.count === 1)) {
    loop(result.data, 0, count, a.data, 0, a.count === 1 ? 0 : 1, b.data, 0, b.count === 1 ? 0 : 1);
  } else expand(result, a, b, loop);
  return result;
}

const pickFirst: Loop = (out, k, stop, a, i, di) => {
  for (; k < stop; k++, i += di) out[k] = a[i];
};

/** For each element of the expansion of `size` against `other`, its 0-based offset in the array of `size`. */
export function expandedOffsets(caller: string, size: Size, other: Size): Matrix {
  const offsets = Matrix.of(size);
  for (let i = 0; i < offsets.count; i++) offsets.data[i] = i;
  return broadcast(caller, offsets, Matrix.of(other), pickFirst);
}

/** The class of an arithmetic result: an integer class wins, then single, then double. */
export function arithmeticClass(caller: string, a: MatrixClass, b: MatrixClass): MatrixClass {
  if (a === "double" && b === "double") return a;
  if (isIntegerClass(a)) {
    if (a === b || !isIntegerClass(b)) return a;
    throw new MatlabError(
      `${caller}: integers of different classes, ${a} and ${b}, cannot be combined. Convert one of them.`,
      "MATLAB:mixedClasses",
    );
  }
  if (isIntegerClass(b)) return b;
  return a === "single" || b === "single" ? "single" : "double";
}

/** An operand as the operation sees it: a double beside a single is first rounded to single. */
export function operandBeside(operand: Matrix, other: Matrix): Matrix {
  if (other.class !== "single" || operand.class !== "double") return operand;
  return Matrix.of(operand.size, fitToClass(operand.data.slice(), "single"), "single");
}

/** The forms of an element-wise function of two arguments. */
export interface Arithmetic {
  (a: number | boolean, b: number | boolean): number;
  (a: Matrix, b: Value): Matrix;
  (a: Value, b: Matrix): Matrix;
  (a: Value, b: Value): Numeric;
}

/**
 * An element-wise function of two values under MATLAB's class rules, true to the `Arithmetic` forms. The result is
 * sparse if `either` operand is, or only if `both` are. Callers deal with two numbers first, for speed.
 */
export function arithmetic(
  caller: string,
  a: Value,
  b: Value,
  loop: Loop,
  sparseIf: "either" | "both" = "either",
): Numeric {
  const overloaded = dispatch(caller, a, b);
  if (overloaded !== undefined) return overloaded;
  const x = toMatrix(a, `${caller}: the first argument`);
  const y = toMatrix(b, `${caller}: the second argument`);
  const resultClass = arithmeticClass(caller, x.class, y.class);
  const result = broadcast(caller, operandBeside(x, y), operandBeside(y, x), loop, resultClass);
  fitToClass(result.data, resultClass);
  result.sparse = sparseIf === "both" ? x.sparse && y.sparse : x.sparse || y.sparse;
  return x === a || y === b ? result : simplifyNumeric(result);
}
