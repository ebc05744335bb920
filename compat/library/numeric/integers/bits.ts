import { arithmetic, loopOf } from "../../../language/operators/broadcast.ts";
import { arithmeticClass } from "../../../language/operators/promotion.ts";
import { INTEGER_RANGES, isIntegerClass, type MatrixClass } from "../../../language/values/classes.ts";
import { mismatch, toInteger, toMatrix } from "../../../language/values/convert.ts";
import { Matrix } from "../../../language/values/matrix.ts";
import type { Numeric, Value } from "../../../language/values/value.ts";

const WORD: number = 2 ** 32;

function classIn(name: string, value: Value): MatrixClass {
  return toMatrix(value, `${name}: an argument`).class;
}

/** The values whose bits a class holds exactly. */
function rangeOf(bitClass: MatrixClass): readonly [number, number] {
  const [low, high] = isIntegerClass(bitClass) ? INTEGER_RANGES[bitClass] : [0, Infinity];
  return [Math.max(low, -(2 ** 53)), Math.min(high, 2 ** 53)];
}

function checkBits(name: string, x: number, [low, high]: readonly [number, number]): number {
  if (Number.isInteger(x) && x >= low && x <= high) return x;
  throw mismatch(`${name}: an argument`, `a whole number from ${low} to ${high}`, x);
}

/** An operation on the bits of two values. Two logicals give a logical, and anything else a number. */
export interface Bitwise {
  (a: boolean, b: boolean): boolean;
  (a: number, b: number | boolean): number;
  (a: number | boolean, b: number): number;
  (a: Matrix, b: Value): Matrix;
  (a: Value, b: Matrix): Matrix;
  (a: Value, b: Value): Numeric | boolean;
}

/**
 * Extends one of JavaScript's 32-bit operators to all exact whole numbers, a half at a time.
 * @__NO_SIDE_EFFECTS__
 */
function bitwise(name: string, operator: (x: number, y: number) => number): Bitwise {
  return ((a: Value, b: Value): Numeric | boolean => {
    if (typeof a === "boolean" && typeof b === "boolean") return operator(+a, +b) !== 0;
    if (typeof a === "number" && typeof b === "number" && a >>> 0 === a && b >>> 0 === b)
      return operator(a, b) >>> 0;
    const [first, second] = [classIn(name, a), classIn(name, b)];
    const range = rangeOf(arithmeticClass(name, first, second));
    const upper = (x: number): number => Math.floor(checkBits(name, x, range) / WORD);
    const result = arithmetic(
      name,
      a,
      b,
      loopOf((x, y) => operator(upper(x), upper(y)) * WORD + (operator(x, y) >>> 0)),
    );
    if (first !== "logical" || second !== "logical") return result;
    const { size, data } = toMatrix(result, name);
    return Matrix.of(size, data, "logical");
  }) as Bitwise;
}

/** The bits that are set in both whole numbers. */
export const bitand: Bitwise = bitwise("bitand", (x, y) => x & y);

/** The bits that are set in either whole number. */
export const bitor: Bitwise = bitwise("bitor", (x, y) => x | y);

/** The bits that are set in just one of two whole numbers. */
export const bitxor: Bitwise = bitwise("bitxor", (x, y) => x ^ y);

/** Applies `change` to the bits of `a` and a count. Bits that overflow the class of `a` are dropped. */
function changeBits(
  name: string,
  a: Value,
  counts: Value,
  change: (bits: bigint, count: number) => bigint,
): Numeric {
  const bitClass = classIn(name, a);
  const range = rangeOf(bitClass);
  const [low, high] = INTEGER_RANGES[isIntegerClass(bitClass) ? bitClass : "uint64"];
  const width = Math.round(Math.log2(high - low));
  const wrap = low < 0 ? BigInt.asIntN : BigInt.asUintN;
  const loop = loopOf((x, count) => Number(wrap(width, change(BigInt(checkBits(name, x, range)), count))));
  const { size, data } = toMatrix(counts, `${name}: the second argument`);
  return arithmetic(name, a, typeof counts === "number" ? counts : Matrix.of(size, data), loop);
}

/** `a` with its bits moved `k` places to the left, or to the right for a negative `k`. */
export function bitshift(a: number, k: number): number;
export function bitshift(a: Value, k: Value): Numeric;
export function bitshift(a: Value, k: Value): Numeric {
  return changeBits(
    "bitshift",
    a,
    k,
    (bits, count) => bits << BigInt(Math.min(64, toInteger(count, "bitshift: k"))),
  );
}

function maskAt(position: number, name: string): bigint {
  return 1n << BigInt(checkBits(name, position, [1, 64]) - 1);
}

/** The bit of `a` at a position, where 1 is the lowest. */
export function bitget(a: number, position: number): number;
export function bitget(a: Value, position: Value): Numeric;
export function bitget(a: Value, position: Value): Numeric {
  return changeBits("bitget", a, position, (bits, at) => (bits & maskAt(at, "bitget") ? 1n : 0n));
}

/** `a` with the bit at a position set to `bit`, by default 1. */
export function bitset(a: Value, position: Value, bit: Value = 1): Numeric {
  const set = toInteger(bit, "bitset: the bit") !== 0;
  return changeBits("bitset", a, position, (bits, at) =>
    set ? bits | maskAt(at, "bitset") : bits & ~maskAt(at, "bitset"),
  );
}

/** The complement of the bits of integers of at most 32 bits. */
export function bitcmp(a: Value): Numeric {
  if (rangeOf(classIn("bitcmp", a))[1] >= WORD)
    throw mismatch("bitcmp: a", "of an integer class of at most 32 bits", a);
  return changeBits("bitcmp", a, 0, (bits) => ~bits);
}
