import { matrixFunctions } from "#platform/matrix-functions";
import { largestMagnitude } from "../../../src/dense.ts";
import { MatlabError } from "../../language/errors.ts";
import { times } from "../../language/operators/arithmetic.ts";
import { transpose } from "../../language/operators/transpose.ts";
import { toMatrix } from "../../language/values/convert.ts";
import { Matrix } from "../../language/values/matrix.ts";
import type { Value } from "../../language/values/value.ts";
import { asDoubles, likeFloats } from "../numeric/classes.ts";
import { complexResult } from "../numeric/elementwise/unary.ts";
import { checkSquare, toFinite } from "../numeric/shapes.ts";
import { eigensystem } from "./eig.ts";
import { mtimes } from "./mtimes.ts";
import { issymmetric } from "./products.ts";

/** `f` of a symmetric matrix: `f` of its eigenvalues, between its eigenvectors. */
function spectralFunction(name: string, a: Matrix, f: (value: number, values: number[]) => number): Matrix {
  const { values, vectors } = eigensystem(name, a);
  const scaled = times(vectors, Matrix.row(values.map((value) => f(value, values))));
  return likeFloats(mtimes(scaled, transpose(vectors)), a);
}

/** The exponential of a square matrix. */
export function expm(a: Value): Matrix {
  const source = checkSquare(toFinite(a, "expm: A"), "expm: A");
  if (issymmetric(source)) return spectralFunction("expm", source, Math.exp);
  const mathjs = matrixFunctions();
  return likeFloats(toMatrix(mathjs.expm(mathjs.matrix(source.toArray())), "expm: the result"), source);
}

/**
 * The principal square root of a square matrix, where it is real.
 * @gives complex
 */
export function sqrtm(a: Value): Matrix {
  const source = checkSquare(toFinite(a, "sqrtm: A"), "sqrtm: A");
  if (issymmetric(source)) {
    return spectralFunction("sqrtm", source, (value, values) => {
      if (value >= -values.length * Number.EPSILON * values[values.length - 1])
        return Math.sqrt(Math.max(0, value));
      throw complexResult("sqrtm", "a matrix with no negative eigenvalue", value);
    });
  }
  // mathjs stops at a change of 1e-6 in absolute terms, so the matrix is scaled to make that a small one.
  const scale = 2 ** (5 - Math.round(Math.log2(largestMagnitude(source.data)) / 2));
  try {
    const root = matrixFunctions().sqrtm(times(asDoubles(source), scale * scale).toArray());
    return likeFloats(times(toMatrix(root, "sqrtm: the result"), 1 / scale), source);
  } catch {
    throw new MatlabError(
      "sqrtm: found no real square root. A is singular or has a negative eigenvalue.",
      "radbas:complexResult",
    );
  }
}
