import { raised } from "../../../src/kernels/elementwise.ts";
import { holdsForAny } from "../../../src/kernels/expression.ts";
import { combineComplex } from "../complex/complex-array.ts";
import { dispatch } from "../dispatch.ts";
import { toMatrix } from "../values/convert.ts";
import type { Matrix } from "../values/matrix.ts";
import { StringArray } from "../values/string-array.ts";
import type { Numeric, Plain, Value } from "../values/value.ts";
import { arithmetic, isDoubles, type Loop } from "./broadcast.ts";
import { chain } from "./chain.ts";
import { vectorised } from "./fusion.ts";
import { mapStringPairs } from "./string-pairs.ts";

const add: Loop = vectorised("add", (out, k, stop, a, i, di, b, j, dj) => {
  for (; k < stop; k++, i += di, j += dj) out[k] = a[i] + b[j];
});

export const subtract: Loop = vectorised("subtract", (out, k, stop, a, i, di, b, j, dj) => {
  for (; k < stop; k++, i += di, j += dj) out[k] = a[i] - b[j];
});

const multiply: Loop = vectorised("multiply", (out, k, stop, a, i, di, b, j, dj) => {
  for (; k < stop; k++, i += di, j += dj) out[k] = a[i] * b[j];
});

const divide: Loop = vectorised("divide", (out, k, stop, a, i, di, b, j, dj) => {
  for (; k < stop; k++, i += di, j += dj) out[k] = a[i] / b[j];
});

const divideInto: Loop = (out, k, stop, a, i, di, b, j, dj) => {
  for (; k < stop; k++, i += di, j += dj) out[k] = b[j] / a[i];
};

const raise: Loop = (out, k, stop, a, i, di, b, j, dj) => {
  for (; k < stop; k++, i += di, j += dj) out[k] = realPower(a[i], b[j]);
};

/** `raise` for an exponent that needs none of `realPower`'s special cases. */
const raiseGenerally: Loop = vectorised("pow", (out, k, stop, a, i, di, b, j, dj) => {
  for (; k < stop; k++, i += di, j += dj) out[k] = raised(a[i], b[j]);
});

const invert: Loop = vectorised("reciprocal", (out, k, stop, a, i, di) => {
  for (; k < stop; k++, i += di) out[k] = 1 / a[i];
});

const invertSquare: Loop = vectorised("inverseSquare", (out, k, stop, a, i, di) => {
  for (; k < stop; k++, i += di) out[k] = 1 / (a[i] * a[i]);
});

const squareRoot: Loop = vectorised("sqrt", (out, k, stop, a, i, di) => {
  for (; k < stop; k++, i += di) out[k] = Math.sqrt(a[i]);
});

const square: Loop = vectorised("square", (out, k, stop, a, i, di) => {
  for (; k < stop; k++, i += di) out[k] = a[i] * a[i];
});

const cube: Loop = vectorised("cube", (out, k, stop, a, i, di) => {
  for (; k < stop; k++, i += di) out[k] = a[i] * a[i] * a[i];
});

/** `x^y` for two numbers. The result must be real. */
function realPower(x: number, y: number): number {
  if (y === 2) return x * x;
  if (y === 3) return x * x * x;
  if (y === 4) return x * x * (x * x);
  if (y === -2) return 1 / (x * x);
  return y === -1 ? 1 / x : generalPower(x, y);
}

function generalPower(x: number, y: number): number {
  if (Number.isInteger(y)) {
    if (y >= 0 || !Number.isInteger(x)) return raised(x, y);
    // Dividing by an exact power rounds once, so that 10^-5 equals 1e-5.
    const inverse = raised(x, -y);
    return Math.abs(inverse) <= 1e22 ? 1 / inverse : raised(x, y);
  }
  if (y === 0.5) return Math.sqrt(x);
  // JavaScript alone makes 1^Inf NaN.
  return x === 1 || (x === -1 && !Number.isNaN(y)) ? 1 : raised(x, y);
}

function isFraction(x: number): boolean {
  return Number.isFinite(x) && !Number.isInteger(x);
}

/** Whether a negative base may meet a fractional exponent. */
function leavesRealLine(a: Value, b: Value): boolean {
  const isFractional =
    typeof b === "number" ? isFraction(b) : toMatrix(b, "power: the exponent").data.some(isFraction);
  if (!isFractional) return false;
  return typeof a === "number" ? a < 0 : holdsForAny("less", toMatrix(a, "power: the base").data, 0);
}

function powerLoop(exponent: Value): Loop {
  if (typeof exponent !== "number") return raise;
  if (exponent === 2) return square;
  if (exponent === 3) return cube;
  if (exponent === -1) return invert;
  if (exponent === -2) return invertSquare;
  if (exponent === 0.5) return squareRoot;
  return isFraction(exponent) || (exponent > 4 && exponent < Infinity) ? raiseGenerally : raise;
}

function addArrays(a: Value, b: Value): Numeric | StringArray {
  if (!(a instanceof StringArray || b instanceof StringArray)) return arithmetic("plus", a, b, add, "both");
  const overloaded = dispatch("plus", a, b);
  if (overloaded !== undefined) return overloaded;
  const { size, items } = mapStringPairs<string | null>("plus", a, b, (x, y) => x + y, null);
  return new StringArray(size, items);
}

/**
 * `a + b`, element by element with implicit expansion. If either is a string, it appends text. Further operands follow
 * from left to right.
 */
export function plus(a: number | boolean, b: number | boolean, ...more: (number | boolean)[]): number;
export function plus(a: Matrix, b: Plain, ...more: Plain[]): Matrix;
export function plus(a: Plain, b: Matrix, ...more: Plain[]): Matrix;
export function plus(a: Plain, b: Plain, c: Matrix, ...more: Plain[]): Matrix;
export function plus(a: Plain, b: Plain, ...more: Plain[]): Numeric;
export function plus(a: StringArray, b: Value, ...more: Value[]): StringArray;
export function plus(a: Value, b: StringArray, ...more: Value[]): StringArray;
export function plus(a: Value, b: Value, ...more: Value[]): Numeric | StringArray;
export function plus(a: Value, b: Value, ...more: Value[]): Numeric | StringArray {
  if (more.length > 0) return chain<Numeric | StringArray>(plus, a, b, more);
  return typeof a === "number" && typeof b === "number" ? a + b : addArrays(a, b);
}

/** `a - b`, element by element with implicit expansion. Further operands follow from left to right. */
export function minus(a: number | boolean, b: number | boolean, ...more: (number | boolean)[]): number;
export function minus(a: Matrix, b: Value, ...more: Value[]): Matrix;
export function minus(a: Value, b: Matrix, ...more: Value[]): Matrix;
export function minus(a: Value, b: Value, c: Matrix, ...more: Value[]): Matrix;
export function minus(a: Value, b: Value, ...more: Value[]): Numeric;
export function minus(a: Value, b: Value, ...more: Value[]): Numeric {
  if (more.length > 0) return chain<Numeric>(minus, a, b, more);
  return typeof a === "number" && typeof b === "number" ? a - b : arithmetic("minus", a, b, subtract, "both");
}

/** `a .* b`, element by element with implicit expansion. Further operands follow from left to right. */
export function times(a: number | boolean, b: number | boolean, ...more: (number | boolean)[]): number;
export function times(a: Matrix, b: Value, ...more: Value[]): Matrix;
export function times(a: Value, b: Matrix, ...more: Value[]): Matrix;
export function times(a: Value, b: Value, c: Matrix, ...more: Value[]): Matrix;
export function times(a: Value, b: Value, ...more: Value[]): Numeric;
export function times(a: Value, b: Value, ...more: Value[]): Numeric {
  if (more.length > 0) return chain<Numeric>(times, a, b, more);
  return typeof a === "number" && typeof b === "number" ? a * b : arithmetic("times", a, b, multiply);
}

/** `a ./ b`, element by element with implicit expansion. */
export function rdivide(a: number | boolean, b: number | boolean): number;
export function rdivide(a: Matrix, b: Value): Matrix;
export function rdivide(a: Value, b: Matrix): Matrix;
export function rdivide(a: Value, b: Value): Numeric;
export function rdivide(a: Value, b: Value): Numeric {
  return typeof a === "number" && typeof b === "number" ? a / b : arithmetic("rdivide", a, b, divide);
}

/** `a .\ b`, element by element with implicit expansion. */
export function ldivide(a: number | boolean, b: number | boolean): number;
export function ldivide(a: Matrix, b: Value): Matrix;
export function ldivide(a: Value, b: Matrix): Matrix;
export function ldivide(a: Value, b: Value): Numeric;
export function ldivide(a: Value, b: Value): Numeric {
  return typeof a === "number" && typeof b === "number" ? b / a : arithmetic("ldivide", a, b, divideInto);
}

/**
 * `a .^ b`, element by element with implicit expansion. A fractional power of a negative number is complex.
 * @gives complex
 */
export function power(a: number | boolean, b: number | boolean): number;
export function power(a: Matrix, b: Value): Matrix;
export function power(a: Value, b: Matrix): Matrix;
export function power(a: Value, b: Value): Numeric;
export function power(a: Value, b: Value): Numeric {
  if (typeof a === "number" && typeof b === "number") {
    return a < 0 && isFraction(b) ? combineComplex("power", a, b) : realPower(a, b);
  }
  if (isDoubles(a) && Number.isInteger(b)) return arithmetic("power", a, b, powerLoop(b));
  return (
    dispatch("power", a, b) ??
    (leavesRealLine(a, b) ? combineComplex("power", a, b) : arithmetic("power", a, b, powerLoop(b)))
  );
}

/** `-a`. Logicals and chars become doubles. */
export function uminus(a: number | boolean): number;
export function uminus(a: Matrix): Matrix;
export function uminus(a: Value): Numeric;
export function uminus(a: Value): Numeric {
  return typeof a === "number" ? -a : (dispatch("uminus", a) ?? arithmetic("uminus", a, -1, multiply));
}

/** `+a`. Logicals and chars become doubles. */
export function uplus(a: number | boolean): number;
export function uplus(a: Matrix): Matrix;
export function uplus(a: Value): Numeric;
export function uplus(a: Value): Numeric {
  return typeof a === "number" ? a : (dispatch("uplus", a) ?? arithmetic("uplus", a, 1, multiply));
}
