import { largestMagnitude } from "../../../src/dense.ts";
import { decomposeSymmetric, symmetricEigenvalues } from "../../../src/linalg/symmetric-eigen.ts";
import { compute } from "../../language/engine.ts";
import { MatlabError } from "../../language/errors.ts";
import { plus, times } from "../../language/operators/arithmetic.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { toChoice } from "../../language/options.ts";
import { type Multiple, multiple } from "../../language/outputs.ts";
import { mismatch, toMatrix } from "../../language/values/convert.ts";
import { isText } from "../../language/values/inspect.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { asDoubles, likeFloats } from "../numeric/classes.ts";
import { checkSquare, columnOf, toFinite } from "../numeric/shapes.ts";
import { mldivide } from "./divide.ts";
import { chol } from "./factorizations.ts";
import { asDiagonal, factorOf } from "./factors.ts";
import { rcond } from "./inverse.ts";
import { issymmetric } from "./products.ts";
import { realEigensystem } from "./schur.ts";
import { lengthOf } from "./vectors.ts";

interface Eigensystem {
  readonly values: number[];
  readonly vectors: Matrix;
}

/**
 * Scales rows and columns by powers of two until they weigh alike, which keeps the eigenvalues and makes them
 * less sensitive to rounding (Parlett and Reinsch). Gives the scale of each column.
 */
function balance(rows: number[][]): number[] {
  const scales = rows.map(() => 1);
  for (let settled = false; !settled; ) {
    settled = true;
    for (const [k, row] of rows.entries()) {
      const across = row.reduce((total, value) => total + Math.abs(value), 0);
      const down = rows.reduce((total, other) => total + Math.abs(other[k]), 0);
      const factor = 2 ** Math.round(Math.log2(across / down) / 2);
      if (!(down * factor + across / factor < 0.95 * (down + across))) continue;
      for (let j = 0; j < rows.length; j++) {
        row[j] /= factor;
        rows[j][k] *= factor;
      }
      scales[k] *= factor;
      settled = false;
    }
  }
  return scales;
}

function divideColumns(vectors: Matrix, divisor: (column: Float64Array) => number): Matrix {
  return times(
    vectors,
    Matrix.row(Array.from({ length: vectors.columns }, (_, j) => 1 / divisor(columnOf(vectors, j)))),
  );
}

/** Real eigenvalues, increasing if `a` is symmetric, and eigenvectors of length 1. */
export function eigensystem(name: string, a: Matrix): Eigensystem {
  if (a.count === 0) return { values: [], vectors: new Matrix(0, 0) };
  if (issymmetric(a)) {
    const { values, vectors } = compute(name, () => decomposeSymmetric(a));
    // The signs are arbitrary, but LAPACK's vectors mostly end with a positive number.
    const lastSign = (column: Float64Array): number => Math.sign(column.findLast(Boolean) ?? 1);
    return { values: [...values], vectors: divideColumns(factorOf(vectors), lastSign) };
  }
  const rows = a.toArray();
  const scales = balance(rows);
  const result = realEigensystem(rows);
  if (!result) {
    throw new MatlabError(
      `${name}: the result would be complex, and complex numbers are not supported.`,
      "radbas:complexResult",
    );
  }
  const vectors = times(
    new Matrix(a.rows, a.rows, Float64Array.from(result.columns.flat())),
    Matrix.column(scales),
  );
  return { values: result.values, vectors: divideColumns(vectors, (column) => lengthOf(column, 0, a.rows)) };
}

/** `A*v = lambda*B*v`. A symmetric definite pair gives `V'*B*V = I`; otherwise each vector's largest entry is ±1. */
function generalSystem(a: Matrix, b: Matrix): Eigensystem {
  if (a.rows !== b.rows) throw mismatch("eig: B", "of the size of A", b);
  if (issymmetric(a) && issymmetric(b)) {
    const [factor, failure] = chol.outputs(2, b);
    if (Number(failure) === 0) {
      const lower = transpose(toMatrix(factor, "eig: B"));
      const reduced = mldivide(lower, transpose(mldivide(lower, a)));
      const { values, vectors } = eigensystem("eig", times(plus(reduced, transpose(reduced)), 0.5));
      return { values, vectors: mldivide(transpose(lower), vectors) };
    }
  }
  if (rcond(b) < Number.EPSILON)
    throw new MatlabError("eig: a singular B is not supported. Add a small multiple of eye to it.");
  const { values, vectors } = eigensystem("eig", mldivide(b, a));
  return { values, vectors: divideColumns(vectors, (column) => largestMagnitude(column, 0, a.rows)) };
}

/**
 * A column of eigenvalues, increasing for a symmetric matrix; or `[V, D] = eig(A)` with `A*V = V*D`. `eig(A, B)`
 * solves `A*V = B*V*D`. `'vector'` or `'matrix'` sets the form of the values. Complex ones are an error.
 */
export const eig: Multiple<[a: Value, ...options: Value[]], Matrix[]> = multiple(
  "eig",
  (count: number, a: Value, ...options: Value[]): Matrix[] => {
    const source = checkSquare(toFinite(a, "eig: A"), "eig: A");
    const b =
      options.length === 0 || isText(options[0])
        ? undefined
        : checkSquare(toFinite(options.shift(), "eig: B"), "eig: B");
    const forms = options.map((option) => toChoice(option, "eig: an option", ["vector", "matrix"]));
    const { values, vectors } =
      !b && count < 2 && issymmetric(source)
        ? { values: [...compute("eig", () => symmetricEigenvalues(source))], vectors: source }
        : b
          ? generalSystem(asDoubles(source), asDoubles(b))
          : eigensystem("eig", source);
    const asColumn = (forms.at(-1) ?? (count < 2 ? "vector" : "matrix")) === "vector";
    const spectrum = asColumn ? Matrix.column(values) : factorOf(asDiagonal(Float64Array.from(values)));
    return (count < 2 ? [spectrum] : [vectors, spectrum]).map((result) =>
      likeFloats(result, source, b ?? source),
    );
  },
);
