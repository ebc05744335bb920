import type { Dense } from "../../../src/dense.ts";
import { decomposeGeneral, decomposeHermitian } from "../../../src/linalg/schur/eigen.ts";
import { decomposeSymmetric, symmetricEigenvalues } from "../../../src/linalg/symmetric-eigen.ts";
import { compute } from "../../language/engine.ts";
import { MatlabError } from "../../language/errors.ts";
import { plus, times } from "../../language/operators/arithmetic.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { mismatch } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import type { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { asDoubles } from "../numeric/result-class.ts";
import { mldivide } from "./divide.ts";
import { chol } from "./factorizations.ts";
import {
  asDiagonal,
  complexFactorOf,
  doublesOf,
  factorOf,
  type Numbers,
  type SquareParts,
  toSquareParts,
} from "./factors.ts";
import { rcond } from "./inverse.ts";
import { issymmetric } from "./products.ts";

interface Eigensystem {
  readonly values: Numbers;
  /** Empty, unless they were asked for. */
  readonly vectors: Numbers;
}

function isHermitian({ re, im }: SquareParts): boolean {
  const { rows } = re;
  const mirror = (k: number): number => Math.floor(k / rows) + (k % rows) * rows;
  return issymmetric(re) && (im?.data.every((x, k) => x === -im.data[mirror(k)]) ?? true);
}

/** The signs are arbitrary, but LAPACK's vectors mostly end with a positive number. */
function endPositive({ rows, data }: Dense): Float64Array {
  for (let start = 0; start < data.length; start += rows) {
    let last = start + rows - 1;
    while (data[last] === 0) last--;
    if (data[last] < 0) for (let i = start; i <= last; i++) data[i] = 0 - data[i];
  }
  return data;
}

/** Eigenvalues, increasing if `a` is Hermitian, and eigenvectors of length 1. */
export function eigensystem(caller: string, a: SquareParts, withVectors: boolean): Eigensystem {
  return compute(caller, () => {
    if (!isHermitian(a)) return decomposeGeneral(a, withVectors);
    if (a.im) return decomposeHermitian(a, withVectors);
    if (!withVectors)
      return { values: { re: symmetricEigenvalues(a.re) }, vectors: { re: new Float64Array(0) } };
    const { values, vectors } = decomposeSymmetric(a.re);
    return { values: { re: values }, vectors: { re: endPositive(vectors) } };
  });
}

/** `A*v = lambda*B*v` for a symmetric A and a definite B, with `V'*B*V = I`. It gives nothing for any other pair. */
function definiteSystem(a: SquareParts, b: SquareParts, withVectors: boolean): Eigensystem | undefined {
  if (a.im || b.im || !issymmetric(a.re) || !issymmetric(b.re)) return undefined;
  const [upper, failure] = chol.outputs(2, asDoubles(b.re));
  if (failure !== 0) return undefined;
  const lower = transpose(upper);
  const reduced = mldivide(lower, transpose(mldivide(lower, asDoubles(a.re))));
  const symmetric = times(plus(reduced, transpose(reduced)), 0.5);
  const system = eigensystem("eig", toSquareParts(symmetric, "eig: B \\ A"), withVectors);
  if (!withVectors) return system;
  const vectors = factorOf({ rows: upper.rows, columns: upper.rows, data: system.vectors.re });
  return { values: system.values, vectors: { re: mldivide(upper, vectors).data } };
}

/** `A*v = lambda*B*v`. As in LAPACK, the largest `abs(real) + abs(imag)` in each vector is 1. */
function generalSystem(a: SquareParts, b: SquareParts, withVectors: boolean): Eigensystem {
  if (rcond(doublesOf(b)) < Number.EPSILON)
    throw new MatlabError("eig: a singular B is not supported. Add a small multiple of eye to it.");
  const system = eigensystem(
    "eig",
    toSquareParts(mldivide(doublesOf(b), doublesOf(a)), "eig: B \\ A"),
    withVectors,
  );
  const { re, im = new Float64Array(re.length) } = system.vectors;
  for (let start = 0, end = a.re.rows; start < re.length; start = end, end += a.re.rows) {
    let largest = 0;
    for (let i = start; i < end; i++) largest = Math.max(largest, Math.abs(re[i]) + Math.abs(im[i]));
    for (const part of [re, im]) for (let i = start; i < end; i++) part[i] /= largest;
  }
  return system;
}

/**
 * A column of eigenvalues, increasing for a symmetric or Hermitian matrix; or `[V, D] = eig(A)` with `A*V = V*D`.
 * `eig(A, B)` solves `A*V = B*V*D`. `'vector'` or `'matrix'` sets the form of the values.
 * @gives complex, same class
 */
export const eig: Multiple<[a: Value, ...options: Value[]], Matrix[]> = multiple(
  "eig",
  (count: number, A: Value, ...options: Value[]): Matrix[] => {
    const a = toSquareParts(A, "eig: A");
    const b =
      options.length === 0 || isText(options[0]) ? undefined : toSquareParts(options.shift(), "eig: B");
    const order = a.re.rows;
    if (b && b.re.rows !== order) throw mismatch("eig: B", "of the size of A", b.re);
    const forms = options.map((option) => toChoice(option, "eig: an option", ["vector", "matrix"]));
    const { values, vectors } = b
      ? (definiteSystem(a, b, count > 1) ?? generalSystem(a, b, count > 1))
      : eigensystem("eig", a, count > 1);
    const sources = [a.re, (b ?? a).re];
    const spectrum =
      (forms.at(-1) ?? (count < 2 ? "vector" : "matrix")) === "vector"
        ? complexFactorOf(values, order, 1, ...sources)
        : complexFactorOf(
            { re: asDiagonal(values.re).data, im: values.im && asDiagonal(values.im).data },
            order,
            order,
            ...sources,
          );
    return count < 2 ? [spectrum] : [complexFactorOf(vectors, order, order, ...sources), spectrum];
  },
);
