/** Implicit expansion, and the classes of its results: the machinery under every two-argument element-wise function. */

import { dispatch } from "../dispatch.ts";
import { MatlabError } from "../errors.ts";
import { temporaryArray } from "../values/allocator.ts";
import { fitToClass, type MatrixClass } from "../values/classes.ts";
import { asMatrix, simplifyNumeric } from "../values/convert.ts";
import { Matrix } from "../values/matrix.ts";
import { allowedCount, formatSize, type Size, sameSize } from "../values/size.ts";
import type { Numeric, Value } from "../values/value.ts";
import { arithmeticClass, operandBeside } from "./promotion.ts";

/** Up to this many elements, a loop in JavaScript is done before a kernel would have started. */
export const MOST_FOR_LOOP: number = 128;

/** An operand of an element-wise function. */
export type Numbers = Matrix | number;

/**
 * Fills every one of `out[k]` up to `out[stop - 1]` from `a[i]` and `b[j]`, which advance by `di` and `dj` (0 or 1).
 * Each common operation has a loop of its own, because a shared loop would pay for a call per element.
 */
export interface Loop {
  (
    out: Float64Array,
    k: number,
    stop: number,
    a: Float64Array,
    i: number,
    di: number,
    b: Float64Array,
    j: number,
    dj: number,
  ): void;
  /** The same result from a kernel, for large operands, if their shapes suit it. */
  fused?(a: Numbers, b: Numbers, size: Size, resultClass: MatrixClass): Matrix | undefined;
}

/**
 * The loop for an operation that costs much more than a call.
 * @__NO_SIDE_EFFECTS__
 */
export function loopOf(operation: (x: number, y: number) => number): Loop {
  return (out, k, stop, a, i, di, b, j, dj) => {
    for (; k < stop; k++, i += di, j += dj) out[k] = operation(a[i], b[j]);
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

function expand(result: Matrix, a: Matrix, b: Matrix, loop: Loop): void {
  const axes = axesOf(result.size, a.size, b.size);
  const [run] = axes;
  const [out, x, y] = [result.writable(), a.elements, b.elements];
  let k = 0;
  const walk = (level: number, i: number, j: number): void => {
    const { length, stepA, stepB } = axes[level];
    for (let n = 0; n < length; n++, i += stepA, j += stepB) {
      if (level > 1) walk(level - 1, i, j);
      else {
        loop(out, k, k + run.length, x, i, run.stepA, y, j, run.stepB);
        k += run.length;
      }
    }
  };
  walk(axes.length - 1, 0, 0);
}

/** Where a loop finds an operand that is a number. */
const NUMBER: Float64Array = /* @__PURE__ */ new Float64Array(1);

function elementsOf(operand: Numbers): Float64Array {
  if (typeof operand !== "number") return operand.elements;
  NUMBER[0] = operand;
  return NUMBER;
}

/**
 * Runs `loop` over two operands, at most one of them a number, with implicit expansion. The result is labelled
 * `resultClass`, not rounded to it.
 */
export function broadcast(
  caller: string,
  a: Numbers,
  b: Numbers,
  loop: Loop,
  resultClass: MatrixClass = "double",
): Matrix {
  // Short operands of one size, or one and a number, are what loops over samples spend their time on.
  const model = typeof a === "number" ? (b as Matrix) : a;
  const { count } = model;
  if (count > MOST_FOR_LOOP || (typeof b !== "number" && b.size !== model.size))
    return broadcastAny(caller, a, b, loop, resultClass);
  const out = temporaryArray(count);
  loop(
    out,
    0,
    count,
    elementsOf(a),
    0,
    typeof a === "number" ? 0 : 1,
    elementsOf(b),
    0,
    typeof b === "number" ? 0 : 1,
  );
  return model.like(out, resultClass);
}

function broadcastAny(caller: string, a: Numbers, b: Numbers, loop: Loop, resultClass: MatrixClass): Matrix {
  // An operand with one element is `undefined` here.
  const x = typeof a !== "number" && a.count !== 1 ? a : undefined;
  const y = typeof b !== "number" && b.count !== 1 ? b : undefined;
  const size = x && y ? broadcastSize(caller, x.size, y.size) : ((x ?? y)?.size ?? [1, 1]);
  const count = allowedCount(size);
  const fused = count > MOST_FOR_LOOP && loop.fused?.(a, b, size, resultClass);
  if (fused) return fused;
  const result = Matrix.unwritten(size, resultClass);
  if (count === 0) return result;
  if (x && y && (x.count !== count || y.count !== count)) expand(result, x, y, loop);
  else loop(result.writable(), 0, count, elementsOf(a), 0, x ? 1 : 0, elementsOf(b), 0, y ? 1 : 0);
  return result;
}

/** Whether a value is a full matrix of doubles, for which no rule of class applies. */
export function isDoubles(value: Value): value is Matrix {
  return value instanceof Matrix && value.class === "double" && !value.sparse;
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

/**
 * The forms of an element-wise function of two arguments.
 * @gives promoted class, broadcast size
 */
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
  const isPlain = isDoubles(a)
    ? typeof b === "number" || isDoubles(b)
    : typeof a === "number" && isDoubles(b);
  return isPlain
    ? broadcast(caller, a as Numbers, b as Numbers, loop)
    : arithmeticOfAny(caller, a, b, loop, sparseIf);
}

function arithmeticOfAny(
  caller: string,
  a: Value,
  b: Value,
  loop: Loop,
  sparseIf: "either" | "both",
): Numeric {
  const overloaded = dispatch(caller, a, b);
  if (overloaded !== undefined) return overloaded;
  const x = asMatrix(a, `${caller}: the first argument`);
  const y = asMatrix(b, `${caller}: the second argument`);
  const resultClass = arithmeticClass(caller, x.class, y.class);
  const result = broadcast(caller, operandBeside(x, y), operandBeside(y, x), loop, resultClass);
  if (resultClass !== "double") fitToClass(result.writable(), resultClass);
  result.sparse = sparseIf === "both" ? x.sparse && y.sparse : x.sparse || y.sparse;
  return x === a || y === b ? result : simplifyNumeric(result);
}
