/** A few eigenvalues or singular values. Sparse matrices are stored full, so all are computed and the rest are dropped. */

import { index } from "../../../language/indexing/read.ts";
import { minus, uminus } from "../../../language/operators/arithmetic.ts";
import { colon } from "../../../language/operators/colon.ts";
import { parseOptions, toChoice } from "../../../language/options.ts";
import type { Multiple } from "../../../language/outputs.ts";
import { multiple } from "../../../language/outputs.ts";
import { toInteger } from "../../../language/values/convert.ts";
import { countOf, isText, sizeOf } from "../../../language/values/inspect.ts";
import type { Matrix } from "../../../language/values/matrix.ts";
import { isStruct } from "../../../language/values/struct.ts";
import type { Value } from "../../../language/values/value.ts";
import { diag } from "../../arrays/diagonals.ts";
import { sort } from "../../arrays/sort.ts";
import { full } from "../../arrays/sparse.ts";
import { eig } from "../../linear/eig.ts";
import { svd } from "../../linear/svd.ts";
import { abs, real } from "../elementwise/parts.ts";

/** What eigenvalues are sorted by, in rising order, for each name of a choice, old and new. */
const ORDERS: readonly (readonly [names: readonly string[], key: (values: Value) => Value])[] = [
  [["largestabs", "lm"], (values) => uminus(abs(values))],
  [["smallestabs", "sm"], (values) => abs(values)],
  [["largestreal", "la", "lr"], (values) => uminus(real(values))],
  [["smallestreal", "sa", "sr"], (values) => real(values)],
];

const STEERING: readonly string[] = [
  "Tolerance",
  "MaxIterations",
  "SubspaceDimension",
  "Display",
  "IsSymmetricDefinite",
];

/** The positions of the values that `k, sigma, options` choose. */
function chosen(
  caller: string,
  values: Value,
  [k = 6, sigma = "largestabs", ...options]: readonly Value[],
): Value {
  if (!isStruct(options[0])) parseOptions(caller, options, STEERING);
  const name = isText(sigma)
    ? toChoice(
        sigma,
        `${caller}: the choice`,
        ORDERS.flatMap(([names]) => names),
      )
    : "";
  const keys = ORDERS.find(([names]) => names.includes(name))?.[1](values) ?? abs(minus(values, sigma));
  const count = Math.min(toInteger(k, `${caller}: k`, 1), countOf(values));
  return index(sort.outputs(2, keys)[1], colon(1, count));
}

/**
 * `eigs(A, k, choice)` or `eigs(A, B, k, choice)`: `k` (6) eigenvalues, or `[V, D]` with their vectors. The choice is `'largestabs'` (the
 * default), `'smallestabs'`, `'largestreal'`, `'smallestreal'`, their old names such as `'lm'`, or a number to be nearest to. It takes as long as
 * `eig`, and options that steer an iteration have no effect.
 * @gives complex
 */
export const eigs: Multiple<[A: Value, ...rest: Value[]], Value[]> = multiple(
  "eigs",
  (count, A, ...rest): Value[] => {
    const [B] = rest.length > 0 && countOf(rest[0]) !== 1 ? rest.splice(0, 1) : [];
    const pencil = B === undefined || countOf(B) === 0 ? [] : [full(B)];
    const [V, values] =
      count < 2 ? [undefined, eig(full(A), ...pencil)] : eig.outputs(2, full(A), ...pencil, "vector");
    const order = chosen("eigs", values, rest);
    return V ? [index(V, ":", order), diag(index(values, order)), 0] : [index(values, order)];
  },
);

/** `svds(A, k)`: the `k` (6) largest singular values, or `[U, S, V]` with their vectors. It takes as long as `svd`. */
export const svds: Multiple<[A: Value, k?: Value], Matrix[]> = multiple(
  "svds",
  (count, A, k = 6): Matrix[] => {
    const first = colon(1, Math.min(toInteger(k, "svds: k", 1), ...sizeOf(A)));
    if (count < 2) return [index(svd(full(A)), first, 1)];
    const [U, S, V] = svd.outputs(3, full(A), "econ");
    return [index(U, ":", first), index(S, first, first), index(V, ":", first)];
  },
);
