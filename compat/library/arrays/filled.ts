/** Arrays of one repeated value. */

import { deferred, isLarge } from "../../language/operators/fusion.ts";
import { isPooled } from "../../language/values/allocator.ts";
import { fitToClass, isMatrixClass, type MatrixClass } from "../../language/values/classes.ts";
import { mismatch, toMatrix, toText } from "../../language/values/convert.ts";
import { toSize } from "../../language/values/dimensions.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import { allowedCount } from "../../language/values/size.ts";
import type { Logical, Numeric, Value } from "../../language/values/value.ts";

/** Zeros of the size that `args` give, and of the class that may follow it as a name or as `'like', x`. */
export function allocate(caller: string, args: readonly Value[], usual: MatrixClass = "double"): Matrix {
  const at = args.findIndex(isText);
  if (at < 0) return Matrix.of(toSize(args, caller), undefined, usual);
  const result = Matrix.of(toSize(args.slice(0, at), caller));
  const name = toText(args[at], caller);
  if (name === "like" && at === args.length - 2) {
    const model = toMatrix(args[at + 1], `${caller}: the value after 'like'`);
    result.class = model.class;
    result.sparse = model.sparse;
  } else if (at === args.length - 1 && isMatrixClass(name) && name !== "char") {
    result.class = name;
  } else throw mismatch(`${caller}: what follows the size`, "a numeric class, or 'like' and an array", name);
  return result;
}

function isNumber(value: Value): boolean {
  return typeof value === "number";
}

function filled(
  caller: string,
  value: number,
  args: readonly Value[],
  usual: MatrixClass = "double",
): Matrix {
  if (args.every(isNumber)) {
    const size = toSize(args, caller);
    if (isLarge(allowedCount(size))) return deferred(value, size, usual);
    const result = Matrix.unwritten(size, usual);
    result.writable().fill(value);
    return result;
  }
  const result = allocate(caller, args, usual);
  if (!Object.is(fitToClass(Float64Array.of(value), result.class)[0], value)) {
    throw mismatch(`${caller}: the class`, "'double' or 'single'", result.class);
  }
  result.writable().fill(value);
  return result;
}

/**
 * An array of zeros: `zeros(n)` is n×n; also `zeros(m, n, ...)` and `zeros([m n ...])`, then a class or `'like', x`.
 * @gives same class, given size, whole, nonnegative
 */
export function zeros(...size: Value[]): Matrix {
  // A large array comes from the system as zeros, and costs nothing until it is written.
  const isSmall = size.every(isNumber) && isPooled(allowedCount(toSize(size, "zeros")));
  return isSmall ? filled("zeros", 0, size) : allocate("zeros", size);
}

/**
 * An array of ones, with the arguments of `zeros`.
 * @gives same class, given size, whole, nonnegative
 */
export function ones(...size: Value[]): Matrix {
  return filled("ones", 1, size);
}

/**
 * Not a number, or with the arguments of `zeros` an array of it.
 * @gives same class, given size
 */
export function NaN_(): number;
export function NaN_(...size: [Value, ...Value[]]): Matrix;
export function NaN_(...size: Value[]): Numeric;
export function NaN_(...size: Value[]): Numeric {
  return size.length === 0 ? NaN : filled("NaN", NaN, size);
}

/**
 * Infinity, or with the arguments of `zeros` an array of it.
 * @gives same class, given size
 */
export function Inf(): number;
export function Inf(...size: [Value, ...Value[]]): Matrix;
export function Inf(...size: Value[]): Numeric;
export function Inf(...size: Value[]): Numeric {
  return size.length === 0 ? Infinity : filled("Inf", Infinity, size);
}

/**
 * Logical 1, or with the arguments of `zeros` an array of it.
 * @gives logical, given size
 */
export function true_(): boolean;
export function true_(...size: [Value, ...Value[]]): Matrix;
export function true_(...size: Value[]): Logical;
export function true_(...size: Value[]): Logical {
  return size.length === 0 ? true : filled("true", 1, size, "logical");
}

/**
 * Logical 0, or with the arguments of `zeros` an array of it.
 * @gives logical, given size
 */
export function false_(): boolean;
export function false_(...size: [Value, ...Value[]]): Matrix;
export function false_(...size: Value[]): Logical;
export function false_(...size: Value[]): Logical {
  return size.length === 0 ? false : filled("false", 0, size, "logical");
}

/**
 * The same as `NaN`.
 * @gives same class, given size
 */
export const nan: typeof NaN_ = NaN_;

/**
 * The same as `Inf`.
 * @gives same class, given size
 */
export const inf: typeof Inf = Inf;
