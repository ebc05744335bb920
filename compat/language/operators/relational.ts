import { dispatch } from "../dispatch.ts";
import { asMatrix, simplifyLogical, toArrayValue } from "../values/convert.ts";
import { Instance } from "../values/instance.ts";
import { InstanceArray } from "../values/instance-array.ts";
import { Matrix } from "../values/matrix.ts";
import { StringArray } from "../values/string-array.ts";
import type { Logical, Value } from "../values/value.ts";
import { broadcast, isDoubles, type Loop } from "./broadcast.ts";
import { vectorised } from "./fusion.ts";
import { operandBeside } from "./promotion.ts";
import { mapStringPairs } from "./string-pairs.ts";

const equal: Loop = vectorised("equal", (out, k, stop, a, i, di, b, j, dj) => {
  for (; k < stop; k++, i += di, j += dj) out[k] = +(a[i] === b[j]);
});

const unequal: Loop = vectorised("unequal", (out, k, stop, a, i, di, b, j, dj) => {
  for (; k < stop; k++, i += di, j += dj) out[k] = +(a[i] !== b[j]);
});

const less: Loop = vectorised("less", (out, k, stop, a, i, di, b, j, dj) => {
  for (; k < stop; k++, i += di, j += dj) out[k] = +(a[i] < b[j]);
});

const atMost: Loop = vectorised("atMost", (out, k, stop, a, i, di, b, j, dj) => {
  for (; k < stop; k++, i += di, j += dj) out[k] = +(a[i] <= b[j]);
});

const greater: Loop = vectorised("greater", (out, k, stop, a, i, di, b, j, dj) => {
  for (; k < stop; k++, i += di, j += dj) out[k] = +(a[i] > b[j]);
});

const atLeast: Loop = vectorised("atLeast", (out, k, stop, a, i, di, b, j, dj) => {
  for (; k < stop; k++, i += di, j += dj) out[k] = +(a[i] >= b[j]);
});

/** Numbers that stand for objects: equal exactly where the objects are the same one. */
function identities(value: Value, known: Map<unknown, number>, caller: string): Matrix {
  const array =
    value instanceof Instance && value.copy() === value
      ? new InstanceArray([1, 1], [value])
      : toArrayValue(value, `${caller}: an argument`);
  if (!(array instanceof InstanceArray)) return Matrix.of(array.size);
  for (const item of array.items) if (!known.has(item)) known.set(item, known.size + 1);
  return Matrix.of(
    array.size,
    Float64Array.from(array.items, (item) => known.get(item) ?? 0),
  );
}

function isObject(value: Value): boolean {
  return value instanceof Instance || value instanceof InstanceArray;
}

function compareArrays(caller: string, a: Value, b: Value, loop: Loop): Matrix {
  if (a instanceof StringArray || b instanceof StringArray) {
    const { size, items } = mapStringPairs(caller, a, b, (x, y) => +(x > y) - +(x < y), NaN);
    return broadcast(caller, Matrix.of(size, Float64Array.from(items)), new Matrix(1, 1), loop, "logical");
  }
  if ((loop === equal || loop === unequal) && (isObject(a) || isObject(b))) {
    const known = new Map<unknown, number>();
    return broadcast(caller, identities(a, known, caller), identities(b, known, caller), loop, "logical");
  }
  const x = asMatrix(a, `${caller}: the first argument`);
  const y = asMatrix(b, `${caller}: the second argument`);
  const result = broadcast(caller, operandBeside(x, y), operandBeside(y, x), loop, "logical");
  result.sparse = x.sparse || y.sparse;
  return result;
}

function compare(caller: string, a: Value, b: Value, loop: Loop): Logical {
  if (isDoubles(a) && (typeof b === "number" || isDoubles(b)))
    return broadcast(caller, a, b, loop, "logical");
  const overloaded = dispatch(caller, a, b);
  if (overloaded !== undefined) return overloaded;
  const result = compareArrays(caller, a, b, loop);
  return a instanceof Matrix || b instanceof Matrix ? result : simplifyLogical(result);
}

/** `a == b`, element by element with implicit expansion. Strings are compared as text. */
export function eq(a: number | boolean, b: number | boolean): boolean;
export function eq(a: Matrix, b: Value): Matrix;
export function eq(a: Value, b: Matrix): Matrix;
export function eq(a: Value, b: Value): Logical;
export function eq(a: Value, b: Value): Logical {
  if (typeof a === "string" && typeof b === "string" && a.length === 1 && b.length === 1) return a === b;
  return typeof a === "number" && typeof b === "number" ? a === b : compare("eq", a, b, equal);
}

/** `a ~= b`, element by element with implicit expansion. Strings are compared as text. */
export function ne(a: number | boolean, b: number | boolean): boolean;
export function ne(a: Matrix, b: Value): Matrix;
export function ne(a: Value, b: Matrix): Matrix;
export function ne(a: Value, b: Value): Logical;
export function ne(a: Value, b: Value): Logical {
  if (typeof a === "string" && typeof b === "string" && a.length === 1 && b.length === 1) return a !== b;
  return typeof a === "number" && typeof b === "number" ? a !== b : compare("ne", a, b, unequal);
}

/** `a < b`, element by element with implicit expansion. Strings are compared as text. */
export function lt(a: number | boolean, b: number | boolean): boolean;
export function lt(a: Matrix, b: Value): Matrix;
export function lt(a: Value, b: Matrix): Matrix;
export function lt(a: Value, b: Value): Logical;
export function lt(a: Value, b: Value): Logical {
  return typeof a === "number" && typeof b === "number" ? a < b : compare("lt", a, b, less);
}

/** `a <= b`, element by element with implicit expansion. Strings are compared as text. */
export function le(a: number | boolean, b: number | boolean): boolean;
export function le(a: Matrix, b: Value): Matrix;
export function le(a: Value, b: Matrix): Matrix;
export function le(a: Value, b: Value): Logical;
export function le(a: Value, b: Value): Logical {
  return typeof a === "number" && typeof b === "number" ? a <= b : compare("le", a, b, atMost);
}

/** `a > b`, element by element with implicit expansion. Strings are compared as text. */
export function gt(a: number | boolean, b: number | boolean): boolean;
export function gt(a: Matrix, b: Value): Matrix;
export function gt(a: Value, b: Matrix): Matrix;
export function gt(a: Value, b: Value): Logical;
export function gt(a: Value, b: Value): Logical {
  return typeof a === "number" && typeof b === "number" ? a > b : compare("gt", a, b, greater);
}

/** `a >= b`, element by element with implicit expansion. Strings are compared as text. */
export function ge(a: number | boolean, b: number | boolean): boolean;
export function ge(a: Matrix, b: Value): Matrix;
export function ge(a: Value, b: Matrix): Matrix;
export function ge(a: Value, b: Value): Logical;
export function ge(a: Value, b: Value): Logical {
  return typeof a === "number" && typeof b === "number" ? a >= b : compare("ge", a, b, atLeast);
}
