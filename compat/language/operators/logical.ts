import { dispatch } from "../dispatch.ts";
import { asMatrix, simplifyLogical } from "../values/convert.ts";
import type { Matrix } from "../values/matrix.ts";
import { checkTruthValues } from "../values/truth.ts";
import type { Logical, Value } from "../values/value.ts";
import { broadcast, type Loop } from "./broadcast.ts";
import { chain } from "./chain.ts";
import { vectorised } from "./fusion.ts";

const both: Loop = vectorised("both", (out, k, stop, a, i, di, b, j, dj) => {
  for (; k < stop; k++, i += di, j += dj) out[k] = +(a[i] !== 0) & +(b[j] !== 0);
});

const either: Loop = vectorised("either", (out, k, stop, a, i, di, b, j, dj) => {
  for (; k < stop; k++, i += di, j += dj) out[k] = +(a[i] !== 0) | +(b[j] !== 0);
});

const justOne: Loop = vectorised("justOne", (out, k, stop, a, i, di, b, j, dj) => {
  for (; k < stop; k++, i += di, j += dj) out[k] = +(a[i] !== 0) ^ +(b[j] !== 0);
});

function connect(caller: string, a: Value, b: Value, loop: Loop): Logical {
  const overloaded = dispatch(caller, a, b);
  if (overloaded !== undefined) return overloaded;
  const x = asMatrix(a, `${caller}: the first argument`);
  const y = asMatrix(b, `${caller}: the second argument`);
  if (x.class !== "logical") checkTruthValues(x.elements, caller);
  if (y.class !== "logical") checkTruthValues(y.elements, caller);
  const result = broadcast(caller, x, y, loop, "logical");
  result.sparse = x.sparse || y.sparse;
  return x === a || y === b ? result : simplifyLogical(result);
}

/** `a & b`, element by element with implicit expansion. Further operands follow from left to right. */
export function and(a: number | boolean, b: number | boolean, ...more: (number | boolean)[]): boolean;
export function and(a: Matrix, b: Value, ...more: Value[]): Matrix;
export function and(a: Value, b: Matrix, ...more: Value[]): Matrix;
export function and(a: Value, b: Value, c: Matrix, ...more: Value[]): Matrix;
export function and(a: Value, b: Value, ...more: Value[]): Logical;
export function and(a: Value, b: Value, ...more: Value[]): Logical {
  if (more.length > 0) return chain<Logical>(and, a, b, more);
  return typeof a === "boolean" && typeof b === "boolean" ? a && b : connect("and", a, b, both);
}

/** `a | b`, element by element with implicit expansion. Further operands follow from left to right. */
export function or(a: number | boolean, b: number | boolean, ...more: (number | boolean)[]): boolean;
export function or(a: Matrix, b: Value, ...more: Value[]): Matrix;
export function or(a: Value, b: Matrix, ...more: Value[]): Matrix;
export function or(a: Value, b: Value, c: Matrix, ...more: Value[]): Matrix;
export function or(a: Value, b: Value, ...more: Value[]): Logical;
export function or(a: Value, b: Value, ...more: Value[]): Logical {
  if (more.length > 0) return chain<Logical>(or, a, b, more);
  return typeof a === "boolean" && typeof b === "boolean" ? a || b : connect("or", a, b, either);
}

/** Whether exactly one of `a` and `b` is nonzero, element by element with implicit expansion. */
export function xor(a: number | boolean, b: number | boolean): boolean;
export function xor(a: Matrix, b: Value): Matrix;
export function xor(a: Value, b: Matrix): Matrix;
export function xor(a: Value, b: Value): Logical;
export function xor(a: Value, b: Value): Logical {
  return typeof a === "boolean" && typeof b === "boolean" ? a !== b : connect("xor", a, b, justOne);
}

/** `~a`: true where an element is zero. */
export function not(a: number | boolean): boolean;
export function not(a: Matrix): Matrix;
export function not(a: Value): Logical;
export function not(a: Value): Logical {
  if (typeof a === "boolean") return !a;
  return typeof a === "number" && !Number.isNaN(a)
    ? a === 0
    : (dispatch("not", a) ?? connect("not", a, true, justOne));
}
